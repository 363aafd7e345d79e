//! An episode of any game together with how it came about, from which its record, its keys and its pickle are made.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cardfray_engine::scene::Scene;
use cardfray_engine::{Bot, Deal, Game, Line, Refusal, Rng, Seat, Seats, Setup, Step, play_out};
use cardfray_games::with_game;
use cardfray_table::record::{self, Headers, RecordError};
use serde::{Deserialize, Serialize};

use crate::arguments::SavedSetup;
use crate::encoding::Encoding;
use crate::episode::{Episode, Luck, reward};
use crate::errors::because;
use crate::history::History;
use crate::recall::{Digest, Recall};
use crate::render::{self, Names};

/// One thing done to a state.
#[derive(Clone, Serialize, Deserialize)]
pub enum Operation {
    Step(Step),
    Play(Arc<str>),
    /// The seat's index and the seed.
    Resample(usize, u64),
    /// Only the chance still to come is drawn anew.
    Reseed(u64),
}

/// Where an episode began.
#[derive(Clone)]
pub struct Origin {
    pub setup: Setup,
    /// The body of a record that the rules have accepted, in its plain spelling.
    pub past: Arc<str>,
    /// This deals what follows, or without it the seed does.
    deal: Option<u64>,
    seed: u64,
    pub encoding: Encoding,
}

impl Origin {
    pub fn seeded(setup: Setup, seed: u64, encoding: Encoding) -> Origin {
        Origin {
            setup,
            past: "".into(),
            deal: None,
            seed,
            encoding,
        }
    }

    /// The end of a record. `seed` deals what follows, unless it `keeps_deal` and the record names one.
    pub fn of_record(
        bytes: &[u8],
        seed: u64,
        keeps_deal: bool,
        encoding: Encoding,
    ) -> Result<Origin, RecordError> {
        let unnumbered = Deal::secret(Default::default());
        let table = cardfray_table::read(bytes, Some(unnumbered))?;
        if table.is_placed() {
            let refusal = because("a record that sets a position up cannot be opened from Python");
            return Err(RecordError { line: 1, refusal });
        }
        Ok(Origin {
            past: table
                .record()
                .split_once("\n\n")
                .unwrap_or_default()
                .1
                .into(),
            deal: table.deal().number().filter(|_| keeps_deal),
            ..Origin::seeded(*table.setup(), seed, encoding)
        })
    }

    pub fn lines<G: Game>(&self) -> Result<Vec<Line<G>>, Refusal> {
        self.past.lines().map(Line::parse).collect()
    }
}

/// It holds no state, only how to reach one, and the rules check that again.
#[derive(Serialize, Deserialize)]
struct Pickled {
    encoding_version: u32,
    #[serde(flatten)]
    setup: SavedSetup,
    /// The record that the state began from, if it did. It has a deal only if that goes on.
    record: Option<String>,
    seed: u64,
    operations: Vec<Operation>,
}

/// An episode and its history, without the game's type.
pub trait AnyEpisode: Send + Sync {
    fn copy(&self) -> Box<dyn AnyEpisode>;
    fn origin(&self) -> &Origin;
    /// None once the game is over.
    fn seat(&self) -> Option<Seat>;
    fn winner(&self) -> Option<Seat>;
    fn standing(&self, seat: Seat) -> i32;
    fn reward(&self, seat: Seat) -> f32;
    fn legal(&self) -> &[Step];
    fn action_count(&self) -> usize;
    fn action_name(&self, action: i64) -> Result<String, Refusal>;
    fn whole_moves(&self, limit: usize) -> Option<Vec<String>>;
    /// Whether it is spelled as a move, legal or not.
    fn is_notation(&self, text: &str) -> bool;
    /// Whether chance would have a say after this action.
    fn is_left_to_chance(&self, action: i64) -> Result<bool, Refusal>;

    // With no seat, these are for the one to move or that moved last.
    fn observe(&self, seat: Option<Seat>) -> Vec<u8>;
    fn information_key(&self, seat: Option<Seat>) -> Digest;
    fn history(&self, seat: Option<Seat>) -> Vec<String>;
    fn render(&self, seat: Option<Seat>, names: &Names) -> String;
    /// The seat, its scene, and the prompt or the verdict.
    fn scene(&self, seat: Option<Seat>) -> (Seat, Scene, String);

    /// A refused operation changes nothing.
    fn apply(&mut self, operation: Operation) -> Result<(), Refusal>;
    fn step(&mut self, action: i64) -> Result<(), Refusal>;
    /// Works out now what every resampled copy would otherwise work out for itself.
    fn prepare_to_resample(&self);
    fn choose(&self, bot: Bot, seed: u64) -> Result<String, Refusal>;
    /// The actions that build a legal move from its start.
    fn actions_of(&self, text: &str) -> Result<Vec<Step>, Refusal>;
    /// Plays a copy to its end at random, and returns each seat's reward.
    fn rollout(&self, seed: u64) -> Vec<f32>;

