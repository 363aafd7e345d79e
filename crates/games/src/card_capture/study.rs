//! What the lab counts.

use cardfray_engine::{Card, Measure, Seat, Study, StudyInfo};

use super::bag::is_high;
use super::board::{Ending, Phase};
use super::bot::OPTIONAL_MOVES;
use super::event::Event;
use super::state::CardCapture;

const CAPTURES: usize = 0;
const HIGH_CAPTURES: usize = 1;
const JOKERS: usize = 2;
const YIELDS: usize = 3;
const SACRIFICES: usize = 4;
const DISCARDS: usize = 5;
const RESHUFFLES: usize = 6;

const HIGH_ENEMIES: usize = 0;
const MATCHING_CARDS: usize = 1;

const CLEARED: Measure = Measure::new("enemy cleared", "card-capture-study-cleared");
const LOST_HIGH: Measure = Measure::new("high card lost", "card-capture-study-lost-high");
const OUT_OF_CARDS: Measure = Measure::new("no cards left", "card-capture-study-out-of-cards");
const STUCK: Measure = Measure::new("no move left", "card-capture-study-stuck");

pub const STUDY: StudyInfo = StudyInfo {
    measures: &[
        Measure::new("captures", "card-capture-study-captures"),
        Measure::new("high captures", "card-capture-study-high-captures"),
        Measure::new("Jokers spent", "card-capture-study-jokers-spent"),
        Measure::new("yields", "card-capture-study-yields"),
        Measure::new("sacrifices", "card-capture-study-sacrifices"),
        Measure::new("cards discarded", "card-capture-study-cards-discarded"),
        Measure::new("reshuffles", "card-capture-study-reshuffles"),
    ],
    balancing_rules: &["jokers", "hand", "joker", "late-row"],
    card_kinds: &[
        Measure::new("high enemies", "card-capture-study-high-enemies"),
        Measure::new("matching cards", "card-capture-study-matching-cards"),
    ],
    optional_moves: OPTIONAL_MOVES,
    endings: &[
        CLEARED,
        LOST_HIGH,
        OUT_OF_CARDS,
        STUCK,
        Measure::RESIGNATION,
    ],
    ..StudyInfo::DEFAULT
};

impl Study for CardCapture {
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

    fn opening_cards(&self, _: Seat, hold: &mut impl FnMut(Card, Option<usize>)) {
        let enemies = self.board.row.iter();
        for enemy in enemies.clone() {
            hold(enemy, is_high(enemy).then_some(HIGH_ENEMIES));
        }
        for card in self.board.hand.iter() {
            let matches = |enemy: Card| !card.is_joker() && enemy.suit() == card.suit();
            hold(card, enemies.clone().any(matches).then_some(MATCHING_CARDS));
        }
    }

    fn ending(&self) -> &'static str {
        match self.board.phase {
            Phase::Over(Ending::Won) => CLEARED.key,
            Phase::Over(Ending::LostHigh(_)) => LOST_HIGH.key,
            Phase::Over(Ending::OutOfCards) => OUT_OF_CARDS.key,
            Phase::Over(Ending::Stuck) => STUCK.key,
            _ => Measure::RESIGNATION.key,
        }
    }
}
