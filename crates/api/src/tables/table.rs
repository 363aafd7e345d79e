//! A table as a journal: messages go to its room, and the room's revisions to the host's storage.

use std::sync::{Once, OnceLock};

use async_trait::async_trait;
use cardfray_engine::{Seat, menu, msg};
use cardfray_room::{
    Context, Message, Millis, Move, Opening, Presence, Revision, Room, Ruling, TokenHash,
};
use parking_lot::Mutex;

use super::reviews::{ReviewWatch, Reviews};
use crate::error::{Error, Result};
use crate::host::{Client, Host, NewRoom, TableCommit, Work};
use crate::jobs::{Job, Order, Payer};
use crate::journal::{Committed, Journal, Subject};
use crate::json::ReadersLanguage;

/// A table in memory. Its stored state is a [`Room`].
pub type LiveTable = Journal<TableDesk>;

/// What a table has besides its room. None of it is stored.
pub struct TableDesk {
    pub presence: Mutex<Presence>,
    reviews: Reviews,
    /// Whoever first asked for it here, and so pays for its bots.
    pub(crate) client: OnceLock<Client>,
    /// Whether other servers have been asked who is connected to them.
    pub(super) has_asked_peers: Once,
}

impl TableDesk {
    pub(super) fn new(now: Millis) -> TableDesk {
        TableDesk {
            presence: Mutex::new(Presence::new(now)),
            reviews: Reviews::default(),
            client: OnceLock::new(),
            has_asked_peers: Once::new(),
        }
    }
}

pub struct Pending {
    revision: Revision,
    gone_out: Vec<String>,
    rematch: Option<(String, Opening)>,
}

#[async_trait]
impl Subject for TableDesk {
    const NAME: &'static str = "table";
    const MISSING: cardfray_engine::Message = msg!("api-no-table");
    const UNREADABLE: cardfray_engine::Message = msg!("api-table-unreadable");
    const PREFIX: &'static str = "";
    type State = Room;
    type Pending = Pending;

    fn restore(room: Option<Room>, revision: &Revision) -> cardfray_room::Result<Room> {
        Room::restore(room, revision)
    }

    async fn commit(table: &LiveTable, room: Room, pending: Pending) -> Result<Committed<Room>> {
        let rematch = pending.rematch;
        let rematch = rematch.map(|(id, opening)| NewRoom::begin(id, opening, &table.host));
        let rematch = rematch.transpose()?;
        let commit = TableCommit {
            table: &table.id,
            revision: pending.revision,
            room: &room,
            gone_out: pending.gone_out,
            rematch: rematch.as_ref(),
        };
        Ok(if table.host.storage.append(commit).await? {
            Committed::Stored(room)
        } else {
            Committed::Lost(None)
        })
    }
}

impl NewRoom {
    pub fn begin(table: String, opening: Opening, host: &Host) -> Result<NewRoom> {
        let (room, first) = Room::begin(opening, host.clock.now())?;
        Ok(NewRoom { table, room, first })
    }
}

fn active_players(room: &Room) -> Vec<String> {
    room.active_players().map(str::to_owned).collect()
}

impl LiveTable {
    fn with_context<T>(&self, work: impl FnOnce(&mut Context) -> T) -> T {
        self.host.with_context(&mut self.presence.lock(), work)
    }

    /// For the host's metrics, in which the start of a move is none.
    pub(crate) fn count_move(&self, played: &Move) {
        if menu::unfinished(&played.text).is_none() {
            self.host.limits.count_move();
        }
    }

    /// Looks at the room as the store has it.
    pub async fn look<T>(
        &self,
        look: impl FnOnce(&Room, &mut Context) -> cardfray_room::Result<T>,
    ) -> Result<T> {
        self.read(|room| Ok(self.with_context(|context| look(room, context))?))
            .await
    }

    /// Looks at the room as this host last knew it.
    pub async fn look_cached<T>(
        &self,
        look: impl FnOnce(&Room, &mut Context) -> cardfray_room::Result<T>,
    ) -> Result<T> {
        self.read_cached(|room| Ok(self.with_context(|context| look(room, context))?))
            .await
    }

