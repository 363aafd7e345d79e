//! Correcting a judge's chances by how such positions have really ended (Platt, 1999).

/// A straight line in log odds. `scripts/bench/coach chances` shows whether it still fits.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    pub slope: f64,
    pub shift: f64,
}

impl Calibration {
    /// A certainty stays one.
    ///
    /// ```
    /// let surer = cardfray_ai::Calibration { slope: 2.0, shift: 0.0 };
    /// assert_eq!([0.0, 0.5, 0.75, 1.0].map(|chance| surer.apply(chance)), [0.0, 0.5, 0.9, 1.0]);
    /// ```
    pub fn apply(self, chance: f64) -> f64 {
        let [won, lost] = [chance, 1.0 - chance].map(|share| libm::pow(share.max(0.0), self.slope));
        let won = won * libm::exp(self.shift);
        won / (won + lost)
    }
}
