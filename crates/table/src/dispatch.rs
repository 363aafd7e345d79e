//! The one implementation of [`Table`], which gives each game's [`History`] the same face.

use std::ops::Range;

use cardfray_engine::menu::Menu;
use cardfray_engine::part::{self, in_part};
use cardfray_engine::scene::MemoryAid;
use cardfray_engine::{
    Deal, Game, Line, Next, Par, Refusal, Seat, Setup, Solution, StandingOrder, Stops, Viewer, msg,
    script_lines,
};
use cardfray_games::with_game;

use crate::advice::{BotMove, SeatKnowledge};
use crate::analysis::Recollection;
use crate::doom::Lost;
use crate::format::{self, headers::Headers};
use crate::history::History;
use crate::ledger::Ledger;
use crate::review::{self, Review};
use crate::sequence::Freshness;
use crate::table::{Solved, Status, Table};
use crate::telling::Pictures;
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

pub fn unshuffled(setup: Setup, deal: Deal) -> Result<Box<dyn Table>, Refusal> {
    let headers = Headers {
        deal: Some(deal.clone()),
        ..Headers::new(setup)
    };
    with_game!(setup.info(), G => Box::new(History::<G>::new(headers, deal)) as Box<dyn Table>)
}

impl<G: Game> Table for History<G> {
    fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    fn ledger_mut(&mut self) -> &mut Ledger {
        &mut self.ledger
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

    fn turns(&self) -> usize {
        History::turns(self)
    }

    fn is_placed(&self) -> bool {
        matches!(self.lines.first(), Some(Line::Place(_)))
    }

    fn play(&mut self, seat: Seat, text: &str, clock: u32) -> Result<String, Refusal> {
        self.enter_at(Line::by_seat(seat, text)?, clock)
    }

    fn play_bot_move(&mut self, seat: Seat, mv: &BotMove, clock: u32) -> Result<String, Refusal> {
        let mv = mv.get::<G::Move>();
        let mv = mv.ok_or_else(|| Refusal::new(msg!("history-other-game")))?;
        self.enter_at(Line::Move(seat, mv.clone()), clock)
    }

    fn pass_automatically(&mut self, seat: Seat, stops: Stops) -> Option<String> {
        if !self.actors().contains(seat) {
            return None;
        }
        let pass = G::automatic_pass(&self.state().view(Viewer::Seat(seat)), seat, stops)?;
        self.enter(Line::Move(seat, pass), true).ok()
    }

    fn follow_orders(&mut self, seat: Seat, left: Option<&[String]>) -> Option<String> {
        in_part::<part::Friends, _>(|| {
            self.actors().contains(seat).then_some(())?;
            let orders = self.standing_orders(seat, left);
            let has = |key: &str| orders.iter().any(|order| order.given && order.key == key);
            if G::is_called(&self.state().view(Viewer::Spectator), seat, &has) {
                return None;
            }
            let mv = G::ordered_move(&self.state().view(Viewer::Seat(seat)), seat, &has)?;
            self.enter(Line::Move(seat, mv), true).ok()
        })
    }

    fn standing_orders(&self, seat: Seat, left: Option<&[String]>) -> Vec<StandingOrder> {
        in_part::<part::Friends, _>(|| {
            let mut orders = G::standing_orders(&self.state().view(Viewer::Spectator), seat);
            for order in &mut orders {
                order.given = left.map_or(order.given, |keys| keys.contains(&order.key));
            }
            orders
        })
    }

    fn undo_point(&self, seat: Seat) -> Option<usize> {
        self.ledger
            .last_own_decision(seat)
            .filter(|_| self.state().timing().is_none())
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
        History::view(self, viewer, Pictures::whole(shown), None)
    }

    fn abridged_view(&self, viewer: Viewer, shown: Option<u64>, after: Option<u64>) -> View {
        History::view(self, viewer, Pictures::abridged(after.or(shown)), after)
    }

    fn menu(&self, seat: Seat, draft: &str) -> Result<Menu, Refusal> {
        History::menu(self, seat, draft)
    }

    fn log(&self, viewer: Viewer, decisions: Range<usize>) -> Vec<Event> {
        History::log(self, viewer, decisions)
    }

    fn replay(&self, decisions: usize, viewer: Viewer) -> View {
        self.cut(decisions).last_move(viewer)
    }

    fn moves_in_words(&self, reader: Viewer, moves: Range<usize>) -> Vec<ToldMove> {
        self.told_moves(reader, moves)
    }

    fn memory_aid(&self, seat: Seat) -> MemoryAid {
        G::memory_aid(
            &self.position.knowledge(seat),
            &self.narrator(Viewer::Seat(seat)),
        )
    }

    fn record(&self) -> String {
        format::write(&self.ledger.headers, &self.lines)
    }

    fn fork(&self, decisions: usize) -> Box<dyn Table> {
        Box::new(self.cut(decisions))
    }

    fn knowledge(&self, seat: Seat) -> Option<Box<dyn SeatKnowledge>> {
        self.actors()
            .contains(seat)
            .then(|| self.recollection(seat))
    }

    fn recollection(&self, seat: Seat) -> Box<dyn SeatKnowledge> {
        Box::new(Recollection::of(self, seat))
    }

    fn timed(&self, seat: Seat, text: &str) -> String {
        let Some((timing, mut mv)) = self.state().timing().zip(G::parse(text, seat).ok()) else {
            return text.to_owned();
        };
        G::stamp(&mut mv, timing.earliest(seat));
        G::write(&mv, seat)
    }

    fn foresee_loss(&self, menu: Option<&mut Menu>) -> Option<Lost> {
        History::foresee_loss(self, menu)
    }

    fn review(&self, seat: Seat, progress: &mut dyn FnMut(usize, usize) -> bool) -> Option<Review> {
        in_part::<part::Search, _>(|| review::review(self, seat, progress))
    }

    fn par(&self) -> Option<Par> {
        G::INFO.is_solitaire().then_some(())?;
        let start = self.cut(0);
        in_part::<part::Search, _>(|| Par::of(&start.position, &start.ledger.dealer))
    }

    fn solve(&self) -> Option<Solved> {
        let deal = self.ledger.headers.deal.as_ref()?;
        let mut line = History::<G>::new(self.ledger.headers.clone(), deal.clone());
        line.deal_until(None);
        // A record can name a deal and still write out other shuffles.
        self.lines.starts_with(&line.lines).then_some(())?;
        let solve = || G::solve(&self.ledger.headers.setup, deal, SOLVER_POSITIONS);
        Some(match in_part::<part::Search, _>(solve)? {
            Solution::Won(moves) => {
                for mv in moves {
                    line.enter(Line::Move(Seat::FIRST, mv), false).ok()?;
                }
                Solved::Won(Box::new(line))
            }
            Solution::Unwinnable => Solved::Unwinnable,
            Solution::GaveUp => Solved::GaveUp,
        })
    }
}
