//! Where a review ends. A resignation is neither luck nor a move, so the review stops just before it.

use cardfray_engine::{Game, Line, Seat};

use crate::analysis::{Coach, Effort, Recollection};
use crate::history::History;

pub struct Ending {
    pub decision: usize,
    /// 1, a half or 0.
    pub result: f64,
    /// The result, or the chance that the seat still had when a resignation settled it.
    pub chance: f64,
}

/// None while the seat is playing.
pub fn ending<G: Game>(history: &History<G>, seat: Seat) -> Option<Ending> {
    let result = history.finish(seat)?.score();
    let analysis = before_resignation(history, seat)
        .and_then(|before| Recollection::of(&before, seat).analyse(Effort::USUAL, 0, &mut || true));
    Some(Ending {
        decision: history.ledger.decisions.len(),
        result,
        chance: analysis.map_or(result, |analysis| analysis.chance),
    })
}

/// The seat's own, or that of its last rival. Running out of time and leaving count too.
fn before_resignation<G: Game>(history: &History<G>, seat: Seat) -> Option<History<G>> {
    let last = history.lines.len().checked_sub(1)?;
    let line = history.ledger.result.exit_line(seat).unwrap_or(last);
    matches!(history.lines.get(line)?, Line::Resign(_)).then_some(())?;
    let mut decisions = history.ledger.decisions.iter();
    let count = decisions.rposition(|decision| decision.lines_before == line)?;
    Some(history.cut(count))
}
