//! What only a tournament's organiser can do.

use cardfray_api::http::{Body, Done, Json, PathId, Query, SignedIn, Upload};
use cardfray_api::{Error, Result, Work};
use cardfray_club::corrections::Ruled;
use cardfray_club::name_list::{self, NameList};
use cardfray_club::names::likenesses;
use cardfray_engine::msg;
use cardfray_store::club::{players, tournaments};
use serde::Deserialize;

use super::tournaments::{change_as_organiser, shown_to_organiser};
use crate::host::now;
use crate::http::visit::Visit;

pub async fn start(visit: Visit, PathId(id): PathId, own: SignedIn) -> Result<Json<Done>> {
    change_as_organiser(&visit, &id, &own, |held| held.start(now())).await
}

pub async fn end(visit: Visit, PathId(id): PathId, own: SignedIn) -> Result<Json<Done>> {
    change_as_organiser(&visit, &id, &own, |held| Ok(held.end_early())).await
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Removal {
    player: String,
    /// If true, they are only a leaver, who keeps their rank and can come back.
    has_left: Option<bool>,
}

pub async fn remove_entrant(
    visit: Visit,
    PathId(id): PathId,
    own: SignedIn,
    Body(Removal { player, has_left }): Body<Removal>,
) -> Result<Json<Done>> {
    let removed = has_left != Some(true);
    change_as_organiser(&visit, &id, &own, |held| held.leave(&player, removed)).await
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Correction {
    table: String,
    /// By seat: 1, 0.5 or 0.
    points: Option<Vec<f64>>,
    /// By seat, from 1, in place of `points`. A tournament at tables of three or four takes only these.
    places: Option<Vec<i64>>,
}

pub async fn correct(
    visit: Visit,
    PathId(id): PathId,
    own: SignedIn,
    Body(correction): Body<Correction>,
) -> Result<Json<Done>> {
    let ruled = match (&correction.points, &correction.places) {
        (Some(points), None) => Ruled::Points(points),
        (None, Some(places)) => Ruled::Places(places),
        _ => return Err(Error::malformed(msg!("organise-one-result"))),
    };
    change_as_organiser(&visit, &id, &own, |held| {
        held.correct(&correction.table, ruled)
    })
    .await
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Pause {
    paused: bool,
}

pub async fn pause(
    visit: Visit,
    PathId(id): PathId,
    own: SignedIn,
    Body(Pause { paused }): Body<Pause>,
) -> Result<Json<Done>> {
    change_as_organiser(&visit, &id, &own, |held| held.pause(paused)).await
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct ChatSwitch {
    chat: bool,
}

pub async fn allow_chat(
    visit: Visit,
    PathId(id): PathId,
    own: SignedIn,
    Body(ChatSwitch { chat }): Body<ChatSwitch>,
) -> Result<Json<Done>> {
    change_as_organiser(&visit, &id, &own, |held| held.allow_chat(chat)).await
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Separation {
    players: [String; 2],
    /// True unless given. False lets them meet again.
    apart: Option<bool>,
}

pub async fn separate(
    visit: Visit,
    PathId(id): PathId,
    own: SignedIn,
    Body(Separation { players, apart }): Body<Separation>,
) -> Result<Json<Done>> {
    let (ids, apart) = (players.each_ref().map(String::as_str), apart != Some(false));
    change_as_organiser(&visit, &id, &own, |held| held.separate(ids, apart)).await
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Successor {
    /// Their id or their name.
    player: String,
}

pub async fn hand_over(
    visit: Visit,
    PathId(id): PathId,
    own: SignedIn,
    Body(Successor { player }): Body<Successor>,
) -> Result<Json<Done>> {
    shown_to_organiser(&visit, &id, &own, |_| ()).await?;
    let (store, who) = (&visit.store, player.trim());
    let found = players::known_as(store, who, &likenesses(who)).await?;
    let successor = found.ok_or_else(|| Error::not_found(msg!("organise-no-successor")))?;
    let most = visit.config.club.max_tournaments;
    if tournaments::count_unfinished(store, &successor.id).await? >= most.into() {
        return Err(Error::conflict(msg!("organise-busy-successor", most)));
    }
    change_as_organiser(&visit, &id, &own, |held| Ok(held.hand_over(&successor.id))).await
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::IntoParams))]
pub struct WayToRead {
    /// The id of one of the list's `readings`; the likeliest unless given.
    reading: Option<String>,
}

pub async fn read_list(
    visit: Visit,
    PathId(id): PathId,
    own: SignedIn,
    Query(WayToRead { reading }): Query<WayToRead>,
    Upload(text): Upload,
) -> Result<Json<NameList>> {
    visit.allow(Work::Action)?;
    let entered = shown_to_organiser(&visit, &id, &own, |shown| shown.names_in_use()).await?;
    let read = || name_list::read(&text, reading.as_deref(), &entered);
    Ok(Json(tokio::task::block_in_place(read)?))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Respelling {
    player: String,
    name: String,
}

pub async fn rename_entrant(
    visit: Visit,
    PathId(id): PathId,
    own: SignedIn,
    Body(Respelling { player, name }): Body<Respelling>,
) -> Result<Json<Done>> {
    change_as_organiser(&visit, &id, &own, |held| held.retype(&player, &name)).await
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct BoardResult {
    round: usize,
    board: usize,
    /// In the order of the pairing's `players`, from 1. Those who tie share a place.
    places: Vec<i64>,
}

pub async fn enter_result(
    visit: Visit,
    PathId(id): PathId,
    own: SignedIn,
    Body(BoardResult {
        round,
        board,
        places,
    }): Body<BoardResult>,
) -> Result<Json<Done>> {
    change_as_organiser(&visit, &id, &own, |held| {
        held.enter_result(round, board, &places)
    })
    .await
}

pub async fn undo(visit: Visit, PathId(id): PathId, own: SignedIn) -> Result<Json<Done>> {
    change_as_organiser(&visit, &id, &own, |held| held.undo()).await
}
