//! Encoding 3. A step is told by the two cards that would meet, and by their odds among the cards not yet seen.

use std::borrow::Cow;

use cardfray_engine::scaled::{Decision, LEAD, Scaled, flag, lead, one_of, share};
use cardfray_engine::{Card, Seat, Span, Step};

use super::pyramid::{SLOTS, Slot, Slots};
use super::secrecy::{Memory, known_to};
use super::state::{CaptureTheCommander, Phase, Place, Tabletop};
use super::steps::chosen;

const PYRAMID: &str = "Cards, of 13; captures that its Commander is away, of 5; at most 1; at most 2; targets, of 6; uncovered cards, of 4; those never shown, of 4; the power of the Commander, of the best uncovered card, and of the weakest target. A card's power is its chance to beat an unseen one.";
const CARD: &str = "It has been shown; its power; that squared; it is uncovered; its row, of 4; cards that its loss uncovers, of 2; its loss leaves the Commander 0, 1, 2, or more captures away, and nearer than now; it is the last uncovered card but the Commander.";

pub const SUMMARY: &[Span] = &[
    LEAD,
    Span::new("own_pyramid", 10, PYRAMID),
    Span::new("next_pyramid", 10, "The same of the next opponent."),
    Span::new(
        "tie",
        5,
        "In a tie: always; this seat attacked; its cards shown, of 3; its Commander is shown; the other's is.",
    ),
];

pub const EFFECTS: &[Span] = &[
    Span::new(
        "step",
        3,
        "It chooses a target; an attacker; a pick in a tie.",
    ),
    Span::new("own_card", 11, CARD),
    Span::new("target_card", 11, "The same of the target."),
    Span::new(
        "odds",
        2,
        "The chance that the own card wins, and that it loses. For a target, the own card is the attacker with the best odds.",
    ),
    Span::new(
        "attackers",
        3,
        "For a target, the best chance of winning with a card never shown; with one that has been; with one whose loss brings the Commander no nearer.",
    ),
];

struct Known<'a> {
    table: &'a Tabletop,
    memory: Cow<'a, Memory>,
    /// How many unseen cards are below each place in the order of ranks.
    below: [u32; 17],
}

