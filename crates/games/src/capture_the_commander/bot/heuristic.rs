//! Choosing a move without search: the chance of winning times the prize, less the chance of losing times the price.

use cardfray_engine::{Rng, Seat};

use super::super::pyramid::{Slot, Slots};
use super::super::secrecy::Faces;
use super::super::state::{Move, Phase, Place, Tabletop};
use super::odds::{Odds, UNKNOWN};

/// What a capture is worth for bringing the Commander to 0, 1, 2, 3 or 4 captures away.
const CLOSER: [f32; Slots::FULL_DEPTH] = [8.0, 1.0, 0.5, 0.5, 0.5];
/// The strength of a card never shown, where an Ace has nearly 1.
const UNKNOWN_STRENGTH: f32 = 0.3;
/// More than any two moves differ by.
const FORBIDDEN: f32 = 100.0;
const ODDS: &Odds = &Odds::FRESH;

/// What a player cares about, besides the cards.
pub struct Temper {
    /// How much it makes of a step toward a rival's Commander, where 1 is what that is worth.
    pub drive: f32,
    /// The same for a step toward its own.
    pub guard: f32,
    /// How much it likes a target for each slot by which that is nearer to the first.
    pub tidiness: f32,
}

pub fn any_move(_: &Move) -> bool {
    true
}

impl Temper {
    pub const SOUND: Temper = Temper {
        drive: 1.0,
        guard: 1.0,
        tidiness: 0.0,
    };

    /// The best move without search; among equals, any. One that is not `allowed` is the last resort.
    pub fn choose(
        &self,
        table: &Tabletop,
        faces: &Faces,
        seat: Seat,
        rng: &mut Rng,
        allowed: impl Fn(&Move) -> bool,
    ) -> Move {
        let mut best = (f32::NEG_INFINITY, Move::Reveal(Slot::COMMANDER));
        let mut consider = |mv, merit: f32| {
            let merit = if allowed(&mv) {
                merit
            } else {
                merit - FORBIDDEN
            };
            let merit = merit + rng.unit() as f32 * 0.002;
            if merit > best.0 {
                best = (merit, mv);
            }
        };
        if table.phase == Phase::Attack {
            for target in table.targets_of(seat) {
                let (rank, prize) = (faces.rank(target), worth(table, faces, target, self.drive));
                let untidy = self.tidiness * target.slot.index() as f32;
                for with in table.pyramids[seat].uncovered().iter() {
                    let own = Place { seat, slot: with };
                    consider(
                        Move::Attack { target, with },
                        self.fight(table, faces, own, rank, prize, 0.0) - untidy,
                    );
                }
            }
        } else {
            // The cards already shown ride on a pick as well, and an ordinary card is worth about 2.
            for slot in table.picks(seat).iter() {
                consider(
                    Move::Reveal(slot),
                    self.fight(table, faces, Place { seat, slot }, UNKNOWN, 4.0, 2.0),
                );
            }
        }
        best.1
    }

    #[inline]
    fn fight(
        &self,
        table: &Tabletop,
        faces: &Faces,
        own: Place,
        foe_rank: usize,
        prize: f32,
        at_stake: f32,
    ) -> f32 {
        let (rank, price) = (
            faces.rank(own),
            at_stake + worth(table, faces, own, self.guard),
        );
        ODDS.beats(rank, foe_rank) * prize - ODDS.beats(foe_rank, rank) * price
    }
}

#[inline]
pub fn attack_merit(table: &Tabletop, faces: &Faces, own: Place, target: Place) -> f32 {
    let prize = worth(table, faces, target, Temper::SOUND.drive);
    Temper::SOUND.fight(table, faces, own, faces.rank(target), prize, 0.0)
}

/// High cards are worth more, and so is every step toward a Commander, by `heed`. Nobody overlooks the Commander itself.
#[inline]
fn worth(table: &Tabletop, faces: &Faces, place: Place, heed: f32) -> f32 {
    let (rank, pyramid) = (faces.rank(place), table.pyramids[place.seat]);
    let (wins, depth) = (
        ODDS.beats(rank, UNKNOWN),
        pyramid.without(Slots::of(place.slot)).depth(),
    );
    let strength = if rank == UNKNOWN {
        UNKNOWN_STRENGTH
    } else {
        wins * wins
    };
    let closer = match depth {
        _ if depth >= pyramid.depth() => 0.0,
        0 => CLOSER[0],
        _ => heed * CLOSER[depth],
    };
    1.0 + strength + closer
}
