//! Events in words. The player may not look through the piles, so the log keeps no card that went into one.

use cardfray_engine::scene::{Narration, Weight};
use cardfray_engine::{Card, Narrator, Seat, counted, listed};

use super::bag::{Bag, is_high};
use super::board::{Board, Ending};
use super::event::Event;

pub fn narrate(event: &Event, narrator: &Narrator) -> Narration {
    let seat = Seat::FIRST;
    let say = |kind, text: String| Narration::new(kind, seat, text);
    let does = |verb| narrator.does(seat, verb);
    let routine = |kind, text: String| say(kind, text).weighing(Weight::Minor);
    match *event {
        Event::PersonalShuffled => routine(
            "shuffle",
            format!("{} deck is shuffled.", narrator.whose_first(seat)),
        ),
        Event::EnemyShuffled => routine("shuffle", "The enemy deck is shuffled.".to_owned()),
        Event::Reshuffled => say(
            "reshuffle",
            format!(
                "{} discard pile is shuffled into a new deck.",
                narrator.whose_first(seat)
            ),
        ),
        Event::Entered(card) => {
            let kind = if is_high(card) { "threat" } else { "enter" };
            routine(kind, format!("{card} joins the enemy row.")).focusing([card.to_string()])
        }
        Event::SentBack(card) => say(
            "return",
            format!("For an easier start, {card} goes under the enemy deck and is replaced."),
        ),
        Event::Advanced => routine("advance", "The enemy row closes up.".to_owned()),
        Event::Stayed => routine(
            "stay",
            "The enemy deck is empty, so the row stays as it is.".to_owned(),
        ),
        Event::Discarded(Bag::EMPTY) => routine("keep", format!("{} every card.", does("keep"))),
        Event::Discarded(cards) => say(
            "discard",
            format!("{} {}.", does("discard"), listed(cards.iter())),
        )
        .recalled_as(format!(
            "{} {}.",
            does("discard"),
            counted(cards.len(), "card")
        )),
        Event::Drew(Card::JOKER) => routine("joker", format!("{} a Joker.", does("draw"))),
        Event::Drew(card) => {
            routine("draw", format!("{} {card}.", does("draw"))).focusing([card.to_string()])
        }
        Event::Captured {
            target,
            spent,
            worth,
            copied,
        } => {
            let (cards, copying) = (listed(spent.iter()), copying(spent, copied));
            let prize = if is_high(target) {
                "a high card"
            } else {
                "an enemy"
            };
            say(
                "capture",
                format!(
                    "{} {target} with {cards}, worth {worth}{copying}.",
                    does("capture")
                ),
            )
            .recalled_as(format!(
                "{} {prize} with {}.",
                does("capture"),
                counted(spent.len(), "card")
            ))
            .focusing([target.to_string()])
        }
        Event::Yielded { given, enemy } => say(
            "yield",
            format!("{}: {given} and {enemy} leave the game.", does("yield")),
        )
        .recalled_as(format!(
            "{}: a hand card and the enemy in position 1 leave the game.",
            does("yield")
        ))
        .focusing([enemy.to_string()]),
        Event::Sacrificed(given) => say(
            "sacrifice",
            format!("{} {}.", does("sacrifice"), listed(given.iter())),
        )
        .recalled_as(format!("{} two cards.", does("sacrifice"))),
        Event::Buried(card) => {
            say("bury", format!("{card} goes under the enemy deck.")).focusing([card.to_string()])
        }
        Event::Ended(ending) => say(
            if ending == Ending::Won { "win" } else { "lose" },
            verdict(ending, narrator),
        )
        .weighing(Weight::Major),
    }
}

/// What the Jokers among `spent` stand for, to follow a sum: " (the Joker copies 4H)".
pub fn copying(spent: Bag, copied: Option<Card>) -> String {
    match (spent.jokers(), copied) {
        (1, Some(card)) => format!(" (the Joker copies {card})"),
        (2, Some(card)) => format!(" (both Jokers copy {card})"),
        _ => String::new(),
    }
}

/// The size of a full hand, as a word.
pub fn hand_size(board: &Board) -> &'static str {
    match board.hand_size {
        2 => "two",
        3 => "three",
        _ => "four",
    }
}

pub fn verdict(ending: Ending, narrator: &Narrator) -> String {
    let does = |verb| narrator.does(Seat::FIRST, verb);
    match ending {
        Ending::Won => format!(
            "{}: the enemy is cleared, and no high card was lost.",
            does("win")
        ),
        Ending::LostHigh(card) => {
            format!("{}: {card}, a high card, has left the game.", does("lose"))
        }
        Ending::OutOfCards => format!("{}: there are no cards left to draw.", does("lose")),
        Ending::Stuck => format!(
            "{}: there is no capture, yield or sacrifice to make.",
            does("lose")
        ),
        Ending::Resigned => format!("{}.", does("resign")),
    }
}
