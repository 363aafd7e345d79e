//! Tables in the SQL store. A revision that matters to the club is committed together with the club's indexes.

use std::sync::Arc;

use async_trait::async_trait;
use cardfray_api::{Error, NewRoom, Result, Storage, TableCommit};
use cardfray_engine::msg;
use cardfray_room::{Revision, Room};
use cardfray_store::club::{engagements, games};
use cardfray_store::{Statement, Store, Writer, note_appointments};

use crate::notices::{Notice, Notices};

pub struct SqlStorage {
    store: Store,
    writer: Writer,
    notices: Arc<Notices>,
}

impl SqlStorage {
    pub fn new(store: Store, notices: Arc<Notices>) -> SqlStorage {
        SqlStorage {
            writer: Writer::new(store.clone()),
            store,
            notices,
        }
    }

    async fn open_rematch(
        &self,
        NewRoom { table, room, first }: &NewRoom,
    ) -> Result<Vec<Statement>> {
        for wanted in engagements::at_table(table, room) {
            let other = engagements::table_of(&self.store, &wanted.player, &wanted.kind).await?;
            if other.is_some() {
                return Err(Error::conflict(msg!("server-no-rematch")));
            }
        }
        let mut opening = games::open(&[(table, room, first)]);
        opening.extend(note_appointments(table, room));
        Ok(opening)
    }

    /// The futures of the rare paths are large. They are boxed, or their room would be allocated for every move.
    async fn store(&self, commit: TableCommit<'_>) -> Result<bool> {
        let TableCommit { table, room, .. } = commit;
        if commit.revision.rev == 0 && room.players().flatten().next().is_some() {
            let opening = games::open(&[(table, room, &commit.revision)]);
            return Box::pin(self.notices.commit(opening, Vec::new())).await;
        }
        let (mut statements, mut notices) = (Vec::new(), Vec::new());
        if let Some(rematch) = commit.rematch {
            statements = Box::pin(self.open_rematch(rematch)).await?;
            notices = Notice::of_new_table(&rematch.table, &rematch.room);
        }
        statements.extend(note_appointments(table, room));
        if let Some(club) = room.club_terms() {
            let is_over = room.outcome().is_some();
            // The last move of a game frees all its players by itself.
            let set_aside = |player: &String| engagements::set_aside(player, table);
            statements.extend(commit.gone_out.iter().filter(|_| !is_over).map(set_aside));
            if club.arranged && !commit.gone_out.is_empty() {
                notices.push(Notice::Freed(commit.gone_out));
            }
            notices.extend((is_over && club.public).then_some(Notice::Lobby));
        }
        if statements.is_empty() && notices.is_empty() {
            return Ok(self.writer.append(table, commit.revision).await?);
        }
        statements.extend(cardfray_store::append(&[(table, &commit.revision)]));
        Box::pin(self.notices.commit(statements, notices)).await
    }
}

#[async_trait]
impl Storage for SqlStorage {
    async fn read(&self, journal: &str, first: i64) -> Result<Vec<Revision>> {
        Ok(self.store.read(journal, first).await?)
    }

    async fn append(&self, commit: TableCommit<'_>) -> Result<bool> {
        let (room, rematch) = (commit.room, commit.rematch);
        let opened = (commit.revision.rev == 0).then_some(room);
        let stored = self.store(commit).await;
        if matches!(stored, Ok(true)) {
            opened
                .or(rematch.map(|next| &next.room))
                .inspect(|room| count_opened(room));
        }
        // After a failure too, since the commit may have happened all the same.
        if room.outcome().is_some() {
            self.notices.signals.games_finished.notify_one();
        }
        stored
    }

    fn is_shared(&self) -> bool {
        self.store.is_shared()
    }
}

fn count_opened(room: &Room) {
    let game = room.game().setup().info().id;
    metrics::counter!("cardfray_tables_opened_total", "game" => game).increment(1);
}
