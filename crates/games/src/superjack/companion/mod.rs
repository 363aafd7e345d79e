//! With real cards: health, whose turn and phase it is, Rock–Paper–Scissors, and combat.

mod fight;
mod sheet;

use cardfray_engine::companion::{
    Companion, Dial, Key, Panel, Screen, Sitting, not_now, require, said_if,
};
use cardfray_engine::placing::of_seat;
use cardfray_engine::{
    Deal, DealDealer, MAX_SEATS, Message, Presentation, Refusal, Rules, Seat, Sink, Words, msg,
    settle,
};

use super::event::Event;
use super::moves::{Move, Sign};
use super::state::{DECK_SIZE, Phase, Superjack};
use fight::Fight;

pub struct Duel {
    /// Its cards only stand in for the real ones, and none is ever put into play.
    game: Superjack,
    /// What the latest entry led to.
    told: Vec<Event>,
    /// The signs shown in this round of the contest.
    signs: [Option<Sign>; MAX_SEATS],
    /// What combat and the dials have done to each seat since the phase began.
    changes: [i32; MAX_SEATS],
    fight: Option<Fight>,
}

fn noting(told: &mut Vec<Event>) -> impl Sink<Superjack> + '_ {
    |_: &Superjack, event| told.push(event)
}

impl Companion for Duel {
    fn start(sitting: &Sitting) -> Duel {
        let mut game = Superjack::new(&sitting.setup);
        if let Some(first) = sitting.first {
            (game.table.house.contest, game.table.turn) = (false, first);
        }
        let mut duel = Duel {
            game,
            told: Vec::new(),
            signs: [None; MAX_SEATS],
            changes: [0; MAX_SEATS],
            fight: None,
        };
        duel.shuffle();
        duel
    }

    fn enter(&mut self, entry: &mut Words, sitting: &Sitting) -> Result<(), Refusal> {
        if self.fight.is_some() {
            return self.enter_fight(entry, sitting);
        }
        let (phase, turn, actor) = (
            self.game.table.phase,
            self.game.table.turn,
            self.game.table.actor,
        );
        if self.has_begun() && entry.take("dial") {
            let seat = sitting.seat(entry)?;
            require(self.game.is_in(seat))?;
            self.change_health(seat, Dial::step(entry)?);
            return Ok(());
        }
        if phase == Phase::Contest {
            return self.show_sign(entry, sitting);
        }
        self.told.clear();
        self.changes = [0; MAX_SEATS];
        match phase {
            Phase::Mulligan if entry.take("keep") => self.play(actor, &Move::Keep),
            Phase::Mulligan if entry.take("mulligan") => self.play(actor, &Move::Mulligan),
            Phase::FirstMain if entry.take("attack") => {
                self.fight = Some(Fight::new(&self.game.table))
            }
            Phase::FirstMain | Phase::SecondMain if entry.take("end") => {
                self.play(turn, &Move::End)
            }
            Phase::EndStep if entry.take("acted") => self.finish_end_step(true),
            Phase::EndStep if entry.take("next") => self.finish_end_step(false),
            _ => return Err(not_now()),
        }
        Ok(())
    }

    fn screen(&self, sitting: &Sitting) -> Screen {
        let (table, seats) = (&self.game.table, sitting.seats().iter());
        let health = |seat| {
            (
                of_seat("health", seat),
                self.game.standing(seat).to_string(),
            )
        };
        let stage = match table.phase {
            _ if self.fight.is_some() => "combat",
            Phase::Contest => "contest",
            Phase::Mulligan => "mulligan",
            Phase::FirstMain => "first-main",
            Phase::SecondMain => "second-main",
            _ => "end",
        };
        let is_late = matches!(table.phase, Phase::SecondMain | Phase::EndStep);
        let moment = [
            ("turn", table.turn.to_string()),
            ("turn-number", table.turns.max(1).to_string()),
            (
                "phase",
                if is_late { "second-main" } else { "first-main" }.to_owned(),
            ),
        ];
        let moment = moment.map(|(key, value)| (key.to_owned(), value));
        Screen {
            stage,
            panels: seats
                .clone()
                .map(|seat| self.panel(seat, sitting))
                .collect(),
            sheet: self.fight.as_ref().map(|fight| fight.sheet(sitting)),
            position: Some(seats.map(health).chain(moment).collect()),
            ..Screen::default()
        }
    }

    fn winner(&self) -> Option<Seat> {
        self.game.winner()
    }
}

impl Duel {
    fn has_begun(&self) -> bool {
        self.game.table.turns > 0
    }

    fn shuffle(&mut self) {
        let dealer = &mut DealDealer::new(Deal::numbered(0));
        settle(&mut self.game, dealer, &mut noting(&mut self.told));
    }

    fn play(&mut self, seat: Seat, mv: &Move) {
        self.game.play(seat, mv, &mut noting(&mut self.told));
        self.shuffle();
    }

    fn contestants(&self) -> [Seat; 2] {
        [self.game.table.turn, self.game.table.contest.challenger]
    }

