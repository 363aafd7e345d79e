//! Each fact as a sentence.

use cardfray_engine::{Argument, Card, CardSet, Message, msg};

use super::fact::{Deed, Fact, Means};
use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::gems::{self, FIREBALLS, GEMS, MINES, by_rank};
use crate::superjack::growth::Growth;
use crate::superjack::house::House;
use crate::superjack::state::DECK_SIZE;

impl From<Creature> for Argument {
    fn from(creature: Creature) -> Argument {
        creature.card().into()
    }
}

impl From<Creatures> for Argument {
    fn from(creatures: Creatures) -> Argument {
        Argument::list(creatures.iter())
    }
}

impl From<Means> for Argument {
    fn from(Means { creatures, gems }: Means) -> Argument {
        Argument::list(creatures.iter().map(Creature::card).chain(by_rank(gems)))
    }
}

/// The cards of a growth, as a noun phrase.
fn growers(Growth { gems, jacks, .. }: Growth) -> Message {
    let pair = |gem| Argument::from(gems::twins(gem));
    let pairs = match by_rank(gems::pair_leaders(gems))[..] {
        [one, other] => msg!("superjack-two-pairs", one = pair(one), other = pair(other)),
        [one] => msg!("superjack-one-pair", gems = pair(one)),
        _ => return msg!("superjack-by-stacking", jacks),
    };
    if jacks.is_empty() {
        msg!("superjack-by-pairs", pairs)
    } else {
        msg!("superjack-by-both", pairs, jacks)
    }
}

fn power(gem: Card) -> &'static str {
    let is_among = |cards: CardSet| cards.contains(gem);
    match (is_among(FIREBALLS), is_among(MINES)) {
        (true, _) => "fireball",
        (_, true) => "mine",
        _ => "draw",
    }
}

/// How many of so many cards are gems, on average.
fn usual_gems(cards: usize) -> Argument {
    match cards * GEMS.len() {
        whole if whole.is_multiple_of(DECK_SIZE) => (whole / DECK_SIZE).into(),
        parts => Argument::decimal(parts as f64 / DECK_SIZE as f64, 1),
    }
}

impl Fact {
    #[rustfmt::skip]
    pub fn in_words(self, house: &House) -> Message {
        let (cost, size) = (|card| house.cost(card), |card: Card| house.size(card.rank()));
        match self {
            Fact::Defeat { health, by, later } => msg!("superjack-fact-defeat", health, by, later),
            Fact::MissedWin { health, by, later } => msg!("superjack-fact-missed-win", health, by, later),
            Fact::Loss { own, by, later } => msg!("superjack-fact-loss", own, by, later),
            Fact::MissedKill { foe, by, later } => msg!("superjack-fact-missed-kill", foe, by, later),
            Fact::MoreTaken { damage, health, by, later } =>
                msg!("superjack-fact-more-taken", damage, health, by, later),
            Fact::LessDealt { damage, health, by, later } =>
                msg!("superjack-fact-less-dealt", damage, health, by, later),
            Fact::MissedCreature { card, later } =>
                msg!("superjack-fact-missed-creature", card, strength = size(card), later),

            Fact::Through { damage, instead, health } => msg!("superjack-fact-through", damage, instead, health),
            Fact::LethalInSight { damage, health, by } =>
                msg!("superjack-fact-lethal-in-sight", left = health - damage, by),
            Fact::Saves { damage, health } => msg!("superjack-fact-saves", damage, health),
            Fact::Duel { own, foe, sizes: [yours, theirs], dies, kills } => match (dies, kills) {
                (true, true) => msg!("superjack-fact-duel-traded", own, foe),
                (true, false) => msg!("superjack-fact-duel-lost", own, foe, yours, theirs),
                (false, _) => msg!("superjack-fact-duel-won", own, foe, yours, theirs),
            },
            Fact::Outgrown { growth, own, kills, lives } => msg!("superjack-fact-outgrown",
                how = growers(growth), foe = growth.creature, strength = growth.strength, own, kills, lives),
            Fact::OutgrowsFireball(growth) => msg!("superjack-fact-outgrows-fireball",
                how = growers(growth), foe = growth.creature, strength = growth.strength),
            Fact::CanBlock { own, foe } => msg!("superjack-fact-can-block", own, foe),
            Fact::CanBeBlocked { own, foe } => msg!("superjack-fact-can-be-blocked", own, foe),
            Fact::Unblockable { attackers, damage, health } =>
                msg!("superjack-fact-unblockable", attackers, damage, health),
            Fact::Tapped(creatures) => msg!("superjack-fact-tapped", creatures),
            Fact::AttackFirst { attackers, gems } => msg!("superjack-fact-attack-first", attackers, gems = by_rank(gems)),
            Fact::Unused(gems) => msg!("superjack-fact-unused", gems = by_rank(gems)),
            Fact::StaysHome { creatures, damage } => msg!("superjack-fact-stays-home", creatures, damage),
            Fact::Raid { attackers, health, .. } if attackers.is_empty() => msg!("superjack-fact-no-raid", health),
            Fact::Raid { attackers, damage, health, blockers } =>
                msg!("superjack-fact-raid", attackers, damage, health, blockers),
            Fact::Ready { attackers, damage, gems } =>
                msg!("superjack-fact-ready", attackers, damage, gems = msg!("superjack-gems-counted", count = gems)),

            Fact::Pays { gem, card } => msg!("superjack-fact-pays", gem, card, cost = cost(card), colour = gem.colour()),
            Fact::PaysIfMined { gem, mined, card } =>
                msg!("superjack-fact-pays-if-mined", gem, mined, card, energy = house.mine, itself = gem == mined),
            Fact::Charges { gem, card, gems } => msg!("superjack-fact-charges", gem, card, gems = by_rank(gems)),
            Fact::Pairs { gem, twin } => msg!("superjack-fact-pairs", gem, twin),
            Fact::Nears { gem, count, card } =>
                msg!("superjack-fact-nears", gem, count, card, cost = cost(card), colour = gem.colour()),
            Fact::Straight { gem, gems } =>
                msg!("superjack-fact-straight", gem, gems = by_rank(gems), length = gems.len()),
            Fact::Power { gem, count } =>
                msg!("superjack-fact-power", gem, count, colour = gem.colour(), power = power(gem)),
            Fact::Follows(gems) => msg!("superjack-fact-follows", gems = by_rank(gems)),
            Fact::NotSo(gem) => msg!("superjack-fact-not-so", gem),
            Fact::NoGem { gem, count } => msg!("superjack-fact-no-gem", gem, count, colour = gem.colour()),

            Fact::Does(deed) => msg!("superjack-fact-does", deed = deed.in_words(house)),
            Fact::Instead(deed) => msg!("superjack-fact-instead", deed = deed.in_words(house)),

            Fact::GemLost { gem, left, card } => msg!("superjack-fact-gem-lost",
                gem, count = left, colour = gem.colour(), card, cost = card.map(cost)),
            Fact::PairLost { gem, twin } => msg!("superjack-fact-pair-lost", gem, twin),
            Fact::LostAnyway(gem) => msg!("superjack-fact-lost-anyway", gem),
            Fact::PairTapped(gems) => msg!("superjack-fact-pair-tapped", gems),
            Fact::PairSpent(gems) => msg!("superjack-fact-pair-spent", gems),
            Fact::AceSpent(ace) => msg!("superjack-fact-ace-spent", ace),
            Fact::Short { card, energy } =>
                msg!("superjack-fact-short", card, energy, cost = cost(card), colour = card.colour()),
            Fact::Exposed { card, gem } => msg!("superjack-fact-exposed", card, gem),
            Fact::Held(card) => msg!("superjack-fact-held", card, strength = size(card)),
            Fact::Idle(count) => msg!("superjack-fact-idle", gems = msg!("superjack-gems-counted", count)),
            Fact::FreeNow => msg!("superjack-fact-free-now"),

            Fact::Hand { gems, cards, keeps } => msg!("superjack-fact-hand", gems, cards, keeps, usual = usual_gems(cards)),
            Fact::Unfunded(cards) => msg!("superjack-fact-unfunded", cards),
            Fact::Cheapest { card, count } =>
                msg!("superjack-fact-cheapest", card, count, cost = cost(card), colour = card.colour()),
            Fact::DiscardsCreature { card, count } => msg!("superjack-fact-discards-creature",
                card, count, strength = size(card), cost = cost(card), colour = card.colour()),
            Fact::DiscardsGem { gem, count } => msg!("superjack-fact-discards-gem", gem, count, colour = gem.colour()),
            Fact::AnySign => msg!("superjack-fact-any-sign"),
        }
    }
}

