//! A game of any kind behind one interface.

use std::ops::Range;

use cardfray_engine::menu::Menu;
use cardfray_engine::scene::MemoryAid;
use cardfray_engine::{Deal, Exit, GameResult, Refusal, Seat, Seats, Setup, Stops, Timing, Viewer};

use crate::advice::{BotMove, SeatKnowledge};
use crate::journal::undo_entry;
use crate::review::Review;
use crate::sequence::Freshness;
use crate::view::{Event, ToldMove, View};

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

/// What a solver that sees the whole deal found.
pub enum Solved {
    /// The same deal, played to a win.
    Won(Box<dyn Table>),
    Unwinnable,
    GaveUp,
}

/// One game in progress. Methods that change it return a journal entry, which
/// [`restore`](Table::restore) plays back.
///
/// ```
/// use cardfray_engine::{Bot, Deal, Rng, Setup};
///
/// let info = cardfray_games::find("twelve-man-combat")?;
/// let mut table = cardfray_table::try_start(Setup::standard(info), Deal::numbered(7))?;
/// let mut rng = Rng::new(1);
/// while let Some(seat) = table.status().to_move.first() {
///     let knowledge = table.knowledge(seat).ok_or("a seat to move has knowledge")?;
///     table.play_bot_move(seat, &knowledge.decide(Bot::Easy, &mut rng), 0)?;
/// }
/// assert!(table.result().places().is_some_and(|places| places.contains(&1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Table: Send + Sync {
    fn setup(&self) -> &Setup;
    fn deal(&self) -> &Deal;
    /// As the record has them; empty where there is none.
    fn names(&self) -> &[String];
    /// What the seats are called: no name is missing, long, or like another.
    fn shown_names(&self) -> &[String] {
        self.names()
    }
    /// `name` has been through [`tidy_name`](crate::record::tidy_name).
    fn rename(&mut self, seat: Seat, name: &str);
    fn status(&self) -> Status;
    fn result(&self) -> GameResult {
        GameResult::new(self.setup().players())
    }
    /// Rises with each decision and undo, and never falls.
    fn seq(&self) -> u64;
    /// How many decisions stand.
    fn decisions(&self) -> usize;
    /// How many of them are one seat's. Unlike the total, this does not depend on who was quicker
    /// at a secret pick.
    fn decisions_by(&self, _seat: Seat) -> usize {
        self.decisions()
    }

    /// How many of them count as turns, where the fewest win a race.
    fn turns(&self) -> usize {
        self.decisions()
    }

    /// Plays a move or `resign`. `clock` is the time in milliseconds, which only a game in real
    /// time uses. A refused move changes nothing.
    fn play(&mut self, seat: Seat, text: &str, clock: u32) -> Result<String, Refusal>;
    /// Like [`play`](Table::play), for what [`SeatKnowledge::decide`] returned.
    fn play_bot_move(&mut self, seat: Seat, mv: &BotMove, clock: u32) -> Result<String, Refusal> {
        let text = mv.get::<String>().ok_or_else(foreign_move)?;
        self.play(seat, text, clock)
    }
    /// Passes for a person who has no stop here.
    fn pass_automatically(&mut self, seat: Seat, stops: Stops) -> Option<String>;
    /// Says that the seat's resignation was entered for it, and why. A record does not keep this.
    fn set_cause(&mut self, _seat: Seat, _cause: Exit) {}
    /// Whether `seat` has made a decision of its own.
    fn can_undo(&self, seat: Seat) -> bool {
        self.undo_point(seat).is_some()
    }
    /// How many decisions would be left after the seat's undo.
    fn undo_point(&self, seat: Seat) -> Option<usize>;
    /// Goes back to before the last decision that `seat` made itself.
    fn undo(&mut self, seat: Seat) -> Option<String>;
    /// Keeps the first `decisions` decisions.
    fn undo_to(&mut self, decisions: usize) -> Result<String, Refusal> {
        let entry = undo_entry(decisions);
        self.restore(&entry).map(|()| entry)
    }
    /// The seats that went out after the first `decisions` decisions.
    fn out_since(&self, decisions: usize) -> Seats {
        let (then, now) = (
            self.fork(decisions).status().still_in,
            self.status().still_in,
        );
        then.iter().filter(|&seat| !now.contains(seat)).collect()
    }
    fn restore(&mut self, entry: &str) -> Result<(), Refusal>;
    fn freshness(&self, seat: Seat, seq: u64, text: &str) -> Freshness;
    /// Whether the decision that the seat had at `seq` is still to be made.
    fn is_open(&self, seat: Seat, seq: u64) -> bool {
        self.status().to_move.contains(seat) && self.freshness(seat, seq, "") == Freshness::Fresh
    }
    /// Plays the lines of a lesson or picture, dealing the chance that they leave out.
    fn script(&mut self, script: &str) -> Result<(), Refusal>;

    /// Events up to `shown`, a `seq` that the viewer has already been sent, come without their
    /// scenes.
    fn view(&self, viewer: Viewer, shown: Option<u64>) -> View;
    /// The view without the events up to `shown`.
    fn view_after(&self, viewer: Viewer, shown: u64) -> View {
        let mut view = self.view(viewer, Some(shown));
        view.events.retain(|event| event.seq > shown);
        view
    }
    /// What `seat` may do after the start of a move, which is given without its dots.
    fn menu(&self, seat: Seat, draft: &str) -> Result<Menu, Refusal>;
    /// Every event that the viewer has seen, as it may be recalled.
    fn log(&self, viewer: Viewer) -> Vec<Event>;
    /// The part of the log that these decisions led to. The deal goes with a range from 0.
    fn log_part(&self, viewer: Viewer, decisions: Range<usize>) -> Vec<Event> {
        if decisions.start == 0 {
            self.log(viewer)
        } else {
            Vec::new()
        }
    }
    /// The table after `decisions` decisions, with the events of the last and no choices.
    fn replay(&self, decisions: usize, viewer: Viewer) -> View;
    /// Each decision of the record in words, secrets included.
    fn moves_in_words(&self, reader: Viewer) -> Vec<ToldMove>;
    /// Those of [`moves_in_words`](Table::moves_in_words) in this range.
    fn some_moves_in_words(&self, reader: Viewer, moves: Range<usize>) -> Vec<ToldMove> {
        let all = self.moves_in_words(reader).into_iter();
        all.skip(moves.start).take(moves.len()).collect()
    }
    fn memory_aid(&self, seat: Seat) -> MemoryAid;
    fn record(&self) -> String;
    /// A copy of the game after `decisions` decisions.
    fn fork(&self, decisions: usize) -> Box<dyn Table>;

    /// What a seat that may act knows, to be thought about away from the table.
    fn knowledge(&self, seat: Seat) -> Option<Box<dyn SeatKnowledge>> {
        #[allow(deprecated)]
        self.mind(seat)
    }
    #[deprecated(note = "renamed to `knowledge`")]
    fn mind(&self, seat: Seat) -> Option<Box<dyn SeatKnowledge>>;
    /// The budget of `hard` when none is given.
    fn usual_iterations(&self) -> u32;
    /// The house rule that lets seat 1 start, in a game whose loser starts the rematch.
    fn loser_starts(&self) -> Option<(&'static str, &'static str)> {
        None
    }
    /// Judges the seat's moves on what it knew then. `progress(done, of)` may return false to
    /// give up.
    fn review(&self, seat: Seat, progress: &mut dyn FnMut(usize, usize) -> bool) -> Option<Review>;
    /// Whether a solitaire's deal can be won, seeing all of it. None if there is no solver, or no
    /// deal behind the game.
    fn solve(&self) -> Option<Solved>;
}

pub fn foreign_move() -> Refusal {
    Refusal::new("that move is from another game")
}
