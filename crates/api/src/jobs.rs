//! Slow work: bots' moves, analysis, reviews, solving and the lab.
//!
//! A server's threads share its memory, and run a job's `work`. A browser's do not, so it sends one the job's `order`
//! and its table's revisions, from which [`Order::prepare`] makes the same work there.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{Refusal, Seat, Setup, in_language};
use cardfray_lab::workbench::{LabRecord, LabSearch, LabStep, STEP_TIME};
use cardfray_room::{HintJob, ReviewProgress, Room, TokenHash, solve, winnable_deal};
use cardfray_table::{Solved, Variation};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::json::{ReadersLanguage, from_json, to_json};

pub struct Job {
    pub order: Order,
    /// The table that it is about, and how many revisions that had.
    pub table: Option<(String, i64)>,
    pub work: Run,
    pub queue: Queue,
    pub payer: Payer,
    /// Is told how many parts are done, of how many. False means that nobody wants the rest.
    pub on_progress: Arc<dyn Fn(usize, usize) -> bool + Send + Sync>,
}

/// Each kind of work has its own queue, so that slow work never holds up quicker work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Quick,
    Search,
    Hints,
    Long,
    /// No game waits for it.
    Spare,
}

/// Whom work is charged to, so that everyone gets their turn.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Payer {
    Network(IpAddr),
    /// For the bots of all their tournaments.
    Organiser(String),
}

/// The thread on which a job runs.
pub trait Thinker {
    /// A job calls this between its parts, so that others can have a turn. False means that it should stop.
    fn pause(&mut self, done: usize, of: usize) -> bool;

    /// Since the job began to run.
    fn elapsed(&self) -> Duration;

    fn entropy(&self) -> fn(&mut [u8]) -> cardfray_room::Result<()>;
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// By the seat's index. It writes a `BotDecision`, or null if no bot may move there.
    BotMove(usize),
    /// For the token's seat.
    Hint(Option<TokenHash>),
    /// Each with a move.
    Verdict(Option<TokenHash>, String),
    Line(Option<TokenHash>, String),
    Review(Option<TokenHash>),
    /// With whether the player knew the deal.
    Score(Option<TokenHash>, bool),
    /// With its request's body, a `Variation`.
    Study(Question, String),
    /// It writes a [`SolverAnswer`].
    Solve(Option<TokenHash>),
    /// It writes the deal's number.
    WinnableDeal {
        game: String,
        players: usize,
        rules: Vec<(String, String)>,
    },
    /// Each of the lab's holds its request's body.
    LabGames(String),
    LabReport(String),
    LabRecord(String),
    LabBalance(String),
}

/// What is asked about a position on the analysis board.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Question {
    View,
    Analysis,
    Verdict,
    Line,
    Review,
}

#[derive(Serialize, Deserialize)]
pub enum SolverAnswer {
    /// With the record of the winning line.
    Won(String),
    Unwinnable,
    GaveUp,
}

pub type Run = Box<dyn FnOnce(&mut dyn Thinker) -> Result<String> + Send>;

impl Order {
    pub fn winnable_deal(setup: &Setup) -> Order {
        let rules = setup.changed().into_iter();
        Order::WinnableDeal {
            game: setup.info().id.to_owned(),
            players: setup.players(),
            rules: rules.map(|(key, value)| (key.to_owned(), value)).collect(),
        }
    }

    /// Checks the order, and copies what its work needs from the room, which can then go on.
    pub fn prepare(
        self,
        room: Option<&Room>,
        payer: Payer,
        language: ReadersLanguage,
    ) -> Result<Job> {
        let (queue, work) = self.work(room, language)?;
        Ok(Job {
            order: self,
            table: None,
            work: Box::new(move |thinker| in_language(language, || work(thinker))),
            queue,
            payer,
            on_progress: Arc::new(|_, _| true),
        })
    }

