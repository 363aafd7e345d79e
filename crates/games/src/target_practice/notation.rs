//! Moves as text: `throw 60 84 0`, and in speed `throw 0 0 0 at 1250` and `collect at 9000`.

use cardfray_engine::placing::{Field, Sheet};
use cardfray_engine::{Notation, Refusal, Seat, Setup, Spot, Words, msg};

use super::legal::{self, Illegal};
use super::state::{Action, Move, TargetPractice};

/// How far from the middle of the floor an aim may be.
const FURTHEST_AIM: i16 = 2000;

impl Notation for TargetPractice {
    type Illegal = Illegal;

    fn read(verb: &'static str, words: &mut Words, _: Seat) -> Result<Move, Refusal> {
        let action = if verb == "throw" {
            Action::Throw(read_aim(words)?)
        } else {
            Action::Collect
        };
        let at = words
            .take("at")
            .then(|| words.number(msg!("target-wanted-time"), 0..=u32::MAX.into()))
            .transpose()?;
        Ok(Move {
            action,
            at: at.map(|at| at as u32),
        })
    }

    fn write(mv: &Move, _: Seat) -> String {
        let time = mv.at.map(|at| format!(" at {at}")).unwrap_or_default();
        match mv.action {
            Action::Throw(Spot { x, y, angle }) => format!("throw {x} {y} {angle}{time}"),
            Action::Collect => format!("collect{time}"),
        }
    }

    fn check(view: &Self, seat: Seat, mv: &Move) -> Result<(), Illegal> {
        legal::check(view, seat, *mv)
    }

    fn fields(setup: &Setup) -> Vec<Field> {
        super::arrange::fields(setup)
    }

    fn arrange(setup: &Setup, sheet: &mut Sheet) -> Result<(Self, Vec<Self::Memory>), Refusal> {
        super::arrange::arrange(setup, sheet)
    }
}

fn read_aim(words: &mut Words) -> Result<Spot, Refusal> {
    let reach = -i64::from(FURTHEST_AIM)..=FURTHEST_AIM.into();
    let (x, y) = (
        words.number(msg!("target-wanted-x"), reach.clone())?,
        words.number(msg!("target-wanted-y"), reach)?,
    );
    Ok(Spot {
        x: x as i16,
        y: y as i16,
        angle: words.number(msg!("wanted-angle"), 0..=179)? as i16,
    })
}
