//! What a host supplies: storage, time, threads, limits and languages.

use std::net::{IpAddr, Ipv4Addr};
use std::ops::Range;
use std::sync::Arc;

use async_trait::async_trait;
use cardfray_room::{Attendance, Context, Millis, Presence, Revision, Room};
use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use crate::error::{Error, Result};
use crate::jobs::{Job, Payer};
use crate::json::ReadersLanguage;
use crate::push::Pusher;

pub struct Host {
    pub storage: Arc<dyn Storage>,
    pub clock: Arc<dyn Clock>,
    pub threads: Arc<dyn Threads>,
    pub limits: Arc<dyn Limits>,
    /// Only among servers that share a database.
    pub peers: Option<Arc<dyn Peers>>,
    /// Only where friends can reach it.
    pub pusher: Option<Arc<dyn Pusher>>,
    /// Set if it keeps no table but this one. Those that it opens go to its storage, and are played elsewhere.
    pub only_table: Option<String>,
    pub entropy: fn(&mut [u8]) -> cardfray_room::Result<()>,
    pub reach: Reach,
    /// The best language that it has for a tag, or for a whole `Accept-Language` header.
    pub language_for: fn(&str) -> ReadersLanguage,
}

/// Who can come to a host's tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Network,
    /// Nobody can be invited, and a table goes on only while a page shows it.
    ThisDevice,
}

#[async_trait]
pub trait Storage: Send + Sync {
    /// A journal's revisions from `first` on, in order.
    async fn read(&self, journal: &str, first: i64) -> Result<Vec<Revision>>;

    /// Stores all of it, durably, or none. False if another writer came first.
    async fn append(&self, commit: TableCommit<'_>) -> Result<bool>;

    /// Whether another server, or another tab, may be writing too.
    fn is_shared(&self) -> bool;
}

/// A revision of a table, and what a host may want to index with it.
pub struct TableCommit<'a> {
    pub table: &'a str,
    pub revision: Revision,
    /// As the revision leaves it.
    pub room: &'a Room,
    /// The players who were still in the game before it, and are not now.
    pub gone_out: Vec<String>,
    pub rematch: Option<&'a NewRoom>,
}

/// A table that has yet to be stored.
pub struct NewRoom {
    pub table: String,
    pub room: Room,
    pub first: Revision,
}

#[async_trait]
pub trait Clock: Send + Sync {
    /// It never goes back.
    fn now(&self) -> Millis;

    /// What the system's clock says, which is right for a date and can be set back.
    fn calendar(&self) -> Millis;

    /// Takes in a stored time, which lies ahead if the system's clock has been set back since.
    fn catch_up_with(&self, stored: Millis);

    /// The times at which nobody could play, in order.
    fn outages(&self, _now: Millis) -> Arc<[Range<Millis>]> {
        Arc::new([])
    }

    async fn sleep_until(&self, at: Millis);
}

#[async_trait]
pub trait Threads: Send + Sync {
    fn spawn(&self, task: BoxFuture<'static, ()>);

    /// Runs work of some milliseconds where it holds up no move. Work with a payer waits for their turn.
    async fn run_aside(&self, payer: Option<Payer>, work: Box<dyn FnOnce() + Send>) -> Result<()>;

    /// Runs work that may take minutes, and returns what it wrote. To drop the future is to give the job up.
    async fn think(&self, job: Job) -> Result<String>;
}

pub trait Limits: Send + Sync {
    fn of_rooms(&self) -> cardfray_room::Limits;

    /// Bytes in a request's body, unless its endpoint has a limit of its own.
    fn max_body(&self) -> usize;

    /// Counts the work against the client's allowance.
    fn allow(&self, client: Client, work: Work) -> Result<()>;

    /// For a host that keeps figures.
    fn count_move(&self) {}
}

/// Who is asking, as far as limits go.
#[derive(Clone, Copy, Debug)]
pub struct Client {
    pub network: IpAddr,
    /// On the host's own machine, and not through a proxy.
    pub is_local: bool,
}

impl Client {
    /// The host itself.
    pub const OWN: Client = Client {
        network: IpAddr::V4(Ipv4Addr::UNSPECIFIED),
        is_local: true,
    };
}

#[derive(Clone, Copy)]
pub enum Work {
    Request,
    NewTable,
    NewPlayer,
    Action,
    Hint,
    LabStep,
    LongJob,
}

/// The other servers, which must know who is connected to this one. A server "hears" them while its connection for the
/// database's notifications is known to work.
#[async_trait]
pub trait Peers: Send + Sync {
    /// Tells them of a table's sockets here, perhaps `asking` to hear the same of theirs.
    fn announce(&self, table: &str, here: Attendance, asking: bool);

    /// Since when this server has heard all that they said; None while it may not have.
    fn heard_since(&self) -> Option<Millis>;

    /// Makes sure of that now.
    async fn check_hearing(&self);
}

impl Host {
    pub fn keeps(&self, table: &str) -> bool {
        self.only_table.as_deref().is_none_or(|own| own == table)
    }

    /// Runs `work` with what a room must know of the world now.
    pub fn with_context<T>(
        &self,
        presence: &mut Presence,
        work: impl FnOnce(&mut Context) -> T,
    ) -> T {
        let now = self.clock.now();
        let outages = self.clock.outages(now);
        let mut context = Context::new(now, presence, self.limits.of_rooms(), &self.entropy);
        (context.outages, context.calendar) = (&outages, self.clock.calendar());
        if let Some(peers) = &self.peers {
            let since = peers.heard_since();
            context.presence_known_since = since.map(|since| since.max(context.presence.since));
        }
        work(&mut context)
    }

    /// Runs `work` with the context of a table that does not exist yet.
    pub fn with_new_context<T>(&self, work: impl FnOnce(&mut Context) -> T) -> T {
        self.with_context(&mut Presence::new(self.clock.now()), work)
    }

    /// [`Threads::run_aside`], with a result.
    pub async fn run_aside<T: Send + 'static>(
        &self,
        payer: Option<Payer>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (sender, result) = oneshot::channel();
        let work = Box::new(move || drop(sender.send(work())));
        self.threads.run_aside(payer, work).await?;
        result.await.map_err(Error::internal)
    }
}
