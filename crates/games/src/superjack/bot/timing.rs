//! Which actions are worth weighing now. A quick action that can wait loses nothing by waiting, and leaving those out
//! spares the networks most decisions altogether.

use cardfray_engine::{Card, Seat};

use super::player::Player;
use crate::superjack::creature::{ACES, CREATURE_CARDS, Creature};
use crate::superjack::gems::{self, FIREBALLS, MINES};
use crate::superjack::moves::{Action, Target};
use crate::superjack::options::Moment;
use crate::superjack::state::{Effect, Phase};

impl Player<'_> {
    pub fn is_timely(&self, action: Action) -> bool {
        let (table, moment) = (self.table, self.table.moment());
        let is_last_go = table.house.printed_timing && moment == Moment::Go;
        let is_last_chance = (moment == Moment::EndStep || is_last_go) && self.plays_next();
        let is_at_leisure = moment == Moment::Main || is_last_chance;
        let must_commit = table.house.printed_timing && is_at_leisure;
        if self.is_now_or_never(action) {
            return true;
        }
        match action {
            Action::Gem(_) | Action::Counter { .. } => true,
            Action::Summon { .. } | Action::Revive { .. } => {
                is_at_leisure || moment == Moment::Block
            }
            Action::Destroy { owner, gem, .. } => {
                is_at_leisure || moment == Moment::Go && table.wearer(owner, gem).is_some()
            }
            Action::Mine(gem) => {
                self.could_pay_by_mining(gem) && (moment != Moment::EndStep || is_last_chance)
            }
            Action::Draw(_) | Action::Research(_) => is_at_leisure || self.is_in_peril(),
            Action::Heal(_) => is_last_chance || must_commit || self.is_in_peril(),
            Action::Fireball {
                target: Target::Player(victim),
                ..
            } => self.could_finish(victim),
            Action::Fireball {
                target: Target::Creature(enemy),
                ..
            } => {
                let fireballs = (self.side.ready & FIREBALLS).len();
                let could_kill = usize::from(table.life(enemy))
                    <= fireballs * usize::from(table.house.fireball_creature);
                let is_hurt = table.damage[enemy] > 0 && moment == Moment::EndStep;
                self.is_fighting(enemy) || could_kill && (is_at_leisure || is_hurt)
            }
            Action::Steal {
                creature: enemy, ..
            }
            | Action::Royal { target: enemy, .. } => is_at_leisure || self.is_fighting(enemy),
            Action::Equip { creature, .. } => {
                must_commit || moment == Moment::Go && self.is_fighting(creature)
            }
            Action::Stack { bottom, .. } => {
                is_at_leisure || moment == Moment::Go && self.is_fighting(bottom)
            }
        }
    }

    /// Whether the waiting spell will take away what this action needs.
    fn is_now_or_never(&self, action: Action) -> bool {
        let Some(spell) = self.table.spells.last().filter(|spell| !spell.target_gone) else {
            return false;
        };
        match (spell.effect, action) {
            (Effect::Destroy { owner, gem }, _) => {
                owner == self.seat && action.gems_used().contains(gem)
            }
            (Effect::Fireball(Target::Player(victim)), _) => {
                victim == self.seat && self.side.health <= self.table.house.fireball_player.into()
            }
            (Effect::Fireball(Target::Creature(target)), Action::Equip { creature, .. }) => {
                creature == target
            }
            (Effect::Fireball(Target::Creature(target)), Action::Stack { top, bottom }) => {
                top == target || bottom == target
            }
            (Effect::Fireball(Target::Creature(target)), Action::Royal { court, .. }) => {
                court.contains(&target)
            }
            _ => false,
        }
    }

    /// Whether it is in a combat that goes on with no spell waiting.
    fn is_fighting(&self, creature: Creature) -> bool {
        let combat = &self.table.combat;
        self.table.spells.is_empty()
            && (combat.attackers.contains(&creature)
                || combat.blocks.iter().any(|block| block.blocker == creature))
    }

    fn could_pay_by_mining(&self, gem: Card) -> bool {
        let (table, colour) = (self.table, gem.colour());
        let mined = gems::count(self.side.ready & MINES, colour) * table.house.mining_gain();
        let castable = if table.moment() == Moment::Main {
            CREATURE_CARDS
        } else {
            ACES
        };
        let payable = table
            .house
            .within(table.funds(self.seat, colour) + mined, colour);
        !(self.hand & castable & payable).is_empty()
    }

    /// Whether the attack under way could put this seat out.
    fn is_in_peril(&self) -> bool {
        let table = self.table;
        table.in_combat()
            && table.combat.defender == self.seat
            && table.forecast(&table.combat).to_defender + table.reach(table.turn)
                >= self.side.health
    }

    /// Whether this seat's gems, with any attack under way or to come this turn, could put the victim out.
    fn could_finish(&self, victim: Seat) -> bool {
        let table = self.table;
        let attack = match table.phase {
            Phase::FirstMain if table.house.printed_timing && table.turn == self.seat => {
                table.total_strength(table.able_attackers(self.seat))
            }
            _ if table.in_combat() && table.combat.defender == victim => {
                table.forecast(&table.combat).to_defender
            }
            _ => 0,
        };
        attack + table.reach(self.seat) >= table.sides[victim].health
    }
}
