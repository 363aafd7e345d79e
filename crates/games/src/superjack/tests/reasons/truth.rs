//! Checks a fact by making moves under the rules, with none of the code that found it.

use cardfray_engine::{Bot, Card, CardSet, Notation, Rng, Rules, Seat, Secrecy, Silent, Viewer};

use super::super::Board;
use crate::superjack::Superjack;
use crate::superjack::bot::reasons::{Deed, Fact, Means};
use crate::superjack::creature::{CREATURE_CARDS, Creature, Creatures};
use crate::superjack::gems::{self, GEMS};
use crate::superjack::growth::Growth;
use crate::superjack::moves::{Action, Block, Blocks, Move, Target};
use crate::superjack::state::{Combat, Phase, Side};

const WORLDS: usize = 24;

fn of_colour(cards: CardSet, like: Card) -> usize {
    cards
        .iter()
        .filter(|own| own.colour() == like.colour())
        .count()
}

fn are_twins(one: Card, other: Card) -> bool {
    one != other && (one.rank(), one.colour()) == (other.rank(), other.colour())
}

impl Board {
    fn made(&self, mv: &Move) -> Option<Board> {
        let (mut game, seat) = (self.clone(), self.0.table.mover());
        Superjack::check(&self.0.view(Viewer::Seat(seat)), seat, mv).ok()?;
        game.0.play(seat, mv, &mut Silent);
        Some(game)
    }

    fn acted(&self, action: Action) -> Option<Board> {
        self.made(&Move::Act(action))
    }

    /// Once everyone has let the newest spell take effect.
    fn unanswered(mut self) -> Board {
        let waiting = self.0.table.spells.len();
        while waiting > 0
            && self.0.table.spells.len() >= waiting
            && let Some(next) = self.made(&Move::Pass)
        {
            self = next;
        }
        self
    }

    fn after_damage(mut self) -> Board {
        while self.0.table.in_combat() {
            let combat = &self.0.table.combat;
            let order = |foe| Move::Order(foe, combat.blockers_of(foe).collect());
            let next = self
                .made(&Move::Pass)
                .or_else(|| self.made(&order(combat.to_order()?)));
            self = next.unwrap();
        }
        self
    }

    /// The same table, with this attacker alone waiting for a block.
    fn attacked_by(&self, attacker: Creature, defender: Seat) -> Board {
        let mut game = self.clone();
        let table = &mut game.0.table;
        (table.phase, table.turn, table.actor) =
            (Phase::Block, table.controller(attacker), defender);
        table.spells.clear();
        table.combat = Combat {
            defender,
            attackers: [attacker].into_iter().collect(),
            ..Combat::default()
        };
        game
    }

    fn blocked(&self, attacker: Creature, blocker: Creature) -> Option<Board> {
        let game = self.attacked_by(attacker, self.0.table.controller(blocker));
        game.made(&Move::Block(
            [Block { attacker, blocker }].into_iter().collect(),
        ))
    }

    /// Once the mover has equipped and stacked these on a creature.
    fn grown(mut self, creature: Creature, Means { creatures, gems }: Means) -> Option<Board> {
        for gem in gems::one_of_each(gems) {
            self = self.acted(Action::Equip {
                creature,
                gems: gems::twins(gem),
            })?;
        }
        creatures.iter().try_fold(self, |game, top| {
            game.acted(Action::Stack {
                top,
                bottom: creature,
            })
        })
    }

    fn with_growth(self, growth: Growth) -> Option<Board> {
        let game = self.grown(
            growth.creature,
            Means {
                creatures: growth.jacks,
                gems: growth.gems,
            },
        )?;
        (game.0.table.strength(growth.creature) == growth.strength).then_some(game)
    }

    /// Whether `own` and `foe` are dead after they have fought.
    fn fought(&self, own: Creature, foe: Creature, growth: Option<Growth>) -> Option<(bool, bool)> {
        let game = self.blocked(foe, own).map(|game| (game, true));
        let (mut game, foe_attacks) = game.or_else(|| Some((self.blocked(own, foe)?, false)))?;
        if let Some(growth) = growth {
            game = match game.clone().with_growth(growth).filter(|_| foe_attacks) {
                Some(grown) => grown,
                None => self
                    .blocked(own, foe)?
                    .made(&Move::Pass)?
                    .with_growth(growth)?,
            };
        }
        let left = game.after_damage().0.table.creatures();
        Some((!left.contains(own), !left.contains(foe)))
    }

    /// The damage that a block lets through, with health to spare for all of it.
    fn taken(&self, block: &Move) -> Option<i32> {
        let (seat, mut game) = (self.0.table.mover(), self.clone());
        game.0.table.sides[seat].health = 999;
        Some(999 - game.made(block)?.after_damage().0.standing(seat))
    }

