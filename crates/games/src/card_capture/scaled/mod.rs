//! Encoding 3. A card is told by its suit's prospects, and a step by the odds that it leaves for the next draw.

mod odds;

use cardfray_engine::scaled::{Decision, LEAD, Scaled, flag, lead, one_of, share};
use cardfray_engine::{Card, CardSet, Span, Step, Suit};

use super::bag::{Bag, HIGH, is_high};
use super::board::{Board, MAX_HAND, Phase, rank_sum};
use super::row::Row;
use super::secrecy::Memory;
use super::state::{CardCapture, ENEMY_CARDS};
use super::steps::{Choice, Purpose};
use odds::Draw;

const SUIT: usize = 10;

pub const SUMMARY: &[Span] = &[
    LEAD,
    Span::new(
        "own_cards",
        11,
        "It is a discard phase; cards in hand, of 4; low ones among them, of 4; Jokers, of 2, in the hand, the deck and the discards; the deck, of 20, and of 4; all own cards, of 40; the low ones, of 20; the high ones, of 16.",
    ),
    Span::new(
        "enemies",
        4,
        "Unseen enemies, of 36; the high ones, of 16; buried enemies, of 8; no enemy is unseen.",
    ),
    Span::new(
        "places",
        5 * Row::SIZE,
        "For each position: it is filled; by a high card; its value, of 14; the hand captures it; the chance to capture it after keeping only its suit and Jokers.",
    ),
    Span::new(
        "suits",
        4 * SUIT,
        "For each suit, from the one that the own cards are worth most in: what the hand can pay, of 14; the deck's worth, of 30; its share of the deck; its best card there, of 14; the discards' worth, of 30; all own cards' worth, of 60; their best, of 14; high enemies to come, of 4; low ones, of 6; high ones in the row, of 2.",
    ),
];

pub const EFFECTS: &[Span] = &[
    Span::new(
        "step",
        11,
        "It picks a card to discard, to spend, to yield, to sacrifice, or with no purpose yet; an enemy to capture, or to bury; it says yield; says sacrifice; confirms a discard; confirms a capture.",
    ),
    Span::new(
        "card",
        6,
        "The card that it names is a Joker; a high card; its value, of 14, and of 5; it is in position 1; its position, of 4.",
    ),
    Span::new("suit", SUIT, "That card's suit, as in `suits`."),
    Span::new(
        "outlay",
        5,
        "Cards that leave the hand, of 4; Jokers among them, of 2; their values, of 20; the capture is already paid for; it is paid for after this step. An enemy to capture counts its cheapest payment.",
    ),
    Span::new("loses", 1, "It yields a high card."),
    Span::new(
        "prospects",
        3 * Row::SIZE,
        "For each enemy left, from the front: it is a high card; the chance to capture it after the next draw; that again if it is high. After a capture phase, only its suit and Jokers count as kept.",
    ),
    Span::new(
        "safety",
        4,
        "The best of those chances; the best for a high card; the chance to be able to sacrifice; the front is high and cannot be captured or buried, at the worse of those odds.",
    ),
];

fn next_draw(board: &Board, memory: &Memory) -> Draw {
    Draw {
        board: *board,
        deck: memory.deck,
        discards: memory.discards,
    }
}

/// Each enemy's bytes, and zeros for the rest of the row.
fn for_enemies<const EACH: usize, const ALL: usize>(
    enemies: impl Iterator<Item = (usize, Card)>,
    describe: impl Fn(Card) -> [u8; EACH],
) -> [u8; ALL] {
    let mut bytes = [0; ALL];
    enemies.for_each(|(place, enemy)| bytes.as_chunks_mut().0[place] = describe(enemy));
    bytes
}

