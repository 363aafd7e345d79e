//! After a game: how one seat's chances went, and which of its moves cost most.

use std::ops::Range;

use cardfray_engine::{
    AsReason, Bot, Game, Knowledge, Line, Message, Narrator, Next, Position, Rng, Seat, Silent,
    Stops, Viewer, menu, search,
};
use serde::Serialize;

use crate::history::History;

const MAX_MISTAKES: usize = 3;
/// A smaller loss of winning chances is within the noise of the estimates.
const MIN_COST: f64 = 0.03;
/// The dearest-looking moves are judged again this many times, since the luckiest estimates rise to the top.
const SECOND_OPINIONS: u64 = 6;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Review {
    pub seat: u8,
    pub points: Vec<ReviewPoint>,
    /// Dearest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ReviewPoint {
    /// How many decisions had been made, this one included.
    pub decision: usize,
    /// The chance of winning, from 0 to 1, as far as the seat could know.
    pub chance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Mistake {
    /// How many decisions had been made, this one included.
    pub decision: usize,
    pub played: String,
    pub better: String,
    /// How the better move is made.
    pub inputs: menu::Inputs,
    /// The same two moves in words.
    pub in_words: [Message; 2],
    #[serde(flatten)]
    pub reason: AsReason,
    /// The chance of winning that it gave up.
    pub cost: f64,
}

/// A decision that the seat was asked for, and that had more than one answer.
struct Choice<G: Game> {
    decision: usize,
    /// Choices with the same number were made in one turn, with no shuffle or throw between them.
    turn: usize,
    position: Position<G>,
    seat: Seat,
    played: G::Move,
    advised: G::Move,
}

impl<G: Game> Choice<G> {
    fn knowledge(&self) -> Knowledge<'_, G> {
        self.position.knowledge(self.seat)
    }

    fn allows(&self, mv: &G::Move) -> bool {
        G::check(&self.knowledge().view, self.seat, mv).is_ok()
    }

    fn chance(&self, mv: &G::Move, rng: &Rng) -> f64 {
        G::winning_chance(&self.knowledge(), mv, &mut rng.clone())
    }
}

/// A move that may have been better than the one played.
struct Doubt<'a, G: Game> {
    choice: &'a Choice<G>,
    better: &'a G::Move,
    /// The next choice of the turn at which it could still be made.
    still_open: Option<&'a Choice<G>>,
}

impl<G: Game> Doubt<'_, G> {
    /// A move is worth at least what it leaves open, so putting off a good move costs nothing.
    fn cost(&self, opinions: Range<u64>) -> f64 {
        let count = opinions.end - opinions.start;
        let costs = opinions.map(|opinion| {
            let rng = Rng::stream(self.choice.decision as u64, opinion);
            let played = self.choice.chance(&self.choice.played, &rng);
            let left_open = self
                .still_open
                .map_or(0.0, |later| later.chance(self.better, &rng));
            self.choice.chance(self.better, &rng) - played.max(left_open)
        });
        costs.sum::<f64>() / count as f64
    }

    /// Whether the two are about one move played, or one move left out.
    fn repeats(&self, other: &Self) -> bool {
        self.choice.decision == other.choice.decision
            || (self.still_open.is_some() || other.still_open.is_some())
                && self.choice.turn == other.choice.turn
                && self.better == other.better
    }
}

