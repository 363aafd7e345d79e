//! Numbered and secret deals. What a number deals is a stored format: nothing here may ever change its output.

use rand_chacha::ChaCha20Rng;
use rand_core::{Rng as _, SeedableRng};

use crate::{Card, Dealer, Refusal, Rng, msg, sort_few};

const THROWS: &str = "lands";

/// Every chance outcome of one game, as a ChaCha20 key.
///
/// ```
/// use cardfray_engine::{CardSet, Deal};
///
/// let (mut mine, mut yours) = (CardSet::DECK.to_cards(), CardSet::DECK.to_cards());
/// yours.reverse();
/// Deal::numbered(7).shuffle("deck", 0, &mut mine);
/// Deal::parse("7").unwrap().shuffle("deck", 0, &mut yours);
/// assert_eq!(mine, yours);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Deal {
    key: [u8; 32],
    number: Option<u64>,
}

impl Deal {
    /// The largest whole number that JSON readers keep exactly.
    pub const MAX_NUMBER: u64 = (1 << 53) - 1;

    pub fn numbered(number: u64) -> Deal {
        let mut key = *b"........cardfray numbered deal 1";
        key[..8].copy_from_slice(&number.to_le_bytes());
        Deal {
            key,
            number: Some(number),
        }
    }

    /// A deal that cannot be found by trying numbers, given a key from the operating system.
    pub fn secret(key: [u8; 32]) -> Deal {
        Deal { key, number: None }
    }

    /// Reads a deal number as a person or a record gives it.
    pub fn parse(text: &str) -> Result<Deal, Refusal> {
        match text.parse::<u64>() {
            Ok(number) if number <= Deal::MAX_NUMBER && !text.starts_with('+') => {
                Ok(Deal::numbered(number))
            }
            _ => Err(msg!("bad-deal", most = Deal::MAX_NUMBER.to_string()).into()),
        }
    }

    pub fn number(&self) -> Option<u64> {
        self.number
    }

    pub fn key(&self) -> [u8; 32] {
        self.key
    }

    /// Puts `cards` in the order of the pile's `k`-th shuffle, counting from 0, whatever order they come in.
    pub fn shuffle(&self, pile: &str, k: u32, cards: &mut [Card]) {
        let mut stream = self.stream(pile, k);
        sort_few(cards, |card| card);
        for last in (1..cards.len()).rev() {
            cards.swap(last, below(&mut stream, last as u32 + 1) as usize);
        }
    }

    /// The generator for a bot's or a hint's `k`-th decision. It is apart from the streams that deal cards.
    pub fn rng(&self, purpose: &str, k: u32) -> Rng {
        Rng::new(self.stream(purpose, k).next_u64())
    }

    fn stream(&self, name: &str, k: u32) -> ChaCha20Rng {
        let fnv = name.bytes().fold(0x811C_9DC5_u32, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        });
        let mut stream = ChaCha20Rng::from_seed(self.key);
        stream.set_stream(u64::from(fnv) << 32 | u64::from(k));
        stream
    }
}

fn below(stream: &mut ChaCha20Rng, bound: u32) -> u32 {
    let whole_rounds = u32::MAX - u32::MAX % bound;
    loop {
        let word = stream.next_u32();
        if word < whole_rounds {
            return word % bound;
        }
    }
}

/// Marsaglia's polar method, on `libm` so that every platform agrees.
fn normal(stream: &mut ChaCha20Rng) -> f64 {
    loop {
        let [u, v] = [(); 2].map(|()| f64::from(stream.next_u32()) / f64::from(1_u32 << 31) - 1.0);
        let square = u * u + v * v;
        if square > 0.0 && square < 1.0 {
            return u * libm::sqrt(-2.0 * libm::log(square) / square);
        }
    }
}

/// A deal in use: it counts each pile's shuffles and the throws.
#[derive(Clone)]
pub struct DealDealer {
    deal: Deal,
    drawn: Vec<(String, u32)>,
}

impl DealDealer {
    pub fn new(deal: Deal) -> DealDealer {
        DealDealer {
            deal,
            drawn: Vec::new(),
        }
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Counts an outcome that came from elsewhere: a shuffle of `pile`, or with no pile a throw.
    pub fn skip(&mut self, pile: Option<&str>) {
        self.count(pile.unwrap_or(THROWS));
    }

    fn count(&mut self, name: &str) -> u32 {
        if let Some((_, drawn)) = self.drawn.iter_mut().find(|(known, _)| known == name) {
            *drawn += 1;
            return *drawn - 1;
        }
        self.drawn.push((name.to_owned(), 1));
        0
    }
}

impl Dealer for DealDealer {
    fn shuffle(&mut self, pile: &'static str, cards: &mut [Card]) {
        let k = self.count(pile);
        self.deal.shuffle(pile, k, cards);
    }

    fn scatter(&mut self) -> [f64; 3] {
        let k = self.count(THROWS);
        let mut stream = self.deal.stream(THROWS, k);
        [(); 3].map(|()| normal(&mut stream))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CardSet;

    #[test]
    fn a_shuffle_depends_on_the_deal_the_pile_and_the_count_but_not_on_the_order_given() {
        let shuffled = |number, pile, k, reverse: bool| {
            let mut cards = CardSet::DECK.to_cards();
            if reverse {
                cards.reverse();
            }
            Deal::numbered(number).shuffle(pile, k, &mut cards);
            cards
        };
        let base = shuffled(7, "deck", 0, false);
        assert_eq!(base, shuffled(7, "deck", 0, true));
        for other in [
            shuffled(8, "deck", 0, false),
            shuffled(7, "1", 0, false),
            shuffled(7, "deck", 1, false),
        ] {
            assert_ne!(base, other);
        }
    }

    #[test]
    fn scatter_is_standard_normal() {
        let mut dealer = DealDealer::new(Deal::numbered(1));
        let draws: Vec<f64> = (0..5000).flat_map(|_| dealer.scatter()).collect();
        let mean_of =
            |f: fn(f64) -> f64| draws.iter().copied().map(f).sum::<f64>() / draws.len() as f64;
        assert!(mean_of(|draw| draw).abs() < 0.03);
        assert!((mean_of(|draw| draw * draw) - 1.0).abs() < 0.04);
    }
}
