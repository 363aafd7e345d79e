//! The built-in players.

mod analysis;
mod heuristic;
mod search;
#[cfg(test)]
mod tune;

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{
    Card, Knowledge, Level, Measure, Message, Narrator, Rng, Sampling, Strategy, msg,
};

use self::search::TUNED;
use super::hand::{Hand, answers, is_ace};
use super::secrecy::View;
use super::state::TwelveManCombat;

pub const OPTIONAL_MOVES: &[Measure] =
    &[Measure::new("kills", "twelve-man-combat-study-move-kills")];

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

    fn explain(knowledge: &Knowledge<Self>, &card: &Card, narrator: &Narrator) -> Message {
        let (view, seat, rival) = (&knowledge.view, knowledge.seat, knowledge.seat.other());
        let in_reach = knowledge.memory.decks[rival].perhaps_within(Hand::KEPT + 1);
        let knows_reach = view.sides[rival].attack > 0;
        let kept = view.sides[seat].hand.without(card).set();
        let (suits, ace) = (heuristic::suits_in(kept), kept.iter().any(is_ace));
        let rival = narrator.who(rival);
        if card == view.field.last {
            msg!("twelve-explain-twin", card, rival)
        } else if view.playable(seat).len() == 1 {
            msg!("twelve-explain-only", card)
        } else if is_ace(card) {
            msg!("twelve-explain-ace", card, rival)
        } else if knows_reach && (in_reach & answers(card)).is_empty() {
            msg!("twelve-explain-unanswerable", card, rival)
        } else if !in_reach.contains(card) {
            msg!("twelve-explain-safe", card, rival, suits, ace)
        } else {
            msg!("twelve-explain-keep", card, suits, ace)
        }
    }

    fn candidates(knowledge: &Knowledge<Self>, _: &mut Rng) -> Vec<Card> {
        analysis::candidates(knowledge)
    }

    fn sampling(knowledge: &Knowledge<Self>) -> Sampling {
        analysis::sampling(knowledge)
    }

    fn winning_chances(
        knowledge: &Knowledge<Self>,
        cards: &[Card],
        effort: u32,
        rng: &mut Rng,
    ) -> Vec<f64> {
        analysis::trial(knowledge, cards, effort, rng)
    }
}
