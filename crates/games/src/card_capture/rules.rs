//! How the state changes.

use std::hint::select_unpredictable;

use cardfray_engine::{
    Card, Cards, Chance, ChanceOutcome, Info, Next, Rng, Rules, Seat, Seats, Setup, Silent, Sink,
};

use super::bag::Bag;
use super::board::{Board, Ending, JokerRule, MAX_HAND, Move, Phase};
use super::enemy_deck::EnemyDeck;
use super::event::Event;
use super::row::{Pile, Row};
use super::state::{CardCapture, ENEMY, ENEMY_CARDS, PERSONAL, PERSONAL_CARDS};
use super::{HAND_RULE, INFO, JOKER_RULE, JOKERS_RULE, LATE_ROW_RULE};

/// For each number of Jokers.
static PERSONAL_DECKS: [Pile; 3] = [
    Pile::sorted(PERSONAL_CARDS, 0),
    Pile::sorted(PERSONAL_CARDS, 1),
    Pile::sorted(PERSONAL_CARDS, 2),
];
const ENEMY_DECK: Pile = Pile::sorted(ENEMY_CARDS, 0);

impl Rules for CardCapture {
    type Move = Move;
    type Event = Event;

    const INFO: &'static Info = &INFO;

    #[inline]
    fn new(setup: &Setup) -> Self {
        let joker_rule = if setup.value(JOKER_RULE) == 0 {
            JokerRule::Hand
        } else {
            JokerRule::Spent
        };
        CardCapture {
            board: Board {
                hand: Bag::EMPTY,
                row: Row::default(),
                phase: Phase::ShufflePersonal,
                joker_rule,
                row_stays: setup.value(LATE_ROW_RULE) == 1,
                hand_size: setup.value(HAND_RULE) as u8,
            },
            held: 0,
            deck: PERSONAL_DECKS[usize::from(setup.value(JOKERS_RULE))],
            discards: Bag::EMPTY,
            enemy_deck: EnemyDeck::in_order(ENEMY_DECK),
            gone: Bag::EMPTY,
        }
    }

    #[inline]
    fn next(&self) -> Next {
        match self.board.phase {
            Phase::Discard | Phase::Capture => Next::Move(Seats::only(Seat::FIRST)),
            Phase::Over(_) => Next::Over,
            Phase::ShufflePersonal | Phase::ShuffleEnemy | Phase::Enemy | Phase::Draw => {
                Next::Chance
            }
        }
    }

    #[inline]
    fn chance(&self) -> Chance {
        let whole = |deck: &Pile| Cards::try_from(deck.untouched()).unwrap_or_default();
        match self.board.phase {
            Phase::ShufflePersonal => Chance::Shuffle {
                pile: PERSONAL,
                cards: whole(&self.deck),
            },
            Phase::ShuffleEnemy => Chance::Shuffle {
                pile: ENEMY,
                cards: whole(&ENEMY_DECK),
            },
            _ => Chance::Shuffle {
                pile: PERSONAL,
                cards: self.discards.to_cards(),
            },
        }
    }

    #[inline]
    fn resolve(&mut self, outcome: &ChanceOutcome, sink: &mut impl Sink<Self>) {
        let ChanceOutcome::Order(order) = outcome else {
            return;
        };
        match self.board.phase {
            Phase::ShuffleEnemy => self.enemy_deck.stack(order),
            _ => self.deck.stack(order),
        }
        self.after_shuffle(sink);
    }

    #[inline(always)]
    fn resolve_at_random(&mut self, rng: &mut Rng) {
        match self.board.phase {
            Phase::ShufflePersonal => {
                let jokers = self.deck.len() - PERSONAL_CARDS.len();
                self.deck
                    .fill_at_random(Bag::new(PERSONAL_CARDS, jokers as u8), rng);
            }
            Phase::ShuffleEnemy => self.enemy_deck.shuffle(rng),
            _ => self.deck.fill_at_random(self.discards, rng),
        }
        self.after_shuffle(&mut Silent);
    }

    #[inline(always)]
    fn play(&mut self, _: Seat, mv: &Move, sink: &mut impl Sink<Self>) {
        match *mv {
            Move::Discard(cards) => {
                self.take_from_hand(cards);
                self.discards += cards;
                sink.emit(self, Event::Discarded(cards));
                return self.draw_phase(sink);
            }
            Move::Capture { target, spent } => {
                let worth = self.board.worth(spent, target.suit());
                let copied = self
                    .board
                    .copied(spent, target.suit())
                    .filter(|_| spent.jokers() > 0);
                self.take_from_hand(spent);
                self.board.row.remove(target);
                self.discards += spent + Bag::of(target);
                sink.emit(
                    self,
                    Event::Captured {
                        target,
                        spent,
                        worth,
                        copied,
                    },
                );
            }
            Move::Yield(given) => {
                let (enemy, lost) = (self.board.row.front(), self.board.lost_by_yielding(given));
                self.board.hand -= Bag::of(given);
                self.held -= 1;
                self.board.row.remove(enemy);
                self.gone += Bag::of(given) + Bag::of(enemy);
                sink.emit(self, Event::Yielded { given, enemy });
                if let Some(card) = lost {
                    return self.end(Ending::LostHigh(card), sink);
                }
            }
            Move::Sacrifice { given, buried } => {
                self.board.hand -= given;
                self.held -= 2;
                self.gone += given;
                sink.emit(self, Event::Sacrificed(given));
                self.send_under(buried);
                sink.emit(self, Event::Buried(buried));
            }
        }
        if self.board.row.is_empty() && self.enemy_deck.is_empty() {
            return self.end(Ending::Won, sink);
        }
        if self.board.row_stays {
            self.enemy_phase_as_printed(sink);
        } else {
            self.close_up(1, sink);
            self.reinforce(sink);
        }
        if self.held == 0 {
            return self.draw_phase(sink);
        }
        self.board.phase = Phase::Discard;
    }

