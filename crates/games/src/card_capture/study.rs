//! What the lab counts.

use cardfray_engine::{Measure, Seat, Study};

use super::bag::is_high;
use super::board::{Ending, Phase};
use super::event::Event;
use super::state::CardCapture;

const CAPTURES: usize = 0;
const HIGH_CAPTURES: usize = 1;
const JOKERS: usize = 2;
const YIELDS: usize = 3;
const SACRIFICES: usize = 4;
const DISCARDS: usize = 5;
const RESHUFFLES: usize = 6;

impl Study for CardCapture {
    const MEASURES: &'static [Measure] = &[
        Measure {
            name: "captures",
            about: "Enemy cards captured.",
        },
        Measure {
            name: "high captures",
            about: "Jacks, Queens, Kings and Aces captured; a win takes all sixteen.",
        },
        Measure {
            name: "Jokers spent",
            about: "Jokers spent on captures.",
        },
        Measure {
            name: "yields",
            about: "Rounds in which a hand card left the game with the enemy in position 1.",
        },
        Measure {
            name: "sacrifices",
            about: "Rounds in which two cards were given up to bury an enemy.",
        },
        Measure {
            name: "cards discarded",
            about: "Cards put away in discard phases.",
        },
        Measure {
            name: "reshuffles",
            about: "Times that the discard pile became the deck.",
        },
    ];

    fn measure(&self, event: &Event, count: &mut impl FnMut(usize, Seat, u32)) {
        let mut add = |measure, amount| count(measure, Seat::FIRST, amount);
        match *event {
            Event::Captured { target, spent, .. } => {
                add(CAPTURES, 1);
                add(HIGH_CAPTURES, is_high(target).into());
                add(JOKERS, spent.jokers().into());
            }
            Event::Yielded { .. } => add(YIELDS, 1),
            Event::Sacrificed(_) => add(SACRIFICES, 1),
            Event::Discarded(cards) => add(DISCARDS, cards.len() as u32),
            Event::Reshuffled => add(RESHUFFLES, 1),
            _ => {}
        }
    }

    fn ending(&self) -> &'static str {
        match self.board.phase {
            Phase::Over(Ending::Won) => "enemy cleared",
            Phase::Over(Ending::LostHigh(_)) => "high card lost",
            Phase::Over(Ending::OutOfCards) => "no cards left",
            _ => "resignation",
        }
    }
}