    fn record(&self) -> Result<String, Refusal>;
    fn pickled(&self) -> Result<String, Refusal>;
}

fn begin<G: Game>(origin: Origin) -> Result<Box<dyn AnyEpisode>, Refusal> {
    let (past, mut lines) = (origin.lines::<G>()?, Vec::new());
    let luck = match origin.deal {
        Some(number) => Luck::of_deal(Deal::numbered(number), &past),
        None => Luck::seeded(origin.seed),
    };
    Ok(Box::new(LoggedEpisode {
        episode: Episode::new(&origin.setup, &past, luck, &mut lines),
        recall: Lazy(Mutex::new(None)),
        history: Lazy(Mutex::new(None)),
        worlds: Vec::new(),
        origin,
        operations: Vec::new(),
        lines,
    }))
}

pub fn replay(origin: Origin, operations: Vec<Operation>) -> Result<Box<dyn AnyEpisode>, Refusal> {
    let mut episode = with_game!(origin.setup.info(), G => begin::<G>(origin))??;
    for operation in operations {
        episode.apply(operation)?;
    }
    Ok(episode)
}

pub fn unpickle(text: &str) -> Result<Box<dyn AnyEpisode>, Refusal> {
    let pickled: Pickled = serde_json::from_str(text).map_err(because)?;
    let (seed, encoding) = (
        pickled.seed,
        Encoding::of_version(pickled.encoding_version.into())?,
    );
    let origin = match pickled.record {
        Some(record) => {
            Origin::of_record(record.as_bytes(), seed, true, encoding).map_err(because)?
        }
        None => Origin::seeded(pickled.setup.read()?, seed, encoding),
    };
    replay(origin, pickled.operations)
}

/// Keys and histories are slow to keep up, so the lines are read only when one is asked for.
struct Lazy<T>(Mutex<Option<Box<T>>>);

impl<T> Lazy<T> {
    fn lock(&self) -> MutexGuard<'_, Option<Box<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Clone> Clone for Lazy<T> {
    fn clone(&self) -> Self {
        Lazy(Mutex::new(self.lock().clone()))
    }
}

/// A resampling.
struct World<G> {
    lines_before: usize,
    sampled_for: Seat,
    state: G,
}

#[derive(Clone)]
struct LoggedEpisode<G: Game> {
    origin: Origin,
    operations: Vec<Operation>,
    episode: Episode<G>,
    lines: Vec<Arc<Line<G>>>,
    worlds: Vec<Arc<World<G>>>,
    recall: Lazy<Recall<G>>,
    history: Lazy<History<G>>,
}

impl<G: Game> LoggedEpisode<G> {
    fn with_recall<T>(&self, work: impl FnOnce(&mut Recall<G>) -> T) -> T {
        let mut recall = self.recall.lock();
        let recall = recall.get_or_insert_with(|| Box::new(Recall::new(&self.origin.setup)));
        for line in &self.lines[recall.lines_read..] {
            recall.read_line(line);
        }
        work(recall)
    }

    /// Draws everything that `seat` has not seen anew, the chance still to come included.
    fn resample(&mut self, seat: Seat, mut rng: Rng) -> Result<(), Refusal> {
        self.episode.check_not_over()?;
        if seat.index() >= self.origin.setup.players() {
            return Err(because("the game has no such seat"));
        }
        let world = G::sample(&self.episode.knowledge(seat), &mut rng);
        let memories = self.with_recall(|recall| recall.imagine(&world, seat));
        self.worlds.push(Arc::new(World {
            lines_before: self.lines.len(),
            sampled_for: seat,
            state: world.clone(),
        }));
        self.episode.enter_world(world, memories, seat, rng);
        Ok(())
    }

    fn write(&self, lines: &[Line<G>], deal: Option<u64>) -> String {
        let headers = Headers {
            deal: deal.map(Deal::numbered),
            ..Headers::new(self.origin.setup)
        };
        record::write(&headers, lines)
    }
}

impl<G: Game> AnyEpisode for LoggedEpisode<G> {
    fn copy(&self) -> Box<dyn AnyEpisode> {
        Box::new(self.clone())
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }

    fn seat(&self) -> Option<Seat> {
        (!self.episode.is_over()).then_some(self.episode.seat)
    }

    fn winner(&self) -> Option<Seat> {
        self.episode.state.winner()
    }

    fn standing(&self, seat: Seat) -> i32 {
        self.episode.state.standing(seat)
    }

    fn reward(&self, seat: Seat) -> f32 {
        reward(&self.episode.state, seat)
    }

    fn legal(&self) -> &[Step] {
        &self.episode.legal
    }

    fn action_count(&self) -> usize {
        G::ACTION_COUNT
    }

    fn action_name(&self, action: i64) -> Result<String, Refusal> {
        Ok(self.episode.name(self.episode.check_action(action)?))
    }

