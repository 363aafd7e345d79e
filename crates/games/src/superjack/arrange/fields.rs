//! What can be said about a position.

use cardfray_engine::placing::{Field, FieldWord, of_seat};
use cardfray_engine::{Card, CardSet, Seat, Seats, Setup, msg};

use crate::superjack::creature::{ACES, CREATURE_CARDS};
use crate::superjack::gems::GEMS;
use crate::superjack::house::House;
use crate::superjack::state::{DECK, DECK_SIZE};

const MAX_HEALTH: u16 = 199;
const MAX_TURN: u16 = 999;
/// From one deck. It keeps a player's creatures within a lineup, whatever is stolen later.
const MAX_STOLEN: usize = 6;

/// The key of the cards of one deck that lie before a seat: `creatures 1`, or `creatures 1 from 2`.
pub fn key(name: &str, seat: Seat, deck: Seat) -> String {
    if deck == seat {
        of_seat(name, seat)
    } else {
        format!("{name} {seat} from {deck}")
    }
}

pub fn fields(setup: &Setup) -> Vec<Field> {
    let (house, players) = (House::new(setup), setup.players());
    let seats = Seats::all(players);
    let mut fields = Vec::new();
    for seat in seats.iter() {
        fields.extend(own(seat, &house));
        fields.extend(
            seats
                .without(seat)
                .iter()
                .flat_map(|deck| stolen(seat, deck)),
        );
    }
    let phases = vec![
        FieldWord::new("first-main", msg!("superjack-arrange-phase.first")),
        FieldWord::new("second-main", msg!("superjack-arrange-phase.second")),
    ];
    let (played, allowed) = (msg!("superjack-arrange-played"), house.gems_per_turn);
    fields.extend([
        Field::turn(players),
        Field::choice("phase", msg!("superjack-arrange-phase"), phases),
        Field::number("gems-played", played, 0, allowed.into(), 0),
    ]);
    if players > 2 {
        let label = msg!("superjack-arrange-defender");
        fields.push(Field::any_seat("defender", label, players));
    }
    let label = msg!("superjack-arrange-turns");
    fields.push(Field::number("turn-number", label, 1, MAX_TURN, 1).rare());
    fields
}

fn tapped(cards: CardSet) -> FieldWord {
    FieldWord::mark("tapped", msg!("superjack-arrange-mark.tapped"), cards)
}

fn creature_marks() -> Vec<FieldWord> {
    let (all, jacks) = (CREATURE_CARDS, CardSet::rank(Card::JACK));
    vec![
        tapped(all),
        FieldWord::mark("attacking", msg!("superjack-arrange-mark.attacking"), all),
        FieldWord::mark(
            "untrained",
            msg!("superjack-arrange-mark.untrained"),
            all - ACES,
        ),
        FieldWord::mark("charged", msg!("superjack-arrange-mark.charged"), all),
        FieldWord::mark("stacked", msg!("superjack-arrange-mark.stacked"), jacks),
    ]
}

fn own(seat: Seat, house: &House) -> [Field; 6] {
    let list = |key, label, pool: CardSet| Field::cards(key, label, pool, pool.len());
    // The first seat is taken for the one whose hand is in sight.
    let hidden = if seat == Seat::FIRST { 0 } else { house.hand };
    let (unknown, health) = (
        msg!("superjack-arrange-hidden"),
        msg!("superjack-arrange-health"),
    );
    [
        list("hand", msg!("arrange-hand"), DECK),
        list("gems", msg!("superjack-arrange-gems"), GEMS).marked(vec![tapped(GEMS)]),
        list("creatures", msg!("superjack-arrange-creatures"), DECK)
            .marked(creature_marks())
            .noted(msg!("superjack-arrange-creatures.note")),
        list("graveyard", msg!("superjack-arrange-graveyard"), DECK),
        Field::number("health", health, 0, MAX_HEALTH, house.health.into()),
        Field::number("hidden", unknown, 0, DECK_SIZE as u16, hidden.into()),
    ]
    .map(|field| field.drawn_from(seat).owned_by(seat))
}

fn stolen(seat: Seat, deck: Seat) -> [Field; 2] {
    let number = deck.number();
    let list = |name, label, most| Field {
        seat: Some(seat.number()),
        ..Field::cards(&key(name, seat, deck), label, CREATURE_CARDS, most)
            .drawn_from(deck)
            .rare()
    };
    let (living, dead) = (
        msg!("superjack-arrange-stolen", number),
        msg!("superjack-arrange-stolen-dead", number),
    );
    [
        list("creatures", living, MAX_STOLEN).marked(creature_marks()),
        list("graveyard", dead, CREATURE_CARDS.len()),
    ]
}
