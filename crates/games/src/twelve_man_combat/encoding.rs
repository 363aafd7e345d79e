//! The game as numbers. A run of 40 has a byte for each card: 10 × suit + rank − 1, with the Ace low.

use cardfray_engine::{Card, Encoding, Knowledge, Span};

use super::state::{DECK_SIZE, TwelveManCombat};
use super::steps::number;
use super::tracker::Places;

impl Encoding for TwelveManCombat {
    const ENCODING_VERSION: u32 = 1;

    const ACTIONS: &'static [Span] = &[Span::new(
        "play",
        DECK_SIZE,
        "Play the card numbered 10 × suit (C, D, H, S) + rank − 1, with the Ace low.",
    )];

    const OBSERVATION: &'static [Span] = &[
        Span::new(
            "hand",
            DECK_SIZE,
            "Each card's place in your hand, from 1 in the order drawn.",
        ),
        Span::new("target", DECK_SIZE, "1 for the card to answer."),
        Span::new(
            "own_combat",
            DECK_SIZE,
            "Each card's place in your combat pile, from 1 for the oldest.",
        ),
        Span::new(
            "rival_combat",
            DECK_SIZE,
            "Each card's place in the opponent's combat pile.",
        ),
        Span::new(
            "own_soonest",
            DECK_SIZE,
            "The first place that each card could have in your attack pile, from 1.",
        ),
        Span::new(
            "rival_soonest",
            DECK_SIZE,
            "The first place it could have in the opponent's hand, then attack pile.",
        ),
        Span::new(
            "rival_latest",
            DECK_SIZE,
            "The last place that it could have there.",
        ),
        Span::new("men", 2, "Your men, and the opponent's."),
        Span::new(
            "attack",
            2,
            "The size of your attack pile, and of the opponent's.",
        ),
        Span::new(
            "turn",
            2,
            "1 if it is your turn; 1 if any card may be played.",
        ),
        Span::new(
            "quiet",
            1,
            "Half the number of cards played since a man fell.",
        ),
    ];

    fn encode(knowledge: &Knowledge<Self>, (): &(), out: &mut [u8]) {
        let (
            [
                hand,
                target,
                own_combat,
                rival_combat,
                own_soonest,
                soonest,
                latest,
            ],
            counts,
        ) = out.as_chunks_mut()
        else {
            return;
        };
        let (seat, rival, field) = (
            knowledge.seat,
            knowledge.seat.other(),
            &knowledge.view.field,
        );
        let (own, other) = (&knowledge.view.sides[seat], &knowledge.view.sides[rival]);
        places(own.hand.iter(), hand);
        places(field.target().into_iter(), target);
        places(own.combat.iter(), own_combat);
        places(other.combat.iter(), rival_combat);
        let decks = &knowledge.memory.decks;
        for (byte, places) in own_soonest.iter_mut().zip(decks[seat].attack_places()) {
            *byte = first_of(places);
        }
        let bytes = soonest.iter_mut().zip(latest);
        for ((soonest, latest), places) in bytes.zip(decks[rival].unplayed_places()) {
            (*soonest, *latest) = (first_of(places), last_of(places));
        }
        counts.copy_from_slice(&[
            field.men[seat],
            field.men[rival],
            own.attack as u8,
            other.attack as u8,
            (field.turn == seat).into(),
            field.free.into(),
            (field.quiet / 2) as u8,
        ]);
    }
}

/// Counting from 1, or 0 if there is none.
#[inline]
fn last_of(places: Places) -> u8 {
    (places << 1 | 1).ilog2() as u8
}

#[inline]
fn first_of(places: Places) -> u8 {
    last_of(places & places.wrapping_neg())
}

/// Gives each card its place in a list, from 1.
#[inline]
fn places(cards: impl Iterator<Item = Card>, out: &mut [u8; DECK_SIZE]) {
    cards
        .zip(1..)
        .for_each(|(card, place)| out[number(card)] = place);
}