impl Deed {
    /// A whole clause.
    #[rustfmt::skip]
    fn in_words(self, house: &House) -> Message {
        let size = |card: Card| house.size(card.rank());
        match self {
            Deed::Enters { card } =>
                msg!("superjack-deed-enters", card, strength = size(card), quick = card.rank() == Card::ACE),
            Deed::EntersCharged { card, gems } =>
                msg!("superjack-deed-enters-charged", card, strength = size(card), gems = by_rank(gems)),
            Deed::Destroys { ace, gem, twin: Some(twin), .. } => msg!("superjack-deed-destroys-pair", ace, gem, twin),
            Deed::Destroys { ace, gem, left, .. } =>
                msg!("superjack-deed-destroys", ace, gem, count = left, colour = gem.colour(), power = power(gem)),
            Deed::Counters { ace, other } => msg!("superjack-deed-counters", ace, other),
            Deed::Burns { gem, target, strength, left } => msg!("superjack-deed-burns", gem, target, strength, left),
            Deed::Scorches { gem, left } => msg!("superjack-deed-scorches", gem, damage = house.fireball_player, left),
            Deed::WinsByFireball { gem, health } => msg!("superjack-deed-wins-by-fireball", gem, health),
            Deed::Fizzles(card) => msg!("superjack-deed-fizzles", card),
            Deed::Mines { gem, energy, card } => msg!("superjack-deed-mines", gem, energy, card, colour = gem.colour()),
            Deed::Draws { gem, deck, creatures } => msg!("superjack-deed-draws", gem, deck, creatures),
            Deed::Heals { gems, health } =>
                msg!("superjack-deed-heals", gems = by_rank(gems), health, healed = health + i32::from(house.heal)),
            Deed::Researches { gems, deck } => msg!("superjack-deed-researches", gems = by_rank(gems), deck),
            Deed::Revives { creature, losing } =>
                msg!("superjack-deed-revives", creature, losing, strength = size(creature.card())),
            Deed::Steals { foe, losing } => msg!("superjack-deed-steals", foe, losing),
            Deed::Equips { own, gems, strength } => msg!("superjack-deed-equips", own, gems, strength),
            Deed::Stacks { top, bottom, strength, rests } => msg!("superjack-deed-stacks", top, bottom, strength, rests),
            Deed::Sacrifices { jack, target } => msg!("superjack-deed-sacrifices", jack, target),
        }
    }
}
