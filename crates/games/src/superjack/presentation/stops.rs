//! When a person is asked, and when the table moves on for them.

use cardfray_engine::{Card, CardSet, Seat, Step, Stops, menu};

use crate::superjack::creature::{ACES, Creature, Creatures};
use crate::superjack::gems::{self, COLOURS, DRAWS, FIREBALLS, MINES};
use crate::superjack::moves::{Blocks, Move, Target};
use crate::superjack::options::Moment;
use crate::superjack::secrecy::View;
use crate::superjack::state::{Effect, Spell, Superjack, Tabletop};
use crate::superjack::steps::{Choice, Draft, Verb};

pub fn automatic_pass(view: &View, seat: Seat, stops: Stops) -> Option<Move> {
    let table = &view.table;
    let is_brisk = stops.brisk && !stops.always;
    let (pass, is_a_stop) = match table.moment() {
        Moment::Answer => {
            let spell = table.spells.last();
            let is_concerned = spell.is_some_and(|spell| concerns(table, spell, seat));
            (Move::Pass, is_concerned)
        }
        Moment::Go => (Move::Pass, true),
        Moment::EndStep => (Move::Pass, stops.end_step),
        Moment::Block if is_brisk => (Move::Block(Blocks::new()), true),
        Moment::Main if is_brisk => (Move::End, true),
        _ => return None,
    };
    if !(is_a_stop || stops.always) {
        return Some(pass);
    }
    if !stops.skip_idle {
        return None;
    }
    let steps = menu::steps::<Superjack>(view, seat, &Draft::default());
    let means = Means {
        table,
        seat,
        hand: view.hands[seat],
        steps: &steps,
    };
    (steps.len() == 1 || is_brisk && means.can_wait()).then_some(pass)
}

/// Whether a spell is an Ace, or is aimed at this seat or one of its creatures.
fn concerns(table: &Tabletop, spell: &Spell, seat: Seat) -> bool {
    match spell.effect {
        Effect::Fireball(Target::Player(target)) => target == seat,
        Effect::Fireball(Target::Creature(target)) => {
            !spell.target_gone && table.controller(target) == seat
        }
        Effect::Summon { .. } | Effect::Destroy { .. } | Effect::Counter => true,
    }
}

/// What a seat has to act with.
struct Means<'a> {
    table: &'a Tabletop,
    seat: Seat,
    hand: CardSet,
    steps: &'a [Step],
}

impl Means<'_> {
    /// Whether all that the seat can do now would come to the same later in the turn. In doubt, it would not.
    fn can_wait(&self) -> bool {
        let table = self.table;
        // The printed timing leaves no later chance.
        if table.house.printed_timing || self.may(Verb::Steal) || self.may(Verb::Royal) {
            return false;
        }
        match (table.moment(), table.spells.last()) {
            (Moment::Answer, Some(spell)) => {
                // Someone who only watches a fight has no go in it.
                let has_go = [table.turn, table.combat.defender].contains(&self.seat);
                !self.is_deadly() && !self.can_upset(spell) && (has_go || !self.can_sway_fight())
            }
            (Moment::Go, _) => !self.is_deadly() && !self.can_sway_fight(),
            // Whatever brings no blocker can be done in the go that follows.
            (Moment::Block, _) => !table.can_block() && !self.can_bring_blocker(),
            _ => false,
        }
    }

    fn may(&self, verb: Verb) -> bool {
        self.steps.contains(&Choice::Verb(verb).step(self.seat))
    }

    fn ready(&self) -> CardSet {
        self.table.sides[self.seat].ready
    }

    /// Whether it could cast an Ace, by mining for it and drawing it if need be.
    fn can_reach_ace(&self) -> bool {
        let (table, ready) = (self.table, self.ready());
        let can_draw = !(ready & DRAWS).is_empty() || self.may(Verb::Research);
        let mut aces = self.hand & ACES;
        if can_draw && table.sides[self.seat].deck > 0 {
            aces |= table.unseen(self.seat) & ACES;
        }
        COLOURS.into_iter().any(|colour| {
            let mined = table.house.mining_gain() * gems::count(ready & MINES, colour);
            let funds = table.funds(self.seat, colour) + mined;
            !(aces & table.house.within(funds, colour)).is_empty()
        })
    }

    /// Whether anyone could be put out by what is on its way, with this seat's Fireballs on top.
    fn is_deadly(&self) -> bool {
        let table = self.table;
        let in_fight = table.forecast(&table.combat).to_defender;
        table.seats.iter().any(|seat| {
            let aimed = |spell: &&Spell| spell.effect == Effect::Fireball(Target::Player(seat));
            let mut fireballs = table.spells.iter().filter(aimed).count();
            if seat != self.seat {
                fireballs += (self.ready() & FIREBALLS).len();
            }
            let blows = if seat == table.combat.defender {
                in_fight
            } else {
                0
            };
            blows + fireballs as i32 * i32::from(table.house.fireball_player)
                >= table.sides[seat].health
        })
    }

    fn can_grow(&self, creature: Creature) -> bool {
        self.table.sides[self.seat].creatures.contains(creature)
            && (self.may(Verb::Equip) || creature.rank() == Card::JACK && self.may(Verb::Stack))
    }

    fn can_upset(&self, spell: &Spell) -> bool {
        match spell.effect {
            Effect::Fireball(Target::Player(_)) => false,
            Effect::Fireball(Target::Creature(target)) => self.can_grow(target),
            Effect::Destroy { owner, gem } if owner == self.seat => {
                self.ready().contains(gem)
                    || self.table.wearer(owner, gem).is_some()
                    || self.can_reach_ace()
            }
            Effect::Summon { .. } | Effect::Destroy { .. } | Effect::Counter => {
                self.can_reach_ace()
            }
        }
    }

    fn can_bring_blocker(&self) -> bool {
        let (table, aces) = (self.table, Creatures::rank(Card::ACE));
        let mut attackers = table.combat.attackers.iter();
        self.may(Verb::Revive)
            || self.can_reach_ace()
                && attackers.any(|&attacker| !table.able_blockers(attacker, aces).is_empty())
    }

    fn can_sway_fight(&self) -> bool {
        let (table, combat) = (self.table, &self.table.combat);
        let fire = (self.ready() & FIREBALLS).len() * usize::from(table.house.fireball_creature);
        let blockers = combat.blocks.iter().map(|block| block.blocker);
        let mut fighters = combat.attackers.iter().copied().chain(blockers);
        fighters.any(|fighter| {
            if table.controller(fighter) == self.seat {
                return self.can_grow(fighter);
            }
            let is_met = combat.blocked.contains(fighter) || !combat.attackers.contains(&fighter);
            fire >= usize::from(table.life(fighter))
                || fire > 0 && is_met
                || !table.pairs[fighter].gems().is_empty() && self.can_reach_ace()
        })
    }
}
