//! Help for a player: hints, the memory aid, the review and the solver.

use axum::Json;
use cardfray_engine::scene::MemoryAid;
use cardfray_room::{AskHint, ReviewProgress, Solution, Takeover};
use cardfray_table::{Hint, Solved};

use super::extract::TableRequest;
use super::tables;
use crate::app::AppState;
use crate::bot_pool::Queue;
use crate::error::Result;
use crate::limits::Work;

/// What `hard` would play, and why. It marks the game as assisted, and is 403 between people
#[cfg_attr(test, utoipa::path(post, path = "/api/tables/{table}/hint", params(("table" = String, Path)),
    security(("seat" = [])), responses((status = 200, body = Hint))))]
pub async fn hint(
    app: AppState,
    TableRequest {
        table,
        token,
        client,
    }: TableRequest,
) -> Result<Json<Hint>> {
    app.limits.allow(client, Work::Hint)?;
    let job = table.send(token, AskHint).await?;
    app.services
        .bots
        .run(Queue::Hints, client.account(), move || Json(job.run()))
        .await
}

/// What this seat has seen that is no longer on the table. It is 403 between people
#[cfg_attr(test, utoipa::path(get, path = "/api/tables/{table}/memory", params(("table" = String, Path)),
    security(("seat" = [])), responses((status = 200, body = MemoryAid))))]
pub async fn memory(TableRequest { table, token, .. }: TableRequest) -> Result<Json<MemoryAid>> {
    table.read(|room, _| room.memory_aid(token)).await.map(Json)
}

/// The review of this seat's play in a finished game
///
/// The first request starts it; ask again for its progress.
#[cfg_attr(test, utoipa::path(post, path = "/api/tables/{table}/review", params(("table" = String, Path)),
    security(("seat" = [])), responses((status = 200, body = ReviewProgress))))]
pub async fn review(
    app: AppState,
    TableRequest {
        table,
        token,
        client,
    }: TableRequest,
) -> Result<Json<ReviewProgress>> {
    // Under the table's lock, so that two requests cannot both start it.
    let progress = table.read(|room, _| {
        let seq = room.game().seq();
        if let Some(progress) = room
            .seat_of(token)?
            .and_then(|seat| table.reviews.progress(seat, seq))
        {
            return Ok(Ok(progress));
        }
        let job = room.review(token)?;
        let allowed = app.limits.allow(client, Work::LongJob);
        let started =
            allowed.and_then(|()| table.reviews.start(job, &app.services, client.account()));
        Ok(started.map(|()| ReviewProgress::default()))
    });
    progress.await?.map(Json)
}

/// Whether a solitaire's deal could be won, seeing all of it
#[cfg_attr(test, utoipa::path(post, path = "/api/tables/{table}/solution", params(("table" = String, Path)),
    security((), ("seat" = [])), responses((status = 200, body = Solution))))]
pub async fn solve(app: AppState, request: TableRequest) -> Result<Json<Solution>> {
    let client = request.client;
    app.limits.allow(client, Work::LongJob)?;
    let game = request
        .study(|study| Ok(study.game.fork(usize::MAX)))
        .await?;
    let solving = app.services.bots.run_long(client.account(), move |_| {
        cardfray_room::solve(game.as_ref())
    });
    Ok(Json(match solving?.await?? {
        Solved::Won(line) => {
            app.limits.allow(client, Work::NewTable)?;
            let plan = Takeover::default().plan(line.as_ref())?;
            Solution::Won {
                table: tables::open(&app, client, plan).await?.table,
            }
        }
        Solved::Unwinnable => Solution::Unwinnable,
        Solved::GaveUp => Solution::GaveUp,
    }))
}
