//! What a game's puzzle finder hands to `cardfray-train`.

use cardfray_engine::Message;

/// An entry for the game's `puzzles.toml`.
#[derive(Clone, Debug)]
pub struct FoundPuzzle {
    /// From 1 to 3.
    pub grade: u8,
    /// Equal for puzzles that are solved in much the same way.
    pub theme: Option<String>,
    /// It takes no arguments, since the file holds only its id.
    pub goal: Message,
    pub record: String,
    pub solution: String,
}
