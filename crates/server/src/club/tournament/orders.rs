//! Carrying a pause, a silence or a new organiser from the tournament to its tables.

use std::sync::atomic::Ordering::Relaxed;

use cardfray_api::Result;
use cardfray_club::tasks::Task;
use cardfray_club::tournament::Round;
use cardfray_room::Ruling;

use super::journal::LiveTournament;
use super::tables::send_all;
use crate::host::now;

/// People can still chat at the tables of earlier rounds, so the latest so many of those are told too.
const EARLIER_TABLES: usize = 500;

/// It may be repeated, so a failure or a crash leaves it all for the next call.
pub async fn tell_tables(journal: &LiveTournament) -> Result<()> {
    let tournament = journal.read_cached(|state| Ok(state.clone())).await?;
    let is_told = journal.orders_told.load(Relaxed) == tournament.orders_given;
    // Tables that are being opened are told once they all exist.
    if is_told || tournament.is_over || tournament.task(now()) == Task::OpenTables {
        return Ok(());
    }
    let latest = tournament
        .rounds
        .last()
        .map_or(0, |own| own.games().count());
    let games = tournament.rounds.iter().rev().flat_map(Round::games);
    let due = games.take(latest + EARLIER_TABLES).map(|game| {
        let (orders, organiser) = (tournament.orders, tournament.organiser.clone());
        (game.table.clone(), Ruling::Order { orders, organiser })
    });
    send_all(journal, due.collect()).await?;
    journal.orders_told.store(tournament.orders_given, Relaxed);
    Ok(())
}
