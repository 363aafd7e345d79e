//! Encoding 3. A card is told by the answers that the count of cards leaves to it.
//!
//! The chance that a card is in a hand is the share of its possible places that lie there.

use cardfray_engine::scaled::{Decision, LEAD, Scaled, flag, lead, share};
use cardfray_engine::{Card, CardSet, Span, Step};

use super::hand::{answers, is_ace};
use super::numbering::{card_of, number};
use super::state::{DECK, DECK_SIZE, TwelveManCombat};
use super::tracker::Tracker;

const ACES: CardSet = CardSet::rank(Card::ACE);
/// The cards that a player chooses among.
const HAND: usize = 6;

pub const SUMMARY: &[Span] = &[
    LEAD,
    Span::new(
        "men_left",
        4,
        "Own men and the opponent's, of 12, and the same of 3.",
    ),
    Span::new(
        "piles",
        4,
        "Own attack pile and the opponent's, of 35, and the combat piles, of 20.",
    ),
    Span::new(
        "own_hand",
        5,
        "Any card may be played; the twin is held; the next draw is the twin; Aces, of 2; cards that the hand answers without one, of 36.",
    ),
    Span::new(
        "count",
        3,
        "The next draw is known; known cards in the opponent's hand, of 6; Aces expected there, of 2.",
    ),
    Span::new(
        "best_lead",
        2,
        "The best chance of no answer to a card in hand; the same among those that cannot be played now.",
    ),
];

pub const EFFECTS: &[Span] = &[
    Span::new("card", 2, "It kills; it is an Ace."),
    Span::new(
        "twin",
        3,
        "The chance that the answering hand has its twin; it surely has; it surely has not.",
    ),
    Span::new(
        "answers",
        4,
        "The chance of no answer; the same for the hand after that; plain answers expected, of 3; Aces expected, of 2.",
    ),
    Span::new(
        "replies",
        5,
        "Plain answers expected, of 2, whose twin would be held, and that could not be answered; the chance that all are of the first kind; that none is of the second; that none is either of the second or answered only by an Ace.",
    ),
    Span::new(
        "kept",
        2,
        "Of the cards kept, with the next draw if it is known: cards answered without an Ace, of 36; Aces, of 2.",
    ),
    Span::new(
        "leads",
        3,
        "Of the same cards: twins expected in the answering hand, of 2; the best chance of no answer; the same for the hand after that.",
    ),
];

/// The chance of each card, by number, to be in one hand.
struct Hand([u8; DECK_SIZE]);

impl Hand {
    /// The hand that a deck gives once so many of its unplayed cards have gone under.
    fn after(deck: &Tracker, gone: usize) -> Hand {
        let within = ((1 << HAND) - 1) << gone;
        Hand(deck.for_unplayed_places(|places| {
            share((places & within).count_ones(), places.count_ones())
        }))
    }

    fn chance_of(&self, card: Card) -> u8 {
        self.0[number(card)]
    }

    /// How many of the cards it is expected to have, as a share of `most`.
    fn expects(&self, cards: CardSet, most: u32) -> u8 {
        let chances = cards.iter().map(|card| u32::from(self.chance_of(card)));
        share(chances.sum::<u32>(), 255 * most)
    }

    fn chance_of_none(&self, cards: CardSet) -> u8 {
        let without = |chance: u32, card| chance * u32::from(255 - self.chance_of(card)) / 255;
        (cards.iter().fold(255 << 8, without) >> 8) as u8
    }

    fn best_lead(&self, cards: CardSet) -> u8 {
        let chances = (cards - ACES)
            .iter()
            .map(|card| self.chance_of_none(answering(card)));
        chances.max().unwrap_or(0)
    }
}

fn answering(card: Card) -> CardSet {
    answers(card) & DECK
}

/// The cards that these answer without an Ace.
fn answered_by(cards: CardSet) -> CardSet {
    (cards - ACES)
        .iter()
        .map(answering)
        .fold(CardSet::EMPTY, CardSet::union)
        - ACES
}