    /// Hands the room a message, and returns its reply once what it changed is stored.
    pub async fn send<M>(&self, token: Option<TokenHash>, message: &M) -> Result<M::Reply>
    where
        M: Message<Reply: Send> + Sync,
    {
        self.send_then(token, message, |reply| reply).await
    }

    /// Like [`send`](LiveTable::send). `finish` gets the reply before the wait for the disk, while it is still in the
    /// processor's cache.
    pub(crate) async fn send_then<M: Message + Sync, T: Send>(
        &self,
        token: Option<TokenHash>,
        message: &M,
        finish: impl Fn(M::Reply) -> T + Sync,
    ) -> Result<T> {
        let mut reply = None;
        let stored = self
            .change(&mut |room| {
                let (handled, pending) = self.handle(room, token, message);
                reply = Some(handled.map(&finish));
                pending
            })
            .await;
        if let Err(error) = stored {
            return Err(Box::pin(self.after_refusal(error)).await);
        }
        Ok(reply.ok_or_else(|| Error::internal("a message was not delivered"))??)
    }

    fn handle<M: Message>(
        &self,
        room: &mut Room,
        token: Option<TokenHash>,
        message: &M,
    ) -> (cardfray_room::Result<M::Reply>, Option<Pending>) {
        let mut gone_out = active_players(room);
        let handled = self.with_context(|context| room.handle(token, message, context));
        gone_out.retain(|player| room.active_players().all(|active| active != player));
        let pending = handled.revision.map(|revision| Pending {
            revision,
            gone_out,
            rematch: handled.rematch,
        });
        (handled.reply, pending)
    }

    /// Storage refuses a rematch as a conflict if one of its players is in another game. The request is then withdrawn.
    async fn after_refusal(&self, error: Error) -> Error {
        if error.status != 409 {
            return error;
        }
        let withdraw = &mut |room: &mut Room| self.handle(room, None, &Ruling::NoRematch).1;
        self.change(withdraw).await.err().unwrap_or(error)
    }

    /// The job for an order about this table.
    pub(crate) fn job(
        &self,
        room: &Room,
        order: Order,
        payer: Payer,
        language: ReadersLanguage,
    ) -> Result<Job> {
        Ok(Job {
            table: Some((self.id.clone(), room.revisions())),
            ..order.prepare(Some(room), payer, language)?
        })
    }

    /// The review of the token's seat, which is started if need be.
    pub(crate) async fn review(
        &self,
        token: Option<TokenHash>,
        client: Client,
        language: ReadersLanguage,
        goes_on: bool,
    ) -> Result<ReviewWatch> {
        // Under the table's lock, so that two requests cannot both start it.
        self.read(|room| {
            let (seat, seq) = (room.seat_of(token)?, room.game().seq());
            let wanted = (seq, language.tag());
            if let Some(progress) = seat.and_then(|seat| self.reviews.progress(seat, wanted)) {
                return Ok(progress);
            }
            let job = self.job(
                room,
                Order::Review(token),
                Payer::Network(client.network),
                language,
            )?;
            self.host.limits.allow(client, Work::LongJob)?;
            Ok(self
                .reviews
                .start(seat.unwrap_or_default(), wanted, job, goes_on, &self.host))
        })
        .await
    }

    /// Counts a socket in (1) or out (−1).
    pub(crate) fn count_socket(&self, seat: Option<Seat>, sockets: i32) {
        let now = self.host.clock.now();
        self.presence.lock().count(seat, sockets, now);
        self.touch();
        self.mark_changed();
        self.announce(false);
    }

    /// Tells any other servers who is connected here, perhaps `asking` to hear the same.
    pub fn announce(&self, asking: bool) {
        if let Some(peers) = &self.host.peers {
            peers.announce(&self.id, self.presence.lock().here, asking);
        }
    }
}
