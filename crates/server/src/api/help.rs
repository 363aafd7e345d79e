//! Help for a player: hints, the memory aid, the review and the solver.

use std::sync::Arc;

use axum::{Extension, Json};
use cardfray_engine::{Bot, MAX_SEATS, Rng, scene::MemoryAid};
use cardfray_table::{Hint, Review, Solved};
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::AppState;
use super::extract::Visit;
use super::records::{take_up, with_secrets};
use crate::error::{Error, Result};
use crate::limits::{Client, Work};
use crate::thinking::Lane;

/// What `hard` would play, and why. It marks the game as assisted, and is 403 between people
#[utoipa::path(post, path = "/api/tables/{table}/hint", params(("table" = String, Path)),
    security(("seat" = [])), responses((status = 200, body = Hint)))]
pub async fn hint(
    app: AppState,
    Extension(client): Extension<Client>,
    Visit { live, token }: Visit,
) -> Result<Json<Hint>> {
    app.limits.allow(client, Work::Hint)?;
    let ask = move |room: &mut crate::room::Room, _: &crate::hall::Live| {
        let seat = room.seated(token)?;
        room.allow_help()?;
        let mind = room
            .game
            .mind(seat)
            .ok_or_else(|| Error::refused("it is not your move"))?;
        room.assist(token).map(|()| mind)
    };
    // Seeded by nothing that is hidden, so that a hint cannot depend on unseen cards.
    let (mind, mut rng) = live
        .change(ask, |room, _, mind| {
            (mind, Rng::new(room.game.decisions() as u64))
        })
        .await?;
    app.hall
        .thinking
        .run(Lane::Search, move || {
            Json(mind.hint(Bot::Hard(None), &mut rng, None))
        })
        .await
}

/// What this seat has seen that is no longer on the table. It is 403 between people
#[utoipa::path(get, path = "/api/tables/{table}/memory", params(("table" = String, Path)),
    security(("seat" = [])), responses((status = 200, body = MemoryAid)))]
pub async fn memory(Visit { live, token }: Visit) -> Result<Json<MemoryAid>> {
    live.read(|room| {
        let seat = room.seated(token)?;
        room.allow_help().map(|()| Json(room.game.memory_aid(seat)))
    })
    .await
}

#[derive(Clone, Default, Serialize, TS, ToSchema)]
pub struct ReviewProgress {
    done: usize,
    of: usize,
    /// Null until it is ready.
    review: Option<Review>,
}

type Job = Arc<Mutex<ReviewProgress>>;

/// Each seat's review of a table, with the `seq` that it is of.
#[derive(Default)]
pub struct Reviews(Mutex<[Option<(u64, Job)>; MAX_SEATS]>);

/// The review of this seat's play in a finished game. The first request starts it; ask again for its progress
#[utoipa::path(post, path = "/api/tables/{table}/review", params(("table" = String, Path)),
    security(("seat" = [])), responses((status = 200, body = ReviewProgress)))]
pub async fn review(
    app: AppState,
    Extension(client): Extension<Client>,
    Visit { live, token }: Visit,
) -> Result<Json<ReviewProgress>> {
    live.read(|room| {
        let (seat, seq) = (room.seated(token)?, room.game.seq());
        if !room.game.status().over {
            return Err(Error::forbidden(
                "the review must wait until the game is over",
            ));
        }
        let mut reviews = live.reviews.0.lock();
        if let Some((_, job)) = reviews[seat]
            .as_ref()
            .filter(|(reviewed, _)| *reviewed == seq)
        {
            return Ok(Json(job.lock().clone()));
        }
        app.limits.allow(client, Work::LongThought)?;
        let (game, job, hall) = (room.game.fork(usize::MAX), Job::default(), app.hall.clone());
        reviews[seat] = Some((seq, job.clone()));
        let closing = hall.closing.clone();
        let work = move || {
            let review = game.review(seat, &mut |done, of| {
                *job.lock() = ReviewProgress {
                    done,
                    of,
                    review: None,
                };
                // With no other holder, the table has left memory and nobody is waiting.
                Arc::strong_count(&job) > 1 && !closing.is_cancelled()
            });
            job.lock().review = review;
        };
        tokio::spawn(async move { hall.thinking.run(Lane::Long, work).await });
        Ok(Json(ReviewProgress::default()))
    })
    .await
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case", tag = "outcome")]
pub enum Solution {
    /// `table` holds the winning line, to be replayed.
    Won {
        table: String,
    },
    Unwinnable,
    GaveUp,
}

/// Whether a solitaire's deal could be won, seeing all of it
#[utoipa::path(post, path = "/api/tables/{table}/solution", params(("table" = String, Path)),
    security((), ("seat" = [])), responses((status = 200, body = Solution)))]
pub async fn solve(
    app: AppState,
    Extension(client): Extension<Client>,
    visit: Visit,
) -> Result<Json<Solution>> {
    app.limits.allow(client, Work::LongThought)?;
    let game = with_secrets(visit, |game| game.fork(usize::MAX)).await?;
    let solved = app
        .hall
        .thinking
        .run(Lane::Long, move || game.solve())
        .await?;
    Ok(Json(
        match solved
            .ok_or_else(|| Error::refused("only a numbered deal of a solitaire can be solved"))?
        {
            Solved::Won(line) => Solution::Won {
                table: take_up(&app, client, line, None).await?.table,
            },
            Solved::Unwinnable => Solution::Unwinnable,
            Solved::GaveUp => Solution::GaveUp,
        },
    ))
}
