//! Things to try on a copy of a position, by checked moves. Each gives `None` if the rules refuse it.

use cardfray_engine::{Card, CardSet, Notation, Rules, Seat, Secrecy, Silent, Viewer};

use super::super::Board;
use crate::superjack::Superjack;
use crate::superjack::bot::reasons::Means;
use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::gems;
use crate::superjack::growth::Growth;
use crate::superjack::moves::{Action, Block, Blocks, Move};
use crate::superjack::state::{Combat, Phase};

impl Board {
    pub(super) fn made(&self, mv: &Move) -> Option<Board> {
        let (mut game, seat) = (self.clone(), self.0.table.mover());
        Superjack::check(&self.0.view(Viewer::Seat(seat)), seat, mv).ok()?;
        game.0.play(seat, mv, &mut Silent);
        Some(game)
    }

    pub(super) fn acted(&self, action: Action) -> Option<Board> {
        self.made(&Move::Act(action))
    }

    /// Once everyone has let the newest spell take effect.
    pub(super) fn unanswered(mut self) -> Board {
        let waiting = self.0.table.spells.len();
        while waiting > 0
            && self.0.table.spells.len() >= waiting
            && let Some(next) = self.made(&Move::Pass)
        {
            self = next;
        }
        self
    }

    pub(super) fn after_damage(mut self) -> Board {
        while self.0.table.in_combat() {
            let combat = &self.0.table.combat;
            let order = |foe| Move::Order(foe, combat.blockers_of(foe).collect());
            let next = self
                .made(&Move::Pass)
                .or_else(|| self.made(&order(combat.to_order()?)));
            self = next.unwrap();
        }
        self
    }

    /// The same table, with this attacker alone waiting for a block.
    pub(super) fn attacked_by(&self, attacker: Creature, defender: Seat) -> Board {
        let mut game = self.clone();
        let table = &mut game.0.table;
        (table.phase, table.turn, table.actor) =
            (Phase::Block, table.controller(attacker), defender);
        table.spells.clear();
        table.combat = Combat {
            defender,
            attackers: [attacker].into_iter().collect(),
            ..Combat::default()
        };
        game
    }

    pub(super) fn blocked(&self, attacker: Creature, blocker: Creature) -> Option<Board> {
        let game = self.attacked_by(attacker, self.0.table.controller(blocker));
        game.made(&Move::Block(
            [Block { attacker, blocker }].into_iter().collect(),
        ))
    }

    /// Once the mover has equipped and stacked these on a creature.
    pub(super) fn grown(
        mut self,
        creature: Creature,
        Means { creatures, gems }: Means,
    ) -> Option<Board> {
        for gem in gems::one_of_each(gems) {
            self = self.acted(Action::Equip {
                creature,
                gems: gems::twins(gem),
            })?;
        }
        creatures.iter().try_fold(self, |game, top| {
            game.acted(Action::Stack {
                top,
                bottom: creature,
            })
        })
    }

    pub(super) fn with_growth(self, growth: Growth) -> Option<Board> {
        let game = self.grown(
            growth.creature,
            Means {
                creatures: growth.jacks,
                gems: growth.gems,
            },
        )?;
        (game.0.table.strength(growth.creature) == growth.strength).then_some(game)
    }

    /// Whether `own` and `foe` are dead after they have fought.
    pub(super) fn fought(
        &self,
        own: Creature,
        foe: Creature,
        growth: Option<Growth>,
    ) -> Option<(bool, bool)> {
        let game = self.blocked(foe, own).map(|game| (game, true));
        let (mut game, foe_attacks) = game.or_else(|| Some((self.blocked(own, foe)?, false)))?;
        if let Some(growth) = growth {
            game = match game.clone().with_growth(growth).filter(|_| foe_attacks) {
                Some(grown) => grown,
                None => self
                    .blocked(own, foe)?
                    .made(&Move::Pass)?
                    .with_growth(growth)?,
            };
        }
        let left = game.after_damage().0.table.creatures();
        Some((!left.contains(own), !left.contains(foe)))
    }

    /// The damage that a block lets through, with health to spare for all of it.
    pub(super) fn taken(&self, block: &Move) -> Option<i32> {
        let (seat, mut game) = (self.0.table.mover(), self.clone());
        game.0.table.sides[seat].health = 999;
        Some(999 - game.made(block)?.after_damage().0.standing(seat))
    }

    /// The damage that these deal one by one, unblocked.
    pub(super) fn dealt(&self, attackers: Creatures, in_their_next_turn: bool) -> Option<i32> {
        let each = attackers.iter().map(|attacker| {
            let rival = self.0.table.seats.after(self.0.table.controller(attacker));
            let mut game = self.attacked_by(attacker, rival);
            if in_their_next_turn {
                game.0.table.pairs[attacker] = Default::default();
            }
            game.taken(&Move::Block(Blocks::new()))
        });
        each.sum()
    }

    /// Whether the mover can summon a card with some of its gems.
    pub(super) fn can_summon(&self, card: Card) -> bool {
        let ready = self.0.table.sides[self.0.table.mover()].ready & CardSet::colour(card.colour());
        (0..=ready.len()).any(|count| {
            self.acted(Action::Summon {
                card,
                gems: ready.iter().take(count).collect(),
            })
            .is_some()
        })
    }
}
