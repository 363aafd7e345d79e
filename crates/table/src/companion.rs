//! Asking any game's companion.

use cardfray_engine::companion::{Screen, Sitting};
use cardfray_engine::part::{self, in_part};
use cardfray_engine::{Game, Refusal};
use cardfray_games::with_game;

/// The screen for a game with real cards, after its entries.
pub fn companion(sitting: &Sitting) -> Result<Screen, Refusal> {
    with_game!(sitting.setup.info(), G => in_part::<part::Search, _>(|| screen::<G>(sitting)))?
}

fn screen<G: Game>(sitting: &Sitting) -> Result<Screen, Refusal> {
    let mut screen = G::companion(sitting)?;
    screen
        .position
        .take_if(|_| G::fields(&sitting.setup).is_empty());
    Ok(screen)
}
