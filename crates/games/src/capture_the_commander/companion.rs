//! With real cards: which slots may attack, be attacked or be picked in a tie. It is told who won, and never a rank.

use cardfray_engine::companion::{Companion, Key, Panel, Screen, Sitting, not_now, require};
use cardfray_engine::placing::of_seat;
use cardfray_engine::{Card, Message, Refusal, Rules, Seat, Suit, Words, msg, spaced};

use super::event::Event;
use super::house::Aces;
use super::legal::{self, check_attacker, check_target};
use super::narration::narrate;
use super::pyramid::{SLOTS, Slot, Slots};
use super::state::{ATTACKER, CaptureTheCommander, DEFENDER, Move, Phase, Place};

/// They stand in for the two cards that are turned up.
const LOWER: Card = Card::new(2, Suit::Clubs);
const HIGHER: Card = Card::new(3, Suit::Clubs);

pub struct Pyramids {
    game: CaptureTheCommander,
    /// The attacker's card and the defender's, as far as they have been tapped.
    chosen: [Option<Place>; 2],
    /// How the latest battle ended.
    told: Vec<Event>,
}

impl Companion for Pyramids {
    fn start(sitting: &Sitting) -> Pyramids {
        let mut game = CaptureTheCommander::new(&sitting.setup);
        (game.table.phase, game.table.turn) = (Phase::Attack, sitting.starter());
        Pyramids {
            game,
            chosen: [None; 2],
            told: Vec::new(),
        }
    }

    fn enter(&mut self, entry: &mut Words, sitting: &Sitting) -> Result<(), Refusal> {
        if entry.take("tie") {
            return self.compare(None);
        }
        if entry.take("higher") {
            return self.compare(Some(sitting.seat(entry)?));
        }
        entry.keyword("slot")?;
        let seat = sitting.seat(entry)?;
        let number = entry.number(msg!("commander-wanted-slot"), 1..=SLOTS as i64)?;
        let slot = Slot::at(number as usize - 1);
        let place = Place { seat, slot };
        self.check(place)?;
        let chosen = &mut self.chosen[usize::from(seat != self.game.table.turn)];
        *chosen = Some(place).filter(|&place| *chosen != Some(place));
        Ok(())
    }

    fn screen(&self, sitting: &Sitting) -> Screen {
        let table = &self.game.table;
        let pyramid = |seat: Seat| {
            let sign = |slot| {
                if table.pyramids[seat].contains(slot) {
                    "?"
                } else {
                    "-"
                }
            };
            (
                of_seat("pyramid", seat),
                spaced(Slots::ALL.iter().map(sign)),
            )
        };
        let (seats, turn) = (
            table.seats().iter(),
            ("turn".to_owned(), table.turn.to_string()),
        );
        Screen {
            stage: match (self.pair(), table.battle()) {
                (Some(_), _) => "compare",
                (None, Some(_)) => "tie",
                (None, None) => "attack",
            },
            panels: seats
                .clone()
                .map(|seat| self.panel(seat, sitting))
                .collect(),
            position: Some(seats.map(pyramid).chain([turn]).collect()),
            ..Screen::default()
        }
    }

    fn winner(&self) -> Option<Seat> {
        self.game.winner()
    }
}

impl Pyramids {
    fn pair(&self) -> Option<[Place; 2]> {
        Some([self.chosen[ATTACKER]?, self.chosen[DEFENDER]?])
    }

    /// Whether the card may be turned up next.
    fn check(&self, place: Place) -> Result<(), legal::Illegal> {
        let table = &self.game.table;
        if table.battle().is_some() {
            legal::check(table, place.seat, Move::Reveal(place.slot))
        } else if place.seat == table.turn {
            check_attacker(table.pyramids[place.seat], place.slot)
        } else {
            check_target(table, table.turn, place)
        }
    }

    fn compare(&mut self, higher: Option<Seat>) -> Result<(), Refusal> {
        let [own, target] = self.pair().ok_or_else(not_now)?;
        require(higher.is_none_or(|seat| seat == own.seat || seat == target.seat))?;
        for place in [own, target] {
            let wins = higher == Some(place.seat);
            self.game.deck[place.dealt_at()] = if wins { HIGHER } else { LOWER };
        }
        self.chosen = [None; 2];
        self.told.clear();
        let sink = &mut |_: &CaptureTheCommander, event| {
            if let Event::Counted { .. } | Event::Captured { .. } | Event::Out { .. } = event {
                self.told.push(event);
            }
        };
        if self.game.table.battle().is_some() {
            self.game.play(own.seat, &Move::Reveal(own.slot), sink);
            self.game
                .play(target.seat, &Move::Reveal(target.slot), sink);
        } else {
            let with = own.slot;
            self.game
                .play(own.seat, &Move::Attack { target, with }, sink);
        }
        Ok(())
    }

    fn panel(&self, seat: Seat, sitting: &Sitting) -> Panel {
        let table = &self.game.table;
        let compares = self
            .pair()
            .is_some_and(|pair| pair.iter().any(|own| own.seat == seat));
        let picks = table.side_of(seat).is_some();
        let attacks = seat == table.turn && self.pair().is_none();
        let say = if compares {
            msg!(
                "commander-companion-compare",
                low = table.house.aces == Aces::Low
            )
        } else if picks {
            msg!("commander-companion-pick")
        } else {
            let told = self.told.iter().filter(|_| self.chosen == [None; 2]);
            let told = told.map(|event| Message::clone(&narrate(event, &sitting.narrator).text));
            Message::sentences(told.chain(attacks.then(|| msg!("commander-companion-attack"))))
        };
        let keys = [
            Key::button(msg!("commander-companion-tie"), "tie"),
            Key::button(msg!("commander-companion-higher"), format!("higher {seat}")).main(),
        ];
        Panel {
            active: compares || picks || attacks,
            out: !table.still_in.contains(seat),
            say,
            layout: Slots::ALL
                .iter()
                .map(|slot| self.key(Place { seat, slot }))
                .collect(),
            keys: keys.into_iter().filter(|_| compares).collect(),
            ..sitting.panel(seat, self.game.standing(seat))
        }
    }

    /// A card that may not be chosen can still be tapped, to learn why.
    fn key(&self, place: Place) -> Key {
        let (table, Place { seat, slot }) = (&self.game.table, place);
        let is_held = table.pyramids[seat].contains(slot);
        let is_up = self.chosen.contains(&Some(place)) || table.shown(seat).contains(slot);
        let is_open = !is_up && self.pair().is_none() && self.check(place).is_ok();
        let mark = match (is_open, table.battle(), seat == table.turn) {
            _ if !is_held => "gone",
            _ if is_up => "picked",
            (false, ..) => "dim",
            (true, None, false) => "target",
            (true, ..) => "lit",
        };
        let (commander, tie) = (slot == Slot::COMMANDER, table.battle().is_some());
        let state = if is_open && tie { "pick" } else { mark };
        Key::card("?")
            .called(msg!("commander-companion-slot", slot, commander, state))
            .badged(Message::plain(slot))
            .entering(format!("slot {seat} {slot}"))
            .only_if(is_held && (!tie || table.side_of(seat).is_some()))
            .at(slot.place())
            .marked(mark, true)
    }
}
