//! The built-in players.

mod analysis;
mod counter;
mod explain;
mod fact;
mod fault;
mod forced;
mod heuristic;
mod ladder;
mod reply;
mod search;
#[cfg(test)]
mod tune;

use cardfray_ai::FrozenBots;
use cardfray_engine::part::{self, in_part};
use cardfray_engine::{
    Card, Fault, Frozen, Knowledge, Level, Measure, Message, Narrator, Rng, Sampling, Strategy,
};

use self::heuristic::Beginner;
use self::search::TUNED;
use super::secrecy::View;
use super::state::TwelveManCombat;
use crate::coaching::unexplained;
pub use ladder::LADDER;

pub const OPTIONAL_MOVES: &[Measure] =
    &[Measure::new("kills", "twelve-man-combat-study-move-kills")];

impl Strategy for TwelveManCombat {
    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Card {
        match level {
            Level::Easy => Beginner::EASY.choose(&knowledge.view, knowledge.seat, rng),
            Level::Medium => heuristic::medium_move(&knowledge.view, knowledge.seat, rng),
            Level::Hard { iterations } => {
                in_part::<part::Search, _>(|| TUNED.best_card(knowledge, iterations, rng))
            }
        }
    }

    fn choose_frozen(knowledge: &Knowledge<Self>, frozen: Frozen, rng: &mut Rng) -> Card {
        static BOTS: FrozenBots = FrozenBots::new();
        BOTS.choose(knowledge, frozen, rng)
    }

    fn choose_on_rung(knowledge: &Knowledge<Self>, rung: usize, rng: &mut Rng) -> Card {
        ladder::choose(knowledge, rung, rng)
    }

    fn is_of_kind(view: &View, &card: &Card, _: usize) -> bool {
        card == view.field.last
    }

    fn choose_without(knowledge: &Knowledge<Self>, _: usize, rng: &mut Rng) -> Card {
        heuristic::merciful_move(&knowledge.view, knowledge.seat, rng)
    }

    fn explain(knowledge: &Knowledge<Self>, &card: &Card, narrator: &Narrator) -> Message {
        explain::explain(knowledge, card, narrator)
    }

    fn fault(
        knowledge: &Knowledge<Self>,
        &played: &Card,
        &better: &Card,
        narrator: &Narrator,
        rng: &mut Rng,
    ) -> Fault {
        match fault::find(knowledge, played, better, rng) {
            Some(fact) => fact.fault(played, better, narrator.who(knowledge.seat.other())),
            None => unexplained(explain::explain(knowledge, better, narrator)),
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
