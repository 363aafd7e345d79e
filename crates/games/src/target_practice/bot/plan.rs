//! How many misses it takes to clear a layout with the best aims.
//!
//! Dynamic programming gives this exactly for every layout that fits in a window of a few columns. Targets far apart
//! do not affect each other, so a wider layout is worth the sum of its windows, less their overlaps.

use super::super::floor::{Floor, MAX_TARGETS, Targets};
use super::super::odds::{PerFloor, Shot, chart};

/// How far beyond the outermost standing targets an aim is still considered.
const MARGIN: i16 = 64;

/// The misses still to come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Misses {
    pub mean: f32,
    pub variance: f32,
}

pub struct Plan {
    floor: Floor,
    /// The window's width in columns.
    width: usize,
    /// For each layout of the leftmost window.
    solved: Vec<Misses>,
}

impl Plan {
    /// The plan with the widest window that has no more than `layouts` layouts. It is made once and then kept.
    pub fn within(floor: Floor, layouts: u32) -> &'static Plan {
        static PLANS: [PerFloor<Plan>; MAX_TARGETS / 2] =
            [const { PerFloor::new() }; MAX_TARGETS / 2];
        let width = (layouts.max(4).ilog(4) as usize).min(floor.columns());
        PLANS[width - 1].get(floor, || Plan::solve(floor, width))
    }

    fn solve(floor: Floor, width: usize) -> Plan {
        let mut solved = vec![Misses::default()];
        // A capture leaves a subset, which is a smaller number and so already solved.
        for layout in (1..1 << (2 * width)).map(Targets) {
            let possible = layout & floor.all();
            let misses = if possible != layout {
                solved[possible.0 as usize]
            } else if layout.0 & 0b11 == 0 {
                solved[layout.0 as usize >> 2]
            } else {
                let after = |left: Targets| solved[left.0 as usize];
                misses(best(floor, layout, |left| after(left).mean), layout, after)
            };
            solved.push(misses);
        }
        Plan {
            floor,
            width,
            solved,
        }
    }

    #[inline]
    pub fn misses(&self, layout: Targets) -> Misses {
        let window = |column: usize, width: usize| {
            self.solved[(layout.0 as usize >> (2 * column)) % (1 << (2 * width))]
        };
        (1..=self.floor.columns() - self.width).fold(window(0, self.width), |sum, column| {
            let (whole, overlap) = (window(column, self.width), window(column, self.width - 1));
            Misses {
                mean: sum.mean + whole.mean - overlap.mean,
                variance: sum.variance + whole.variance - overlap.variance,
            }
        })
    }

    pub fn best(&self, layout: Targets) -> &'static Shot {
        best(self.floor, layout, |left| self.misses(left).mean)
    }
}

/// The shot with the fewest misses to come, given the mean misses `after` each capture.
fn best(floor: Floor, layout: Targets, after: impl Fn(Targets) -> f32) -> &'static Shot {
    let shots = chart(floor);
    let [left, right] =
        [layout.iter().next(), layout.iter().last()].map(|end| floor.centre(end.unwrap_or(0)).x);
    let from = shots.partition_point(|shot| shot.aim.x < left - MARGIN);
    let to = shots.partition_point(|shot| shot.aim.x <= right + MARGIN);
    cheapest(&shots[from..to], |shot| mean_misses(shot, layout, &after))
}

/// The mean misses to come with this shot, given the mean `after` each capture.
#[inline]
pub fn mean_misses(shot: &Shot, layout: Targets, after: impl Fn(Targets) -> f32) -> f32 {
    let add = |(hit, later), (captured, chance)| {
        (hit + chance, later + chance * after(layout - captured))
    };
    let (hit, later): (f32, f32) = shot.captures(layout).fold((0.0, 0.0), add);
    (1.0 - hit + later) / hit
}

/// The misses of throwing one shot until it captures, plus those `after` its capture.
#[inline]
fn misses(shot: &Shot, layout: Targets, after: impl Fn(Targets) -> Misses) -> Misses {
    let (hit, mut mean, mut square) = (shot.hit_chance(layout), 0.0, 0.0);
    for (captured, chance) in shot.captures(layout) {
        let later = after(layout - captured);
        mean += chance / hit * later.mean;
        square += chance / hit * (later.variance + later.mean * later.mean);
    }
    Misses {
        mean: (1.0 - hit) / hit + mean,
        variance: (1.0 - hit) / (hit * hit) + square - mean * mean,
    }
}

/// The first of the shots that cost least. There must be one.
#[inline]
pub fn cheapest(shots: &[Shot], mut cost: impl FnMut(&Shot) -> f32) -> &Shot {
    let costs = shots.iter().map(|shot| (cost(shot), shot));
    costs
        .fold((f32::INFINITY, &shots[0]), |best, next| {
            if next.0 < best.0 { next } else { best }
        })
        .1
}
