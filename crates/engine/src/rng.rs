//! The fast generator behind bots and simulations. Numbered deals have their own, in `deal.rs`.

use rand_core::{Rng as _, SeedableRng};
use rand_distr::{Distribution, StandardNormal};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Card, Dealer};

/// Gives the same numbers for a seed on every platform.
///
/// ```
/// use cardfray_engine::Rng;
///
/// assert_eq!(Rng::stream(7, 0).word(), Rng::stream(7, 0).word());
/// assert_ne!(Rng::stream(7, 0).word(), Rng::stream(7, 1).word());
/// assert!(Rng::new(7).below(6) < 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    #[inline]
    pub fn new(seed: u64) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The `index`-th of many unrelated generators that come from one seed.
    #[inline]
    pub fn stream(seed: u64, index: u64) -> Rng {
        Rng::new(
            Rng::new(seed)
                .word()
                .wrapping_add(index.wrapping_mul(0xD134_2543_DE82_EF95)),
        )
    }

    /// A new generator, unrelated to what this one gives next.
    #[inline]
    pub fn fork(&mut self) -> Rng {
        Rng::new(self.word())
    }

    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to but not including 1.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1_u64 << 53) as f64
    }

    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    #[inline]
    pub fn normal(&mut self) -> f64 {
        StandardNormal.sample(&mut self.0)
    }

    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    #[inline(always)]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // One word holds four draws: for a deck, their bounds multiply to under 2^24, so the bias is under 2^-40.
        let mut left = items.len();
        while left > 4 {
            self.draw_to_end(items, left, 4);
            left -= 4;
        }
        if left > 1 {
            self.draw_to_end(items, left, left - 1);
        }
    }

    /// Makes the first `count` items what a shuffle would, and spends no time on the order of the rest.
    #[inline(always)]
    pub fn shuffle_top<T>(&mut self, items: &mut [T], count: usize) {
        if count + 4 > items.len() {
            return self.shuffle(items);
        }
        for drawn in (0..count).step_by(4) {
            self.draw_to_end(items, items.len() - drawn, 4);
        }
        items.reverse();
    }

    /// With one word, draws `count` of the first `among` items to the end of those.
    #[inline(always)]
    fn draw_to_end<T>(&mut self, items: &mut [T], among: usize, count: usize) {
        let mut word = self.word();
        for drawn in 0..count {
            let left = among - drawn;
            let product = u128::from(word) * left as u128;
            word = product as u64;
            items.swap(left - 1, (product >> 64) as usize);
        }
    }
}

impl Dealer for Rng {
    #[inline]
    fn shuffle(&mut self, _pile: &'static str, cards: &mut [Card]) {
        Rng::shuffle(self, cards);
    }

    #[inline]
    fn scatter(&mut self) -> [f64; 3] {
        [self.normal(), self.normal(), self.normal()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shuffle_puts_every_item_everywhere_about_equally() {
        assert_even(|rng, items| rng.shuffle(items));
        assert_even(|rng, items| {
            rng.shuffle_top(items, 3);
            rng.shuffle(&mut items[3..]);
        });
    }

    fn assert_even(shuffle: impl Fn(&mut Rng, &mut [usize])) {
        let mut rng = Rng::new(1);
        let mut counts = [[0_u32; 7]; 7];
        for _ in 0..70_000 {
            let mut items = [0, 1, 2, 3, 4, 5, 6];
            shuffle(&mut rng, &mut items);
            items
                .iter()
                .enumerate()
                .for_each(|(place, &item)| counts[place][item] += 1);
        }
        assert!(
            counts
                .as_flattened()
                .iter()
                .all(|count| count.abs_diff(10_000) < 400),
            "{counts:?}"
        );
    }
}
