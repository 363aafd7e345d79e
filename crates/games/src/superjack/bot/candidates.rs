//! The moves worth trying: every kind of move, but only one of several that come to the same.

use cardfray_engine::{Card, CardSet};

use super::player::Player;
use crate::superjack::creature::{ACES, CREATURE_CARDS, Creature, Creatures};
use crate::superjack::gems::{self, DRAWS, FIREBALLS, MINES};
use crate::superjack::moves::{Action, Block, Blocks, Move, Target};
use crate::superjack::options::Moment;
use crate::superjack::payment::{best_straight, most_spare};

/// With no more able attackers than this, every attack is tried.
const FEW_ATTACKERS: usize = 4;
const BLOCKS_WEIGHED: usize = 20_000;
const BLOCKS_TRIED: usize = 10;

/// The cards with no rank and colour twice.
fn distinct(cards: CardSet) -> CardSet {
    cards
        .iter()
        .filter(|&card| (cards & gems::twins(card)).first() == Some(card))
        .collect()
}

impl Player<'_> {
    /// `first`, and then the other candidates.
    pub fn candidates(&self, first: Move) -> Vec<Move> {
        let (table, mut moves) = (self.table, vec![first]);
        match table.moment() {
            Moment::Pick | Moment::Idle => {}
            Moment::Mulligan => moves.extend([Move::Keep, Move::Mulligan]),
            Moment::Discard => moves.extend(distinct(self.hand).iter().map(Move::Discard)),
            Moment::Order => self.add_orders(&mut moves),
            moment => {
                match moment {
                    Moment::Main => self.add_attacks(&mut moves),
                    Moment::Block => self.add_blocks(&mut moves),
                    _ => moves.push(Move::Pass),
                }
                let mut add = |action| moves.push(Move::Act(action));
                self.add_from_hand(&mut add);
                if !table.only_aces() {
                    self.add_sacrifices(&mut add);
                    self.add_combinations(&mut add);
                }
            }
        }
        let mut different = Vec::with_capacity(moves.len());
        for mv in moves {
            if !different.contains(&mv) {
                different.push(mv);
            }
        }
        different
    }

    /// One of each group of creatures that are alike in all that matters.
    fn unlike(&self, creatures: Creatures) -> Creatures {
        let table = self.table;
        let likeness = |creature: Creature| {
            let marks =
                [table.tapped, table.untrained, table.charged].map(|set| set.contains(creature));
            let numbers = (
                table.carried[creature],
                table.gained[creature],
                table.damage[creature],
                table.pairs[creature],
            );
            (creature.rank(), table.controller(creature), marks, numbers)
        };
        if !table.spells.is_empty() || table.in_combat() {
            return creatures;
        }
        creatures.such_that(|creature| {
            creatures
                .iter()
                .find(|&other| likeness(other) == likeness(creature))
                == Some(creature)
        })
    }

    fn add_from_hand(&self, add: &mut impl FnMut(Action)) {
        let (table, seat) = (self.table, self.seat);
        distinct(table.playable_gems(self.hand))
            .iter()
            .for_each(|gem| add(Action::Gem(gem)));
        for card in distinct(table.summonable(seat, self.hand)) {
            let gems = table.plain_payment(seat, card);
            add(Action::Summon {
                card,
                gems: table.summoning_payment(seat, card),
            });
            add(Action::Summon { card, gems });
            if !ACES.contains(card) {
                continue;
            }
            if table.may_counter() {
                add(Action::Counter { ace: card, gems });
            }
            for owner in table.opponents_in_turn(seat) {
                distinct(table.sides[owner].gems).iter().for_each(|gem| {
                    add(Action::Destroy {
                        owner,
                        gem,
                        ace: card,
                        gems,
                    })
                });
            }
        }
    }

    fn add_sacrifices(&self, add: &mut impl FnMut(Action)) {
        let (table, seat, ready) = (self.table, self.seat, distinct(self.side.ready));
        let payable = self.hand
            & if table.moment() == Moment::Main {
                CREATURE_CARDS
            } else {
                ACES
            };
        let pays = |gem: &Card| !(payable & CardSet::colour(gem.colour())).is_empty();
        (ready & MINES)
            .iter()
            .filter(pays)
            .for_each(|gem| add(Action::Mine(gem)));
        (ready & DRAWS)
            .iter()
            .filter(|_| self.side.deck > 0)
            .for_each(|gem| add(Action::Draw(gem)));
        if (ready & FIREBALLS).is_empty() {
            return;
        }
        let creatures = self
            .unlike(table.enemy_creatures(seat))
            .iter()
            .map(Target::Creature);
        for target in creatures.chain(table.opponents_in_turn(seat).map(Target::Player)) {
            for colour in gems::COLOURS {
                let gem = most_spare(self.side.gems, ready & FIREBALLS & CardSet::colour(colour));
                gem.into_iter()
                    .for_each(|gem| add(Action::Fireball { gem, target }));
            }
        }
    }

    fn add_combinations(&self, add: &mut impl FnMut(Action)) {
        let (table, seat, ready) = (self.table, self.seat, self.side.ready);
        let enemies = || self.unlike(table.enemy_creatures(seat)).iter();
        best_straight(ready, ready, gems::HEAL)
            .into_iter()
            .for_each(|gems| add(Action::Heal(gems)));
        if self.side.deck > 0
            && let Some(gems) = best_straight(ready, ready, gems::RESEARCH)
        {
            add(Action::Research(gems));
        }
        if let Some((gems, losing)) = self.straight(gems::REVIVE) {
            self.unlike(self.side.dead_creatures)
                .iter()
                .for_each(|creature| {
                    add(Action::Revive {
                        creature,
                        gems,
                        losing,
                    })
                });
        }
        if let Some((gems, losing)) = self.straight(gems::STEAL) {
            enemies().for_each(|creature| {
                add(Action::Steal {
                    creature,
                    gems,
                    losing,
                })
            });
        }
        self.equips(self.unlike(self.side.creatures))
            .for_each(&mut *add);
        for top in self.unlike(table.stack_tops(seat)).iter() {
            self.unlike(table.stack_bottoms(seat, top))
                .iter()
                .for_each(|bottom| add(Action::Stack { top, bottom }));
        }
        if let Some(court) = self.court() {
            enemies().for_each(|target| add(Action::Royal { court, target }));
        }
    }

    fn add_attacks(&self, moves: &mut Vec<Move>) {
        let (table, able) = (self.table, self.table.able_attackers(self.seat));
        for defender in table
            .opponents_in_turn(self.seat)
            .filter(|_| table.may_attack())
        {
            let mut sets = vec![able];
            if able.len() <= FEW_ATTACKERS {
                for creature in able.iter() {
                    sets.extend(sets.clone().into_iter().map(|set| set.without(creature)));
                }
            } else {
                let sensible = table.heuristic_attackers(self.seat, defender, able);
                sets.extend([sensible, able & table.charged]);
                for creature in table.strongest_first(able) {
                    sets.push(
                        sets.last()
                            .map_or(able, |&set| set | Creatures::of(creature)),
                    );
                }
                sets.extend(
                    self.unlike(sensible)
                        .iter()
                        .map(|creature| sensible.without(creature)),
                );
                sets.extend(
                    self.unlike(able - sensible)
                        .iter()
                        .map(|creature| sensible | Creatures::of(creature)),
                );
            }
            moves.extend(
                sets.into_iter()
                    .filter(|set| !set.is_empty())
                    .map(|set| Move::Attack(defender, set.iter().collect())),
            );
        }
        moves.push(Move::End);
    }

    /// The blocks with the best results as things stand, one for each result, and also the one that lets least through.
    fn add_blocks(&self, moves: &mut Vec<Move>) {
        let (table, mut weighed) = (self.table, Vec::new());
        self.each_block(
            table.untapped(self.seat),
            &mut Blocks::new(),
            &mut |blocks| {
                let combat = table.combat.with_blocks(blocks);
                weighed.push((
                    table.combat_worth(&combat),
                    table.forecast(&combat).to_defender,
                    blocks.len(),
                    blocks.clone(),
                ));
                weighed.len() < BLOCKS_WEIGHED
            },
        );
        weighed.sort_by_key(|&(worth, damage, blockers, _)| (worth, damage, blockers));
        weighed.dedup_by_key(|&mut (worth, damage, blockers, _)| (worth, damage, blockers));
        let safest = weighed.iter().min_by_key(|(_, damage, ..)| *damage);
        moves.extend(
            weighed
                .iter()
                .take(BLOCKS_TRIED)
                .chain(safest)
                .map(|(.., blocks)| Move::block(blocks.clone())),
        );
        moves.extend([Blocks::new(), table.heuristic_blocks(&table.combat)].map(Move::block));
    }

    /// Visits every way to add these blockers to `blocks` until `visit` returns false, and says whether it saw all.
    pub fn each_block(
        &self,
        free: Creatures,
        blocks: &mut Blocks,
        visit: &mut impl FnMut(&Blocks) -> bool,
    ) -> bool {
        let Some(blocker) = free.first() else {
            return visit(blocks);
        };
        let rest = free.without(blocker);
        self.table.combat.attackers.iter().all(|&attacker| {
            if !self.table.able_blockers(attacker, free).contains(blocker) {
                return true;
            }
            blocks.push(Block { attacker, blocker });
            let go_on = self.each_block(rest, blocks, visit);
            blocks.pop();
            go_on
        }) && self.each_block(rest, blocks, visit)
    }

    /// The sensible order with each blocker in turn brought to the front.
    fn add_orders(&self, moves: &mut Vec<Move>) {
        let attacker = self.table.combat.to_order().unwrap_or_default();
        let sensible = self.table.heuristic_order(attacker);
        for place in 0..sensible.len() {
            let mut order = sensible.clone();
            order[..=place].rotate_right(1);
            moves.push(Move::Order(attacker, order));
        }
    }
}
