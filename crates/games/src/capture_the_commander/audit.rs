//! What the test kit checks this game against.

use cardfray_engine::{Audit, Card, Rng, Seat};

use super::event::Event;
use super::house::OwnCards;
use super::pyramid::{SLOTS, Slot};
use super::state::{CaptureTheCommander, Phase};

impl Audit for CaptureTheCommander {
    fn census(&self) -> Vec<Card> {
        self.deck.to_vec()
    }

    fn invariants(&self) -> Result<(), String> {
        let table = &self.table;
        for seat in table.seats().iter() {
            let (pyramid, is_in) = (table.pyramids[seat], table.still_in.contains(seat));
            if pyramid.contains(Slot::COMMANDER) != is_in || pyramid.is_empty() == is_in {
                return Err(format!(
                    "seat {seat} has a pyramid without a Commander, or is out with cards"
                ));
            }
            if !table.shown(seat).without(pyramid).is_empty() {
                return Err(format!("seat {seat} shows a card that it has lost"));
            }
        }
        if table.phase == Phase::Battle || !table.still_in.contains(table.turn) {
            return Err(
                "the game rests in the middle of a battle, or on a seat that is out".to_owned(),
            );
        }
        match self
            .pick
            .is_some_and(|slot| table.picks(table.turn).contains(slot))
        {
            waiting if waiting == (table.phase == Phase::DefenderPicks) => Ok(()),
            _ => Err("the attacker's pick does not fit the phase".to_owned()),
        }
    }

    fn disguise(&self, seat: Option<Seat>, rng: &mut Rng) -> Self {
        let face_up = |index: usize| {
            self.table
                .shown(Seat::at(index / SLOTS))
                .contains(Slot::at(index % SLOTS))
        };
        let in_own_sight = |index: usize| {
            self.table.house.own_cards == OwnCards::Seen && seat == Some(Seat::at(index / SLOTS))
        };
        let hidden: Vec<usize> = (0..self.deck.len())
            .filter(|&index| !face_up(index) && !in_own_sight(index))
            .collect();
        let mut sources = hidden.clone();
        rng.shuffle(&mut sources);
        let mut twin = self.clone();
        hidden
            .iter()
            .zip(sources)
            .for_each(|(&index, source)| twin.deck[index] = self.deck[source]);
        if seat != Some(self.table.turn) {
            twin.pick = self
                .pick
                .map(|_| self.table.picks(self.table.turn).choose(rng.word() as u16));
        }
        twin
    }

    fn agrees(&self, world: &Self, _: Seat, witnessed: &[Event]) -> Result<(), String> {
        let shown = witnessed.iter().filter_map(|event| {
            if let Event::Shown(cards, _) = event {
                Some(cards)
            } else {
                None
            }
        });
        match shown
            .flatten()
            .find(|(place, card)| world.card(*place) != *card)
        {
            Some((place, card)) => Err(format!("{place} was shown to be {card}")),
            None => Ok(()),
        }
    }
}
