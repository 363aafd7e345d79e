//! A game of any kind behind one interface, with moves as text.

use cardfray_engine::menu::Menu;
use cardfray_engine::scene::MemoryAid;
use cardfray_engine::{
    Deal, Game, Line, Next, Refusal, Seat, Seats, Setup, Stops, Timing, Viewer, script_lines,
};
use cardfray_games::Visitor;

use crate::history::History;
use crate::record::{self, Headers};
use crate::{Event, Freshness, Mind, Review, Solved, ToldMove, View, advice, review, solitaire};

/// How a game stands, for anyone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub over: bool,
    pub winner: Option<Seat>,
    pub standing: Vec<i32>,
    /// Every seat that may act.
    pub to_move: Seats,
    /// The seats whose line could come next in the record.
    pub next_in_record: Seats,
    pub still_in: Seats,
    pub timing: Option<Timing>,
}

/// One game in progress. Methods that change it return a journal entry, which [`restore`](Table::restore) plays back.
pub trait Table: Send + Sync {
    fn setup(&self) -> &Setup;
    fn deal(&self) -> &Deal;
    fn names(&self) -> &[String];
    /// `name` has been through [`tidy_name`](record::tidy_name).
    fn rename(&mut self, seat: Seat, name: &str);
    fn status(&self) -> Status;
    /// Rises with each decision and undo, and never falls.
    fn seq(&self) -> u64;
    /// How many decisions stand.
    fn decisions(&self) -> usize;

    /// Plays a move or `resign`. `clock` is the time in milliseconds, which only a game in real time uses.
    /// A refused move changes nothing.
    fn play(&mut self, seat: Seat, text: &str, clock: u32) -> Result<String, Refusal>;
    /// Passes for a person who has no stop here.
    fn pass_automatically(&mut self, seat: Seat, stops: Stops) -> Option<String>;
    /// Whether `seat` has made a decision of its own.
    fn can_undo(&self, seat: Seat) -> bool {
        self.undo_point(seat).is_some()
    }
    /// How many decisions would be left after the seat's undo.
    fn undo_point(&self, seat: Seat) -> Option<usize>;
    /// Goes back to before the last decision that `seat` made itself.
    fn undo(&mut self, seat: Seat) -> Option<String>;
    fn restore(&mut self, entry: &str) -> Result<(), Refusal>;
    fn freshness(&self, seat: Seat, seq: u64, text: &str) -> Freshness;
    /// Plays the lines of a lesson or picture, dealing the chance that they leave out.
    fn script(&mut self, script: &str) -> Result<(), Refusal>;

    /// Events up to `shown`, a `seq` that the viewer has already been sent, come without their scenes.
    fn view(&self, viewer: Viewer, shown: Option<u64>) -> View;
    /// What `seat` may do after the start of a move, which is given without its dots.
    fn menu(&self, seat: Seat, draft: &str) -> Result<Menu, Refusal>;
    /// Every event that the viewer has seen, as it may be recalled.
    fn log(&self, viewer: Viewer) -> Vec<Event>;
    /// The table after `decisions` decisions, with the events of the last and no choices.
    fn replay(&self, decisions: usize, viewer: Viewer) -> View;
    /// Each decision of the record in words, secrets included.
    fn moves_in_words(&self, reader: Viewer) -> Vec<ToldMove>;
    fn memory_aid(&self, seat: Seat) -> MemoryAid;
    fn record(&self) -> String;
    /// A copy of the game after `decisions` decisions.
    fn fork(&self, decisions: usize) -> Box<dyn Table>;

    /// What a seat that may act knows, to be thought about away from the table.
    fn mind(&self, seat: Seat) -> Option<Box<dyn Mind>>;
    /// The budget of `hard` when none is given.
    fn usual_iterations(&self) -> u32;
    /// Judges the seat's moves on what it knew then. `progress(done, of)` may return false to give up.
    fn review(&self, seat: Seat, progress: &mut dyn FnMut(usize, usize) -> bool) -> Option<Review>;
    /// Whether a solitaire's deal can be won, seeing all of it. None if there is no solver, or no deal behind the game.
    fn solve(&self) -> Option<Solved>;
}

/// A new game, dealt and ready for its first move.
pub fn start(setup: Setup, deal: Deal) -> Box<dyn Table> {
    let mut table = unshuffled(setup, deal);
    // An empty script only deals.
    let _ = table.script("");
    table
}