impl<'a> Known<'a> {
    fn new(decision: &Decision<'a, CaptureTheCommander>) -> Known<'a> {
        let (table, mut below) = (&decision.view.table, [0; 17]);
        let memory = known_to(decision.seat, decision.view, decision.memory);
        for card in memory.unseen {
            below[usize::from(table.house.aces.order(card)) + 1] += 1;
        }
        (1..below.len()).for_each(|order| below[order] += below[order - 1]);
        Known {
            table,
            memory,
            below,
        }
    }

    /// The chance that one card beats another. Either may be unseen.
    fn beats(&self, own: Option<Card>, other: Option<Card>) -> u8 {
        let order = |card| usize::from(self.table.house.aces.order(card));
        let unseen = self.below[16];
        match (own.map(order), other.map(order)) {
            (Some(own), Some(other)) => flag(own > other),
            (Some(own), None) => share(self.below[own], unseen),
            (None, Some(other)) => share(unseen - self.below[other + 1], unseen),
            (None, None) => {
                let pairs = self.below.windows(2).map(|run| (run[1] - run[0]) * run[0]);
                share(pairs.sum::<u32>(), unseen * unseen.saturating_sub(1))
            }
        }
    }

    fn face(&self, place: Place) -> Option<Card> {
        self.memory.faces.get(place)
    }

    fn power(&self, place: Place) -> u8 {
        self.beats(self.face(place), None)
    }

    /// How many captures away its Commander would be without this card, if that is fewer than now.
    fn depth_without(&self, place: Place) -> Option<usize> {
        let pyramid = self.table.pyramids[place.seat];
        Some(pyramid.without(Slots::of(place.slot)).depth())
            .filter(|&depth| depth < pyramid.depth())
    }

    fn pyramid(&self, seat: Seat) -> [u8; 10] {
        let (pyramid, place) = (self.table.pyramids[seat], |slot| Place { seat, slot });
        let powers = |slots: Slots| slots.iter().map(|slot| self.power(place(slot)));
        let unshown = pyramid
            .uncovered()
            .iter()
            .filter(|&slot| self.face(place(slot)).is_none());
        [
            share(pyramid.len(), SLOTS),
            share(pyramid.depth(), Slots::FULL_DEPTH),
            flag(pyramid.depth() <= 1),
            flag(pyramid.depth() <= 2),
            share(pyramid.targets().len(), 6),
            share(pyramid.uncovered().len(), 4),
            share(unshown.count(), 4),
            self.power(place(Slot::COMMANDER)),
            powers(pyramid.uncovered()).max().unwrap_or(0),
            powers(pyramid.targets()).min().unwrap_or(0),
        ]
    }

    fn card(&self, place: Place) -> [u8; 11] {
        let (pyramid, power) = (self.table.pyramids[place.seat], self.power(place));
        let left = pyramid.without(Slots::of(place.slot)).uncovered();
        let [lost, one, two, more] = self.depth_without(place).map_or([0; 4], one_of);
        [
            flag(self.face(place).is_some()),
            power,
            share(u32::from(power).pow(2), 255 * 255),
            flag(pyramid.uncovered().contains(place.slot)),
            share(place.slot.place().1, 4),
            share(left.without(pyramid.uncovered()).len(), 2),
            lost,
            one,
            two,
            more,
            flag(left == Slots::of(Slot::COMMANDER)),
        ]
    }
}

pub fn summarise(decision: &Decision<CaptureTheCommander>, out: &mut Scaled) {
    let (known, table, seat) = (Known::new(decision), &decision.view.table, decision.seat);
    let rival = table.still_in.without(seat).after(seat);
    let cards = |seat: Seat| table.pyramids[seat].len() as i32;
    out.put(lead(cards(seat) - cards(rival), SLOTS as i32));
    out.put(known.pyramid(seat));
    out.put(known.pyramid(rival));
    out.put_some(table.battle().zip(table.side_of(seat)).map(|(sides, own)| {
        let other = sides[usize::from(table.turn == seat)];
        [
            flag(true),
            flag(table.turn == seat),
            share(own.shown.len(), 3),
            flag(own.shown.contains(Slot::COMMANDER)),
            flag(other.shown.contains(Slot::COMMANDER)),
        ]
    }));
}

pub fn foresee(decision: &Decision<CaptureTheCommander>, step: Step, out: &mut Scaled) {
    let (known, table, seat) = (Known::new(decision), &decision.view.table, decision.seat);
    let place = chosen(table, seat, step);
    let (kind, target) = match (table.phase, *decision.draft) {
        (Phase::Attack, None) => (0, Some(place)),
        (Phase::Attack, target) => (1, target),
        _ => (2, None),
    };
    let foe = target.and_then(|target| known.face(target));
    let odds = |own: Place| {
        [
            known.beats(known.face(own), foe),
            known.beats(foe, known.face(own)),
        ]
    };
    let uncovered = table.pyramids[seat]
        .uncovered()
        .iter()
        .map(|slot| Place { seat, slot });
    let attackers = uncovered.filter(|_| kind == 0);
    // Of equal odds, the loss that brings the Commander no nearer, and then the weaker card.
    let best = attackers.clone().max_by_key(|&own| {
        let [wins, loses] = odds(own).map(i32::from);
        (
            wins - loses,
            known.depth_without(own).is_none(),
            u8::MAX - known.power(own),
        )
    });
    let own = best.unwrap_or(place);
    out.put(one_of::<3>(kind));
    out.put(known.card(own));
    out.put_some(target.map(|target| known.card(target)));
    out.put(odds(own));
    out.put_most(attackers.map(|own| {
        let is_shown = known.face(own).is_some();
        let kinds = [!is_shown, is_shown, known.depth_without(own).is_none()];
        kinds.map(|is_of_kind| odds(own)[0] & flag(is_of_kind))
    }));
}
