//! What there is to play and learn. Nothing here is stored.

use std::collections::BTreeMap;

use cardfray_engine::Message;
use cardfray_engine::companion::Screen;
use cardfray_engine::scene::Scene;
use cardfray_room::catalogue::{self, ChapterInfo, GameInfo, LessonRequest, PictureRequest};
use cardfray_room::{Allowed, Arranged, AskAllowed, AskCompanion, NewPosition};
use cardfray_table::{View, lesson::Lesson, puzzle::Puzzle};

use crate::error::Result;
use crate::http::{Body, Json, List, NamedGame, Raw};
use crate::json::from_json;

/// By kind.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct FaultNames(BTreeMap<&'static str, Message>);

pub async fn games() -> Result<List<GameInfo>> {
    Ok(catalogue::games().into())
}

pub async fn puzzles(NamedGame(info): NamedGame) -> Result<List<Puzzle>> {
    Ok(Puzzle::all(info)?.into())
}

pub async fn run(NamedGame(info): NamedGame) -> Result<List<ChapterInfo>> {
    Ok(catalogue::run(info).into())
}

pub async fn faults(NamedGame(info): NamedGame) -> Result<Json<FaultNames>> {
    let named = |&kind: &&'static str| (kind, info.fault(kind));
    Ok(Json(FaultNames(info.faults.iter().map(named).collect())))
}

pub async fn allowed(
    NamedGame(info): NamedGame,
    Body(request): Body<AskAllowed>,
) -> Result<Json<Allowed>> {
    Ok(Json(request.answer(info)?))
}

pub async fn picture(
    NamedGame(info): NamedGame,
    Body(request): Body<PictureRequest>,
) -> Result<Json<Scene>> {
    Ok(Json(request.scene(info)?))
}

pub async fn position(
    NamedGame(info): NamedGame,
    Body(request): Body<NewPosition>,
) -> Result<Json<Arranged>> {
    Ok(Json(request.arrange(info)?))
}

/// A long game's entries outgrow the usual body.
pub async fn companion(
    NamedGame(info): NamedGame,
    request: Raw<AskCompanion>,
) -> Result<Json<Screen>> {
    let request: AskCompanion = from_json(request.0.as_bytes())?;
    Ok(Json(request.answer(info)?))
}

pub async fn lesson(NamedGame(info): NamedGame) -> Result<Json<Lesson>> {
    Ok(Json(Lesson::of(info)?))
}

pub async fn lesson_step(
    NamedGame(info): NamedGame,
    Body(request): Body<LessonRequest>,
) -> Result<Json<View>> {
    Ok(Json(request.view(info)?))
}
