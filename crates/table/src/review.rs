//! After a game: how one seat's chances went, and which of its moves cost most.

use cardfray_engine::{
    Bot, Game, Knowledge, Line, Next, Position, Rng, Seat, Silent, Viewer, menu, search,
};
use serde::Serialize;

use crate::history::History;

const MOST_MISTAKES: usize = 3;
/// A smaller loss of winning chances is within the noise of the estimates.
const LEAST_COST: f64 = 0.03;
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
    pub in_words: [String; 2],
    pub reason: String,
    /// The chance of winning that it gave up.
    pub cost: f64,
}

struct Doubt<G: Game> {
    decision: usize,
    position: Position<G>,
    played: G::Move,
    better: G::Move,
    cost: f64,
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
    let mut position = Position::<G>::new(&history.headers.setup);
    let (mut points, mut doubts, mut decision) = (Vec::new(), Vec::new(), 0);
    for line in &history.lines {
        decision += usize::from(line.seat().is_some());
        if let Line::Move(mover, played) = line
            && *mover == seat
            && let knowledge = position.knowledge(seat)
            && !is_forced(&knowledge)
        {
            progress(decision, total).then_some(())?;
            let rng = Rng::new(decision as u64);
            let better = Bot::Hard(Some(G::HARD_ITERATIONS.div_ceil(3)))
                .choose(&knowledge, &mut rng.clone());
            let chance = G::winning_chance(&knowledge, played, &mut rng.clone());
            points.push(ReviewPoint { decision, chance });
            if better != *played {
                let cost = G::winning_chance(&knowledge, &better, &mut rng.clone()) - chance;
                doubts.push(Doubt {
                    decision,
                    position: position.clone(),
                    played: played.clone(),
                    better,
                    cost,
                });
            }
        }
        position.apply(line, &mut Silent).ok()?;
    }
    if position.state().next() == Next::Over {
        points.push(ReviewPoint {
            decision,
            chance: search::score(position.state(), seat),
        });
    }
    doubts.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let mut mistakes: Vec<Mistake> = doubts
        .iter()
        .take(2 * MOST_MISTAKES)
        .map(|doubt| judge_again(history, seat, doubt))
        .collect();
    mistakes.retain(|mistake| mistake.cost >= LEAST_COST);
    mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    mistakes.truncate(MOST_MISTAKES);
    Some(Review {
        seat: seat.number(),
        points,
        mistakes,
    })
}

fn judge_again<G: Game>(history: &History<G>, seat: Seat, doubt: &Doubt<G>) -> Mistake {
    let knowledge = doubt.position.knowledge(seat);
    let chance = |mv, opinion| {
        G::winning_chance(
            &knowledge,
            mv,
            &mut Rng::stream(doubt.decision as u64, opinion),
        )
    };
    let costs = (0..SECOND_OPINIONS)
        .map(|opinion| chance(&doubt.better, opinion) - chance(&doubt.played, opinion));
    let narrator = history.narrator(Viewer::Seat(seat));
    Mistake {
        decision: doubt.decision,
        in_words: [&doubt.played, &doubt.better].map(|mv| G::describe(mv, seat, &narrator)),
        played: G::write(&doubt.played, seat),
        better: G::write(&doubt.better, seat),
        inputs: menu::inputs::<G>(&knowledge.view, seat, &doubt.better, &narrator),
        reason: G::explain(&knowledge, &doubt.better, &narrator),
        cost: costs.sum::<f64>() / SECOND_OPINIONS as f64,
    }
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
