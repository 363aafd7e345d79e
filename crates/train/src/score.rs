//! Measuring a player.

use std::fmt;
use std::ops::Range;

use cardfray_engine::{Rng, wilson_interval};
use rayon::prelude::*;

/// It shows as two cells of a Markdown table.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub mean: f64,
    /// Wilson's, at 95%.
    pub interval: [f64; 2],
}

impl Score {
    /// Plays a game with each of these streams of a seed.
    pub fn over(streams: Range<u64>, seed: u64, play: impl Fn(&mut Rng) -> f32 + Sync) -> Score {
        let play = |stream| f64::from(play(&mut Rng::stream(seed, stream)));
        let scores: Vec<f64> = streams.into_par_iter().map(play).collect();
        let mean = scores.iter().sum::<f64>() / scores.len() as f64;
        Score {
            mean,
            interval: wilson_interval(mean, scores.len() as f64, 1.96),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [low, high] = self.interval.map(|share| 100.0 * share);
        write!(f, "{:.1}% | {low:.1}–{high:.1}%", 100.0 * self.mean)
    }
}
