//! How other devices reach this server, and opening a private one to its network on request.

use std::net::{IpAddr, SocketAddr};
use std::sync::OnceLock;

use axum::Router;
use cardfray_engine::{Refusal, refusal};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use url::{Host, Url};

use crate::config::Config;
use crate::home::Home;
use crate::listener::{listen, serve};

pub struct Sharing {
    public_url: Option<Url>,
    /// An address that was given while serving, which stands in for a public URL.
    tunnel: Mutex<Option<Url>>,
    listening: SocketAddr,
    home: Home,
    closing: CancellationToken,
    router: OnceLock<Router>,
    /// The second listener's address, and the way to stop it.
    shared: Mutex<Option<(SocketAddr, CancellationToken)>>,
}

fn network_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| {
        interface.is_oper_up() && !interface.is_loopback() && !interface.is_link_local()
    });
    usable.map(if_addrs::Interface::ip).collect()
}

/// This machine's address on its network. Home networks come before the ranges that containers favour.
fn network_address() -> Option<IpAddr> {
    network_addresses()
        .into_iter()
        .min_by_key(|address| match address {
            IpAddr::V4(address) if address.octets().starts_with(&[192, 168]) => 0,
            IpAddr::V4(address) if address.octets()[0] != 172 => 1,
            IpAddr::V4(_) => 2,
            IpAddr::V6(_) => 3,
        })
}

/// Whether a browser on this machine might call it so.
pub fn is_own_name(host: &str) -> bool {
    let address = host.parse::<IpAddr>();
    host == "localhost"
        || address.is_ok_and(|address| address.is_loopback() || address.is_unspecified())
}

impl Sharing {
    pub fn new(
        config: &Config,
        listening: SocketAddr,
        home: Home,
        closing: CancellationToken,
    ) -> Sharing {
        let remembered = home.remembered().tunnel.filter(|_| !config.is_hosting());
        Sharing {
            public_url: config.public_url.clone(),
            tunnel: Mutex::new(remembered.and_then(|url| url.parse().ok())),
            listening,
            home,
            closing,
            router: OnceLock::new(),
            shared: Mutex::default(),
        }
    }

    /// Takes what is to be served if the host asks for it.
    pub fn offer(&self, router: Router) {
        self.router.get_or_init(|| router);
    }

    /// Whether the last launch was still shared when it stopped; true once. Sharing is never taken
    /// up again unasked, since nothing tells a café's network from the one at home.
    pub fn take_was_shared(&self) -> bool {
        let was_shared = self.home.remembered().shared;
        if was_shared {
            self.stop();
        }
        was_shared
    }

    /// Stops sharing once this machine has moved to another network. A mere drop of the signal does not.
    pub fn stop_if_moved(&self) {
        let Some(shared) = self.shared.lock().as_ref().map(|(address, _)| address.ip()) else {
            return;
        };
        let addresses = network_addresses();
        if !addresses.is_empty() && !addresses.contains(&shared) {
            tracing::warn!("stopped sharing, since this machine has left that network");
            self.stop();
        }
    }

    /// The address that people use, when a proxy or tunnel stands in front.
    pub fn public_url(&self) -> Option<Url> {
        self.public_url
            .clone()
            .or_else(|| self.tunnel.lock().clone())
    }

    pub fn has_tunnel(&self) -> bool {
        self.tunnel.lock().is_some()
    }

    pub fn is_public_name(&self, host: &str) -> bool {
        let url = self.public_url();
        url.is_some_and(|url| url.host_str() == Some(host) && !is_own_name(host))
    }

    pub fn set_tunnel(&self, url: Option<Url>) -> Result<(), Refusal> {
        // The host's own requests would be taken for the tunnel's.
        let is_elsewhere =
            |url: &Url| matches!(url.host(), Some(Host::Domain(name)) if !is_own_name(name));
        if !url.as_ref().is_none_or(is_elsewhere) {
            return Err(refusal!("host-bad-tunnel"));
        }
        self.home
            .remember(|notes| notes.tunnel = url.as_ref().map(Url::to_string));
        *self.tunnel.lock() = url;
        Ok(())
    }

    pub fn address_for_friends(&self) -> Option<String> {
        let public = self
            .public_url()
            .map(|url| url.origin().ascii_serialization());
        public.or_else(|| {
            let address = match self.listening.ip() {
                ip if ip.is_loopback() => self.shared.lock().as_ref()?.0,
                ip if ip.is_unspecified() => {
                    SocketAddr::new(network_address()?, self.listening.port())
                }
                _ => self.listening,
            };
            Some(format!("http://{address}"))
        })
    }

    pub fn start(&self) -> Result<(), Refusal> {
        let mut shared = self.shared.lock();
        if let (None, Some(router)) = (&*shared, self.router.get()) {
            let address = SocketAddr::new(
                network_address().ok_or(refusal!("host-no-network"))?,
                self.listening.port(),
            );
            let listener = listen(address).map_err(|cause| {
                tracing::warn!(%cause, %address, "cannot listen");
                refusal!("host-cannot-listen", address = address.to_string())
            })?;
            let stop = self.closing.child_token();
            tokio::spawn(serve(listener, router.clone(), stop.clone()));
            *shared = Some((address, stop));
            self.home.remember(|notes| notes.shared = true);
            tracing::info!(%address, "shared on this network");
        }
        Ok(())
    }

    pub fn stop(&self) {
        self.shared.lock().take().inspect(|(_, stop)| stop.cancel());
        self.home.remember(|notes| notes.shared = false);
    }
}
