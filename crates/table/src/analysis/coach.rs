//! Analysis for one seat of a game of any kind.

use cardfray_engine::{
    Bot, Deal, Finish, Game, Knowledge, Name, Narrator, Refusal, Rng, Seat, Setup, Timing, Viewer,
    menu, msg, search,
};

use super::answers::{Analysis, Hint, LikelyLine, MoveOption, Verdict};
use super::estimate::{Effort, Estimate};
use super::line::{Continuation, imagine, wait_for};
use super::ranking::{Analyst, Ranked};
use crate::format::headers::Headers;
use crate::history::History;

const MAX_OPTIONS: usize = 5;
/// A seat that is not to move is judged in so many worlds, at the usual effort.
const WAITING_WORLDS: u32 = 64;

/// What can be asked about a position. The answers depend only on what one seat has seen, and on the seed.
/// In real time their moves have no time yet.
pub trait Coach {
    /// None if `go_on` says to stop.
    fn analyse(
        &self,
        effort: Effort,
        seed: u64,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Option<Analysis>;

    /// The first option of the usual analysis or, if a bot is named, its move.
    fn hint(&self, bot: Option<Bot>, seed: u64) -> Result<Hint, Refusal>;

    /// Compares a move with the hint.
    fn verdict(&self, text: &str) -> Result<Verdict, Refusal>;

    fn line(&self, text: &str) -> Result<LikelyLine, Refusal>;
}

/// A copy of all that one seat knows.
pub struct Recollection<G: Game> {
    pub seat: Seat,
    pub view: G::View,
    pub memory: G::Memory,
    setup: Setup,
    names: Vec<Name>,
    decisions: usize,
    own_decisions: usize,
    may_act: bool,
    timing: Option<Timing>,
    /// Once the game is over, or the seat is out of it.
    finish: Option<Finish>,
}

impl<G: Game> Recollection<G> {
    pub fn of(history: &History<G>, seat: Seat) -> Recollection<G> {
        let Knowledge { view, memory, .. } = history.position.knowledge(seat);
        let ledger = &history.ledger;
        Recollection {
            seat,
            view,
            memory: memory.clone(),
            setup: ledger.headers.setup,
            names: ledger.shown_names.clone(),
            decisions: ledger.decisions.len(),
            own_decisions: ledger.decisions_by(seat),
            may_act: history.actors().contains(seat),
            timing: history.state().timing(),
            finish: history.finish(seat),
        }
    }

    pub fn knowledge(&self) -> Knowledge<'_, G> {
        Knowledge {
            seat: self.seat,
            view: self.view.clone(),
            memory: &self.memory,
        }
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator {
            reader: Some(self.seat),
            names: &self.names,
        }
    }

    fn analyst(&self, seed: u64) -> Result<Analyst<'_, G>, Refusal> {
        let analyst = || Analyst::new(self.knowledge(), self.own_decisions, seed);
        self.may_act.then(analyst).ok_or_else(not_your_move)
    }

    /// A legal move, without any time.
    fn read(&self, text: &str) -> Result<G::Move, Refusal> {
        let mv = G::parse(text, self.seat)?;
        let mut timed = mv.clone();
        if let Some(timing) = self.timing {
            G::stamp(&mut timed, timing.earliest(self.seat));
        }
        G::check(&self.view, self.seat, &timed).map_err(Into::into)?;
        Ok(mv)
    }

    fn option(&self, analyst: &Analyst<G>, Ranked { mv, chance }: &Ranked<G::Move>) -> MoveOption {
        let narrator = &self.narrator();
        MoveOption {
            text: G::write(mv, self.seat),
            in_words: G::describe(mv, self.seat, narrator),
            chance: chance.mean,
            margin: chance.margin(analyst.sampling, chance.mean),
            reason: G::explain(&analyst.knowledge, mv, narrator).into(),
            inputs: menu::inputs::<G>(&self.view, self.seat, mv, narrator),
        }
    }

    /// The chance and its margin while others are to move: their play is imagined, and then the seat's likeliest move.
    fn while_waiting(
        &self,
        effort: Effort,
        seed: u64,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Option<(f64, f64)> {
        let (knowledge, mut results) = (self.knowledge(), Vec::new());
        for number in 0..effort.scale(WAITING_WORLDS) {
            go_on().then_some(())?;
            let rng = &mut Rng::stream(seed, number.into());
            let mut world = imagine(&knowledge, self.setup.players(), rng);
            wait_for(&mut world, self.seat, rng);
            results.extend(if world.to_move().contains(self.seat) {
                let later = world.knowledge(self.seat);
                let likeliest = Bot::Hard(Some(1)).choose(&later, rng);
                G::winning_chances(&later, &[likeliest], 0, rng)
            } else {
                vec![search::score(world.state(), self.seat)]
            });
        }
        let chance = Estimate::of_chance(&results);
        let margin = chance.margin(G::sampling(&knowledge), chance.mean);
        Some((chance.mean, margin))
    }
}

