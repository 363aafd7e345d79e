//! How the state changes.

use cardfray_engine::{
    Card, Cards, Chance, ChanceOutcome, Info, Next, Rules, Seat, Seats, Setup, Sink,
};

use super::event::{Cause, Event};
use super::hand::{Hand, is_ace};
use super::state::{
    Army, Combat, DECK, DECK_SIZE, Field, Phase, QUIET_LIMIT, SEATS, TwelveManCombat,
};
use super::{AFTER_LOSS_RULE, INFO, MEN_RULE, UNDER_RULE};

const SORTED_DECK: [Card; DECK_SIZE] = {
    let (mut cards, mut left, mut place) = ([Card::JOKER; DECK_SIZE], DECK, 0);
    while let Some(card) = left.first() {
        left.remove(card);
        cards[place] = card;
        place += 1;
    }
    cards
};

impl Rules for TwelveManCombat {
    /// The card played.
    type Move = Card;
    type Event = Event;

    const INFO: &'static Info = &INFO;

    #[inline]
    fn new(setup: &Setup) -> Self {
        let men = setup.value(MEN_RULE) as u8;
        let field = Field {
            phase: Phase::Shuffling(Seat::FIRST),
            turn: Seat::FIRST,
            last: Card::JOKER,
            free: true,
            men: [men; 2],
            men_at_start: men,
            quiet: 0,
            shuffles_under: setup.value(UNDER_RULE) == 1,
            loser_leads: setup.value(AFTER_LOSS_RULE) == 1,
        };
        TwelveManCombat {
            armies: SEATS.map(|_| Army::new(Hand::default(), &SORTED_DECK, Combat::EMPTY)),
            field,
        }
    }

    #[inline]
    fn next(&self) -> Next {
        match self.field.phase {
            Phase::Playing => Next::Move(Seats::only(self.field.turn)),
            Phase::Shuffling(_) | Phase::Regrouping => Next::Chance,
            Phase::Routed(_) | Phase::Resigned(_) | Phase::Drawn => Next::Over,
        }
    }

    #[inline]
    fn chance(&self) -> Chance {
        let (seat, cards) = match self.field.phase {
            Phase::Shuffling(seat) => (seat, Cards::try_from(&SORTED_DECK[..]).unwrap_or_default()),
            _ => (self.field.turn, self.armies[self.field.turn].off_the_pile()),
        };
        Chance::Shuffle {
            pile: if seat == Seat::FIRST { "1" } else { "2" },
            cards,
        }
    }

    fn resolve(&mut self, outcome: &ChanceOutcome, sink: &mut impl Sink<Self>) {
        let ChanceOutcome::Order(order) = outcome else {
            return;
        };
        let Phase::Shuffling(seat) = self.field.phase else {
            return self.shuffle_under(order, sink);
        };
        self.armies[seat] = Army::new(Hand::default(), order, Combat::EMPTY);
        sink.emit(self, Event::Shuffled(seat));
        if seat == Seat::FIRST {
            self.field.phase = Phase::Shuffling(seat.other());
            return;
        }
        self.field.phase = Phase::Playing;
        SEATS
            .into_iter()
            .for_each(|seat| self.draw_hand(seat, sink));
        self.draw_sixth(Seat::FIRST, sink);
    }

    #[inline(always)]
    fn play(&mut self, seat: Seat, &card: &Card, sink: &mut impl Sink<Self>) {
        let kills = card == self.field.last;
        self.armies[seat].play(card);
        // A branch lets the processor start on the next hand before the card is known.
        if is_ace(card) {
            self.field.free = true;
            self.after_play(seat, seat, card, kills, sink);
        } else {
            (self.field.last, self.field.free) = (card, false);
            self.after_play(seat, seat.other(), card, kills, sink);
        }
    }

    fn resign(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        self.field.phase = Phase::Resigned(seat);
        sink.emit(self, Event::Resigned(seat));
    }

