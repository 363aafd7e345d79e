//! Opening a tournament's tables, and sending them rulings.

use std::collections::HashSet;

use cardfray_api::{Host, NewRoom, Result};
use cardfray_club::matches::Game;
use cardfray_club::report::Roster;
use cardfray_club::tournament::Tournament;
use cardfray_engine::Deal;
use cardfray_room::{ClubTerms, Ruling};
use cardfray_store::club::games;
use futures_util::{StreamExt, stream};

use super::journal::LiveTournament;

/// Few enough that a move never waits long for the database.
const TABLES_AT_ONCE: usize = 50;

/// Many at once, so that they share commits. None is dropped half done, even if another has failed.
pub async fn send_all(journal: &LiveTournament, due: Vec<(String, Ruling)>) -> Result<()> {
    let cache = &journal.services.tables;
    let send = |(table, ruling): (String, Ruling)| async move {
        cache.get(&table)?.send(None, &ruling).await
    };
    let sent: Vec<Result<()>> = stream::iter(due)
        .map(send)
        .buffer_unordered(TABLES_AT_ONCE)
        .collect()
        .await;
    sent.into_iter().collect()
}

/// Opens those of the latest round's tables that do not exist. False if another server is opening them too.
pub async fn open(journal: &LiveTournament, tournament: &Tournament) -> Result<bool> {
    let services = &journal.services;
    let open = games::of_round(&services.store, &journal.id, tournament.rounds.len()).await?;
    let open: HashSet<String> = open.into_iter().map(|game| game.table).collect();
    let mut missing = Vec::new();
    if let Some(round) = tournament.rounds.last() {
        let games = round
            .pairings
            .iter()
            .flat_map(|own| own.games.iter().enumerate());
        let games = games.filter(|(_, game)| !open.contains(&game.table));
        missing.extend(games.map(|(index, game)| (game, round.deal_of(index))));
    }
    let seated = missing.iter().flat_map(|(game, _)| &game.seats);
    let ids: Vec<&str> = seated.map(|&own| &*tournament.entrants[own].id).collect();
    let roster = services.roster(&ids).await?;
    for batch in missing.chunks(TABLES_AT_ONCE) {
        let begin = |&game: &(&Game, Option<[u8; 32]>)| {
            new_table(services.host(), &journal.id, tournament, game, &roster)
        };
        let rooms: Vec<NewRoom> =
            tokio::task::block_in_place(|| batch.iter().map(begin).collect::<Result<_>>())?;
        let stored: Vec<_> = rooms
            .iter()
            .map(|new| (&*new.table, &new.room, &new.first))
            .collect();
        if !services.store.commit(games::open(&stored)).await? {
            return Ok(false);
        }
        for NewRoom { table, room, .. } in rooms {
            services.tables.insert(&table, Some(room));
        }
    }
    Ok(true)
}

fn new_table(
    host: &Host,
    id: &str,
    tournament: &Tournament,
    (game, deal): (&Game, Option<[u8; 32]>),
    roster: &Roster,
) -> Result<NewRoom> {
    let settings = &tournament.settings;
    let club = ClubTerms {
        public: settings.listed && deal.is_none(),
        tournament: Some(id.to_owned()),
        round: tournament.rounds.len() as u32,
        sealed: deal.is_some(),
        organiser: Some(tournament.organiser.clone()),
        orders: tournament.orders,
        ..ClubTerms::default()
    };
    let (participants, deal) = (
        tournament.participants(game, roster),
        deal.map(Deal::secret),
    );
    let opening =
        host.with_new_context(|context| settings.terms.open(participants, deal, club, context))?;
    NewRoom::begin(game.table.clone(), opening, host)
}
