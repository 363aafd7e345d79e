//! After a game: the verdict, the stars, the review, and whether it could have been won.

use cardfray_engine::{Message, Viewer, msg};
use cardfray_room::Score;
use cardfray_table::Solved;

use super::input::is_interactive;
use super::screen;
use super::session::Session;
use crate::language::words;
use crate::{review, solve, term};

fn told(score: Score) -> Message {
    let (rounds, par, stars) = (score.turns, score.par, score.stars);
    Message::sentences([
        msg!("terminal-end-rounds", rounds, par),
        msg!("terminal-end-stars", stars, helped = score.helped),
    ])
}

impl Session {
    /// True if the players take a move back to go on.
    pub fn end(&mut self) -> anyhow::Result<bool> {
        let (info, view) = (
            self.info(),
            self.room.game().view(self.onlooker(), Some(u64::MAX)),
        );
        screen::heading(info, &view)?;
        screen::news(&view.events)?;
        screen::table(info, &view, None)?;
        say!(
            "{}\n",
            term::accent(term::paragraph(
                &view.verdict.as_ref().map(words).unwrap_or_default(),
                ""
            ))
        )?;

        if let Some(score) = view.winner.and_then(|_| self.room.score()) {
            say!("{}\n", term::paragraph(&words(&told(score)), ""))?;
        }

        let can_solve = info.is_solitaire() && view.winner.is_none();
        let undoer = self
            .onlooker()
            .seat()
            .filter(|&seat| self.room.game().undo_point(seat).is_some());
        let offers = [
            ("review", msg!("terminal-end-review"), true),
            ("solve", msg!("terminal-end-solve"), can_solve),
            ("undo", msg!("terminal-end-undo"), undoer.is_some()),
            ("quit", msg!("terminal-end-quit"), true),
        ];
        let rows = offers
            .iter()
            .filter(|offer| offer.2)
            .map(|(name, about, _)| vec![term::bold(name), words(about)]);
        say!(
            "{}",
            term::columns(&rows.collect::<Vec<_>>(), "  ").join("\n")
        )?;
        loop {
            let typed = self.ask("> ")?;
            let (word, rest) = typed.split_once(' ').unwrap_or((&typed, ""));
            match (&*word.to_lowercase(), undoer) {
                ("review", _) => self.review()?,
                ("solve", _) if can_solve => self.solve()?,
                ("undo", Some(seat)) => return Ok(self.undo(seat)?),
                ("save", _) => self.save(rest.trim(), false)?,
                ("overwrite", _) => self.save(rest.trim(), true)?,
                ("log", _) => {
                    screen::news(&self.room.game().log(Viewer::Spectator, 0..usize::MAX))?
                }
                ("" | "quit" | "exit" | "q", _) => return Ok(false),
                _ if is_interactive() => screen::refuse(msg!("terminal-end-unknown"))?,
                // A script with moves left over has nothing more to say.
                _ => return Ok(false),
            }
        }
    }

    fn review(&self) -> anyhow::Result<()> {
        for seat in self.room.people().iter() {
            say!(
                "\n{}\n",
                review::text(
                    self.room.game(),
                    seat,
                    &review::judge(self.room.game(), seat)?
                )
            )?;
        }
        Ok(())
    }

    fn solve(&mut self) -> anyhow::Result<()> {
        let solved = match solve::solve(self.room.game()) {
            Ok(solved) => solved,
            Err(error) => return Ok(screen::refuse(Message::plain(error.to_string()))?),
        };
        say!("{}", term::paragraph(&solve::verdict(&solved), ""))?;
        if let Solved::Won(line) = solved {
            for decisions in 0..=line.decisions() {
                if is_interactive() && !self.inquire(&msg!("terminal-step"))?.is_empty() {
                    break;
                }
                say!("\n{}", term::moment(&*line, decisions))?;
            }
        }
        Ok(())
    }
}
