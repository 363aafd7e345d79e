//! What a tournament does unasked: it moves its rounds on, and publishes its view.

use std::sync::Arc;

use async_trait::async_trait;
use cardfray_api::{Cache, Result, Tasks};
use cardfray_club::tasks::Task;
use cardfray_room::{Millis, SECOND};

use super::journal::{LiveTournament, TournamentDesk};
use super::view::known_sheet;
use super::{corrections, orders, rounds};
use crate::club::services::Services;
use crate::club::settling;
use crate::host::now;

/// The server that made the last change gets this long to pair a round or to open its tables, before another does.
const TAKEOVER: Millis = 3 * SECOND;
/// A round or a match that waits for busy players is woken when they are free. This only keeps it in memory meanwhile.
const LOOK_FOR_PLAYERS_EVERY: Millis = 60 * SECOND;

pub type Tournaments = Cache<TournamentDesk>;

pub fn cache(services: &Arc<Services>) -> Arc<Tournaments> {
    let (host, services) = (services.tables.host.clone(), services.clone());
    Cache::new(host, move || TournamentDesk::new(services.clone()))
}

#[async_trait]
impl Tasks for TournamentDesk {
    async fn do_due(journal: &LiveTournament) -> Result<Option<Millis>> {
        let next_step = move_on(journal).await?;
        let next_view = journal.feed.refresh(known_sheet(journal)).await?;
        Ok(next_step.into_iter().chain(next_view).min())
    }
}

/// Takes every step that is due. Says when the next one falls due, if it waits for a time.
async fn move_on(journal: &LiveTournament) -> Result<Option<Millis>> {
    let _turn = journal.advancing.lock().await;
    corrections::tell_tables(journal).await?;
    loop {
        orders::tell_tables(journal).await?;
        let look = journal.read_cached(|state| {
            let now = now();
            let has_matches = state.settings.has_matches() && !state.settings.real_cards;
            Ok((state.task(now), state.break_ends(now), has_matches))
        });
        let (task, break_ends, has_matches) = look.await?;
        let is_heavy = matches!(task, Task::Pair | Task::OpenTables);
        let takeover = journal.foreign_at() + TAKEOVER;
        if is_heavy && journal.host.peers.is_some() && now() < takeover {
            return Ok(Some(takeover));
        }
        if !rounds::step(journal).await? {
            let waits_for_players = task == Task::Pair || (task == Task::Watch && has_matches);
            return Ok(break_ends.or(waits_for_players.then(|| now() + LOOK_FOR_PLAYERS_EVERY)));
        }
    }
}

/// Does all that follows from an organiser's change, so that the answer to their request can show it.
pub async fn follow_through(journal: &LiveTournament) -> Result<()> {
    move_on(journal).await?;
    // It may have ended games.
    settling::settle_finished(&journal.services).await?;
    journal.results.doubt();
    move_on(journal).await?;
    journal.wake();
    Ok(())
}
