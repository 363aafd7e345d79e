//! The enemy deck, which a play-out shuffles only as far as it draws: a random game sees about a quarter of it.

use std::fmt;
use std::hash::{Hash, Hasher};

use cardfray_engine::{Card, Rng};

use super::row::Pile;

#[derive(Clone, Copy)]
pub struct EnemyDeck {
    pile: Pile,
    /// So many cards from the top have yet to be shuffled. `luck` already fixes the order that they will take.
    loose: u8,
    luck: u64,
}

impl EnemyDeck {
    #[inline]
    pub const fn in_order(pile: Pile) -> EnemyDeck {
        EnemyDeck {
            pile,
            loose: 0,
            luck: 0,
        }
    }

    /// Replaces the deck with `order`, top card first.
    #[inline]
    pub fn stack(&mut self, order: &[Card]) {
        self.pile.stack(order);
        self.loose = 0;
    }

    #[inline]
    pub fn shuffle(&mut self, rng: &mut Rng) {
        (self.loose, self.luck) = (self.pile.len() as u8, rng.word());
    }

    #[inline]
    pub const fn len(&self) -> usize {
        self.pile.len()
    }

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.pile.is_empty()
    }

    #[inline]
    pub fn draw(&mut self) -> Option<Card> {
        if self.loose > 0 {
            // Knuth's linear congruential generator, whose high bits are its good ones.
            self.luck = self
                .luck
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            let depth = ((self.luck >> 32) * u64::from(self.loose)) >> 32;
            self.pile.swap_with_top(depth as usize);
            self.loose -= 1;
        }
        self.pile.draw()
    }

    #[inline]
    pub const fn put_under(&mut self, card: Card) {
        self.pile.put_under(card);
    }

    /// Top card first.
    pub fn iter(&self) -> impl Iterator<Item = Card> {
        let mut deck = *self;
        std::iter::from_fn(move || deck.draw())
    }

    #[inline]
    fn order(&self) -> Pile {
        match self.loose {
            0 => self.pile,
            _ => self.iter().collect(),
        }
    }
}

impl FromIterator<Card> for EnemyDeck {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> EnemyDeck {
        EnemyDeck::in_order(cards.into_iter().collect())
    }
}

impl PartialEq for EnemyDeck {
    #[inline]
    fn eq(&self, other: &EnemyDeck) -> bool {
        self.order() == other.order()
    }
}

impl Eq for EnemyDeck {}

impl Hash for EnemyDeck {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.order().hash(hasher);
    }
}

impl fmt::Debug for EnemyDeck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.order().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use cardfray_engine::CardSet;

    use super::*;

    #[test]
    fn every_order_is_about_as_likely_and_a_buried_card_stays_last() {
        let (rng, mut counts) = (&mut Rng::new(1), std::collections::HashMap::new());
        for _ in 0..24_000 {
            let mut deck = EnemyDeck::in_order(Pile::sorted(CardSet::rank(5), 0));
            deck.shuffle(rng);
            deck.put_under(Card::JOKER);
            let order: Vec<Card> = deck.iter().collect();
            assert_eq!(order[4], Card::JOKER);
            *counts.entry(order).or_insert(0_u32) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(
            counts.values().all(|count| count.abs_diff(1000) < 130),
            "{counts:?}"
        );
    }
}
