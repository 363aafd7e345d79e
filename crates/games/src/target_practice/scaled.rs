//! Encoding 3. An aim is told by the targets around it, so what is learned at one column holds at all.

use cardfray_engine::scaled::{Decision, LEAD, Scaled, flag, lead, one_of, share};
use cardfray_engine::{Span, Step};

use super::floor::{Floor, MAX_TARGETS, Targets};
use super::state::TargetPractice;
use super::steps::{ACTIONS, GRID};

/// So many columns to either side of an aim are told.
const AROUND: usize = 3;
const NEARBY: usize = 2 * (2 * AROUND + 1);

pub const SUMMARY: &[Span] = &[
    LEAD,
    Span::new(
        "targets",
        2,
        "Targets standing, of 18: the opponent's, then own.",
    ),
    Span::new("few_targets", 2, "The same, of 4."),
    Span::new(
        "neighbours",
        2,
        "Pairs of those that lie side by side or one behind the other, of 25.",
    ),
    Span::new(
        "floor",
        3,
        "The distance, of 5 metres; the speed variant; wide gaps.",
    ),
];

pub const EFFECTS: &[Span] = &[
    Span::new("step", 4, "It chooses x; y; the angle; or to collect."),
    Span::new(
        "offset",
        7,
        "The aim's x from the nearest column: −90 mm or less, −60, and so on to 90 or more.",
    ),
    Span::new(
        "nearby",
        NEARBY,
        "The standing targets from three columns left of that one to three right, near row first.",
    ),
    Span::new("y", GRID[1].count, "The aim's y, once it is chosen."),
    Span::new("angle", GRID[2].count, "Its angle, once it is chosen."),
];

pub fn summarise(decision: &Decision<TargetPractice>, out: &mut Scaled) {
    let (game, floor) = (decision.view, decision.view.floor);
    let sides = [decision.seat, decision.seat.other()].map(|seat| game.quarry(seat));
    let [quarry, own] = sides.map(|targets| targets.len() as i32);
    out.put(lead(own - quarry, MAX_TARGETS as i32));
    out.put(sides.map(|targets| share(targets.len(), MAX_TARGETS)));
    out.put(sides.map(|targets| share(targets.len(), 4)));
    out.put(sides.map(|targets| share(neighbours(targets), 25)));
    out.put([
        share(floor.metres, Floor::MAX_METRES),
        flag(floor.speed),
        flag(floor.wide),
    ]);
}

fn neighbours(Targets(bits): Targets) -> u32 {
    const NEAR_ROW: u32 = 0x5555_5555;
    (bits & bits >> 2).count_ones() + (bits & bits >> 1 & NEAR_ROW).count_ones()
}

pub fn foresee(decision: &Decision<TargetPractice>, step: Step, out: &mut Scaled) {
    let (game, draft) = (decision.view, decision.draft);
    let throws = !game.must_collect(decision.seat);
    let index = usize::from(step) - Span::offset(ACTIONS, draft.len());
    let chosen = |axis: usize| {
        let mut places = draft.iter().copied().chain([index]);
        places.nth(axis).filter(|_| throws)
    };
    let nearest = chosen(0).map(|x| nearest_column(game.floor, GRID[0].value(x)));
    let quarry = game.quarry(decision.seat);
    out.put(one_of::<4>(if throws { draft.len() } else { 3 }));
    out.put_some(nearest.map(|(_, offset)| one_of::<7>((offset + 105).max(0) as usize / 30)));
    out.put_some::<NEARBY>(nearest.map(|(column, _)| {
        let target = |place: usize| (2 * column + place).checked_sub(2 * AROUND);
        std::array::from_fn(|place| flag(target(place).is_some_and(|it| quarry.contains(it))))
    }));
    out.put_some(chosen(1).map(one_of::<{ GRID[1].count }>));
    out.put_some(chosen(2).map(one_of::<{ GRID[2].count }>));
}

/// The column, and how far to the right of it `x` is.
fn nearest_column(floor: Floor, x: i16) -> (usize, i16) {
    let offsets = (0..floor.columns()).map(|column| (column, x - floor.centre(2 * column).x));
    offsets
        .min_by_key(|(_, offset)| offset.abs())
        .unwrap_or_default()
}