/// The seat's next card, if the count leaves only one.
fn next_draw(decision: &Decision<TwelveManCombat>) -> CardSet {
    let on_top =
        decision.memory.decks[decision.seat].for_attack_places(|places| (places & 1) as u8);
    let possible: CardSet = DECK
        .iter()
        .filter(|&card| on_top[number(card)] == 1)
        .collect();
    if possible.len() == 1 {
        possible
    } else {
        CardSet::EMPTY
    }
}

pub fn summarise(decision: &Decision<TwelveManCombat>, out: &mut Scaled) {
    let (view, seat) = (decision.view, decision.seat);
    let (own, other) = (&view.sides[seat], &view.sides[seat.other()]);
    let (men, rivals) = (view.field.men[seat], view.field.men[seat.other()]);
    let (hand, drawn, target) = (own.hand.set(), next_draw(decision), view.field.last);
    let answerer = Hand::after(&decision.memory.decks[seat.other()], 0);
    out.put(lead(i32::from(men) - i32::from(rivals), 12));
    out.put([
        share(men, 12),
        share(rivals, 12),
        share(men, 3),
        share(rivals, 3),
    ]);
    out.put([
        share(own.attack, 35),
        share(other.attack, 35),
        share(own.combat.iter().count(), 20),
        share(other.combat.iter().count(), 20),
    ]);
    out.put([
        flag(view.field.free),
        flag(hand.contains(target)),
        flag(drawn.contains(target)),
        share((hand & ACES).len(), 2),
        share(answered_by(hand).len(), 36),
    ]);
    out.put([
        flag(!drawn.is_empty()),
        share(
            answerer.0.iter().filter(|&&chance| chance == 255).count(),
            HAND,
        ),
        answerer.expects(ACES, 2),
    ]);
    out.put([hand, hand - view.playable(seat)].map(|cards| answerer.best_lead(cards)));
}

pub fn foresee(decision: &Decision<TwelveManCombat>, step: Step, out: &mut Scaled) {
    let (view, seat, card) = (decision.view, decision.seat, card_of(step));
    let kills = card == view.field.last;
    let gone = if kills {
        view.sides[seat.other()].held
    } else {
        0
    };
    let deck = &decision.memory.decks[seat.other()];
    let (answerer, next) = (Hand::after(deck, gone), Hand::after(deck, gone + HAND));
    let kept = (view.sides[seat].hand.set() - CardSet::of(card)) | next_draw(decision);
    // Nobody answers an Ace.
    let replies = Some(answering(card)).filter(|_| !is_ace(card));

    out.put([flag(kills), flag(is_ace(card))]);
    let twin = replies.map(|_| answerer.chance_of(card));
    out.put_some(twin.map(|chance| [chance, flag(chance == 255), flag(chance == 0)]));
    out.put_some(replies.map(|replies| {
        [
            answerer.chance_of_none(replies),
            next.chance_of_none(replies),
            answerer.expects(replies - ACES, 3),
            answerer.expects(ACES, 2),
        ]
    }));
    out.put_some(replies.map(|replies| {
        let (plain, has_ace) = (replies - ACES, !(kept & ACES).is_empty());
        let awkward = plain - answered_by(kept);
        let fatal = if has_ace { CardSet::EMPTY } else { awkward };
        [
            answerer.expects(plain & kept, 2),
            answerer.expects(fatal, 2),
            answerer.chance_of_none(plain - kept),
            answerer.chance_of_none(fatal),
            answerer.chance_of_none(awkward),
        ]
    }));
    out.put([
        share(answered_by(kept).len(), 36),
        share((kept & ACES).len(), 2),
    ]);
    out.put([
        answerer.expects(kept - ACES, 2),
        answerer.best_lead(kept),
        next.best_lead(kept),
    ]);
}
