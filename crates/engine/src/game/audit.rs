use crate::{Card, Rng, Rules, Seat};

/// What the test kit must be told about a game. Write it from the rules, without the code of views and memories,
/// since those are what it checks.
pub trait Audit: Rules {
    /// True if everyone sees the whole state. The kit holds the game to that, and otherwise fails a
    /// [`disguise`](Audit::disguise) that changes nothing.
    const NOTHING_HIDDEN: bool = false;

    /// Every card of the game, wherever it lies. Cards whose faces never matter count as Jokers.
    fn census(&self) -> Vec<Card>;

    /// Any other fact that always holds when a move is awaited or the game is over.
    fn invariants(&self) -> Result<(), String> {
        Ok(())
    }

    /// This state with everything that is now hidden from `seat` (with none, from a spectator) rearranged at random.
    /// It is also asked of the state that comes with each event.
    fn disguise(&self, seat: Option<Seat>, rng: &mut Rng) -> Self;

    /// Whether `world`, sampled for `seat` in this state, agrees with every event that the seat has witnessed.
    fn agrees(&self, world: &Self, seat: Seat, witnessed: &[Self::Event]) -> Result<(), String>;
}
