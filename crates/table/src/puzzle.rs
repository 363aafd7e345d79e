//! Puzzles: positions from bots' games with a forced win. `docs/adding-a-game.md` gives the format.

use cardfray_engine::{Info, Refusal};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Puzzle {
    /// From 1, the easiest, to 3.
    pub grade: u8,
    pub goal: String,
    /// The game up to the position. The seat to move is the solver.
    pub record: String,
    /// The record's next lines, in one winning line.
    pub solution: String,
}

impl Puzzle {
    pub fn all(info: &Info) -> Result<Vec<Puzzle>, Refusal> {
        #[derive(Deserialize)]
        struct File {
            #[serde(default)]
            puzzle: Vec<Puzzle>,
        }

        toml::from_str::<File>(info.puzzles)
            .map(|file| file.puzzle)
            .map_err(Refusal::new)
    }
}
