//! The shape of the evaluation: a network with one hidden layer.

pub const SIDE_FEATURES: usize = 34;
/// Two sides, and a constant.
pub const FEATURES: usize = 2 * SIDE_FEATURES + 1;
pub const HIDDEN: usize = 24;

pub type Features = [f32; FEATURES];

pub struct Network {
    pub hidden: [[f32; HIDDEN]; FEATURES],
    pub output: [f32; HIDDEN],
}

impl Network {
    #[inline]
    pub fn activations(&self, features: &Features) -> [f32; HIDDEN] {
        let mut sums = [0.0; HIDDEN];
        for (feature, weights) in features.iter().zip(&self.hidden) {
            sums.iter_mut()
                .zip(weights)
                .for_each(|(sum, weight)| *sum += feature * weight);
        }
        sums.map(|sum| sum.max(0.0))
    }

    /// The logarithm of the odds that the first side beats the second.
    #[inline]
    pub fn log_odds(&self, activations: &[f32; HIDDEN]) -> f32 {
        activations
            .iter()
            .zip(&self.output)
            .map(|(activation, weight)| activation * weight)
            .sum()
    }
}
