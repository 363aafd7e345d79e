//! The course of a game: bots move, passes are played, and people are asked in turn.

use std::process::ExitCode;

use anyhow::Context;
use cardfray_engine::scene::Weight;
use cardfray_engine::{Bot, Info, Seat, Viewer};
use cardfray_table::{Table, View};

use super::choices::{self, Choice, Choices};
use super::commands::{Asking, Obeyed};
use super::input::{Input, is_interactive};
use super::saving::Saver;
use super::{Seating, screen};
use crate::term::{self, Picture};

/// Ends a session early: the player has typed `quit` or Ctrl-C, or the input has ended.
#[derive(Debug)]
pub struct Left;

impl std::fmt::Display for Left {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("the player has left")
    }
}

pub struct Session {
    pub table: Box<dyn Table>,
    pub seating: Seating,
    pub saver: Saver,
    pub input: Input,
    pub asking: Asking,
    /// The person who was asked last.
    at_keyboard: Option<Seat>,
    /// The `seq` up to which things to remember have been shown.
    flashed: Option<u64>,
    /// Whether the screen may hold something that the next person must not see.
    shows_secrets: bool,
    /// A line that was typed instead of an answer to a warning.
    typed_ahead: Option<String>,
}

impl Session {
    pub fn new(
        table: Box<dyn Table>,
        seating: Seating,
        saver: Saver,
        asking: Asking,
    ) -> anyhow::Result<Session> {
        let input = Input::new(table.status().timing.is_some(), seating.people().len() == 1)?;
        Ok(Session {
            table,
            seating,
            saver,
            input,
            asking,
            at_keyboard: None,
            flashed: None,
            shows_secrets: false,
            typed_ahead: None,
        })
    }

