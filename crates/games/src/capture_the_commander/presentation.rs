//! What a person is asked and offered.

use cardfray_engine::companion::{Screen, Sitting};
use cardfray_engine::menu::{self, Offer, Prompt};
use cardfray_engine::scene::{MemoryAid, Narration, Piece, Scene};
use cardfray_engine::{
    Argument, Card, CardSet, Knowledge, Message, Narrator, Presentation, Refusal, Seat, Step, Suit,
    msg,
};

use super::companion::Pyramids;
use super::event::Event;
use super::house::{Aces, TiePick};
use super::narration::{self, place_name, slot_name};
use super::pyramid::{Slot, Slots};
use super::secrecy::{View, known};
use super::state::{CaptureTheCommander, Move, Place, Tabletop};
use super::{legal, scene, steps};

impl Presentation for CaptureTheCommander {
    fn scene(view: &View, narrator: &Narrator) -> Scene {
        scene::scene(view, narrator)
    }

    fn narrate(event: &Event, narrator: &Narrator) -> Narration {
        narration::narrate(event, narrator)
    }

    fn describe(mv: &Move, _: Seat, narrator: &Narrator) -> Message {
        match *mv {
            Move::Attack { target, with } => msg!(
                "commander-move-attack",
                target = place_name(target, narrator),
                own = slot_name(with)
            ),
            Move::Reveal(slot) => msg!("commander-move-reveal", own = slot_name(slot)),
        }
    }

    fn verdict(view: &View, narrator: &Narrator) -> Message {
        narration::verdict(&view.table, narrator)
    }

    fn prompt(view: &View, seat: Seat, draft: &Option<Place>, narrator: &Narrator) -> Prompt {
        match (view.table.side_of(seat), draft) {
            (Some(side), _) => Prompt::new(match view.table.house.tie_pick {
                TiePick::Adjacent => msg!("commander-ask-pick", slot = side.first.slot),
                TiePick::Exposed => msg!("commander-ask-exposed-pick", slot = side.first.slot),
            }),
            (None, None)
                if view.table.pyramids[seat]
                    .targets()
                    .contains(Slot::COMMANDER) =>
            {
                Prompt::new(msg!("commander-ask-target-in-danger"))
            }
            (None, None) => Prompt::new(msg!("commander-ask-target")),
            (None, Some(target)) => Prompt {
                picked: vec![target.to_string().into()],
                ..Prompt::new(msg!(
                    "commander-ask-attacker",
                    target = place_name(*target, narrator)
                ))
            },
        }
    }

    fn offer(
        view: &View,
        seat: Seat,
        draft: &Option<Place>,
        step: Step,
        narrator: &Narrator,
    ) -> Offer {
        let table = &view.table;
        let place = steps::chosen(table, seat, step);
        if place.seat != seat {
            let label = msg!(
                "commander-offer-target",
                target = place_name(place, narrator)
            );
            let loss = loss(table, place.seat, Slots::of(place.slot), narrator);
            return Offer::tap(place.to_string(), label)
                .preview(msg!("commander-preview-win", loss));
        }
        let own = slot_name(place.slot);
        let (label, choices) = match draft {
            Some(_) => (
                msg!("commander-offer-attacker", own),
                table.pyramids[seat].uncovered(),
            ),
            None => (msg!("commander-offer-reveal", own), table.picks(seat)),
        };
        let loss = loss(table, seat, table.shown(seat).with(place.slot), narrator);
        let offer = Offer::tap(place.to_string(), label).preview(match table.house.aces {
            Aces::High => msg!("commander-preview-lose", loss),
            Aces::Low => msg!("commander-preview-lose-low-aces", loss),
        });
        if place.slot == Slot::COMMANDER && choices.len() > 1 {
            offer.warning(msg!("commander-warning"))
        } else {
            offer
        }
    }

    fn why_not(view: &View, seat: Seat, draft: &Option<Place>, id: &str) -> Option<Message> {
        let (table, place) = (&view.table, Place::read(id).ok()?);
        let (checked, otherwise) = match (table.side_of(seat), place.seat == seat) {
            (Some(_), true) => (legal::check(table, seat, Move::Reveal(place.slot)), None),
            (Some(_), false) => (Ok(()), Some(msg!("commander-not-theirs"))),
            (None, true) => (
                legal::check_attacker(table.pyramids[seat], place.slot),
                Some(msg!("commander-not-first")),
            ),
            (None, false) => (
                legal::check_target(table, seat, place),
                draft.map(|_| msg!("commander-not-another")),
            ),
        };
        checked
            .err()
            .map(|illegal| msg!("why-not", reason = Refusal::from(illegal)))
            .or(otherwise)
    }

    /// Moves go by slot, so everyone can see when there is only one.
    fn is_called(open: &View, seat: Seat, _: &dyn Fn(&str) -> bool) -> bool {
        menu::only_move::<Self>(open, seat).is_none()
    }

    fn memory_aid(knowledge: &Knowledge<Self>, _: &Narrator) -> MemoryAid {
        let (view, memory) = (&knowledge.view, known(knowledge));
        let face_down = view
            .table
            .places()
            .filter(|&place| view.faces.get(place).is_none());
        let recalled = |place| {
            Some(Piece {
                face: Some(memory.faces.get(place)?),
                ..scene::piece(view, place)
            })
        };
        let unseen = |rank| {
            let count = (memory.unseen & CardSet::rank(rank)).len();
            msg!(
                "commander-aid-rank",
                count,
                rank = Card::new(rank, Suit::Clubs).rank_key()
            )
        };
        let highest = match view.table.house.aces {
            Aces::High => Card::ACE,
            Aces::Low => Card::KING,
        };
        let high = Argument::list((highest - 3..=highest).rev().map(unseen));
        MemoryAid {
            known: face_down.filter_map(recalled).collect(),
            notes: vec![msg!("commander-aid", count = memory.unseen.len(), high)],
        }
    }

    fn companion(sitting: &Sitting) -> Result<Screen, Refusal> {
        sitting.follow::<Pyramids>()
    }
}

/// What comes of a seat losing some cards: "slot 1 goes, which opens slot 5 to attack".
fn loss(table: &Tabletop, seat: Seat, slots: Slots, narrator: &Narrator) -> Message {
    if slots.contains(Slot::COMMANDER) {
        return msg!("commander-loss-out", seat = narrator.who(seat));
    }
    let pyramid = table.pyramids[seat];
    match pyramid.without(slots).targets().without(pyramid.targets()) {
        Slots::NONE => msg!("commander-loss", slots),
        opened => msg!(
            "commander-loss-opens",
            slots,
            opened = Argument::list(opened.iter().map(slot_name))
        ),
    }
}
