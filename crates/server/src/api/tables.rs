//! Opening a table, looking at it, and acting at it.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::{Extension, Json};
use cardfray_engine::{Seat, Viewer};
use cardfray_table::Event;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::AppState;
use super::extract::{Body, Query, Visit};
use crate::error::Result;
use crate::hall::Live;
use crate::limits::{Client, Work};
use crate::room::{Action, Created, NewTable, Room, Summary, TableView, winnable_deal};
use crate::thinking::Lane;
use crate::{now, secret};

/// Open a table
#[utoipa::path(post, path = "/api/tables", request_body = NewTable, responses((status = 201, body = Created)))]
pub async fn create(
    app: AppState,
    Extension(client): Extension<Client>,
    Body(request): Body<NewTable>,
) -> Result<(StatusCode, Json<Created>)> {
    let setup = request.setup()?;
    app.limits.allow(client, Work::NewTable)?;
    let mut winnable = None;
    if request.wants_winnable() {
        app.limits.allow(client, Work::LongThought)?;
        winnable = Some(
            app.hall
                .thinking
                .run(Lane::Long, move || winnable_deal(setup))
                .await??,
        );
    }
    let seating = request.seating(setup, winnable, now())?;
    if seating.has_no_people() {
        app.limits.allow(client, Work::LongThought)?;
    }
    let (opening, created) = request.open(seating, &app.limits.settings)?;
    app.hall.open(&created.table, opening).await?;
    Ok((StatusCode::CREATED, Json(created)))
}

/// The view for a viewer who has just been heard from.
pub fn view_for(room: &Room, live: &Live, seat: Option<Seat>, shown: Option<u64>) -> TableView {
    let mut presence = live.presence.lock();
    if let Some(seat) = seat {
        presence.last_seen[seat] = now();
    }
    room.view(seat, shown, &presence, now())
}

#[derive(Deserialize, IntoParams)]
pub struct ViewQuery {
    /// Events up to this `seq` come without their scenes.
    shown: Option<u64>,
}

/// The token's seat's view; with no token, a spectator's
#[utoipa::path(get, path = "/api/tables/{table}", params(("table" = String, Path), ViewQuery),
    security((), ("seat" = [])), responses((status = 200, body = TableView)))]
pub async fn view(
    Visit { live, token }: Visit,
    Query(query): Query<ViewQuery>,
) -> Result<Json<TableView>> {
    live.read(|room| {
        Ok(Json(view_for(
            room,
            &live,
            room.seat_of(token)?,
            query.shown,
        )))
    })
    .await
}

/// Enough about a table to list it
#[utoipa::path(get, path = "/api/tables/{table}/summary", params(("table" = String, Path)),
    security((), ("seat" = [])), responses((status = 200, body = Summary)))]
pub async fn summary(Visit { live, token }: Visit) -> Result<Json<Summary>> {
    live.read(|room| Ok(Json(room.summary(room.seat_of(token)?))))
        .await
}

/// The whole log, as this viewer may recall it
#[utoipa::path(get, path = "/api/tables/{table}/log", params(("table" = String, Path)),
    security((), ("seat" = [])), responses((status = 200, body = Vec<Event>)))]
pub async fn log(Visit { live, token }: Visit) -> Result<Json<Vec<Event>>> {
    live.read(|room| {
        Ok(Json(room.game.log(
            room.seat_of(token)?.map_or(Viewer::Spectator, Viewer::Seat),
        )))
    })
    .await
}

#[derive(Deserialize, TS, ToSchema)]
pub struct MoveRequest {
    /// The `seq` of the view that the move was decided on.
    #[ts(type = "number")]
    pub seq: u64,
    /// A whole move, `resign`, or a choice that ends in ` ...`.
    #[serde(rename = "move")]
    pub text: String,
}

/// Make a move, or take a step toward one
///
/// Answered once the move is on disk. 422 if it is illegal; 409 if the decision shown at `seq` is no longer open.
#[utoipa::path(post, path = "/api/tables/{table}/moves", params(("table" = String, Path), ViewQuery),
    request_body = MoveRequest, security(("seat" = [])), responses((status = 200, body = TableView)))]
pub async fn play(
    visit: Visit,
    Query(query): Query<ViewQuery>,
    Body(request): Body<MoveRequest>,
) -> Result<Json<TableView>> {
    make_move(&visit.live, visit.token, request, query.shown)
        .await
        .map(Json)
}

pub async fn make_move(
    live: &Arc<Live>,
    token: Option<secret::TokenHash>,
    request: MoveRequest,
    shown: Option<u64>,
) -> Result<TableView> {
    let play = move |room: &mut Room, _: &Live| {
        let seat = room.seated(token)?;
        Ok((seat, room.play(seat, request.seq, &request.text)?))
    };
    live.change(play, move |room, live, (seat, way_on)| {
        let mut answer = view_for(room, live, Some(seat), shown);
        if way_on.is_some() {
            answer.view.offer(way_on);
        }
        answer
    })
    .await
}

/// Do something that is not a move
#[utoipa::path(post, path = "/api/tables/{table}/actions", params(("table" = String, Path)),
    request_body = Action, security(("seat" = [])), responses((status = 200, body = TableView)))]
pub async fn act(
    app: AppState,
    Extension(client): Extension<Client>,
    Visit { live, token }: Visit,
    Body(action): Body<Action>,
) -> Result<Json<TableView>> {
    app.limits.allow(client, Work::Action)?;
    let act = move |room: &mut Room, live: &Live| {
        let seat = room.seated(token)?;
        room.act(
            seat,
            action.clone(),
            &live.presence.lock(),
            &app.limits.settings,
        )
        .map(|()| seat)
    };
    live.change(act, |room, live, seat| {
        Json(view_for(room, live, Some(seat), None))
    })
    .await
}

#[derive(Deserialize, TS, ToSchema)]
pub struct JoinRequest {
    invitation: String,
    #[serde(default)]
    name: String,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Joined {
    seat: u8,
    token: String,
}

/// Accept an invitation, and take the first open seat
#[utoipa::path(post, path = "/api/tables/{table}/seats", params(("table" = String, Path)),
    request_body = JoinRequest, responses((status = 201, body = Joined)))]
pub async fn join(
    app: AppState,
    visit: Visit,
    Body(request): Body<JoinRequest>,
) -> Result<(StatusCode, Json<Joined>)> {
    let (token, hash) = secret::token()?;
    let join = move |room: &mut Room, _: &Live| {
        room.join(
            &request.invitation,
            &request.name,
            hash,
            &app.limits.settings,
        )
    };
    visit
        .live
        .change(join, |_, _, seat| {
            (
                StatusCode::CREATED,
                Json(Joined {
                    seat: seat.number(),
                    token,
                }),
            )
        })
        .await
}
