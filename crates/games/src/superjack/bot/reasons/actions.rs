//! What an action gains and what it costs, read from the position.

use cardfray_engine::{Card, CardSet, Seat};

use super::fact::{Deed, Fact};
use crate::superjack::bot::player::Player;
use crate::superjack::creature::{ACES, CREATURE_CARDS, Creature};
use crate::superjack::gems::{self, FIREBALLS};
use crate::superjack::moves::{Action, Target};
use crate::superjack::options::Moment;
use crate::superjack::state::{Effect, Spell, Tabletop};

pub fn twin_among(gem: Card, gems: CardSet) -> Option<Card> {
    ((gems::twins(gem) - CardSet::of(gem)) & gems).first()
}

impl Player<'_> {
    pub(super) fn after(&self, action: Action) -> Tabletop {
        let mut after = self.table.clone();
        after.begin_action(self.seat, action);
        after
    }

    pub(super) fn dearest(&self, cards: CardSet) -> Option<Card> {
        cards.iter().max_by_key(|&card| self.table.house.cost(card))
    }

    /// How many gems of this card's colour the seat has in play.
    pub(super) fn gems_like(&self, card: Card) -> usize {
        gems::count(self.side.gems, card.colour())
    }

    /// The dearest card in hand that `extra` more energy of this gem's colour would pay for, and less would not.
    pub(super) fn unlocked_by(&self, gem: Card, least: usize, extra: usize) -> Option<Card> {
        let funds = self.table.funds(self.seat, gem.colour());
        let within = |more| self.table.house.within(funds + more, gem.colour());
        let castable = match self.table.moment() {
            Moment::Main => self.hand,
            _ => self.hand & ACES,
        };
        self.dearest((castable & within(extra)) - within(least))
    }

    /// The cheapest card in hand of this gem's colour that so many gems do not pay for.
    pub(super) fn beyond(&self, gem: Card, count: usize) -> Option<Card> {
        let (house, colour) = (&self.table.house, gem.colour());
        let waiting = self.hand & CREATURE_CARDS & CardSet::colour(colour);
        let beyond = waiting - house.within(count, colour);
        beyond.iter().min_by_key(|&card| house.cost(card))
    }

    /// What an action does.
    pub(super) fn merit(&self, action: Action) -> Fact {
        let (table, seat) = (self.table, self.seat);
        let deck = table.unseen(seat) - self.hand;
        match action {
            Action::Gem(gem) => self.gem_merits(gem)[0],
            Action::Summon { card, gems } if gems::charges(gems) && table.may_attack() => {
                Fact::Does(Deed::EntersCharged { card, gems })
            }
            Action::Summon { card, .. } => Fact::Does(Deed::Enters { card }),
            Action::Destroy {
                owner, gem, ace, ..
            } => self.destruction(ace, owner, gem),
            Action::Counter { ace, .. } => Fact::Does(Deed::Counters {
                ace,
                other: table.spells.last().map_or(ace, |spell| spell.card),
            }),
            Action::Fireball { gem, target } => self.fireball_hit(gem, target),
            Action::Mine(gem) => Fact::Does(Deed::Mines {
                gem,
                energy: table.funds(seat, gem.colour()) + table.house.mining_gain(),
                card: self.unlocked_by(gem, 0, table.house.mining_gain()),
            }),
            Action::Draw(gem) => Fact::Does(Deed::Draws {
                gem,
                deck: deck.len(),
                creatures: (deck & CREATURE_CARDS).len(),
            }),
            Action::Heal(gems) => Fact::Does(Deed::Heals {
                gems,
                health: self.side.health,
            }),
            Action::Research(gems) => Fact::Does(Deed::Researches {
                gems,
                deck: deck.len(),
            }),
            Action::Revive {
                creature, losing, ..
            } => Fact::Does(Deed::Revives { creature, losing }),
            Action::Steal {
                creature, losing, ..
            } => Fact::Does(Deed::Steals {
                foe: creature,
                losing,
            }),
            Action::Equip { creature, gems } => Fact::Does(Deed::Equips {
                own: creature,
                gems,
                strength: self.after(action).strength(creature),
            }),
            Action::Stack { top, bottom } => {
                let after = self.after(action);
                Fact::Does(Deed::Stacks {
                    top,
                    bottom,
                    strength: after.strength(bottom),
                    rests: table.may_attack() && table.house.must_rest(after.gained[bottom]),
                })
            }
            Action::Royal {
                court: [jack, ..],
                target,
            } => Fact::Does(Deed::Sacrifices { jack, target }),
        }
    }

    /// What the newest waiting spell does if nobody answers it.
    pub(super) fn waiting_spell(&self) -> Option<Fact> {
        let mut spells = self.table.spells.iter().rev();
        let &Spell {
            card,
            effect,
            target_gone,
            ..
        } = spells.next()?;
        Some(match effect {
            _ if target_gone => Fact::Does(Deed::Fizzles(card)),
            Effect::Summon { .. } => Fact::Does(Deed::Enters { card }),
            Effect::Destroy { owner, gem } => self.destruction(card, owner, gem),
            Effect::Counter => Fact::Does(Deed::Counters {
                ace: card,
                other: spells.next()?.card,
            }),
            Effect::Fireball(Target::Player(victim)) => self.scorching(card, victim),
            Effect::Fireball(target) => self.fireball_hit(card, target),
        })
    }

    fn destruction(&self, ace: Card, owner: Seat, gem: Card) -> Fact {
        let rest = self.table.sides[owner].gems - CardSet::of(gem);
        Fact::Does(Deed::Destroys {
            ace,
            gem,
            twin: twin_among(gem, rest),
            left: gems::count(rest, gem.colour()),
        })
    }

    fn scorching(&self, gem: Card, victim: Seat) -> Fact {
        let left = self.table.sides[victim].health - i32::from(self.table.house.fireball_player);
        Fact::Does(Deed::Scorches {
            gem,
            left: left.max(0),
        })
    }

    fn fireball_hit(&self, gem: Card, target: Target) -> Fact {
        let (table, house) = (self.table, &self.table.house);
        match target {
            Target::Creature(target) => Fact::Does(Deed::Burns {
                gem,
                target,
                strength: table.strength(target),
                left: table.life(target).saturating_sub(house.fireball_creature),
            }),
            Target::Player(victim) => match table.sides[victim].health {
                health if health <= house.fireball_player.into() && table.seats.len() == 2 => {
                    Fact::Does(Deed::WinsByFireball { gem, health })
                }
                _ => self.scorching(gem, victim),
            },
        }
    }

    /// What an action costs or risks, if anything does.
    pub(super) fn price(&self, action: Action) -> Option<Fact> {
        match action {
            Action::Fireball { gem, target } => {
                let answer = match target {
                    Target::Creature(foe) => self.escape_from_fireball(foe),
                    Target::Player(_) => None,
                };
                Some(answer.unwrap_or_else(|| self.loss_of(gem)))
            }
            Action::Mine(gem) => {
                // The card that it is mined for will not miss it.
                let paid = self.unlocked_by(gem, 0, self.table.house.mining_gain());
                let hand = self.hand - paid.into_iter().collect();
                Some(Player { hand, ..*self }.loss_of(gem))
            }
            Action::Draw(gem) => Some(self.loss_of(gem)),
            Action::Equip { gems, .. } => Some(Fact::PairSpent(gems)),
            Action::Destroy { ace, .. } | Action::Counter { ace, .. } => Some(Fact::AceSpent(ace)),
            Action::Summon { card, .. } => self.exposure(card).or_else(|| self.pair_tapped(action)),
            Action::Heal(_) | Action::Research(_) => {
                self.shortfall(action).or_else(|| self.pair_tapped(action))
            }
            _ => None,
        }
    }

    fn escape_from_fireball(&self, foe: Creature) -> Option<Fact> {
        let house = &self.table.house;
        let growth = (self.table).telling_growth(foe, house.fireball_creature.into(), 0);
        growth
            .filter(|_| !house.printed_timing && !self.side.creatures.contains(foe))
            .map(Fact::OutgrowsFireball)
    }

    pub(super) fn is_doomed(&self, gem: Card) -> bool {
        let owner = self.seat;
        let mut spells = self.table.spells.iter();
        spells.any(|spell| spell.effect == Effect::Destroy { owner, gem })
    }

    pub(super) fn loss_of(&self, gem: Card) -> Fact {
        let left = self.gems_like(gem) - 1;
        match twin_among(gem, self.side.gems) {
            _ if self.is_doomed(gem) => Fact::LostAnyway(gem),
            Some(twin) => Fact::PairLost { gem, twin },
            None => Fact::GemLost {
                gem,
                left,
                card: self.beyond(gem, left),
            },
        }
    }

    pub(super) fn exposure(&self, card: Card) -> Option<Fact> {
        let (table, house) = (self.table, &self.table.house);
        let mut rivals = table.opponents_in_turn(self.seat);
        let gem = rivals.find_map(|rival| (table.sides[rival].gems & FIREBALLS).first())?;
        (house.size(card.rank()) <= house.fireball_creature).then_some(Fact::Exposed { card, gem })
    }

    /// An untapped pair that the action leaves unusable until the seat's next turn.
    pub(super) fn pair_tapped(&self, action: Action) -> Option<Fact> {
        let has_wearer = !self.side.creatures.is_empty() || matches!(action, Action::Summon { .. });
        let mut pairs = gems::pair_leaders(self.side.ready).iter().map(gems::twins);
        let pair = pairs.find(|&pair| !(pair & action.gems_used()).is_empty())?;
        has_wearer.then_some(Fact::PairTapped(pair))
    }

    /// A creature that can be summoned now, and not after the action.
    pub(super) fn shortfall(&self, action: Action) -> Option<Fact> {
        let after = self.after(action);
        let rest = self.hand - action.card_from_hand().into_iter().collect();
        let lost = self.table.summonable(self.seat, rest) - after.affordable(self.seat, rest);
        let card = self.dearest(lost)?;
        let energy = after.funds(self.seat, card.colour());
        Some(Fact::Short { card, energy })
    }
}
