//! Finds the fact that makes one card worse than another. The plainest facts are looked for first.

#[cfg(test)]
mod tests;

use cardfray_engine::{Card, CardSet, Knowledge, Rng, Secrecy};

use super::fact::{Fact, WORLDS};
use super::forced::Forcer;
use super::heuristic::cover;
use super::reply::{Hands, Reply};
use super::search::is_certain;
use crate::twelve_man_combat::hand::{Hand, is_ace};
use crate::twelve_man_combat::state::TwelveManCombat;

/// The least gaps between two chances that are worth telling: before any line, and after.
const CLEAR: f64 = 0.25;
const SLIGHT: f64 = 0.06;
/// The search goes no deeper once it has looked at so many positions, or so many turns ahead.
const POSITIONS: usize = 60_000;
const DEEPEST: u32 = 24;
/// A twin that is more draws away than this is not worth waiting for.
const SOON: usize = 4;

struct Choice<'a> {
    knowledge: &'a Knowledge<'a, TwelveManCombat>,
    /// The played card, and the better.
    cards: [Card; 2],
    replies: [Option<Reply>; 2],
}

pub fn find(
    knowledge: &Knowledge<TwelveManCombat>,
    played: Card,
    better: Card,
    rng: &mut Rng,
) -> Option<Fact> {
    // After an Ace the twin still kills, so then it is the Ace that is lost.
    if better == knowledge.view.field.last {
        let choice = Choice {
            knowledge,
            cards: [played, better],
            replies: [None; 2],
        };
        return choice.ace_wasted().or(Some(Fact::KillMissed));
    }
    let (hands, cards) = (Hands::of(knowledge, rng), [played, better]);
    let choice = Choice {
        knowledge,
        cards,
        replies: cards.map(|card| hands.reply_to(card)),
    };
    choice
        .twin(CLEAR)
        .or_else(|| choice.unanswered(CLEAR))
        .or_else(|| choice.lead(&hands, CLEAR))
        .or_else(|| choice.ace_wasted().filter(|_| !is_certain(knowledge)))
        .or_else(|| choice.twin(SLIGHT))
        .or_else(|| choice.forced(rng))
        .or_else(|| choice.ace_wasted())
        .or_else(|| choice.unanswered(SLIGHT))
        .or_else(|| choice.lead(&hands, SLIGHT))
        .or_else(|| choice.cover())
        .or_else(|| choice.ambush())
}

impl Choice<'_> {
    fn hand(&self) -> CardSet {
        self.knowledge.view.sides[self.knowledge.seat].hand.set()
    }

    fn twin(&self, least: f64) -> Option<Fact> {
        let (risk, other) = (
            self.replies[0]?.twin,
            self.replies[1].map(|reply| reply.twin),
        );
        (risk - other.unwrap_or(0.0) >= least).then_some(Fact::Twin(risk, other))
    }

    fn unanswered(&self, least: f64) -> Option<Fact> {
        let (other, chance) = (
            self.replies[0].map(|reply| reply.none),
            self.replies[1]?.none,
        );
        let kills = self.cards[0] == self.knowledge.view.field.last;
        (!kills && chance - other.unwrap_or(0.0) >= least)
            .then_some(Fact::Unanswered(other, chance))
    }

    fn lead(&self, hands: &Hands, least: f64) -> Option<Fact> {
        let other = self.replies[0].filter(|_| is_ace(self.cards[1]))?.none;
        let leads = self
            .hand()
            .iter()
            .filter_map(|card| Some((card, hands.reply_to(card)?.none)));
        let (card, chance) = leads.max_by(|a, b| a.1.total_cmp(&b.1))?;
        (chance - other >= least).then_some(Fact::Lead(card, [other, chance]))
    }

    fn ace_wasted(&self) -> Option<Fact> {
        let left = (self.hand() & CardSet::rank(Card::ACE))
            .len()
            .checked_sub(1)?;
        (self.cards.map(is_ace) == [true, false]).then_some(Fact::AceWasted { left })
    }

    fn cover(&self) -> Option<Fact> {
        let kept = self.cards.map(|card| self.hand() - CardSet::of(card));
        let (counts, suit) = (kept.map(cover), self.cards[0].suit());
        let suited = kept.map(|hand| (hand & CardSet::suit(suit)) - CardSet::rank(Card::ACE));
        let emptied = (suited[0].is_empty() && !suited[1].is_empty()).then_some(suit);
        (counts[0] < counts[1]).then_some(Fact::Cover { counts, emptied })
    }

    fn ambush(&self) -> Option<Fact> {
        let deck = &self.knowledge.memory.decks[self.knowledge.seat.other()];
        let is_due = |card, draws| deck.surely_within(Hand::KEPT + draws).contains(card);
        let draws = (2..=SOON).find(|&draws| is_due(self.cards[0], draws))?;
        (self.replies[0].is_some() && !is_due(self.cards[1], SOON))
            .then_some(Fact::Ambush { draws })
    }

    /// The nearest horizon at which the played card is behind and stays so, as far as the search sees.
    fn forced(&self, rng: &mut Rng) -> Option<Fact> {
        let count = if is_certain(self.knowledge) {
            1
        } else {
            WORLDS
        };
        let sample = |_| TwelveManCombat::sample(self.knowledge, rng);
        let worlds: Vec<_> = (0..count).map(sample).collect();
        let (forcer, mut found) = (&mut Forcer::default(), None);
        for turns in 1..=DEEPEST {
            let gains = |world| self.cards.map(|card| forcer.gain(world, card, turns));
            let gains: Vec<[i32; 2]> = worlds.iter().map(gains).collect();
            let behind = |own: usize| {
                gains
                    .iter()
                    .filter(|gain| gain[own] < gain[1 - own])
                    .count()
            };
            let (worse, ahead) = (behind(0), behind(1));
            // Two standard errors, so that the luck of the sample is seldom given as a reason.
            let margin = if count == 1 {
                1
            } else {
                (4 * (worse + ahead)).isqrt().max(4)
            };
            if worse < ahead + margin {
                found = None;
            } else if found.is_none() {
                found = Some((turns, [worse, ahead], gains));
            }
            if forcer.positions >= POSITIONS {
                break;
            }
        }
        let (turns, counts, gains) = found?;
        let (world, &[played, better]) = worlds
            .iter()
            .zip(&gains)
            .find(|(_, gain)| gain[0] < gain[1])?;
        Some(Fact::Forced {
            turns,
            men: better - played,
            deals: (count > 1).then_some(counts),
            line: forcer.line(world, self.cards[usize::from(played >= 0)], turns)?,
        })
    }
}
