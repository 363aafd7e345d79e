//! `hard`: every candidate is played out in the same sampled worlds, by players who remember all and peek at nothing.

use cardfray_engine::search::score;
use cardfray_engine::{Knowledge, Next, Rng, Rules, Seat, Secrecy};

use super::super::event::Event;
use super::super::secrecy::Faces;
use super::super::state::{ATTACKER, CaptureTheCommander, DEFENDER, Move, Phase};
use super::judgement::{Judge, Weights};
use super::odds::Odds;

const REVIEW_WORLDS: u32 = 5_000;
const MIXING_ROUNDS: usize = 400;

struct Search<'a> {
    knowledge: &'a Knowledge<'a, CaptureTheCommander>,
    odds: Odds,
}

pub fn choose(knowledge: &Knowledge<CaptureTheCommander>, playouts: u32, rng: &mut Rng) -> Move {
    let search = Search::new(knowledge);
    let moves = search.moves_of(knowledge.seat);
    // Each further rival makes a play-out longer.
    let playouts = playouts / (knowledge.view.table.still_in.len() as u32 - 1).max(1);
    match knowledge.view.table.phase {
        _ if moves.len() == 1 => moves[0],
        Phase::Attack => search.best_attack(moves, playouts, rng),
        _ => search.mixed_pick(&moves, playouts, rng),
    }
}

pub fn winning_chance(knowledge: &Knowledge<CaptureTheCommander>, mv: Move, rng: &mut Rng) -> f64 {
    let search = Search::new(knowledge);
    let replies = search.replies();
    let play = |_| {
        let rng = &mut rng.fork();
        let reply = rng.pick(&replies).copied();
        search.play_out(&search.world(rng), mv, reply, rng)
    };
    (0..REVIEW_WORLDS).map(play).sum::<f64>() / f64::from(REVIEW_WORLDS)
}

impl<'a> Search<'a> {
    fn new(knowledge: &'a Knowledge<'a, CaptureTheCommander>) -> Search<'a> {
        Search { knowledge, odds: Odds::given(&knowledge.memory.unseen_by_rank()) }
    }

    fn judge(&self) -> Judge<'_> {
        Judge { weights: &Weights::TUNED, odds: &self.odds }
    }

    /// The seat's legal moves, the best at a glance first.
    fn moves_of(&self, seat: Seat) -> Vec<Move> {
        let (table, faces, mut moves) = (&self.knowledge.view.table, &self.knowledge.memory.faces, Vec::new());
        self.judge().weigh(table, faces, seat, |mv, merit| moves.push((mv, merit)));
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves.into_iter().map(|(mv, _)| mv).collect()
    }

    /// The picks open to the other side of a tie; none if an attack is due.
    fn replies(&self) -> Vec<Move> {
        let seats = self.knowledge.view.table.battle().into_iter().flatten().map(|side| side.first.seat);
        seats.filter(|&seat| seat != self.knowledge.seat).flat_map(|rival| self.moves_of(rival)).collect()
    }

    /// A sampled world, in which neither pick of a tie has been made.
    fn world(&self, rng: &mut Rng) -> CaptureTheCommander {
        let mut world = CaptureTheCommander::sample(self.knowledge, rng);
        if world.pick.take().is_some() {
            world.table.phase = Phase::AttackerPicks;
        }
        world
    }

    /// Sequential halving: each round gives the surviving moves equal play-outs, and drops the worse half.
    fn best_attack(&self, moves: Vec<Move>, playouts: u32, rng: &mut Rng) -> Move {
        let rounds = moves.len().next_power_of_two().ilog2() as usize;
        let mut totals: Vec<(Move, f64)> = moves.into_iter().map(|mv| (mv, 0.0)).collect();
        while totals.len() > 1 {
            for _ in 0..playouts as usize / rounds / totals.len() {
                let (world, luck) = (self.world(rng), rng.fork());
                for (mv, total) in &mut totals {
                    *total += self.play_out(&world, *mv, None, &mut luck.clone());
                }
            }
            totals.sort_by(|a, b| b.1.total_cmp(&a.1));
            totals.truncate(totals.len().div_ceil(2));
        }
        totals[0].0
    }

    /// Both sides pick at once, so a fixed rule could be read. This draws from an equilibrium of the picks' values.
    fn mixed_pick(&self, picks: &[Move], playouts: u32, rng: &mut Rng) -> Move {
        let replies = self.replies();
        let mut values = vec![vec![0.0; replies.len()]; picks.len()];
        for _ in 0..=playouts as usize / (picks.len() * replies.len()) {
            let (world, luck) = (self.world(rng), rng.fork());
            for (&pick, row) in picks.iter().zip(&mut values) {
                for (&reply, value) in replies.iter().zip(row) {
                    *value += self.play_out(&world, pick, Some(reply), &mut luck.clone());
                }
            }
        }
        let mut lot = rng.unit();
        let drawn = equilibrium(&values).iter().position(|share| {
            lot -= share;
            lot < 0.0
        });
        picks[drawn.unwrap_or(0)]
    }

    /// The seat's score when it plays `mv`, the other side of a tie plays `reply`, and the judge plays the rest.
    fn play_out(&self, world: &CaptureTheCommander, mv: Move, reply: Option<Move>, rng: &mut Rng) -> f64 {
        let (me, mut world, mut faces) = (self.knowledge.seat, world.clone(), self.knowledge.memory.faces);
        if let Some(reply) = reply {
            for seat in [ATTACKER, DEFENDER].map(|role| world.table.sides[role].first.seat) {
                play_watched(&mut world, &mut faces, seat, if seat == me { mv } else { reply });
            }
        } else {
            play_watched(&mut world, &mut faces, me, mv);
        }
        while let (Next::Move(seats), true) = (world.next(), world.is_in(me)) {
            let seat = seats.first().unwrap_or_default();
            let mv = self.judge().choose(&world.table, &faces, seat, rng);
            play_watched(&mut world, &mut faces, seat, mv);
        }
        score(&world, me)
    }
}

