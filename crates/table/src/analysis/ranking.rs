//! Ranking a seat's moves, by trying them all in the same imagined worlds.

use cardfray_engine::{Bot, Game, Knowledge, Rng, Sampling};

use super::estimate::{Effort, Estimate};

/// So many candidates begin, and so many go on after the first lap.
const STARTERS: usize = 10;
const RUNNERS: usize = 6;
/// The laps end at a 16th of the trials, an 8th, and so on.
const LAPS: u32 = 5;
const SHORTEST_LAP: u32 = 6;
/// A move stops being tried when it trails the leader by this many standard errors.
const CLEAR_LEAD: f64 = 3.0;
/// A smaller gain is no reason to leave `hard`'s move, which also knows how to finish a won game.
const LEAST_GAIN: f64 = 0.003;

/// The generators that are not a trial's.
const ADVISER: u64 = u64::MAX;
const CANDIDATES: u64 = u64::MAX - 1;

/// A seat that may act, and the seed that fixes all that is found for it.
pub struct Analyst<'a, G: Game> {
    pub knowledge: Knowledge<'a, G>,
    pub sampling: Sampling,
    pub seed: u64,
}

pub struct Ranked<M> {
    pub mv: M,
    pub chance: Estimate,
}

struct Runner<M> {
    mv: M,
    /// The chance of winning, if it is proved.
    proved: Option<f64>,
    results: Vec<f64>,
    is_running: bool,
}

impl<M> Runner<M> {
    fn estimate(&self) -> Estimate {
        let tried = || Estimate::of_chance(&self.results);
        self.proved.map_or_else(tried, Estimate::exact)
    }

    fn lead_over(&self, other: &Runner<M>) -> Estimate {
        Estimate::of_lead(&self.results, &other.results)
    }
}

