//! Short Whist, a whole game in one folder. `docs/adding-a-game.md` walks through it.

use cardfray_engine::scene::{Layout, Narration, Piece, Player, Scene, Zone};
use cardfray_engine::{
    Audit, Card, CardSet, Chance, ChanceOutcome, Info, Knowledge, Narrator, Next, Notation,
    Presentation, Refusal, Rng, Rules, SceneEncoding, Seat, Seats, Secrecy, Setup, SingleStep,
    Sink, Step, Strategy, Study, Suit, Viewer, Words, msg,
};

const DECK: CardSet = CardSet::ranks(10, Card::ACE);
const HAND_SIZE: usize = 7;
const SEATS: [Seat; 2] = [Seat::at(0), Seat::at(1)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Whist {
    table: Tabletop,
    hands: [CardSet; 2],
    stock: CardSet,
}

/// What everyone sees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tabletop {
    turn: Seat,
    trick: CardSet,
    led: Option<Card>,
    won: [CardSet; 2],
    resigned: Option<Seat>,
}

impl Tabletop {
    fn tricks(&self, seat: Seat) -> i32 {
        self.won[seat].len() as i32 / 2
    }

    fn face_up(&self) -> CardSet {
        self.won[0] | self.won[1] | self.trick
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Dealt,
    Played {
        seat: Seat,
        card: Card,
        led: Option<Card>,
    },
    Won(Seat),
    Resigned(Seat),
}

impl Rules for Whist {
    type Move = Card;
    type Event = Event;

    const INFO: &'static Info = &Info {
        id: "whist",
        designer: "Traditional",
        verbs: &["play"],
        ..Info::DEFAULT
    };

    fn new(_: &Setup) -> Whist {
        Whist {
            stock: DECK,
            ..Whist::default()
        }
    }

    fn next(&self) -> Next {
        if self.stock == DECK {
            Next::Chance
        } else if self.table.resigned.is_some() || self.hands[self.table.turn].is_empty() {
            Next::Over
        } else {
            Next::Move(Seats::only(self.table.turn))
        }
    }

    fn chance(&self) -> Chance {
        Chance::Shuffle {
            pile: "deck",
            cards: DECK.to_cards(),
        }
    }

    fn resolve(&mut self, outcome: &ChanceOutcome, sink: &mut impl Sink<Whist>) {
        let ChanceOutcome::Order(cards) = outcome else {
            return;
        };
        for (hand, cards) in self.hands.iter_mut().zip(cards.chunks(HAND_SIZE)) {
            *hand = cards.iter().copied().collect();
            self.stock -= *hand;
        }
        sink.emit(self, Event::Dealt);
    }

    fn play(&mut self, seat: Seat, &card: &Card, sink: &mut impl Sink<Whist>) {
        let led = self.table.led;
        self.hands[seat].remove(card);
        self.table.trick.insert(card);
        self.table.led = led.or(Some(card));
        self.table.turn = seat.other();
        sink.emit(self, Event::Played { seat, card, led });
        if let Some(led) = led {
            let beats = card.suit() == led.suit() && card > led;
            let winner = if beats { seat } else { seat.other() };
            self.table.won[winner] |= std::mem::take(&mut self.table.trick);
            (self.table.turn, self.table.led) = (winner, None);
            sink.emit(self, Event::Won(winner));
        }
    }

    fn resign(&mut self, seat: Seat, sink: &mut impl Sink<Whist>) {
        self.table.resigned = Some(seat);
        sink.emit(self, Event::Resigned(seat));
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.table.resigned != Some(seat)
    }

    fn winner(&self) -> Option<Seat> {
        let best = SEATS
            .into_iter()
            .max_by_key(|&seat| (self.is_in(seat), self.standing(seat)));
        best.filter(|_| self.next() == Next::Over)
    }

    fn standing(&self, seat: Seat) -> i32 {
        self.table.tricks(seat)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    table: Tabletop,
    /// The cards in each hand that the viewer may see.
    hands: [CardSet; 2],
    hand_sizes: [usize; 2],
}

impl Secrecy for Whist {
    type View = View;
    /// For each seat, the cards of the suits that it has failed to follow.
    type Memory = [CardSet; 2];

    fn view(&self, viewer: Viewer) -> View {
        let seen = |seat| viewer.sees(seat).then_some(self.hands[seat]);
        View {
            table: self.table,
            hands: SEATS.map(|seat| seen(seat).unwrap_or_default()),
            hand_sizes: self.hands.map(CardSet::len),
        }
    }

    fn witness(event: &Event, _: Viewer) -> Option<Event> {
        Some(event.clone())
    }

    fn new_memory(_: &Setup, _: Seat) -> [CardSet; 2] {
        [CardSet::EMPTY; 2]
    }

    fn remember(lacks: &mut [CardSet; 2], event: &Event) {
        if let Event::Played { seat, card, led } = *event
            && let Some(led) = led.filter(|led| led.suit() != card.suit())
        {
            lacks[seat] |= CardSet::suit(led.suit());
        }
    }

