//! The steps of a round. Any server may take any step, or take it again after a crash.

use std::collections::HashSet;
use std::sync::Arc;

use cardfray_api::Result;
use cardfray_club::changes::Change;
use cardfray_club::matches::Game;
use cardfray_club::tasks::Task;
use cardfray_club::tournament::{Round, Status, Tournament};
use cardfray_room::Ruling;
use cardfray_store::club::engagements;

use super::journal::LiveTournament;
use super::tables;
use crate::host::{entropy, now};

/// What a look at a live round has found.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Found {
    Nothing,
    GamesDue,
    RoundOver,
}

/// Takes the step that is due. Says whether there may be another.
pub async fn step(journal: &LiveTournament) -> Result<bool> {
    let tournament = journal.read_cached(|state| Ok(state.clone())).await?;
    let (task, round) = (tournament.task(now()), tournament.rounds.len());
    let (mut busy, mut found) = (HashSet::new(), Found::Nothing);
    match task {
        Task::Nothing => return Ok(false),
        Task::OpenTables if !tables::open(journal, &tournament).await? => return Ok(true),
        Task::Watch => match watch_tables(journal, &tournament).await? {
            Found::Nothing => return Ok(false),
            news => found = news,
        },
        Task::Pair | Task::OpenTables | Task::End => {}
    }
    if task == Task::Pair || found == Found::GamesDue {
        busy.extend(engagements::busy_entrants(&journal.services.store, &journal.id).await?);
    }
    let seen = unopened(&tournament);
    drop(tournament);

    let conclude = |latest: &Tournament| -> cardfray_room::Result<Vec<Change>> {
        Ok(match task {
            _ if (latest.task(now()), latest.rounds.len()) != (task, round) => Vec::new(),
            Task::Pair => Vec::from_iter(latest.pair(&busy, &entropy)?),
            // Another server may have opened these, and carried a match on since.
            Task::OpenTables if unopened(latest) == seen => vec![Change::Begun],
            Task::Nothing | Task::OpenTables => Vec::new(),
            Task::Watch if found == Found::GamesDue => {
                Vec::from_iter(with_results(journal, latest).play_on(&busy, &entropy)?)
            }
            Task::Watch => with_results(journal, latest)
                .end_round()
                .unwrap_or_default(),
            Task::End => vec![Change::Ended],
        })
    };
    let (mut has_changed, mut failure) = (false, None);
    let attempt = &mut |latest: &mut Arc<Tournament>| {
        // Pairing a large field takes a while.
        let changes = tokio::task::block_in_place(|| conclude(latest));
        let changes = changes.map_err(|error| failure = Some(error)).ok()?;
        has_changed = !changes.is_empty();
        has_changed.then_some(changes)
    };
    // One attempt only: after a lost race, who is busy may have changed too.
    journal.try_change(attempt).await?;
    failure.map_or(Ok(has_changed), |error| Err(error.into()))
}

fn latest_games(tournament: &Tournament) -> impl Iterator<Item = &Game> {
    tournament.rounds.last().into_iter().flat_map(Round::games)
}

/// The first of the tables that are to be opened.
fn unopened(tournament: &Tournament) -> Option<String> {
    let game = latest_games(tournament).find(|game| !game.is_open)?;
    Some(game.table.clone())
}

fn with_results(journal: &LiveTournament, tournament: &Tournament) -> Tournament {
    let mut known = tournament.clone();
    known.add_results(journal.results.all());
    known
}

/// It also changes tables: it tells those that are still being played of leavers and of an early end, and once the round
/// is over it unseals those that shared a deal.
async fn watch_tables(journal: &LiveTournament, tournament: &Tournament) -> Result<Found> {
    let (results, round) = (&journal.results, tournament.rounds.len());
    results
        .load(&journal.services.store, &journal.id, round)
        .await?;
    let (mut due, mut is_in_play) = (Vec::new(), false);
    for game in latest_games(tournament).filter(|game| !results.has(&game.table)) {
        let rulings = rulings(tournament, game).into_iter();
        due.extend(rulings.map(|ruling| (game.table.clone(), ruling)));
        is_in_play = true;
    }
    let known = (!is_in_play || tournament.settings.has_matches())
        .then(|| with_results(journal, tournament));
    let found = match known {
        Some(known) if known.has_games_due() => Found::GamesDue,
        Some(known) if known.end_round().is_some() => Found::RoundOver,
        _ => Found::Nothing,
    };
    if found == Found::RoundOver && tournament.settings.same_deal {
        due.extend(latest_games(tournament).map(|game| (game.table.clone(), Ruling::Unseal)));
    }
    tables::send_all(journal, due).await.map(|()| found)
}

/// What a table that is still being played must be told.
fn rulings(tournament: &Tournament, game: &Game) -> Vec<Ruling> {
    if tournament.is_ending {
        return vec![Ruling::CallOff];
    }
    let seated = game.seats.iter().map(|&own| &tournament.entrants[own]);
    let gone = seated.filter(|entrant| entrant.status != Status::In);
    gone.map(|entrant| Ruling::PutOut {
        player: entrant.id.clone(),
        removed: entrant.status == Status::Removed,
    })
    .collect()
}
