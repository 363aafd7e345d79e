//! How a game goes on.

use arrayvec::ArrayVec;
use cardfray_engine::{
    Chance, ChanceOutcome, Info, Next, Rng, Rules, Seat, Seats, Setup, Silent, Sink, Spot, Timing,
};

use super::event::Event;
use super::floor::Targets;
use super::state::{
    Action, COLLECT_TIME, COLLECTED, DRAWING_MISSES, FULL_DECK, Move, Phase, Side, THROW_TIME,
    TargetPractice, Thrown,
};

impl Rules for TargetPractice {
    type Move = Move;
    type Event = Event;

    const INFO: &'static Info = &super::INFO;

    #[inline]
    fn new(setup: &Setup) -> Self {
        let floor = super::floor_of(setup);
        let deck = if setup.value(super::DECK) == 0 {
            FULL_DECK
        } else {
            FULL_DECK / 2
        };
        let sides = super::TARGETS.map(|rule| {
            let standing = match setup.value(rule) {
                0 => floor.all(),
                handicap => floor.first(handicap.into()),
            };
            Side {
                standing,
                fallen: Targets::NONE,
                cards: deck - standing.len() as u8,
                ready: 0,
            }
        });
        let (thrown, phase) = (ArrayVec::new(), Phase::Aiming);
        TargetPractice {
            floor,
            sides,
            thrown,
            phase,
            thrower: Seat::FIRST,
            throws: 0,
            misses: 0,
            now: 0,
        }
    }

    #[inline]
    fn next(&self) -> Next {
        match self.phase {
            Phase::Aiming if self.floor.speed => Next::Move(Seats::all(2)),
            Phase::Aiming => Next::Move(Seats::only(self.thrower)),
            Phase::Flying { .. } => Next::Chance,
            Phase::Cleared { .. } | Phase::Resigned { .. } | Phase::Drawn => Next::Over,
        }
    }

    #[inline]
    fn chance(&self) -> Chance {
        let aim = if let Phase::Flying { aim } = self.phase {
            aim
        } else {
            Spot::default()
        };
        Chance::Landing {
            aim,
            spread: self.floor.spread(),
        }
    }

    #[inline]
    fn resolve(&mut self, outcome: &ChanceOutcome, sink: &mut impl Sink<Self>) {
        let &ChanceOutcome::Landing(spot) = outcome else {
            return;
        };
        let (seat, card) = (
            self.thrower,
            Thrown {
                number: self.throws,
                by: self.thrower,
                spot,
            },
        );
        let side = &mut self.sides[seat.other()];
        let captured = self.floor.under(spot) & side.standing;
        side.standing = side.standing - captured;
        side.fallen.0 |= captured.0;
        let (left, total) = (
            side.standing.len(),
            self.floor.speed.then(|| side.fallen.len()),
        );
        self.thrown.push(card);
        self.misses = (self.misses + 1) * u8::from(captured.is_empty());
        self.phase = match self.misses {
            _ if side.standing.is_empty() => Phase::Cleared { winner: seat },
            DRAWING_MISSES => Phase::Drawn,
            _ => Phase::Aiming,
        };
        sink.emit(
            self,
            Event::Landed {
                card,
                captured,
                left,
                total,
            },
        );
        if !self.floor.speed && self.phase == Phase::Aiming {
            self.pick_up(captured, sink);
        }
    }

    /// A [`Chance`] is as large as a deck, and passing one through memory is much of a throw's time.
    #[inline(always)]
    fn resolve_at_random(&mut self, rng: &mut Rng) {
        if let Phase::Flying { aim } = self.phase {
            let spot = aim.scattered(self.floor.spread(), rng);
            self.resolve(&ChanceOutcome::Landing(spot), &mut Silent);
        }
    }

    #[inline]
    fn play(&mut self, seat: Seat, mv: &Move, sink: &mut impl Sink<Self>) {
        self.now = mv.at.unwrap_or(self.now);
        let side = &mut self.sides[seat];
        match mv.action {
            Action::Throw(aim) => {
                side.cards -= 1;
                side.ready = u64::from(self.now) + THROW_TIME;
                (self.thrower, self.throws, self.phase) =
                    (seat, self.throws + 1, Phase::Flying { aim });
                sink.emit(self, Event::Threw { seat, aim });
            }
            Action::Collect => {
                let cards = self
                    .thrown
                    .drain(..self.thrown.len().min(COLLECTED))
                    .count();
                side.cards = cards as u8;
                side.ready = u64::from(self.now) + COLLECT_TIME;
                sink.emit(self, Event::Collected { seat, cards });
            }
        }
    }

    fn resign(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        self.phase = Phase::Resigned {
            winner: seat.other(),
        };
        sink.emit(self, Event::Resigned { seat });
    }

    #[inline]
    fn is_in(&self, seat: Seat) -> bool {
        self.winner().is_none_or(|winner| winner == seat)
    }

    #[inline]
    fn winner(&self) -> Option<Seat> {
        match self.phase {
            Phase::Cleared { winner } | Phase::Resigned { winner } => Some(winner),
            Phase::Aiming | Phase::Flying { .. } | Phase::Drawn => None,
        }
    }

    #[inline]
    fn standing(&self, seat: Seat) -> i32 {
        self.sides[seat].standing.len() as i32
    }

    #[inline]
    fn timing(&self) -> Option<Timing> {
        let ready = |index: usize| {
            self.sides
                .get(index)
                .map_or(0, |side| side.ready.try_into().unwrap_or(u32::MAX))
        };
        self.floor.speed.then(|| Timing {
            now: self.now,
            ready: std::array::from_fn(ready),
        })
    }

    #[inline]
    fn stamp(mv: &mut Move, at: u32) -> Option<u32> {
        mv.at.replace(at)
    }
}

impl TargetPractice {
    /// Ends a classic throw: the opponent clears the floor, and the turn passes unless the thrower has earned another.
    #[inline]
    fn pick_up(&mut self, captured: Targets, sink: &mut impl Sink<Self>) {
        let (seat, opponent, targets) = (self.thrower, self.thrower.other(), captured.len());
        let ran_out = self.sides[seat].cards == 0;
        self.thrown.clear();
        self.sides[opponent].fallen = Targets::NONE;
        self.sides[opponent].cards += 1 + targets as u8;
        self.thrower =
            std::hint::select_unpredictable(captured.is_empty() | ran_out, opponent, seat);
        sink.emit(
            self,
            Event::PickedUp {
                seat: opponent,
                targets,
            },
        );
        if ran_out && targets > 0 {
            sink.emit(self, Event::RanOut { seat });
        }
    }
}
