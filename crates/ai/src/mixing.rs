//! Picks that cannot be read.

use cardfray_engine::Rng;

const MIXING_ROUNDS: usize = 400;

/// Draws a row from the row player's equilibrium, given its payoff for each row and column.
pub fn draw(values: &[Vec<f64>], rng: &mut Rng) -> usize {
    let mut lot = rng.unit();
    let drawn = equilibrium(values).iter().position(|share| {
        lot -= share;
        lot < 0.0
    });
    drawn.unwrap_or(0)
}

/// The row player's mix in a zero-sum matrix game, by regret matching+ (Tammelin, 2014).
fn equilibrium(values: &[Vec<f64>]) -> Vec<f64> {
    let (rows, columns) = (values.len(), values[0].len());
    let (mut row_regrets, mut column_regrets, mut sum) =
        (vec![0.0; rows], vec![0.0; columns], vec![0.0; rows]);
    for round in 1..=MIXING_ROUNDS {
        let theirs = normalised(&column_regrets);
        add_regrets(&mut row_regrets, |row| {
            (0..columns)
                .map(|column| values[row][column] * theirs[column])
                .sum()
        });
        let mine = normalised(&row_regrets);
        add_regrets(&mut column_regrets, |column| {
            (0..rows).map(|row| -values[row][column] * mine[row]).sum()
        });
        sum.iter_mut()
            .zip(mine)
            .for_each(|(sum, share)| *sum += round as f64 * share);
    }
    normalised(&sum)
}

fn add_regrets(regrets: &mut [f64], payoff: impl Fn(usize) -> f64) {
    let expected: f64 = normalised(regrets)
        .iter()
        .enumerate()
        .map(|(choice, share)| share * payoff(choice))
        .sum();
    regrets
        .iter_mut()
        .enumerate()
        .for_each(|(choice, regret)| *regret = (*regret + payoff(choice) - expected).max(0.0));
}

fn normalised(weights: &[f64]) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    weights
        .iter()
        .map(|weight| {
            if total > 0.0 {
                weight / total
            } else {
                1.0 / weights.len() as f64
            }
        })
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_equilibrium_mixes_where_a_fixed_choice_could_be_read() {
        let mix = super::equilibrium(&[vec![3.0, 0.0], vec![0.0, 1.0], vec![0.5, 0.0]]);
        assert!(
            mix.iter()
                .zip([0.25, 0.75, 0.0])
                .all(|(share, right)| (share - right).abs() < 0.01),
            "{mix:?}"
        );
    }
}