pub fn review<G: Game>(
    history: &History<G>,
    seat: Seat,
    progress: &mut dyn FnMut(usize, usize) -> bool,
) -> Option<Review> {
    let total = history
        .lines
        .iter()
        .filter(|line| line.seat().is_some())
        .count();
    let narrator = history.narrator(Viewer::Seat(seat));
    let mut position = Position::<G>::new(&history.ledger.headers.setup);
    let (mut choices, mut points) = (Vec::new(), Vec::new());
    let (mut decision, mut turn, mut whose_turn) = (0, 0, None);
    for line in &history.lines {
        decision += usize::from(line.seat().is_some());
        let now = G::scene(&position.state().view(Viewer::Spectator), &narrator).turn;
        turn += usize::from(now != whose_turn || now.is_none() || line.seat().is_none());
        whose_turn = now;
        if let Line::Move(mover, played) = line
            && *mover == seat
            && let knowledge = position.knowledge(seat)
            && !is_forced(&knowledge)
            && !is_automatic(&knowledge, played)
        {
            progress(decision, total).then_some(())?;
            let rng = Rng::new(decision as u64);
            let adviser = Bot::Hard(Some(G::INFO.hard_iterations.div_ceil(3)));
            let choice = Choice {
                decision,
                turn,
                advised: adviser.choose(&knowledge, &mut rng.clone()),
                played: played.clone(),
                position: position.clone(),
                seat,
            };
            let chance = choice.chance(played, &rng);
            points.push(ReviewPoint { decision, chance });
            choices.push(choice);
        }
        position.apply(line, &mut Silent).ok()?;
    }
    if position.state().next() == Next::Over {
        points.push(ReviewPoint {
            decision,
            chance: search::score(position.state(), seat),
        });
    }
    // A solitaire is all one turn, so only its very next choice counts as the same chance.
    let reach = if position.players() == 1 { 1 } else { total };
    let mut suspects = Vec::new();
    for doubt in doubts(&choices, reach) {
        progress(total, total).then_some(())?;
        suspects.push((doubt.cost(0..1), doubt));
    }
    Some(Review {
        seat: seat.number(),
        points,
        mistakes: dearest(suspects)
            .map(|(cost, doubt)| mistake(&doubt, cost, &narrator))
            .collect(),
    })
}

/// Each piece of advice that was not taken, at every choice until it was taken or its chance went.
fn doubts<G: Game>(choices: &[Choice<G>], reach: usize) -> Vec<Doubt<'_, G>> {
    let mut doubts: Vec<Doubt<G>> = Vec::new();
    for (index, choice) in choices.iter().enumerate() {
        let is_here = |later: &Choice<G>| later.decision == choice.decision;
        let put_off = doubts
            .iter()
            .filter(|doubt| doubt.still_open.is_some_and(is_here))
            .map(|doubt| doubt.better)
            .filter(|better| **better != choice.advised);
        let candidates: Vec<&G::Move> = put_off.chain([&choice.advised]).collect();
        for better in candidates {
            if *better != choice.played {
                let rest = choices[index + 1..].iter().take(reach);
                let still_open = rest
                    .take_while(|later| later.turn == choice.turn)
                    .find(|later| later.allows(better));
                doubts.push(Doubt {
                    choice,
                    better,
                    still_open,
                });
            }
        }
    }
    doubts
}

/// Judges the dearest-looking doubts again, and keeps those that hold, each fault once.
fn dearest<G: Game>(
    mut suspects: Vec<(f64, Doubt<'_, G>)>,
) -> impl Iterator<Item = (f64, Doubt<'_, G>)> {
    suspects.sort_by(|a, b| b.0.total_cmp(&a.0));
    suspects.truncate(2 * MAX_MISTAKES);
    for (cost, doubt) in &mut suspects {
        *cost = doubt.cost(1..1 + SECOND_OPINIONS);
    }
    suspects.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut kept: Vec<(f64, Doubt<G>)> = Vec::new();
    for (cost, doubt) in suspects {
        if cost >= MIN_COST && !kept.iter().any(|(_, other)| doubt.repeats(other)) {
            kept.push((cost, doubt));
        }
    }
    kept.into_iter().take(MAX_MISTAKES)
}

fn mistake<G: Game>(doubt: &Doubt<G>, cost: f64, narrator: &Narrator) -> Mistake {
    let &Doubt { choice, better, .. } = doubt;
    let (knowledge, seat) = (&choice.knowledge(), choice.seat);
    Mistake {
        decision: choice.decision,
        in_words: [&choice.played, better].map(|mv| G::describe(mv, seat, narrator)),
        played: G::write(&choice.played, seat),
        better: G::write(better, seat),
        inputs: menu::inputs::<G>(&knowledge.view, seat, better, narrator),
        reason: G::explain(knowledge, better, narrator).into(),
        cost,
    }
}

/// Whether a table may have made this pass unasked. A record does not say which ones it did.
fn is_automatic<G: Game>(knowledge: &Knowledge<G>, played: &G::Move) -> bool {
    let fewest = Stops {
        skip_idle: true,
        ..Stops::default()
    };
    G::automatic_pass(&knowledge.view, knowledge.seat, fewest).as_ref() == Some(played)
}

fn is_forced<G: Game>(knowledge: &Knowledge<G>) -> bool {
    let mut draft = G::Draft::default();
    while let [only] = menu::steps::<G>(&knowledge.view, knowledge.seat, &draft)[..] {
        if G::advance(&knowledge.view, knowledge.seat, &mut draft, only).is_some() {
            return true;
        }
    }
    false
}
