//! Finding the best of a few moves by trying them all in the same sampled worlds.

/// The field is thinned after every so many worlds.
const LAP: u32 = 4;
/// A move drops out when it trails the leader by this many standard errors.
const CLEAR_LEAD: f32 = 2.0;
/// The worlds so far may have missed a rare one, so two moves are taken to have differed by this much once.
const SURPRISE: f32 = 0.08;
/// What a unit of the prior's logit is worth as a chance of winning: always, and when shared among the worlds tried.
const LASTING_TRUST: f32 = 0.0005;
const FADING_TRUST: f32 = 0.02;

struct Runner<M> {
    mv: M,
    /// Less that of the first move.
    logit: f32,
    /// The chance of winning in each world.
    results: Vec<f32>,
}

impl<M> Runner<M> {
    /// The prior counts for less as the game nears its result, so it never prefers a sure loss or spurns a sure win.
    fn score(&self) -> f32 {
        if self.results.is_empty() {
            return self.logit;
        }
        let worlds = self.results.len() as f32;
        let mean = self.results.iter().sum::<f32>() / worlds;
        let trust = FADING_TRUST / worlds + LASTING_TRUST;
        mean + 4.0 * mean * (1.0 - mean) * trust * self.logit
    }

    fn could_pass(&self, leader: &Runner<M>) -> bool {
        let worlds = self.results.len() as f32;
        let (mut sum, mut squares) = (0.0, SURPRISE * SURPRISE);
        for (own, other) in self.results.iter().zip(&leader.results) {
            sum += own - other;
            squares += (own - other) * (own - other);
        }
        let error = libm::sqrtf(squares - sum * sum / worlds) / worlds;
        self.score() + CLEAR_LEAD * error > leader.score()
    }
}

/// The best of some moves, each given with a prior's logit, the favourite first. It samples a world and tries each move in it, again and
/// again, until one move is clearly best or `try_out` has no budget left to give a chance of winning.
pub fn race<M, W>(
    moves: impl IntoIterator<Item = (M, f32)>,
    mut sample: impl FnMut() -> W,
    mut try_out: impl FnMut(&W, &M) -> Option<f32>,
) -> Option<M> {
    let mut first = None;
    let runner = |(mv, logit)| Runner {
        mv,
        logit: logit - *first.get_or_insert(logit),
        results: Vec::new(),
    };
    let mut field: Vec<Runner<M>> = moves.into_iter().map(runner).collect();
    let rank = |field: &mut [Runner<M>]| field.sort_by(|a, b| b.score().total_cmp(&a.score()));
    let mut worlds: u32 = 0;
    while field.len() > 1 {
        let world = sample();
        let results = field.iter().map(|runner| try_out(&world, &runner.mv));
        let Some(results) = results.collect::<Option<Vec<f32>>>() else {
            break;
        };
        for (runner, result) in field.iter_mut().zip(results) {
            runner.results.push(result);
        }
        worlds += 1;
        // Laps lengthen, or a long race would spend its time on its own results.
        if worlds.is_multiple_of(LAP * (1 + worlds / 64).next_power_of_two()) {
            rank(&mut field);
            let mut chasers = field.split_off(1);
            chasers.retain(|runner| runner.could_pass(&field[0]));
            field.append(&mut chasers);
        }
    }
    rank(&mut field);
    field.into_iter().next().map(|runner| runner.mv)
}

#[cfg(test)]
mod tests {
    use cardfray_engine::Rng;

    use super::race;

    /// Races moves of these true values and logits. Returns the winner's value, and the tries that it took.
    fn run(moves: &[(f32, f32)], budget: u32, seed: u64) -> (f32, u32) {
        let (mut worlds, mut noise, mut tries) = (Rng::new(seed), Rng::new(!seed), 0);
        let winner = race(
            moves.iter().copied(),
            || worlds.normal() as f32,
            |luck, value| {
                tries += 1;
                (tries <= budget).then(|| value + 0.2 * luck + 0.03 * noise.normal() as f32)
            },
        );
        (winner.unwrap(), tries)
    }

    #[test]
    fn the_prior_decides_without_a_budget_and_the_results_with_one() {
        let moves = [(0.50, 3.0), (0.54, 0.0), (0.30, 2.0)];
        assert_eq!(run(&moves, 2, 0).0, 0.50);
        let right = (0..100).filter(|&seed| run(&moves, 1000, seed).0 == 0.54);
        assert!(right.count() >= 97);
    }

    #[test]
    fn a_faint_hope_beats_a_sure_loss_that_the_prior_likes() {
        let mut budget = 0..20;
        let try_out = |_: &(), &chance: &f32| budget.next().map(|_| chance);
        assert_eq!(
            race([(0.0, 5.0), (0.0001, 0.0)], || (), try_out),
            Some(0.0001)
        );
    }

    #[test]
    fn a_clear_result_leaves_the_budget_unspent() {
        assert!(run(&[(0.3, 0.0), (0.7, 0.0)], 1000, 0).1 <= 8);
        assert_eq!(run(&[(0.3, 0.0)], 1000, 0).1, 0);
    }
}