    fn is_turn(mv: &Move) -> bool {
        !matches!(mv, Move::Discard(_))
    }

    fn fewest_turns_left(&self) -> usize {
        self.standing(Seat::FIRST) as usize
    }

    fn resign(&mut self, _: Seat, sink: &mut impl Sink<Self>) {
        self.end(Ending::Resigned, sink);
    }

    #[inline]
    fn is_in(&self, _: Seat) -> bool {
        !matches!(self.board.phase, Phase::Over(ending) if ending != Ending::Won)
    }

    #[inline]
    fn winner(&self) -> Option<Seat> {
        (self.board.phase == Phase::Over(Ending::Won)).then_some(Seat::FIRST)
    }

    #[inline]
    fn standing(&self, _: Seat) -> i32 {
        (self.board.row.len() + self.enemy_deck.len()) as i32
    }
}

impl CardCapture {
    /// Plays on once the pile that awaited a shuffle lies in its new order.
    #[inline]
    fn after_shuffle(&mut self, sink: &mut impl Sink<Self>) {
        match self.board.phase {
            Phase::ShufflePersonal => {
                self.board.phase = Phase::ShuffleEnemy;
                sink.emit(self, Event::PersonalShuffled);
            }
            Phase::ShuffleEnemy => {
                sink.emit(self, Event::EnemyShuffled);
                self.deal_row(sink);
            }
            _ => {
                self.discards = Bag::EMPTY;
                sink.emit(self, Event::Reshuffled);
                self.draw_phase(sink);
            }
        }
    }

    /// Deals the opening row, sends its high cards back, and plays on to the first decision.
    #[inline]
    fn deal_row(&mut self, sink: &mut impl Sink<Self>) {
        (0..Row::SIZE).for_each(|_| self.reinforce(sink));
        while let Some(card) = self.board.row.first_high() {
            self.send_under(card);
            sink.emit(self, Event::SentBack(card));
        }
        self.close_up(Row::SIZE - 1, sink);
        while !self.board.row.is_full() {
            self.reinforce(sink);
        }
        self.draw_phase(sink);
    }

    /// Skips the phase if the enemy deck is empty. Gaps pile up only then, so after a burial one card is all there is to
    /// refill them with.
    #[cold]
    fn enemy_phase_as_printed(&mut self, sink: &mut impl Sink<Self>) {
        if !self.enemy_deck.is_empty() {
            self.close_up(Row::SIZE - 1, sink);
            self.reinforce(sink);
        } else if self.board.row != self.board.row.closed_up() {
            self.board.phase = Phase::Enemy;
            sink.emit(self, Event::Stayed);
        }
    }

    /// Starts the enemy phase by closing up to this many gaps.
    #[inline]
    fn close_up(&mut self, gaps: usize, sink: &mut impl Sink<Self>) {
        self.board.phase = Phase::Enemy;
        let before = self.board.row;
        (0..gaps).for_each(|_| self.board.row.close_gap());
        if self.board.row != before {
            sink.emit(self, Event::Advanced);
        }
    }

    /// Adds a card to a row that has room, if the enemy deck has one.
    #[inline]
    fn reinforce(&mut self, sink: &mut impl Sink<Self>) {
        if let Some(card) = self.enemy_deck.draw() {
            self.board.row.push(card);
            sink.emit(self, Event::Entered(card));
        }
    }

    /// Draws up to a full hand, or stops for a shuffle.
    #[inline(always)]
    fn draw_phase(&mut self, sink: &mut impl Sink<Self>) {
        self.board.phase = Phase::Draw;
        let room = self.board.hand_size.saturating_sub(self.held);
        let count = self.deck.len().min(room.into());
        let cards: [Card; MAX_HAND] = std::array::from_fn(|depth| self.deck.peek(depth));
        // The loop does not stop at `count`, since the processor cannot predict it.
        for (depth, card) in cards.into_iter().enumerate() {
            let draws = depth < count;
            self.deck.skip(draws.into());
            self.board.hand += select_unpredictable(draws, Bag::of(card), Bag::EMPTY);
            self.held += u8::from(draws);
            if draws {
                sink.emit(self, Event::Drew(card));
            }
        }
        if self.held < self.board.hand_size && !self.discards.is_empty() {
            return;
        }
        if self.held == 0 {
            return self.end(Ending::OutOfCards, sink);
        }
        if self.board.is_stuck() {
            return self.end(Ending::Stuck, sink);
        }
        self.board.phase = Phase::Capture;
    }

    #[inline]
    fn take_from_hand(&mut self, cards: Bag) {
        self.board.hand -= cards;
        self.held -= cards.len() as u8;
    }

    #[inline]
    fn send_under(&mut self, card: Card) {
        self.board.row.remove(card);
        self.enemy_deck.put_under(card);
    }

    #[inline]
    fn end(&mut self, ending: Ending, sink: &mut impl Sink<Self>) {
        self.board.phase = Phase::Over(ending);
        sink.emit(self, Event::Ended(ending));
    }
}
