//! Who sees what. Every card that is shown is shown to all, so seats differ only by the attacker's pick in a tie
//! and, under `own-cards: seen`, by their own cards. Those are in a seat's view, and never in an event.

use std::borrow::Cow;

use arrayvec::ArrayVec;
use cardfray_engine::{
    Card, CardSet, Knowledge, MAX_SEATS, Rng, Rules, Seat, Secrecy, Setup, Viewer,
};

use super::event::Event;
use super::house::OwnCards;
use super::pyramid::{SLOTS, Slot, Slots};
use super::state::{BySlot, CaptureTheCommander, DECK_SIZE, Phase, Place, Tabletop};

/// A card for each slot, where it is known. The deck has no Jokers, so one stands for a card that is not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faces(BySlot<Card>);

impl Faces {
    #[inline]
    pub fn get(&self, place: Place) -> Option<Card> {
        Some(self.0[place.seat][place.slot.index()]).filter(|card| !card.is_joker())
    }

    /// 0 for a card that is not known.
    #[inline]
    pub fn rank(&self, place: Place) -> usize {
        self.0[place.seat][place.slot.index()].rank().into()
    }

    #[inline]
    pub fn set(&mut self, place: Place, card: Card) {
        self.0[place.seat][place.slot.index()] = card;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub table: Tabletop,
    pub faces: Faces,
    /// The attacker's waiting pick, for a viewer who may see it.
    pub pick: Option<Slot>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    /// Every card that has been shown, captured ones included.
    pub faces: Faces,
    pub unseen: CardSet,
    /// How many pairs of cards have been shown.
    pub showings: u8,
    /// What that count was when each card was last shown.
    pub shown_at: BySlot<u8>,
    /// The cards that have been shown, and those that are still in each pyramid.
    known: [Slots; MAX_SEATS],
    pyramids: [Slots; MAX_SEATS],
    /// Every battle takes a card, unless a resignation calls it off.
    pub(super) attacks: ArrayVec<PastAttack, DECK_SIZE>,
}

/// An attack, and what its maker had to go by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PastAttack {
    pub with: Place,
    pub target: Place,
    pub pyramids: [Slots; MAX_SEATS],
    pub known: [Slots; MAX_SEATS],
}

impl Memory {
    /// Of a position that was set up, in which these cards have been shown.
    pub(super) fn placed(setup: &Setup, table: &Tabletop, shown: &[(Place, Card)]) -> Memory {
        let mut memory = CaptureTheCommander::new_memory(setup, Seat::FIRST);
        memory.pyramids = table.pyramids;
        for &(place, card) in shown {
            memory.see(place, card);
            memory.known[place.seat] = memory.known[place.seat].with(place.slot);
        }
        memory
    }

    #[inline]
    fn see(&mut self, place: Place, card: Card) {
        self.faces.set(place, card);
        self.unseen.remove(card);
        self.shown_at[place.seat][place.slot.index()] = self.showings;
    }

    /// How many cards of each rank have never been shown.
    #[inline]
    pub fn unseen_by_rank(&self) -> [u8; 16] {
        let suits = [0, 16, 32, 48].map(|shift| (self.unseen.0 >> shift) as u16);
        std::array::from_fn(|rank| suits.iter().map(|suit| (suit >> rank & 1) as u8).sum())
    }
}

/// The seat's memory, with any of its own cards that it sees added.
#[inline(always)]
pub fn known<'a>(knowledge: &Knowledge<'a, CaptureTheCommander>) -> Cow<'a, Memory> {
    known_to(knowledge.seat, &knowledge.view, knowledge.memory)
}

#[inline]
pub fn known_to<'a>(seat: Seat, view: &View, memory: &'a Memory) -> Cow<'a, Memory> {
    match view.table.house.own_cards {
        OwnCards::Hidden => Cow::Borrowed(memory),
        OwnCards::Seen => Cow::Owned(with_own_cards(seat, view, memory)),
    }
}

fn with_own_cards(seat: Seat, view: &View, memory: &Memory) -> Memory {
    let mut memory = memory.clone();
    for place in dealt_to(seat) {
        if let Some(card) = view.faces.get(place) {
            memory.see(place, card);
        }
    }
    memory
}

fn dealt_to(seat: Seat) -> impl Iterator<Item = Place> {
    Slots::ALL.iter().map(move |slot| Place { seat, slot })
}

impl Secrecy for CaptureTheCommander {
    type View = View;
    type Memory = Memory;

    #[inline]
    fn view(&self, viewer: Viewer) -> View {
        let (table, mut faces) = (self.table, Faces::default());
        for side in table.battle().into_iter().flatten() {
            let shown = side.shown.iter().map(|slot| Place { slot, ..side.first });
            shown.for_each(|place| faces.set(place, self.card(place)));
        }
        if let (OwnCards::Seen, Viewer::Seat(seat)) = (table.house.own_cards, viewer)
            && table.seats().contains(seat)
        {
            dealt_to(seat).for_each(|place| faces.set(place, self.card(place)));
        }
        if viewer == Viewer::AllCards {
            table
                .places()
                .for_each(|place| faces.set(place, self.card(place)));
        }
        View {
            table,
            faces,
            pick: self.pick.filter(|_| viewer.sees(table.turn)),
        }
    }

    #[inline]
    fn witness(event: &Event, viewer: Viewer) -> Option<Event> {
        Some(match *event {
            Event::Picked { seat, .. } if !viewer.sees(seat) => Event::Picked { seat, slot: None },
            public => public,
        })
    }

    fn new_memory(setup: &Setup, _: Seat) -> Memory {
        Memory {
            faces: Faces::default(),
            unseen: CardSet::DECK,
            showings: 0,
            shown_at: BySlot::default(),
            known: [Slots::NONE; MAX_SEATS],
            pyramids: CaptureTheCommander::new(setup).table.pyramids,
            attacks: ArrayVec::new(),
        }
    }

    #[inline]
    fn remember(memory: &mut Memory, event: &Event) {
        match *event {
            Event::Shown(cards, _) => {
                memory.showings = memory.showings.saturating_add(1);
                for (place, card) in cards {
                    memory.see(place, card);
                    memory.known[place.seat] = memory.known[place.seat].with(place.slot);
                }
            }
            Event::Attacked { with, target } if !memory.attacks.is_full() => {
                memory.attacks.push(PastAttack {
                    with,
                    target,
                    pyramids: memory.pyramids,
                    known: memory.known,
                })
            }
            Event::Captured { loser, slots, .. } => {
                memory.pyramids[loser] = memory.pyramids[loser].without(slots)
            }
            Event::Out { seat, .. } => memory.pyramids[seat] = Slots::NONE,
            _ => {}
        }
    }

    fn sample(knowledge: &Knowledge<Self>, rng: &mut Rng) -> Self {
        let (View { table, pick, .. }, memory) = (&knowledge.view, known(knowledge));
        let mut unseen = memory.unseen.to_cards();
        rng.shuffle(&mut unseen);
        let deck = std::array::from_fn(|index| {
            let place = Place {
                seat: Seat::at(index / SLOTS),
                slot: Slot::at(index % SLOTS),
            };
            memory
                .faces
                .get(place)
                .or_else(|| unseen.pop())
                .unwrap_or_default()
        });
        let pick = (table.phase == Phase::DefenderPicks)
            .then(|| pick.unwrap_or_else(|| table.picks(table.turn).choose(rng.word() as u16)));
        CaptureTheCommander {
            table: *table,
            deck,
            pick,
        }
    }
}
