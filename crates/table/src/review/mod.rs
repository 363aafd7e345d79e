//! After a game: how one seat's chances went, and which of its moves were mistakes.

mod choices;
mod ending;
mod summary;

use cardfray_engine::{Game, Narrator, Seat, Viewer};

use crate::analysis::{Comparison, Effort, Estimate, Mistake};
use crate::history::History;
use choices::{Choice, choices};
use ending::ending;
use summary::Judged;
pub use summary::{Review, ReviewPoint};

/// A move is analysed in full if another looks this much better at a glance.
const SUSPICIOUS: f64 = 0.02;

pub fn review<G: Game>(
    history: &History<G>,
    seat: Seat,
    progress: &mut dyn FnMut(usize, usize) -> bool,
) -> Option<Review> {
    let (narrator, total) = (
        history.narrator(Viewer::Seat(seat)),
        history.ledger.decisions.len(),
    );
    let choices = choices(history, seat)?;
    let (mut judged, mut mistakes) = (Vec::new(), Vec::new());
    for (place, choice) in choices.iter().enumerate() {
        progress(choice.decision, total).then_some(())?;
        let in_turn = choices[place + 1..]
            .iter()
            .take_while(|later| choice.turn.is_some() && later.turn == choice.turn);
        let rest = &choices[place + 1..][..in_turn.count()];
        let (verdict, mistake) = judge(choice, rest, &narrator)?;
        judged.push(verdict);
        mistakes.extend(mistake);
    }
    let end = ending(history, seat);
    progress(total, total).then_some(())?;
    Some(Review::new(seat, &judged, mistakes, end))
}

/// `rest` is the seat's later choices in the same turn.
fn judge<G: Game>(
    choice: &Choice<G>,
    rest: &[Choice<G>],
    narrator: &Narrator,
) -> Option<(Judged, Option<Mistake>)> {
    let analyst = choice.analyst();
    let (chance, suspicion) = analyst.glance_at(&choice.played);
    let mut judged = Judged {
        decision: choice.decision,
        chance: chance.mean,
        // Where a trial is exact, a glance is enough to count a small loss.
        cost: if chance.error == 0.0 { suspicion } else { 0.0 },
    };
    if suspicion < SUSPICIOUS {
        return Some((judged, None));
    }
    judged.cost = 0.0;
    // To have made a move later in the turn is to have made it.
    let is_made_later = |mv| !G::is_idle(mv) && rest.iter().any(|later| later.played == *mv);
    let ranked = analyst.rank(Effort::USUAL, &mut || true)?;
    let better = ranked.iter().find(|option| !is_made_later(&option.mv));
    let Some(better) = better.filter(|better| better.mv != choice.played) else {
        return Some((judged, None));
    };
    let mut comparison = analyst.compare(&choice.played, better);
    if let Some(next) = rest.first().filter(|next| next.follows_quietly)
        && comparison.cost.at_least() > 0.0
    {
        allow_for(&mut comparison, best_chance(next)?);
    }
    judged.chance = comparison.chance_as_played();
    if comparison.cost.at_least() > 0.0 {
        judged.cost = comparison.cost.mean;
    }
    let mistake = analyst.mistake(&comparison, choice.decision, narrator);
    Some((judged, mistake))
}

fn best_chance<G: Game>(choice: &Choice<G>) -> Option<Estimate> {
    let ranked = choice.analyst().rank(Effort::GLANCE, &mut || true)?;
    ranked.first().map(|best| best.chance)
}

/// A move is worth at least what it leaves open, even if its trials did not find the way on.
fn allow_for<M>(comparison: &mut Comparison<M>, left_open: Estimate) {
    let cost = &mut comparison.cost.mean;
    *cost = cost.min(comparison.chance - left_open.at_least());
}
