//! Becoming a player, and what anyone may see of players.

use std::collections::{BTreeMap, HashMap};

use cardfray_api::http::{Body, Json, List, NamedGame, New, PathId, SignedIn};
use cardfray_api::{Error, KEY_PREFIX, Limits as _, Player, Result, Work, is_id};
use cardfray_club::names::{self, Nameless};
use cardfray_club::ratings::{ACTIVE_FOR, Rating, RatingView};
use cardfray_engine::{Bot, Setup, msg};
use cardfray_room::{Millis, TokenHash, table_id, token};
use cardfray_store::club::{games, players, ratings};
use serde::{Deserialize, Serialize};

use super::key_cookie;
use crate::club::listing::{self, ListedGame, Named};
use crate::club::{Services, settling};
use crate::host::{entropy, now};
use crate::http::cookies::WithCookie;
use crate::http::visit::Visit;

const GAMES_SHOWN: i64 = 100;
const POINTS_SHOWN: usize = 500;
const LEADERS: i64 = 100;

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct NewPlayer {
    name: String,
    /// `key-` and 32 or more random characters, to be the key. With one, the request can be repeated if its answer is lost.
    key: Option<String>,
    /// Whether a program will play. It is shown as one, and may ask for observations.
    program: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct PlayerKey {
    pub player: String,
    pub key: String,
}

/// The key that a client has brought, or else a new one.
pub fn key(brought: Option<&str>) -> Result<String> {
    let wrong = || Error::refused(msg!("server-bad-key"));
    let secret = brought
        .map(|key| key.strip_prefix(KEY_PREFIX).ok_or_else(wrong))
        .transpose()?;
    Ok(KEY_PREFIX.to_owned() + &token(secret, &entropy).map_err(|_| wrong())?)
}

/// A name that a player may have, in whatever language others read it.
pub fn checked_name(visit: &Visit, text: &str) -> Result<names::Name> {
    let reserved = cardfray_words::reserved_names();
    Ok(names::check(text, visit.limits.of_rooms(), reserved)?)
}

pub fn name_is_taken() -> Error {
    Error::conflict(msg!("server-name-taken"))
}

pub async fn create(
    visit: Visit,
    Body(request): Body<NewPlayer>,
) -> Result<WithCookie<New<PlayerKey>>> {
    visit.allow(Work::NewPlayer)?;
    let (store, most) = (&visit.store, visit.config.club.max_players);
    let (name, key) = (
        checked_name(&visit, &request.name)?,
        key(request.key.as_deref())?,
    );
    let hash = TokenHash::of(&key);
    let answer = |player: String| {
        let cookie = key_cookie::set(&visit, Some(&key));
        let key = key.clone();
        WithCookie(cookie, New(PlayerKey { player, key }))
    };
    if let Some(player) = players::with_key(store, hash).await? {
        return Ok(answer(player.id));
    }
    if players::count(store).await? >= most.into() {
        return Err(Error::conflict(msg!("server-full", most)));
    }
    let player = Player {
        id: table_id(&entropy)?,
        name: name.text,
        program: request.program == Some(true),
        created: now(),
    };
    let is_added = store
        .commit(players::add(&player, hash, &name.likenesses))
        .await?;
    is_added
        .then(|| answer(player.id))
        .ok_or_else(name_is_taken)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Profile {
    name: String,
    /// Only if `name` is not one that a person chose.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    nameless: Option<Nameless>,
    program: bool,
    /// By game, for those at which they have been rated.
    ratings: BTreeMap<String, RatingView>,
    /// By game, the rating after each of the latest games, oldest first.
    graphs: BTreeMap<String, Vec<RatingPoint>>,
    /// Their latest games of the lobby, of tournaments, and that were asked to be rated, latest first.
    games: Vec<ListedGame>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct RatingPoint {
    #[cfg_attr(test, ts(type = "number"))]
    at: Millis,
    rating: i32,
}

/// How much a profile holds, and for whom.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    Anyone,
    Owner,
    Export,
}

pub async fn profile(services: &Services, player: &Player, reader: Reader) -> Result<Profile> {
    settling::settle_finished(services).await?;
    let store = &services.store;
    let (most_games, most_points) = if reader == Reader::Export {
        (i64::MAX, usize::MAX)
    } else {
        (GAMES_SHOWN, POINTS_SHOWN)
    };
    let (history, played) = (
        ratings::history(store, &player.id).await?,
        games::of_player(store, &player.id, most_games).await?,
    );
    let changes: HashMap<&str, f64> = history
        .iter()
        .map(|change| {
            (
                change.table.as_str(),
                change.new.round() - change.old.round(),
            )
        })
        .collect();
    let mut games = listing::games(services, &played, reader != Reader::Anyone).await?;
    for (listed, game) in games.iter_mut().zip(&played) {
        listed.change = changes
            .get(game.table.as_str())
            .map(|&change| change as i32);
    }
    let graphs = history.chunk_by(|a, b| a.game == b.game).map(|changes| {
        let latest = changes
            .iter()
            .skip(changes.len().saturating_sub(most_points));
        (
            changes[0].game.clone(),
            latest
                .map(|change| RatingPoint {
                    at: change.at,
                    rating: change.new.round() as i32,
                })
                .collect(),
        )
    });
    let ratings = ratings::of_player(store, &player.id).await?;
    Ok(Profile {
        name: names::shown(&player.name).to_owned(),
        nameless: Nameless::if_removed(&player.name),
        program: player.program,
        ratings: ratings
            .iter()
            .map(|stored| (stored.game.clone(), settling::rating(stored, now()).view()))
            .collect(),
        graphs: graphs.collect(),
        games,
    })
}

pub async fn show(
    visit: Visit,
    PathId(id): PathId,
    signed_in: Option<SignedIn>,
) -> Result<Json<Profile>> {
    let reader = if signed_in.is_some_and(|own| own.player.id == id) {
        Reader::Owner
    } else {
        Reader::Anyone
    };
    let ids = Vec::from_iter(is_id(&id).then_some(id.as_str()));
    let player = players::with_ids(&visit.store, &ids).await?.pop();
    let player = player.ok_or_else(|| Error::not_found(msg!("server-no-player")))?;
    profile(&visit.club.services, &player, reader)
        .await
        .map(Json)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Leader {
    /// Null for a bot, and for a provisional rating.
    rank: Option<usize>,
    #[serde(flatten)]
    who: Named,
    #[serde(flatten)]
    rating: RatingView,
}

pub async fn leaderboard(visit: Visit, NamedGame(game): NamedGame) -> Result<List<Leader>> {
    let services = &visit.club.services;
    settling::settle_finished(services).await?;
    let best = ratings::best(&services.store, game.id, now() - ACTIVE_FOR, LEADERS).await?;
    let name = listing::namer(
        services,
        best.iter().map(|stored| stored.player.as_str()).collect(),
    )
    .await?;
    let people = (1..).zip(&best).map(|(rank, stored)| {
        let rating = settling::rating(stored, now()).view();
        Leader {
            rank: (!rating.provisional).then_some(rank),
            who: name(&stored.player),
            rating,
        }
    });
    let bots = Bot::NAMED.into_iter().filter(|_| !game.is_solitaire());
    let bots = bots.filter_map(|bot| {
        Some(Leader {
            rank: None,
            who: Named::bot(Some(bot)),
            rating: Rating::of_bot(&Setup::standard(game), bot)?.fixed_view(),
        })
    });
    let mut leaders: Vec<Leader> = people.chain(bots).collect();
    leaders.sort_by_key(|Leader { rating, .. }| -rating.rating);
    Ok(leaders.into())
}
