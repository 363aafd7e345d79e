//! One seat's part of the table, and its best way to take each kind of action.

use cardfray_engine::{Card, CardSet, Knowledge, Seat};

use super::kinds::{Kind, Kinds};
use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::gems::{self, FIREBALLS};
use crate::superjack::moves::{Action, Target};
use crate::superjack::options::Moment;
use crate::superjack::payment::{best_straight, most_spare};
use crate::superjack::state::{Side, Superjack, Tabletop};

/// What a gem in play is worth beside [`Tabletop::worth`].
pub const GEM_WORTH: i32 = 35;

/// What a point of an opponent's health is worth on the same scale.
const HEALTH_WORTH: i32 = 12;

/// The table as one seat sees it.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub table: &'a Tabletop,
    pub side: &'a Side,
    pub hand: CardSet,
    pub seat: Seat,
    /// The kinds of move that it must do without.
    pub forbidden: Kinds,
}

impl<'a> Player<'a> {
    #[inline]
    pub fn holding(table: &'a Tabletop, seat: Seat, hand: CardSet) -> Player<'a> {
        Player {
            table,
            side: &table.sides[seat],
            hand,
            seat,
            forbidden: Kinds::NONE,
        }
    }

    #[inline]
    pub fn knowing(Knowledge { seat, view, .. }: &'a Knowledge<Superjack>) -> Player<'a> {
        Player::holding(&view.table, *seat, view.hands[*seat])
    }

    /// The seat to move in a sampled world.
    #[inline]
    pub fn to_move(world: &'a Superjack) -> Player<'a> {
        let seat = world.table.mover();
        Player::holding(&world.table, seat, world.hands[seat])
    }
}

impl Player<'_> {
    #[inline]
    pub fn may(&self, kind: Kind) -> bool {
        !self.forbidden.contains(kind)
    }

    /// The action, unless its kind is forbidden.
    #[inline]
    pub fn allowed(&self, action: Action) -> Option<Action> {
        Kind::of_action(action)
            .is_none_or(|kind| self.may(kind))
            .then_some(action)
    }

    /// What a Fireball's gem is worth while it is kept: more if it could take much of an opponent's health.
    #[inline]
    pub fn fireball_worth(&self) -> i32 {
        GEM_WORTH.max(HEALTH_WORTH * i32::from(self.table.house.fireball_player))
    }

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
            .zip(table.strongest_enemy(self.seat, table.creatures()));
        let steal = steal.and_then(|((gems, losing), creature)| {
            self.allowed(Action::Steal {
                creature,
                gems,
                losing,
            })
        });
        steal.or_else(|| {
            let creature = table
                .strongest(self.side.dead_creatures)
                .filter(|&dead| table.strength(dead) > 1 && self.may(Kind::Revive))?;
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
            .and_then(|gem| self.allowed(Action::Fireball { gem, target }))
    }

    /// Starts on an opponent whom the Fireballs in play can put out, with any combat damage on its way.
    #[inline]
    pub fn finishing_fireball(&self) -> Option<Action> {
        let (table, fireballs) = (self.table, self.side.ready & FIREBALLS);
        if fireballs.is_empty() {
            return None;
        }
        let count = fireballs.len() as i32 * i32::from(table.house.fireball_player);
        let victim = table.opponents_in_turn(self.seat).find(|&rival| {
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
            table.life(enemy) <= table.house.fireball_creature
                && table.worth(enemy) > self.fireball_worth()
        });
        self.fireball(Target::Creature(table.strongest_enemy(self.seat, threats)?))
    }

    /// Stacks once there are enough Jacks for the stack to outgrow a Fireball.
    pub fn grow_stack(&self) -> Option<Action> {
        self.stack_at_least(3)
    }

    /// Puts the smallest Jack on the largest, if it has so many in all.
    pub fn stack_at_least(&self, cards: u8) -> Option<Action> {
        let (table, jacks) = (self.table, self.side.creatures & Creatures::JACKS);
        if !jacks.has_several() || jacks.iter().map(|jack| table.height(jack)).sum::<u8>() < cards {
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
            .then(|| self.allowed(Action::Stack { top, bottom }))?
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
            .strongest_enemy(self.seat, table.creatures())
            .filter(|&enemy| table.strength(enemy) > 1)?;
        self.allowed(Action::Royal { court, target })
    }

    /// Every way to put an untapped pair on one of these creatures.
    pub fn equips(&self, creatures: Creatures) -> impl Iterator<Item = Action> {
        let pairs = gems::pair_leaders(self.side.ready);
        let wearers = if pairs.is_empty() || !self.may(Kind::Equip) {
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
