//! What usually goes worse in the lines after one move than in those after another, and how much it weighs.

use cardfray_engine::{CardSet, Seat};

use super::fact::{Fact, Means};
use super::lines::{Pair, Story};
use crate::superjack::bot::player::Player;
use crate::superjack::creature::{CREATURE_CARDS, Creature, Creatures};
use crate::superjack::gems::GEMS;

/// On the scale of [`Tabletop::worth`](crate::superjack::state::Tabletop::worth).
const GAME_WORTH: f32 = 600.0;
/// What a creature is worth beyond its strength, for being a card.
const BODY_WORTH: i32 = 20;
/// A creature that stays in hand is only late, and what happens next turn is less plainly this move's doing.
const DELAY: f32 = 0.7;
const LATER: f32 = 0.6;
/// The shares of the worlds in which a thing must differ to be called a risk or a chance, and to be called likely.
const REAL: f32 = 0.2;
pub const LIKELY: f32 = 0.5;

pub type Weighed = (f32, Fact);

pub struct Differences<'a> {
    pub player: Player<'a>,
    pub pairs: &'a [Pair],
    pub later: bool,
}

impl Differences<'_> {
    pub fn all(&self) -> Vec<Weighed> {
        let (table, seat) = (self.player.table, self.player.seat);
        let mut found = Vec::new();
        for owner in table.seats.iter() {
            found.extend(self.ending(owner));
            found.extend(self.damage(owner));
            let creatures = self.in_sight(owner).creatures.iter();
            found.extend(creatures.filter_map(|creature| self.death(owner, creature)));
        }
        for card in self.player.hand & CREATURE_CARDS {
            let alike = |story: &Story| (story.summoned(seat) & CardSet::rank(card.rank())).len();
            let share = self.share(|Pair { played, better }| {
                (better.summoned(seat) - played.summoned(seat)).contains(card)
                    && alike(better) > alike(played)
            });
            let (worth, later) = (table.card_worth(card.rank()) + BODY_WORTH, self.later);
            let weighed = (
                share * DELAY * worth as f32,
                Fact::MissedCreature { card, later },
            );
            found.extend((share >= LIKELY).then_some(weighed));
        }
        let scale = if self.later { LATER } else { 1.0 };
        found.iter_mut().for_each(|(weight, _)| *weight *= scale);
        found
    }

    pub fn share(&self, holds: impl Fn(&Pair) -> bool) -> f32 {
        self.mean(|pair| holds(pair).into())
    }

    fn mean(&self, amount: impl Fn(&Pair) -> i32) -> f32 {
        self.pairs.iter().map(amount).sum::<i32>() as f32 / self.pairs.len() as f32
    }

    /// The story in which a seat should fare worse, and the other: the mover's is after the move played.
    fn worse_first<'a>(&self, owner: Seat, pair: &'a Pair) -> (&'a Story, &'a Story) {
        if owner == self.player.seat {
            (&pair.played, &pair.better)
        } else {
            (&pair.better, &pair.played)
        }
    }

    /// A seat's cards that the mover can see. No reason names one that was only imagined.
    fn in_sight(&self, owner: Seat) -> Means {
        let Player { seat, hand, .. } = self.player;
        let side = &self.player.table.sides[owner];
        let hand = if owner == seat { hand } else { CardSet::EMPTY };
        Means {
            creatures: side.creatures | Creatures::among(hand, seat),
            gems: side.gems | hand & GEMS,
        }
    }

    /// The cards in sight that usually do this to a seat.
    fn culprits(&self, victim: Seat, cases: &[Means]) -> Means {
        let Player { table, seat, .. } = self.player;
        let by_rival = |rival| self.in_sight(rival).usual(cases);
        if victim != seat {
            return by_rival(seat);
        }
        let rivals = table.opponents_in_turn(seat).map(by_rival);
        (rivals.max_by_key(|by| (by.creatures.len(), by.gems.len()))).unwrap_or_default()
    }

    /// What hurts a seat in the worlds where it fares worse by this measure.
    fn hurt_by(&self, owner: Seat, measure: impl Fn(&Story) -> i32) -> Means {
        let stories = self.pairs.iter().map(|pair| self.worse_first(owner, pair));
        let cases = stories.filter(|(worse, other)| measure(worse) > measure(other));
        let cases: Vec<Means> = cases.map(|(worse, _)| worse.damage[owner].1).collect();
        self.culprits(owner, &cases)
    }

    fn excess(&self, owner: Seat, measure: impl Fn(&Story) -> i32) -> f32 {
        self.mean(|pair| {
            let (worse, other) = self.worse_first(owner, pair);
            measure(worse) - measure(other)
        })
    }

    fn ending(&self, owner: Seat) -> Option<Weighed> {
        let is_out = |story: &Story| story.is_out[owner].into();
        let share = Some(self.excess(owner, is_out)).filter(|&share| share >= REAL)?;
        let (health, later) = (self.player.table.sides[owner].health, self.later);
        let by = self.hurt_by(owner, is_out);
        let fact = if owner == self.player.seat {
            Fact::Defeat { health, by, later }
        } else {
            Fact::MissedWin { health, by, later }
        };
        Some((share * GAME_WORTH, fact))
    }

    fn damage(&self, owner: Seat) -> Option<Weighed> {
        let health = self.player.table.sides[owner].health;
        let taken = |story: &Story| story.damage[owner].0.min(health);
        let often = self.share(|pair| {
            let (worse, other) = self.worse_first(owner, pair);
            taken(worse) > taken(other)
        });
        let mean = self.excess(owner, taken);
        let (damage, by) = (mean.round() as i32, self.hurt_by(owner, taken));
        let later = self.later;
        let fact = if owner == self.player.seat {
            Fact::MoreTaken {
                damage,
                health,
                by,
                later,
            }
        } else {
            Fact::LessDealt {
                damage,
                health,
                by,
                later,
            }
        };
        // Health counts for more as it runs low.
        let each = 8 + 60 / ((health - damage).max(1) + 1);
        (often >= LIKELY && damage > 0).then_some((mean * each as f32, fact))
    }

    fn death(&self, owner: Seat, creature: Creature) -> Option<Weighed> {
        let cause = |story: &Story| {
            let mut losses = story.losses.iter();
            losses.find_map(|&(_, lost, by)| (lost == creature).then_some(by))
        };
        let cases = self.pairs.iter().filter_map(|pair| {
            let (worse, other) = self.worse_first(owner, pair);
            let lost = |story: &Story| story.lost(owner, creature.rank());
            cause(worse).filter(|_| cause(other).is_none() && lost(worse) > lost(other))
        });
        let cases: Vec<Means> = cases.collect();
        let share = cases.len() as f32 / self.pairs.len() as f32;
        let (by, later) = (self.culprits(owner, &cases), self.later);
        let fact = if owner == self.player.seat {
            Fact::Loss {
                own: creature,
                by,
                later,
            }
        } else {
            Fact::MissedKill {
                foe: creature,
                by,
                later,
            }
        };
        let worth = self.player.table.worth(creature) + BODY_WORTH;
        // One that is still in hand may only meet the same end later.
        let is_in_play = self.player.table.creatures().contains(creature);
        let weight = share * worth as f32 * if is_in_play { 1.0 } else { LATER };
        (share >= LIKELY).then_some((weight, fact))
    }
}
