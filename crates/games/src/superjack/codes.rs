//! A code from 0 to 15 for each of 64 cards, given a set at a time. A loop over each set's cards costs far more, since
//! the processor cannot predict its length.

/// Each bit of the index, as a byte.
static SPREAD: [u64; 256] = {
    let (mut spread, mut bits) = ([0; 256], 1);
    while bits < spread.len() {
        spread[bits] = spread[bits / 2] << 8 | bits as u64 & 1;
        bits += 1;
    }
    spread
};

/// For each bit of a code, the cards that have it.
#[derive(Default)]
pub struct Codes([u64; 4]);

impl Codes {
    /// Gives these cards the code, in place of any that they had.
    #[inline]
    pub fn give(&mut self, cards: u64, code: u8) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            *plane = *plane & !cards | (cards * u64::from(code >> bit & 1));
        }
    }

    /// The codes of eight cards, from this one on.
    #[inline]
    pub fn eight_from(&self, card: usize) -> [u8; 8] {
        let bit_of_each =
            |(bit, plane): (usize, &u64)| SPREAD[(plane >> card) as usize % 256] << bit;
        self.0
            .iter()
            .enumerate()
            .map(bit_of_each)
            .sum::<u64>()
            .to_le_bytes()
    }
}
