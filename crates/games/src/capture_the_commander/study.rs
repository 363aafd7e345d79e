//! What the lab counts.

use cardfray_engine::{Measure, Seat, Study};

use super::event::Event;
use super::pyramid::Slot;
use super::state::{CaptureTheCommander, Fate, Phase};

const ATTACKS_WON: usize = 0;
const DEFENCES_WON: usize = 1;
const TIES: usize = 2;
const TIES_COUNTED: usize = 3;
const CARDS_CAPTURED: usize = 4;
const COMMANDER_BATTLES: usize = 5;

impl Study for CaptureTheCommander {
    const MEASURES: &'static [Measure] = &[
        Measure {
            name: "attacks won",
            about: "Battles that the seat began and won.",
        },
        Measure {
            name: "defences won",
            about: "Battles that the seat won when attacked.",
        },
        Measure {
            name: "ties",
            about: "Pairs of equal rank shown in the seat's own attacks.",
        },
        Measure {
            name: "ties won on numbers",
            about: "Ties won because one side had no card left to pick.",
        },
        Measure {
            name: "cards captured",
            about: "Opponents' cards removed by the seat's battles.",
        },
        Measure {
            name: "Commander showings",
            about: "Times that the seat's Commander was turned up in a battle.",
        },
    ];

    fn measure(&self, event: &Event, count: &mut impl FnMut(usize, Seat, u32)) {
        match *event {
            Event::Shown([attack, defence]) => {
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

    fn ending(&self) -> &'static str {
        match self.table.phase {
            Phase::Over(Fate::FellAttacking) => "Commander lost its own attack",
            Phase::Over(Fate::FellInTie) => "Commander lost in a tie",
            Phase::Over(Fate::Resigned) => "resignation",
            _ => "Commander attacked and captured",
        }
    }
}
