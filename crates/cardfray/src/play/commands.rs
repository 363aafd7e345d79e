//! What a player can type beside moves.

use std::path::Path;

use anyhow::bail;
use cardfray_engine::{Bot, Seat, Stops, Viewer, did_you_mean, spaced};
use cardfray_table::View;
use clap::ValueEnum;

use super::choices::{Choice, Choices};
use super::session::{Left, Session};
use super::{Seating, screen};
use crate::term::{self, Picture};

const COMMANDS: [(&str, &str); 12] = [
    ("hint", "suggest a move, and say why"),
    ("undo", "take back your last move"),
    ("back", "drop the last step of a move that you have begun"),
    ("look", "draw the table again"),
    ("cards", "say what each card on the table does"),
    ("log", "list all that has happened"),
    ("memory", "list what you have seen that is now hidden"),
    (
        "rules",
        "sum up the rules; \"rules all\" gives the whole page",
    ),
    (
        "stops",
        "choose when to be asked to pass: \"stops usual\", \"stops end-step\" or \"stops always\"",
    ),
    (
        "save",
        "save now; \"save FILE\" keeps the game there from now on",
    ),
    ("quit", "save and leave, as Ctrl-C does"),
    ("help", "show this list"),
];
const SUMMARY_HEADING: &str = "## Quick reference";

pub fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|(name, _)| *name).chain(["resign"])
}

/// When a person is asked, rather than have a pass played for them.
#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Asking {
    /// At the moments that usually matter
    #[default]
    Usual,
    /// Also at the end of each opponent's turn
    EndStep,
    /// At every chance to act
    Always,
}

impl Asking {
    pub fn stops(self, seating: &Seating) -> Stops {
        let always = matches!(self, Asking::Always);
        // Between people, a stop that is skipped would show that a hand holds no answer.
        Stops {
            always,
            end_step: matches!(self, Asking::EndStep),
            skip_idle: !always && seating.people().len() == 1,
        }
    }
}

pub enum Obeyed {
    Chose(Choice),
    /// Nothing has changed.
    Answered,
    Look,
    Back,
    Undone,
}

impl Session {
    pub fn obey(
        &mut self,
        seat: Seat,
        typed: &str,
        view: &View,
        choices: &Choices,
    ) -> anyhow::Result<Obeyed> {
        let (word, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        match (&*word.to_lowercase(), rest.trim()) {
            ("", _) => {}
            ("quit" | "exit" | "q", "") => bail!(Left),
            ("look", "") => return Ok(Obeyed::Look),
            ("back" | "cancel", "") => return Ok(Obeyed::Back),
            ("undo", "") if self.undo(seat)? => return Ok(Obeyed::Undone),
            ("undo", "") => {}
            ("help" | "?", _) => help()?,
            ("hint", "") => self.hint(seat, choices)?,
            ("cards", "") => say!("{}", Picture::of(self.info(), view).glossary().join("\n"))?,
            ("log", "") => screen::news(&self.table.log(Viewer::Seat(seat)))?,
            ("memory", "") => self.memory(seat)?,
            ("rules", extent) => {
                let page = self.info().rules;
                let start = page
                    .find(SUMMARY_HEADING)
                    .filter(|_| extent.is_empty())
                    .unwrap_or_default();
                say!("{}", term::markdown(self.info(), &page[start..])?)?;
            }
            ("stops", when) => match Asking::from_str(when, true) {
                Ok(asking) => {
                    self.asking = say!("From now on, stops are: {when}.").map(|()| asking)?
                }
                Err(_) => screen::refuse("the stops are usual, end-step and always")?,
            },
            ("save", path) => self.save(path)?,
            (word, _) => match choices.read(typed, &view.scene) {
                Ok(choice) => return Ok(Obeyed::Chose(choice)),
                Err(refusal) => {
                    let meant = did_you_mean(word, &COMMANDS.map(|(name, _)| name));
                    let is_a_slip =
                        !meant.is_empty() && rest.is_empty() && !refusal.to_string().ends_with('?');
                    screen::refuse(format!("{refusal}{}", if is_a_slip { &meant } else { "" }))?;
                }
            },
        }
        Ok(Obeyed::Answered)
    }

    /// Goes back to a decision that the seat would be asked about. A resumed record does not say which passes were asked.
    pub fn undo(&mut self, seat: Seat) -> anyhow::Result<bool> {
        let stops = self.asking.stops(&self.seating);
        if self.table.undo(seat).is_none() {
            let in_real_time = self.table.status().timing.is_some();
            screen::refuse(if in_real_time {
                "there is no undo in real time"
            } else {
                "you have no move to take back"
            })?;
            return Ok(false);
        }
        while self
            .table
            .fork(usize::MAX)
            .pass_automatically(seat, stops)
            .is_some()
            && self.table.undo(seat).is_some()
        {}
        say!("Your last move is taken back.")?;
        Ok(true)
    }

    pub fn save(&self, path: &str) -> std::io::Result<()> {
        let path = path.trim_matches(['"', '\'']);
        let in_home = path
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map(|(rest, home)| home.join(rest));
        let path = in_home
            .as_deref()
            .or((!path.is_empty()).then_some(Path::new(path)));
        match self.saver.save(path) {
            Ok(path) => say!("Saved as {}", term::safe(path.display())),
            Err(error) => screen::refuse(format!("{error:#}. The game goes on")),
        }
    }

    fn hint(&self, seat: Seat, choices: &Choices) -> std::io::Result<()> {
        let Some(mind) = self.table.mind(seat) else {
            return Ok(());
        };
        let hint = mind.hint(
            Bot::Hard(None),
            &mut self.table.deal().rng("hint", self.table.decisions() as u32),
            None,
        );
        let listed = choices
            .menu
            .offers
            .iter()
            .position(|offer| offer.text == hint.text);
        let number = listed
            .map(|index| format!(" (choice {})", index + 1))
            .unwrap_or_default();
        say!(
            "Hint: {}{number}\n{}",
            term::bold(&hint.text),
            term::paragraph(&hint.reason, "  ")
        )
    }

    fn memory(&self, seat: Seat) -> std::io::Result<()> {
        let (aid, view) = (
            self.table.memory_aid(seat),
            self.table.view(Viewer::Seat(seat), Some(u64::MAX)),
        );
        let mut lines = Vec::new();
        for zone in &view.scene.zones {
            let known = aid
                .known
                .iter()
                .filter(|known| zone.cards.iter().any(|piece| piece.id == known.id));
            let told: Vec<String> = known
                .map(|piece| format!("{} is {}", spaced(&piece.name), spaced(piece.face)))
                .collect();
            lines.extend(
                (!told.is_empty()).then(|| format!("{}: {}.", zone.label, told.join("; "))),
            );
        }
        lines.extend(aid.notes);
        if lines.is_empty() {
            lines.push("You have seen nothing that is now hidden.".to_owned());
        }
        lines
            .iter()
            .try_for_each(|line| say!("{}", term::paragraph(line, "  ")))
    }
}

fn help() -> std::io::Result<()> {
    let moves = "Type a choice's number, a move as it is listed, or just a card. Tab completes a move, and a choice \
                 that ends in … leads to more. \"resign\" gives up.";
    let rows = COMMANDS.map(|(name, about)| vec![term::bold(name), about.to_owned()]);
    say!(
        "{}\n{}",
        term::paragraph(moves, ""),
        term::columns(&rows, "  ").join("\n")
    )
}
