//! Ratings for many players at once, by maximum likelihood under Bradley and Terry's model.

use std::f64::consts::LN_10;

/// The rating of the anchor.
const ANCHOR: f64 = 1500.0;
/// Rating points for each unit of log-odds.
const SCALE: f64 = 400.0 / LN_10;
/// Newton's method has settled long before this.
const STEPS: usize = 50;

pub struct Match {
    pub players: [usize; 2],
    pub games: u32,
    /// What the first player scored, with a half for a draw.
    pub points: f64,
}

#[derive(Clone, Copy)]
pub struct Rating {
    pub points: f64,
    /// Half the width of the 95% interval.
    pub margin: f64,
}

/// Each player's rating, where the last is the anchor. Matches must link every player to it.
pub fn fit(players: usize, matches: &[Match]) -> Vec<Rating> {
    let free = players - 1;
    let (mut strengths, mut covariance) = (vec![0.0; players], Vec::new());
    for _ in 0..STEPS {
        let (mut slope, mut information) = (vec![0.0; players], vec![vec![0.0; players]; players]);
        for played in matches {
            let [a, b] = played.players;
            // One more game, drawn, keeps a clean sweep's ratings finite.
            let (games, points) = (f64::from(played.games) + 1.0, played.points + 0.5);
            let chance = 1.0 / (1.0 + f64::exp(strengths[b] - strengths[a]));
            for (own, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
                slope[own] += sign * (points - games * chance);
                information[own][own] += games * chance * (1.0 - chance);
                information[own][other] -= games * chance * (1.0 - chance);
            }
        }
        covariance = inverse(&information, free);
        for (strength, row) in strengths.iter_mut().zip(&covariance) {
            *strength += row.iter().zip(&slope).map(|(a, b)| a * b).sum::<f64>();
        }
    }
    let rating = |player: usize| Rating {
        points: ANCHOR + SCALE * strengths[player],
        margin: 1.96 * SCALE * covariance[player][player].sqrt(),
    };
    (0..free).map(rating).collect()
}

/// The inverse of the first `size` rows and columns. They are positive definite, so no pivot is zero.
fn inverse(matrix: &[Vec<f64>], size: usize) -> Vec<Vec<f64>> {
    let mut rows: Vec<_> = matrix[..size]
        .iter()
        .map(|row| row[..size].to_vec())
        .collect();
    for at in 0..size {
        let pivot = std::mem::replace(&mut rows[at][at], 1.0);
        let lead: Vec<f64> = rows[at].iter().map(|cell| cell / pivot).collect();
        for row in &mut rows {
            let factor = std::mem::take(&mut row[at]);
            for (cell, lead) in row.iter_mut().zip(&lead) {
                *cell -= factor * lead;
            }
        }
        rows[at] = lead;
    }
    rows
}

#[cfg(test)]
mod tests {
    use cardfray_engine::Rng;

    use super::*;

    #[test]
    fn three_wins_in_four_are_worth_191_points_and_errors_add_along_a_chain() {
        // With the added draw, each match is 750 of 1,000.
        let link = |players| Match {
            players,
            games: 999,
            points: 749.5,
        };
        let ratings = fit(3, &[link([0, 1]), link([1, 2])]);
        let near = |found: f64, known: f64| assert!((found - known).abs() < 0.01, "{found}");
        near(ratings[1].points, 1690.85);
        near(ratings[0].points, 1881.70);
        // The variance of the log-odds is 1/750 + 1/250.
        near(ratings[1].margin, 24.87);
        near(ratings[0].margin, 35.17);
    }

    #[test]
    fn the_intervals_hold_the_true_ratings_95_times_in_100() {
        let (truth, mut rng) = ([1200.0, 1380.0, 1650.0, 1800.0, ANCHOR], Rng::new(1));
        let mut held = 0;
        for _ in 0..250 {
            let pairs = [[1, 0], [2, 0], [2, 1], [3, 1], [3, 2], [1, 4], [2, 4]];
            let matches = pairs.map(|players: [usize; 2]| {
                let lead: f64 = truth[players[0]] - truth[players[1]];
                let chance = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
                Match {
                    players,
                    games: 300,
                    points: (0..300).filter(|_| rng.chance(chance)).count() as f64,
                }
            });
            let ratings = fit(truth.len(), &matches).into_iter().zip(truth);
            held += ratings
                .filter(|(rating, truth)| (rating.points - truth).abs() < rating.margin)
                .count();
        }
        assert!((920..=980).contains(&held), "{held} of 1,000");
    }
}
