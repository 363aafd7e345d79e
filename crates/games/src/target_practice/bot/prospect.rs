//! What an aim is likely to capture, and what that leaves.

use cardfray_engine::{Message, Spot, msg};

use super::super::floor::{Floor, MAX_TARGETS, Target, Targets};
use super::super::odds::Shot;
use super::super::scene::whereabouts;
use super::plan::Plan;

pub struct Prospect {
    floor: Floor,
    standing: Targets,
    shot: Shot,
}

/// The targets that no throw can capture together with another.
fn lone(floor: Floor, standing: Targets) -> Targets {
    let is_near = |one: Target, other: Target| one != other && (one / 2).abs_diff(other / 2) <= 1;
    let is_lone = |&one: &Target| floor.speed || !standing.iter().any(|other| is_near(one, other));
    Targets(standing.iter().filter(is_lone).map(|one| 1 << one).sum())
}

impl Prospect {
    pub fn of(floor: Floor, standing: Targets, aim: Spot) -> Prospect {
        let shot = Shot::at(floor, aim).into_owned();
        Prospect {
            floor,
            standing,
            shot,
        }
    }

    pub fn hit(&self) -> f32 {
        self.shot.hit_chance(self.standing)
    }

    pub fn mean(&self) -> f32 {
        self.shot.mean_captures(self.standing)
    }

    /// The chance that the throw strands some target, by capturing its last neighbours, and the likeliest one.
    pub fn strands(&self) -> (f32, Target) {
        let (before, mut any, mut each) =
            (lone(self.floor, self.standing), 0.0, [0.0; MAX_TARGETS]);
        for (captured, chance) in self.shot.captures(self.standing) {
            let stranded = lone(self.floor, self.standing - captured) - before;
            stranded.iter().for_each(|target| each[target] += chance);
            any += if stranded.is_empty() { 0.0 } else { chance };
        }
        let likeliest = (0..MAX_TARGETS).max_by(|&a, &b| f32::total_cmp(&each[a], &each[b]));
        (any, likeliest.unwrap_or_default())
    }

    /// The mean misses before the floor is clear, with this throw and the best aims after it.
    pub fn misses(&self, plan: &Plan) -> f32 {
        let after = |captured| plan.misses(self.standing - captured).mean;
        let hits = self.shot.captures(self.standing);
        hits.map(|(captured, chance)| chance * after(captured))
            .sum::<f32>()
            + (1.0 - self.hit()) * (1.0 + after(Targets::NONE))
    }

    pub fn aim(&self) -> Message {
        let aim = self.shot.aim;
        msg!("target-aim", place = whereabouts(aim), angle = aim.angle)
    }

    /// The clause that says how much it captures.
    pub fn in_words(&self) -> Message {
        let (chance, mean) = self.shot.prospects(self.standing);
        msg!("target-prospects", chance, mean)
    }
}

/// Where a target lies, in words.
pub fn target_name(target: Target) -> Message {
    let row = if target.is_multiple_of(2) {
        "front"
    } else {
        "back"
    };
    msg!("target-which", row, column = target / 2 + 1)
}
