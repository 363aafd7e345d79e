//! The lobby's routes.

use axum::Json;
use axum::http::StatusCode;
use cardfray_club::lobby::NewOffer;
use cardfray_club::terms::Terms;
use cardfray_store::club::{games, offers, tournaments};
use serde::Serialize;

use super::Done;
use super::listing::{self, ListedGame, ListedTournament, Named};
use crate::api::credentials::Asker;
use crate::api::extract::{Body, PathId};
use crate::app::AppState;
use crate::club::lobby::{self, Lobby, OpenOffer};
use crate::error::Result;
use crate::limits::Work;

const LISTED: i64 = 30;

/// Where the asker stands in the lobby.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Waiting {
    /// The offer at which they wait.
    offer: Option<String>,
    /// Their table, once it has filled.
    table: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct OfferView {
    offer: String,
    #[serde(flatten)]
    terms: Terms,
    near_rating: bool,
    /// Its maker's.
    rating: i32,
    /// Its maker first.
    players: Vec<Named>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct LobbyView {
    #[serde(flatten)]
    own: Waiting,
    /// Oldest first.
    offers: Vec<OfferView>,
    /// Public games that are being played.
    games: Vec<ListedGame>,
    tournaments: Vec<ListedTournament>,
}

fn waiting(lobby: &Lobby, Asker { player, .. }: &Asker) -> Waiting {
    Waiting {
        offer: lobby.offer_of(&player.id).map(|(open, _)| open.id.clone()),
        table: lobby.table_of(&player.id),
    }
}

/// The offers, public games and listed tournaments
///
/// With a key, it also keeps the player's offer, which goes after 15 seconds without that.
#[cfg_attr(test, utoipa::path(get, path = "/api/lobby", operation_id = "lobby", security((), ("player" = [])), responses((status = 200, body = LobbyView))))]
pub async fn view(app: AppState, asker: Option<Asker>) -> Result<Json<LobbyView>> {
    let (store, lobby) = match &asker {
        Some(asker) => (&app.services.store, lobby::stay(&app, &asker.player).await?),
        None => (&app.services.store, Lobby::read(&app).await?),
    };
    let waiters = lobby.offers.iter().flat_map(|open| &open.waiters);
    let name = listing::namer(&app, waiters.map(|waiter| waiter.player.as_str()).collect()).await?;
    let offer_view = |OpenOffer { id, offer, waiters }: &OpenOffer| OfferView {
        offer: id.clone(),
        terms: offer.terms.clone(),
        near_rating: offer.near_rating,
        rating: offer.rating.round() as i32,
        players: waiters.iter().map(|waiter| name(&waiter.player)).collect(),
    };
    let offers = lobby.offers.iter().map(offer_view).collect();
    Ok(Json(LobbyView {
        own: asker
            .map(|asker| waiting(&lobby, &asker))
            .unwrap_or_default(),
        offers,
        games: listing::games(&app, &games::to_watch(store, LISTED).await?, false).await?,
        tournaments: listing::tournaments(tournaments::listed(store, LISTED).await?),
    }))
}

/// Offer a game, in place of any other offer
#[cfg_attr(test, utoipa::path(post, path = "/api/lobby/offers", request_body = NewOffer, security(("player" = [])), responses((status = 201, body = Waiting))))]
pub async fn offer(
    app: AppState,
    asker: Asker,
    Body(request): Body<NewOffer>,
) -> Result<(StatusCode, Json<Waiting>)> {
    app.limits.allow(asker.client, Work::NewTable)?;
    lobby::make(&app, &asker.player, &request).await?;
    Ok((
        StatusCode::CREATED,
        Json(waiting(&lobby::stay(&app, &asker.player).await?, &asker)),
    ))
}

/// Take a seat at an offer
///
/// 409 if someone else came first.
#[cfg_attr(test, utoipa::path(post, path = "/api/lobby/offers/{id}/seats", params(("id" = String, Path)),
    security(("player" = [])), responses((status = 200, body = Waiting))))]
pub async fn take(app: AppState, PathId(id): PathId, asker: Asker) -> Result<Json<Waiting>> {
    app.limits.allow(asker.client, Work::NewTable)?;
    lobby::take(&app, &asker.player, &id).await?;
    Ok(Json(waiting(&Lobby::read(&app).await?, &asker)))
}

/// Stop waiting, or say that the table has been found
#[cfg_attr(test, utoipa::path(delete, path = "/api/lobby/offers", security(("player" = [])), responses((status = 200, body = Done))))]
pub async fn withdraw(app: AppState, asker: Asker) -> Result<Json<Done>> {
    app.limits.allow(asker.client, Work::Action)?;
    app.services
        .store
        .commit(offers::withdraw(&asker.player.id).into())
        .await?;
    Ok(Json(Done {}))
}
