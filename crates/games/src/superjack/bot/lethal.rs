//! Proofs that a seat wins this turn, whatever the unseen cards are and whatever its last opponent does.
//!
//! Aces are the only cards that can be played from the hand in another player's turn, so the proof hands the opponent
//! every Ace that they could hold or draw, and tries every legal move of theirs. The prover draws no card.

use std::collections::HashMap;

use cardfray_engine::{Card, CardSet, Rules, Seat, Silent};

use super::player::Player;
use crate::superjack::creature::{ACES, CREATURE_CARDS, Creatures};
use crate::superjack::gems::{self, DRAWS, FIREBALLS, GEMS};
use crate::superjack::moves::{Action, Blocks, Move};
use crate::superjack::options::Moment;
use crate::superjack::state::{Phase, Superjack, Tabletop};
use crate::superjack::steps::{Choice, Draft, Verb, choices};

pub struct Prover {
    seat: Seat,
    /// The positions that may still be visited. A crowded one counts for several.
    budget: u32,
    /// By position and actions allowed, whether a win is proved. It is only ever looked up.
    known: HashMap<(Tabletop, u8), bool>,
}

impl Prover {
    pub fn new(seat: Seat, budget: u32) -> Prover {
        Prover {
            seat,
            budget,
            known: HashMap::new(),
        }
    }

    /// The first move of a sure win, and the fewest actions that the win was found to need, up to `most`.
    pub fn sure_win(&mut self, world: &Superjack, most: u8) -> Option<(Move, u8)> {
        let worst = self.is_provable(world).then(|| self.worst_case(world))?;
        (0..=most).find_map(|actions| Some((self.winning_move(&worst, actions)?, actions)))
    }

    /// Whether this legal move begins a sure win with up to `most` actions.
    pub fn begins_win(&mut self, world: &Superjack, mv: &Move, most: u8) -> bool {
        if !self.is_provable(world) {
            return false;
        }
        let worst = self.worst_case(world);
        Player::to_move(&worst).might_win() && (0..=most).any(|most| self.wins(&worst, mv, most))
    }

    fn is_provable(&self, world: &Superjack) -> bool {
        let table = &world.table;
        table.seats.len() == 2
            && table.turn == self.seat
            && table.turns > 0
            && table.moment() != Moment::Discard
    }

    /// The world with the opponent's deck emptied, and in their hand every Ace that they could come by this turn.
    fn worst_case(&self, world: &Superjack) -> Superjack {
        let (mut worst, rival) = (world.clone(), world.table.seats.after(self.seat));
        let side = &mut worst.table.sides[rival];
        let may_draw = !(side.ready & DRAWS).is_empty()
            || gems::longest_straight(side.ready) >= gems::RESEARCH;
        let unseen = world.table.unseen(rival);
        let aces = if side.hand > 0 || may_draw {
            unseen & ACES
        } else {
            CardSet::EMPTY
        };
        // The other cards are there to be discarded after research.
        worst.hands[rival] = (unseen - ACES) | aces;
        (side.hand, side.deck) = (worst.hands[rival].len() as u8, 0);
        worst
    }

    fn winning_move(&mut self, world: &Superjack, actions: u8) -> Option<Move> {
        let player = Player::to_move(world);
        if self.budget == 0 || !player.might_win() {
            return None;
        }
        let candidates = player.candidates(player.move_on(), |_| true);
        self.spend(world.table.effort(candidates.len()))?;
        candidates
            .into_iter()
            .find(|mv| self.wins(world, mv, actions))
    }

    fn wins(&mut self, world: &Superjack, mv: &Move, actions: u8) -> bool {
        match mv {
            Move::End | Move::Act(Action::Draw(_) | Action::Research(_) | Action::Heal(_)) => false,
            Move::Act(_) => actions > 0 && self.wins_after(world, mv, actions - 1),
            _ => self.wins_after(world, mv, actions),
        }
    }

    /// None once the budget is gone.
    fn spend(&mut self, effort: u32) -> Option<()> {
        self.budget = self.budget.saturating_sub(effort);
        (self.budget > 0).then_some(())
    }