    fn work(&self, room: Option<&Room>, language: ReadersLanguage) -> Result<(Queue, Run)> {
        let room = || room.ok_or_else(|| Error::internal("a job lacks its table"));
        Ok(match self {
            Order::BotMove(seat) => bot_move(room()?, Seat::at(*seat)),
            Order::Hint(token) => advice(room()?.hint(*token)?, |job| to_json(&job.hint()?)),
            Order::Verdict(token, text) => {
                let text = text.clone();
                advice(room()?.hint(*token)?, move |job| {
                    to_json(&job.verdict(&text)?)
                })
            }
            Order::Line(token, text) => {
                let text = text.clone();
                advice(room()?.hint(*token)?, move |job| to_json(&job.line(&text)?))
            }
            Order::Study(question, body) => study(*question, body.clone()),
            Order::Review(token) => (Queue::Long, review(room()?, *token)?),
            Order::Score(token, is_known) => {
                let job = room()?.score_job(*token, *is_known)?;
                (Queue::Hints, in_search(move |_| to_json(&job.run())))
            }
            Order::Solve(token) => (Queue::Long, solution(room()?, *token)?),
            Order::WinnableDeal {
                game,
                players,
                rules,
            } => {
                let setup = Setup::new(cardfray_games::find(game)?, *players, rules.clone());
                (Queue::Long, search_for_deal(setup.map_err(Refusal::from)?))
            }
            Order::LabGames(body) => {
                lab_step(body, |step: &LabStep, go_on| to_json(&step.play(go_on)?))?
            }
            Order::LabReport(body) => lab_step(body, move |step: &LabStep, go_on| {
                to_json(&step.report(language, go_on)?)
            })?,
            Order::LabRecord(body) => lab_step(body, |record: &LabRecord, _| Ok(record.play()?))?,
            Order::LabBalance(body) => lab_step(body, |search: &LabSearch, go_on| {
                to_json(&search.play(go_on)?)
            })?,
        })
    }
}

fn in_search(work: impl FnOnce(&mut dyn Thinker) -> Result<String> + Send + 'static) -> Run {
    Box::new(|thinker| in_part::<part::Search, _>(|| work(thinker)))
}

fn advice(
    job: HintJob,
    ask: impl FnOnce(&HintJob) -> Result<String> + Send + 'static,
) -> (Queue, Run) {
    (Queue::Hints, in_search(move |_| ask(&job)))
}

fn study(question: Question, body: String) -> (Queue, Run) {
    let queue = match question {
        Question::Analysis | Question::Review => Queue::Long,
        Question::View | Question::Verdict | Question::Line => Queue::Hints,
    };
    let work = move |thinker: &mut dyn Thinker| {
        let asked: Variation = from_json(body.as_bytes())?;
        match question {
            Question::View => to_json(&asked.view()?),
            Question::Analysis => to_json(&asked.analyse(&mut in_slices(thinker))?),
            Question::Verdict => to_json(&asked.verdict()?),
            Question::Line => to_json(&asked.likely_line()?),
            Question::Review => to_json(&asked.review(&mut |done, of| thinker.pause(done, of))?),
        }
    };
    (queue, in_search(work))
}

/// Pauses now and then, for work whose own steps are too short to pause after each.
fn in_slices(thinker: &mut dyn Thinker) -> impl FnMut() -> bool {
    const SLICE: Duration = Duration::from_millis(50);
    let mut began = thinker.elapsed();
    move || {
        if thinker.elapsed() < began + SLICE {
            return true;
        }
        let go_on = thinker.pause(0, 0);
        began = thinker.elapsed();
        go_on
    }
}

fn bot_move(room: &Room, seat: Seat) -> (Queue, Run) {
    let turn = room.bot_turn(seat);
    let queue = match &turn {
        Some(turn) if turn.bot.searches(room.game().setup().info()) => Queue::Search,
        _ => Queue::Quick,
    };
    (queue, Box::new(|_| to_json(&turn.map(|turn| turn.think()))))
}

fn review(room: &Room, token: Option<TokenHash>) -> Result<Run> {
    let job = room.review(token)?;
    Ok(in_search(move |thinker| {
        let mut progress = ReviewProgress::default();
        progress.review = job.run(|done, of| {
            (progress.done, progress.of) = (done, of);
            thinker.pause(done, of)
        });
        to_json(&progress)
    }))
}

fn solution(room: &Room, token: Option<TokenHash>) -> Result<Run> {
    let game = room.study(token)?.game.fork(usize::MAX);
    Ok(in_search(move |_| {
        to_json(&match solve(game.as_ref())? {
            Solved::Won(line) => SolverAnswer::Won(line.record()),
            Solved::Unwinnable => SolverAnswer::Unwinnable,
            Solved::GaveUp => SolverAnswer::GaveUp,
        })
    }))
}

fn search_for_deal(setup: Setup) -> Run {
    in_search(move |thinker| {
        let deal = winnable_deal(setup, &thinker.entropy(), || thinker.pause(0, 0))?;
        Ok(deal.number().unwrap_or_default().to_string())
    })
}

fn lab_step<T: DeserializeOwned + Send + 'static>(
    body: &str,
    step: impl FnOnce(&T, &mut dyn FnMut() -> bool) -> Result<String> + Send + 'static,
) -> Result<(Queue, Run)> {
    let request: T = in_part::<part::Lab, _>(|| from_json(body.as_bytes()))?;
    let work = move |thinker: &mut dyn Thinker| {
        in_part::<part::Lab, _>(|| step(&request, &mut || thinker.elapsed() < STEP_TIME))
    };
    Ok((Queue::Spare, Box::new(work)))
}
