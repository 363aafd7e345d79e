//! What the secrecy checks compared, so that they cannot pass by comparing nothing.

use super::require::require;

/// Counts of comparisons between a state and a twin: the same state with a viewer's hidden cards rearranged. A twin
/// that equals its state counts for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// Seats' views, each with its scene.
    pub seat_views: u64,
    pub spectator_views: u64,
    /// Illegal moves whose refusals were compared.
    pub refusals: u64,
    /// Moves that were played in a twin too, once for each viewer.
    pub moves: u64,
    /// Moves that none of the twins drawn could play.
    pub moves_without_twin: u64,
    pub events: u64,
    /// Events after every twin drawn had shown the viewer other cards. Only their views were checked.
    pub events_without_twin: u64,
}

impl Coverage {
    /// Fails unless every kind of comparison was made, with a twin for four moves in five and one event in five. In some
    /// games most events follow a reveal that few twins match.
    pub(super) fn check(&self) -> Result<(), String> {
        require!(
            self.seat_views > 0 && self.spectator_views > 0,
            "disguise returns its input; if nothing is hidden, set Audit::NOTHING_HIDDEN: {self:?}"
        );
        require!(self.refusals > 0, "no refusal was compared: {self:?}");
        require!(
            self.moves > 4 * self.moves_without_twin && 4 * self.events > self.events_without_twin,
            "too few moves or events could be compared with a twin's: {self:?}"
        );
        Ok(())
    }
}
