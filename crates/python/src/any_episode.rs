//! An episode of any game together with how it came about, from which its record and its pickle are made.

use std::sync::Arc;

use cardfray_engine::{Bot, Game, Line, Refusal, Rng, Seat, Seats, Setup, Step, Viewer, play_out};
use cardfray_games::Visitor;
use cardfray_table::record::{self, Headers};
use serde::{Deserialize, Serialize};

use crate::encoding::Encoding;
use crate::episode::{Episode, reward};
use crate::render;

/// One thing done to a state.
#[derive(Clone, Serialize, Deserialize)]
enum Operation {
    Step(Step),
    Play(Arc<str>),
    /// The seat's index and the seed.
    Resample(usize, u64),
}

/// It holds no state, only how to reach one, and the rules check that again.
#[derive(Serialize, Deserialize)]
struct Pickled {
    encoding_version: u32,
    game: String,
    players: usize,
    rules: Vec<(String, String)>,
    /// The record that the state began from, if it did.
    record: Option<String>,
    seed: u64,
    #[serde(rename = "deeds")]
    operations: Vec<Operation>,
}

/// An episode and its history, without the game's type.
pub trait AnyEpisode: Send + Sync {
    fn copy(&self) -> Box<dyn AnyEpisode>;
    fn setup(&self) -> &Setup;
    /// None once the game is over.
    fn seat(&self) -> Option<Seat>;
    fn winner(&self) -> Option<Seat>;
    fn standing(&self, seat: Seat) -> i32;
    fn reward(&self, seat: Seat) -> f32;
    fn legal(&self) -> &[Step];
    fn action_count(&self) -> usize;
    fn action_name(&self, action: i64) -> Result<String, Refusal>;
    /// With no seat, for the one to move or that moved last.
    fn observe(&self, seat: Option<Seat>) -> Result<Vec<u8>, Refusal>;
    fn render(&self, seat: Option<Seat>) -> String;

    fn step(&mut self, action: i64) -> Result<(), Refusal>;
    fn play(&mut self, text: &str) -> Result<(), Refusal>;
    fn resample(&mut self, seat: Seat, seed: u64) -> Result<(), Refusal>;
    fn choose(&self, bot: Bot, seed: u64) -> Result<String, Refusal>;
    /// The actions that build a legal move from its start.
    fn actions_of(&self, text: &str) -> Result<Vec<Step>, Refusal>;
    /// Plays a copy to its end at random, and returns each seat's reward.
    fn rollout(&self, seed: u64) -> Vec<f32>;

    fn record(&self) -> Result<String, Refusal>;
    fn pickled(&self) -> Result<String, Refusal>;
    fn encoding(&self) -> Encoding;
}

/// `past` is the body of a record that the rules have accepted, in its plain spelling.
pub fn begin(
    setup: Setup,
    past: &str,
    seed: u64,
    encoding: Encoding,
) -> Result<Box<dyn AnyEpisode>, Refusal> {
    struct Begin<'a>(Setup, &'a str, u64, Encoding);

    impl Visitor for Begin<'_> {
        type Output = Result<Box<dyn AnyEpisode>, Refusal>;

        fn visit<G: Game>(self) -> Self::Output {
            let Begin(setup, past, seed, encoding) = self;
            let past: Arc<[Line<G>]> = past.lines().map(Line::parse).collect::<Result<_, _>>()?;
            let episode = Episode::new(&setup, &past, Rng::new(seed), &mut ());
            Ok(Box::new(LoggedEpisode {
                setup,
                past,
                seed,
                encoding,
                operations: Vec::new(),
                episode,
            }))
        }
    }

    cardfray_games::try_visit(setup.info(), Begin(setup, past, seed, encoding))?
}

pub fn from_record(
    bytes: &[u8],
    seed: u64,
    encoding: Encoding,
) -> Result<Box<dyn AnyEpisode>, Refusal> {
    let table = cardfray_table::read(bytes, None).map_err(Refusal::new)?;
    begin(
        *table.setup(),
        table.record().split_once("\n\n").unwrap_or_default().1,
        seed,
        encoding,
    )
}

