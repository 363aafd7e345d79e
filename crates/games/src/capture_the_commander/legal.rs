//! Whether a move is legal, and why not.

use cardfray_engine::{Refusal, Seat, msg};

use super::pyramid::{Slot, Slots};
use super::state::{Move, Place, Tabletop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    PickDue(Slot),
    NoTie,
    OwnCard,
    NoSuchSeat(Seat),
    SeatOut(Seat),
    TargetGone(Place),
    TargetCovered(Slot),
    Gone(Slot),
    AttackerCovered(Slot, Slots),
    AlreadyShown(Slot),
    PickCovered(Slot),
    NotAdjacent {
        slot: Slot,
        first: Slot,
        picks: Slots,
    },
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        Refusal::new(match illegal {
            Illegal::PickDue(slot) => msg!("commander-pick-due", slot),
            Illegal::NoTie => msg!("commander-no-tie"),
            Illegal::OwnCard => msg!("commander-own-card"),
            Illegal::NoSuchSeat(seat) => msg!("no-such-seat", number = seat.number()),
            Illegal::SeatOut(seat) => msg!("seat-is-out", number = seat.number()),
            Illegal::TargetGone(Place { seat, slot }) => {
                msg!("commander-target-gone", number = seat.number(), slot)
            }
            Illegal::TargetCovered(slot) => {
                msg!("commander-target-covered", slot, slots = slot.covered_by())
            }
            Illegal::Gone(slot) => msg!("commander-gone", slot),
            Illegal::AttackerCovered(slot, slots) => {
                msg!("commander-attacker-covered", slot, slots)
            }
            Illegal::AlreadyShown(slot) => msg!("commander-already-shown", slot),
            Illegal::PickCovered(slot) => {
                msg!("commander-pick-covered", slot, slots = slot.covered_by())
            }
            Illegal::NotAdjacent { slot, first, picks } => {
                msg!("commander-not-adjacent", slot, first, slots = picks)
            }
        })
    }
}

pub fn check(table: &Tabletop, seat: Seat, mv: Move) -> Result<(), Illegal> {
    match (mv, table.side_of(seat)) {
        (Move::Attack { .. }, Some(side)) => Err(Illegal::PickDue(side.first.slot)),
        (Move::Attack { target, with }, None) => check_target(table, seat, target)
            .and_then(|()| check_attacker(table.pyramids[seat], with)),
        (Move::Reveal(_), None) => Err(Illegal::NoTie),
        (Move::Reveal(slot), Some(side)) => match table.picks(seat) {
            picks if picks.contains(slot) => Ok(()),
            _ if !table.pyramids[seat].contains(slot) => Err(Illegal::Gone(slot)),
            _ if side.shown.contains(slot) => Err(Illegal::AlreadyShown(slot)),
            _ if side.first.slot.adjacent().contains(slot) => Err(Illegal::PickCovered(slot)),
            picks => Err(Illegal::NotAdjacent {
                slot,
                first: side.first.slot,
                picks,
            }),
        },
    }
}

pub fn check_target(table: &Tabletop, seat: Seat, target: Place) -> Result<(), Illegal> {
    let pyramid = table.pyramids[target.seat];
    match target.seat {
        own if own == seat => Err(Illegal::OwnCard),
        other if !table.seats().contains(other) => Err(Illegal::NoSuchSeat(other)),
        other if !table.still_in.contains(other) => Err(Illegal::SeatOut(other)),
        _ if !pyramid.contains(target.slot) => Err(Illegal::TargetGone(target)),
        _ if !pyramid.targets().contains(target.slot) => Err(Illegal::TargetCovered(target.slot)),
        _ => Ok(()),
    }
}

pub fn check_attacker(pyramid: Slots, slot: Slot) -> Result<(), Illegal> {
    match slot.covered_by().among(pyramid) {
        _ if !pyramid.contains(slot) => Err(Illegal::Gone(slot)),
        Slots::NONE => Ok(()),
        cover => Err(Illegal::AttackerCovered(slot, cover)),
    }
}