pub(crate) fn unshuffled(setup: Setup, deal: Deal) -> Box<dyn Table> {
    struct Start(Setup, Deal);

    impl Visitor for Start {
        type Output = Box<dyn Table>;

        fn visit<G: Game>(self) -> Box<dyn Table> {
            Box::new(History::<G>::new(
                Headers {
                    deal: Some(self.1.clone()),
                    ..Headers::new(self.0)
                },
                self.1,
            ))
        }
    }

    cardfray_games::visit(setup.info(), Start(setup, deal))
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

    fn rename(&mut self, seat: Seat, name: &str) {
        if let Some(place) = self.headers.names.get_mut(seat.index()) {
            name.clone_into(place);
        }
    }

    fn status(&self) -> Status {
        let state = self.state();
        Status {
            over: state.next() == Next::Over,
            winner: state.winner(),
            standing: self.position.standings(),
            to_move: self.actors(),
            next_in_record: self.position.to_move(),
            still_in: Seats::all(self.position.players())
                .iter()
                .filter(|&seat| state.is_in(seat))
                .collect(),
            timing: state.timing(),
        }
    }

    fn seq(&self) -> u64 {
        self.sequence.seq
    }

    fn decisions(&self) -> usize {
        self.decisions.len()
    }

    fn play(&mut self, seat: Seat, text: &str, clock: u32) -> Result<String, Refusal> {
        let mut line = Line::<G>::by_seat(seat, text)?;
        if let (Line::Move(_, mv), Some(timing)) = (&mut line, self.state().timing())
            && G::stamp(mv, clock.max(timing.now)).is_some()
        {
            return Err(Refusal::new(
                "the table keeps the time, so leave out \"at\"",
            ));
        }
        self.enter(line, false)
    }

    fn pass_automatically(&mut self, seat: Seat, stops: Stops) -> Option<String> {
        let view = self
            .actors()
            .contains(seat)
            .then(|| self.state().view(Viewer::Seat(seat)))?;
        self.enter(
            Line::Move(seat, G::automatic_pass(&view, seat, stops)?),
            true,
        )
        .ok()
    }

    fn undo_point(&self, seat: Seat) -> Option<usize> {
        self.last_own_decision(seat)
            .filter(|_| self.state().timing().is_none())
    }

    fn undo(&mut self, seat: Seat) -> Option<String> {
        let count = self.undo_point(seat)?;
        Some(self.undo_to(count))
    }

    fn restore(&mut self, entry: &str) -> Result<(), Refusal> {
        History::restore(self, entry)
    }

    fn freshness(&self, seat: Seat, seq: u64, text: &str) -> Freshness {
        History::freshness(self, seat, seq, text)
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
        History::view(self, viewer, shown)
    }

    fn menu(&self, seat: Seat, draft: &str) -> Result<Menu, Refusal> {
        History::menu(self, seat, draft)
    }

    fn log(&self, viewer: Viewer) -> Vec<Event> {
        History::log(self, viewer)
    }

    fn replay(&self, decisions: usize, viewer: Viewer) -> View {
        self.cut(decisions).replay(viewer)
    }

    fn moves_in_words(&self, reader: Viewer) -> Vec<ToldMove> {
        History::moves_in_words(self, reader)
    }

    fn memory_aid(&self, seat: Seat) -> MemoryAid {
        G::memory_aid(
            &self.position.knowledge(seat),
            &self.narrator(Viewer::Seat(seat)),
        )
    }

    fn record(&self) -> String {
        record::write(&self.headers, &self.lines)
    }

    fn fork(&self, decisions: usize) -> Box<dyn Table> {
        Box::new(self.cut(decisions))
    }

    fn mind(&self, seat: Seat) -> Option<Box<dyn Mind>> {
        self.actors()
            .contains(seat)
            .then(|| advice::mind(self, seat))
    }

    fn usual_iterations(&self) -> u32 {
        G::HARD_ITERATIONS
    }

    fn review(&self, seat: Seat, progress: &mut dyn FnMut(usize, usize) -> bool) -> Option<Review> {
        review::review(self, seat, progress)
    }

    fn solve(&self) -> Option<Solved> {
        solitaire::solve(self)
    }
}
