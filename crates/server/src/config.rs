//! The settings of `cardfray serve`.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;

use anyhow::Context;
use cardfray_engine::{Refusal, refusal};
use cardfray_store::Location;
use ipnet::IpNet;
use url::Url;

use crate::club::ClubSettings;
use crate::host::LimitSettings;

#[derive(Clone, clap::Args)]
pub struct Config {
    /// The address to listen on [default: 127.0.0.1:2273, or another port if that one is taken]
    #[arg(long, value_name = "ADDR", env = "CARDFRAY_LISTEN", value_parser = socket_address)]
    pub listen: Option<SocketAddr>,

    #[command(flatten)]
    pub database: Database,

    /// The address that people use, when a proxy or tunnel stands in front
    #[arg(long, value_name = "URL", env = "CARDFRAY_PUBLIC_URL", value_parser = public_url)]
    pub public_url: Option<Url>,

    /// A proxy's address or network, whose X-Forwarded-For is believed; may be repeated
    #[arg(long = "trusted-proxy", value_name = "NET", env = "CARDFRAY_TRUSTED_PROXY", value_delimiter = ',', value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,

    /// An address or network that may read /metrics, as this machine may; may be repeated
    #[arg(long, value_name = "NET", env = "CARDFRAY_METRICS_FROM", value_delimiter = ',', value_parser = network)]
    pub metrics_from: Vec<IpNet>,

    /// Delete unfinished tables after this many days without a change; 0 never does
    #[arg(long, value_name = "DAYS", default_value_t = 0)]
    pub expire_days: u16,

    /// For tests: let this machine move the server's time on, with POST /api/server/clock
    #[arg(long, hide = true)]
    pub test_clock: bool,

    /// For tests: an address that counts as a push service
    #[arg(long, hide = true, value_parser = public_url)]
    pub push_stand_in: Option<Url>,

    #[command(flatten)]
    pub limits: LimitSettings,

    #[command(flatten)]
    pub club: ClubSettings,
}

impl Config {
    pub(crate) fn is_hosting(&self) -> bool {
        self.public_url.is_some()
            || self
                .listen
                .is_some_and(|address| !address.ip().is_loopback())
    }
}

#[derive(Clone, clap::Args)]
pub struct Database {
    #[arg(
        long,
        value_name = "PATH_OR_URL",
        env = "CARDFRAY_DATABASE",
        hide_env_values = true
    )]
    pub database: Option<String>,
}

impl Database {
    pub(crate) fn location(&self) -> anyhow::Result<Location> {
        let Some(text) = &self.database else {
            let dirs = directories::ProjectDirs::from("", "", "cardfray");
            let dirs = dirs.context(refusal!("host-no-data-folder"))?;
            return Ok(Location::File(dirs.data_local_dir().join("cardfray.db")));
        };
        text.parse()
    }
}

/// Writes a consistent copy of a SQLite database to a new file. It is safe while a server runs.
pub async fn backup(database: &Database, to: &Path) -> anyhow::Result<()> {
    cardfray_store::backup(&database.location()?, to).await
}

/// Copies every table of a SQLite database into another database, checks the copy, and returns
/// how many there are. Running it again finishes an interrupted copy.
pub async fn copy_database(from: &Database, to: &Database) -> anyhow::Result<usize> {
    cardfray_store::copy(&from.location()?, &to.location()?).await
}

/// Adds the tables of a Cardfray on Cloudflare to a database, and returns how many it has. Running it again adds what is new.
pub async fn import_tables(from: &str, key: String, to: &Database) -> anyhow::Result<usize> {
    crate::import::import(public_url(from)?, key, &to.location()?).await
}

fn socket_address(text: &str) -> Result<SocketAddr, Refusal> {
    let found = text
        .to_socket_addrs()
        .ok()
        .and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| refusal!("host-bad-address"))
}

pub(crate) fn public_url(text: &str) -> Result<Url, Refusal> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/");
    url.ok_or_else(|| refusal!("host-bad-url"))
}

fn network(text: &str) -> Result<IpNet, Refusal> {
    let text = text.trim();
    let net = text
        .parse()
        .ok()
        .or_else(|| text.parse::<std::net::IpAddr>().ok().map(IpNet::from));
    net.ok_or_else(|| refusal!("host-bad-network"))
}
