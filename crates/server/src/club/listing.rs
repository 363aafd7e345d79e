//! Offers, games and tournaments as lists show them.

use cardfray_api::Result;
use cardfray_club::names::{self, Nameless};
use cardfray_club::sheet::Paging;
use cardfray_club::terms::Terms;
use cardfray_engine::Bot;
use cardfray_room::{Millis, Outcome};
use cardfray_store::club::games::{Game, SeatHolder};
use cardfray_store::club::tournaments::{Heading, TournamentStage};
use cardfray_table::record::recorded_bot;
use serde::Serialize;

use super::services::Services;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Named {
    /// Null for a bot.
    pub player: Option<String>,
    pub name: String,
    /// Only if `name` is not one that a person chose.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub nameless: Option<Nameless>,
}

impl Named {
    /// A seat whose bot cannot be read has an empty name.
    pub fn bot(bot: Option<Bot>) -> Named {
        Named {
            player: None,
            name: bot.map(recorded_bot).unwrap_or_default(),
            nameless: bot.map(|bot| Nameless::bot(bot, 1)),
        }
    }
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ListedGame {
    /// Null where the table is private.
    pub table: Option<String>,
    pub game: String,
    #[cfg_attr(test, ts(type = "number"))]
    pub at: Millis,
    pub seats: Vec<Named>,
    /// By seat. Null until the end, and for a game that was called off.
    pub places: Option<Vec<u8>>,
    /// Whether those are an organiser's decision.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub corrected: bool,
    /// How far it moved the rating of the player whose list this is.
    pub change: Option<i32>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ListedTournament {
    tournament: String,
    title: String,
    game: String,
    started: bool,
    over: bool,
}

/// Where the reader stands in the lobby.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Waiting {
    /// The offer at which they wait.
    pub offer: Option<String>,
    /// Their table, once it has filled.
    pub table: Option<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct OfferView {
    pub offer: String,
    #[serde(flatten)]
    pub terms: Terms,
    pub near_rating: bool,
    /// Its maker's.
    pub rating: i32,
    /// Its maker first.
    pub players: Vec<Named>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct LobbyView {
    #[serde(flatten)]
    pub own: Waiting,
    /// Oldest first.
    pub offers: Vec<OfferView>,
    /// Public games that are being played.
    pub games: Vec<ListedGame>,
    pub tournaments: Vec<ListedTournament>,
}

/// A view whose `offers` hold one page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LobbyPage {
    #[serde(flatten)]
    pub view: LobbyView,
    pub page: Paging,
    /// The one at which the reader waits, on whichever page it is.
    pub own_offer: Option<OfferView>,
}

pub fn tournaments(headings: Vec<Heading>) -> Vec<ListedTournament> {
    let listed = |Heading {
                      id,
                      title,
                      game,
                      stage,
                      ..
                  }| ListedTournament {
        tournament: id,
        title,
        game,
        started: stage != TournamentStage::Open,
        over: stage == TournamentStage::Over,
    };
    headings.into_iter().map(listed).collect()
}

/// Looks up the names of these players.
pub async fn namer(
    services: &Services,
    mut ids: Vec<&str>,
) -> Result<impl Fn(&str) -> Named + use<>> {
    ids.sort_unstable();
    ids.dedup();
    let roster = services.roster(&ids).await?;
    Ok(move |id: &str| {
        let stored = roster.get(id).map_or("", |(name, _)| name);
        Named {
            player: Some(id.to_owned()),
            name: names::shown(stored).to_owned(),
            nameless: Nameless::if_removed(stored),
        }
    })
}

pub async fn games(
    services: &Services,
    games: &[Game],
    shows_private: bool,
) -> Result<Vec<ListedGame>> {
    let holders = games.iter().flat_map(|game| &game.seats);
    let name = namer(
        services,
        holders
            .filter_map(|holder| holder.player.as_deref())
            .collect(),
    )
    .await?;
    let named = |SeatHolder { player, bot }: &SeatHolder| match player {
        Some(player) => name(player),
        None => Named::bot(bot.as_ref().and_then(|bot| bot.parse().ok())),
    };
    let listed = |game: &Game| ListedGame {
        table: (game.listed || shows_private).then(|| game.table.clone()),
        game: game.game.clone(),
        at: game.at,
        seats: game.seats.iter().map(named).collect(),
        places: game.outcome.as_ref().and_then(Outcome::final_places),
        corrected: game
            .outcome
            .iter()
            .any(|outcome| outcome.correction.is_some()),
        change: None,
    };
    Ok(games.iter().map(listed).collect())
}
