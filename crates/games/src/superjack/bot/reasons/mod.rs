//! Reasons that name the fact that decides: what a move does, and why one move is worse than another.

mod actions;
mod case;
mod causes;
mod differences;
mod explain;
mod fact;
mod fault;
mod fight_causes;
mod fights;
mod gem_choice;
mod lines;
mod words;

use cardfray_engine::{Fault, Knowledge, Message, Rng};

#[cfg(test)]
pub use fact::{Deed, Fact, Means};
pub use fault::facts;

use crate::superjack::moves::{Action, Move};
use crate::superjack::options::Moment;
use crate::superjack::state::Superjack;

/// The facts that a move's explanation gives.
#[cfg(test)]
pub fn facts_of(knowledge: &Knowledge<Superjack>, mv: &Move) -> Vec<Fact> {
    let facts = super::player::Player::knowing(knowledge).facts_of(mv);
    facts.into_iter().flatten().collect()
}

pub fn fault(
    knowledge: &Knowledge<Superjack>,
    played: &Move,
    better: &Move,
    rng: &mut Rng,
) -> Fault {
    let (table, facts) = (&knowledge.view.table, facts(knowledge, played, better, rng));
    Fault {
        kind: Some(kind(table.moment(), played, better)),
        reason: Message::sentences(facts.into_iter().map(|fact| fact.in_words(&table.house))),
    }
}

/// An attribute of `superjack-faults`. It goes by the action taken, or else by the one that was missed.
fn kind(moment: Moment, played: &Move, better: &Move) -> &'static str {
    match (moment, played, better) {
        (Moment::Pick | Moment::Mulligan, ..) => "opening",
        (Moment::Answer, ..) => "answer",
        (Moment::Discard, ..) => "gems",
        (_, Move::Act(action), _) | (_, _, Move::Act(action)) => match action {
            Action::Gem(_)
            | Action::Mine(_)
            | Action::Draw(_)
            | Action::Heal(_)
            | Action::Research(_) => "gems",
            Action::Summon { .. } | Action::Revive { .. } => "summon",
            Action::Equip { .. } | Action::Stack { .. } => "boost",
            Action::Destroy { .. }
            | Action::Counter { .. }
            | Action::Fireball { .. }
            | Action::Steal { .. }
            | Action::Royal { .. } => "spell",
        },
        (Moment::Block, ..) => "block",
        _ => "attack",
    }
}
