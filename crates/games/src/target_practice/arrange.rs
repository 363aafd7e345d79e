//! Setting a position up by hand. Only the classic game stands still for that.

use cardfray_engine::placing::{Face, Field, Sheet, of_seat};
use cardfray_engine::{Refusal, Rules, Seat, Seats, Setup, msg, refusal};

use super::floor::{Target, Targets};
use super::state::{Side, TargetPractice};

/// The near row and then the far one, each from the thrower's left.
pub fn by_rows(targets: Targets) -> impl Iterator<Item = Target> {
    let row = move |row| targets.iter().filter(move |target| target % 2 == row);
    row(0).chain(row(1))
}

fn count(sides: &[Side; 2]) -> u16 {
    let owned = |side: &Side| u16::from(side.cards) + side.standing.len() as u16;
    sides.iter().map(owned).sum()
}

pub fn fields(setup: &Setup) -> Vec<Field> {
    let fresh = TargetPractice::new(setup);
    if fresh.floor.speed {
        return Vec::new();
    }
    let of = |seat: Seat| {
        let Side {
            standing, cards, ..
        } = fresh.sides[seat];
        let spots = by_rows(standing).map(|target| (target as i16 & !1, 1 - target as i16 % 2));
        let (label, most) = (msg!("target-arrange-cards"), count(&fresh.sides));
        [
            Field::slots("targets", msg!("target-arrange-targets"), [], spots, true)
                .noted(msg!("target-arrange-targets.note")),
            Field::number("cards", label, 0, most, cards.into()),
        ]
        .map(|field| field.owned_by(seat))
    };
    let seats = Seats::all(2).iter().flat_map(of);
    seats.chain([Field::turn(2)]).collect()
}

pub fn arrange(setup: &Setup, sheet: &mut Sheet) -> Result<(TargetPractice, Vec<()>), Refusal> {
    let mut game = TargetPractice::new(setup);
    let most = count(&game.sides);
    for seat in Seats::all(2).iter() {
        let side = &mut game.sides[seat];
        let slots = by_rows(side.standing).zip(sheet.items(&of_seat("targets", seat)));
        let standing = slots.filter(|(_, item)| item.face != Face::Absent);
        side.standing = Targets(standing.map(|(target, _)| 1 << target).sum());
        side.cards = sheet.number(&of_seat("cards", seat)) as u8;
        if side.standing.is_empty() {
            return Err(refusal!("target-arrange-cleared", number = seat.number()));
        }
    }
    game.thrower = sheet.seat("turn");
    if count(&game.sides) > most {
        Err(refusal!(
            "target-arrange-too-many",
            count = count(&game.sides),
            most
        ))
    } else if game.sides[game.thrower].cards == 0 {
        Err(refusal!(
            "target-arrange-no-card",
            number = game.thrower.number()
        ))
    } else {
        Ok((game, vec![(); 2]))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use cardfray_engine::{kit, spaced};

    use super::{Seats, TargetPractice, by_rows};

    #[test]
    fn a_copy_of_a_real_position_is_the_same() {
        let laid_out = Cell::new(None);
        let copied = kit::check_copies::<TargetPractice>(8, |game, mover| {
            let game = game.state();
            if game.throws == 0 {
                laid_out.set(Some(game.sides));
            }
            let start = laid_out.get()?;
            let sides = Seats::all(2).iter().map(|seat| {
                let side = game.sides[seat];
                let sign = |target| ["-", "?"][usize::from(side.standing.contains(target))];
                let targets = spaced(by_rows(start[seat].standing).map(sign));
                format!("targets {seat}: {targets}; cards {seat}: {};", side.cards)
            });
            // The count of misses is not among the fields, and shows only near a draw.
            (game.misses < 50).then(|| format!("{} turn: {mover}", spaced(sides)))
        });
        copied.unwrap_or_else(|fault| panic!("{fault}"));
    }
}
