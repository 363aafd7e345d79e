//! Rules of thumb for an Ace's three uses.

use cardfray_engine::{Card, CardSet, Seat};

use super::kinds::Kind;
use super::player::{GEM_WORTH, Player};
use crate::superjack::creature::{ACES, Creatures};
use crate::superjack::gems::{self, MINES};
use crate::superjack::moves::Action;
use crate::superjack::payment::usefulness;
use crate::superjack::state::Effect;

/// With no more gems than this, a player is set back by the loss of one.
const FEW_GEMS: usize = 4;

impl Player<'_> {
    /// An Ace that can be paid for, and the gems to pay with.
    #[inline]
    pub fn ace(&self) -> Option<(Card, CardSet)> {
        let aces = self.hand & ACES;
        if aces.is_empty() {
            return None;
        }
        let ace = self.table.affordable(self.seat, aces).first()?;
        Some((ace, self.table.plain_payment(self.seat, ace)))
    }

    #[inline]
    pub fn summon_ace(&self) -> Option<Action> {
        let (card, gems) = self.ace()?;
        self.allowed(Action::Summon { card, gems })
    }

    /// An Ace that could be blocked, or is too late to attack, can do more if it waits for an opponent's turn.
    pub fn would_hold(&self, ace: Card) -> bool {
        let table = self.table;
        if self.side.energy(ace.colour()) > 0 {
            return false;
        }
        let guards = table.untapped(table.likeliest_victim(self.seat));
        let guards = match table.charging_payment(self.seat, ace) {
            Some(_) => guards & Creatures::ACES,
            None => guards,
        };
        !(table.may_attack() && self.may(Kind::Attack) && guards.is_empty())
    }

    /// Counters the waiting Ace unless it is aimed at someone else.
    pub fn counter(&self) -> Option<Action> {
        let spell = self.table.spells.last()?;
        let harms = match spell.effect {
            Effect::Summon { .. } => true,
            Effect::Destroy { owner, .. } => owner == self.seat,
            Effect::Counter => self
                .table
                .spells
                .iter()
                .nth_back(1)
                .is_some_and(|beneath| beneath.caster == self.seat),
            Effect::Fireball(_) => false,
        };
        let (ace, gems) = self.ace().filter(|_| harms)?;
        self.allowed(Action::Counter { ace, gems })
    }

    #[inline]
    pub fn destroy(&self, owner: Seat, gem: Card) -> Option<Action> {
        let (ace, gems) = self.ace()?;
        self.allowed(Action::Destroy {
            owner,
            gem,
            ace,
            gems,
        })
    }

    /// Destroys a gem of a straight that threatens to steal or revive as much as the Ace is worth.
    #[inline]
    pub fn break_straight(&self) -> Option<Action> {
        let table = self.table;
        if table.affordable(self.seat, self.hand & ACES).is_empty() {
            return None;
        }
        table.opponents_in_turn(self.seat).find_map(|owner| {
            let side = &table.sides[owner];
            let prizes = match gems::longest_straight(side.gems) {
                gems::STEAL => side.dead_creatures | self.side.creatures,
                gems::REVIVE => side.dead_creatures,
                _ => return None,
            };
            if table.worth(table.strongest(prizes)?) < table.card_worth(Card::ACE) {
                return None;
            }
            let without = |gem| side.gems - CardSet::of(gem);
            let gem = side
                .gems
                .iter()
                .filter(|&gem| gems::longest_straight(without(gem)) < gems::REVIVE)
                .min_by_key(|&gem| (side.ready.contains(gem), usefulness(without(gem))))?;
            self.destroy(owner, gem)
        })
    }

    /// Destroys one of an opponent's few gems: a 4 or a 5, or one that cannot be sacrificed in answer. That is worth
    /// more than a small creature, unless other opponents gain by it too.
    #[inline]
    pub fn starve(&self) -> Option<Action> {
        let table = self.table;
        if (self.hand & ACES).is_empty()
            || table.card_worth(Card::ACE) > GEM_WORTH
            || table.seats.len() > 2
        {
            return None;
        }
        let owner = table.seats.after(self.seat);
        let side = &table.sides[owner];
        if side.gems.len() > FEW_GEMS {
            return None;
        }
        let safe = if table.house.printed_timing {
            side.gems
        } else {
            side.gems - side.ready
        };
        let gem = (side.gems & MINES | safe).iter().max_by_key(|&gem| {
            (
                MINES.contains(gem),
                gems::count(side.gems, gem.colour()),
                safe.contains(gem),
            )
        })?;
        self.destroy(owner, gem)
    }
}
