//! Checks a fact that is only likely, by playing both moves on in fresh worlds.

use cardfray_engine::{Bot, CardSet, Rng, Rules, Seat, Secrecy};

use super::super::Board;
use crate::superjack::Superjack;
use crate::superjack::bot::reasons::{Fact, Means};
use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::moves::Move;
use crate::superjack::state::{Phase, Side};

const WORLDS: usize = 24;

impl Board {
    /// Whether `hard`, in fresh worlds, ends with more of this measure after `better` than after `played`.
    fn gains(
        &self,
        [played, better]: [&Move; 2],
        later: bool,
        measure: impl Fn(&Superjack) -> i32,
    ) -> bool {
        let (rng, last) = (&mut Rng::new(2), self.0.table.turns + u32::from(later));
        let gains = (0..WORLDS).map(|_| {
            let world = Board(Superjack::sample(&self.knowledge(), rng));
            let [worse, other] = [played, better].map(|mv| {
                let mut game = world.made(mv).unwrap();
                while game.0.table.turns <= last && game.0.table.phase != Phase::Over {
                    game = game
                        .made(&Bot::Hard(Some(1)).choose(&game.knowledge(), rng))
                        .unwrap();
                }
                measure(&game.0)
            });
            other - worse
        });
        gains.sum::<i32>() > 0
    }

    /// For a fact that is only likely, in a game for two: whether it comes about.
    pub(super) fn foretells(&self, fact: Fact, moves: [&Move; 2]) -> Option<bool> {
        let (table, seat) = (&self.0.table, self.0.table.mover());
        let rival = table.seats.after(seat);
        let named = |owner: Seat, by: Means| {
            let hand = if owner == seat {
                self.0.hands[seat]
            } else {
                CardSet::EMPTY
            };
            let Side {
                creatures, gems, ..
            } = table.sides[owner];
            let unseen = by.creatures - creatures - Creatures::among(hand, seat);
            assert!(
                unseen.is_empty() && (gems | hand).includes(by.gems),
                "{fact:?}"
            );
        };
        let has = |owner, health| assert_eq!(self.0.standing(owner), health, "{fact:?}");
        let alive = |game: &Superjack, owner: Seat, one| {
            let gone = game.table.sides[owner].dead_creatures | game.table.enemy_creatures(owner);
            i32::from(!gone.contains(one))
        };
        Some(match fact {
            Fact::Defeat { health, by, later }
            | Fact::MoreTaken {
                health, by, later, ..
            } => {
                named(rival, by);
                has(seat, health);
                self.gains(moves, later, |game| game.standing(seat))
            }
            Fact::MissedWin { health, by, later }
            | Fact::LessDealt {
                health, by, later, ..
            } => {
                named(seat, by);
                has(rival, health);
                self.gains(moves, later, |game| -game.standing(rival))
            }
            Fact::Loss { own, by, later } => {
                named(rival, by);
                self.gains(moves, later, |game| alive(game, seat, own))
            }
            Fact::MissedKill { foe, by, later } => {
                named(seat, by);
                self.gains(moves, later, |game| -alive(game, rival, foe))
            }
            Fact::MissedCreature { card, later } => {
                assert!(self.0.hands[seat].contains(card));
                let creature = Creature::new(card, seat);
                self.gains(moves, later, |game| {
                    let is_out = !game.hands[seat].contains(card);
                    i32::from(is_out) + i32::from(game.table.creatures().contains(creature))
                })
            }
            _ => return None,
        })
    }
}
