//! The exact chances of one card beating another, given the cards not yet seen.

/// The rank that stands for a card never shown.
pub const UNKNOWN: usize = 0;

pub struct Odds {
    /// The chance that a card of the first rank beats one of the second.
    beats: [[f32; 16]; 16],
    /// The chance that an unseen card has each rank.
    pub shares: [f32; 16],
}

impl Odds {
    /// The odds of a whole deck, which is how most people reckon.
    pub const FRESH: Odds = Odds::given(&[0, 0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0]);

    /// From the number of unseen cards of each rank.
    pub const fn given(unseen: &[u8; 16]) -> Odds {
        let mut below = [0.0; 17];
        let mut rank = 0;
        while rank < 16 {
            below[rank + 1] = below[rank] + unseen[rank] as f32;
            rank += 1;
        }
        let (total, mut beats, mut shares) = (below[16], [[0.0; 16]; 16], [0.0; 16]);
        let (cards, pairs) = (total.max(1.0), (total * (total - 1.0)).max(1.0));
        while rank > 1 {
            rank -= 1;
            shares[rank] = unseen[rank] as f32 / cards;
            beats[rank][UNKNOWN] = below[rank] / cards;
            beats[UNKNOWN][rank] = (total - below[rank + 1]) / cards;
            beats[UNKNOWN][UNKNOWN] += unseen[rank] as f32 * below[rank] / pairs;
            let mut lower = 1;
            while lower < rank {
                beats[rank][lower] = 1.0;
                lower += 1;
            }
        }
        Odds { beats, shares }
    }

    #[inline]
    pub fn beats(&self, rank: usize, other: usize) -> f32 {
        self.beats[rank % 16][other % 16]
    }
}
