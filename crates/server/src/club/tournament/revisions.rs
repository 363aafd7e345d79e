//! A tournament's revisions in the store, with the indexes and the notices that follow from each.

use std::sync::Arc;

use cardfray_api::{Error, Result, to_json};
use cardfray_club::changes::Change;
use cardfray_club::matches::Game;
use cardfray_club::settings::Settings;
use cardfray_club::tournament::Tournament;
use cardfray_engine::msg;
use cardfray_room::{Revision, table_id};
use cardfray_store::club::engagements::{self, ARRANGED, Engagement};
use cardfray_store::club::tournaments::{self as index, Heading, TournamentStage};
use cardfray_store::{Statement, TOURNAMENT_PREFIX};

use crate::club::services::Services;
use crate::host::{entropy, now};
use crate::notices::{ITEMS_A_NOTICE, Notice};

/// Takes in the next revision; with no tournament, the first.
pub fn restore(
    tournament: Option<Arc<Tournament>>,
    revision: &Revision,
) -> cardfray_room::Result<Arc<Tournament>> {
    let unreadable = || cardfray_room::Error::internal("a stored tournament cannot be read");
    let changes: Vec<Change> = serde_json::from_str(&revision.changes).map_err(|_| unreadable())?;
    let mut tournament = tournament.map(Arc::unwrap_or_clone);
    for change in changes {
        Tournament::restore(&mut tournament, change, revision.at)?;
    }
    tournament.map(Arc::new).ok_or_else(unreadable)
}

fn revision(rev: i64, changes: &[Change]) -> Result<Revision> {
    Ok(Revision {
        rev,
        at: now(),
        finished: false,
        changes: to_json(&changes)?,
    })
}

fn append(id: &str, revision: &Revision) -> Option<Statement> {
    cardfray_store::append(&[(&[TOURNAMENT_PREFIX, id].concat(), revision)])
}

pub async fn create(services: &Services, organiser: &str, settings: Settings) -> Result<String> {
    let most = services.settings.max_tournaments;
    if index::count_unfinished(&services.store, organiser).await? >= most.into() {
        return Err(Error::conflict(msg!("server-many-tournaments", most)));
    }
    let heading = Heading {
        id: table_id(&entropy)?,
        organiser: organiser.to_owned(),
        title: settings.title.clone(),
        game: settings.terms.game.clone(),
        listed: settings.listed,
        at: now(),
        stage: TournamentStage::Open,
    };
    let created = Change::Created {
        organiser: organiser.to_owned(),
        settings: Box::new(settings),
    };
    let mut statements = vec![index::add(&heading)];
    statements.extend(append(&heading.id, &revision(0, &[created])?));
    let notices = Vec::from_iter(heading.listed.then_some(Notice::Lobby));
    let is_stored = services.notices.commit(statements, notices).await?;
    is_stored.then_some(heading.id).ok_or_else(Error::too_busy)
}

/// What stores `changes` to a tournament that does not have them yet.
pub fn statements_and_notices(
    id: &str,
    tournament: &Tournament,
    rev: i64,
    changes: &[Change],
) -> Result<(Revision, Vec<Statement>, Vec<Notice>)> {
    let revision = revision(rev, changes)?;
    let mut statements = Vec::from_iter(append(id, &revision));
    let mut notices = Vec::new();
    for change in changes {
        statements.extend(indexes(id, tournament, rev, change));
        notices.extend(notices_of(tournament, change));
    }
    Ok((revision, statements, notices))
}

