//! Carrying an organiser's corrections from the tournament to its tables, and to the list of games.

use std::sync::atomic::Ordering::Relaxed;

use cardfray_api::{Error, Result};
use cardfray_club::tournament::Round;
use cardfray_room::Ruling;
use cardfray_store::club::{games, tournaments};

use super::journal::LiveTournament;
use crate::club::settling;

/// Each step may be repeated, so a failure leaves it all for the next call.
pub async fn tell_tables(journal: &LiveTournament) -> Result<()> {
    if !journal.may_owe_corrections.swap(false, Relaxed) {
        return Ok(());
    }
    let told = tell_of_untold(journal).await;
    told.inspect_err(|_| journal.may_owe_corrections.store(true, Relaxed))
}

async fn tell_of_untold(journal: &LiveTournament) -> Result<()> {
    let services = &journal.services;
    let Some(rev) = tournaments::untold_correction(&services.store, &journal.id).await? else {
        return Ok(());
    };
    let tournament = journal.read(|state| Ok(state.clone())).await?;
    let mut statements = vec![tournaments::corrections_told(&journal.id, rev)];
    for game in tournament.rounds.iter().flat_map(Round::games) {
        let (id, Some(half_points)) = (&game.table, &game.correction) else {
            continue;
        };
        let table = services.tables.get(id)?;
        table
            .send(None, &Ruling::Correct(half_points.clone()))
            .await?;
        let outcome = table.read(|room| Ok(room.outcome().cloned())).await?;
        statements.extend(outcome.map(|outcome| games::correct(id, &outcome)));
    }
    settling::settle_finished(services).await?;
    let is_stored = services.store.commit(statements).await?;
    is_stored.then_some(()).ok_or_else(Error::too_busy)
}
