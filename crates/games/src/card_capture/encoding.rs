//! The game as numbers. A run of 53 has a byte for each face: 13 × suit + rank − 2, and then the Joker.

use cardfray_engine::scaled::{Decision, Scaled};
use cardfray_engine::{Card, Encoding, Seat, Span, Step};

use super::bag::Bag;
use super::board::{JokerRule, Phase};
use super::row::Row;
use super::scaled;
use super::state::CardCapture;
use super::steps::{Draft, FACES, Purpose};

impl Encoding for CardCapture {
    const ENCODING_VERSION: u32 = 1;

    const ACTIONS: &'static [Span] = &[
        Span::new(
            "hand",
            FACES,
            "Pick the hand card numbered 13 × suit (C, D, H, S) + rank − 2; 52 is a Joker.",
        ),
        Span::new(
            "enemy",
            Row::SIZE,
            "Choose the enemy in position 1 to 4, to capture or to bury.",
        ),
        Span::new("yield", 1, "Yield the card picked, or the one picked next."),
        Span::new(
            "sacrifice",
            1,
            "Sacrifice the two cards picked, or the two picked next.",
        ),
        Span::new(
            "confirm",
            1,
            "Discard the cards picked, or spend them on the enemy chosen.",
        ),
    ];

    const OBSERVATION: &'static [Span] = &[
        Span::new("hand", FACES, "How many of each card are in your hand."),
        Span::new(
            "picked",
            FACES,
            "How many of each the half-built move has picked.",
        ),
        Span::new("deck", FACES, "How many of each are in your deck."),
        Span::new(
            "discards",
            FACES,
            "How many of each are in your discard pile.",
        ),
        Span::new("unseen", FACES, "1 for each enemy card not yet seen."),
        Span::new(
            "row",
            FACES,
            "Each card's position in the enemy row, from 1.",
        ),
        Span::new(
            "buried",
            FACES,
            "Each card's place, from 1, among those under the unseen enemy cards.",
        ),
        Span::new(
            "target",
            Row::SIZE,
            "1 for the position that the half-built move captures.",
        ),
        Span::new(
            "purpose",
            3,
            "1 if the half-built move is a capture; a yield; a sacrifice.",
        ),
        Span::new("phase", 2, "1 in a discard phase; 1 in a capture phase."),
        Span::new(
            "sizes",
            3,
            "The sizes of your deck, your discard pile and the enemy deck.",
        ),
        Span::new("joker_rule", 1, "1 under the house rule joker: spent."),
    ];

    const SUMMARY: &'static [Span] = scaled::SUMMARY;
    const EFFECTS: &'static [Span] = scaled::EFFECTS;

    fn summarise(decision: &Decision<Self>, out: &mut Scaled) {
        scaled::summarise(decision, out);
    }

    fn foresee(decision: &Decision<Self>, step: Step, out: &mut Scaled) {
        scaled::foresee(decision, step, out);
    }

    fn encode(_: Seat, view: &Self::View, memory: &Self::Memory, draft: &Draft, out: &mut [u8]) {
        let ([hand, picked, deck, discards, unseen, row, buried], rest) =
            out.as_chunks_mut::<FACES>()
        else {
            return;
        };
        let board = &view.board;
        count(board.hand, hand);
        count(draft.picked(), picked);
        count(memory.deck, deck);
        count(memory.discards, discards);
        count(Bag::new(memory.unseen, 0), unseen);
        board
            .row
            .places()
            .for_each(|(place, card)| row[card.index()] = place as u8 + 1);
        memory
            .buried
            .iter()
            .zip(1..)
            .for_each(|(card, place)| buried[card.index()] = place);
        let targets = |place| u8::from(draft.purpose == Purpose::Capture(board.row.at(place)));
        rest.copy_from_slice(&[
            targets(0),
            targets(1),
            targets(2),
            targets(3),
            matches!(draft.purpose, Purpose::Capture(_)).into(),
            (draft.purpose == Purpose::Yield).into(),
            matches!(draft.purpose, Purpose::Sacrifice | Purpose::Bury).into(),
            (board.phase == Phase::Discard).into(),
            (board.phase == Phase::Capture).into(),
            view.deck as u8,
            view.discards as u8,
            view.enemy_deck as u8,
            (board.joker_rule == JokerRule::Spent).into(),
        ]);
    }
}

#[inline]
fn count(cards: Bag, out: &mut [u8; FACES]) {
    cards.plain().iter().for_each(|card| out[card.index()] = 1);
    out[Card::JOKER.index()] = cards.jokers();
}
