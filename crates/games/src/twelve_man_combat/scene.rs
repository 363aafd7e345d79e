//! The table as zones.
//!
//! - Zones, for each seat: `men` (a row, in the order they fall), `hand`, `attack` (a count) and `combat` (a pile).
//! - Handles: the card and its deck, `7H@2`.
//! - Marks: `fallen` on a man; `target` on the card to answer; `wild` on an Ace and `twin` on the card that would
//!   kill, in the hand of the player to move.
//! - Badges of the table: `answer` (the card to answer, or "any card") and, near a draw, `draw-in`.
//! - Stages: `set-up`, `free` (any card may be played), `answer`, `over`.
//! - Narrations: `shuffle`, `deal`, `draw`, `play`, `ace`, `kill`, `fall`, `regroup`, `mix` (the same, shuffled),
//!   `lead`, `recycle`, `resign`, `end`.

use cardfray_engine::scene::{Badge, Layout, Piece, Player, Scene, Zone};
use cardfray_engine::{Card, Message, Narrator, Seat, Suit, card_id, msg};

use super::hand::is_ace;
use super::secrecy::View;
use super::state::{Phase, QUIET_LIMIT, SEATS};

/// How many cards before a draw the table starts to count down.
const DRAW_NOTICE: u16 = 50;

/// The man whose fall leaves `men_left`: the Jacks go first and the Kings last.
pub fn man(men_left: u8) -> Card {
    Card::new(
        Card::KING - men_left / 4,
        Suit::ALL[3 - usize::from(men_left % 4)],
    )
}

pub fn scene(view: &View, narrator: &Narrator) -> Scene {
    let field = &view.field;
    let playing = matches!(field.phase, Phase::Playing | Phase::Regrouping);
    let mut badges = Vec::new();
    if playing {
        badges.push(Badge::new(
            "answer",
            if field.free {
                msg!("twelve-any-card")
            } else {
                Message::plain(field.last)
            },
        ));
        let left = QUIET_LIMIT - field.quiet;
        badges.extend(
            (left <= DRAW_NOTICE).then(|| Badge::new("draw-in", msg!("card-count", count = left))),
        );
    }
    let (stage, phase) = match field.phase {
        Phase::Shuffling(_) => ("set-up", msg!("twelve-phase-set-up")),
        Phase::Playing if field.free => ("free", msg!("twelve-phase-free")),
        Phase::Playing | Phase::Regrouping => ("answer", msg!("twelve-phase-answer")),
        Phase::Routed(_) | Phase::Resigned(_) | Phase::Drawn => ("over", msg!("twelve-phase-over")),
    };
    let player = |seat: Seat| Player {
        standing: field.men[seat].into(),
        out: field.loser() == Some(seat),
        badges: Vec::new(),
    };
    Scene {
        phase,
        stage,
        turn: playing.then(|| field.turn.number()),
        badges,
        players: SEATS.map(player).into(),
        zones: SEATS
            .into_iter()
            .flat_map(|seat| zones(view, seat, narrator))
            .collect(),
        links: Vec::new(),
    }
}

fn zones(view: &View, seat: Seat, narrator: &Narrator) -> [Zone; 4] {
    let side = &view.sides[seat];
    let owner = || narrator.who(seat);
    let zone = |role, layout, label| Zone::new(role, Some(seat), layout, label);
    let men = (0..view.field.men_at_start).rev().map(|men_left| {
        let fallen = men_left >= view.field.men[seat];
        let about = if fallen {
            msg!("twelve-about-fallen")
        } else {
            msg!("twelve-about-man")
        };
        piece(man(men_left), seat)
            .marked("fallen", fallen)
            .about(about)
    });
    [
        zone("men", Layout::Row, msg!("twelve-zone-men", seat = owner())).holding(men),
        zone(
            "hand",
            Layout::Hand,
            msg!("twelve-zone-hand", seat = owner()),
        )
        .hiding(side.held - side.hand.len())
        .holding(side.hand.iter().map(|card| held(view, seat, card))),
        zone(
            "attack",
            Layout::Pile,
            msg!("twelve-zone-attack", seat = owner()),
        )
        .hiding(side.attack),
        zone(
            "combat",
            Layout::Pile,
            msg!("twelve-zone-combat", seat = owner()),
        )
        .holding(
            side.combat
                .iter()
                .rev()
                .map(|card| played(view, seat, card)),
        ),
    ]
}

fn piece(card: Card, seat: Seat) -> Piece {
    Piece::up(card_id(card, seat), card)
}

fn held(view: &View, seat: Seat, card: Card) -> Piece {
    let to_move = view.field.phase == Phase::Playing && view.field.turn == seat;
    let twin = to_move && card == view.field.last;
    let about = if twin {
        msg!("twelve-about-twin")
    } else if is_ace(card) {
        msg!("twelve-about-ace")
    } else {
        msg!("twelve-about-held", card)
    };
    piece(card, seat)
        .marked("twin", twin)
        .marked("wild", to_move && is_ace(card))
        .about(about)
}

fn played(view: &View, seat: Seat, card: Card) -> Piece {
    if view.field.turn != seat && card == view.field.last {
        return piece(card, seat)
            .marked("target", true)
            .about(msg!("twelve-about-target", target = card));
    }
    piece(card, seat).about(if view.field.shuffles_under {
        msg!("twelve-about-played-shuffled")
    } else {
        msg!("twelve-about-played")
    })
}