    fn sample(Knowledge { seat, view, memory }: &Knowledge<Whist>, rng: &mut Rng) -> Whist {
        let (rival, mut hands) = (seat.other(), view.hands);
        let unseen = DECK - hands[*seat] - view.table.face_up();
        hands[rival] = pick(unseen - memory[rival], view.hand_sizes[rival], rng);
        Whist {
            table: view.table,
            hands,
            stock: unseen - hands[rival],
        }
    }
}

fn pick(from: CardSet, count: usize, rng: &mut Rng) -> CardSet {
    let mut cards = from.to_cards();
    rng.shuffle(&mut cards);
    cards.into_iter().take(count).collect()
}

#[derive(Debug)]
pub enum Illegal {
    NotHeld(Card),
    MustFollow(Card),
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        Refusal::new(match illegal {
            Illegal::NotHeld(card) => msg!("whist-not-held", card),
            Illegal::MustFollow(card) => msg!("whist-must-follow", card),
        })
    }
}

impl Notation for Whist {
    type Illegal = Illegal;

    fn read(_: &'static str, words: &mut Words, _: Seat) -> Result<Card, Refusal> {
        words.card()
    }

    fn write(card: &Card, _: Seat) -> String {
        format!("play {card}")
    }

    fn check(view: &View, seat: Seat, &card: &Card) -> Result<(), Illegal> {
        let hand = view.hands[seat];
        let can_follow = |led: Card| !(hand & CardSet::suit(led.suit())).is_empty();
        match view.table.led {
            _ if !hand.contains(card) => Err(Illegal::NotHeld(card)),
            Some(led) if card.suit() != led.suit() && can_follow(led) => {
                Err(Illegal::MustFollow(led))
            }
            _ => Ok(()),
        }
    }
}

impl SingleStep for Whist {
    const MOVE_COUNT: Step = 20;

    fn numbered_move(number: Step) -> Card {
        Card::new(10 + (number % 5) as u8, Suit::ALL[usize::from(number / 5)])
    }
}

impl Presentation for Whist {
    fn scene(view: &View, narrator: &Narrator) -> Scene {
        let table = &view.table;
        let face_up = |card: Card| Piece::up(card.to_string(), card);
        let trick = Zone::new("trick", None, Layout::Row, msg!("whist-trick"));
        let mut zones = vec![trick.holding(table.trick.iter().map(face_up))];
        for seat in SEATS {
            let (owner, seen) = (narrator.who(seat), view.hands[seat]);
            let zone = |role, layout, label| Zone::new(role, Some(seat), layout, label);
            let won = zone("won", Layout::Row, msg!("whist-won", owner = owner.clone()));
            let hand = zone("hand", Layout::Hand, msg!("whist-hand", owner));
            let hand = hand.hiding(view.hand_sizes[seat] - seen.len());
            zones.push(hand.holding(seen.iter().map(face_up)));
            zones.push(won.holding(table.won[seat].iter().map(face_up)));
        }
        let player = |seat| Player {
            standing: table.tricks(seat),
            out: table.resigned == Some(seat),
            ..Player::default()
        };
        Scene {
            turn: Some(table.turn.number()),
            players: SEATS.map(player).into(),
            zones,
            ..Scene::default()
        }
    }

    fn narrate(event: &Event, narrator: &Narrator) -> Narration {
        let who = |seat| narrator.who(seat);
        match *event {
            Event::Dealt => Narration::new("draw", None, msg!("whist-dealt")),
            Event::Played { seat, card, .. } => {
                Narration::new("play", seat, msg!("whist-played", seat = who(seat), card))
            }
            Event::Won(seat) => Narration::new("win", seat, msg!("whist-took", seat = who(seat))),
            Event::Resigned(seat) => {
                Narration::new("resign", seat, msg!("whist-resigned", seat = who(seat)))
            }
        }
    }
}

impl SceneEncoding for Whist {
    const STEP_COUNT: Step = Whist::MOVE_COUNT;
    const ROLES: &'static [&'static str] = &["trick", "hand", "won"];
}

impl Strategy for Whist {}

impl Study for Whist {}

impl Audit for Whist {
    fn census(&self) -> Vec<Card> {
        let (hands, table) = (self.hands, self.table);
        let places = [hands[0], hands[1], table.won[0], table.won[1], self.stock];
        places.into_iter().flatten().chain(table.trick).collect()
    }

    fn disguise(&self, viewer: Option<Seat>, rng: &mut Rng) -> Whist {
        let mut twin = self.clone();
        for seat in SEATS.into_iter().filter(|&seat| viewer != Some(seat)) {
            let hidden = twin.stock | twin.hands[seat];
            twin.hands[seat] = pick(hidden, self.hands[seat].len(), rng);
            twin.stock = hidden - twin.hands[seat];
        }
        twin
    }

    fn agrees(&self, world: &Whist, _: Seat, witnessed: &[Event]) -> Result<(), String> {
        for event in witnessed {
            if let Event::Played { seat, card, led } = *event
                && let Some(led) = led.filter(|led| led.suit() != card.suit())
                && world.hands[seat]
                    .iter()
                    .any(|held| held.suit() == led.suit())
            {
                return Err(format!("seat {seat} did not follow {led}, yet could have"));
            }
        }
        Ok(())
    }
}