pub fn unpickle(text: &str) -> Result<Box<dyn AnyEpisode>, Refusal> {
    let Pickled {
        encoding_version,
        game,
        players,
        rules,
        record,
        seed,
        operations,
    } = serde_json::from_str(text).map_err(Refusal::new)?;
    let encoding = Encoding::of_version(encoding_version.into())?;
    let mut episode = match record {
        Some(record) => from_record(record.as_bytes(), seed, encoding)?,
        None => begin(
            Setup::new(cardfray_games::find(&game)?, players, rules)?,
            "",
            seed,
            encoding,
        )?,
    };
    for operation in operations {
        match operation {
            Operation::Step(step) => episode.step(step.into())?,
            Operation::Play(text) => episode.play(&text)?,
            Operation::Resample(seat, seed) => episode.resample(Seat::at(seat), seed)?,
        }
    }
    Ok(episode)
}

#[derive(Clone)]
struct LoggedEpisode<G: Game> {
    setup: Setup,
    past: Arc<[Line<G>]>,
    seed: u64,
    encoding: Encoding,
    operations: Vec<Operation>,
    episode: Episode<G>,
}

impl<G: Game> AnyEpisode for LoggedEpisode<G> {
    fn copy(&self) -> Box<dyn AnyEpisode> {
        Box::new(self.clone())
    }

    fn setup(&self) -> &Setup {
        &self.setup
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

    fn observe(&self, seat: Option<Seat>) -> Result<Vec<u8>, Refusal> {
        let mut observation = vec![0; self.encoding.observation_len::<G>()];
        let own = self.encoding.frame::<G>(&self.setup, &mut observation);
        self.episode
            .observe(seat.unwrap_or(self.episode.seat), own)
            .map(|()| observation)
    }

    fn render(&self, seat: Option<Seat>) -> String {
        render::render(&self.episode, seat.unwrap_or(self.episode.seat))
    }

    fn step(&mut self, action: i64) -> Result<(), Refusal> {
        let step = self.episode.check_action(action)?;
        self.episode.step(step, &mut ());
        self.operations.push(Operation::Step(step));
        Ok(())
    }

    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let mv = self.episode.read(text)?;
        self.episode.play(mv, &mut ());
        self.operations.push(Operation::Play(text.into()));
        Ok(())
    }

    fn resample(&mut self, seat: Seat, seed: u64) -> Result<(), Refusal> {
        self.episode.resample(seat, Rng::new(seed))?;
        self.operations
            .push(Operation::Resample(seat.index(), seed));
        Ok(())
    }

    fn choose(&self, bot: Bot, seed: u64) -> Result<String, Refusal> {
        Ok(G::write(
            &self.episode.choose(bot, &mut Rng::new(seed))?,
            self.episode.seat,
        ))
    }

    fn actions_of(&self, text: &str) -> Result<Vec<Step>, Refusal> {
        let (seat, mv) = (self.episode.seat, self.episode.read(text)?);
        let steps = G::steps_of(&self.episode.state.view(Viewer::Seat(seat)), seat, &mv);
        steps.ok_or_else(|| Refusal::new("no actions build this move"))
    }

    fn rollout(&self, seed: u64) -> Vec<f32> {
        let mut state = self.episode.state.clone();
        play_out(&mut state, &mut Rng::new(seed), G::random_move);
        Seats::all(self.setup.players())
            .iter()
            .map(|seat| reward(&state, seat))
            .collect()
    }

    fn record(&self) -> Result<String, Refusal> {
        let mut lines = Vec::new();
        let mut episode = Episode::new(&self.setup, &self.past, Rng::new(self.seed), &mut lines);
        for operation in &self.operations {
            match operation {
                Operation::Step(step) => episode.step(*step, &mut lines),
                Operation::Play(text) => episode.play(episode.read(text)?, &mut lines),
                Operation::Resample(..) => {
                    return Err(Refusal::new(
                        "a resampled state has no record, since its past was never dealt",
                    ));
                }
            }
        }
        Ok(record::write(&Headers::new(self.setup), &lines))
    }

    fn pickled(&self) -> Result<String, Refusal> {
        let pickled = Pickled {
            encoding_version: self.encoding.version(),
            game: G::INFO.id.to_owned(),
            players: self.setup.players(),
            rules: self
                .setup
                .changed()
                .into_iter()
                .map(|(key, value)| (key.to_owned(), value))
                .collect(),
            record: (!self.past.is_empty())
                .then(|| record::write(&Headers::new(self.setup), &self.past)),
            seed: self.seed,
            operations: self.operations.clone(),
        };
        serde_json::to_string(&pickled).map_err(Refusal::new)
    }

    fn encoding(&self) -> Encoding {
        self.encoding
    }
}
