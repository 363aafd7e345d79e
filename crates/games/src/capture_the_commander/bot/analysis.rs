//! What analysis asks. Every rank that could turn up is weighed, so one trial is enough.

use cardfray_engine::{Knowledge, Sampling};

use super::super::state::{CaptureTheCommander, Move};
use super::evaluation::TRAINED;
use super::search::Search;

pub const SAMPLING: Sampling = Sampling {
    trials: 1,
    judges_error: 0.012,
};
/// By effort: the network alone, then the rival's best reply, then more and more of the answers to that.
const BUDGETS: [u32; 4] = [0, 1, 40, 100];

pub fn candidates(knowledge: &Knowledge<CaptureTheCommander>) -> Vec<Move> {
    let table = &knowledge.view.table;
    if table.battle().is_some() {
        let picks = table.picks(knowledge.seat).iter();
        return picks.map(Move::Reveal).collect();
    }
    let mut attacks = Search::new(&TRAINED, knowledge).among_equals().attacks();
    attacks.sort_by(|a, b| b.1.total_cmp(&a.1));
    attacks.into_iter().map(|(mv, _)| mv).collect()
}

pub fn chances(
    knowledge: &Knowledge<CaptureTheCommander>,
    moves: &[Move],
    effort: u32,
) -> Vec<f64> {
    let budget = BUDGETS[(effort as usize).min(BUDGETS.len() - 1)];
    let search = Search::new(&TRAINED, knowledge).among_equals();
    search.winning_chances(moves, budget)
}
