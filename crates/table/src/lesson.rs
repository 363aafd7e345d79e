//! Lessons: small positions on the real table, run by the real rules. `docs/adding-a-game.md` gives the format.

use std::collections::BTreeMap;

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{Deal, Info, Message, Refusal, Seat, Setup, msg};
use serde::{Deserialize, Serialize};

use crate::dispatch::unshuffled;
use crate::table::Table;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Lesson {
    #[serde(rename = "chapter")]
    pub chapters: Vec<Chapter>,
    /// When several tips come up together, the first listed is said.
    pub coach: Vec<Tip>,
    /// A gentle deal for the game that follows the lesson.
    pub first_deal: Option<u32>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: Message,
    #[serde(rename = "step")]
    pub steps: Vec<LessonStep>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct LessonStep {
    pub say: Message,
    /// Handles and zones to light up.
    pub focus: Vec<String>,
    /// The right moves, or `*` for any. With none, the learner only reads.
    pub accept: Vec<String>,
    /// What to say after a right move.
    pub done: Option<Message>,
    #[serde(skip_serializing)]
    #[cfg_attr(feature = "schema", ts(skip), schema(ignore))]
    pub wrong: Option<Message>,
    /// Null unless it begins a new position.
    #[cfg_attr(feature = "schema", ts(type = "object | null"))]
    start: Option<Start>,
    #[serde(skip_serializing)]
    #[cfg_attr(feature = "schema", ts(skip), schema(ignore))]
    before: String,
    #[serde(skip_serializing)]
    #[cfg_attr(feature = "schema", ts(skip), schema(ignore))]
    after: String,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
struct Start {
    players: Option<usize>,
    seat: Option<usize>,
    rules: BTreeMap<String, String>,
}

/// What the coach says the first time that an event of some kind comes up.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Tip {
    pub on: String,
    pub say: Message,
}

/// A position in a lesson or on a rules page, and whose side of the table it is seen from.
pub struct ScriptedTable {
    pub table: Box<dyn Table>,
    pub seat: Seat,
}

impl ScriptedTable {
    /// The position that `script` leads to, under the standard rules, for the first seat.
    pub fn picture(info: &'static Info, script: &str) -> Result<ScriptedTable, Refusal> {
        let mut scripted = ScriptedTable::new(info, &Start::default())?;
        scripted.table.script(script)?;
        Ok(scripted)
    }

    fn new(info: &'static Info, start: &Start) -> Result<ScriptedTable, Refusal> {
        let setup = Setup::new(
            info,
            start.players.unwrap_or(info.min_players),
            &start.rules,
        )?;
        let seat =
            Seat::numbered(start.seat.unwrap_or(1)).filter(|seat| seat.index() < setup.players());
        let seat = seat.ok_or_else(|| Refusal::new(msg!("history-lesson-seat")))?;
        Ok(ScriptedTable {
            table: unshuffled(setup, Deal::numbered(0))?,
            seat,
        })
    }

    /// The record's line for a move by the learner, and the lines that follow from it.
    fn outcome(&self, mv: &str) -> Result<String, Refusal> {
        let mut table = self.table.fork(usize::MAX);
        let ready = table
            .status()
            .timing
            .map_or(0, |timing| timing.ready[self.seat]);
        table.play(self.seat, mv, ready)
    }

    /// Plays the learner's move and the step's answer. A wrong move is refused with its explanation.
    pub fn attempt(&mut self, step: &LessonStep, mv: &str) -> Result<(), Refusal> {
        if step.accept.is_empty() {
            return self.table.script(&step.after);
        }
        let outcome = self.outcome(mv)?;
        let line = outcome.lines().next().unwrap_or_default();
        let is_right =
            |right: &String| right == "*" || self.outcome(right).as_ref() == Ok(&outcome);
        if line.ends_with("resign") || !step.accept.iter().any(is_right) {
            return Err(Refusal::new(
                step.wrong.clone().unwrap_or(msg!("history-lesson-wrong")),
            ));
        }
        self.table.script(&format!("{line}\n{}", step.after))
    }
}

/// A fault in a game's own file, which is for its author.
pub(crate) fn unreadable(fault: toml::de::Error) -> Refusal {
    Message::plain(fault.to_string()).into()
}

impl Lesson {
    pub fn of(info: &Info) -> Result<Lesson, Refusal> {
        in_part::<part::Lessons, _>(|| toml::from_str(info.lesson).map_err(unreadable))
    }
}

impl Chapter {
    /// The step after those that `moves` have answered (any text, for a step that is only read), set up and waiting.
    pub fn set_up(
        &self,
        info: &'static Info,
        moves: &[String],
    ) -> Result<(ScriptedTable, &LessonStep), Refusal> {
        let current = self
            .steps
            .get(moves.len())
            .ok_or_else(|| Refusal::new(msg!("history-lesson-step")))?;
        let mut scripted = ScriptedTable::new(info, &Start::default())?;
        for (index, step) in self.steps[..=moves.len()].iter().enumerate() {
            if let Some(start) = &step.start {
                scripted = ScriptedTable::new(info, start)?;
            }
            scripted.table.script(&step.before)?;
            if let Some(mv) = moves.get(index) {
                scripted.attempt(step, mv)?;
            }
        }
        Ok((scripted, current))
    }
}
