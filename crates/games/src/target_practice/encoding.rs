//! The game as numbers. Targets go by column, from the thrower's left, and in each column the near row first.

use cardfray_engine::scaled::{Decision, Scaled};
use cardfray_engine::{Encoding, Seat, Span, Step};

use super::floor::MAX_TARGETS;
use super::scaled;
use super::state::TargetPractice;

/// A wait is counted in these many milliseconds, so that the longest fits a byte.
const TICK: u64 = 20;

const OBSERVATION: &[Span] = &[
    Span::new(
        "quarry",
        MAX_TARGETS,
        "1 for each standing target of the opponent, at 2 × column + row.",
    ),
    Span::new("own", MAX_TARGETS, "1 for each own standing target."),
    Span::new("cards", 2, "Cards left to throw: own, then the opponent's."),
    Span::new(
        "wait",
        2,
        "In speed, fiftieths of a second from the latest move until each may move: own first.",
    ),
    Span::new(
        "rules",
        2,
        "The distance in metres, then 1 in the speed variant.",
    ),
    Span::new("turn", 1, "In the classic game, 1 if it is the own turn."),
    Span::new(
        "misses",
        1,
        "Throws since the last capture; 200 draw the game.",
    ),
    Span::new(
        "draft",
        2,
        "The x and y chosen so far, each as its place on the grid counted from 1, or 0.",
    ),
];

impl Encoding for TargetPractice {
    const ENCODING_VERSION: u32 = 1;
    const ACTIONS: &'static [Span] = super::steps::ACTIONS;
    const OBSERVATION: &'static [Span] = OBSERVATION;

    const SUMMARY: &'static [Span] = scaled::SUMMARY;
    const EFFECTS: &'static [Span] = scaled::EFFECTS;

    fn summarise(decision: &Decision<Self>, out: &mut Scaled) {
        scaled::summarise(decision, out);
    }

    fn foresee(decision: &Decision<Self>, step: Step, out: &mut Scaled) {
        scaled::foresee(decision, step, out);
    }

    fn encode(
        seat: Seat,
        game: &Self::View,
        _: &Self::Memory,
        draft: &Self::Draft,
        out: &mut [u8],
    ) {
        let (own, other, speed) = (game.sides[seat], game.sides[seat.other()], game.floor.speed);
        let (targets, facts) = out.split_at_mut(2 * MAX_TARGETS);
        for (bytes, side) in targets.chunks_mut(MAX_TARGETS).zip([other, own]) {
            bytes
                .iter_mut()
                .enumerate()
                .for_each(|(target, byte)| *byte = side.standing.contains(target).into());
        }
        let wait = |ready: u64| {
            if speed {
                (ready.saturating_sub(game.now.into()) / TICK) as u8
            } else {
                0
            }
        };
        let chosen = |axis: usize| draft.get(axis).map_or(0, |index| *index as u8 + 1);
        facts.copy_from_slice(
            [
                [own.cards, other.cards],
                [wait(own.ready), wait(other.ready)],
                [game.floor.metres, speed.into()],
                [(!speed && game.thrower == seat).into(), game.misses],
                [chosen(0), chosen(1)],
            ]
            .as_flattened(),
        );
    }
}
