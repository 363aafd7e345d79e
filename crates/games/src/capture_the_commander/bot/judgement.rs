//! Choosing a move at a glance: the chance of winning times the prize, less the chance of losing times the price.

use arrayvec::ArrayVec;
use cardfray_engine::{Rng, Seat};

use super::super::pyramid::{SLOTS, Slot, Slots};
use super::super::secrecy::Faces;
use super::super::state::{Move, Phase, Place, Table};
use super::odds::{Odds, UNKNOWN};

/// What it means to a player when one card leaves a pyramid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stake {
    /// For any card.
    pub card: f32,
    /// Times the square of its chance of beating an unseen card.
    pub strength: f32,
    /// For a card never shown, in place of `strength`.
    pub unknown: f32,
    /// For bringing the Commander to 0, 1, 2, 3 or 4 captures away.
    pub closer: [f32; Slots::FULL_DEPTH],
    /// For each card that it sets free to attack.
    pub frees: f32,
    /// For turning up a card never shown, whoever wins.
    pub probe: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    pub theirs: Stake,
    pub own: Stake,
}

impl Weights {
    /// What `tune::print_tuned_weights` prints. They drive the play-outs of `hard`.
    pub const TUNED: Weights = Weights {
        theirs: Stake {
            card: -0.75,
            strength: 0.81,
            unknown: 0.64,
            closer: [8.41, 6.2, 3.96, 4.09, -0.56],
            frees: -0.3,
            probe: -0.79,
        },
        own: Stake {
            card: 1.0,
            strength: 0.72,
            unknown: -0.13,
            closer: [6.39, 4.11, 2.31, 5.07, -0.09],
            frees: -0.52,
            probe: 0.59,
        },
    };

    /// High cards are worth more, and so is every step toward a Commander.
    pub const SENSIBLE: Weights = {
        let stake =
            Stake { card: 1.0, strength: 1.0, unknown: 0.3, closer: [8.0, 1.0, 0.5, 0.5, 0.5], frees: 0.0, probe: 0.0 };
        Weights { theirs: stake, own: stake }
    };
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub weights: &'a Weights,
    pub odds: &'a Odds,
}

/// A card that could fight, as the judge sees it.
#[derive(Clone, Copy)]
struct Fighter {
    slot: Slot,
    rank: usize,
    worth: f32,
    probe: f32,
}

impl Judge<'_> {
    /// The best move at a glance; among equals, any.
    #[inline]
    pub fn choose(self, table: &Table, faces: &Faces, seat: Seat, rng: &mut Rng) -> Move {
        let (mut best, mut bits) = ((f32::NEG_INFINITY, Move::Reveal(Slot::COMMANDER)), rng.word());
        self.weigh(table, faces, seat, |mv, merit| {
            bits = bits.rotate_left(7);
            let merit = merit + f32::from(bits as u8) * 1e-5;
            if merit > best.0 {
                best = (merit, mv);
            }
        });
        best.1
    }

    /// Gives every legal move with its merit.
    #[inline]
    pub fn weigh(self, table: &Table, faces: &Faces, seat: Seat, mut each: impl FnMut(Move, f32)) {
        let own = |slot| self.fighter(&self.weights.own, table, faces, Place { seat, slot });
        if table.phase != Phase::Attack {
            for pick in table.picks(seat).iter().map(own) {
                // The cards already shown, one of each side at least, ride on the pick as well.
                let (wins, loses) = (self.odds.beats(pick.rank, UNKNOWN), self.odds.beats(UNKNOWN, pick.rank));
                each(Move::Reveal(pick.slot), 4.0 * wins - loses * (2.0 + pick.worth));
            }
            return;
        }
        let attackers: ArrayVec<Fighter, SLOTS> = table.pyramids[seat].uncovered().iter().map(own).collect();
        table.targets_of(seat).for_each(|target| {
            let foe = self.fighter(&self.weights.theirs, table, faces, target);
            for with in &attackers {
                let (wins, loses) = (self.odds.beats(with.rank, foe.rank), self.odds.beats(foe.rank, with.rank));
                let merit = wins * foe.worth - loses * with.worth + foe.probe + with.probe;
                each(Move::Attack { target, with: with.slot }, merit);
            }
        });
    }

    #[inline]
    fn fighter(self, stake: &Stake, table: &Table, faces: &Faces, place: Place) -> Fighter {
        let (rank, before) = (faces.rank(place), table.pyramids[place.seat]);
        let after = before.without(Slots::of(place.slot));
        let strength = self.odds.beats(rank, UNKNOWN);
        let (face, probe) =
            if rank == UNKNOWN { (stake.unknown, stake.probe) } else { (stake.strength * strength * strength, 0.0) };
        let closer = stake.closer[after.depth().min(Slots::FULL_DEPTH - 1)] * f32::from(after.depth() < before.depth());
        let frees = stake.frees * after.uncovered().without(before.uncovered()).len() as f32;
        Fighter { slot: place.slot, rank, worth: stake.card + face + closer + frees, probe }
    }
}
