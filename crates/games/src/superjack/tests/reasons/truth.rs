//! Checks a fact by making moves under the rules, with none of the code that found it.

use cardfray_engine::{Card, CardSet, Rules};

use super::super::Board;
use crate::superjack::bot::reasons::{Deed, Fact, Means};
use crate::superjack::creature::{CREATURE_CARDS, Creature, Creatures};
use crate::superjack::gems::{self, GEMS};
use crate::superjack::moves::{Action, Move, Target};
use crate::superjack::state::Phase;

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
    pub(super) fn bears_out(&self, fact: Fact, played: &Move, better: &Move) -> bool {
        let checked = self.foretells(fact, [played, better]);
        checked.or_else(|| self.holds(fact, played, better)) == Some(true)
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
            Fact::PaysIfMined { gem, mined, card } => with(gem)?.acted(Action::Mine(mined))?.can_summon(card) && !with(gem)?.can_summon(card),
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
            Fact::PairTapped(pair) | Fact::PairSpent(pair) =>
                side.ready.includes(pair) && !after()?.sides[seat].ready.includes(pair),
            Fact::AceSpent(ace) => hand.contains(ace) && !self.made(played)?.0.hands[seat].contains(ace),
            Fact::Short { card, energy } =>
                self.can_summon(card) && after()?.funds(seat, card.colour()) == energy && costs_more(card, energy),
            Fact::Exposed { card, gem } =>
                table.sides[rival].gems.contains(gem) && gem.rank() <= 3 && table.house.size(card.rank()) <= table.house.fireball_creature,
            Fact::Held(card) => self.can_summon(card),
            Fact::Hand { gems, cards, .. } => (hand.iter().filter(|card| card.rank() <= 7).count(), hand.len()) == (gems, cards),
            Fact::Unfunded(cards) => hand.includes(cards) && cards.iter().all(|card| of_colour(hand & GEMS, card) == 0),
            Fact::DiscardsCreature { card, count } | Fact::DiscardsGem { gem: card, count } =>
                hand.contains(card) && of_colour(side.gems, card) == count,
            Fact::Cheapest { card, count } => of_colour(hand & GEMS, card) == count
                && hand.contains(card) && (hand - GEMS).iter().all(|other| costs_more(other, table.house.cost(card) - 1)),
            Fact::Follows(gems) => (hand & GEMS).includes(gems) && gems.iter().all(|gem| of_colour(gems, gem) == gems.len()),
            Fact::AttackFirst { attackers, gems } =>
                attack(attackers)?.0.table.sides[seat].ready.includes(gems) && (after()?.sides[seat].ready & gems).is_empty(),
            Fact::Unused(gems) => side.ready.includes(gems),
            Fact::Idle(gems) => side.gems.len() == gems && (hand - GEMS).iter().all(|card| costs_more(card, of_colour(side.gems, card))),
            Fact::FreeNow => table.phase == Phase::EndStep && table.seats.after(table.turn) == seat,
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
