//! What there is to play and learn, which needs no table.

use std::collections::BTreeMap;

use cardfray_engine::{Bot, Card, Info, Message, Viewer, menu, msg, scene::Scene};
use cardfray_games::Preset;
use cardfray_table::View;
use cardfray_table::lesson::{Lesson, ScriptedTable};
use serde::{Deserialize, Serialize};

use crate::error::{Error, ErrorKind, Result};
use crate::rule_map::by_key;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct GameInfo {
    id: &'static str,
    title: Message,
    designer: &'static str,
    pitch: Message,
    goal: Message,
    /// What a standing counts.
    standing: Message,
    standing_of_one: Message,
    min_players: usize,
    max_players: usize,
    minutes: u8,
    house_rules: Vec<HouseRuleInfo>,
    /// The house rules for a quick game against bots.
    quick_play: BTreeMap<String, String>,
    /// The house rules that give the game as its rulebook prints it.
    printed: BTreeMap<String, String>,
    has_lesson: bool,
    has_daily: bool,
    has_puzzles: bool,
    /// How many its run has, or 0.
    stages: usize,
    /// Its opponents, from the weakest up.
    levels: Vec<LevelInfo>,
    /// Of `random`, `easy`, `medium` and `hard`, on the levels' scale. Empty if they have not been measured.
    bot_ratings: Vec<u16>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct LevelInfo {
    /// Its name as a seat: `level:1`.
    bot: String,
    rating: u16,
    /// The court card that it appears as.
    #[cfg_attr(feature = "schema", ts(type = "string"), schema(value_type = String))]
    figure: Card,
    name: Message,
    /// How it plays.
    style: Message,
}

pub fn levels(info: &Info) -> Vec<LevelInfo> {
    let described = Bot::ladder(info)
        .zip(1..)
        .map(|((bot, rung), level)| LevelInfo {
            bot: bot.to_string(),
            rating: rung.rating,
            figure: rung.figure,
            name: Bot::figure_name(rung.figure),
            style: info.level_style(level),
        });
    described.collect()
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ChapterInfo {
    name: Message,
    about: Message,
    /// Their numbers in the run.
    stages: Vec<usize>,
}

pub fn run(info: &Info) -> Vec<ChapterInfo> {
    let mut numbers = 1..;
    let described = info.run.iter().map(|chapter| ChapterInfo {
        name: chapter.name(),
        about: chapter.about(),
        stages: numbers.by_ref().take(chapter.deals.len()).collect(),
    });
    described.collect()
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct HouseRuleInfo {
    key: &'static str,
    label: Message,
    about: Message,
    values: Vec<String>,
    /// What a menu says for each of the values.
    captions: Vec<Message>,
    default: String,
}

impl From<&Info> for GameInfo {
    fn from(info: &Info) -> GameInfo {
        let house_rules = info.house_rules.iter().map(|rule| HouseRuleInfo {
            key: rule.key,
            label: rule.label(info),
            about: rule.about(info),
            values: rule.range().map(|value| rule.text(value)).collect(),
            captions: rule
                .range()
                .map(|value| rule.caption(info, value))
                .collect(),
            default: rule.text(rule.default()),
        });
        let mut measured = info.bot_ratings.iter();
        let standard = measured.find(|each| !each.is_printed && each.players == info.min_players);
        GameInfo {
            id: info.id,
            title: info.title(),
            designer: info.designer,
            pitch: info.pitch(),
            goal: info.goal(),
            standing: info.unit(2),
            standing_of_one: info.unit(1),
            min_players: info.min_players,
            max_players: info.max_players,
            minutes: info.minutes,
            house_rules: house_rules.collect(),
            quick_play: by_key(info.quick_play.iter().copied()),
            printed: by_key(Preset::Printed.rules(info).iter().copied()),
            has_lesson: !info.lesson.is_empty(),
            has_daily: info.has_daily(),
            has_puzzles: !info.puzzles.is_empty(),
            stages: info.run.iter().map(|chapter| chapter.deals.len()).sum(),
            levels: levels(info),
            bot_ratings: standard.map_or_else(Vec::new, |ratings| ratings.ladder.to_vec()),
        }
    }
}

pub fn games() -> Vec<GameInfo> {
    cardfray_games::ALL
        .iter()
        .map(|&info| info.into())
        .collect()
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct PictureRequest {
    /// The lines of a `position` block on a rules page.
    script: String,
}

impl PictureRequest {
    /// The position as the first seat sees it.
    pub fn scene(&self, info: &'static Info) -> Result<Scene> {
        let ScriptedTable { table, seat } = ScriptedTable::picture(info, &self.script)?;
        Ok(table
            .abridged_view(Viewer::Seat(seat), None, Some(u64::MAX))
            .scene)
    }
}

#[derive(Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(ts_rs::TS, utoipa::ToSchema),
    ts(optional_fields)
)]
pub struct LessonRequest {
    /// An index, from 0.
    chapter: usize,
    /// The learner's move at each earlier step of the chapter; an empty one where the step was
    /// only read.
    moves: Vec<String>,
    /// A move to try at this step, or a choice that ends in ` ...`.
    #[serde(rename = "move")]
    attempt: Option<String>,
}

impl LessonRequest {
    /// The table before or after the learner's move. A wrong move is refused with its explanation.
    pub fn view(&self, info: &'static Info) -> Result<View> {
        let lesson = Lesson::of(info)?;
        let chapter = lesson.chapters.get(self.chapter);
        let chapter =
            chapter.ok_or_else(|| Error::new(ErrorKind::NotFound, msg!("room-no-chapter")))?;
        let (mut scripted, step) = chapter.set_up(info, &self.moves)?;
        let draft = self.attempt.as_deref().and_then(menu::unfinished);
        if let (Some(attempt), None) = (&self.attempt, draft) {
            scripted.attempt(step, attempt)?;
        }
        let mut view = scripted.table.view(Viewer::Seat(scripted.seat), None);
        if let Some(draft) = draft {
            view.offer(Some(scripted.table.menu(scripted.seat, draft)?));
        }
        Ok(view)
    }
}
