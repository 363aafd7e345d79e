//! A position on the analysis board: some point of a record, and moves tried from there.

use cardfray_engine::scene::MemoryAid;
use cardfray_engine::{Refusal, Seat, Stops, Viewer, menu, msg};
use serde::{Deserialize, Serialize};

use crate::analysis::{Analysis, Effort, LikelyLine, Verdict};
use crate::history::FEWEST_STOPS;
use crate::review::Review;
use crate::table::Table;
use crate::view::View;

/// Far longer than any line that a person tries.
const MAX_LINE: usize = 2000;

/// Each question about a position takes the fields that it needs.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct Variation {
    /// The text of a `.fray` file.
    pub record: String,
    /// How many of its decisions to keep; all unless given.
    pub at: Option<usize>,
    /// Whole moves from there, each by whoever is to move. A seat that can only pass does so by itself.
    pub line: Option<Vec<String>>,
    /// Whose knowledge to go by. Unless given it is the seat to move, but a view then has all cards up.
    pub seat: Option<usize>,
    /// For a view: the start of a move, whose next steps it is to offer.
    pub draft: Option<String>,
    /// For a verdict or a likely line.
    #[serde(rename = "move")]
    pub text: Option<String>,
    /// For an analysis: from 0 to 3, and 1 unless given.
    pub effort: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct VariationView {
    #[serde(flatten)]
    pub view: View,
    /// The record up to this position.
    pub record: String,
    /// With a `seat`: what it has seen that is no longer on the table.
    pub memory: Option<MemoryAid>,
}

impl Variation {
    /// The table as the last move left it, with the choices of the seat to move if the viewer may see them.
    pub fn view(&self) -> Result<VariationView, Refusal> {
        let (game, last_move) = self.game()?;
        let seat = self.named_seat(game.as_ref())?;
        let viewer = seat.map_or(Viewer::AllCards, Viewer::Seat);
        let mut view = game.replay(game.decisions(), viewer);
        // Passes that followed the move are told after it.
        let earlier = (last_move..game.decisions()).flat_map(|at| game.replay(at, viewer).events);
        view.events.splice(0..0, earlier);
        view.seq = game.decisions() as u64;
        let mover = game.status().next_in_record.first();
        if let Some(mover) = mover.filter(|&mover| seat.is_none_or(|seat| seat == mover)) {
            let draft = self.draft.as_deref().unwrap_or_default();
            let draft = menu::unfinished(draft).unwrap_or(draft);
            view.offer(Some(game.menu(mover, draft)?));
        }
        Ok(VariationView {
            view,
            record: game.record(),
            memory: seat.map(|seat| game.memory_aid(seat)),
        })
    }

    /// None if `go_on` says to stop.
    pub fn analyse(&self, go_on: &mut dyn FnMut() -> bool) -> Result<Option<Analysis>, Refusal> {
        let effort = self.effort.map_or(Some(Effort::USUAL), Effort::new);
        let effort = effort.ok_or_else(|| msg!("analysis-bad-effort", most = Effort::MOST))?;
        let (game, seat) = self.game_and_seat()?;
        Ok(game.recollection(seat).coach().analyse(effort, 0, go_on))
    }

    pub fn verdict(&self) -> Result<Verdict, Refusal> {
        let (game, seat) = self.game_and_seat()?;
        game.recollection(seat).coach().verdict(self.the_move()?)
    }

    pub fn likely_line(&self) -> Result<LikelyLine, Refusal> {
        let (game, seat) = self.game_and_seat()?;
        game.recollection(seat).coach().line(self.the_move()?)
    }

    /// None if `progress(done, of)` says to stop.
    pub fn review(
        &self,
        progress: &mut dyn FnMut(usize, usize) -> bool,
    ) -> Result<Option<Review>, Refusal> {
        let (game, seat) = self.game_and_seat()?;
        Ok(game.review(seat, progress))
    }

    fn the_move(&self) -> Result<&str, Refusal> {
        Ok(self.text.as_deref().ok_or(msg!("analysis-needs-move"))?)
    }

    /// The game, and how many decisions it had once the line's last move was made.
    fn game(&self) -> Result<(Box<dyn Table>, usize), Refusal> {
        let line = self.line.as_deref().unwrap_or_default();
        if line.len() > MAX_LINE {
            return Err(msg!("analysis-long-line", most = MAX_LINE).into());
        }
        let read = crate::read(self.record.as_bytes(), None);
        let whole = read.map_err(|fault| fault.message())?;
        let mut game = whole.fork(self.at.unwrap_or(usize::MAX));
        let mut last_move = game.decisions();
        for text in line {
            let status = game.status();
            let seat = status.next_in_record.first().ok_or(msg!("game-over"))?;
            let ready = status.timing.map_or(0, |timing| timing.ready[seat]);
            game.play(seat, text, ready)?;
            last_move = game.decisions();
            pass_idly(game.as_mut());
        }
        Ok((game, last_move))
    }

    fn game_and_seat(&self) -> Result<(Box<dyn Table>, Seat), Refusal> {
        let (game, _) = self.game()?;
        let seat = self.named_seat(game.as_ref())?;
        let seat = seat.or(game.status().next_in_record.first());
        Ok((game, seat.unwrap_or_default()))
    }

    fn named_seat(&self, game: &dyn Table) -> Result<Option<Seat>, Refusal> {
        self.seat.map(|number| game.seat(number)).transpose()
    }
}

fn pass_idly(game: &mut dyn Table) {
    // Someone who studies a position may want to try even what can wait.
    let stops = Stops {
        brisk: false,
        ..FEWEST_STOPS
    };
    while let Some(seat) = game.status().next_in_record.first()
        && game.pass_automatically(seat, stops).is_some()
    {}
}
