//! The levels: `medium`'s rules of thumb and then `hard`'s policy, bent by habits, and at the top `hard` itself.

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{Card, Knowledge, Rng, Rung, Suit};

use super::habits::Habit::{Anxious, AnyGem, Overlooks, Rash, Stacks, Timid, Unguarded};
use super::habits::Habits;
use super::kinds::Kind::{
    Charge, Counter, Destroy, Draw, Equip, FireballCreature, FireballPlayer, Heal, Mine, Research,
    Revive, Royal, Stack, Steal,
};
use super::kinds::Kinds;
use super::player::Player;
use super::search;
use crate::superjack::INFO;
use crate::superjack::moves::Move;
use crate::superjack::state::Superjack;

pub const LADDER: &[Rung] = &[
    Rung::quick(Card::JACK, Suit::Diamonds, 860),
    Rung::quick(Card::JACK, Suit::Hearts, 960),
    Rung::quick(Card::JACK, Suit::Clubs, 1090),
    Rung::quick(Card::QUEEN, Suit::Diamonds, 1250),
    Rung::quick(Card::QUEEN, Suit::Hearts, 1380),
    Rung::quick(Card::QUEEN, Suit::Clubs, 1500),
    Rung::searching(Card::KING, Suit::Diamonds, 1620),
    Rung::searching(Card::KING, Suit::Clubs, 1740),
    Rung::searching(Card::KING, Suit::Spades, 1880),
];

const ACE_SPELLS: Kinds = Kinds::of(&[Destroy, Counter]);
/// What a beginner has yet to learn.
const SUBTLETIES: Kinds = ACE_SPELLS.and(Kinds::of(&[
    FireballCreature,
    Draw,
    Heal,
    Research,
    Revive,
    Steal,
    Royal,
]));
const COMBINATIONS: Kinds = Kinds::of(&[Equip, Stack, Charge]);
const MINING: Kinds = Kinds::of(&[Mine]);
const PAIRS: Kinds = Kinds::of(&[Equip]);
const SACRIFICES: Kinds = Kinds::of(&[
    FireballCreature,
    FireballPlayer,
    Mine,
    Draw,
    Research,
    Revive,
    Steal,
]);

/// Of each level but the last, which has none.
const HABITS: [Habits; LADDER.len() - 1] = [
    &[
        (Overlooks(SUBTLETIES.and(COMBINATIONS).and(MINING)), 100),
        (AnyGem, 60),
        (Timid, 100),
        (Unguarded, 50),
    ],
    &[
        (Overlooks(SUBTLETIES.and(COMBINATIONS)), 100),
        (Overlooks(MINING), 85),
        (AnyGem, 100),
        (Anxious, 100),
    ],
    &[
        (Overlooks(SACRIFICES.and(Kinds::of(&[Heal]))), 100),
        (Overlooks(ACE_SPELLS.and(PAIRS)), 35),
        (AnyGem, 100),
    ],
    &[
        (Overlooks(SUBTLETIES), 100),
        (Overlooks(PAIRS), 50),
        (Overlooks(MINING), 28),
        (AnyGem, 50),
        (Stacks, 100),
    ],
    &[
        (Overlooks(ACE_SPELLS.and(PAIRS)), 100),
        (Overlooks(Kinds::of(&[Mine, FireballCreature])), 30),
        (Rash, 100),
        (Unguarded, 100),
    ],
    &[],
    &[(Overlooks(ACE_SPELLS), 100), (AnyGem, 45)],
    &[(
        Overlooks(ACE_SPELLS.and(Kinds::of(&[Mine, Equip, Draw]))),
        30,
    )],
];

pub fn choose(knowledge: &Knowledge<Superjack>, rung: usize, rng: &mut Rng) -> Move {
    let Some(&habits) = HABITS.get(rung) else {
        return in_part::<part::Search, _>(|| {
            search::best_move(knowledge, INFO.hard_iterations, rng)
        });
    };
    Player::knowing(knowledge).move_with(habits, rng, |player, rng| {
        if LADDER[rung].searches {
            in_part::<part::Search, _>(|| search::first_thought(knowledge, player, rng))
        } else {
            player.heuristic_move(rng)
        }
    })
}
