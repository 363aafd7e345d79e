//! Sums of strength, which the bots and encoding 3 both read.

use arrayvec::ArrayVec;
use cardfray_engine::{MAX_SEATS, Seat, sort_few};

use super::creature::{Creature, Creatures};
use super::gems::{self, COLOURS, FIREBALLS};
use super::state::Tabletop;

impl Tabletop {
    #[inline]
    pub(super) fn total_strength(&self, creatures: Creatures) -> i32 {
        creatures
            .iter()
            .map(|creature| i32::from(self.strength(creature)))
            .sum()
    }

    #[inline]
    pub(super) fn strongest(&self, creatures: Creatures) -> Option<Creature> {
        creatures
            .iter()
            .max_by_key(|&creature| self.strength(creature))
    }

    /// Several opponents together can have more creatures than a [`Lineup`](super::creature::Lineup) holds.
    #[inline]
    pub(super) fn strongest_first(
        &self,
        creatures: Creatures,
    ) -> ArrayVec<Creature, { 16 * MAX_SEATS }> {
        let mut lineup: ArrayVec<_, _> = creatures.iter().collect();
        sort_few(&mut lineup, |creature| {
            (u8::MAX - self.strength(creature), creature)
        });
        lineup
    }

    /// The strength of these attackers that is left when so many blockers each stop one of the strongest.
    #[inline]
    pub(super) fn unstopped(&self, attackers: Creatures, blockers: usize) -> i32 {
        match blockers {
            0 => self.total_strength(attackers),
            _ if blockers >= attackers.len() => 0,
            _ => self.total_strength(
                self.strongest_first(attackers)[blockers..]
                    .iter()
                    .copied()
                    .collect(),
            ),
        }
    }

    /// The damage that a seat's untapped gems could add to an attack that gets through.
    #[inline]
    pub(super) fn reach(&self, seat: Seat) -> i32 {
        let ready = self.sides[seat].ready;
        let (fireballs, pairs) = (ready & FIREBALLS, gems::pair_leaders(ready));
        let count = |cards| {
            COLOURS
                .into_iter()
                .map(|colour| gems::count(cards, colour) as i32)
                .sum::<i32>()
        };
        count(fireballs) * i32::from(self.house.fireball_player) + count(pairs - fireballs)
    }
}
