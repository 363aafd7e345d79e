//! What a puzzle's solver is told of the piles, having had no chance to remember them.

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{Argument, Line, Message, Position, Seat, Setup, Silent, msg};

use super::info_state::{InfoState, idle};
use crate::card_capture::bag::{Bag, HIGH};
use crate::card_capture::{CardCapture, INFO};

/// The sentences that follow the goal of the puzzle with this record. It is empty if the record does not replay.
pub fn puzzle_facts(record: &str) -> Message {
    // `Info` points here, so the static site's core would otherwise hold this game's rules.
    in_part::<part::Puzzles, _>(|| facts_of(record))
}

fn facts_of(record: &str) -> Message {
    let Some(info_state) = replay(record) else {
        return Message::default();
    };
    let listed = |pile: Bag| (!pile.is_empty()).then(|| contents(&info_state, pile));
    let facts = [
        listed(info_state.piles.deck).map(|cards| msg!("capture-puzzle-deck", cards)),
        listed(info_state.piles.discards).map(|cards| msg!("capture-puzzle-discards", cards)),
    ];
    Message::sentences(facts.into_iter().flatten())
}

fn replay(record: &str) -> Option<InfoState> {
    let (_header, lines) = record.split_once("\n\n")?;
    let mut game = Position::<CardCapture>::new(&Setup::standard(&INFO));
    for line in lines.lines() {
        game.apply(&Line::parse(line).ok()?, &mut Silent).ok()?;
    }
    Some(InfoState::of(&game.knowledge(Seat::FIRST)))
}

/// Names the cards that could capture something, and counts the rest.
fn contents(info_state: &InfoState, pile: Bag) -> Argument {
    let idle = idle(info_state, pile);
    let (count, high) = (idle.len(), (idle & HIGH).len());
    let others = (count > 0).then(|| msg!("capture-puzzle-others", count, high).into());
    let named = (pile - Bag::new(idle, 0)).iter().map(Argument::from);
    Argument::list(named.chain(others))
}
