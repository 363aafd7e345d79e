//! The built-in players.

mod heuristic;
mod search;
#[cfg(test)]
mod tune;

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{Card, Knowledge, Level, Measure, Narrator, Rng, Strategy};

use self::search::TUNED;
use super::hand::{Hand, answers, is_ace};
use super::secrecy::View;
use super::state::TwelveManCombat;

/// The budget of a review's look at one move.
const REVIEW_ITERATIONS: u32 = 600;

pub const OPTIONAL_MOVES: &[Measure] = &[Measure {
    name: "kills",
    about: "Playing the twin of the card to answer.",
}];

impl Strategy for TwelveManCombat {
    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Card {
        match level {
            Level::Easy => heuristic::easy_move(&knowledge.view, knowledge.seat, rng),
            Level::Medium => heuristic::medium_move(&knowledge.view, knowledge.seat, rng),
            Level::Hard { iterations } => {
                in_part::<part::Search, _>(|| TUNED.best_card(knowledge, iterations, rng))
            }
        }
    }

    fn is_of_kind(view: &View, &card: &Card, _: usize) -> bool {
        card == view.field.last
    }

    fn choose_without(knowledge: &Knowledge<Self>, _: usize, rng: &mut Rng) -> Card {
        heuristic::merciful_move(&knowledge.view, knowledge.seat, rng)
    }

    fn explain(knowledge: &Knowledge<Self>, &card: &Card, narrator: &Narrator) -> String {
        let (view, seat, rival) = (&knowledge.view, knowledge.seat, knowledge.seat.other());
        let in_reach = knowledge.memory.decks[rival].perhaps_within(Hand::KEPT + 1);
        let knows_reach = view.sides[rival].attack > 0;
        let kept = view.sides[seat].hand.without(card).set();
        let suits = heuristic::suits_in(kept);
        if card == view.field.last {
            format!(
                "{card} is the twin of the card to answer, so it kills one of {} men.",
                narrator.whose(rival)
            )
        } else if view.playable(seat).len() == 1 {
            format!("{card} is your only answer.")
        } else if is_ace(card) {
            format!(
                "{card} is worth spending now: you draw again, and choose what {} must answer.",
                narrator.who(rival)
            )
        } else if knows_reach && (in_reach & answers(card)).is_empty() {
            format!(
                "By the cards seen so far, {} can have no answer to {card}.",
                narrator.who(rival)
            )
        } else if !in_reach.contains(card) {
            format!(
                "{} cannot have the twin of {card} next turn, and you keep {suits}.",
                narrator.name(rival)
            )
        } else {
            format!("After {card} you keep {suits} for your next answer.")
        }
    }

    fn winning_chance(knowledge: &Knowledge<Self>, &card: &Card, rng: &mut Rng) -> f64 {
        TUNED.chances(knowledge, &[card], REVIEW_ITERATIONS, rng)[0]
    }
}
