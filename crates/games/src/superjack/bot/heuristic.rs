//! `medium`: rules of thumb. They are quick, since `hard` plays its worlds out with them.

use cardfray_engine::{Card, CardSet, Rng};

use super::player::Player;
use crate::superjack::creature::{ACES, CREATURE_CARDS};
use crate::superjack::gems::{self, COLOURS, GEMS, MINES};
use crate::superjack::moves::{Action, Move, Sign};
use crate::superjack::options::Moment;
use crate::superjack::payment::{most_spare, usefulness};

impl Player<'_> {
    pub fn heuristic_move(&self, rng: &mut Rng) -> Move {
        let action = match self.table.moment() {
            Moment::Pick | Moment::Idle => return Move::Pick(Sign::ALL[rng.below(3)]),
            Moment::Mulligan => {
                return if self.has_playable_hand() {
                    Move::Keep
                } else {
                    Move::Mulligan
                };
            }
            Moment::Discard => return Move::Discard(self.least_wanted()),
            Moment::Order => None,
            _ if self.table.only_aces() => self.summon_ace(),
            Moment::Main => self.finishing_fireball().or_else(|| self.in_main_phase()),
            Moment::Block => self.finishing_fireball().or_else(|| self.before_blocking()),
            Moment::Answer => self.answer(),
            Moment::Go => self.finishing_fireball().or_else(|| self.combat_trick()),
            Moment::EndStep => self.finishing_fireball().or_else(|| self.use_idle_gems()),
        };
        action.map_or_else(|| self.move_on(), Move::Act)
    }

    /// The move that closes a moment: an attack, a block, an order, `end` or `pass`.
    pub fn move_on(&self) -> Move {
        let table = self.table;
        match table.moment() {
            Moment::Main if table.may_attack() => {
                let defender = table.likeliest_victim(self.seat);
                let attackers = table.heuristic_attackers(self.seat, defender);
                if attackers.is_empty() {
                    Move::End
                } else {
                    Move::Attack(defender, attackers.iter().collect())
                }
            }
            Moment::Main => Move::End,
            Moment::Block => Move::block(table.heuristic_blocks(&table.combat)),
            Moment::Order => {
                let attacker = table.combat.to_order().unwrap_or_default();
                Move::Order(attacker, table.heuristic_order(attacker))
            }
            _ => Move::Pass,
        }
    }

    fn has_playable_hand(&self) -> bool {
        let gems = (self.hand & GEMS).len();
        gems < self.hand.len() && 5 * gems >= 2 * self.hand.len()
    }

    /// A gem, if there is one to spare, or else the weakest creature.
    fn least_wanted(&self) -> Card {
        let gems = self.hand & GEMS;
        let weakest = || {
            self.hand
                .iter()
                .min_by_key(|&card| self.table.house.size(card.rank()))
        };
        most_spare(self.side.gems | gems, gems)
            .or_else(weakest)
            .unwrap_or_default()
    }

    fn in_main_phase(&self) -> Option<Action> {
        self.best_gem()
            .map(Action::Gem)
            .or_else(|| self.long_straight())
            .or_else(|| self.summon())
            .or_else(|| self.fireball_a_threat(self.table.enemy_creatures(self.seat)))
            .or_else(|| self.grow_stack())
    }

    /// The gem that brings the creatures in hand nearest, and then the one that fits the others best.
    pub fn best_gem(&self) -> Option<Card> {
        let demand = |gem: Card| {
            let (colour, funds) = (gem.colour(), self.table.funds(self.seat, gem.colour()));
            let waiting = (self.hand & CREATURE_CARDS & CardSet::colour(colour))
                - self.table.house.within(funds, colour);
            let reach = if MINES.contains(gem) {
                usize::from(self.table.house.mine)
            } else {
                1
            };
            waiting
                .iter()
                .map(|card| {
                    if self.table.house.cost(card) == funds + 1 {
                        12
                    } else if self.table.house.cost(card) <= funds + reach {
                        9
                    } else {
                        5
                    }
                })
                .sum::<usize>()
        };
        self.table
            .playable_gems(self.hand)
            .iter()
            .max_by_key(|&gem| demand(gem) + usefulness(self.side.gems | CardSet::of(gem)))
    }

    /// Summons the dearest creature that can be paid for, mining a gem first if that brings a Queen or a King.
    fn summon(&self) -> Option<Action> {
        let (table, seat, mines) = (self.table, self.seat, self.side.ready & MINES);
        let affordable = table.affordable(seat, self.hand);
        let by_mining = COLOURS
            .into_iter()
            .filter(|&colour| gems::ranks(mines, colour) != 0);
        let dearer = by_mining.fold(CardSet::EMPTY, |all, colour| {
            all | self.table.house.within(
                table.funds(seat, colour) + table.house.mining_gain(),
                colour,
            )
        });
        let options = affordable | (self.hand & dearer & CardSet::ranks(Card::QUEEN, Card::KING));
        let card = options.iter().max_by_key(|&card| {
            (
                self.table.house.size(card.rank()),
                affordable.contains(card),
                !ACES.contains(card),
            )
        })?;
        match affordable.contains(card) {
            true => Some(Action::Summon {
                card,
                gems: table.summoning_payment(seat, card),
            }),
            false => {
                most_spare(self.side.gems, mines & CardSet::colour(card.colour())).map(Action::Mine)
            }
        }
    }
}
