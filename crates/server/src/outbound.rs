//! The server's own requests, to push services and to an edge.

use std::time::Duration;

use ureq::Agent;
use ureq::tls::TlsConfig;

/// It follows no redirect, since only the first address has been checked.
pub fn agent(patience: Duration) -> Agent {
    #[expect(
        deprecated,
        reason = "the database's driver uses ring, and fails if a second provider is built in"
    )]
    let ring = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(ring.into());
    Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_global(Some(patience))
        .tls_config(tls.build())
        .build()
        .into()
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn an_https_address_is_greeted_in_tls() {
        const HANDSHAKE: u8 = 22;
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("https://{}/", listener.local_addr().unwrap());
        let agent = agent(Duration::from_secs(60));
        let asking = std::thread::spawn(move || agent.get(address).call().is_err());
        let mut first = [0];
        listener.accept().unwrap().0.read_exact(&mut first).unwrap();
        assert_eq!(first, [HANDSHAKE]);
        assert!(asking.join().unwrap());
    }
}