fn suit(board: &Board, memory: &Memory, suit: Suit) -> [u8; SUIT] {
    let (owned, cards) = (
        board.hand + memory.deck + memory.discards,
        CardSet::suit(suit),
    );
    let worth = |bag: Bag| rank_sum(bag.ranks(suit));
    let best = |bag: Bag| (bag.plain() & cards).last().map_or(0, Card::rank);
    let to_come = (memory.unseen | memory.buried.iter().collect()) & cards;
    let in_row: CardSet = board.row.iter().collect();
    [
        share(board.strength(suit), 14),
        share(worth(memory.deck), 30),
        share((memory.deck.plain() & cards).len(), memory.deck.len()),
        share(best(memory.deck), 14),
        share(worth(memory.discards), 30),
        share(worth(owned), 60),
        share(best(owned), 14),
        share((to_come & HIGH).len(), 4),
        share((to_come - HIGH).len(), 6),
        share((in_row & cards & HIGH).len(), 2),
    ]
}

pub fn summarise(decision: &Decision<CardCapture>, out: &mut Scaled) {
    let (board, memory) = (&decision.view.board, decision.memory);
    let (owned, enemies) = (
        board.hand + memory.deck + memory.discards,
        ENEMY_CARDS.len(),
    );
    out.put(lead(
        enemies as i32 - decision.view.enemies_left() as i32,
        enemies as i32,
    ));
    out.put([
        flag(board.phase == Phase::Discard),
        share(board.hand.len(), MAX_HAND),
        share(board.hand.low().len(), MAX_HAND),
        share(board.hand.jokers(), 2),
        share(memory.deck.jokers(), 2),
        share(memory.discards.jokers(), 2),
        share(memory.deck.len(), 20),
        share(memory.deck.len(), MAX_HAND),
        share(owned.len(), 40),
        share(owned.low().len(), 20),
        share((owned.plain() & HIGH).len(), 16),
    ]);
    out.put([
        share(memory.unseen.len(), 36),
        share((memory.unseen & HIGH).len(), 16),
        share(memory.buried.len(), 8),
        flag(memory.unseen.is_empty()),
    ]);
    out.put::<{ 5 * Row::SIZE }>(for_enemies(board.row.places(), |enemy| {
        [
            flag(true),
            flag(is_high(enemy)),
            share(enemy.rank(), 14),
            flag(board.can_capture(enemy)),
            next_draw(board, memory).chance_by_discarding(enemy),
        ]
    }));
    let mut suits = Suit::ALL;
    suits.sort_by_key(|&suit| u8::MAX - rank_sum(owned.ranks(suit)));
    let suits = suits.map(|each| suit(board, memory, each));
    out.put::<{ 4 * SUIT }>(std::array::from_fn(|index| {
        suits[index / SUIT][index % SUIT]
    }));
}

/// A half-built move after one more step.
struct Plan {
    /// Its place in the span `step`.
    kind: usize,
    named: Option<Card>,
    purpose: Purpose,
    /// The cards that leave the hand, and the enemy that leaves the row.
    given: Bag,
    taken: Option<Card>,
}

impl Plan {
    fn after(decision: &Decision<CardCapture>, step: Step) -> Plan {
        let (board, picked) = (&decision.view.board, decision.draft.picked());
        let purpose = decision.draft.purpose_on(board);
        let (kind, named, purpose) = match (Choice::of(step), purpose) {
            (Choice::Hand(card), Purpose::Discard) => (0, Some(card), purpose),
            (Choice::Hand(card), Purpose::Capture(_)) => (1, Some(card), purpose),
            (Choice::Hand(card), Purpose::Yield) => (2, Some(card), purpose),
            (Choice::Hand(card), Purpose::Sacrifice | Purpose::Bury) => (3, Some(card), purpose),
            (Choice::Hand(card), Purpose::Open) => (4, Some(card), purpose),
            (Choice::Enemy(place), Purpose::Open) => (
                5,
                Some(board.row.at(place)),
                Purpose::Capture(board.row.at(place)),
            ),
            (Choice::Enemy(place), _) => (6, Some(board.row.at(place)), Purpose::Bury),
            (Choice::Yield, _) => (7, Some(board.row.front()), Purpose::Yield),
            (Choice::Sacrifice, _) => (8, None, Purpose::Sacrifice),
            (Choice::Confirm, Purpose::Discard) => (9, None, purpose),
            (Choice::Confirm, _) => (10, None, purpose),
        };
        let given = match (Choice::of(step), purpose) {
            (Choice::Hand(card), _) => picked + Bag::of(card),
            (Choice::Enemy(_), Purpose::Capture(target)) if picked.is_empty() => {
                board.cheapest_payment(target, picked).unwrap_or(picked)
            }
            _ => picked,
        };
        let taken = match purpose {
            Purpose::Capture(target) => Some(target),
            Purpose::Yield => Some(board.row.front()),
            Purpose::Bury if kind == 6 => named,
            _ => None,
        };
        Plan {
            kind,
            named,
            purpose,
            given,
            taken,
        }
    }

