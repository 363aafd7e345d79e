//! Records in and out, and looking back through a game.

use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use cardfray_engine::{Seat, Viewer};
use cardfray_table::{Table, ToldMove, View, record};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::extract::{Body, Query, Visit, body_within};
use super::{App, AppState};
use crate::error::{Error, Result};
use crate::limits::{Client, Work};
use crate::room::{Created, Room, Seating};
use crate::thinking::Lane;

/// Runs `look` on the whole game, secrets included, for someone who may see them.
pub async fn with_secrets<T: Send + 'static>(
    visit: Visit,
    look: impl FnOnce(&dyn Table) -> T + Send + 'static,
) -> Result<T> {
    visit
        .live
        .change(
            move |room, _| room.assist(visit.token),
            |room, _, ()| look(room.game.as_ref()),
        )
        .await
}

/// The `.fray` record
///
/// Unfinished: 403 between people; against bots it needs the seat's token, and marks the game as assisted.
#[utoipa::path(get, path = "/api/tables/{table}/record", params(("table" = String, Path)),
    security((), ("seat" = [])), responses((status = 200, body = String, content_type = "text/plain")))]
pub async fn record(visit: Visit) -> Result<impl IntoResponse> {
    let id = visit.live.id.clone();
    let (game, text) = with_secrets(visit, |game| (game.setup().info().id, game.record())).await?;
    Ok((
        [(
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{game}-{id}.fray\""),
        )],
        text,
    ))
}

/// Who sits where in a game that is taken up from a record.
#[derive(Deserialize, IntoParams, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Takeover {
    /// The person's seat; the seat to move unless given.
    seat: Option<usize>,
    /// The bot in the other seats; `medium` unless given.
    bot: Option<String>,
    /// How many of the decisions to keep; all unless given.
    at: Option<usize>,
}

fn seat_at(game: &dyn Table, number: usize) -> Result<Seat> {
    let seat = Seat::numbered(number).filter(|seat| seat.index() < game.setup().players());
    seat.ok_or_else(|| Error::refused("this game has no such seat"))
}

pub async fn take_up(
    app: &App,
    client: Client,
    game: Box<dyn Table>,
    takeover: Option<Takeover>,
) -> Result<Created> {
    app.limits.allow(client, Work::NewTable)?;
    let Takeover { seat, bot, at } = takeover.unwrap_or(Takeover {
        seat: None,
        bot: None,
        at: None,
    });
    let seat = seat
        .map(|number| seat_at(game.as_ref(), number))
        .transpose()?;
    let bot = bot
        .as_deref()
        .unwrap_or("medium")
        .parse::<cardfray_engine::Bot>()?
        .to_string();
    let (opening, created) =
        Seating::from_record(game.fork(at.unwrap_or(usize::MAX)), seat, &bot).open()?;
    app.hall.open(&created.table, opening).await?;
    Ok(created)
}

/// Open a `.fray` file as a new table
#[utoipa::path(post, path = "/api/records", params(Takeover),
    request_body(content = String, content_type = "application/octet-stream"), responses((status = 201, body = Created)))]
pub async fn open(
    app: AppState,
    Extension(client): Extension<Client>,
    Query(takeover): Query<Takeover>,
    request: Request,
) -> Result<(StatusCode, Json<Created>)> {
    let bytes = body_within(request.into_body(), record::MAX_BYTES).await?;
    app.limits.allow(client, Work::Hint)?;
    let game = app
        .hall
        .thinking
        .run(Lane::Quick, move || record::read(&bytes, None))
        .await?
        .map_err(Error::refused)?;
    Ok((
        StatusCode::CREATED,
        Json(take_up(&app, client, game, Some(takeover)).await?),
    ))
}

/// Play on from some point of a game, against bots, at a new table
#[utoipa::path(post, path = "/api/tables/{table}/forks", params(("table" = String, Path)), request_body = Takeover,
    security((), ("seat" = [])), responses((status = 201, body = Created)))]
pub async fn fork(
    app: AppState,
    Extension(client): Extension<Client>,
    visit: Visit,
    Body(takeover): Body<Takeover>,
) -> Result<(StatusCode, Json<Created>)> {
    let game = with_secrets(visit, |game| game.fork(usize::MAX)).await?;
    Ok((
        StatusCode::CREATED,
        Json(take_up(&app, client, game, Some(takeover)).await?),
    ))
}

#[derive(Deserialize, IntoParams)]
pub struct ReplayQuery {
    /// How many decisions have been made; all unless given.
    at: Option<usize>,
    /// See it as this seat did; unless given, with all cards up.
    seat: Option<usize>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Replay {
    /// How many decisions the whole game has.
    decisions: usize,
    view: View,
}

/// The table at some point of a game, on the same terms as its record
#[utoipa::path(get, path = "/api/tables/{table}/replay", params(("table" = String, Path), ReplayQuery),
    security((), ("seat" = [])), responses((status = 200, body = Replay)))]
pub async fn replay(visit: Visit, Query(query): Query<ReplayQuery>) -> Result<Json<Replay>> {
    with_secrets(visit, move |game| {
        let viewer = query.seat.map_or(Ok(Viewer::AllCards), |number| {
            seat_at(game, number).map(Viewer::Seat)
        })?;
        Ok(Json(Replay {
            decisions: game.decisions(),
            view: game.replay(query.at.unwrap_or(usize::MAX), viewer),
        }))
    })
    .await?
}

/// Each move in words, on the same terms as the record
#[utoipa::path(get, path = "/api/tables/{table}/replay/moves", params(("table" = String, Path)),
    security((), ("seat" = [])), responses((status = 200, body = Vec<ToldMove>)))]
pub async fn moves(visit: Visit) -> Result<Json<Vec<ToldMove>>> {
    let token = visit.token;
    let listed = move |room: &Room| {
        let reader = room
            .seat_of(token)
            .ok()
            .flatten()
            .map_or(Viewer::AllCards, Viewer::Seat);
        Json(room.game.moves_in_words(reader))
    };
    visit
        .live
        .change(
            move |room, _| room.assist(token),
            move |room, _, ()| listed(room),
        )
        .await
}
