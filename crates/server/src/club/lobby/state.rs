//! What a server keeps of the lobby in memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};

use cardfray_api::{Error, Result};
use cardfray_engine::msg;
use cardfray_room::Millis;
use tokio::sync::Mutex;

use super::board::Board;
use crate::club::feed::Feed;
use crate::club::memo::Memo;
use crate::club::services::Services;
use crate::host::now;

pub struct Lobby {
    pub(super) services: Arc<Services>,
    /// Held while offers are being changed. The database decides races between servers, and this prevents any within
    /// one.
    pub(super) changing: Mutex<()>,
    board: Memo<(u64, u64), Board>,
    /// Rises whenever the board must be read again though no notice has said so.
    doubts: AtomicU64,
    pub(super) feed: Feed<Board>,
    pub(super) started: Millis,
    /// Who has been heard from here since the other servers were last told, and when.
    pub(super) untold: parking_lot::Mutex<Vec<(String, Millis)>>,
    pub(super) told_at: AtomicI64,
}

impl Lobby {
    pub fn new(services: Arc<Services>) -> Lobby {
        Lobby {
            services,
            changing: Mutex::default(),
            board: Memo::new(),
            doubts: AtomicU64::new(0),
            feed: Feed::new(),
            started: now(),
            untold: Default::default(),
            told_at: AtomicI64::new(0),
        }
    }

    pub(super) fn refuse_if_closed(&self) -> Result<()> {
        if self.services.settings.no_lobby {
            return Err(Error::not_found(msg!("server-no-lobby")));
        }
        Ok(())
    }

    /// As the latest notice left it.
    pub(super) async fn known_board(&self) -> Result<Arc<Board>> {
        self.refuse_if_closed()?;
        let version = || {
            (
                self.services.signals().lobby.get(),
                self.doubts.load(Relaxed),
            )
        };
        self.board.get(version, Board::read(&self.services)).await
    }

    pub(super) fn doubt(&self) {
        self.doubts.fetch_add(1, Relaxed);
    }

    /// As the store has it. Another server's notice may still be on its way.
    pub async fn board(&self) -> Result<Arc<Board>> {
        if self.services.store.is_shared() {
            self.doubt();
        }
        self.known_board().await
    }

    /// Keeps the player at their offer. It is not stored, so that waiting writes nothing.
    pub fn note_heard(&self, player: &str, at: Millis) {
        let mut waiters = self.services.signals().waiters.lock();
        let heard = waiters.entry(player.to_owned()).or_default();
        *heard = at.max(*heard);
        if self.services.store.is_shared() {
            self.untold.lock().push((player.to_owned(), at));
        }
    }
}
