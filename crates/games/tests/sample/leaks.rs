//! The kit catches each kind of leak, planted in a wrapper around the sample game.

use std::cell::Cell;

use cardfray_engine::scene::{Badge, Narration, Scene};
use cardfray_engine::{
    Audit, Card, CardSet, Chance, ChanceOutcome, Info, Knowledge, Message, Narrator, Next,
    Notation, Presentation, Refusal, Rng, Rules, SceneEncoding, Seat, Secrecy, Setup, SingleStep,
    Sink, Step, Strategy, Study, Viewer, Words, kit,
};

use crate::whist::{self, Whist};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    View,
    /// The view leaks only in the middle of a move.
    ViewAtEvent,
    Event,
    /// The event tells the seat that waits, in most of whose twins the move is illegal.
    EventToRival,
    Refusal,
    Scene,
    NoDisguise,
}

thread_local! {
    static FAULT: Cell<Fault> = const { Cell::new(Fault::None) };
}

fn fault_found(fault: Fault) -> String {
    FAULT.set(fault);
    let record = kit::check::<Leaky>(10, 2).unwrap_err();
    record.lines().last().unwrap().to_owned()
}

#[test]
fn the_wrapper_passes_with_nothing_planted() {
    FAULT.set(Fault::None);
    kit::check::<Leaky>(10, 2).unwrap();
}

#[test]
fn each_planted_fault_is_caught_by_its_own_check() {
    for (fault, words) in [
        (Fault::View, "the view of Seat(Seat(0)) depends"),
        (Fault::ViewAtEvent, "the view of Seat(Seat(0)) at"),
        (Fault::Event, "is told"),
        (Fault::EventToRival, "is told"),
        (Fault::Refusal, "the refusal of"),
        (Fault::Scene, "the scene of"),
        (Fault::NoDisguise, "disguise returns its input"),
    ] {
        let found = fault_found(fault);
        assert!(found.contains(words), "{words}: {found}");
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Leaky {
    game: Whist,
    is_mid_move: bool,
}

/// The undealt cards if this is the fault that is planted, and otherwise none.
fn leak(fault: Fault, game: &Whist) -> CardSet {
    if FAULT.get() != fault {
        return CardSet::EMPTY;
    }
    let narrator = Narrator {
        reader: None,
        names: &[],
    };
    let zones = Whist::scene(&game.view(Viewer::AllCards), &narrator).zones;
    let dealt = zones
        .iter()
        .flat_map(|zone| &zone.cards)
        .filter_map(|piece| piece.face);
    game.census().into_iter().collect::<CardSet>() - dealt.collect()
}

/// A field that equality overlooks, which is how a secret gets past a comparison of views.
#[derive(Clone, Debug)]
struct Overlooked(CardSet);

impl PartialEq for Overlooked {
    fn eq(&self, _: &Overlooked) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq)]
struct View {
    view: whist::View,
    leaked: CardSet,
    for_refusal: Overlooked,
    for_scene: Overlooked,
}

#[derive(Clone, Debug, PartialEq)]
struct Event {
    event: whist::Event,
    to_all: CardSet,
    to_rival: CardSet,
}

fn relay(sink: &mut impl Sink<Leaky>) -> impl Sink<Whist> {
    |game: &Whist, event: whist::Event| {
        let event = Event {
            event,
            to_all: leak(Fault::Event, game),
            to_rival: leak(Fault::EventToRival, game),
        };
        sink.emit(
            &Leaky {
                game: game.clone(),
                is_mid_move: true,
            },
            event,
        );
    }
}

impl Rules for Leaky {
    type Move = Card;
    type Event = Event;

    const INFO: &'static Info = &Info {
        hard_iterations: 1,
        ..*Whist::INFO
    };

    fn new(setup: &Setup) -> Leaky {
        Leaky {
            game: Whist::new(setup),
            is_mid_move: false,
        }
    }

    fn next(&self) -> Next {
        self.game.next()
    }

    fn chance(&self) -> Chance {
        self.game.chance()
    }

    fn resolve(&mut self, outcome: &ChanceOutcome, sink: &mut impl Sink<Leaky>) {
        self.game.resolve(outcome, &mut relay(sink));
    }

    fn play(&mut self, seat: Seat, card: &Card, sink: &mut impl Sink<Leaky>) {
        self.game.play(seat, card, &mut relay(sink));
    }

    fn resign(&mut self, seat: Seat, sink: &mut impl Sink<Leaky>) {
        self.game.resign(seat, &mut relay(sink));
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.game.is_in(seat)
    }

    fn winner(&self) -> Option<Seat> {
        self.game.winner()
    }

    fn standing(&self, seat: Seat) -> i32 {
        self.game.standing(seat)
    }
}

