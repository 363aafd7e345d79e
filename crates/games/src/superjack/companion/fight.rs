//! A combat as it is entered: creatures by their ranks, on a table of their own, where the rules work it out.

use cardfray_engine::companion::{Sitting, not_now, require};
use cardfray_engine::{Card, Refusal, Seat, Suit, Words, msg};

use crate::superjack::creature::{Creature, Creatures, MAX_CREATURES};
use crate::superjack::gems::Pairs;
use crate::superjack::moves::Block;
use crate::superjack::rules::Clash;
use crate::superjack::state::{FULL_STACK, Tabletop};

pub const RANKS: [(&str, u8); 4] = [
    ("jack", Card::JACK),
    ("queen", Card::QUEEN),
    ("king", Card::KING),
    ("ace", Card::ACE),
];

/// None, one, two, and two of one rank.
fn ways_to_wear_pairs() -> [Pairs; 4] {
    let one = Pairs::NONE.with(Card::new(2, Suit::Clubs));
    let second = |rank| one.with(Card::new(rank, Suit::Hearts));
    [Pairs::NONE, one, second(3), second(2)]
}

pub struct Fight {
    pub table: Tabletop,
    has_defender: bool,
    /// The creature that was added or tapped last. Changes apply to it, and a blocker joins its fight.
    pub chosen: Option<Creature>,
    /// Those that have stood in for a real one.
    used: Creatures,
}

impl Fight {
    pub fn new(table: &Tabletop) -> Fight {
        let (mut table, rivals) = (table.clone(), table.opponents(table.turn));
        table.combat.defender = rivals.after(table.turn);
        Fight {
            table,
            has_defender: rivals.len() == 1,
            chosen: None,
            used: Creatures::NONE,
        }
    }

    pub fn defender(&self) -> Option<Seat> {
        self.has_defender.then_some(self.table.combat.defender)
    }

    pub fn clash(&self) -> Clash {
        self.table.forecast(&self.table.combat)
    }

    /// The attacker in the chosen creature's fight.
    pub fn attacker(&self) -> Option<Creature> {
        let (chosen, mut blocks) = (self.chosen?, self.table.combat.blocks.iter());
        let block = blocks.find(|block| block.blocker == chosen);
        Some(block.map_or(chosen, |block| block.attacker))
    }

    /// An unused creature of this rank, red for the attacking side if one is left.
    pub fn spare(&self, rank: u8, attacks: bool) -> Option<Creature> {
        let combat = &self.table.combat;
        let (count, suit) = if attacks {
            (combat.attackers.len(), Suit::Hearts)
        } else {
            (combat.blocks.len(), Suit::Spades)
        };
        let mut spare = Creatures::rank(rank) - self.used;
        if !attacks {
            spare = self.table.able_blockers(self.attacker()?, spare);
        }
        let matching = spare & Creatures::colour(suit.colour());
        matching
            .first()
            .or(spare.first())
            .filter(|_| count < MAX_CREATURES)
    }

    pub fn enter(&mut self, entry: &mut Words, sitting: &Sitting) -> Result<(), Refusal> {
        if !self.has_defender {
            entry.keyword("defender")?;
            let seat = sitting.seat(entry)?;
            (self.table.combat.defender, self.has_defender) = (seat, true);
            return require(self.table.opponents(self.table.turn).contains(seat));
        }
        if entry.take("with") {
            self.add(entry, true)
        } else if entry.take("block") {
            self.add(entry, false)
        } else if entry.take("choose") {
            self.choose(entry)
        } else {
            self.change(self.chosen.ok_or_else(not_now)?, entry)
        }
    }

    fn add(&mut self, entry: &mut Words, attacks: bool) -> Result<(), Refusal> {
        let rank = RANKS.into_iter().find(|(name, _)| entry.take(name));
        let spare = rank.and_then(|(_, rank)| self.spare(rank, attacks));
        let creature = spare.ok_or_else(not_now)?;
        if let Some(attacker) = self.attacker().filter(|_| !attacks) {
            let blocker = creature;
            self.table.combat.blocks.push(Block { attacker, blocker });
            self.table.combat.blocked.insert(attacker);
        } else {
            self.table.combat.attackers.push(creature);
        }
        self.used.insert(creature);
        self.chosen = Some(creature);
        Ok(())
    }

    /// By the number of its fight, and its place there: 0 for the attacker.
    fn choose(&mut self, entry: &mut Words) -> Result<(), Refusal> {
        let mut number =
            || entry.number(msg!("superjack-companion-wanted"), 0..=MAX_CREATURES as i64);
        let (fight, place) = (number()? as usize, number()? as usize);
        let &attacker = self.table.combat.attackers.get(fight).ok_or_else(not_now)?;
        let chosen = self.fighters(attacker).nth(place);
        self.chosen = Some(chosen.ok_or_else(not_now)?);
        Ok(())
    }

    /// An attacker, and then its blockers in the order that they take damage.
    pub fn fighters(&self, attacker: Creature) -> impl Iterator<Item = Creature> {
        std::iter::once(attacker).chain(self.table.combat.blockers_of(attacker))
    }

    /// A count goes round to nothing after its highest.
    fn change(&mut self, creature: Creature, entry: &mut Words) -> Result<(), Refusal> {
        let (attacker, table) = (self.attacker().unwrap_or(creature), &mut self.table);
        if creature.rank() == Card::JACK && entry.take("stack") {
            table.carried[creature] = table.height(creature) % FULL_STACK;
        } else if entry.take("pair") {
            let ways = ways_to_wear_pairs();
            let mut later = ways
                .into_iter()
                .skip_while(|&way| way != table.pairs[creature]);
            table.pairs[creature] = later.nth(1).unwrap_or_default();
        } else if entry.take("wound") {
            table.damage[creature] += 1;
        } else if creature == attacker && entry.take("charge") {
            table.charged = Creatures(table.charged.0 ^ Creatures::of(creature).0);
            let blockers: Creatures = table.combat.blockers_of(creature).collect();
            if table.able_blockers(creature, blockers) != blockers {
                return Err(msg!("superjack-companion-wrong-blocker").into());
            }
        } else {
            entry.keyword("remove")?;
            // An attacker that loses its blockers stays blocked.
            let combat = &mut table.combat;
            combat.attackers.retain(|&own| own != creature);
            combat
                .blocks
                .retain(|block| block.attacker != creature && block.blocker != creature);
            self.chosen = Some(attacker)
                .filter(|&attacker| attacker != creature)
                .or(combat.attackers.last().copied());
        }
        if table.life(creature) == 0 {
            table.damage[creature] = 0;
        }
        Ok(())
    }
}
