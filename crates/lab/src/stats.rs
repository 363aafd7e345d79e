//! Estimates with their intervals.

use cardfray_engine::{Argument, Message, msg, wilson_interval};
use serde::Serialize;

use crate::moments::Moments;

/// Standard errors either side of an estimate in a 95% interval.
const Z_95: f64 = 1.959_964;
/// With fewer games, the normal interval of a mean is too narrow to draw a conclusion from.
pub const ENOUGH_GAMES: u64 = 30;

/// A figure and its 95% interval.
///
/// ```
/// use cardfray_engine::Language;
///
/// let rate = cardfray_lab::Estimate { value: 0.52, low: 0.489, high: 0.551 };
/// assert_eq!(cardfray_words::ENGLISH.say(&rate.as_percent()), "52.0% (48.9 to 55.1)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// A share, with Wilson's interval.
    pub(crate) fn share(count: u64, of: u64) -> Estimate {
        Estimate::share_within(count, of, Z_95)
    }

    pub(crate) fn share_within(count: u64, of: u64, z: f64) -> Estimate {
        if of == 0 {
            return Estimate {
                value: 0.0,
                low: 0.0,
                high: 1.0,
            };
        }
        let value = count.min(of) as f64 / of as f64;
        let [low, high] = wilson_interval(value, of as f64, z);
        Estimate { value, low, high }
    }

    pub(crate) fn mean(moments: Moments, games: u64) -> Estimate {
        Estimate::mean_within(moments, games, Z_95)
    }

    pub(crate) fn mean_within(moments: Moments, games: u64, z: f64) -> Estimate {
        let n = games.max(1) as f64;
        let value = moments.sum as f64 / n;
        let variance = (moments.squares as f64 - n * value * value).max(0.0) / (n - 1.0).max(1.0);
        let half = z * (variance / n).sqrt();
        Estimate {
            value,
            low: value - half,
            high: value + half,
        }
    }

    pub(crate) fn negated(self) -> Estimate {
        // Taken from zero, since a plain minus would make 0 print as -0.
        Estimate {
            value: 0.0 - self.value,
            low: 0.0 - self.high,
            high: 0.0 - self.low,
        }
    }

    /// The difference of two shares, with Newcombe's interval. It is too wide for shares that tend to move together.
    pub(crate) fn less(self, other: Estimate) -> Estimate {
        let value = self.value - other.value;
        Estimate {
            value,
            low: value - (self.value - self.low).hypot(other.high - other.value),
            high: value + (self.high - self.value).hypot(other.value - other.low),
        }
    }

    pub(crate) fn excludes(&self, value: f64) -> bool {
        value < self.low || self.high < value
    }

    /// The least and the most that it may be from `value`.
    fn distance(&self, value: f64) -> (f64, f64) {
        let (below, above) = (value - self.low, self.high - value);
        ((-below.min(above)).max(0.0), below.max(above))
    }

    /// "52.0% (48.9 to 55.1)".
    pub fn as_percent(&self) -> Message {
        let [low, high] = [self.low, self.high].map(|share| Argument::decimal(share * 100.0, 1));
        msg!(
            "lab-estimate",
            value = Argument::percent(self.value, 1),
            low,
            high
        )
    }

    /// "+3.1 (+1.0 to +5.2)", for a difference of shares.
    pub(crate) fn as_points(&self) -> Message {
        let [value, low, high] = self.signed(100.0);
        msg!("lab-estimate", value, low, high)
    }

    /// "91.2 (89.0 to 93.4)".
    pub fn as_number(&self) -> Message {
        let [value, low, high] =
            [self.value, self.low, self.high].map(|number| Argument::decimal(number, 1));
        msg!("lab-estimate", value, low, high)
    }

    /// The value and its two ends, times `scale`, each with its sign.
    pub(crate) fn signed(&self, scale: f64) -> [Message; 3] {
        [self.value, self.low, self.high].map(|number| {
            let size = Argument::decimal(number.abs() * scale, 1);
            msg!("lab-signed", size, negative = number < 0.0)
        })
    }
}

/// Whether one game's shares at their worst are nearer to even than another's at their best.
///
/// Two equally fair games pass this by chance about 3 times in 1,000, which leaves room to try several.
pub fn is_shown_fairer(shares: &[Estimate], than: &[Estimate], even: f64) -> bool {
    let worst = shares.iter().map(|share| share.distance(even).1);
    let best = than.iter().map(|share| share.distance(even).0);
    worst.fold(0.0, f64::max) < best.fold(0.0, f64::max)
}

#[cfg(test)]
mod tests {
    use cardfray_engine::Language;
    use cardfray_words::ENGLISH;

    use super::*;

    #[test]
    fn a_share_has_wilsons_interval() {
        assert_eq!(
            ENGLISH.say(&Estimate::share(81, 263).as_percent()),
            "30.8% (25.5 to 36.6)"
        );
        assert_eq!(
            ENGLISH.say(&Estimate::share(0, 20).as_percent()),
            "0.0% (0.0 to 16.1)"
        );
    }

    #[test]
    fn luck_seldom_shows_one_game_fairer_and_a_real_gain_is_seen() {
        let mut rng = cardfray_engine::Rng::new(1);
        let mut shown = |per_cent: usize, than: usize| {
            let mut measure = |per_cent| {
                let wins = (0..1000).filter(|_| rng.below(100) < per_cent).count();
                [Estimate::share(wins as u64, 1000)]
            };
            (0..400)
                .filter(|_| is_shown_fairer(&measure(per_cent), &measure(than), 0.5))
                .count()
        };
        for (per_cent, than) in [(49, 49), (40, 40), (60, 40), (35, 60)] {
            assert!(shown(per_cent, than) <= 5, "{per_cent} {than}");
        }
        assert!(shown(50, 63) >= 390 && shown(50, 37) >= 390);
    }

    #[test]
    fn a_mean_has_the_interval_of_its_sample_variance() {
        // 2, 4, 4, 4, 5, 5, 7 and 9.
        assert_eq!(
            ENGLISH.say(
                &Estimate::mean(
                    Moments {
                        sum: 40,
                        squares: 232
                    },
                    8
                )
                .as_number()
            ),
            "5.0 (3.5 to 6.5)"
        );
    }
}
