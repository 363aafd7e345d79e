//! What there is to play and learn. Nothing here touches the database.

use axum::Json;
use cardfray_engine::scene::Scene;
use cardfray_room::catalogue::{self, GameInfo, LessonRequest, PictureRequest};
use cardfray_table::{View, lesson::Lesson, puzzle::Puzzle};

use super::extract::{Body, NamedGame};
use crate::error::Result;

/// Every game, with its house rules
#[cfg_attr(test, utoipa::path(get, path = "/api/games", responses((status = 200, body = Vec<GameInfo>))))]
pub async fn games() -> Json<Vec<GameInfo>> {
    Json(catalogue::games())
}

/// A game's puzzles
#[cfg_attr(test, utoipa::path(get, path = "/api/games/{game}/puzzles", params(("game" = String, Path)),
    responses((status = 200, body = Vec<Puzzle>))))]
pub async fn puzzles(NamedGame(info): NamedGame) -> Result<Json<Vec<Puzzle>>> {
    Ok(Json(Puzzle::all(info)?))
}

/// A position on a rules page, as the first seat sees it
#[cfg_attr(test, utoipa::path(post, path = "/api/games/{game}/picture", params(("game" = String, Path)),
    request_body = PictureRequest, responses((status = 200, body = Scene))))]
pub async fn picture(
    NamedGame(info): NamedGame,
    Body(request): Body<PictureRequest>,
) -> Result<Json<Scene>> {
    Ok(Json(request.scene(info)?))
}

/// A game's lesson, and its coach's tips
#[cfg_attr(test, utoipa::path(get, path = "/api/games/{game}/lesson", params(("game" = String, Path)),
    responses((status = 200, body = Lesson))))]
pub async fn lesson(NamedGame(info): NamedGame) -> Result<Json<Lesson>> {
    Ok(Json(Lesson::of(info)?))
}

/// The table at a step of a lesson, before or after the learner's move
///
/// A wrong move is 422, with its explanation.
#[cfg_attr(test, utoipa::path(post, path = "/api/games/{game}/lesson", params(("game" = String, Path)),
    request_body = LessonRequest, responses((status = 200, body = View))))]
pub async fn lesson_step(
    NamedGame(info): NamedGame,
    Body(request): Body<LessonRequest>,
) -> Result<Json<View>> {
    Ok(Json(request.view(info)?))
}