    fn wins_after(&mut self, world: &Superjack, mv: &Move, actions: u8) -> bool {
        if self.spend(world.table.effort(1)).is_none() {
            return false;
        }
        let mut world = world.clone();
        world.play(world.table.mover(), mv, &mut Silent);
        if world.table.phase == Phase::Over
            || world.table.phase == Phase::EndStep
            || world.table.turn != self.seat
        {
            return world.winner() == Some(self.seat);
        }
        let key = (world.table.clone(), actions);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let wins = if world.table.mover() == self.seat {
            self.winning_move(&world, actions).is_some()
        } else {
            Player::to_move(&world).each_reply(&mut |reply| self.wins_after(&world, reply, actions))
        };
        self.known.insert(key, wins);
        wins
    }
}

impl Player<'_> {
    /// False if even an opponent who does nothing could not be put out this turn.
    fn might_win(&self) -> bool {
        let (table, seat) = (self.table, self.seat);
        let gems = self.side.ready
            | if table.gems_left() == 0 {
                CardSet::EMPTY
            } else {
                self.hand & GEMS
            };
        let waiting = table
            .spells
            .iter()
            .filter(|spell| spell.caster == seat)
            .count() as i32;
        let fireball = i32::from(table.house.fireball_player);
        let (fighters, recruits) = match table.phase {
            Phase::FirstMain => (table.untapped(seat), self.hand & CREATURE_CARDS),
            _ => (
                table.combat.attackers.iter().copied().collect(),
                CardSet::EMPTY,
            ),
        };
        let jacks = fighters & Creatures::JACKS;
        let growth = if jacks.is_empty() {
            0
        } else {
            table.total_strength(self.side.creatures & Creatures::JACKS)
        };
        let recruits: i32 = recruits
            .iter()
            .map(|card| i32::from(table.house.size(card.rank())))
            .sum();
        let extras = (gems & FIREBALLS).len() * usize::from(table.house.fireball_player)
            + 2 * gems::pair_leaders(gems).len()
            + gems::longest_straight(gems) / gems::REVIVE
                * usize::from(table.house.size(Card::ACE));
        let most = table.total_strength(fighters)
            + growth
            + recruits
            + waiting * fireball.max(table.house.size(Card::ACE).into())
            + extras as i32;
        most >= table.sides[table.seats.after(seat)].health
    }

    /// Whether `holds` is true of every legal move, the likeliest refutation first.
    fn each_reply(&self, holds: &mut impl FnMut(&Move) -> bool) -> bool {
        let (table, moment) = (self.table, self.table.moment());
        if moment == Moment::Discard {
            // A discarded creature could be revived, but one gem is as good as another.
            let mut cards = (self.hand & CREATURE_CARDS)
                .iter()
                .chain((self.hand & GEMS).first());
            return cards.all(|card| holds(&Move::Discard(card)));
        }
        let mut each_block = |blocks: &Blocks| holds(&Move::block(*blocks));
        if moment == Moment::Block
            && !(each_block(&table.heuristic_blocks(&table.combat))
                && self.each_block(
                    table.untapped(self.seat),
                    &mut Blocks::new(),
                    &mut each_block,
                ))
        {
            return false;
        }
        self.each_completion(&Draft::default(), holds)
    }

    /// Follows every step but those of blocks, taking the gems of a set in one order only.
    fn each_completion(&self, draft: &Draft, holds: &mut impl FnMut(&Move) -> bool) -> bool {
        let mut all_hold = true;
        choices(self.table, self.seat, self.hand, draft, &mut |choice| {
            let is_repeat = matches!(choice, Choice::Gem(_, gem) if !draft.gems.contains(&gem) && draft.gems.last() > Some(&gem));
            if all_hold && !is_repeat {
                let mut next = draft.clone();
                all_hold = match next.take(self.table, self.seat, choice) {
                    Some(mv) => holds(&mv),
                    None => next.verb == Some(Verb::Block) || self.each_completion(&next, holds),
                };
            }
        });
        all_hold
    }
}
