//! A small neural network that judges a sampled world at the start of a turn. `tune.rs` trains it.

use cardfray_engine::{Card, CardSet, Seat};

use super::network::{FEATURES, Features, SIDE_FEATURES};
use super::weights::NETWORK;
use crate::superjack::creature::{CREATURE_CARDS, Creatures};
use crate::superjack::gems::{self, COLOURS, DRAWS, FIREBALLS, GEMS, MINES};
use crate::superjack::state::Superjack;
use crate::superjack::steps::seat_place;

/// One seat's cards as numbers, each roughly from 0 to 1.
fn side_features(world: &Superjack, seat: Seat) -> [f32; SIDE_FEATURES] {
    let (table, hand) = (&world.table, world.hands[seat]);
    let side = &table.sides[seat];
    let gem_count = |cards: CardSet| {
        COLOURS
            .into_iter()
            .map(|colour| gems::count(cards, colour))
            .sum::<usize>() as f32
    };
    let held = |rank| (hand & CardSet::rank(rank)).len() as f32 / 2.0;
    let in_play = |kind: Creatures| (side.creatures & kind).len() as f32 / 2.0;
    let [red, black] = COLOURS.map(|colour| gems::count(side.gems, colour));
    let [red_run, black_run] = COLOURS.map(|colour| gems::longest_straight_in(side.gems, colour));
    let payable = |extra: &dyn Fn(CardSet) -> usize| {
        let colour_cards = |colour| {
            table.house.within(
                gems::count(side.gems, colour) + extra(CardSet::colour(colour)),
                colour,
            )
        };
        let cards = COLOURS
            .into_iter()
            .fold(CardSet::EMPTY, |all, colour| all | colour_cards(colour));
        table.total_strength(Creatures::among(hand & cards, seat)) as f32 / 4.0
    };
    let soon = |colour: CardSet| {
        (hand & GEMS & colour).len().min(2)
            + if ((side.gems | hand) & MINES & colour).is_empty() {
                0
            } else {
                table.house.mining_gain()
            }
    };
    let jacks = side.creatures & Creatures::JACKS;
    let health = side.health as f32;
    let threat = table.total_strength(table.enemy_creatures(seat)) as f32;
    [
        health.min(40.0) / 20.0,
        2.0 / (health + 1.0),
        (threat / health).min(2.0),
        in_play(Creatures::JACKS),
        in_play(Creatures::QUEENS),
        in_play(Creatures::KINGS),
        in_play(Creatures::ACES),
        table.total_strength(jacks) as f32 / 4.0,
        jacks
            .iter()
            .map(|jack| f32::from(table.height(jack)))
            .sum::<f32>()
            / 3.0,
        table.total_strength(table.untapped(seat)) as f32 / 6.0,
        table.untapped(seat).len() as f32 / 3.0,
        f32::from(u8::from(!table.courtiers(seat).is_empty())),
        held(Card::JACK),
        held(Card::QUEEN),
        held(Card::KING),
        held(Card::ACE),
        gem_count(hand) / 3.0,
        gem_count(hand).min(1.0),
        gem_count(hand & FIREBALLS) / 2.0,
        payable(&|_| 0),
        payable(&soon),
        red.max(black).min(5) as f32 / 4.0,
        red.min(black).min(5) as f32 / 4.0,
        gem_count(side.gems & FIREBALLS) / 3.0,
        gem_count(side.gems & MINES) / 3.0,
        gem_count(side.gems & DRAWS) / 3.0,
        gem_count(gems::pair_leaders(side.gems)) / 2.0,
        gem_count(side.ready) / 6.0,
        red_run.max(black_run) as f32 / 4.0,
        red_run.min(black_run) as f32 / 4.0,
        gems::longest_straight(side.gems | hand).saturating_sub(3) as f32 / 2.0,
        table
            .strongest(side.dead_creatures)
            .map_or(0.0, |dead| f32::from(table.strength(dead)) / 3.0),
        f32::from(side.deck) / 30.0,
        ((table.unseen(seat) - hand) & CREATURE_CARDS).len() as f32 / f32::from(side.deck.max(1)),
    ]
}

/// Two seats as the network sees them. `first` is the one whose turn comes sooner.
pub fn features(world: &Superjack, first: Seat, second: Seat) -> Features {
    let mut features = [1.0; FEATURES];
    features[..SIDE_FEATURES].copy_from_slice(&side_features(world, first));
    features[SIDE_FEATURES..2 * SIDE_FEATURES].copy_from_slice(&side_features(world, second));
    features
}

/// With several opponents, the odds against the seat are the sum of each one's odds against it.
pub fn winning_chance(world: &Superjack, seat: Seat) -> f64 {
    let table = &world.table;
    if !table.seats.contains(seat) {
        return 0.0;
    }
    let wait = |seat| seat_place(seat, table.turn);
    let lead =
        |first, second| NETWORK.log_odds(&NETWORK.activations(&features(world, first, second)));
    let against = |rival| {
        libm::expf(if wait(rival) < wait(seat) {
            lead(rival, seat)
        } else {
            -lead(seat, rival)
        })
    };
    1.0 / (1.0 + f64::from(table.opponents(seat).iter().map(against).sum::<f32>()))
}