impl<'a, G: Game> Analyst<'a, G> {
    /// `moves_made` counts the seat's own. Each turn imagines other worlds, so that the luck of one set of them
    /// does not lean a whole game one way.
    pub fn new(knowledge: Knowledge<'a, G>, moves_made: usize, seed: u64) -> Analyst<'a, G> {
        let turn = G::turn(&knowledge.view).map_or(moves_made as u64, u64::from);
        Analyst {
            sampling: G::sampling(&knowledge),
            seed: Rng::stream(seed, turn).word(),
            knowledge,
        }
    }

    /// The moves worth weighing, best first. None if `go_on` says to stop.
    ///
    /// `hard`'s move leads unless another is clearly better. One that is ahead of it by less is given the same chance,
    /// so the leader's is not flattered by the luck of its trials.
    pub fn rank(
        &self,
        effort: Effort,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<Ranked<G::Move>>> {
        let mut field = self.race(self.field(effort, None), effort, go_on)?;
        let leader = field.remove(leader(&field));
        let best = leader.estimate();
        let mut ranked: Vec<_> = field
            .into_iter()
            .map(|runner| Ranked {
                chance: behind(&leader, &runner),
                mv: runner.mv,
            })
            .collect();
        ranked.sort_by(|a, b| b.chance.mean.total_cmp(&a.chance.mean));
        let (mv, chance) = (leader.mv, best);
        ranked.insert(0, Ranked { mv, chance });
        Some(ranked)
    }

    /// At a glance: the chance after a legal move, and the most that any other may be better by.
    pub fn glance_at(&self, played: &G::Move) -> (Estimate, f64) {
        let field = self.field(Effort::GLANCE, Some(played));
        let field = self.race(field, Effort::GLANCE, &mut || true);
        let Some((played, others)) = field.as_deref().and_then(<[_]>::split_first) else {
            return Default::default();
        };
        let leads = others.iter().map(|other| other.lead_over(played).mean);
        (played.estimate(), leads.fold(0.0, f64::max))
    }

    /// Each move's results in trials of their own, which played no part in ranking it.
    pub fn try_afresh(&self, moves: [&G::Move; 2]) -> [Vec<f64>; 2] {
        let mut pair = moves.map(|mv| self.runner(mv.clone()));
        let trials = Effort::USUAL.trials(self.sampling);
        // A trial with no chance in it would only repeat itself, unless it looks further.
        let effort = Effort(Effort::USUAL.0 + u32::from(trials == 1));
        for number in trials..2 * trials {
            self.trial(&mut pair, number, effort);
        }
        pair.map(|runner| runner.results)
    }

    /// The favourite comes first: `first` if it is given, and otherwise `hard`'s move unless this is a glance.
    fn field(&self, effort: Effort, first: Option<&G::Move>) -> Vec<Runner<G::Move>> {
        let (knowledge, rng) = (&self.knowledge, |stream| Rng::stream(self.seed, stream));
        let advised = || Bot::Hard(None).choose(knowledge, &mut rng(ADVISER));
        let first = first.cloned();
        let mut moves = Vec::from_iter(first.or_else(|| (effort > Effort::GLANCE).then(advised)));
        for mv in G::candidates(knowledge, &mut rng(CANDIDATES)) {
            if moves.len() < STARTERS && !moves.contains(&mv) {
                moves.push(mv);
            }
        }
        moves.into_iter().map(|mv| self.runner(mv)).collect()
    }

    fn runner(&self, mv: G::Move) -> Runner<G::Move> {
        let proved = match G::doom(&self.knowledge, Some(&mv)) {
            Some(_) => Some(0.0),
            None => G::is_sure_win(&self.knowledge, &mv).then_some(1.0),
        };
        Runner {
            mv,
            proved,
            results: Vec::new(),
            is_running: true,
        }
    }

    fn race(
        &self,
        mut field: Vec<Runner<G::Move>>,
        effort: Effort,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<Runner<G::Move>>> {
        let (trials, mut done) = (effort.trials(self.sampling), 0);
        for laps_left in (0..LAPS).rev() {
            let end = (trials >> laps_left).max(SHORTEST_LAP).min(trials);
            for number in done..end {
                go_on().then_some(())?;
                self.trial(&mut field, number, effort);
            }
            done = end;
            thin(&mut field);
        }
        Some(field)
    }

    fn trial(&self, field: &mut [Runner<G::Move>], number: u32, effort: Effort) {
        let open = field
            .iter()
            .filter(|runner| runner.is_running && runner.proved.is_none());
        let moves: Vec<G::Move> = open.map(|runner| runner.mv.clone()).collect();
        let rng = &mut Rng::stream(self.seed, number.into());
        let mut chances = G::winning_chances(&self.knowledge, &moves, effort.0, rng).into_iter();
        for runner in field.iter_mut().filter(|runner| runner.is_running) {
            let result = runner.proved.or_else(|| chances.next());
            runner.results.extend(result);
        }
    }
}

/// Stops trying the moves that are clearly behind. The favourite always runs, since the others are measured by it.
fn thin<M>(field: &mut [Runner<M>]) {
    let mut running: Vec<(usize, f64)> = (0..field.len())
        .filter(|&place| field[place].is_running)
        .map(|place| (place, field[place].estimate().mean))
        .collect();
    running.sort_by(|a, b| b.1.total_cmp(&a.1));
    for (rank, &(place, _)) in running.iter().enumerate().skip(1) {
        let gap = field[running[0].0].lead_over(&field[place]);
        let could_pass = rank < RUNNERS && gap.mean < CLEAR_LEAD * gap.error;
        field[place].is_running = place == 0 || could_pass;
    }
}

/// The place of the favourite, or else of the best among the moves that clearly beat it.
fn leader<M>(field: &[Runner<M>]) -> usize {
    let mut best = (0, 0.0);
    for (place, runner) in field.iter().enumerate().skip(1) {
        let lead = runner.lead_over(&field[0]);
        let is_proved_better = match (runner.proved, field[0].proved) {
            (Some(own), favourites) => own > favourites.unwrap_or(0.0),
            (None, favourites) => favourites == Some(0.0),
        };
        let is_better = is_proved_better || runner.is_running && lead.at_least() > LEAST_GAIN;
        if is_better && (best.0 == 0 || lead.mean > best.1) {
            best = (place, lead.mean);
        }
    }
    best.0
}

/// A runner's chance, from how far it trailed the leader in the trials that it had.
fn behind<M>(leader: &Runner<M>, runner: &Runner<M>) -> Estimate {
    let (best, own) = (leader.estimate(), runner.estimate());
    if runner.proved.is_some() {
        return own;
    }
    Estimate {
        mean: (best.mean - leader.lead_over(runner).mean).clamp(0.0, best.mean),
        error: own.error,
    }
}
