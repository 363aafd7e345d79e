//! The game as numbers. A run of 40 has a byte for each card: 10 × suit + rank − 1, with the Ace low.

use cardfray_engine::scaled::{Decision, Scaled};
use cardfray_engine::{Card, Encoding, Seat, Span, Step};

use super::hand::Hand;
use super::numbering::number;
use super::scaled;
use super::secrecy::{Memory, View};
use super::state::{DECK_SIZE, TwelveManCombat};
use super::tracker::{Places, Tracker};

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

    const SUMMARY: &'static [Span] = scaled::SUMMARY;
    const EFFECTS: &'static [Span] = scaled::EFFECTS;

    fn summarise(decision: &Decision<Self>, out: &mut Scaled) {
        scaled::summarise(decision, out);
    }

    fn foresee(decision: &Decision<Self>, step: Step, out: &mut Scaled) {
        scaled::foresee(decision, step, out);
    }

    fn encode(seat: Seat, view: &View, memory: &Memory, (): &(), out: &mut [u8]) {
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
        let (rival, field) = (seat.other(), &view.field);
        let (own, other) = (&view.sides[seat], &view.sides[rival]);
        for (bit, place) in own.hand.bits().into_iter().zip(1..=Hand::KEPT as u8 + 1) {
            // An empty place adds nothing, which saves a branch that cannot be predicted.
            hand[number(Card::from_bit(bit))] += place * u8::from(bit != 0);
        }
        places(field.target().into_iter(), target);
        places(own.combat.iter(), own_combat);
        places(other.combat.iter(), rival_combat);
        let decks = &memory.decks;
        encode_count(&decks[seat], &decks[rival], [own_soonest, soonest, latest]);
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

#[cfg_attr(feature = "wide-vectors", multiversion::multiversion(targets = "simd"))]
fn encode_count(
    own: &Tracker,
    rival: &Tracker,
    [own_soonest, soonest, latest]: [&mut [u8; DECK_SIZE]; 3],
) {
    *own_soonest = own.for_attack_places(first_of);
    *soonest = rival.for_unplayed_places(first_of);
    *latest = rival.for_unplayed_places(last_of);
}

/// Counting from 1, or 0 if there is none. It is read off a float's exponent, which every processor does for many at once.
#[inline]
fn last_of(places: Places) -> u8 {
    const WHOLE: f64 = (1_u64 << 52) as f64;
    let and_a_half = f64::from_bits(WHOLE.to_bits() | places) - (WHOLE - 0.5);
    ((and_a_half.to_bits() >> 52) - (0.5_f64.to_bits() >> 52)) as u8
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
