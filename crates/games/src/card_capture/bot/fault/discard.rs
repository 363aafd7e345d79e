//! One discard against another.

use cardfray_engine::{Card, CardSet, Knowledge};

use super::super::doom::Forces;
use super::super::fact::Fact;
use super::super::info_state::InfoState;
use super::super::outlook::{Outlook, weight};
use crate::card_capture::bag::{Bag, HIGH};
use crate::card_capture::state::CardCapture;

/// The least gaps between two chances that are worth telling: first of all, and when there is nothing else.
const CLEAR: f64 = 0.12;
const SLIGHT: f64 = 0.02;
/// A card up to this rank is cheap to give up, and one from that rank is worth holding.
const WEAK: u8 = 5;
const STRONG: u8 = 7;
/// From this chance of no capture, it matters what there is to give up.
const LIKELY: f64 = 0.3;

struct Discards {
    now: InfoState,
    forces: Forces,
    played: Outlook,
    better: Outlook,
}

pub fn find(knowledge: &Knowledge<CardCapture>, played: Bag, better: Bag) -> Option<Fact> {
    let now = InfoState::of(knowledge);
    let both = Discards {
        now,
        forces: Forces::of(knowledge),
        played: Outlook::after(&now, played),
        better: Outlook::after(&now, better),
    };
    both.dead_hand()
        .or_else(|| both.odds(CLEAR))
        .or_else(|| both.any_capture(CLEAR))
        .or_else(|| both.shelved(STRONG))
        .or_else(|| both.fodder())
        .or_else(|| both.odds(SLIGHT))
        .or_else(|| both.any_capture(SLIGHT))
        .or_else(|| both.idle())
        .or_else(|| both.shelved(2))
        .or_else(|| both.stale())
        .or_else(|| both.hasty())
}

/// The cards of `cards` that `others` lacks.
fn only_in(cards: Bag, others: Bag) -> Bag {
    let jokers = cards.jokers().saturating_sub(others.jokers());
    Bag::new(cards.plain() - others.plain(), jokers)
}

impl Discards {
    fn dead_hand(&self) -> Option<Fact> {
        let (kept, risks) = (self.better.kept, [self.played.dead, self.better.dead]);
        (risks[0] - risks[1] >= SLIGHT).then_some(Fact::DeadHand { kept, risks })
    }

    fn odds(&self, least: f64) -> Option<Fact> {
        let gap = |place: usize| self.better.each[place] - self.played.each[place];
        let gain = |&(place, enemy): &(usize, Card)| gap(place) * weight(place, enemy);
        let places = self.now.board.row.places();
        let (place, target) = places
            .filter(|found| gap(found.0) >= SLIGHT && gain(found) >= least)
            .max_by(|a, b| gain(a).total_cmp(&gain(b)))?;
        Some(Fact::Odds {
            kept: self.better.kept,
            target: Some(target),
            chances: [self.played.each[place], self.better.each[place]],
        })
    }

    fn any_capture(&self, least: f64) -> Option<Fact> {
        (self.better.any - self.played.any >= least).then_some(Fact::Odds {
            kept: self.better.kept,
            target: None,
            chances: [self.played.any, self.better.any],
        })
    }

    fn fodder(&self) -> Option<Fact> {
        let thrown = only_in(self.better.kept, self.played.kept).plain();
        let card = thrown.iter().min_by_key(|card| card.rank())?;
        let cheaper = self.played.kept.plain() & CardSet::ranks(2, card.rank());
        let risk = 1.0 - self.played.any;
        (card.rank() <= WEAK && cheaper.is_empty() && risk >= LIKELY)
            .then_some(Fact::Fodder { card, risk })
    }

    fn shelved(&self, least_rank: u8) -> Option<Fact> {
        let (thrown, deck) = (
            only_in(self.better.kept, self.played.kept),
            self.now.piles.deck.len(),
        );
        let wanted = |card: Card| match card {
            Card::JOKER => self.forces.enemies & HIGH,
            _ if card.rank() < least_rank => CardSet::EMPTY,
            _ => self.forces.high_enemies(card.suit()),
        };
        let card = thrown
            .iter()
            .filter(|&card| !wanted(card).is_empty())
            .max_by_key(|card| (card.is_joker(), card.rank()))?;
        let high = wanted(card);
        // With a shuffle at hand, it would soon be back.
        (deck >= self.now.board.hand_size.into()).then_some(Fact::Shelved { card, high, deck })
    }

    /// Whether the played discard is no likelier than the better one to capture any given enemy.
    fn gains_nothing(&self) -> bool {
        let mut pairs = self.played.each.iter().zip(self.better.each);
        pairs.all(|(played, better)| played - better < SLIGHT)
    }

    fn stale(&self) -> Option<Fact> {
        let (played, better) = (self.played.kept, self.better.kept);
        (played.includes(better) && played != better && self.gains_nothing())
            .then(|| Fact::Stale(played - better))
    }

    fn hasty(&self) -> Option<Fact> {
        let (played, better, deck) = (self.played.kept, self.better.kept, self.now.piles.deck);
        let is_wanted =
            |card: &Card| card.is_joker() || !self.forces.high_enemies(card.suit()).is_empty();
        let mut wanted: Vec<Card> = deck.distinct().filter(is_wanted).collect();
        wanted.sort_by_key(|card| (card.is_joker(), card.rank()));
        let wanted: Bag = wanted.into_iter().rev().take(2).collect();
        (better.includes(played) && played != better && !wanted.is_empty() && self.gains_nothing())
            .then(|| Fact::Hasty {
                cards: better - played,
                wanted,
            })
    }

    fn idle(&self) -> Option<Fact> {
        let row = self.now.board.row;
        let held = only_in(self.played.kept, self.better.kept).plain();
        let cards = row
            .iter()
            .fold(held, |cards, enemy| cards - CardSet::suit(enemy.suit()));
        (!cards.is_empty()).then_some(Fact::Idle(Bag::new(cards, 0)))
    }
}