fn indexes(id: &str, tournament: &Tournament, rev: i64, change: &Change) -> Vec<Statement> {
    vec![match change {
        Change::Entered { .. } if tournament.settings.real_cards => return Vec::new(),
        Change::Entered { id: entrant } => index::enter(id, entrant),
        Change::Started { .. } | Change::Ending => index::reach(id, TournamentStage::UnderWay),
        Change::Undone if tournament.undo_reopens() => index::reach(id, TournamentStage::UnderWay),
        Change::Ended => index::reach(id, TournamentStage::Over),
        Change::Corrected { .. } => index::note_correction(id, rev),
        Change::HandedOver { organiser } => index::hand_over(id, organiser),
        Change::TakenDown => index::take_down(id),
        // These lose if one of the players has just begun another game.
        Change::Paired { pairings, .. } => {
            return engage(
                tournament,
                pairings.iter().map(|own| (&own.table, &own.seats)),
            );
        }
        Change::Continued { sequels } => {
            return engage(
                tournament,
                sequels.iter().map(|own| (&own.table, &own.seats)),
            );
        }
        _ => return Vec::new(),
    }]
}

fn engage<'a>(
    tournament: &Tournament,
    tables: impl Iterator<Item = (&'a Option<String>, &'a Vec<usize>)>,
) -> Vec<Statement> {
    let mut engaged = Vec::new();
    for (table, seats) in tables.filter_map(|(table, seats)| Some((table.as_ref()?, seats))) {
        let players = players_of(tournament, seats).into_iter();
        engaged.extend(players.map(|player| Engagement {
            player,
            kind: ARRANGED.to_owned(),
            table: table.clone(),
        }));
    }
    engagements::begin(&engaged, now())
}

fn players_of(tournament: &Tournament, seats: &[usize]) -> Vec<String> {
    let entrants = seats.iter().map(|&number| &tournament.entrants[number]);
    let people = entrants.filter(|entrant| entrant.is_player());
    people.map(|entrant| entrant.id.clone()).collect()
}

fn notices_of(tournament: &Tournament, change: &Change) -> Vec<Notice> {
    let latest = tournament
        .rounds
        .last()
        .map_or(&[][..], |round| &round.pairings);
    // Whoever has a bye in the latest round, or could start the next. A knockout can have thousands of byes.
    let called = || {
        let byes = latest.iter().filter(|pairing| pairing.is_bye);
        let players = byes.flat_map(|pairing| players_of(tournament, &pairing.seats));
        let players: Vec<String> = players.chain([tournament.organiser.clone()]).collect();
        let parts = players.chunks(ITEMS_A_NOTICE).map(<[_]>::to_vec);
        Vec::from_iter(parts.map(Notice::Called))
    };
    match change {
        Change::Begun => {
            let games = latest.iter().flat_map(|pairing| &pairing.games);
            let seating = |game: &Game| (game.table.clone(), players_of(tournament, &game.seats));
            let tables: Vec<_> = games.filter(|game| !game.is_open).map(seating).collect();
            // A table can have twice as many players as an item allows for.
            let seated = tables.chunks(ITEMS_A_NOTICE / 2).map(<[_]>::to_vec);
            let is_new_round = tournament.live_round().is_none();
            let called = if is_new_round { called() } else { Vec::new() };
            let seated = seated.map(Notice::Seated);
            seated.chain(called).chain([Notice::Lobby]).collect()
        }
        Change::RoundEnded { .. } | Change::BreakSkipped => called(),
        Change::HandedOver { organiser } => {
            let both = vec![tournament.organiser.clone(), organiser.clone()];
            vec![Notice::Called(both), Notice::Lobby]
        }
        // A pairing withdraws its players' offers.
        Change::Started { .. } | Change::Paired { .. } | Change::Continued { .. } => {
            vec![Notice::Lobby]
        }
        Change::Undone | Change::Ending | Change::Ended | Change::TakenDown => {
            [called(), vec![Notice::Lobby]].concat()
        }
        Change::Created { .. }
        | Change::Entered { .. }
        | Change::Typed { .. }
        | Change::Retyped { .. }
        | Change::Left { .. }
        | Change::Corrected { .. }
        | Change::Placed { .. }
        | Change::Ordered(_)
        | Change::Separated { .. } => Vec::new(),
    }
}
