//! What all the tables share.

use std::sync::Arc;

use cardfray_room::{Context, Limits, Opening, Presence, Room};
use cardfray_store::{Store, Writer, club::games};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::peers::Peers;
use super::uptime::Uptime;
use crate::bot_pool::BotPool;
use crate::error::{Error, Result};
use crate::system::{entropy, now};

pub struct Services {
    pub store: Store,
    pub bots: BotPool,
    pub uptime: Uptime,
    /// Only with a shared store.
    pub peers: Option<Peers>,
    /// Cancelled when the server begins to stop.
    pub closing: CancellationToken,
    /// Commits and sockets, which a stopping server waits for.
    pub tasks: TaskTracker,
    /// Told when the club may have something new to do.
    pub club_duty: tokio::sync::Notify,
    pub moves_made: metrics::Counter,
    pub(super) writer: Writer,
    limits: Limits,
    socket_queue: tokio::sync::Mutex<()>,
}

impl Services {
    pub async fn new(store: Store, limits: Limits) -> anyhow::Result<Arc<Services>> {
        Ok(Arc::new(Services {
            uptime: Uptime::start(store.clone()).await?,
            peers: store.is_shared().then(Peers::new).transpose()?,
            writer: Writer::new(store.clone()),
            store,
            bots: BotPool::new(),
            closing: CancellationToken::new(),
            tasks: TaskTracker::new(),
            moves_made: metrics::counter!("cardfray_moves_total"),
            club_duty: Default::default(),
            limits,
            socket_queue: Default::default(),
        }))
    }

    /// Runs `work` with what a room must know of the world now.
    pub fn with_context<T>(
        &self,
        presence: &mut Presence,
        work: impl FnOnce(&mut Context) -> T,
    ) -> T {
        let now = now();
        let outages = self.uptime.outages(now);
        let mut context = Context::new(now, presence, self.limits, &entropy);
        context.outages = &outages;
        if let Some(peers) = &self.peers {
            context.presence_known_since = peers
                .heard_since()
                .map(|since| since.max(context.presence.since));
        }
        work(&mut context)
    }

    /// Runs `work` with the context of a table that does not exist yet.
    pub fn with_new_context<T>(&self, work: impl FnOnce(&mut Context) -> T) -> T {
        self.with_context(&mut Presence::new(now()), work)
    }

    pub(super) async fn store_new_table(&self, id: &str, opening: Opening) -> Result<Room> {
        // An opening can hold a long record.
        let begun = tokio::task::spawn_blocking(move || Room::begin(opening, now()));
        let (room, revision) = begun.await.map_err(Error::internal)??;
        if room.is_timed() {
            self.uptime.keep().await?;
        }
        let is_stored = match room.players().flatten().next() {
            Some(_) => self.store.commit(games::open(id, &room, &revision)).await?,
            None => self.writer.append(id, revision).await?,
        };
        if !is_stored {
            return Err(Error::unavailable("that table's id is taken; try again"));
        }
        let game = room.game().setup().info().id;
        metrics::counter!("cardfray_tables_opened_total", "game" => game).increment(1);
        Ok(room)
    }

    /// Lets sockets come and go one at a time, so that many cannot hold up the moves of the others.
    pub async fn queue_socket(&self) {
        let _turn = self.socket_queue.lock().await;
        tokio::task::yield_now().await;
    }
}
