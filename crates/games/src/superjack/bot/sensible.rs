//! `medium`: the rules of thumb of a sensible player. They are quick, since `hard` plays its worlds out with them.

use cardfray_engine::{Card, CardSet, Knowledge, Rng, Seat};

use crate::superjack::creature::{
    ACES, CREATURE_CARDS, Creature, Creatures, cost, printed_strength,
};
use crate::superjack::gems::{self, COLOURS, DRAWS, FIREBALL_DAMAGE, FIREBALLS, GEMS, MINES};
use crate::superjack::moves::{Action, Move, Sign, Target};
use crate::superjack::options::{Moment, within};
use crate::superjack::payment::{best_straight, most_spare, usefulness};
use crate::superjack::state::{Effect, Side, Superjack, Table};

/// What a gem in play is worth beside [`Table::worth`].
const GEM_WORTH: i32 = 35;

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
    pub fn sensible_move(&self, rng: &mut Rng) -> Move {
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
                let attackers = table.sensible_attackers(self.seat, defender);
                if attackers.is_empty() {
                    Move::End
                } else {
                    Move::Attack(defender, attackers.iter().collect())
                }
            }
            Moment::Main => Move::End,
            Moment::Block => Move::block(table.sensible_blocks(&table.combat)),
            Moment::Order => {
                let attacker = table.combat.to_order().unwrap_or_default();
                Move::Order(attacker, table.sensible_order(attacker))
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
        let weakest = || self.hand.iter().min_by_key(|&card| printed_strength(card));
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
            let waiting =
                (self.hand & CREATURE_CARDS & CardSet::colour(colour)) - within(funds, colour);
            let reach = if MINES.contains(gem) { 3 } else { 1 };
            waiting
                .iter()
                .map(|card| {
                    if cost(card) == funds + 1 {
                        12
                    } else if cost(card) <= funds + reach {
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
            all | within(table.funds(seat, colour) + 2, colour)
        });
        let options = affordable | (self.hand & dearer & CardSet::ranks(Card::QUEEN, Card::KING));
        let card = options.iter().max_by_key(|&card| {
            (
                printed_strength(card),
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

    /// A straight of this length, and the gem of it that is easiest to lose.
    pub fn straight(&self, length: usize) -> Option<(CardSet, Card)> {
        let gems = best_straight(self.side.ready, self.side.ready, length)?;
        Some((gems, most_spare(self.side.gems, gems)?))
    }

    fn long_straight(&self) -> Option<Action> {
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

    pub fn fireball(&self, target: Target) -> Option<Action> {
        most_spare(self.side.gems, self.side.ready & FIREBALLS)
            .map(|gem| Action::Fireball { gem, target })
    }

    /// Starts on an opponent whom the Fireballs in play can put out, with any combat damage on its way.
    fn finishing_fireball(&self) -> Option<Action> {
        let (table, fireballs) = (self.table, self.side.ready & FIREBALLS);
        if fireballs.is_empty() {
            return None;
        }
        let count = fireballs.len() as i32;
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

    fn fireball_a_threat(&self, among: Creatures) -> Option<Action> {
        if (self.side.ready & FIREBALLS).is_empty() {
            return None;
        }
        let table = self.table;
        let threats = among.such_that(|enemy| {
            table.life(enemy) <= FIREBALL_DAMAGE && table.worth(enemy) > GEM_WORTH
        });
        self.fireball(Target::Creature(table.strongest(threats)?))
    }

    /// Puts the smallest Jack on the largest, once there are enough for the stack to outgrow a Fireball.
    fn grow_stack(&self) -> Option<Action> {
        let (table, jacks) = (self.table, self.side.creatures & Creatures::JACKS);
        if !jacks.has_several() || jacks.iter().map(|jack| table.height(jack)).sum::<u8>() < 3 {
            return None;
        }
        let bottom = jacks
            .iter()
            .max_by_key(|&jack| (table.height(jack), !table.untrained.contains(jack)))?;
        let top = table.weakest(jacks.without(bottom))?;
        let would_rest = table.may_attack() && table.gained[bottom] + table.height(top) >= 2;
        (!would_rest && table.stack_bottoms(self.seat, top).contains(bottom))
            .then_some(Action::Stack { top, bottom })
    }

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

    fn royal_sacrifice(&self) -> Option<Action> {
        let (table, court) = (self.table, self.court()?);
        let target = table
            .strongest(table.enemy_creatures(self.seat))
            .filter(|&enemy| table.strength(enemy) > 1)?;
        Some(Action::Royal { court, target })
    }

    fn summon_ace(&self) -> Option<Action> {
        let card = self.table.affordable(self.seat, self.hand & ACES).first()?;
        Some(Action::Summon {
            card,
            gems: self.table.plain_payment(self.seat, card),
        })
    }

    fn before_blocking(&self) -> Option<Action> {
        self.long_straight()
            .or_else(|| {
                self.fireball_a_threat(self.table.combat.attackers.iter().copied().collect())
            })
            .or_else(|| self.summon_ace())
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

    /// Counters an Ace, saves a creature from a Fireball, or spends a gem that is about to be destroyed.
    fn answer(&self) -> Option<Action> {
        let table = self.table;
        let spell = table.spells.last().filter(|spell| !spell.target_gone)?;
        match spell.effect {
            Effect::Fireball(Target::Creature(target)) if table.life(target) == FIREBALL_DAMAGE => {
                self.equips(Creatures::of(target)).next()
            }
            Effect::Fireball(_) => None,
            Effect::Destroy { owner, gem }
                if owner == self.seat && (self.side.ready & DRAWS).contains(gem) =>
            {
                Some(Action::Draw(gem))
            }
            Effect::Destroy { owner, gem }
                if owner == self.seat && (self.side.ready & FIREBALLS).contains(gem) =>
            {
                let prey = table
                    .enemy_creatures(owner)
                    .such_that(|enemy| table.life(enemy) <= FIREBALL_DAMAGE);
                Some(Action::Fireball {
                    gem,
                    target: table
                        .strongest(prey)
                        .map_or(Target::Player(spell.caster), Target::Creature),
                })
            }
            _ => {
                let ace = table.affordable(self.seat, self.hand & ACES).first()?;
                Some(Action::Counter {
                    ace,
                    gems: table.plain_payment(self.seat, ace),
                })
            }
        }
    }

    /// The pair, stack or Fireball that most improves the combat, if any is worth its price.
    fn combat_trick(&self) -> Option<Action> {
        let (table, seat, combat) = (self.table, self.seat, &self.table.combat);
        let (tops, has_fireball) = (
            table.stack_tops(seat),
            !(self.side.ready & FIREBALLS).is_empty(),
        );
        if tops.is_empty() && !has_fireball && gems::pair_leaders(self.side.ready).is_empty() {
            return None;
        }
        let blockers: Creatures = combat.blocks.iter().map(|block| block.blocker).collect();
        let fighters = blockers | combat.attackers.iter().copied().collect();
        let stacks = tops.iter().flat_map(|top| {
            (table.stack_bottoms(seat, top) & fighters)
                .iter()
                .map(move |bottom| Action::Stack { top, bottom })
        });
        let targets = (fighters - self.side.creatures)
            .iter()
            .filter(|_| has_fireball);
        let fireballs = targets.filter_map(|enemy| self.fireball(Target::Creature(enemy)));
        let (sign, before) = (
            if seat == table.turn { 1 } else { -1 },
            table.combat_worth(combat),
        );
        let gain = |action: Action| {
            let (mut after, mut extra) = (table.clone(), 0);
            if let Action::Fireball {
                target: Target::Creature(enemy),
                ..
            } = action
            {
                extra -= GEM_WORTH;
                after.damage[enemy] += FIREBALL_DAMAGE;
                if after.life(enemy) == 0 {
                    extra += table.worth(enemy);
                    after.bury_creature(table.controller(enemy), enemy);
                }
            } else {
                after.begin_action(seat, action);
            }
            extra + sign * (after.combat_worth(&after.combat) - before)
        };
        let tricks = self
            .equips(fighters)
            .chain(stacks)
            .chain(fireballs)
            .map(|action| (gain(action), action));
        tricks
            .filter(|(gain, _)| *gain > 0)
            .max_by_key(|(gain, _)| *gain)
            .map(|(_, action)| action)
    }

    /// In the last end step before its own turn, whatever is tapped untaps at once, so it all comes free.
    fn use_idle_gems(&self) -> Option<Action> {
        if self.table.seats.after(self.table.turn) != self.seat {
            return None;
        }
        self.long_straight()
            .or_else(|| self.royal_sacrifice())
            .or_else(|| self.summon_ace())
            .or_else(|| self.fireball_a_threat(self.table.enemy_creatures(self.seat)))
            .or_else(|| self.grow_stack())
            .or_else(|| self.research())
            .or_else(|| self.draw_with_spare_gem())
            .or_else(|| {
                best_straight(self.side.ready, self.side.ready, gems::HEAL).map(Action::Heal)
            })
    }

    fn research(&self) -> Option<Action> {
        let has_spare_gem = self.side.deck > 0 && !(self.hand & GEMS).is_empty();
        has_spare_gem
            .then(|| best_straight(self.side.ready, self.side.ready, gems::RESEARCH))?
            .map(Action::Research)
    }

    /// A gem is spare once the rest of its colour pay for a King, or with the hand out of creatures, a Queen.
    fn draw_with_spare_gem(&self) -> Option<Action> {
        let enough = if (self.hand & CREATURE_CARDS).is_empty() {
            4
        } else {
            5
        };
        let rich = COLOURS
            .into_iter()
            .filter(|&colour| self.side.deck > 0 && gems::count(self.side.gems, colour) > enough);
        let spare = rich.fold(CardSet::EMPTY, |all, colour| all | CardSet::colour(colour))
            & self.side.ready
            & DRAWS;
        most_spare(self.side.gems, spare).map(Action::Draw)
    }
}
