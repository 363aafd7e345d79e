//! One seat's part of the table, and its best way to take each kind of action.

use cardfray_engine::{Card, CardSet, Knowledge, Seat};

use crate::superjack::creature::{ACES, Creature, Creatures};
use crate::superjack::gems::{self, FIREBALLS};
use crate::superjack::moves::{Action, Target};
use crate::superjack::options::Moment;
use crate::superjack::payment::{best_straight, most_spare};
use crate::superjack::state::{Side, Superjack, Table};

/// What a gem in play is worth beside [`Table::worth`].
pub const GEM_WORTH: i32 = 35;

/// The table as one seat sees it.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub table: &'a Table,
    pub side: &'a Side,
    pub hand: CardSet,
    pub seat: Seat,
}

impl<'a> Player<'a> {
    pub fn knowing(Knowledge { seat, view, .. }: &'a Knowledge<Superjack>) -> Player<'a> {
        Player {
            table: &view.table,
            side: &view.table.sides[*seat],
            hand: view.hands[*seat],
            seat: *seat,
        }
    }

    /// The seat to move in a sampled world.
    #[inline]
    pub fn to_move(world: &'a Superjack) -> Player<'a> {
        let seat = world.table.mover();
        Player {
            table: &world.table,
            side: &world.table.sides[seat],
            hand: world.hands[seat],
            seat,
        }
    }
}

impl Player<'_> {
    /// A straight of this length, and the gem of it that is easiest to lose.
    #[inline]
    pub fn straight(&self, length: usize) -> Option<(CardSet, Card)> {
        let gems = best_straight(self.side.ready, self.side.ready, length)?;
        Some((gems, most_spare(self.side.gems, gems)?))
    }

    #[inline]
    pub fn long_straight(&self) -> Option<Action> {
        if gems::longest_straight(self.side.ready) < gems::REVIVE {
            return None;
        }
        let table = self.table;
        let steal = self
            .straight(gems::STEAL)
            .zip(table.strongest(table.enemy_creatures(self.seat)));
        let steal = steal.map(|((gems, losing), creature)| Action::Steal {
            creature,
            gems,
            losing,
        });
        steal.or_else(|| {
            let creature = table
                .strongest(self.side.dead_creatures)
                .filter(|&dead| table.strength(dead) > 1)?;
            self.straight(gems::REVIVE)
                .map(|(gems, losing)| Action::Revive {
                    creature,
                    gems,
                    losing,
                })
        })
    }

    #[inline]
    pub fn fireball(&self, target: Target) -> Option<Action> {
        most_spare(self.side.gems, self.side.ready & FIREBALLS)
            .map(|gem| Action::Fireball { gem, target })
    }

    /// Starts on an opponent whom the Fireballs in play can put out, with any combat damage on its way.
    #[inline]
    pub fn finishing_fireball(&self) -> Option<Action> {
        let (table, fireballs) = (self.table, self.side.ready & FIREBALLS);
        if fireballs.is_empty() {
            return None;
        }
        let count = fireballs.len() as i32 * i32::from(table.house.fireball_player);
        let victim = table.opponents(self.seat).iter().find(|&rival| {
            let is_struck = table.moment() == Moment::Go && table.combat.defender == rival;
            let coming = if is_struck {
                table.forecast(&table.combat).to_defender
            } else {
                0
            };
            (1..=count).contains(&(table.sides[rival].health - coming))
        })?;
        self.fireball(Target::Player(victim))
    }

    #[inline]
    pub fn fireball_a_threat(&self, among: Creatures) -> Option<Action> {
        if (self.side.ready & FIREBALLS).is_empty() {
            return None;
        }
        let table = self.table;
        let threats = among.such_that(|enemy| {
            table.life(enemy) <= table.house.fireball_creature && table.worth(enemy) > GEM_WORTH
        });
        self.fireball(Target::Creature(table.strongest(threats)?))
    }

    /// Puts the smallest Jack on the largest, once there are enough for the stack to outgrow a Fireball.
    pub fn grow_stack(&self) -> Option<Action> {
        let (table, jacks) = (self.table, self.side.creatures & Creatures::JACKS);
        if !jacks.has_several() || jacks.iter().map(|jack| table.height(jack)).sum::<u8>() < 3 {
            return None;
        }
        let bottom = jacks
            .iter()
            .max_by_key(|&jack| (table.height(jack), !table.untrained.contains(jack)))?;
        let top = table.weakest(jacks.without(bottom))?;
        let would_rest = table.may_attack()
            && table
                .house
                .must_rest(table.gained[bottom] + table.height(top));
        (!would_rest && table.stack_bottoms(self.seat, top).contains(bottom))
            .then_some(Action::Stack { top, bottom })
    }

    #[inline]
    pub fn court(&self) -> Option<[Creature; 3]> {
        let courtiers = self.table.courtiers(self.seat);
        let jack = (courtiers & Creatures::JACKS).first()?;
        let own = courtiers & Creatures::colour(jack.card().colour());
        Some([
            jack,
            (own & Creatures::QUEENS).first()?,
            (own & Creatures::KINGS).first()?,
        ])
    }

    pub fn royal_sacrifice(&self) -> Option<Action> {
        let (table, court) = (self.table, self.court()?);
        let target = table
            .strongest(table.enemy_creatures(self.seat))
            .filter(|&enemy| table.strength(enemy) > 1)?;
        Some(Action::Royal { court, target })
    }

    #[inline]
    pub fn summon_ace(&self) -> Option<Action> {
        let card = self.table.affordable(self.seat, self.hand & ACES).first()?;
        Some(Action::Summon {
            card,
            gems: self.table.plain_payment(self.seat, card),
        })
    }

    /// Every way to put an untapped pair on one of these creatures.
    pub fn equips(&self, creatures: Creatures) -> impl Iterator<Item = Action> {
        let pairs = gems::pair_leaders(self.side.ready);
        let wearers = if pairs.is_empty() {
            Creatures::NONE
        } else {
            self.table.equippable(self.seat) & creatures
        };
        wearers.iter().flat_map(move |creature| {
            pairs.iter().map(move |gem| Action::Equip {
                creature,
                gems: gems::twins(gem),
            })
        })
    }
}