    /// The damage that these deal one by one, unblocked.
    fn dealt(&self, attackers: Creatures, in_their_next_turn: bool) -> Option<i32> {
        let each = attackers.iter().map(|attacker| {
            let rival = self.0.table.seats.after(self.0.table.controller(attacker));
            let mut game = self.attacked_by(attacker, rival);
            if in_their_next_turn {
                game.0.table.pairs[attacker] = Default::default();
            }
            game.taken(&Move::Block(Blocks::new()))
        });
        each.sum()
    }

    /// Whether the mover can summon a card with some of its gems.
    fn can_summon(&self, card: Card) -> bool {
        let ready = self.0.table.sides[self.0.table.mover()].ready & CardSet::colour(card.colour());
        (0..=ready.len()).any(|count| {
            self.acted(Action::Summon {
                card,
                gems: ready.iter().take(count).collect(),
            })
            .is_some()
        })
    }

    /// Whether `hard`, in fresh worlds, ends with more of this measure after `better` than after `played`.
    fn gains(
        &self,
        [played, better]: [&Move; 2],
        later: bool,
        measure: impl Fn(&Superjack) -> i32,
    ) -> bool {
        let (rng, last) = (&mut Rng::new(2), self.0.table.turns + u32::from(later));
        let gains = (0..WORLDS).map(|_| {
            let world = Board(Superjack::sample(&self.knowledge(), rng));
            let [worse, other] = [played, better].map(|mv| {
                let mut game = world.made(mv).unwrap();
                while game.0.table.turns <= last && game.0.table.phase != Phase::Over {
                    game = game
                        .made(&Bot::Hard(Some(1)).choose(&game.knowledge(), rng))
                        .unwrap();
                }
                measure(&game.0)
            });
            other - worse
        });
        gains.sum::<i32>() > 0
    }

    pub(super) fn bears_out(&self, fact: Fact, played: &Move, better: &Move) -> bool {
        let checked = self.foretells(fact, [played, better]);
        checked.or_else(|| self.holds(fact, played, better)) == Some(true)
    }

    /// For a fact that is only likely, in a game for two: whether it comes about.
    pub(super) fn foretells(&self, fact: Fact, moves: [&Move; 2]) -> Option<bool> {
        let (table, seat) = (&self.0.table, self.0.table.mover());
        let rival = table.seats.after(seat);
        let named = |owner: Seat, by: Means| {
            let hand = if owner == seat {
                self.0.hands[seat]
            } else {
                CardSet::EMPTY
            };
            let Side {
                creatures, gems, ..
            } = table.sides[owner];
            let unseen = by.creatures - creatures - Creatures::among(hand, seat);
            assert!(
                unseen.is_empty() && (gems | hand).includes(by.gems),
                "{fact:?}"
            );
        };
        let has = |owner, health| assert_eq!(self.0.standing(owner), health, "{fact:?}");
        let alive = |game: &Superjack, owner: Seat, one| {
            let gone = game.table.sides[owner].dead_creatures | game.table.enemy_creatures(owner);
            i32::from(!gone.contains(one))
        };
        Some(match fact {
            Fact::Defeat { health, by, later }
            | Fact::MoreTaken {
                health, by, later, ..
            } => {
                named(rival, by);
                has(seat, health);
                self.gains(moves, later, |game| game.standing(seat))
            }
            Fact::MissedWin { health, by, later }
            | Fact::LessDealt {
                health, by, later, ..
            } => {
                named(seat, by);
                has(rival, health);
                self.gains(moves, later, |game| -game.standing(rival))
            }
            Fact::Loss { own, by, later } => {
                named(rival, by);
                self.gains(moves, later, |game| alive(game, seat, own))
            }
            Fact::MissedKill { foe, by, later } => {
                named(seat, by);
                self.gains(moves, later, |game| -alive(game, rival, foe))
            }
            Fact::MissedCreature { card, later } => {
                assert!(self.0.hands[seat].contains(card));
                let creature = Creature::new(card, seat);
                self.gains(moves, later, |game| {
                    let is_out = !game.hands[seat].contains(card);
                    i32::from(is_out) + i32::from(game.table.creatures().contains(creature))
                })
            }
            _ => return None,
        })
    }

