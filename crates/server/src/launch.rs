//! Starting and stopping a server.

use std::net::{Ipv4Addr, SocketAddr};
use std::{io::ErrorKind, sync::Arc, time::Duration};

use anyhow::Context;
use axum::Router;
use cardfray_api::{Api, Host, Reach, Tables};
use cardfray_engine::refusal;
use cardfray_store::{Location, Store};
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::app::App;
use crate::background::Background;
use crate::club::{Club, Services};
use crate::config::Config;
use crate::doorbell::Doorbell;
use crate::health::Health;
use crate::home::Home;
use crate::host::{BotPool, Limits, Peers, Pusher, SqlStorage, SystemClock, entropy};
use crate::listener::{listen, serve};
use crate::notices::Notices;
use crate::sharing::Sharing;
use crate::{endpoints, http};

/// CARD on a telephone's keys.
const USUAL_PORT: u16 = 2273;
const LONGEST_DRAIN: Duration = Duration::from_secs(10);
const REQUEST_SECONDS: &[f64] = &[0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0];

pub enum Launch {
    Ready(Box<Server>),
    /// Another server has this SQLite file, at this address.
    AlreadyRunning(String),
}

/// A server that is listening, and will answer once it [`run`](Server::run)s.
pub struct Server {
    /// Its address for a browser on this machine.
    pub url: String,
    /// Its address for other devices, if it has one.
    pub friends_url: Option<String>,
    /// The port that it wanted, if another program had it.
    pub taken_port: Option<u16>,
    /// Whether it was shared on its network until it last stopped, and is not now.
    pub was_shared: bool,
    background: Background,
    router: Router,
    listener: TcpListener,
    stop: std::pin::Pin<Box<dyn Future<Output = ()> + Send>>,
}

/// Opens the database and the port. `pages` serves everything outside the API.
pub async fn launch(config: Config, pages: Router) -> anyhow::Result<Launch> {
    let stop = Box::pin(stop_signal()?);
    let location = config.database.location()?;
    let home = match &location {
        Location::File(path) => match Home::claim(path)? {
            Some(home) => home,
            None => return Ok(Launch::AlreadyRunning(Home::running_url(path).await?)),
        },
        Location::Postgres(_) => Home::default(),
    };
    let store = Store::open(&location).await?;
    if let Err(cause) = rlimit::increase_nofile_limit(1 << 20) {
        tracing::warn!(%cause, "cannot raise the limit on open files");
    }
    let (listener, taken_port) = bind(config.listen, home.remembered().port.unwrap_or(USUAL_PORT))?;
    let address = listener.local_addr()?;
    let here = if address.ip().is_unspecified() {
        SocketAddr::from((Ipv4Addr::LOCALHOST, address.port()))
    } else {
        address
    };
    let url = format!("http://{here}");
    home.remember(|notes| {
        notes.url = Some(url.clone());
        notes.public_url = config.public_url.as_ref().map(ToString::to_string);
        notes.port = if config.listen.is_none() {
            Some(address.port())
        } else {
            notes.port
        };
    });

    let background = assemble(config, store, &location, |config, closing| {
        Sharing::new(config, address, home, closing)
    });
    let background = background
        .await
        .with_context(|| refusal!("host-database-unusable", location = location.to_string()))?;
    let app = background.app.clone();
    let all_endpoints = [
        cardfray_api::endpoints::all(),
        cardfray_api::endpoints::friends::all(),
        endpoints::all(),
    ];
    let router = http::router(
        app.clone(),
        all_endpoints.into_iter().flatten().collect(),
        pages,
    );
    app.sharing.offer(router.clone());
    let friends_url = app.sharing.address_for_friends();
    tracing::info!(%address, database = %location, "listening");
    Ok(Launch::Ready(Box::new(Server {
        url,
        was_shared: app.sharing.take_was_shared() && friends_url.is_none(),
        friends_url,
        taken_port,
        background,
        router,
        listener,
        stop,
    })))
}