fn not_your_move() -> Refusal {
    msg!("history-not-your-move").into()
}

impl<G: Game> Coach for Recollection<G> {
    fn analyse(
        &self,
        effort: Effort,
        seed: u64,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Option<Analysis> {
        let (mut options, mut doom) = (Vec::new(), None);
        let (chance, margin) = match (self.finish, self.analyst(seed)) {
            (Some(finish), _) => (finish.score(), 0.0),
            (None, Err(_)) => self.while_waiting(effort, seed, go_on)?,
            (None, Ok(analyst)) => {
                let ranked = analyst.rank(effort, go_on)?;
                let best = ranked.iter().take(MAX_OPTIONS);
                options.extend(best.map(|ranked| self.option(&analyst, ranked)));
                doom = G::doom(&analyst.knowledge, None);
                options.first().map(|best| (best.chance, best.margin))?
            }
        };
        Some(Analysis {
            seat: self.seat.number(),
            chance,
            margin,
            lost: doom.is_some() || self.finish == Some(Finish::Loss),
            doom,
            options,
        })
    }

    fn hint(&self, bot: Option<Bot>, seed: u64) -> Result<Hint, Refusal> {
        let analyst = self.analyst(seed)?;
        let (option, analysis) = match bot {
            Some(bot) => {
                let mv = bot.choose(&analyst.knowledge, &mut Rng::new(seed));
                let chance = Estimate::default();
                (Some(self.option(&analyst, &Ranked { mv, chance })), None)
            }
            None => {
                let analysis = self.analyse(Effort::USUAL, seed, &mut || true);
                let best = analysis.as_ref().and_then(|found| found.options.first());
                (best.cloned(), analysis)
            }
        };
        let option = option.ok_or_else(not_your_move)?;
        Ok(Hint {
            seat: self.seat.number(),
            text: option.text,
            reason: option.reason,
            inputs: option.inputs,
            analysis,
        })
    }

    fn verdict(&self, text: &str) -> Result<Verdict, Refusal> {
        let (analyst, played) = (self.analyst(0)?, self.read(text)?);
        let ranked = analyst.rank(Effort::USUAL, &mut || true);
        let best = ranked.iter().flatten().next().ok_or_else(not_your_move)?;
        let comparison = analyst.compare(&played, best);
        Ok(analyst.verdict(&comparison, self.decisions + 1, &self.narrator()))
    }

    fn line(&self, text: &str) -> Result<LikelyLine, Refusal> {
        let (analyst, mv) = (self.analyst(0)?, self.read(text)?);
        let likeliest = Continuation::likeliest(&analyst.knowledge, self.setup.players(), &mv);
        let Continuation { start, moves } = likeliest.ok_or_else(not_your_move)?;
        let mut imagined = History::<G>::new(Headers::new(self.setup), Deal::numbered(0));
        imagined.position = start;
        imagined.ledger.shown_names.clone_from(&self.names);
        let mut views = Vec::new();
        for lines in moves {
            lines
                .into_iter()
                .try_for_each(|line| imagined.follow(line))?;
            views.push(imagined.last_move(Viewer::Seat(self.seat)));
        }
        Ok(LikelyLine { views })
    }
}
