//! How large a creature can be made at once, by the pairs and Jacks that its player has in plain sight.

use cardfray_engine::{Card, CardSet};

use super::creature::{Creature, Creatures};
use super::gems;
use super::state::{FULL_STACK, Tabletop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    pub creature: Creature,
    /// The untapped pairs to equip it with.
    pub gems: CardSet,
    /// The Jacks to stack on it.
    pub jacks: Creatures,
    pub strength: u8,
}

impl Tabletop {
    pub fn growth(&self, creature: Creature) -> Growth {
        let side = &self.sides[self.controller(creature)];
        let (mut pairs, mut gems) = (self.pairs[creature], CardSet::EMPTY);
        let leaders = gems::pair_leaders(side.ready);
        // Two pairs of one rank give more than any other two.
        let fours = leaders & CardSet(leaders.0 >> 16 | leaders.0 << 16);
        while !pairs.is_full()
            && let Some(gem) = (fours - gems).first().or((leaders - gems).first())
        {
            pairs = pairs.with(gem);
            gems |= gems::twins(gem);
        }
        let (mut jacks, mut added) = (Creatures::NONE, 0);
        let attacks = self.combat.attackers.contains(&creature);
        for top in (side.creatures & Creatures::JACKS).without(creature).iter() {
            let more = added + self.height(top);
            if creature.rank() == Card::JACK
                && self.height(creature) + more <= FULL_STACK
                && !(attacks && self.house.must_rest(self.gained[creature] + more))
            {
                jacks.insert(top);
                added = more;
            }
        }
        Growth {
            creature,
            gems,
            jacks,
            strength: (self.bare_strength(creature) << added) + pairs.bonus(),
        }
    }

    /// A creature's growth, if only by it would the creature outlive the damage `taken`, or deal the damage `needed`.
    pub fn telling_growth(&self, creature: Creature, taken: i32, needed: i32) -> Option<Growth> {
        let growth = self.growth(creature);
        let gained = i32::from(self.strength(creature))..i32::from(growth.strength);
        let outlives = gained.contains(&(taken + i32::from(self.damage[creature])));
        (outlives || gained.contains(&(needed - 1))).then_some(growth)
    }
}
