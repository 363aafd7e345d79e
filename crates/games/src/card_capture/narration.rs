//! Events in words. The player may not look through the piles, so the log keeps no card that went into one.

use cardfray_engine::scene::{Narration, Weight};
use cardfray_engine::{Card, Message, Narrator, Seat, msg};

use super::bag::{Bag, is_high};
use super::board::Ending;
use super::event::Event;

pub fn narrate(event: &Event, narrator: &Narrator) -> Narration {
    let seat = narrator.who(Seat::FIRST);
    let say = |kind, text| Narration::new(kind, Seat::FIRST, text);
    let routine = |kind, text| say(kind, text).weighing(Weight::Minor);
    match *event {
        Event::PersonalShuffled => routine("shuffle", msg!("capture-deck-shuffled", seat)),
        Event::EnemyShuffled => routine("shuffle", msg!("capture-enemy-shuffled")),
        Event::Reshuffled => say("reshuffle", msg!("capture-reshuffled", seat)),
        Event::Entered(card) => {
            let kind = if is_high(card) { "threat" } else { "enter" };
            routine(kind, msg!("capture-entered", card)).focusing([card.to_string()])
        }
        Event::SentBack(card) => say("return", msg!("capture-sent-back", card)),
        Event::Advanced => routine("advance", msg!("capture-advanced")),
        Event::Stayed => routine("stay", msg!("capture-stayed")),
        Event::Discarded(Bag::EMPTY) => routine("keep", msg!("capture-kept", seat)),
        Event::Discarded(cards) => say(
            "discard",
            msg!("capture-discarded", seat = seat.clone(), cards),
        )
        .recalled_as(msg!(
            "capture-discarded.recalled",
            seat,
            count = cards.len()
        )),
        Event::Drew(Card::JOKER) => routine("joker", msg!("capture-drew-joker", seat)),
        Event::Drew(card) => {
            routine("draw", msg!("capture-drew", seat, card)).focusing([card.to_string()])
        }
        Event::Captured {
            target,
            spent,
            worth,
            copied,
        } => {
            let jokers = copying(spent, copied);
            let told = msg!(
                "capture-captured",
                seat = seat.clone(),
                target,
                spent,
                worth,
                jokers,
                copied
            );
            let (high, count) = (is_high(target), spent.len());
            say("capture", told)
                .recalled_as(msg!("capture-captured.recalled", seat, high, count))
                .focusing([target.to_string()])
        }
        Event::Yielded { given, enemy } => say(
            "yield",
            msg!("capture-yielded", seat = seat.clone(), given, enemy),
        )
        .recalled_as(msg!("capture-yielded.recalled", seat))
        .focusing([enemy.to_string()]),
        Event::Sacrificed(cards) => say(
            "sacrifice",
            msg!("capture-sacrificed", seat = seat.clone(), cards),
        )
        .recalled_as(msg!("capture-sacrificed.recalled", seat)),
        Event::Buried(card) => {
            say("bury", msg!("capture-buried", card)).focusing([card.to_string()])
        }
        Event::Ended(ending) => say(
            if ending == Ending::Won { "win" } else { "lose" },
            verdict(ending, narrator),
        )
        .weighing(Weight::Major),
    }
}

/// How many Jokers among `spent` stand for a card.
pub fn copying(spent: Bag, copied: Option<Card>) -> u8 {
    copied.map_or(0, |_| spent.jokers())
}

pub fn verdict(ending: Ending, narrator: &Narrator) -> Message {
    let seat = narrator.who(Seat::FIRST);
    match ending {
        Ending::Won => msg!("capture-won", seat),
        Ending::LostHigh(card) => msg!("capture-lost-high", seat, card),
        Ending::OutOfCards => msg!("capture-out-of-cards", seat),
        Ending::Stuck => msg!("capture-stuck", seat),
        Ending::Resigned => msg!("capture-resigned", seat),
    }
}
