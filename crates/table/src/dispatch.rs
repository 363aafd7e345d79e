//! The one implementation of [`Table`], which gives each game's [`History`] the same face.

use std::ops::Range;

use cardfray_engine::menu::Menu;
use cardfray_engine::scene::MemoryAid;
use cardfray_engine::{
    Deal, Exit, Game, GameResult, Line, Next, Refusal, Seat, Seats, Setup, Solution, Stops, Viewer,
    script_lines,
};
use cardfray_games::Visitor;

use crate::advice::{self, BotMove, SeatKnowledge};
use crate::format::{self, headers::Headers};
use crate::history::History;
use crate::review::{self, Review};
use crate::sequence::Freshness;
use crate::table::{Solved, Status, Table, foreign_move};
use crate::view::{Event, ToldMove, View};

/// A few seconds of search at most.
const SOLVER_POSITIONS: u64 = 2_000_000;

/// A new game, dealt and ready for its first move. Refused if the game is not in the registry.
pub fn try_start(setup: Setup, deal: Deal) -> Result<Box<dyn Table>, Refusal> {
    let mut table = unshuffled(setup, deal)?;
    // An empty script only deals.
    table.script("")?;
    Ok(table)
}

#[deprecated(note = "use `try_start`: this takes a game that is not in the registry for the first")]
pub fn start(setup: Setup, deal: Deal) -> Box<dyn Table> {
    #[allow(deprecated)]
    let mut table = cardfray_games::visit(setup.info(), Start(setup, deal));
    let _ = table.script("");
    table
}

pub fn unshuffled(setup: Setup, deal: Deal) -> Result<Box<dyn Table>, Refusal> {
    cardfray_games::try_visit(setup.info(), Start(setup, deal))
}

struct Start(Setup, Deal);

impl Visitor for Start {
    type Output = Box<dyn Table>;

    fn visit<G: Game>(self) -> Box<dyn Table> {
        let Start(setup, deal) = self;
        let headers = Headers {
            deal: Some(deal.clone()),
            ..Headers::new(setup)
        };
        Box::new(History::<G>::new(headers, deal))
    }
}

impl<G: Game> Table for History<G> {
    fn setup(&self) -> &Setup {
        &self.headers.setup
    }

    fn deal(&self) -> &Deal {
        self.dealer.deal()
    }

    fn names(&self) -> &[String] {
        &self.headers.names
    }

    fn shown_names(&self) -> &[String] {
        &self.shown_names
    }

    fn rename(&mut self, seat: Seat, name: &str) {
        History::rename(self, seat, name);
    }

    fn status(&self) -> Status {
        let state = self.state();
        Status {
            over: state.next() == Next::Over,
            winner: state.winner(),
            standing: self.position.standings(),
            to_move: self.actors(),
            next_in_record: self.position.to_move(),
            still_in: self
                .seats()
                .iter()
                .filter(|&seat| state.is_in(seat))
                .collect(),
            timing: state.timing(),
        }
    }

    fn result(&self) -> GameResult {
        self.result.clone()
    }

    fn seq(&self) -> u64 {
        self.sequence.seq
    }

    fn decisions(&self) -> usize {
        self.decisions.len()
    }

    fn decisions_by(&self, seat: Seat) -> usize {
        self.decisions
            .iter()
            .filter(|decision| decision.seat == seat)
            .count()
    }

    fn turns(&self) -> usize {
        let is_turn = |line: &&Line<G>| matches!(line, Line::Move(_, mv) if G::is_turn(mv));
        self.lines.iter().filter(is_turn).count()
    }

    fn play(&mut self, seat: Seat, text: &str, clock: u32) -> Result<String, Refusal> {
        self.enter_at(Line::by_seat(seat, text)?, clock)
    }

    fn play_bot_move(&mut self, seat: Seat, mv: &BotMove, clock: u32) -> Result<String, Refusal> {
        match (mv.get::<G::Move>(), mv.get::<String>()) {
            (Some(mv), _) => self.enter_at(Line::Move(seat, mv.clone()), clock),
            (None, Some(text)) => self.play(seat, text, clock),
            (None, None) => Err(foreign_move()),
        }
    }

    fn pass_automatically(&mut self, seat: Seat, stops: Stops) -> Option<String> {
        if !self.actors().contains(seat) {
            return None;
        }
        let pass = G::automatic_pass(&self.state().view(Viewer::Seat(seat)), seat, stops)?;
        self.enter(Line::Move(seat, pass), true).ok()
    }

