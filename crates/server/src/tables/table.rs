//! One table in memory: its one writer, and the way a change is checked, committed, and only then seen.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use axum::http::StatusCode;
use cardfray_engine::{Refusal, Seat};
use parking_lot::Mutex;
use tokio::sync::watch;

use super::Hall;
use crate::error::{Error, Result};
use crate::room::{Change, Presence, Room};
use crate::store::{Revision, Writer};
use crate::{Millis, now};

/// A change that loses a race is tried again on the winner's table, this often at most.
const MOST_RACES: usize = 8;

pub struct Live {
    pub hall: Arc<Hall>,
    pub id: String,
    /// None until read, and whenever memory may differ from the store.
    room: tokio::sync::Mutex<Option<Room>>,
    /// Marked whenever a view may have changed.
    pub changed: watch::Sender<()>,
    pub presence: Mutex<Presence>,
    pub reviews: crate::api::Reviews,
    /// How many revisions memory holds.
    pub(super) revisions: AtomicI64,
    /// The time of the latest revision, if another server made it; else 0.
    pub(super) foreign_at: AtomicI64,
    pub(super) used_at: AtomicI64,
}

pub(super) fn no_such_table() -> Error {
    Error::not_found("there is no such table")
}

impl Live {
    pub(super) fn new(hall: Arc<Hall>, id: &str, room: Option<Room>) -> Live {
        Live {
            hall,
            id: id.to_owned(),
            revisions: AtomicI64::new(room.as_ref().map_or(0, |room| room.revisions)),
            room: tokio::sync::Mutex::new(room),
            changed: watch::Sender::new(()),
            presence: Mutex::new(Presence::new(now())),
            reviews: Default::default(),
            foreign_at: AtomicI64::new(0),
            used_at: AtomicI64::new(now()),
        }
    }

    /// Looks at the table as the store has it.
    pub async fn read<T>(&self, look: impl FnOnce(&Room) -> Result<T>) -> Result<T> {
        self.used_at.store(now(), Relaxed);
        let mut slot = self.room.lock().await;
        look(self.refresh(&mut slot, self.hall.store.is_shared()).await?)
    }

    /// Looks at the table as this server last knew it, for those who are woken when it changes.
    pub async fn glance<T>(&self, look: impl FnOnce(&Room) -> T) -> Result<T> {
        let mut slot = self.room.lock().await;
        Ok(look(self.refresh(&mut slot, false).await?))
    }

    pub(super) async fn catch_up(&self) -> Result<()> {
        self.refresh(&mut *self.room.lock().await, true)
            .await
            .map(drop)
    }

    pub(super) async fn forget(&self) {
        *self.room.lock().await = None;
        self.changed.send_replace(());
    }

    /// Runs `edit`, stores whatever it changed even if it then refused, and passes its result to `answer` once that is
    /// on disk. It finishes even if the caller goes away. `edit` runs again if another server got in first.
    pub async fn change<E: Send + 'static, T: Send + 'static>(
        self: &Arc<Live>,
        mut edit: impl FnMut(&mut Room, &Live) -> Result<E> + Send + 'static,
        answer: impl FnOnce(&Room, &Live, E) -> T + Send + 'static,
    ) -> Result<T> {
        let live = self.clone();
        let work = self.hall.tasks.spawn(async move {
            live.used_at.store(now(), Relaxed);
            let mut slot = live.room.lock().await;
            for _ in 0..MOST_RACES {
                live.refresh(&mut slot, live.hall.store.is_shared()).await?;
                // Out of its slot until the store agrees, so that any failure leaves it to be read again.
                let mut room = slot.take().ok_or_else(no_such_table)?;
                let at = room.advance(now());
                let result = edit(&mut room, &live);
                if let Some((table, opening)) = room.offspring.take() {
                    live.hall.open(&table, opening).await?;
                }
                if !room.unsaved.is_empty() {
                    let committed = commit(&live.hall.writer, &live.id, &mut room, at).await;
                    live.changed.send_replace(());
                    if !committed? {
                        continue;
                    }
                    live.revisions.store(room.revisions, Relaxed);
                    live.foreign_at.store(0, Relaxed);
                }
                let room = slot.insert(room);
                return Ok(answer(room, &live, result?));
            }
            Err(Error::unavailable("the table is too busy; try again"))
        });
        work.await.map_err(Error::internal)?
    }

    /// Counts a socket in (1) or out (−1).
    pub fn count_socket(&self, seat: Option<Seat>, sockets: i32) {
        self.presence.lock().count(seat, sockets, now());
        self.used_at.store(now(), Relaxed);
        self.changed.send_replace(());
        self.hall.announce(self, false);
    }

    async fn refresh<'a>(
        &self,
        slot: &'a mut Option<Room>,
        catch_up: bool,
    ) -> Result<&'a mut Room> {
        if slot.is_none() || catch_up {
            let missed = self
                .hall
                .store
                .read(&self.id, slot.as_ref().map_or(0, |room| room.revisions))
                .await?;
            if let Some(&Revision { rev, at, .. }) = missed.last() {
                *slot = missed
                    .into_iter()
                    .try_fold(slot.take(), |room, revision| {
                        restore(room, revision).map(Some)
                    })
                    .map_err(|_| {
                        // The reason stays out of the log, since it can name cards.
                        tracing::error!(table = self.id, "a stored table cannot be read");
                        Error::new(
                            StatusCode::INTERNAL_SERVER_ERROR,
                            "this table's stored moves cannot be read",
                        )
                    })?;
                if self.revisions.swap(rev + 1, Relaxed) != rev + 1 {
                    self.foreign_at
                        .store(if self.hall.store.is_shared() { at } else { 0 }, Relaxed);
                    self.changed.send_replace(());
                }
            }
        }
        slot.as_mut().ok_or_else(no_such_table)
    }
}

fn restore(room: Option<Room>, revision: Revision) -> Result<Room, Refusal> {
    let mut changes = serde_json::from_str::<Vec<Change>>(&revision.changes)
        .map_err(Refusal::new)?
        .into_iter();
    let mut room = match room {
        Some(room) => room,
        None => match changes.next() {
            Some(Change::Opened(opening)) => Room::open(*opening, revision.at)?,
            _ => return Err(Refusal::new("the table has no opening")),
        },
    };
    if room.revisions != revision.rev {
        return Err(Refusal::new("a revision is missing"));
    }
    room.advance(revision.at);
    changes.try_for_each(|change| room.restore(change))?;
    room.revisions += 1;
    Ok(room)
}

/// Stores the room's unsaved changes as its next revision; false if another server stored one first.
pub(super) async fn commit(writer: &Writer, id: &str, room: &mut Room, at: Millis) -> Result<bool> {
    let changes =
        serde_json::to_string(&std::mem::take(&mut room.unsaved)).map_err(Error::internal)?;
    let revision = Revision {
        table: id.to_owned(),
        rev: room.revisions,
        at,
        finished: room.game.status().over,
        changes,
    };
    room.revisions += 1;
    Ok(writer.append(revision).await?)
}
