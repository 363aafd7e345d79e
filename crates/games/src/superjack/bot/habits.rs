//! The ways in which people stray from sound play. The ladder's levels are made of these.

use cardfray_engine::Rng;

use super::kinds::Kinds;
use super::player::Player;
use crate::superjack::creature::Lineup;
use crate::superjack::moves::{Action, Blocks, Move};
use crate::superjack::options::Moment;

#[derive(Clone, Copy)]
pub enum Habit {
    /// Does not think of these kinds of move.
    Overlooks(Kinds),
    /// Plays a gem with no thought for the colours in hand.
    AnyGem,
    /// Attacks with everything, and leaves no blocker, unless a single defender outweighs it all.
    Rash,
    /// Sends only the strongest of its attackers, unless together they could end the game.
    Timid,
    /// Lets an attack through, unless it would be fatal.
    Unguarded,
    /// Blocks as if any blow would be fatal.
    Anxious,
    /// Stacks any two Jacks, though one Fireball could kill both.
    Stacks,
}

/// Each habit, with the decisions in a hundred at which it shows.
pub type Habits = &'static [(Habit, u8)];

fn shows(percent: u8, rng: &mut Rng) -> bool {
    rng.below(100) < percent.into()
}

impl Player<'_> {
    /// The move that `think` finds among those that are not overlooked, as the other habits bend it.
    pub fn move_with(
        mut self,
        habits: Habits,
        rng: &mut Rng,
        think: impl FnOnce(&Player, &mut Rng) -> Move,
    ) -> Move {
        for &(habit, percent) in habits {
            if let Habit::Overlooks(kinds) = habit
                && shows(percent, rng)
            {
                self.forbidden = self.forbidden.and(kinds);
            }
        }
        let sound = think(&self, rng);
        for &(habit, percent) in habits {
            if shows(percent, rng)
                && let Some(mv) = self.bend(&sound, habit, rng)
            {
                return mv;
            }
        }
        sound
    }

    /// What the habit makes of a sound move, if it bears on it.
    fn bend(&self, sound: &Move, habit: Habit, rng: &mut Rng) -> Option<Move> {
        let (table, seat) = (self.table, self.seat);
        match (habit, sound) {
            (Habit::AnyGem, Move::Act(Action::Gem(_))) => {
                let gems = table.playable_gems(self.hand).to_cards();
                Some(Move::Act(Action::Gem(*rng.pick(&gems)?)))
            }
            (Habit::Rash, Move::Attack(..) | Move::End) if table.may_attack() => {
                let (victim, able) = (table.likeliest_victim(seat), self.attackers_in_mind());
                let guard = table.strongest(table.untapped(victim));
                let least = guard.map_or(1, |guard| table.strength(guard));
                (table.total_strength(able) >= least.into())
                    .then(|| Move::Attack(victim, able.iter().collect()))
            }
            (Habit::Timid, Move::Attack(victim, attackers)) => {
                let attackers = attackers.iter().copied().collect();
                let mut alone = Lineup::new();
                alone.push(table.strongest(attackers)?);
                (table.total_strength(attackers) < table.sides[*victim].health)
                    .then_some(Move::Attack(*victim, alone))
            }
            (Habit::Unguarded, Move::Block(_)) => {
                let damage = table.forecast(&table.combat).to_defender;
                (damage < self.side.health).then(|| Move::Block(Blocks::new()))
            }
            (Habit::Anxious, Move::Block(_)) => {
                let mut feared = table.clone();
                feared.sides[seat].health = 1;
                Some(Move::block(feared.heuristic_blocks(&table.combat)))
            }
            (Habit::Stacks, Move::Attack(..) | Move::End) if table.moment() == Moment::Main => {
                self.stack_at_least(2).map(Move::Act)
            }
            _ => None,
        }
    }
}
