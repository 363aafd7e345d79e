//! A row of CSV for each game, written in the order of the games by any number of threads.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::{Condvar, Mutex, PoisonError};

use cardfray_engine::{Measure, Seat, Seats};
use cardfray_table::spreadsheet::as_text;

use crate::game::Played;
use crate::matchup::Matchup;
use crate::notes::Notes;
use crate::plan::Plan;

/// How many blocks may wait for an earlier one before their threads wait too.
const MAX_WAITING: usize = 256;

/// The rows of consecutive games.
pub struct Rows {
    seats: Seats,
    writer: csv::Writer<Vec<u8>>,
}

impl Rows {
    pub fn new(plan: &Plan) -> Rows {
        let players = plan
            .matchups
            .iter()
            .map(|matchup| matchup.bots.len())
            .max()
            .unwrap_or_default();
        Rows {
            seats: Seats::all(players),
            writer: csv::Writer::from_writer(Vec::new()),
        }
    }

    pub fn add_heading(&mut self, measures: &[Measure]) -> io::Result<()> {
        let fixed = [
            "game",
            "index",
            "players",
            "rules",
            "winner",
            "winning_bot",
            "moves",
            "ending",
            "lead_changes",
        ];
        let measures = measures
            .iter()
            .map(|measure| measure.key.to_lowercase().replace(' ', "_"));
        let by_seat = ["bot", "standing"]
            .map(str::to_owned)
            .into_iter()
            .chain(measures);
        let seats = self.seats;
        let by_seat = by_seat.flat_map(|name| {
            seats
                .iter()
                .map(move |seat| as_text(&format!("{name}_{seat}")))
        });
        Ok(self
            .writer
            .write_record(fixed.map(str::to_owned).into_iter().chain(by_seat))?)
    }

    pub fn add(
        &mut self,
        matchup: &Matchup,
        index: u64,
        played: &Played,
        notes: &Notes,
    ) -> io::Result<()> {
        let players = matchup.bots.len();
        let mut cells = vec![
            as_text(matchup.setup.info().id),
            index.to_string(),
            players.to_string(),
            as_text(&matchup.rules().join(" ")),
            played
                .winner
                .map(|seat| seat.to_string())
                .unwrap_or_default(),
            played
                .winning_bot
                .map(|bot| matchup.bots[bot].to_string())
                .unwrap_or_default(),
            played.moves.to_string(),
            as_text(played.course.ending),
            notes.lead_changes().to_string(),
        ];
        let mut by_seat = |cell: &dyn Fn(Seat) -> String| {
            cells.extend(self.seats.iter().map(|seat| {
                if seat.index() < players {
                    cell(seat)
                } else {
                    String::new()
                }
            }));
        };
        by_seat(&|seat| matchup.bot_in(seat, index).to_string());
        by_seat(&|seat| notes.standings[seat].to_string());
        notes
            .measures
            .iter()
            .for_each(|counts| by_seat(&|seat| counts[seat].to_string()));
        Ok(self.writer.write_record(cells)?)
    }

    pub fn into_bytes(self) -> io::Result<Vec<u8>> {
        self.writer.into_inner().map_err(|error| error.into_error())
    }
}

pub struct InOrder<'a> {
    queue: Mutex<Queue<'a>>,
    moved: Condvar,
}

struct Queue<'a> {
    out: &'a mut (dyn Write + Send),
    next: u64,
    /// By first index: the index after the block's last, and its rows.
    waiting: BTreeMap<u64, (u64, Vec<u8>)>,
}

impl<'a> InOrder<'a> {
    pub fn new(out: &'a mut (dyn Write + Send), first: u64) -> InOrder<'a> {
        InOrder {
            queue: Mutex::new(Queue {
                out,
                next: first,
                waiting: BTreeMap::new(),
            }),
            moved: Condvar::new(),
        }
    }

    /// Every block that has been begun must come here, even after a failure, or later ones may wait for ever.
    pub fn write(&self, games: Range<u64>, rows: Vec<u8>) -> io::Result<()> {
        let queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        let is_full =
            |queue: &mut Queue| queue.next != games.start && queue.waiting.len() >= MAX_WAITING;
        let queue = &mut *self
            .moved
            .wait_while(queue, is_full)
            .unwrap_or_else(PoisonError::into_inner);
        queue.waiting.insert(games.start, (games.end, rows));
        let mut written = Ok(());
        while let Some((end, rows)) = queue.waiting.remove(&queue.next) {
            queue.next = end;
            written = written.and_then(|()| queue.out.write_all(&rows));
        }
        self.moved.notify_all();
        written
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_come_out_in_the_order_of_their_games() {
        let mut out = Vec::new();
        let in_order = InOrder::new(&mut out, 5);
        for (games, rows) in [(9..10, "c"), (5..7, "a"), (7..9, "b")] {
            in_order.write(games, rows.into()).unwrap();
        }
        drop(in_order);
        assert_eq!(out, b"abc");
    }
}
