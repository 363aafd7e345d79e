//! The grid of aims that agents and bots choose from. A throw is three steps: x, y and angle.

use arrayvec::ArrayVec;
use cardfray_engine::{Rng, Seat, Span, Spot, Step, StepList, Steps, spaced};

use super::state::{Action, Move, TargetPractice};

/// Evenly spaced values of one part of an aim.
#[derive(Clone, Copy)]
pub struct Axis {
    first: i16,
    gap: i16,
    pub count: usize,
}

/// x, y and angle. The grid reaches a little beyond the outermost targets, whatever the gaps.
pub const GRID: [Axis; 3] = [
    Axis {
        first: -540,
        gap: 30,
        count: 37,
    },
    Axis {
        first: -42,
        gap: 42,
        count: 7,
    },
    Axis {
        first: 0,
        gap: 45,
        count: 4,
    },
];

pub const ACTIONS: &[Span] = &[
    Span::new(
        "x",
        GRID[0].count,
        "A throw's first step: x from -540 to 540 mm, in steps of 30.",
    ),
    Span::new(
        "y",
        GRID[1].count,
        "A throw's second step: y from -42 to 210 mm, in steps of 42.",
    ),
    Span::new(
        "angle",
        GRID[2].count,
        "A throw's last step: 0, 45, 90 or 135 degrees.",
    ),
    Span::new(
        "collect",
        1,
        "In speed, collect cards from the floor: the only action of a seat that has none.",
    ),
];
const COLLECT: Step = Span::offset(ACTIONS, 3) as Step;

impl Axis {
    #[inline]
    pub fn value(self, index: usize) -> i16 {
        self.first + self.gap * index as i16
    }

    #[inline]
    pub fn values(self) -> Vec<i16> {
        (0..self.count).map(|index| self.value(index)).collect()
    }

    #[inline]
    fn nearest(self, value: i16) -> usize {
        (((value - self.first + self.gap / 2) / self.gap).max(0) as usize).min(self.count - 1)
    }
}

#[inline]
fn aim_at([x, y, angle]: [usize; 3]) -> Spot {
    Spot {
        x: GRID[0].value(x),
        y: GRID[1].value(y),
        angle: GRID[2].value(angle),
    }
}

fn nearest_point(aim: Spot) -> [usize; 3] {
    // An angle just short of 180 is nearest to 0.
    let half_gap = GRID[2].gap / 2;
    [
        GRID[0].nearest(aim.x),
        GRID[1].nearest(aim.y),
        GRID[2].nearest((aim.angle + half_gap) % 180 - half_gap),
    ]
}

/// The nearest aim on the grid.
#[inline]
pub fn snap(aim: Spot) -> Spot {
    aim_at(nearest_point(aim))
}

impl Steps for TargetPractice {
    /// The places on the grid's axes chosen so far.
    type Draft = ArrayVec<usize, 2>;

    const STEPS_COVER_EVERY_MOVE: bool = false;

    #[inline]
    fn steps(view: &Self, seat: Seat, draft: &Self::Draft, out: &mut StepList) {
        if view.must_collect(seat) {
            out.push(COLLECT);
        } else {
            out.extend(
                Span::offset(ACTIONS, draft.len()) as Step
                    ..Span::offset(ACTIONS, draft.len() + 1) as Step,
            );
        }
    }

    #[inline]
    fn advance(_: &Self, _: Seat, draft: &mut Self::Draft, step: Step) -> Option<Move> {
        if step == COLLECT {
            return Some(Move::COLLECT);
        }
        let index = usize::from(step) - Span::offset(ACTIONS, draft.len());
        if let [x, y] = draft[..] {
            return Some(Move::throw(aim_at([x, y, index])));
        }
        draft.push(index);
        None
    }

    fn write_draft(draft: &Self::Draft, _: Seat) -> String {
        let chosen = GRID
            .iter()
            .zip(draft)
            .map(|(axis, &index)| axis.value(index));
        if draft.is_empty() {
            String::new()
        } else {
            format!("throw {}", spaced(chosen))
        }
    }

    fn steps_of(_: &Self, _: Seat, mv: &Move) -> Option<Vec<Step>> {
        let Action::Throw(aim) = mv.action else {
            return Some(vec![COLLECT]);
        };
        let step = |(axis, index)| (Span::offset(ACTIONS, axis) + index) as Step;
        Some(
            nearest_point(aim)
                .into_iter()
                .enumerate()
                .map(step)
                .collect(),
        )
    }

    #[inline]
    fn random_move(&self, seat: Seat, rng: &mut Rng) -> Move {
        if self.must_collect(seat) {
            return Move::COLLECT;
        }
        let bits = rng.word();
        let index =
            |axis: usize| (usize::from((bits >> (16 * axis)) as u16) * GRID[axis].count) >> 16;
        Move::throw(aim_at([index(0), index(1), index(2)]))
    }
}