    fn whole_moves(&self, limit: usize) -> Option<Vec<String>> {
        self.episode.whole_moves(limit)
    }

    fn is_notation(&self, text: &str) -> bool {
        G::parse(text, self.episode.seat).is_ok()
    }

    fn is_left_to_chance(&self, action: i64) -> Result<bool, Refusal> {
        let (mut episode, mut lines) = (self.episode.clone(), Vec::new());
        episode.step(episode.check_action(action)?, &mut lines);
        Ok(lines.iter().any(|line| line.seat().is_none()))
    }

    fn observe(&self, seat: Option<Seat>) -> Vec<u8> {
        let Origin {
            setup, encoding, ..
        } = &self.origin;
        let mut observation = vec![0; encoding.observation_len::<G>()];
        let seat = seat.unwrap_or(self.episode.seat);
        self.episode
            .observe(seat, *encoding, setup, &mut observation);
        observation
    }

    fn information_key(&self, seat: Option<Seat>) -> Digest {
        let seat = seat.unwrap_or(self.episode.seat);
        self.with_recall(|recall| recall.key(seat, &self.episode.draft_of(seat)))
    }

    fn history(&self, seat: Option<Seat>) -> Vec<String> {
        let mut history = self.history.lock();
        let history = history.get_or_insert_with(|| Box::new(History::new(&self.origin.setup)));
        loop {
            match (
                self.worlds.get(history.worlds_read),
                self.lines.get(history.lines_read),
            ) {
                (Some(world), _) if world.lines_before == history.lines_read => {
                    history.imagine(&world.state, world.sampled_for);
                }
                (_, Some(line)) => history.read_line(line),
                (_, None) => return history.told_to(seat.unwrap_or(self.episode.seat)),
            }
        }
    }

    fn render(&self, seat: Option<Seat>, names: &Names) -> String {
        render::render(&self.episode, seat.unwrap_or(self.episode.seat), names)
    }

    fn scene(&self, seat: Option<Seat>) -> (Seat, Scene, String) {
        let seat = seat.unwrap_or(self.episode.seat);
        let (scene, words) = render::scene(&self.episode, seat, &render::AGENTS);
        (seat, scene, words.join(" "))
    }

    fn apply(&mut self, operation: Operation) -> Result<(), Refusal> {
        match &operation {
            Operation::Step(step) => return self.step((*step).into()),
            Operation::Play(text) => self.episode.play(self.episode.read(text)?, &mut self.lines),
            Operation::Resample(seat, seed) => self.resample(Seat::at(*seat), Rng::new(*seed))?,
            Operation::Reseed(seed) => self.episode.luck = Luck::seeded(*seed),
        }
        self.operations.push(operation);
        Ok(())
    }

    fn step(&mut self, action: i64) -> Result<(), Refusal> {
        let step = self.episode.check_action(action)?;
        self.episode.step(step, &mut self.lines);
        self.operations.push(Operation::Step(step));
        Ok(())
    }

    fn prepare_to_resample(&self) {
        self.with_recall(|_| ());
    }

    fn choose(&self, bot: Bot, seed: u64) -> Result<String, Refusal> {
        self.episode.check_not_over()?;
        let mv = self.episode.choose(bot, &mut Rng::new(seed));
        Ok(G::write(&mv, self.episode.seat))
    }

    fn actions_of(&self, text: &str) -> Result<Vec<Step>, Refusal> {
        let (seat, mv) = (self.episode.seat, self.episode.read(text)?);
        let steps = G::steps_of(&self.episode.view, seat, &mv);
        steps.ok_or_else(|| because("no actions build this move"))
    }

    fn rollout(&self, seed: u64) -> Vec<f32> {
        let mut state = self.episode.state.clone();
        play_out(&mut state, &mut Rng::new(seed), G::random_move);
        let seats = Seats::all(self.origin.setup.players());
        seats.iter().map(|seat| reward(&state, seat)).collect()
    }

    fn record(&self) -> Result<String, Refusal> {
        if !self.worlds.is_empty() {
            return Err(because(
                "a resampled state has no record, since its past was never dealt",
            ));
        }
        let lines: Vec<Line<G>> = self.lines.iter().map(|line| Line::clone(line)).collect();
        Ok(self.write(&lines, self.episode.luck.deal_number()))
    }

    fn pickled(&self) -> Result<String, Refusal> {
        let (origin, past) = (&self.origin, self.origin.lines()?);
        let pickled = Pickled {
            encoding_version: origin.encoding.version(),
            setup: SavedSetup::of(&origin.setup),
            record: (!past.is_empty() || origin.deal.is_some())
                .then(|| self.write(&past, origin.deal)),
            seed: origin.seed,
            operations: self.operations.clone(),
        };
        serde_json::to_string(&pickled).map_err(because)
    }
}
