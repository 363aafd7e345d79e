//! How events are told.

use cardfray_engine::scene::{Narration, Weight, seat_id};
use cardfray_engine::{Message, Narrator, Person, Rules, Spot, msg};

use super::event::Event;
use super::floor::{BACK_ROW, WIDE_OF_A_ROW};
use super::scene::{target_id, thrown_id, whereabouts};
use super::state::{DRAWING_MISSES, Phase, TargetPractice};

pub fn narrate(event: &Event, narrator: &Narrator) -> Narration {
    let who = |seat| narrator.who(seat);
    match *event {
        Event::Threw { seat, aim } => {
            let text = msg!("target-threw", seat = who(seat), place = whereabouts(aim));
            Narration::new("throw", seat, text).weighing(Weight::Minor)
        }
        Event::Landed {
            card,
            captured,
            left,
            total,
        } => {
            let (kind, text) = match captured.len() {
                0 => ("miss", miss(who(card.by), card.spot)),
                count => ("capture", capture(who(card.by), count, left, total)),
            };
            let targets = captured
                .iter()
                .map(|target| target_id(card.by.other(), target));
            Narration::new(kind, card.by, text)
                .weighing(if captured.len() > 2 || left == 0 {
                    Weight::Major
                } else {
                    Weight::Normal
                })
                .focusing([thrown_id(card)].into_iter().chain(targets))
        }
        Event::PickedUp { seat, targets } => {
            let text = msg!("target-picked-up", seat = who(seat), count = targets + 1);
            Narration::new("pickup", seat, text).weighing(Weight::Minor)
        }
        Event::RanOut { seat } => {
            Narration::new("empty", seat, msg!("target-ran-out", seat = who(seat)))
        }
        Event::Collected { seat, cards } => {
            let text = msg!("target-collected", seat = who(seat), count = cards);
            Narration::new("collect", seat, text)
        }
        Event::Resigned { seat } => {
            Narration::new("resign", seat, msg!("target-resigned", seat = who(seat)))
                .weighing(Weight::Major)
                .focusing([seat_id(seat)])
        }
    }
}

fn miss(seat: Person, landing: Spot) -> Message {
    match landing.y {
        y if y < -WIDE_OF_A_ROW => msg!("target-fell-short", seat),
        y if y > BACK_ROW + WIDE_OF_A_ROW => msg!("target-flew-far", seat),
        _ => msg!("target-missed", seat),
    }
}

fn capture(seat: Person, count: usize, left: usize, total: Option<usize>) -> Message {
    match (count, left, total) {
        (1, 0, None) => msg!("target-captured-last", seat),
        (1, 0, Some(total)) => msg!("target-captured-last-in-speed", seat, total),
        (_, _, None) => msg!("target-captured", seat, count, left),
        (_, _, Some(total)) => msg!("target-captured-in-speed", seat, count, total, left),
    }
}

pub fn verdict(game: &TargetPractice, narrator: &Narrator) -> Message {
    let who = |seat| narrator.who(seat);
    match game.phase {
        Phase::Cleared { winner } => msg!(
            "target-won",
            winner = who(winner),
            score = game.standing(winner)
        ),
        Phase::Resigned { winner } => msg!(
            "target-won-by-resignation",
            winner = who(winner),
            loser = who(winner.other())
        ),
        _ => msg!("target-stalemate", count = DRAWING_MISSES),
    }
}