    #[inline]
    fn is_in(&self, seat: Seat) -> bool {
        self.field.loser() != Some(seat)
    }

    #[inline]
    fn winner(&self) -> Option<Seat> {
        self.field.loser().map(Seat::other)
    }

    #[inline]
    fn standing(&self, seat: Seat) -> i32 {
        self.field.men[seat].into()
    }
}

impl TwelveManCombat {
    /// Gives the turn to `turn` once `seat` has laid its card down.
    #[inline(always)]
    fn after_play(
        &mut self,
        seat: Seat,
        turn: Seat,
        card: Card,
        kills: bool,
        sink: &mut impl Sink<Self>,
    ) {
        self.field.turn = turn;
        self.field.quiet += 1;
        sink.emit(self, Event::Played { seat, card, kills });
        if kills {
            return self.lose_men(turn, Cause::Killed(card), sink);
        }
        if self.field.quiet == QUIET_LIMIT {
            self.field.phase = Phase::Drawn;
            return sink.emit(self, Event::Drawn);
        }
        self.draw_sixth(turn, sink);
        if self.has_no_answer(turn) {
            self.lose_men(turn, Cause::NoAnswer(card), sink);
        }
    }

    #[inline]
    fn has_no_answer(&self, seat: Seat) -> bool {
        self.armies[seat]
            .hand
            .playable(self.field.last, self.field.free)
            .is_empty()
    }

    #[inline]
    fn draw_hand(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        self.armies[seat].draw_hand();
        sink.emit(
            self,
            Event::Drew {
                seat,
                count: Hand::KEPT as u8,
                cards: Some(self.armies[seat].hand),
            },
        );
    }

    #[inline(always)]
    fn draw_sixth(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        if self.armies[seat].attack_len() == 0 {
            self.armies[seat].recycle();
            sink.emit(self, Event::Recycled(seat));
        }
        let card = self.armies[seat].draw_sixth();
        sink.emit(
            self,
            Event::Drew {
                seat,
                count: 1,
                cards: Some(Hand::only(card)),
            },
        );
    }

    /// Takes one man for `cause`, and another for each new hand that has no answer either. Stops for a shuffle.
    #[inline]
    pub(super) fn lose_men(&mut self, seat: Seat, mut cause: Cause, sink: &mut impl Sink<Self>) {
        self.field.quiet = 0;
        loop {
            self.field.men[seat] -= 1;
            let men_left = self.field.men[seat];
            if men_left == 0 {
                self.field.phase = Phase::Routed(seat);
                return sink.emit(
                    self,
                    Event::Fell {
                        seat,
                        cause,
                        men_left,
                    },
                );
            }
            sink.emit(
                self,
                Event::Fell {
                    seat,
                    cause,
                    men_left,
                },
            );
            if self.field.shuffles_under {
                self.field.phase = Phase::Regrouping;
                return;
            }
            self.armies[seat].regroup();
            sink.emit(self, Event::Regrouped(seat));
            self.start_afresh(seat, sink);
            if !self.has_no_answer(seat) {
                return;
            }
            cause = Cause::NoAnswer(self.field.last);
        }
    }

    #[cold]
    fn shuffle_under(&mut self, order: &[Card], sink: &mut impl Sink<Self>) {
        let seat = self.field.turn;
        self.field.phase = Phase::Playing;
        self.armies[seat].regroup_as(order);
        sink.emit(self, Event::ShuffledUnder(seat));
        self.start_afresh(seat, sink);
        if self.has_no_answer(seat) {
            self.lose_men(seat, Cause::NoAnswer(self.field.last), sink);
        }
    }

    /// Begins the turn of a seat that has lost a man and put its cards under.
    #[inline(always)]
    fn start_afresh(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        self.draw_hand(seat, sink);
        if self.field.loser_leads {
            (self.field.last, self.field.free) = (Card::JOKER, true);
            sink.emit(self, Event::Leads(seat));
        }
        self.draw_sixth(seat, sink);
    }
}
