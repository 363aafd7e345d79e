//! What a player can type beside moves.

use std::path::Path;

use anyhow::bail;
use cardfray_engine::{Message, Seat, Viewer, msg, nearest};
use cardfray_room::Action;
use cardfray_table::View;
use clap::ValueEnum;

use super::args::Stops;
use super::choices::{Choice, Choices};
use super::screen;
use super::session::{Left, Session};
use crate::files;
use crate::language::{self, words};
use crate::term::{self, Picture};

const COMMANDS: [(&str, Message); 13] = [
    ("hint", msg!("terminal-help-hint")),
    ("undo", msg!("terminal-help-undo")),
    ("back", msg!("terminal-help-back")),
    ("look", msg!("terminal-help-look")),
    ("cards", msg!("terminal-help-cards")),
    ("log", msg!("terminal-help-log")),
    ("memory", msg!("terminal-help-memory")),
    ("rules", msg!("terminal-help-rules")),
    ("stops", msg!("terminal-help-stops")),
    ("save", msg!("terminal-help-save")),
    ("overwrite", msg!("terminal-help-overwrite")),
    ("quit", msg!("terminal-help-quit")),
    ("help", msg!("terminal-help-help")),
];
/// A rules page ends with a section that sums it up.
const SECTION: &str = "\n## ";

pub fn names() -> Vec<&'static str> {
    COMMANDS
        .iter()
        .map(|(name, _)| *name)
        .chain(["resign"])
        .collect()
}

/// What came of a line that was typed.
pub enum Response {
    Chose(Choice),
    /// Nothing has changed.
    Answered,
    Look,
    Back,
    /// The game has changed without a move, as by an undo.
    Changed,
}

impl Session {
    pub fn run_command(
        &mut self,
        seat: Seat,
        typed: &str,
        view: &View,
        choices: &Choices,
    ) -> anyhow::Result<Response> {
        let (word, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        match (&*word.to_lowercase(), rest.trim()) {
            ("", _) => {}
            ("quit" | "exit" | "q", "") => bail!(Left),
            ("look", "") => return Ok(Response::Look),
            ("back" | "cancel", "") => return Ok(Response::Back),
            ("undo", "") if self.undo(seat)? => return Ok(Response::Changed),
            ("undo", "") => {}
            ("help" | "?", _) => help()?,
            ("hint", "") => self.hint(seat, choices)?,
            ("cards", "") => say!("{}", Picture::of(self.info(), view).glossary().join("\n"))?,
            ("log", "") => screen::news(&self.room.game().log(Viewer::Seat(seat), 0..usize::MAX))?,
            ("memory", "") => self.memory(seat)?,
            ("rules", extent) => {
                let page = language::current().rules(self.info().id);
                let start = page
                    .rfind(SECTION)
                    .filter(|_| extent.is_empty())
                    .unwrap_or_default();
                say!("{}", term::markdown(self.info(), &page[start..])?)?;
            }
            ("stops", when) if self.set_stops(when)? => return Ok(Response::Changed),
            ("stops", _) => {}
            ("save", path) => self.save(path, false)?,
            ("overwrite", path) => self.save(path, true)?,
            (word, _) => match choices.read(typed, &view.scene) {
                Ok(choice) => return Ok(Response::Chose(choice)),
                Err(refusal) => {
                    let meant = nearest(word, &COMMANDS.map(|(name, _)| name));
                    let is_a_slip =
                        meant.is_some() && rest.is_empty() && !screen::is_closed(refusal.message());
                    if is_a_slip {
                        screen::refuse(msg!("terminal-slip", reason = refusal, meant))?;
                    } else {
                        screen::refuse(refusal)?;
                    }
                }
            },
        }
        Ok(Response::Answered)
    }

    /// Says whether a move was taken back.
    pub fn undo(&mut self, seat: Seat) -> std::io::Result<bool> {
        match self.room.take_back(seat) {
            Ok(()) => screen::tell(&msg!("terminal-undone")).map(|()| true),
            Err(error) => screen::refuse(error.reason).map(|()| false),
        }
    }

    /// Says whether that led to a pass.
    fn set_stops(&mut self, when: &str) -> anyhow::Result<bool> {
        let Ok(stops) = Stops::from_str(when, true) else {
            screen::refuse(msg!("terminal-stops-unknown"))?;
            return Ok(false);
        };
        let seq = self.room.game().seq();
        for person in self.room.people().iter() {
            self.room.send(
                person,
                &Action::Stops {
                    stops: stops.into(),
                },
            )?;
        }
        screen::tell(&msg!("terminal-stops-set", stops = when.to_owned()))?;
        Ok(self.room.game().seq() != seq)
    }

    pub fn save(&self, path: &str, overwrite: bool) -> std::io::Result<()> {
        let path = path.trim_matches(['"', '\'']);
        let in_home = path
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map(|(rest, home)| home.join(rest));
        let path = in_home
            .as_deref()
            .or((!path.is_empty()).then_some(Path::new(path)));
        match self.saver.save(path, overwrite) {
            Ok(path) => say!(
                "{}",
                worded!("terminal-saved-as", file = files::name(&path))
            ),
            Err(error) => {
                screen::refuse(msg!("terminal-save-failed", reason = format!("{error:#}")))
            }
        }
    }

    fn hint(&mut self, seat: Seat, choices: &Choices) -> std::io::Result<()> {
        let hint = match self.room.hint(seat).and_then(|job| job.hint()) {
            Ok(hint) => hint,
            Err(error) => return screen::refuse(error.reason),
        };
        let listed = choices
            .menu
            .offers
            .iter()
            .position(|offer| offer.text == hint.text);
        let text = term::styled(term::bold(&hint.text));
        let title = worded!(
            "terminal-hint",
            text,
            choice = listed.map(|index| index + 1)
        );
        say!("{title}\n{}", term::paragraph(&words(&hint.reason), "  "))
    }

    fn memory(&self, seat: Seat) -> std::io::Result<()> {
        let (aid, view) = (
            self.room.game().memory_aid(seat),
            self.room.game().view(Viewer::Seat(seat), Some(u64::MAX)),
        );
        let mut lines = Vec::new();
        for zone in &view.scene.zones {
            let known = aid
                .known
                .iter()
                .filter(|known| zone.cards.iter().any(|piece| piece.id == known.id));
            let cards: Vec<Message> = known
                .map(|piece| {
                    msg!(
                        "terminal-memory-card",
                        name = piece.name.clone(),
                        card = piece.face
                    )
                })
                .collect();
            lines.extend(
                (!cards.is_empty())
                    .then(|| msg!("terminal-memory-zone", zone = &zone.label, cards)),
            );
        }
        lines.extend(aid.notes);
        if lines.is_empty() {
            lines.push(msg!("terminal-memory-empty"));
        }
        lines
            .iter()
            .try_for_each(|line| say!("{}", term::paragraph(&words(line), "  ")))
    }
}

fn help() -> std::io::Result<()> {
    let rows = COMMANDS.map(|(name, about)| vec![term::bold(name), words(&about)]);
    say!(
        "{}\n{}",
        term::paragraph(&worded!("terminal-help-moves"), ""),
        term::columns(&rows, "  ").join("\n")
    )
}