    fn next_draw(&self, board: &Board, memory: &Memory) -> Draw {
        let mut draw = next_draw(board, memory).discarding(self.given);
        match self.purpose {
            Purpose::Capture(target) => draw.discards += Bag::of(target),
            Purpose::Yield | Purpose::Sacrifice | Purpose::Bury => draw.discards -= self.given,
            Purpose::Open | Purpose::Discard => {}
        }
        draw
    }
}

pub fn foresee(decision: &Decision<CardCapture>, step: Step, out: &mut Scaled) {
    let (board, memory, plan) = (
        &decision.view.board,
        decision.memory,
        Plan::after(decision, step),
    );
    out.put(one_of::<11>(plan.kind));
    out.put_some(plan.named.map(|card| {
        let place = board
            .row
            .places()
            .find(|&(_, enemy)| enemy == card)
            .map(|(place, _)| place + 1);
        [
            flag(card.is_joker()),
            flag(is_high(card)),
            share(card.rank(), 14),
            share(card.rank(), 5),
            flag(place == Some(1)),
            share(place.unwrap_or(0), Row::SIZE),
        ]
    }));
    let plain = plan.named.filter(|card| !card.is_joker());
    out.put_some(plain.map(|card| suit(board, memory, card.suit())));
    let pays =
        |cards| matches!(plan.purpose, Purpose::Capture(target) if board.pays(cards, target));
    out.put([
        share(plan.given.len(), MAX_HAND),
        share(plan.given.jokers(), 2),
        share(plan.given.plain().iter().map(Card::rank).sum::<u8>(), 20),
        flag(pays(decision.draft.picked())),
        flag(pays(plan.given)),
    ]);
    let yields_high = plan.given.iter().chain(plan.taken).any(is_high);
    out.put([flag(plan.purpose == Purpose::Yield && yields_high)]);
    foresee_draw(plan.next_draw(board, memory), plan.taken, out);
}

fn foresee_draw(draw: Draw, taken: Option<Card>, out: &mut Scaled) {
    let left = draw.board.row.iter().filter(|&enemy| Some(enemy) != taken);
    let prospects: [u8; 3 * Row::SIZE] = for_enemies(left.enumerate(), |enemy| {
        let chance = match draw.board.phase {
            Phase::Discard => draw.chance_to_capture(enemy),
            _ => draw.chance_by_discarding(enemy),
        };
        [flag(is_high(enemy)), chance, chance & flag(is_high(enemy))]
    });
    let best = |byte: usize| {
        prospects
            .iter()
            .skip(byte)
            .step_by(3)
            .copied()
            .max()
            .unwrap_or(0)
    };
    let ([front_is_high, captures, ..], sacrifices) = (prospects, draw.chance_to_sacrifice());
    out.put(prospects);
    out.put([
        best(1),
        best(2),
        sacrifices,
        front_is_high & !captures.max(sacrifices),
    ]);
}
