//! The game as numbers. Pyramids are listed from the observer's own, in turn order, thirteen slots each.

use cardfray_engine::scaled::{Decision, Scaled};
use cardfray_engine::{Encoding, MAX_SEATS, Seat, Span, Step};

use super::pyramid::{SLOTS, Slots};
use super::scaled;
use super::secrecy::known_to;
use super::state::{CaptureTheCommander, Phase, Place};

const PLACES: usize = MAX_SEATS * SLOTS;

const OBSERVATION: &[Span] = &[
    Span::new(
        "cover",
        PLACES,
        "Each slot, own pyramid first: 0 empty, 1 covered, 2 partly uncovered, 3 uncovered.",
    ),
    Span::new(
        "rank",
        PLACES,
        "The rank seen in each slot, 2-14, also once it is captured; 0 if never shown.",
    ),
    Span::new(
        "battle",
        PLACES,
        "1 shown in this tie, 2 began the battle, 3 own secret pick or chosen target.",
    ),
    Span::new(
        "unseen",
        13,
        "How many cards of each rank, 2 to Ace, have never been shown.",
    ),
    Span::new("turn", MAX_SEATS, "1 for the attacker, own seat first."),
    Span::new(
        "phase",
        3,
        "One of: an attack is due, the attacker's pick is due, only the defender's pick is due.",
    ),
];
const RANK: usize = Span::offset(OBSERVATION, 1);
const BATTLE: usize = Span::offset(OBSERVATION, 2);
const UNSEEN: usize = Span::offset(OBSERVATION, 3);
const TURN: usize = Span::offset(OBSERVATION, 4);
const PHASE: usize = Span::offset(OBSERVATION, 5);

impl Encoding for CaptureTheCommander {
    const ENCODING_VERSION: u32 = 1;
    const ACTIONS: &'static [Span] = super::steps::ACTIONS;
    const OBSERVATION: &'static [Span] = OBSERVATION;

    const SUMMARY: &'static [Span] = scaled::SUMMARY;
    const EFFECTS: &'static [Span] = scaled::EFFECTS;

    fn summarise(decision: &Decision<Self>, out: &mut Scaled) {
        scaled::summarise(decision, out);
    }

    fn foresee(decision: &Decision<Self>, step: Step, out: &mut Scaled) {
        scaled::foresee(decision, step, out);
    }

    fn encode(
        own: Seat,
        view: &Self::View,
        memory: &Self::Memory,
        draft: &Option<Place>,
        out: &mut [u8],
    ) {
        let (table, memory) = (&view.table, known_to(own, view, memory));
        let at = |place: Place| table.distance(own, place.seat) * SLOTS + place.slot.index();
        for seat in table.seats().iter() {
            let pyramid = table.pyramids[seat];
            let layers = [pyramid, pyramid.targets(), pyramid.uncovered()];
            for place in Slots::ALL.iter().map(|slot| Place { seat, slot }) {
                out[at(place)] = layers
                    .iter()
                    .map(|layer| u8::from(layer.contains(place.slot)))
                    .sum();
                out[RANK + at(place)] = memory.faces.rank(place) as u8;
            }
        }
        for side in table.battle().into_iter().flatten() {
            side.shown
                .iter()
                .for_each(|slot| out[BATTLE + at(Place { slot, ..side.first })] = 1);
            out[BATTLE + at(side.first)] = 2;
        }
        if let Some(chosen) = draft.or(view.pick.map(|slot| Place {
            seat: table.turn,
            slot,
        })) {
            out[BATTLE + at(chosen)] = 3;
        }
        out[UNSEEN..TURN].copy_from_slice(&memory.unseen_by_rank()[2..15]);
        let phases = [Phase::Attack, Phase::AttackerPicks, Phase::DefenderPicks];
        if let Some(phase) = phases.iter().position(|&phase| phase == table.phase) {
            out[TURN + table.distance(own, table.turn)] = 1;
            out[PHASE + phase] = 1;
        }
    }
}
