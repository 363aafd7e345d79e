//! What the lab counts.

use cardfray_engine::{Card, Measure, Seat, Study, StudyInfo};

use super::bot::OPTIONAL_MOVES;
use super::event::{Cause, Event};
use super::hand::{Hand, is_ace};
use super::state::{Phase, TwelveManCombat};

const KILLS: usize = 0;
const UNANSWERED: usize = 1;
const IN_A_ROW: usize = 2;
const ACES: usize = 3;
const RECYCLES: usize = 4;

const STALLED: Measure = Measure::new(
    "400 cards with no man lost",
    "twelve-man-combat-study-stalled",
);
const LAST_MAN: Measure = Measure::new("last man fell", "twelve-man-combat-study-last-man");

pub const STUDY: StudyInfo = StudyInfo {
    measures: &[
        Measure::new("kills", "twelve-man-combat-study-kills"),
        Measure::new(
            "men lost unanswered",
            "twelve-man-combat-study-men-lost-unanswered",
        ),
        Measure::new("falls in a row", "twelve-man-combat-study-falls-in-a-row"),
        Measure::new("Aces", "twelve-man-combat-study-aces"),
        Measure::new(
            "empty attack piles",
            "twelve-man-combat-study-empty-attack-piles",
        ),
    ],
    balancing_rules: &["men", "under", "after-loss"],
    optional_moves: OPTIONAL_MOVES,
    endings: &[STALLED, LAST_MAN, Measure::RESIGNATION],
    ..StudyInfo::DEFAULT
};

impl Study for TwelveManCombat {
    fn measure(&self, event: &Event, count: &mut impl FnMut(usize, Seat, u32)) {
        match *event {
            Event::Played {
                seat, kills: true, ..
            } => count(KILLS, seat, 1),
            Event::Played { seat, card, .. } if is_ace(card) => count(ACES, seat, 1),
            Event::Fell {
                seat,
                cause: Cause::NoAnswer(_),
                men_left,
            } => {
                count(UNANSWERED, seat, 1);
                if self.armies[seat].is_fresh() && men_left + 1 < self.field.men_at_start {
                    count(IN_A_ROW, seat, 1);
                }
            }
            Event::Recycled(seat) => count(RECYCLES, seat, 1),
            _ => {}
        }
    }

    fn opening_cards(&self, seat: Seat, hold: &mut impl FnMut(Card, Option<usize>)) {
        // The starter has already drawn a sixth.
        let dealt = self.armies[seat].hand.iter().take(Hand::KEPT);
        dealt.for_each(|card| hold(card, None));
    }

    fn ending(&self) -> &'static str {
        match self.field.phase {
            Phase::Resigned(_) => Measure::RESIGNATION.key,
            Phase::Drawn => STALLED.key,
            _ => LAST_MAN.key,
        }
    }
}