impl Secrecy for Leaky {
    type View = View;
    type Memory = <Whist as Secrecy>::Memory;

    fn view(&self, viewer: Viewer) -> View {
        let fault = if self.is_mid_move {
            Fault::ViewAtEvent
        } else {
            Fault::View
        };
        View {
            view: self.game.view(viewer),
            leaked: leak(fault, &self.game),
            for_refusal: Overlooked(leak(Fault::Refusal, &self.game)),
            for_scene: Overlooked(leak(Fault::Scene, &self.game)),
        }
    }

    fn witness(event: &Event, viewer: Viewer) -> Option<Event> {
        let mut seen = event.clone();
        if !matches!(seen.event, whist::Event::Played { seat, .. } if viewer.sees(seat.other())) {
            seen.to_rival = CardSet::EMPTY;
        }
        Some(seen)
    }

    fn new_memory(setup: &Setup, seat: Seat) -> Self::Memory {
        Whist::new_memory(setup, seat)
    }

    fn remember(memory: &mut Self::Memory, seen: &Event) {
        Whist::remember(memory, &seen.event);
    }

    fn sample(Knowledge { seat, view, memory }: &Knowledge<Leaky>, rng: &mut Rng) -> Leaky {
        let knowledge = Knowledge {
            seat: *seat,
            view: view.view.clone(),
            memory: *memory,
        };
        Leaky {
            game: Whist::sample(&knowledge, rng),
            is_mid_move: false,
        }
    }
}

impl Notation for Leaky {
    type Illegal = Refusal;

    fn read(verb: &'static str, words: &mut Words, seat: Seat) -> Result<Card, Refusal> {
        Whist::read(verb, words, seat)
    }

    fn write(card: &Card, seat: Seat) -> String {
        Whist::write(card, seat)
    }

    fn check(view: &View, seat: Seat, card: &Card) -> Result<(), Refusal> {
        Whist::check(&view.view, seat, card).map_err(|illegal| match view.for_refusal.0 {
            undealt if undealt.contains(*card) => Message::plain("that card was not dealt").into(),
            _ => illegal.into(),
        })
    }
}

impl SingleStep for Leaky {
    const MOVE_COUNT: Step = Whist::MOVE_COUNT;

    fn numbered_move(number: Step) -> Card {
        Whist::numbered_move(number)
    }
}

impl Presentation for Leaky {
    fn scene(view: &View, narrator: &Narrator) -> Scene {
        let mut scene = Whist::scene(&view.view, narrator);
        scene
            .badges
            .push(Badge::new("undealt", Message::plain(view.for_scene.0)));
        scene
    }

    fn narrate(seen: &Event, narrator: &Narrator) -> Narration {
        Whist::narrate(&seen.event, narrator)
    }
}

impl SceneEncoding for Leaky {
    const STEP_COUNT: Step = Whist::STEP_COUNT;
    const ROLES: &'static [&'static str] = Whist::ROLES;
}

impl Strategy for Leaky {
    fn explain(_: &Knowledge<Leaky>, _: &Card, _: &Narrator) -> Message {
        Message::plain("Any card will do.")
    }
}

impl Study for Leaky {}

impl Audit for Leaky {
    fn census(&self) -> Vec<Card> {
        self.game.census()
    }

    fn disguise(&self, seat: Option<Seat>, rng: &mut Rng) -> Leaky {
        match FAULT.get() {
            Fault::NoDisguise => self.clone(),
            _ => Leaky {
                game: self.game.disguise(seat, rng),
                ..*self
            },
        }
    }

    fn agrees(&self, world: &Leaky, seat: Seat, witnessed: &[Event]) -> Result<(), String> {
        let events: Vec<_> = witnessed.iter().map(|seen| seen.event.clone()).collect();
        self.game.agrees(&world.game, seat, &events)
    }
}