/// Plays a move, and notes in `faces` the cards that it shows.
#[inline]
pub fn play_watched(world: &mut CaptureTheCommander, faces: &mut Faces, seat: Seat, mv: Move) {
    world.play(seat, &mv, &mut |_: &CaptureTheCommander, event| {
        if let Event::Shown(cards) = event {
            cards.into_iter().for_each(|(place, card)| faces.set(place, card));
        }
    });
}

/// The row player's mix in a zero-sum matrix game, by regret matching+ (Tammelin, 2014).
fn equilibrium(values: &[Vec<f64>]) -> Vec<f64> {
    let (rows, columns) = (values.len(), values[0].len());
    let (mut row_regrets, mut column_regrets, mut sum) = (vec![0.0; rows], vec![0.0; columns], vec![0.0; rows]);
    for round in 1..=MIXING_ROUNDS {
        let theirs = normalised(&column_regrets);
        add_regrets(&mut row_regrets, |row| (0..columns).map(|column| values[row][column] * theirs[column]).sum());
        let mine = normalised(&row_regrets);
        add_regrets(&mut column_regrets, |column| (0..rows).map(|row| -values[row][column] * mine[row]).sum());
        sum.iter_mut().zip(mine).for_each(|(sum, share)| *sum += round as f64 * share);
    }
    normalised(&sum)
}

fn add_regrets(regrets: &mut [f64], payoff: impl Fn(usize) -> f64) {
    let expected: f64 = normalised(regrets).iter().enumerate().map(|(choice, share)| share * payoff(choice)).sum();
    regrets
        .iter_mut()
        .enumerate()
        .for_each(|(choice, regret)| *regret = (*regret + payoff(choice) - expected).max(0.0));
}

fn normalised(weights: &[f64]) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| if total > 0.0 { weight / total } else { 1.0 / weights.len() as f64 }).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_equilibrium_mixes_where_a_fixed_choice_could_be_read() {
        let mix = super::equilibrium(&[vec![3.0, 0.0], vec![0.0, 1.0], vec![0.5, 0.0]]);
        assert!(mix.iter().zip([0.25, 0.75, 0.0]).all(|(share, right)| (share - right).abs() < 0.01), "{mix:?}");
    }
}
