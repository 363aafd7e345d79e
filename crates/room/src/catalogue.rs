//! What there is to play and learn. Nothing here touches the database.

use std::collections::BTreeMap;

use axum::Json;
use cardfray_engine::{Info, Viewer, menu, scene::Scene};
use cardfray_table::lesson::{Lesson, Stage};
use cardfray_table::{View, puzzle::Puzzle};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::extract::{Body, NamedGame};
use crate::error::{Error, Result};

#[derive(Serialize, TS, ToSchema)]
pub struct GameInfo {
    id: &'static str,
    title: &'static str,
    designer: &'static str,
    pitch: &'static str,
    goal: &'static str,
    /// What a standing counts.
    standing: &'static str,
    standing_of_one: &'static str,
    min_players: usize,
    max_players: usize,
    minutes: u8,
    house_rules: Vec<HouseRuleInfo>,
    /// The house rules for a quick game against bots.
    quick_play: BTreeMap<String, String>,
    has_lesson: bool,
    has_daily: bool,
    has_puzzles: bool,
}

#[derive(Serialize, TS, ToSchema)]
pub struct HouseRuleInfo {
    key: &'static str,
    label: &'static str,
    about: &'static str,
    values: Vec<String>,
    /// What a menu says for each of the values.
    captions: Vec<String>,
    default: String,
}

impl From<&Info> for GameInfo {
    fn from(info: &Info) -> GameInfo {
        let house_rules = info.house_rules.iter().map(|rule| HouseRuleInfo {
            key: rule.key,
            label: rule.label,
            about: rule.about,
            values: rule.range().map(|value| rule.text(value)).collect(),
            captions: rule.range().map(|value| rule.caption(value)).collect(),
            default: rule.text(rule.default()),
        });
        GameInfo {
            id: info.id,
            title: info.title,
            designer: info.designer,
            pitch: info.pitch,
            goal: info.goal,
            standing: info.standing,
            standing_of_one: info.standing_of_one,
            min_players: info.min_players,
            max_players: info.max_players,
            minutes: info.minutes,
            house_rules: house_rules.collect(),
            quick_play: info
                .quick_play
                .iter()
                .map(|&(key, value)| (key.to_owned(), value.to_owned()))
                .collect(),
            has_lesson: !info.lesson.is_empty(),
            has_daily: !info.daily.is_empty(),
            has_puzzles: !info.puzzles.is_empty(),
        }
    }
}

/// Every game, with its house rules
#[utoipa::path(get, path = "/api/games", responses((status = 200, body = Vec<GameInfo>)))]
pub async fn games() -> Json<Vec<GameInfo>> {
    Json(
        cardfray_games::ALL
            .iter()
            .map(|&info| info.into())
            .collect(),
    )
}

/// A game's puzzles
#[utoipa::path(get, path = "/api/games/{game}/puzzles", params(("game" = String, Path)),
    responses((status = 200, body = Vec<Puzzle>)))]
pub async fn puzzles(NamedGame(info): NamedGame) -> Result<Json<Vec<Puzzle>>> {
    Ok(Json(Puzzle::all(info)?))
}

#[derive(Deserialize, TS, ToSchema)]
pub struct PictureRequest {
    /// The lines of a `position` block on a rules page.
    script: String,
}

/// A position on a rules page, as the first seat sees it
#[utoipa::path(post, path = "/api/games/{game}/picture", params(("game" = String, Path)), request_body = PictureRequest,
    responses((status = 200, body = Scene)))]
pub async fn picture(
    NamedGame(info): NamedGame,
    Body(request): Body<PictureRequest>,
) -> Result<Json<Scene>> {
    let Stage { table, seat } = Stage::picture(info, &request.script)?;
    Ok(Json(table.view(Viewer::Seat(seat), Some(u64::MAX)).scene))
}

/// A game's lesson, and its coach's tips
#[utoipa::path(get, path = "/api/games/{game}/lesson", params(("game" = String, Path)),
    responses((status = 200, body = Lesson)))]
pub async fn lesson(NamedGame(info): NamedGame) -> Result<Json<Lesson>> {
    Ok(Json(Lesson::of(info)?))
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct LessonRequest {
    /// An index, from 0.
    chapter: usize,
    /// The learner's move at each earlier step of the chapter; an empty one where the step was only read.
    moves: Vec<String>,
    /// A move to try at this step, or a choice that ends in ` ...`.
    #[serde(rename = "move")]
    attempt: Option<String>,
}

/// The table at a step of a lesson, before or after the learner's move. A wrong move is 422, with its explanation
#[utoipa::path(post, path = "/api/games/{game}/lesson", params(("game" = String, Path)), request_body = LessonRequest,
    responses((status = 200, body = View)))]
pub async fn lesson_step(
    NamedGame(info): NamedGame,
    Body(request): Body<LessonRequest>,
) -> Result<Json<View>> {
    let lesson = Lesson::of(info)?;
    let chapter = lesson
        .chapters
        .get(request.chapter)
        .ok_or_else(|| Error::not_found("there is no such chapter"))?;
    let (mut stage, step) = chapter.stage(info, &request.moves)?;
    let draft = request.attempt.as_deref().and_then(menu::unfinished);
    if let (Some(attempt), None) = (&request.attempt, draft) {
        stage.attempt(step, attempt)?;
    }
    let mut view = stage.table.view(Viewer::Seat(stage.seat), None);
    if let Some(draft) = draft {
        view.offer(Some(stage.table.menu(stage.seat, draft)?));
    }
    Ok(Json(view))
}