    fn set_cause(&mut self, seat: Seat, cause: Exit) {
        self.result.set_cause(seat, cause);
    }

    fn undo_point(&self, seat: Seat) -> Option<usize> {
        self.last_own_decision(seat)
            .filter(|_| self.state().timing().is_none())
    }

    fn undo(&mut self, seat: Seat) -> Option<String> {
        self.undo_to(self.undo_point(seat)?).ok()
    }

    fn out_since(&self, decisions: usize) -> Seats {
        let Some(first) = self.decisions.get(decisions) else {
            return Seats::NONE;
        };
        let is_later = |&seat: &Seat| self.result.exit_line(seat) >= Some(first.lines_before);
        self.seats().iter().filter(is_later).collect()
    }

    fn restore(&mut self, entry: &str) -> Result<(), Refusal> {
        History::restore(self, entry)
    }

    fn freshness(&self, seat: Seat, seq: u64, text: &str) -> Freshness {
        History::freshness(self, seat, seq, text)
    }

    fn is_open(&self, seat: Seat, seq: u64) -> bool {
        History::is_open(self, seat, seq)
    }

    fn script(&mut self, script: &str) -> Result<(), Refusal> {
        for text in script_lines(script) {
            self.deal_until(Some(&Line::parse_scripted(text, self.state())?));
            // Read again: what a shuffle's dots stand for depends on the chance dealt just now.
            self.decide(Line::parse_scripted(text, self.state())?, false)?;
        }
        self.deal_until(None);
        Ok(())
    }

    fn view(&self, viewer: Viewer, shown: Option<u64>) -> View {
        History::view(self, viewer, shown, None)
    }

    fn view_after(&self, viewer: Viewer, shown: u64) -> View {
        History::view(self, viewer, Some(shown), Some(shown))
    }

    fn menu(&self, seat: Seat, draft: &str) -> Result<Menu, Refusal> {
        History::menu(self, seat, draft)
    }

    fn log(&self, viewer: Viewer) -> Vec<Event> {
        self.log_part(viewer, 0..usize::MAX)
    }

    fn log_part(&self, viewer: Viewer, decisions: Range<usize>) -> Vec<Event> {
        History::log(self, viewer, decisions)
    }

    fn replay(&self, decisions: usize, viewer: Viewer) -> View {
        self.cut(decisions).last_move(viewer)
    }

    fn moves_in_words(&self, reader: Viewer) -> Vec<ToldMove> {
        self.some_moves_in_words(reader, 0..usize::MAX)
    }

    fn some_moves_in_words(&self, reader: Viewer, moves: Range<usize>) -> Vec<ToldMove> {
        self.told_moves(reader, moves)
    }

    fn memory_aid(&self, seat: Seat) -> MemoryAid {
        G::memory_aid(
            &self.position.knowledge(seat),
            &self.narrator(Viewer::Seat(seat)),
        )
    }

    fn record(&self) -> String {
        format::write(&self.headers, &self.lines)
    }

    fn fork(&self, decisions: usize) -> Box<dyn Table> {
        Box::new(self.cut(decisions))
    }

    fn mind(&self, seat: Seat) -> Option<Box<dyn SeatKnowledge>> {
        self.actors()
            .contains(seat)
            .then(|| advice::knowledge(self, seat))
    }

    fn usual_iterations(&self) -> u32 {
        G::HARD_ITERATIONS
    }

    fn loser_starts(&self) -> Option<(&'static str, &'static str)> {
        G::LOSER_STARTS
    }

    fn review(&self, seat: Seat, progress: &mut dyn FnMut(usize, usize) -> bool) -> Option<Review> {
        review::review(self, seat, progress)
    }

    fn solve(&self) -> Option<Solved> {
        let deal = self.headers.deal.as_ref()?;
        let mut line = History::<G>::new(self.headers.clone(), deal.clone());
        line.deal_until(None);
        // A record can name a deal and still write out other shuffles.
        self.lines.starts_with(&line.lines).then_some(())?;
        Some(
            match G::solve(&self.headers.setup, deal, SOLVER_POSITIONS)? {
                Solution::Won(moves) => {
                    for mv in moves {
                        line.enter(Line::Move(Seat::FIRST, mv), false).ok()?;
                    }
                    Solved::Won(Box::new(line))
                }
                Solution::Unwinnable => Solved::Unwinnable,
                Solution::GaveUp => Solved::GaveUp,
            },
        )
    }
}