    /// The two may tap in either order.
    fn show_sign(&mut self, entry: &mut Words, sitting: &Sitting) -> Result<(), Refusal> {
        let sign = Sign::ALL.into_iter().find(|sign| entry.take(sign.name()));
        let (seat, contestants) = (sitting.seat(entry)?, self.contestants());
        require(sign.is_some() && contestants.contains(&seat))?;
        self.signs[seat] = sign;
        if let [Some(first), Some(second)] = contestants.map(|seat| self.signs[seat]) {
            self.signs = [None; MAX_SEATS];
            self.told.clear();
            self.play(contestants[0], &Move::Pick(first));
            self.play(contestants[1], &Move::Pick(second));
        }
        Ok(())
    }

    fn finish_end_step(&mut self, acted: bool) {
        let table = &mut self.game.table;
        // Only the players know when a real deck is empty, or a game has stalled.
        table
            .sides
            .iter_mut()
            .for_each(|side| (side.deck, side.hand) = (DECK_SIZE as u8, 0));
        (table.acted, table.progress) = (acted, true);
        while self.game.table.phase == Phase::EndStep {
            self.play(self.game.table.actor, &Move::Pass);
        }
    }

    fn change_health(&mut self, seat: Seat, change: i32) {
        self.changes[seat] += change;
        self.game.table.sides[seat].health += change;
        if self.game.standing(seat) <= 0 {
            self.told.clear();
            self.game.table.progress = true;
            self.game.resign(seat, &mut noting(&mut self.told));
        }
    }

    fn enter_fight(&mut self, entry: &mut Words, sitting: &Sitting) -> Result<(), Refusal> {
        let fight = self.fight.as_mut().ok_or_else(not_now)?;
        if entry.take("damage") {
            let (defender, clash) = (fight.defender().ok_or_else(not_now)?, fight.clash());
            self.game.table.phase = Phase::SecondMain;
            self.change_health(defender, -clash.to_defender);
        } else if !entry.take("cancel") {
            return fight.enter(entry, sitting);
        }
        self.fight = None;
        Ok(())
    }

    fn panel(&self, seat: Seat, sitting: &Sitting) -> Panel {
        let (table, is_in) = (&self.game.table, self.game.is_in(seat));
        let (ask, keys) = self.asked_of(seat);
        let is_news = |event: &&Event| match **event {
            Event::Showed { .. } => !self.has_begun() && self.contestants().contains(&seat),
            Event::Compensated { seat: own, .. } => own == seat,
            _ => false,
        };
        let told = self.told.iter().filter(is_news);
        let told =
            told.map(|event| Message::clone(&Superjack::narrate(event, &sitting.narrator).text));
        let phase = match table.phase {
            Phase::Contest => msg!("superjack-phase-contest"),
            Phase::Mulligan => msg!("superjack-phase-mulligans"),
            Phase::FirstMain => msg!("superjack-phase-first-main"),
            Phase::SecondMain => msg!("superjack-phase-second-main"),
            _ => msg!("superjack-phase-end"),
        };
        let waits = is_in && self.has_begun() && keys.is_empty();
        let whose = said_if(
            waits,
            msg!("superjack-companion-turn", seat = sitting.who(table.turn)),
        );
        Panel {
            active: if self.has_begun() {
                seat == table.turn
            } else {
                !keys.is_empty()
            },
            out: !is_in,
            phase: said_if(is_in, phase),
            say: Message::sentences(told.chain([whose, ask])),
            dial: (is_in && self.has_begun()).then(|| Dial::of(seat, self.changes[seat])),
            keys,
            ..sitting.panel(seat, self.game.standing(seat))
        }
    }

    /// What a seat is to do now, and its buttons.
    fn asked_of(&self, seat: Seat) -> (Message, Vec<Key>) {
        let table = &self.game.table;
        let end = Key::button(msg!("companion-end-turn"), "end");
        match table.phase {
            Phase::Contest if self.contestants().contains(&seat) => {
                let key = |sign: Sign| {
                    let label = match sign {
                        Sign::Rock => msg!("superjack-offer-rock"),
                        Sign::Paper => msg!("superjack-offer-paper"),
                        Sign::Scissors => msg!("superjack-offer-scissors"),
                    };
                    let is_shown = self.signs[seat] == Some(sign);
                    Key::button(label, format!("{} {seat}", sign.name())).marked("picked", is_shown)
                };
                let is_first = table.contest.last_round.is_none();
                (
                    said_if(is_first, msg!("superjack-companion-contest")),
                    Sign::ALL.map(key).into(),
                )
            }
            Phase::Mulligan if seat == table.actor => {
                let keys = vec![
                    Key::button(msg!("superjack-offer-mulligan"), "mulligan"),
                    Key::button(msg!("superjack-offer-keep"), "keep").main(),
                ];
                (
                    msg!("superjack-companion-mulligan", count = table.house.hand),
                    keys,
                )
            }
            Phase::FirstMain if seat == table.turn => {
                let attack = Key::button(msg!("superjack-companion-attack"), "attack");
                let draws = table.turns > 1 || table.house.first_draw;
                (
                    msg!("superjack-companion-begin", draws),
                    vec![attack, end.main()],
                )
            }
            Phase::SecondMain if seat == table.turn => {
                (msg!("superjack-companion-second"), vec![end.main()])
            }
            Phase::EndStep if seat == table.seats.after(table.turn) => {
                let keys = vec![
                    Key::button(msg!("superjack-companion-end.acted"), "acted"),
                    Key::button(msg!("superjack-companion-end.next"), "next").main(),
                ];
                (msg!("superjack-companion-end"), keys)
            }
            _ => Default::default(),
        }
    }
}
