//! `medium`: rules of thumb. They are quick, since `hard` asks for them at every step of its play-outs.

use cardfray_engine::{Card, CardSet, Rng};

use super::kinds::Kind;
use super::player::Player;
use crate::superjack::creature::{ACES, CREATURE_CARDS, Creatures};
use crate::superjack::gems::{self, COLOURS, GEMS, MINES};
use crate::superjack::moves::{Action, Blocks, Move, Sign};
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
            Moment::Main => self.finishing_fireball().or_else(|| self.in_main_phase()),
            Moment::Block => self.before_blocking(),
            Moment::Answer => self.answer(),
            Moment::Go => self.in_a_go(),
            Moment::EndStep => self.in_end_step(),
        };
        match action.map_or_else(|| self.move_on(), Move::Act) {
            // With the printed timing there may be no later chance.
            Move::End if self.table.house.printed_timing => {
                self.before_ending().map_or(Move::End, Move::Act)
            }
            mv => mv,
        }
    }

    /// The move that closes a moment: an attack, a block, an order, `end` or `pass`.
    pub fn move_on(&self) -> Move {
        let table = self.table;
        match table.moment() {
            Moment::Main if table.may_attack() && self.may(Kind::Attack) => {
                let defender = table.likeliest_victim(self.seat);
                let able = self.attackers_in_mind();
                let attackers = table.heuristic_attackers(self.seat, defender, able);
                if attackers.is_empty() {
                    Move::End
                } else {
                    Move::Attack(defender, attackers.iter().collect())
                }
            }
            Moment::Main => Move::End,
            Moment::Block if !self.may(Kind::Block) => Move::Block(Blocks::new()),
            Moment::Block => Move::block(table.heuristic_blocks(&table.combat)),
            Moment::Order => {
                let attacker = table.combat.to_order().unwrap_or_default();
                Move::Order(attacker, table.heuristic_order(attacker))
            }
            _ => Move::Pass,
        }
    }

    /// The creatures that could attack, less any whose Royal Charge it must do without.
    #[inline]
    pub fn attackers_in_mind(&self) -> Creatures {
        let able = self.table.able_attackers(self.seat);
        if self.may(Kind::Charge) {
            able
        } else {
            able - self.table.untrained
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
            .or_else(|| self.play_from_hand())
            .or_else(|| self.royal_sacrifice())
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

    /// An Ace that destroys a gem comes after a large creature, and before a small one.
    fn play_from_hand(&self) -> Option<Action> {
        self.break_straight().or_else(|| match self.summon() {
            mine @ Some(Action::Mine(_)) => mine,
            large @ Some(Action::Summon { card, .. }) if self.table.house.size(card.rank()) > 1 => {
                large
            }
            small => self.starve().or(small),
        })
    }

    /// Summons the largest creature that can be paid for, mining a gem first if that brings one larger than a Jack.
    fn summon(&self) -> Option<Action> {
        let (table, house, seat) = (self.table, &self.table.house, self.seat);
        let (affordable, mines) = (table.affordable(seat, self.hand), self.side.ready & MINES);
        let by_mining = COLOURS
            .into_iter()
            .filter(|&colour| gems::ranks(mines, colour) != 0 && self.may(Kind::Mine))
            .fold(CardSet::EMPTY, |all, colour| {
                all | house.within(table.funds(seat, colour) + house.mining_gain(), colour)
            });
        let is_wanted = |&card: &Card| {
            self.may(Kind::summoning(card.rank()))
                && if affordable.contains(card) {
                    !(ACES.contains(card) && self.would_hold(card))
                } else {
                    house.size(card.rank()) > 1
                }
        };
        let options = affordable | self.hand & by_mining;
        let card = options.iter().filter(is_wanted).max_by_key(|&card| {
            (
                house.size(card.rank()),
                affordable.contains(card),
                !ACES.contains(card),
            )
        })?;
        if !affordable.contains(card) {
            return most_spare(self.side.gems, mines & CardSet::colour(card.colour()))
                .map(Action::Mine);
        }
        let gems = table.summoning_payment(seat, card);
        Some(Action::Summon { card, gems })
    }
}
