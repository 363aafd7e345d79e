//! How other devices reach this server, and opening a private one to its network on request.

use std::net::{IpAddr, SocketAddr};
use std::sync::OnceLock;

use anyhow::Context;
use axum::Router;
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use super::home::Home;
use crate::Config;

pub struct Sharing {
    public_url: Option<String>,
    listening: SocketAddr,
    home: Home,
    closing: CancellationToken,
    router: OnceLock<Router>,
    /// The second listener's address, and the way to stop it.
    shared: Mutex<Option<(SocketAddr, CancellationToken)>>,
}

/// This machine's address on its network. Home networks come before the ranges that containers favour.
fn network_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| {
        interface.is_oper_up() && !interface.is_loopback() && !interface.is_link_local()
    });
    usable
        .map(if_addrs::Interface::ip)
        .min_by_key(|address| match address {
            IpAddr::V4(address) if address.octets().starts_with(&[192, 168]) => 0,
            IpAddr::V4(address) if address.octets()[0] != 172 => 1,
            IpAddr::V4(_) => 2,
            IpAddr::V6(_) => 3,
        })
}

impl Sharing {
    pub(super) fn new(
        config: &Config,
        listening: SocketAddr,
        home: Home,
        closing: CancellationToken,
    ) -> Sharing {
        let public_url = config
            .public_url
            .as_ref()
            .map(|url| url.origin().ascii_serialization());
        Sharing {
            public_url,
            listening,
            home,
            closing,
            router: OnceLock::new(),
            shared: Mutex::default(),
        }
    }

    /// Takes what is to be served, and shares it again if it was shared last time, so that friends can come back.
    pub(super) fn offer(&self, router: Router) {
        self.router.get_or_init(|| router);
        if self.home.remembered().shared
            && self.address_for_friends().is_none()
            && let Err(cause) = self.start()
        {
            tracing::warn!(%cause, "cannot share on this network");
        }
    }

    pub fn address_for_friends(&self) -> Option<String> {
        self.public_url.clone().or_else(|| {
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

    pub fn start(&self) -> anyhow::Result<()> {
        let mut shared = self.shared.lock();
        if let (None, Some(router)) = (&*shared, self.router.get()) {
            let address = SocketAddr::new(
                network_address().context("this machine is on no network")?,
                self.listening.port(),
            );
            let listener =
                super::listen(address).with_context(|| format!("cannot listen on {address}"))?;
            let stop = self.closing.child_token();
            tokio::spawn(super::serve(listener, router.clone(), stop.clone()));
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
