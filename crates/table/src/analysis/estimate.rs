//! Means of trials, and how far to trust them.

use cardfray_engine::Sampling;

/// Standard errors in half of a 95% interval.
const Z: f64 = 1.96;
/// The trials so far may have missed a rare world, so one of them is taken to have been off by this much.
const SURPRISE: f64 = 0.08;

/// How hard analysis thinks. Each step is about four times the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(pub(crate) u32);

impl Effort {
    pub const GLANCE: Effort = Effort(0);
    /// That of hints, verdicts and a review's mistakes.
    pub const USUAL: Effort = Effort(1);
    pub const MOST: u32 = 3;

    pub fn new(level: u32) -> Option<Effort> {
        (level <= Effort::MOST).then_some(Effort(level))
    }

    /// The amount of work at this effort, given the usual one.
    pub(crate) fn scale(self, usual: u32) -> u32 {
        (usual << (2 * self.0)) / 4
    }

    pub(crate) fn trials(self, sampling: Sampling) -> u32 {
        match sampling.trials {
            ..=1 => 1,
            usual => self.scale(usual).max(2),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// The standard error that more trials would remove.
    pub error: f64,
}

impl Estimate {
    /// A single trial is exact.
    pub fn of(results: impl Iterator<Item = f64>) -> Estimate {
        let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for result in results {
            count += 1.0;
            sum += result;
            squares += result * result;
        }
        if count < 2.0 {
            return Estimate::exact(sum);
        }
        let spread = (squares - sum * sum / count).max(0.0);
        Estimate {
            mean: sum / count,
            error: ((spread + SURPRISE * SURPRISE) / (count * (count - 1.0))).sqrt(),
        }
    }

    /// By how much `one` beats `other`, in the trials that both had.
    pub fn of_lead(one: &[f64], other: &[f64]) -> Estimate {
        Estimate::of(one.iter().zip(other).map(|(a, b)| a - b))
    }

    pub fn exact(mean: f64) -> Estimate {
        Estimate { mean, error: 0.0 }
    }

    /// The mean of a chance's trials, which may each stray outside 0 to 1.
    pub fn of_chance(results: &[f64]) -> Estimate {
        let Estimate { mean, error } = Estimate::of(results.iter().copied());
        let mean = mean.clamp(0.0, 1.0);
        Estimate { mean, error }
    }

    /// The low end of its interval, by the trials alone.
    pub fn at_least(self) -> f64 {
        self.mean - Z * self.error
    }

    /// Its margin where the chance of winning is about `chance`. The judge errs less as the result nears.
    pub fn margin(self, sampling: Sampling, chance: f64) -> f64 {
        let openness = (4.0 * chance * (1.0 - chance)).max(0.0);
        Z * (self.error.powi(2) + sampling.judges_error.powi(2) * openness).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use cardfray_engine::Rng;

    use super::Estimate;

    #[test]
    fn an_interval_holds_the_true_mean_nineteen_times_in_twenty() {
        let rng = &mut Rng::new(1);
        let is_above_low_end = |_: &u32| {
            let trials = (0..100).map(|_| 0.4 + 0.2 * rng.normal());
            Estimate::of(trials).at_least() < 0.4
        };
        let held = (0..4000).filter(is_above_low_end).count();
        assert!((3860..3940).contains(&held), "{held}");
    }
}
