//! How events are told.

use cardfray_engine::scene::{Narration, Weight};
use cardfray_engine::{Argument, Message, Narrator, Person, card_id, msg};

use super::event::{Cause, Event};
use super::hand::is_ace;
use super::scene::man;
use super::secrecy::View;
use super::state::{Phase, QUIET_LIMIT};

pub fn narrate(event: &Event, narrator: &Narrator) -> Narration {
    let say = |kind, text| Narration::new(kind, event.seat(), text);
    let routine = |kind, text| say(kind, text).weighing(Weight::Minor);
    let who = |seat| narrator.who(seat);
    match *event {
        Event::Shuffled(seat) => routine("shuffle", msg!("twelve-shuffled", seat = who(seat))),
        Event::Drew { seat, count, cards } => {
            let text = match cards {
                Some(cards) => msg!(
                    "twelve-drew",
                    seat = who(seat),
                    cards = Argument::list(cards.iter())
                ),
                None => msg!("twelve-drew-unseen", seat = who(seat), count),
            };
            let drawn = cards.unwrap_or_default();
            routine(if count == 1 { "draw" } else { "deal" }, text)
                .focusing(drawn.iter().map(|card| card_id(card, seat)))
        }
        Event::Played { seat, card, kills } => {
            let told = match (kills, is_ace(card), who(seat)) {
                (true, _, seat) => say("kill", msg!("twelve-played-twin", seat, card)),
                (_, true, seat) => say("ace", msg!("twelve-played-ace", seat, card)),
                (_, _, seat) => say("play", msg!("twelve-played", seat, card)),
            };
            told.focusing([card_id(card, seat)])
        }
        Event::Fell {
            seat,
            cause,
            men_left,
        } => say("fall", fall(who(seat), cause, men_left))
            .focusing([card_id(man(men_left), seat)])
            .weighing(Weight::Major),
        Event::Regrouped(seat) => routine("regroup", msg!("twelve-regrouped", seat = who(seat))),
        Event::ShuffledUnder(seat) => {
            routine("mix", msg!("twelve-shuffled-under", seat = who(seat)))
        }
        Event::Leads(seat) => routine("lead", msg!("twelve-leads", seat = who(seat))),
        Event::Recycled(seat) => say("recycle", msg!("twelve-recycled", seat = who(seat))),
        Event::Resigned(seat) => {
            say("resign", msg!("twelve-resigned", seat = who(seat))).weighing(Weight::Major)
        }
        Event::Drawn => say("end", stalemate()).weighing(Weight::Major),
    }
}

fn fall(seat: Person, cause: Cause, left: u8) -> Message {
    match cause {
        Cause::Killed(card) => msg!("twelve-fell-to-twin", seat, card, left),
        Cause::NoAnswer(card) => msg!("twelve-fell-unanswered", seat, card, left),
    }
}

fn stalemate() -> Message {
    msg!("twelve-stalemate", count = QUIET_LIMIT)
}

pub fn verdict(view: &View, narrator: &Narrator) -> Message {
    let Some(seat) = view.field.loser() else {
        return stalemate();
    };
    let (winner, loser) = (narrator.who(seat.other()), narrator.who(seat));
    match view.field.phase {
        Phase::Resigned(_) => msg!("twelve-won-by-resignation", winner, loser),
        _ => msg!(
            "twelve-won",
            winner,
            loser,
            men = view.field.men[seat.other()]
        ),
    }
}
