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

use super::hand::{Hand, is_ace};
use super::secrecy::View;
use super::state::{Combat, Phase, QUIET_LIMIT, SEATS};

/// How many cards before a draw the table starts to count down.
const DRAW_NOTICE: u16 = 50;
const ZONES: usize = 8;

/// The man whose fall leaves `men_left`: the Jacks go first and the Kings last.
pub fn man(men_left: u8) -> Card {
    Card::new(
        Card::KING - men_left / 4,
        Suit::ALL[3 - usize::from(men_left % 4)],
    )
}

pub fn scene(view: &View, narrator: &Narrator) -> Scene {
    let mut zones = Vec::with_capacity(ZONES);
    for seat in SEATS {
        zones.extend(
            contents(view, seat)
                .iter()
                .map(|own| own.zone(seat, narrator)),
        );
    }
    around(view, zones)
}

pub fn scene_beside(view: &View, other: &View, narrator: &Narrator) -> (Scene, Vec<usize>) {
    let (mut zones, mut unchanged) = (Vec::with_capacity(ZONES), Vec::with_capacity(ZONES));
    for seat in SEATS {
        for (own, theirs) in contents(view, seat).iter().zip(&contents(other, seat)) {
            if own == theirs {
                unchanged.push(zones.len() + unchanged.len());
            } else {
                zones.push(own.zone(seat, narrator));
            }
        }
    }
    (around(view, zones), unchanged)
}

/// The scene that has these zones.
fn around(view: &View, zones: Vec<Zone>) -> Scene {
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
        zones,
        links: Vec::new(),
    }
}

/// All that a seat's zone is made from, so that two can be compared without making them.
#[derive(PartialEq)]
enum Contents<'a> {
    Men {
        at_start: u8,
        standing: u8,
    },
    Hand {
        seen: Hand,
        held: usize,
        /// The last card played, if these cards are to answer it.
        answering: Option<Card>,
    },
    Attack(usize),
    Combat {
        pile: &'a Combat,
        target: Option<Card>,
        is_shuffled: bool,
    },
}

fn contents(View { field, sides }: &View, seat: Seat) -> [Contents<'_>; 4] {
    let side = &sides[seat];
    let to_move = field.phase == Phase::Playing && field.turn == seat;
    let has_target = field.turn != seat && side.combat.iter().any(|card| card == field.last);
    [
        Contents::Men {
            at_start: field.men_at_start,
            standing: field.men[seat],
        },
        Contents::Hand {
            seen: side.hand,
            held: side.held,
            answering: (to_move && side.hand != Hand::default()).then_some(field.last),
        },
        Contents::Attack(side.attack),
        Contents::Combat {
            pile: &side.combat,
            target: has_target.then_some(field.last),
            is_shuffled: field.shuffles_under,
        },
    ]
}

impl Contents<'_> {
    fn zone(&self, seat: Seat, narrator: &Narrator) -> Zone {
        let owner = narrator.who(seat);
        let zone = |role, layout, label| Zone::new(role, Some(seat), layout, label);
        match *self {
            Contents::Men { at_start, standing } => {
                let men = (0..at_start).rev();
                zone("men", Layout::Row, msg!("twelve-zone-men", seat = owner))
                    .holding(men.map(|men_left| ranked(man(men_left), seat, men_left >= standing)))
            }
            Contents::Hand {
                seen,
                held,
                answering,
            } => zone("hand", Layout::Hand, msg!("twelve-zone-hand", seat = owner))
                .hiding(held - seen.len())
                .holding(seen.iter().map(|card| in_hand(card, seat, answering))),
            Contents::Attack(count) => {
                let label = msg!("twelve-zone-attack", seat = owner);
                zone("attack", Layout::Pile, label).hiding(count)
            }
            Contents::Combat {
                pile,
                target,
                is_shuffled,
            } => {
                let (label, cards) = (msg!("twelve-zone-combat", seat = owner), pile.iter().rev());
                zone("combat", Layout::Pile, label)
                    .holding(cards.map(|card| played(card, seat, target, is_shuffled)))
            }
        }
    }
}

#[inline]
fn piece(card: Card, seat: Seat) -> Piece {
    Piece::up(card_id(card, seat), card)
}

#[inline]
fn ranked(man: Card, seat: Seat, fallen: bool) -> Piece {
    let about = if fallen {
        msg!("twelve-about-fallen")
    } else {
        msg!("twelve-about-man")
    };
    piece(man, seat).marked("fallen", fallen).about(about)
}

#[inline]
fn in_hand(card: Card, seat: Seat, answering: Option<Card>) -> Piece {
    let twin = answering == Some(card);
    let about = if twin {
        msg!("twelve-about-twin")
    } else if is_ace(card) {
        msg!("twelve-about-ace")
    } else {
        msg!("twelve-about-held", card)
    };
    piece(card, seat)
        .marked("twin", twin)
        .marked("wild", answering.is_some() && is_ace(card))
        .about(about)
}

#[inline]
fn played(card: Card, seat: Seat, target: Option<Card>, is_shuffled: bool) -> Piece {
    let is_target = target == Some(card);
    let about = if is_target {
        msg!("twelve-about-target", target = card)
    } else if is_shuffled {
        msg!("twelve-about-played-shuffled")
    } else {
        msg!("twelve-about-played")
    };
    piece(card, seat).marked("target", is_target).about(about)
}
