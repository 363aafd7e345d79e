//! Intervals for rates.

/// Wilson's interval for a `share` of so many `trials`, `z` standard errors wide on either side.
///
/// ```
/// let [low, high] = cardfray_engine::wilson_interval(0.0, 20.0, 1.96);
/// assert_eq!(format!("{low:.3} to {high:.3}"), "0.000 to 0.161");
/// ```
pub fn wilson_interval(share: f64, trials: f64, z: f64) -> [f64; 2] {
    let pull = z * z / trials;
    let middle = (share + pull / 2.0) / (1.0 + pull);
    let half = z * (share * (1.0 - share) / trials + pull / (4.0 * trials)).sqrt() / (1.0 + pull);
    [
        (middle - half).max(0.0).min(share),
        (middle + half).min(1.0).max(share),
    ]
}
