//! Why a move is good, in a sentence.

use cardfray_engine::{Card, CardSet, Message, Narrator, msg};

use super::player::Player;
use crate::superjack::gems;
use crate::superjack::moves::{Action, Move, Target};
use crate::superjack::options::Moment;
use crate::superjack::presentation::outcome;

impl Player<'_> {
    /// The reason, followed by the arithmetic where there is any.
    pub fn explain(&self, mv: &Move, narrator: &Narrator) -> Message {
        let outcome = outcome(self.table, self.seat, mv, narrator);
        Message::sentences([self.reason(mv)].into_iter().chain(outcome))
    }

    fn reason(&self, mv: &Move) -> Message {
        let table = self.table;
        let is_lethal = |blocks| {
            table
                .forecast(&table.combat.with_blocks(blocks))
                .to_defender
                >= self.side.health
        };
        match mv {
            Move::Act(action) => self.action_reason(*action),
            Move::Pick(_) => msg!("superjack-because-pick"),
            Move::Keep => msg!("superjack-because-keep"),
            Move::Mulligan => msg!("superjack-because-mulligan"),
            Move::Discard(_) => msg!("superjack-because-discard"),
            Move::Pass if table.moment() == Moment::Answer => {
                msg!("superjack-because-no-answer")
            }
            Move::Pass => msg!("superjack-because-pass"),
            Move::End if table.may_attack() && !table.able_attackers(self.seat).is_empty() => {
                msg!("superjack-because-stay-home")
            }
            Move::End => msg!("superjack-because-end"),
            Move::Attack(defender, attackers) => {
                if table.total_strength(attackers.iter().copied().collect())
                    >= table.sides[*defender].health
                {
                    msg!("superjack-because-lethal-attack")
                } else {
                    msg!("superjack-because-attack")
                }
            }
            Move::Block(blocks) if is_lethal(blocks) => {
                msg!("superjack-because-doomed")
            }
            Move::Block(_) if !table.can_block() => msg!("superjack-because-no-blocker"),
            Move::Block(blocks) if blocks.is_empty() => msg!("superjack-because-no-block"),
            Move::Block(_) if is_lethal(&[]) => msg!("superjack-because-saving-block"),
            Move::Block(_) => msg!("superjack-because-block"),
            Move::Order(..) => msg!("superjack-because-order"),
        }
    }

    /// The dearest card in hand that `extra` more energy of this gem's colour would pay for.
    fn unlocked_by(&self, gem: Card, extra: usize) -> Option<Card> {
        let (colour, funds) = (gem.colour(), self.table.funds(self.seat, gem.colour()));
        let house = &self.table.house;
        ((self.hand & house.within(funds + extra, colour)) - house.within(funds, colour))
            .iter()
            .max_by_key(|card| house.cost(*card))
    }

    fn action_reason(&self, action: Action) -> Message {
        let (table, answering) = (self.table, self.table.moment() == Moment::Answer);
        match action {
            Action::Gem(gem) => match self.unlocked_by(gem, 1) {
                Some(card) => msg!("superjack-because-gem-pays", card),
                None if self.side.gems.includes(gems::twins(gem) - CardSet::of(gem)) => {
                    msg!("superjack-because-gem-pairs")
                }
                None => msg!("superjack-because-gem"),
            },
            Action::Mine(gem) => match self.unlocked_by(gem, table.house.mining_gain()) {
                Some(card) => msg!("superjack-because-mine-pays", card),
                None => msg!("superjack-because-mine"),
            },
            Action::Summon { .. } if table.moment() == Moment::Block => {
                msg!("superjack-because-ace-blocks")
            }
            Action::Summon { .. } => msg!("superjack-because-summon"),
            Action::Destroy { .. } => msg!("superjack-because-destroy"),
            Action::Counter { .. } => msg!("superjack-because-counter"),
            Action::Fireball {
                target: Target::Player(target),
                ..
            } => {
                let damage = i32::from(table.house.fireball_player);
                let fireballs = (self.side.ready & gems::FIREBALLS).len() as i32;
                match (table.sides[target].health, table.seats.len()) {
                    (health, 2) if health <= damage => {
                        msg!("superjack-because-fireball-wins")
                    }
                    (health, _) if health <= damage => msg!("superjack-because-fireball-ousts"),
                    (health, _) if health <= fireballs * damage => {
                        msg!("superjack-because-fireballs-suffice")
                    }
                    _ => msg!("superjack-because-fireball-player"),
                }
            }
            Action::Fireball { .. } => {
                msg!("superjack-because-fireball-creature")
            }
            Action::Draw(_) => msg!("superjack-because-draw"),
            Action::Heal(_) => msg!("superjack-because-heal"),
            Action::Research(_) => msg!("superjack-because-research"),
            Action::Revive { .. } => msg!("superjack-because-revive"),
            Action::Steal { .. } => msg!("superjack-because-steal"),
            Action::Equip { .. } | Action::Stack { .. } if answering => {
                msg!("superjack-because-growth-answers")
            }
            Action::Equip { .. } => msg!("superjack-because-equip"),
            Action::Stack { .. } => msg!("superjack-because-stack"),
            Action::Royal { .. } => msg!("superjack-because-royal"),
        }
    }
}
