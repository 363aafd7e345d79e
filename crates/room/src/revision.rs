//! The unit in which a room is stored, and from which it is read back.

use crate::error::{Error, Result};
use crate::room::Room;
use crate::stored::{Change, Opening};
use crate::time::Millis;

/// The changes that one message made, to be stored whole or not at all.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Revision {
    /// From 0, without gaps.
    pub rev: i64,
    pub at: Millis,
    /// Whether the game is over after it.
    pub finished: bool,
    /// JSON, which only a room reads.
    pub changes: String,
}

impl Room {
    /// Brings `room` up to date with its next stored revision; with no room, opens it from its
    /// first. The error can name hidden cards.
    pub fn restore(room: Option<Room>, revision: &Revision) -> Result<Room> {
        // As bytes, like all else that the site's worker reads, or it would need a second copy of the parser.
        let changes: Vec<Change> =
            serde_json::from_slice(revision.changes.as_bytes()).map_err(Error::internal)?;
        let mut changes = changes.into_iter();
        let mut room = match room {
            Some(room) => room,
            None => match changes.next() {
                Some(Change::Opened(opening)) => {
                    Room::new(*opening, revision.at).map_err(Error::internal)?
                }
                _ => return Err(Error::internal("the table has no opening")),
            },
        };
        if room.revisions != revision.rev {
            return Err(Error::internal("a revision is missing"));
        }
        room.advance(revision.at);
        for change in changes {
            match &change {
                // Format 3 stopped a game by resigning for its players.
                Change::Played { .. } | Change::Forfeited { .. }
                    if room.phase.stopped().is_some() =>
                {
                    continue;
                }
                Change::Played { entry, .. } => {
                    room.game.restore(entry).map_err(Error::internal)?
                }
                _ => {}
            }
            room.apply(&change)
                .ok_or_else(|| Error::internal("a change does not fit this table"))?;
        }
        room.revisions += 1;
        Ok(room)
    }

    /// How many revisions it has, counting one that is being made.
    pub fn revisions(&self) -> i64 {
        self.revisions + i64::from(!self.unsaved.changes.is_empty())
    }

    /// Moves the room's time on, before a revision is made or read. It never goes back.
    pub(crate) fn advance(&mut self, to: Millis) {
        let to = to.max(self.now);
        self.clocks.charge(self.on_the_clock(), to - self.now);
        self.now = to;
    }

    /// Makes a change, apart from playing its entry, and keeps it for the next revision.
    pub(crate) fn record(&mut self, change: Change) {
        self.apply(&change);
        self.unsaved.changes.push(change);
    }

    pub(crate) fn take_revision(&mut self) -> Result<Option<Revision>> {
        if self.unsaved.changes.is_empty() {
            return Ok(None);
        }
        let changes = serde_json::to_string(&std::mem::take(&mut self.unsaved.changes))
            .map_err(Error::internal)?;
        self.revisions += 1;
        Ok(Some(Revision {
            rev: self.revisions - 1,
            at: self.now,
            finished: self.phase.is_over(),
            changes,
        }))
    }

    pub(crate) fn record_opening(&mut self, opening: Opening) {
        self.unsaved.changes.push(Change::Opened(Box::new(opening)));
    }
}