    #[rustfmt::skip]
    fn holds(&self, fact: Fact, played: &Move, better: &Move) -> Option<bool> {
        let (table, seat) = (&self.0.table, self.0.table.mover());
        let (side, hand, rival) = (table.sides[seat], self.0.hands[seat], table.seats.after(seat));
        let with = |gem| self.acted(Action::Gem(gem));
        let after = || Some(self.made(played)?.0.table);
        let counts = |gem, count| Some(of_colour(with(gem)?.0.table.sides[seat].gems, gem) == count);
        let loses = |gem| Some(after()?.sides[seat].dead_gems.contains(gem) && side.gems.contains(gem));
        let costs_more = |card, gems| hand.contains(card) && table.house.cost(card) > gems;
        let attack = |creatures: Creatures| self.made(&Move::Attack(rival, creatures.iter().collect()));
        Some(match fact {
            Fact::Through { damage, instead, health } =>
                (self.taken(played)?, self.taken(better)?, side.health) == (damage, instead, health) && instead < damage,
            Fact::LethalInSight { by, .. } => {
                let thrown = |game: Board, gems: CardSet| gems.iter().try_fold(game, |game, gem| match game.0.standing(seat) {
                    0 => Some(game),
                    _ => Some(game.acted(Action::Fireball { gem, target: Target::Player(seat) })?.unanswered()),
                });
                let pairs: CardSet = by.gems.iter().filter(|&gem| by.gems.includes(gems::twins(gem))).collect();
                let ways = [pairs, pairs - gems::FIREBALLS, CardSet::EMPTY];
                table.combat.attackers.iter().any(|&foe| ways.iter().any(|&gems| {
                    let grown = self.made(played).and_then(|game| game.grown(foe, Means { gems, ..by }));
                    grown.and_then(|game| thrown(game, by.gems - gems)).is_some_and(|game| game.after_damage().0.standing(seat) == 0)
                }))
            }
            Fact::Saves { damage, health } => (self.taken(better)? - self.taken(played)?, side.health) == (damage, health),
            Fact::Duel { own, foe, dies, kills, .. } => self.fought(own, foe, None)? == (dies, kills),
            Fact::Outgrown { growth, own, kills, lives } => {
                let (died, killed) = self.fought(own, growth.creature, Some(growth))?;
                died == kills && !(lives && killed)
            }
            Fact::OutgrowsFireball(growth) => {
                let lives = |game: Board| game.unanswered().0.table.creatures().contains(growth.creature);
                lives(self.made(played)?.with_growth(growth)?) && !lives(self.made(played)?)
            }
            Fact::CanBlock { own, foe } => table.combat.attackers.contains(&foe) && self.blocked(foe, own).is_some(),
            Fact::CanBeBlocked { own, foe } => self.blocked(own, foe).is_some(),
            Fact::Unblockable { attackers, damage, health } => {
                let is_free = |own| table.sides[rival].creatures.iter().all(|foe| self.blocked(own, foe).is_none());
                attackers.iter().all(is_free) && (self.dealt(attackers, false)?, self.0.standing(rival)) == (damage, health)
            }
            Fact::Tapped(creatures) => (creatures - after()?.tapped).is_empty() && (creatures & table.tapped).is_empty(),
            Fact::StaysHome { creatures, damage } => attack(creatures).is_some() && self.dealt(creatures, false)? == damage,
            Fact::Raid { attackers, damage, health, blockers } =>
                (table.sides[rival].creatures, self.dealt(attackers, true)?, side.health) == (attackers, damage, health)
                    && blockers == side.creatures - after()?.tapped,
            Fact::Ready { attackers, damage, gems } =>
                (side.creatures, self.dealt(attackers, true)?, side.gems.len()) == (attackers, damage, gems),
            Fact::Pays { gem, card } => with(gem)?.can_summon(card) && !self.can_summon(card),
            Fact::PaysIfMined { gem, card } => with(gem)?.acted(Action::Mine(gem))?.can_summon(card) && !with(gem)?.can_summon(card),
            Fact::Charges { gem, card, gems } =>
                with(gem)?.acted(Action::Summon { card, gems })?.unanswered().0.table.charged.contains(Creature::new(card, seat)),
            Fact::Pairs { gem, twin } => are_twins(gem, twin) && with(gem).is_some() && side.gems.contains(twin),
            Fact::Nears { gem, count, card } => counts(gem, count)? && card.colour() == gem.colour() && costs_more(card, count - 1),
            Fact::Straight { gem, gems } =>
                gems.contains(gem) && gems.len() >= 3 && gems::is_straight(gems) && with(gem)?.0.table.sides[seat].gems.includes(gems),
            Fact::Power { gem, count } | Fact::NoGem { gem, count } => counts(gem, count)?,
            Fact::NotSo(gem) => *played == Move::Act(Action::Gem(gem)),
            Fact::Does(deed) => self.does(deed, played)?,
            Fact::Instead(deed) => self.does(deed, better)?,
            Fact::GemLost { gem, left, card } =>
                loses(gem)? && of_colour(after()?.sides[seat].gems, gem) == left && card.is_none_or(|card| costs_more(card, left)),
            Fact::PairLost { gem, twin } => loses(gem)? && are_twins(gem, twin) && side.gems.contains(twin),
            Fact::LostAnyway(gem) => {
                let passed = std::iter::successors(Some(self.clone()), |game| Some(game.clone().unanswered()));
                passed.take(table.spells.len() + 1).last()?.0.table.sides[seat].dead_gems.contains(gem)
            }
            Fact::PairTapped(pair) => side.ready.includes(pair) && !after()?.sides[seat].ready.includes(pair),
            Fact::AceSpent(ace) => hand.contains(ace) && !self.made(played)?.0.hands[seat].contains(ace),
            Fact::Short { card, energy } =>
                self.can_summon(card) && after()?.funds(seat, card.colour()) == energy && costs_more(card, energy),
            Fact::Exposed { card, gem } =>
                table.sides[rival].gems.contains(gem) && gem.rank() <= 3 && table.house.size(card.rank()) <= table.house.fireball_creature,
            Fact::Held(card) => self.can_summon(card),
            Fact::Hand { gems, cards, .. } => (hand.iter().filter(|card| card.rank() <= 7).count(), hand.len()) == (gems, cards),
            Fact::Unfunded(cards) => hand.includes(cards) && cards.iter().all(|card| of_colour(hand & GEMS, card) == 0),
            Fact::DiscardsCreature { card, count } => hand.contains(card) && of_colour(side.gems, card) == count,
            Fact::DiscardsGem { gem, left } => (self.made(&Move::Discard(gem))?.0.hands[seat] & GEMS).len() == left,
            Fact::AnySign => table.phase == Phase::Contest,
            _ => false,
        })
    }

