use crate::{
    Argument, Deal, Frozen, Knowledge, Message, Narrator, Rng, Setup, Steps, msg, random_by_steps,
    search,
};

/// The default `easy` and `medium` search with these fractions of `hard`'s usual budget.
const EASY_DIVISOR: u32 = 200;
const MEDIUM_DIVISOR: u32 = 25;
/// How many games the default winning chance is the mean of.
const ESTIMATE_GAMES: u32 = 100;
/// The default candidates are the different moves among so many random ones.
const RANDOM_CANDIDATES: usize = 32;

/// How well a game's own strategy is asked to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard { iterations: u32 },
}

/// What a solver that sees a whole deal found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution<M> {
    Won(Vec<M>),
    Unwinnable,
    GaveUp,
}

/// How analysis estimates the chances in a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampling {
    /// How many [trials](Strategy::winning_chances) a hint takes. It is 1 where a trial has no chance in it.
    pub trials: u32,
    /// The standard error at even chances that no number of trials removes, since their judge can be wrong.
    pub judges_error: f64,
}

/// What was wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// A fixed word for the kind of mistake, such as `block`, by which statistics count. Its name is the attribute of
    /// that word in the game's entry `GAME-faults`.
    pub kind: Option<&'static str>,
    /// The fact that decides, with the cards and numbers of this position as its arguments.
    pub reason: Message,
}

/// Playing well, from [`Knowledge`] alone. Budgets are counted in iterations, so a seed fixes every answer.
///
/// The defaults search with [`search::plain_ismcts`] and random play-outs, so `impl Strategy for YourGame {}` is enough.
pub trait Strategy: Steps {
    /// A legal move for a seat that may act. In real time it has no time yet.
    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Self::Move {
        let budget = match level {
            Level::Easy => Self::INFO.hard_iterations.div_ceil(EASY_DIVISOR),
            Level::Medium => Self::INFO.hard_iterations.div_ceil(MEDIUM_DIVISOR),
            Level::Hard { iterations } => iterations,
        };
        let mut iterations = 0..budget;
        search::plain_ismcts(knowledge, rng, || iterations.next().is_some())
    }

    /// The move of a frozen bot, in a game that has [their weights](crate::Info::frozen).
    fn choose_frozen(knowledge: &Knowledge<Self>, frozen: Frozen, rng: &mut Rng) -> Self::Move {
        frozen.teacher().choose(knowledge, rng)
    }

    /// The move of the bot at this place in the game's [ladder](crate::Info::ladder), counted from 0. By default the
    /// top one is `hard`, and each below it has a quarter of the budget.
    fn choose_on_rung(knowledge: &Knowledge<Self>, rung: usize, rng: &mut Rng) -> Self::Move {
        let above = Self::INFO.ladder.iter().skip(rung + 1);
        let iterations = above.fold(Self::INFO.hard_iterations, |budget, _| budget.div_ceil(4));
        Self::choose(knowledge, Level::Hard { iterations }, rng)
    }

    /// For a solitaire: the move in the bot's `attempt`-th try, from 0, at winning a deal in few turns. Its best game
    /// is the deal's [par](crate::Par). It must be quick.
    fn choose_for_par(knowledge: &Knowledge<Self>, _attempt: u32, rng: &mut Rng) -> Self::Move {
        Self::choose(knowledge, Level::Easy, rng)
    }

    /// Whether a legal move of the seat with this view is of the `kind`-th of
    /// [`optional_moves`](crate::StudyInfo::optional_moves).
    fn is_of_kind(_view: &Self::View, _mv: &Self::Move, _kind: usize) -> bool {
        false
    }

    /// What `medium` plays when moves of this kind are forbidden to it. It makes one only where the rules leave
    /// nothing else. A game with [`optional_moves`](crate::StudyInfo::optional_moves) must write this.
    fn choose_without(knowledge: &Knowledge<Self>, _kind: usize, rng: &mut Rng) -> Self::Move {
        Self::choose(knowledge, Level::Medium, rng)
    }

    /// What this legal move does and risks, in a sentence or two. It stands beside good and bad moves alike.
    fn explain(knowledge: &Knowledge<Self>, mv: &Self::Move, _narrator: &Narrator) -> Message {
        let chance = Self::winning_chance(knowledge, mv, &mut Rng::new(0));
        let text = Self::write(mv, knowledge.seat);
        msg!(
            "explain-by-chance",
            text,
            chance = Argument::percent(chance, 0)
        )
    }

    /// Why `played` is worse than `better`. Both are legal, and analysis has found the difference.
    fn fault(
        knowledge: &Knowledge<Self>,
        _played: &Self::Move,
        better: &Self::Move,
        narrator: &Narrator,
        _rng: &mut Rng,
    ) -> Fault {
        Fault {
            kind: None,
            reason: Self::explain(knowledge, better, narrator),
        }
    }

    /// Why the seat cannot win, whatever is dealt and played: now, or once it has made the legal move `after`.
    /// It must be a proof, and quick, since a solitaire asks it of every move that it offers.
    fn doom(_knowledge: &Knowledge<Self>, _after: Option<&Self::Move>) -> Option<Message> {
        None
    }

    /// The legal moves that analysis weighs beside `hard`'s own, the likeliest first. There must be one.
    fn candidates(knowledge: &Knowledge<Self>, rng: &mut Rng) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        for _ in 0..RANDOM_CANDIDATES {
            let mv = random_by_steps::<Self>(&knowledge.view, knowledge.seat, rng);
            if !moves.contains(&mv) {
                moves.push(mv);
            }
        }
        moves
    }

    fn sampling(_knowledge: &Knowledge<Self>) -> Sampling {
        Sampling {
            trials: 16,
            judges_error: 0.02,
        }
    }

    /// One trial of a legal move: an estimate of the seat's chance of winning after it. Analysis takes the mean
    /// of many, and compares moves by passing each an equal generator.
    fn winning_chance(knowledge: &Knowledge<Self>, mv: &Self::Move, rng: &mut Rng) -> f64 {
        search::estimate(knowledge, mv, ESTIMATE_GAMES, rng, Self::random_move)
    }

    /// One trial of each of these moves. Write this instead where they share their work, or where a single trial can
    /// look further ahead: `effort` runs from 0 to 3, and each step may take four times as long.
    fn winning_chances(
        knowledge: &Knowledge<Self>,
        moves: &[Self::Move],
        _effort: u32,
        rng: &mut Rng,
    ) -> Vec<f64> {
        let trial = |mv| Self::winning_chance(knowledge, mv, &mut rng.clone());
        moves.iter().map(trial).collect()
    }

    /// Whether this legal move is proved to win, which trials might overlook.
    fn is_sure_win(_knowledge: &Knowledge<Self>, _mv: &Self::Move) -> bool {
        false
    }

    /// The turn's number, in a game where a turn is several moves that can come in any order. A review judges such a
    /// turn by where it ends.
    fn turn(_view: &Self::View) -> Option<u32> {
        None
    }

    /// Whether the move only declines to act, as a pass does.
    fn is_idle(_mv: &Self::Move) -> bool {
        false
    }

    /// For a solitaire: looks for a win with the whole deal in sight, in at most `positions` positions.
    fn solve(_setup: &Setup, _deal: &Deal, _positions: u64) -> Option<Solution<Self::Move>> {
        None
    }
}
