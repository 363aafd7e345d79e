//! The course of a turn, and players going out of it.

use cardfray_engine::{CardSet, Seat, Sink};

use crate::superjack::creature::{ACES, CREATURE_CARDS, Creatures};
use crate::superjack::event::Event;
use crate::superjack::gems::{GEMS, Pairs};
use crate::superjack::state::{Phase, QUIET_TURNS, Superjack};

impl Superjack {
    pub(super) fn begin_turn(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        let table = &mut self.table;
        (table.phase, table.turn, table.actor) = (Phase::FirstMain, seat, seat);
        (table.gems_played, table.progress) = (0, false);
        table.turns += 1;
        let side = &mut table.sides[seat];
        side.ready = side.gems;
        table.tapped = table.tapped - side.creatures;
        table.untrained = table.untrained - side.creatures;
        side.creatures
            .iter()
            .for_each(|creature| table.pairs[creature] = Pairs::NONE);
        sink.emit(self, Event::TurnBegan(seat));
        if self.table.turns > 1 || self.table.house.first_draw {
            self.draw(seat, sink);
        }
    }

    #[inline]
    pub(super) fn draw(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        let side = &mut self.table.sides[seat];
        let Some(left) = side.deck.checked_sub(1) else {
            return;
        };
        let card = self.decks[seat][usize::from(left)];
        (side.deck, side.hand) = (left, side.hand + 1);
        self.hands[seat].insert(card);
        self.table.progress = true;
        sink.emit(
            self,
            Event::Drew {
                seat,
                card: Some(card),
            },
        );
    }

    pub(super) fn begin_end_step(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        let table = &mut self.table;
        // An Ace loses nothing by waiting for an opponent's turn.
        let creatures = table.affordable(seat, CREATURE_CARDS - ACES);
        table.let_go(seat, creatures | table.playable_gems(GEMS));
        (table.phase, table.actor, table.acted) = (Phase::EndStep, table.seats.after(seat), false);
        sink.emit(self, Event::Ended(seat));
    }

    #[inline]
    pub(super) fn pass(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        sink.emit(self, Event::Passed(seat));
        if let Some(spell) = self.table.spells.last_mut() {
            spell.answering = self.table.seats.after(seat);
            self.carry_on(sink);
        } else if self.table.phase == Phase::EndStep {
            if self.table.seats.after(self.table.turn) == seat {
                self.table.let_go(seat, self.table.affordable(seat, ACES));
            }
            self.go_round_end_step(sink);
        } else {
            self.end_go(seat, sink);
        }
    }

    fn go_round_end_step(&mut self, sink: &mut impl Sink<Self>) {
        let table = &mut self.table;
        table.actor = table.seats.after(table.actor);
        match (table.actor == table.turn, table.acted) {
            (false, _) => {}
            (true, true) => table.phase = Phase::SecondMain,
            (true, false) => self.finish_turn(sink),
        }
    }

    fn finish_turn(&mut self, sink: &mut impl Sink<Self>) {
        let table = &mut self.table;
        (table.damage, table.gained, table.charged) = ([0; 64], [0; 64], Creatures::NONE);
        table.sides.iter_mut().for_each(|side| side.energy = [0; 2]);
        table.quiet = if table.progress { 0 } else { table.quiet + 1 };
        if table.quiet == QUIET_TURNS {
            table.phase = Phase::Over;
            return sink.emit(self, Event::Stalemate);
        }
        self.begin_turn(self.table.seats.after(self.table.turn), sink);
    }

    /// Settles the spells that nobody is left to answer, and then moves on from any seat that has gone out.
    pub(super) fn carry_on(&mut self, sink: &mut impl Sink<Self>) {
        if self.table.discarding.is_some() || !self.settle_spells(sink) {
            return;
        }
        let table = &self.table;
        if !table.seats.contains(table.turn) {
            self.end_combat();
            self.finish_turn(sink);
        } else if table.in_combat() && !table.seats.contains(table.combat.defender) {
            self.end_combat();
        } else if table.phase == Phase::EndStep && !table.seats.contains(table.actor) {
            self.go_round_end_step(sink);
        }
    }

    pub(super) fn hurt(&mut self, seat: Seat, by: Seat, damage: i32, sink: &mut impl Sink<Self>) {
        let health = (self.table.sides[seat].health - damage).max(0);
        self.set_health(seat, health);
        sink.emit(
            self,
            Event::Hurt {
                seat,
                by,
                damage,
                health,
            },
        );
    }

    #[inline]
    fn set_health(&mut self, seat: Seat, health: i32) {
        let side = &mut self.table.sides[seat];
        self.table.progress |= health < side.lowest_health;
        (side.health, side.lowest_health) = (health, side.lowest_health.min(health));
    }

    /// When this ends the game, the cards stay where they are for everyone to look at.
    pub(super) fn put_out(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        self.set_health(seat, 0);
        let table = &mut self.table;
        table.seats = table.seats.without(seat);
        table.discarding = table.discarding.filter(|&discarder| discarder != seat);
        if table.seats.len() == 1 {
            table.phase = Phase::Over;
        } else {
            table.drop_spells_of(seat);
            table.sides[seat]
                .creatures
                .iter()
                .for_each(|creature| table.bury_creature(seat, creature));
            let side = &mut table.sides[seat];
            side.dead_gems |= side.gems;
            (side.gems, side.ready, side.energy) = (CardSet::EMPTY, CardSet::EMPTY, [0; 2]);
        }
        sink.emit(
            self,
            Event::Out {
                seat,
                resigned: self.table.resigned.contains(seat),
            },
        );
    }
}