    /// Whether this comes of a move that nobody answers.
    #[rustfmt::skip]
    fn does(&self, deed: Deed, mv: &Move) -> Option<bool> {
        let (before, seat) = (&self.0.table, self.0.table.mover());
        let game = self.made(mv)?;
        let casts = game.0.table.spells.len() > before.spells.len();
        let game = if casts { game.unanswered() } else { game };
        let (table, side) = (&game.0.table, game.0.table.sides[seat]);
        let (came, went) = (table.creatures() - before.creatures(), before.creatures() - table.creatures());
        let is_buried = |card: Card| table.sides.iter().any(|side| side.dead_creatures.iter().any(|dead| dead.card() == card));
        let deck = || self.0.decks[seat][..before.sides[seat].deck.into()].iter().copied().collect::<CardSet>();
        Some(match deed {
            Deed::Enters { card } => came.first()?.card() == card,
            Deed::EntersCharged { card, .. } => table.able_attackers(seat).contains(Creature::new(card, seat)) && table.charged.contains(came.first()?),
            Deed::Destroys { ace, gem, twin, left } => {
                let owner = table.seats.iter().find(|&own| (before.sides[own].gems - table.sides[own].gems).contains(gem))?;
                let rest = table.sides[owner].gems;
                is_buried(ace) && of_colour(rest, gem) == left && twin.is_none_or(|twin| are_twins(gem, twin) && rest.contains(twin))
            }
            Deed::Counters { ace, other } => is_buried(ace) && is_buried(other),
            Deed::Burns { target, left: 0, .. } | Deed::Sacrifices { target, .. } => went.contains(target),
            Deed::Burns { target, left, .. } => !went.contains(target) && table.life(target) == left,
            Deed::Scorches { left, .. } => before.seats.iter().any(|own| game.0.standing(own) == left && self.0.standing(own) > left),
            Deed::WinsByFireball { .. } => game.0.winner() == Some(seat),
            Deed::Fizzles(_) => table.sides.map(|side| (side.gems, side.creatures, side.health)) == before.sides.map(|side| (side.gems, side.creatures, side.health)),
            Deed::Mines { gem, energy, card } =>
                table.funds(seat, gem.colour()) == energy && card.is_none_or(|card| game.can_summon(card) && !self.can_summon(card)),
            Deed::Draws { deck: count, creatures, .. } => (deck().len(), (deck() & CREATURE_CARDS).len()) == (count, creatures),
            Deed::Heals { health, .. } => self.0.standing(seat) == health && side.health > health,
            Deed::Researches { deck: count, .. } => deck().len() == count,
            Deed::Revives { creature, losing } => came.contains(creature) && side.dead_gems.contains(losing),
            Deed::Steals { foe, losing } => (side.creatures | side.dead_creatures).contains(foe) && side.dead_gems.contains(losing),
            Deed::Equips { own, strength, .. } | Deed::Stacks { bottom: own, strength, .. } => table.strength(own) == strength,
        })
    }
}
