//! What the lab counts.

use cardfray_engine::{Card, Measure, Seat, Study, StudyInfo};

use super::bot::OPTIONAL_MOVES;
use super::event::Event;
use super::pyramid::{Slot, Slots};
use super::state::{CaptureTheCommander, Fate, Phase, Place};

const ATTACKS_WON: usize = 0;
const DEFENCES_WON: usize = 1;
const TIES: usize = 2;
const TIES_COUNTED: usize = 3;
const CARDS_CAPTURED: usize = 4;
const COMMANDER_BATTLES: usize = 5;

const COURT_COMMANDER: usize = 0;
const LOW_COMMANDER: usize = 1;
const COURT_IN_FRONT: usize = 2;
const COURT_BEHIND: usize = 3;

const FELL_ATTACKING: Measure = Measure::new(
    "Commander lost its own attack",
    "capture-the-commander-study-fell-attacking",
);
const FELL_IN_TIE: Measure = Measure::new(
    "Commander lost in a tie",
    "capture-the-commander-study-fell-in-tie",
);
const FELL_DEFENDING: Measure = Measure::new(
    "Commander attacked and captured",
    "capture-the-commander-study-fell-defending",
);

pub const STUDY: StudyInfo = StudyInfo {
    measures: &[
        Measure::new("attacks won", "capture-the-commander-study-attacks-won"),
        Measure::new("defences won", "capture-the-commander-study-defences-won"),
        Measure::new("ties", "capture-the-commander-study-ties"),
        Measure::new(
            "ties won on numbers",
            "capture-the-commander-study-ties-won-on-numbers",
        ),
        Measure::new(
            "cards captured",
            "capture-the-commander-study-cards-captured",
        ),
        Measure::new(
            "Commander showings",
            "capture-the-commander-study-commander-showings",
        ),
    ],
    balancing_rules: &["aces", "own-cards", "tie-pick"],
    card_kinds: &[
        Measure::new(
            "court Commanders",
            "capture-the-commander-study-court-commanders",
        ),
        Measure::new(
            "low Commanders",
            "capture-the-commander-study-low-commanders",
        ),
        Measure::new(
            "court cards in front",
            "capture-the-commander-study-court-cards-in-front",
        ),
        Measure::new(
            "court cards behind",
            "capture-the-commander-study-court-cards-behind",
        ),
    ],
    optional_moves: OPTIONAL_MOVES,
    endings: &[
        FELL_ATTACKING,
        FELL_IN_TIE,
        FELL_DEFENDING,
        Measure::RESIGNATION,
    ],
    ..StudyInfo::DEFAULT
};

impl Study for CaptureTheCommander {
    fn measure(&self, event: &Event, count: &mut impl FnMut(usize, Seat, u32)) {
        match *event {
            Event::Shown([attack, defence], _) => {
                if attack.1.rank() == defence.1.rank() {
                    count(TIES, attack.0.seat, 1);
                }
                let commanders = [attack.0, defence.0]
                    .into_iter()
                    .filter(|place| place.slot == Slot::COMMANDER);
                commanders.for_each(|place| count(COMMANDER_BATTLES, place.seat, 1));
            }
            Event::Counted { winner, .. } => count(TIES_COUNTED, winner, 1),
            Event::Captured {
                winner,
                slots,
                attacking,
                ..
            } => {
                count(
                    if attacking { ATTACKS_WON } else { DEFENCES_WON },
                    winner,
                    1,
                );
                count(CARDS_CAPTURED, winner, slots.len() as u32);
            }
            _ => {}
        }
    }

    fn opening_cards(&self, seat: Seat, hold: &mut impl FnMut(Card, Option<usize>)) {
        for slot in Slots::ALL.iter() {
            let card = self.card(Place { seat, slot });
            let kind = match card.rank() {
                2..=4 if slot == Slot::COMMANDER => Some(LOW_COMMANDER),
                Card::JACK..=Card::KING if slot == Slot::COMMANDER => Some(COURT_COMMANDER),
                Card::JACK..=Card::KING if slot.covered_by().is_empty() => Some(COURT_IN_FRONT),
                Card::JACK..=Card::KING => Some(COURT_BEHIND),
                _ => None,
            };
            hold(card, kind);
        }
    }

    fn ending(&self) -> &'static str {
        match self.table.phase {
            Phase::Over(Fate::FellAttacking) => FELL_ATTACKING.key,
            Phase::Over(Fate::FellInTie) => FELL_IN_TIE.key,
            Phase::Over(Fate::Resigned) => Measure::RESIGNATION.key,
            _ => FELL_DEFENDING.key,
        }
    }
}