/// Puts the host together, and the API and the club on it.
async fn assemble(
    config: Config,
    store: Store,
    location: &Location,
    sharing: impl FnOnce(&Config, CancellationToken) -> Sharing,
) -> anyhow::Result<Background> {
    let metrics = PrometheusBuilder::new().set_buckets(REQUEST_SECONDS)?;
    let metrics = metrics.install_recorder()?;
    let notices = Arc::new(Notices::new(store.clone())?);
    let clock = Arc::new(SystemClock::start(store.clone(), config.test_clock).await?);
    let (bots, limits) = (
        Arc::new(BotPool::new()),
        Arc::new(Limits::new(config.limits.clone())),
    );
    let peers = store
        .is_shared()
        .then(|| Arc::new(Peers::new(notices.server)));
    let host = Arc::new(Host {
        language_for: |wishes| cardfray_words::negotiate(wishes),
        storage: Arc::new(SqlStorage::new(store.clone(), notices.clone())),
        clock: clock.clone(),
        threads: bots.clone(),
        limits: limits.clone(),
        peers: peers.clone().map(|peers| peers as _),
        pusher: Some(Arc::new(Pusher::new(
            store.clone(),
            config.push_stand_in.clone(),
        ))),
        only_table: None,
        entropy,
        reach: Reach::Network,
    });
    let tables = Tables::of(host.clone());
    let services = Services::new(store.clone(), notices, tables.clone(), config.club.clone());
    let (club, closing) = (Arc::new(Club::new(services)), CancellationToken::new());
    let app = Arc::new(App {
        api: Arc::new(Api {
            host,
            tables,
            club: Some(club.clone()),
        }),
        club,
        store,
        clock,
        limits,
        health: Health::default(),
        sharing: sharing(&config, closing.clone()),
        metrics,
        closing,
        tasks: TaskTracker::new(),
        config,
    });
    let doorbell = match location {
        Location::File(path) => Some(Doorbell::of(path)),
        Location::Postgres(_) => None,
    };
    Ok(Background {
        app,
        bots,
        peers,
        doorbell,
    })
}

fn bind(asked: Option<SocketAddr>, usual_port: u16) -> anyhow::Result<(TcpListener, Option<u16>)> {
    let address = asked.unwrap_or((Ipv4Addr::LOCALHOST, usual_port).into());
    let bound = match listen(address) {
        Err(error)
            if asked.is_none()
                && matches!(
                    error.kind(),
                    ErrorKind::AddrInUse | ErrorKind::PermissionDenied
                ) =>
        {
            // A port near the usual one is likelier to be free next time than one that the system hands out.
            let mut others = (USUAL_PORT..USUAL_PORT + 20)
                .chain([0])
                .map(|port| listen((Ipv4Addr::LOCALHOST, port).into()));
            others
                .find(Result::is_ok)
                .unwrap_or(Err(error))
                .map(|listener| (listener, Some(usual_port)))
        }
        bound => bound.map(|listener| (listener, None)),
    };
    bound.with_context(|| refusal!("host-cannot-listen", address = address.to_string()))
}

impl Server {
    /// Serves until Ctrl-C or SIGTERM, then lets the requests and commits under way finish.
    pub async fn run(self) -> anyhow::Result<()> {
        let app = self.background.app.clone();
        let serving = tokio::spawn(serve(self.listener, self.router, app.closing.clone()));
        self.background.start()?;
        self.stop.await;
        tracing::info!("stopping");
        app.closing.cancel();
        app.tasks.close();
        let drained = async {
            let _ = serving.await;
            app.tasks.wait().await;
        };
        if tokio::time::timeout(LONGEST_DRAIN, drained).await.is_err() {
            tracing::warn!("some requests did not finish");
        }
        // If this fails, the outage only seems to begin earlier.
        let _ = app.clock.uptime.note().await;
        app.store.close().await;
        Ok(())
    }
}

/// Listens from now on, so that a signal during start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
