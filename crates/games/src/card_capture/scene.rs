//! The table as zones.
//!
//! - Zones: `enemy` (the enemy deck), `row`, `gone` (cards out of the game), `hand-1`, `deck-1` and `discard-1`. Only
//!   the row and the hand show cards. The row starts at position 1; a card's `at.x` is its position, 1 to 4, which
//!   shows any gaps.
//! - Handles: the card's name, and `JK2` for a second Joker.
//! - Marks: `high` (a J, Q, K or A), `front` (position 1), `danger` (a high card there), `capturable`.
//! - Badges: `position` and `value` on an enemy; `value` on a high card in the hand.
//! - Stages: `set-up`, `enemy`, `discard`, `draw`, `capture`, `over`.
//! - Narrations: `shuffle`, `reshuffle`, `enter`, `threat` (a high card enters), `return`, `advance`, `stay`, `discard`,
//!   `keep`, `draw`, `joker` (one is drawn), `capture`, `yield`, `sacrifice`, `bury`, `win`, `lose`.

use cardfray_engine::scene::{Badge, Layout, Piece, Player, Scene, Zone};
use cardfray_engine::{Card, Message, Narrator, Seat, Spot, msg};

use super::bag::{Bag, is_high};
use super::board::{Board, Ending, JokerRule, Phase};
use super::secrecy::View;

const JOKER_HANDLES: [&str; 2] = ["JK", "JK2"];

/// The handles of cards picked from `hand`. Of two Jokers the second is picked first, so the other keeps its handle.
pub fn handles(hand: Bag, picked: Bag) -> impl Iterator<Item = String> {
    let jokers =
        &JOKER_HANDLES[usize::from(hand.jokers() - picked.jokers())..usize::from(hand.jokers())];
    picked
        .plain()
        .iter()
        .map(|card| card.to_string())
        .chain(jokers.iter().map(|&handle| handle.to_owned()))
}

/// Each card of a hand with its handle.
pub fn held(hand: Bag) -> impl Iterator<Item = (Card, String)> {
    hand.iter().zip(handles(hand, hand))
}

pub fn scene(view: &View, narrator: &Narrator) -> Scene {
    let (board, seat) = (&view.board, Seat::FIRST);
    let (stage, phase) = match board.phase {
        Phase::ShufflePersonal | Phase::ShuffleEnemy => ("set-up", msg!("capture-phase.set-up")),
        Phase::Enemy => ("enemy", msg!("capture-phase.enemy")),
        Phase::Discard => ("discard", msg!("capture-phase.discard")),
        Phase::Draw => ("draw", msg!("capture-phase.draw")),
        Phase::Capture => ("capture", msg!("capture-phase.capture")),
        Phase::Over(_) => ("over", msg!("capture-phase.over")),
    };
    let ending = if let Phase::Over(ending) = board.phase {
        Some(ending)
    } else {
        None
    };
    let own = |role, layout, label| Zone::new(role, Some(seat), layout, label);
    let owner = || narrator.who(seat);
    Scene {
        phase,
        stage,
        turn: ending.is_none().then_some(seat.number()),
        badges: Vec::new(),
        players: vec![Player {
            standing: view.enemies_left() as i32,
            out: ending.is_some_and(|ending| ending != Ending::Won),
            badges: Vec::new(),
        }],
        zones: vec![
            Zone::new("enemy", None, Layout::Pile, msg!("capture-zone-enemy"))
                .hiding(view.enemy_deck),
            Zone::new("row", None, Layout::Row, msg!("capture-zone-row")).holding(
                board
                    .row
                    .places()
                    .map(|(place, card)| enemy(board, place, card)),
            ),
            Zone::new("gone", None, Layout::Pile, msg!("capture-zone-gone")).hiding(view.gone),
            own(
                "hand",
                Layout::Hand,
                msg!("capture-zone-hand", seat = owner()),
            )
            .holding(held(board.hand).map(|(card, id)| friend(board, card, id))),
            own(
                "deck",
                Layout::Pile,
                msg!("capture-zone-deck", seat = owner()),
            )
            .hiding(view.deck),
            own(
                "discard",
                Layout::Pile,
                msg!("capture-zone-discard", seat = owner()),
            )
            .hiding(view.discards),
        ],
        links: Vec::new(),
    }
}

fn enemy(board: &Board, place: usize, card: Card) -> Piece {
    let value = card.rank();
    let about = match (place, is_high(card)) {
        (0, true) => msg!("capture-enemy.high-in-front", card, value),
        (0, false) => msg!("capture-enemy.in-front", card, value),
        (_, true) => msg!("capture-enemy.high", card, value),
        (_, false) => msg!("capture-enemy", card, value),
    };
    Piece::up(card.to_string(), card)
        .at(Spot {
            x: place as i16 + 1,
            ..Spot::default()
        })
        .badged(Badge::new("position", Message::plain(place + 1)))
        .badged(Badge::number("value", value))
        .marked("high", is_high(card))
        .marked("front", place == 0)
        .marked("danger", place == 0 && is_high(card))
        .marked(
            "capturable",
            matches!(board.phase, Phase::Discard | Phase::Capture) && board.can_capture(card),
        )
        .about(about)
}

fn friend(board: &Board, card: Card, id: String) -> Piece {
    let (piece, value) = (Piece::up(id, card), card.rank());
    match board.joker_rule {
        JokerRule::Hand if card.is_joker() => piece.about(msg!("capture-joker.hand")),
        JokerRule::Spent if card.is_joker() => piece.about(msg!("capture-joker.spent")),
        _ if is_high(card) => piece
            .marked("high", true)
            .badged(Badge::number("value", value))
            .about(msg!("capture-held.high", card, value)),
        _ => piece.about(msg!("capture-held", card, value)),
    }
}