    /// However play ends, the game is saved.
    pub fn run(mut self) -> anyhow::Result<ExitCode> {
        let played = self.play();
        screen::end_flash();
        self.saver.note(&*self.table);
        let saved = self.saver.farewell();
        played.or_else(|error| {
            if error.is::<Left>() {
                Ok(())
            } else {
                Err(error)
            }
        })?;
        Ok(if saved {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }

    pub fn info(&self) -> &'static Info {
        self.table.setup().info()
    }

    /// The only person, or with several a spectator.
    pub fn onlooker(&self) -> Viewer {
        let people = self.seating.people();
        people
            .first()
            .filter(|_| people.len() == 1)
            .map_or(Viewer::Spectator, Viewer::Seat)
    }

    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<String> {
        match self.typed_ahead.take() {
            Some(line) => Ok(line),
            None => self.input.ask(prompt)?.context(Left),
        }
    }

    /// Waits for Enter, if there is a person to press it.
    pub fn pause(&mut self, prompt: &str) -> anyhow::Result<()> {
        if is_interactive() && self.ask(prompt)?.eq_ignore_ascii_case("quit") {
            anyhow::bail!(Left);
        }
        Ok(())
    }

    fn play(&mut self) -> anyhow::Result<()> {
        // The number of a deal gives away its cards, so people who play each other are not shown it.
        screen::welcome(
            self.table.setup(),
            self.onlooker().seat().and(self.table.deal().number()),
        )?;
        loop {
            if let (Some(_), Viewer::Seat(seat)) = (self.table.status().timing, self.onlooker()) {
                self.race(seat)?;
            }
            while let Some(seat) = self.next_person()? {
                self.flash()?;
                self.turn(seat)?;
            }
            self.flash()?;
            if !self.end()? {
                return Ok(());
            }
        }
    }

    /// Plays for the bots and passes for people, until one must decide or the game is over.
    fn next_person(&mut self) -> anyhow::Result<Option<Seat>> {
        let stops = self.asking.stops(&self.seating);
        loop {
            self.saver.note(&*self.table);
            let to_move = self.table.status().to_move;
            if let Some((seat, bot)) = to_move
                .iter()
                .find_map(|seat| Some((seat, self.seating.bot(seat)?)))
            {
                self.move_bot(seat, bot, 0)?;
            } else if !to_move
                .iter()
                .any(|seat| self.table.pass_automatically(seat, stops).is_some())
            {
                self.saver.autosave()?;
                return Ok(to_move.first());
            }
        }
    }

    pub fn move_bot(&mut self, seat: Seat, bot: Bot, clock: u32) -> anyhow::Result<()> {
        let mut rng = self.table.deal().rng("bot", self.table.decisions() as u32);
        let mind = self
            .table
            .mind(seat)
            .context("a bot was asked out of turn")?;
        self.table
            .play(seat, &mind.choose(bot, &mut rng), clock)
            .context("a bot's move was refused")?;
        Ok(())
    }

    /// Shows each new thing that has to be remembered, until the players have taken it in.
    fn flash(&mut self) -> anyhow::Result<()> {
        let shown = self.flashed.replace(self.table.seq());
        let view = self.table.view(self.onlooker(), shown);
        let is_new = |seq| is_interactive() && shown.is_none_or(|shown| seq > shown);
        for (index, event) in view.events.iter().enumerate() {
            if event.narration.weight == Weight::Held && is_new(event.seq) {
                screen::begin_flash();
                screen::news(
                    view.events[..index]
                        .iter()
                        .filter(|earlier| earlier.seq == event.seq),
                )?;
                let scene = event.scene.as_ref().unwrap_or(&view.scene);
                say!(
                    "\n{}\n",
                    Picture {
                        scene,
                        ..Picture::of(self.info(), &view)
                    }
                    .draw()
                )?;
                say!("{}", term::bold(term::paragraph(&event.narration.text, "")))?;
                self.pause("Remember this, then press Enter. ")?;
                screen::end_flash();
            }
        }
        Ok(())
    }

    /// Between people, hides what the last one saw and waits for the next. A game with nothing to hide goes straight on.
    fn hand_over(&mut self, seat: Seat, view: &View) -> anyhow::Result<()> {
        let faces = |view: &View| {
            view.scene
                .zones
                .iter()
                .flat_map(|zone| &zone.cards)
                .filter(|piece| piece.face.is_some())
                .count()
        };
        let is_secret = view.to_move.len() > 1
            || faces(view) > faces(&self.table.view(Viewer::Spectator, Some(u64::MAX)));
        let is_another =
            self.onlooker() == Viewer::Spectator && self.at_keyboard.replace(seat) != Some(seat);
        if is_another && (is_secret || self.shows_secrets) && is_interactive() {
            if self.shows_secrets {
                screen::clear();
            }
            let name = &view.names[seat.index()];
            say!(
                "\n{}",
                term::accent(format!("Hand the keyboard to {name}."))
            )?;
            self.pause("When nobody else is looking, press Enter. ")?;
            self.shows_secrets = false;
        }
        self.shows_secrets |= is_secret;
        Ok(())
    }

    /// Asks a person until they have moved, or taken a move back.
    fn turn(&mut self, seat: Seat) -> anyhow::Result<()> {
        let (info, view) = (
            self.info(),
            self.table.view(Viewer::Seat(seat), Some(u64::MAX)),
        );
        self.hand_over(seat, &view)?;
        self.input.complete_for(&*self.table, seat);
        screen::heading(info, &view)?;
        screen::news(&view.events)?;
        let table = self.table.fork(usize::MAX);
        let mut drafts: Vec<String> = Vec::new();
        let mut redraw = true;
        loop {
            let choices = Choices::new(&*table, seat, drafts.last().map_or("", String::as_str))?;
            if redraw {
                screen::table(info, &view, Some(&choices))?;
            }
            screen::question(info, &choices, !drafts.is_empty())?;
            let obeyed = self.listen(seat, &view, &choices)?;
            redraw = matches!(obeyed, Obeyed::Look);
            match obeyed {
                Obeyed::Undone => return Ok(()),
                Obeyed::Chose(Choice::Whole(text)) => {
                    return Ok(self.table.play(seat, &text, 0).map(drop)?);
                }
                Obeyed::Chose(Choice::Begun(start)) => drafts.push(start),
                Obeyed::Back => drop(drafts.pop()),
                Obeyed::Look | Obeyed::Answered => {}
            }
            say!("")?;
        }
    }

    /// Reads lines until one calls for more than an answer.
    fn listen(&mut self, seat: Seat, view: &View, choices: &Choices) -> anyhow::Result<Obeyed> {
        let name = if self.onlooker() == Viewer::Spectator {
            &view.names[seat.index()]
        } else {
            ""
        };
        loop {
            let typed = self.ask(&format!("{name}> "))?;
            match self.obey(seat, &typed, view, choices)? {
                Obeyed::Answered => {}
                Obeyed::Chose(Choice::Whole(text)) if !self.confirm(seat, &text, &typed)? => {}
                obeyed => return Ok(obeyed),
            }
        }
    }

    /// Typing the same again is a yes. Anything but a yes or a no is the next thing typed, so a script keeps its place.
    fn confirm(&mut self, seat: Seat, text: &str, typed: &str) -> anyhow::Result<bool> {
        let Some(warning) = choices::warning(&*self.table, seat, text) else {
            return Ok(true);
        };
        say!("{}", term::warning(term::paragraph(&warning, "")))?;
        let answer = self.ask("Do it anyway? (y/n) ")?;
        let agreed = answer == typed || ["y", "yes"].contains(&&*answer.to_lowercase());
        if !agreed {
            say!("Not played.")?;
            self.typed_ahead =
                Some(answer).filter(|answer| !["", "n", "no"].contains(&&*answer.to_lowercase()));
        }
        Ok(agreed)
    }
}
