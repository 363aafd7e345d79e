//! What a throw is likely to capture, by summing its scatter over a fine lattice of landings.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::sync::OnceLock;

use cardfray_engine::{Argument, Spot};

use super::floor::{Floor, REACH, Targets};
use super::steps::{Axis, GRID};

/// The lattice's spacing in millimetres and in degrees. Its sums agree with simulated throws to within a per cent.
const CELL: i16 = 3;
const TURN: i16 = 10;
const NEGLIGIBLE: f64 = 5e-5;
/// A card reaches two columns of two rows at most.
const PATTERNS: usize = 16;

/// An aim, and the chance of each set of targets' places that the card may land on.
#[derive(Clone, Debug)]
pub struct Shot {
    pub aim: Spot,
    landings: Vec<(Targets, f32)>,
}

impl Shot {
    /// Any aim: looked up if it is on the chart, and otherwise worked out in some milliseconds.
    pub fn at(floor: Floor, aim: Spot) -> Cow<'static, Shot> {
        let charted = chart(floor)
            .iter()
            .find(|shot| shot.aim == aim)
            .map(Cow::Borrowed);
        charted.unwrap_or_else(|| {
            Cow::Owned(shots(floor, &[aim.x], &[aim.y], &[aim.angle]).swap_remove(0))
        })
    }

    /// Each way of capturing something, as the targets captured and its chance. A set may come more than once.
    #[inline]
    pub fn captures(&self, standing: Targets) -> impl Iterator<Item = (Targets, f32)> + '_ {
        let captured = self
            .landings
            .iter()
            .map(move |&(under, chance)| (under & standing, chance));
        captured.filter(|(targets, _)| !targets.is_empty())
    }

    /// The chance of capturing anything.
    #[inline]
    pub fn hit_chance(&self, standing: Targets) -> f32 {
        self.captures(standing)
            .fold(0.0, |sum, (_, chance)| sum + chance)
    }

    #[inline]
    pub fn mean_captures(&self, standing: Targets) -> f32 {
        self.captures(standing).fold(0.0, |sum, (targets, chance)| {
            sum + targets.len() as f32 * chance
        })
    }

    /// For a message: the chance of a capture and, where it adds anything, the mean number of captures.
    pub fn prospects(&self, standing: Targets) -> (Argument, Option<Argument>) {
        let (hit, mean) = (self.hit_chance(standing), self.mean_captures(standing));
        let average = (mean - hit >= 0.05).then(|| Argument::decimal(mean.into(), 1));
        (Argument::percent(hit.into(), 0), average)
    }
}

/// Something worked out once for each floor, when it is first needed.
pub struct PerFloor<T>([[OnceLock<T>; Floor::MAX_METRES]; 3]);

impl<T> PerFloor<T> {
    pub const fn new() -> PerFloor<T> {
        PerFloor([const { [const { OnceLock::new() }; Floor::MAX_METRES] }; 3])
    }

    pub fn get(&self, floor: Floor, work_out: impl FnOnce() -> T) -> &T {
        let layout = if floor.speed {
            2
        } else {
            usize::from(floor.wide)
        };
        self.0[layout][usize::from(floor.metres) - 1].get_or_init(work_out)
    }
}

/// Every aim of the grid, from left to right. The grid is stretched with the gaps, so that each column has the same aims.
pub fn chart(floor: Floor) -> &'static [Shot] {
    static CHARTS: PerFloor<Vec<Shot>> = PerFloor::new();
    CHARTS.get(floor, || {
        let [mut xs, mut ys, angles] = GRID.map(Axis::values);
        let stretch = |x, y| floor.stretch(Spot { x, y, angle: 0 });
        xs.iter_mut().for_each(|x| *x = stretch(*x, 0).x);
        ys.iter_mut().for_each(|y| *y = stretch(0, *y).y);
        shots(floor, &xs, &ys, &angles)
    })
}

/// The shots of every mix of these values. Scatter is independent in x, so each strip of the floor is summed once for
/// all of `xs`.
fn shots(floor: Floor, xs: &[i16], ys: &[i16], angles: &[i16]) -> Vec<Shot> {
    let [x_spread, y_spread, angle_spread] = floor.spread();
    let lattice = |from: i16, to: i16, gap: i16| (from + gap / 2..to).step_by(gap as usize);
    let stances: Vec<(i16, i16)> = ys
        .iter()
        .flat_map(|&y| angles.iter().map(move |&angle| (y, angle)))
        .collect();
    let weights = |y: i16, angle: i16| -> Vec<f64> {
        let turned = |aimed: i16| density((angle - aimed + 270) % 180 - 90, angle_spread, TURN);
        stances
            .iter()
            .map(|&(aimed_y, aimed)| density(y - aimed_y, y_spread, CELL) * turned(aimed))
            .collect()
    };
    let cells: Vec<(i16, i16, Vec<f64>)> = lattice(-REACH, floor.back_row() + REACH, CELL)
        .flat_map(|y| lattice(0, 180, TURN).map(move |angle| (y, angle, weights(y, angle))))
        .collect();

    let edge = REACH - floor.centre(0).x;
    let mut sums = vec![vec![[0.0; PATTERNS]; floor.columns()]; xs.len() * stances.len()];
    for x in lattice(-edge, edge, CELL) {
        let (column, mut strip) = (floor.left_column(x), vec![[0.0; PATTERNS]; stances.len()]);
        for &(y, angle, ref weights) in &cells {
            let pattern = (floor.under(Spot { x, y, angle }).0 >> (2 * column)) as usize;
            if pattern != 0 {
                strip
                    .iter_mut()
                    .zip(weights)
                    .for_each(|(sums, weight)| sums[pattern] += weight);
            }
        }
        for (&aimed, sums) in xs.iter().zip(sums.chunks_mut(stances.len())) {
            let weight = density(x - aimed, x_spread, CELL);
            for (sums, strip) in sums.iter_mut().zip(&strip) {
                sums[column]
                    .iter_mut()
                    .zip(strip)
                    .for_each(|(sum, part)| *sum += weight * part);
            }
        }
    }
    let aims = xs
        .iter()
        .flat_map(|&x| stances.iter().map(move |&(y, angle)| Spot { x, y, angle }));
    aims.zip(sums)
        .map(|(aim, sums)| Shot {
            aim,
            landings: landings(&sums),
        })
        .collect()
}

/// From the chance of each pattern under each pair of columns.
fn landings(sums: &[[f64; PATTERNS]]) -> Vec<(Targets, f32)> {
    let mut chances = BTreeMap::<Targets, f64>::new();
    for (column, patterns) in sums.iter().enumerate() {
        for (pattern, chance) in (0..).zip(patterns) {
            *chances.entry(Targets(pattern << (2 * column))).or_default() += chance;
        }
    }
    chances
        .into_iter()
        .filter(|(_, chance)| *chance > NEGLIGIBLE)
        .map(|(set, chance)| (set, chance as f32))
        .collect()
}

/// The chance that normal scatter falls in a cell of this width, so far from the aim.
fn density(offset: i16, spread: f64, width: i16) -> f64 {
    let deviations = f64::from(offset) / spread;
    f64::from(width) * libm::exp(-0.5 * deviations * deviations) / (spread * libm::sqrt(TAU))
}
