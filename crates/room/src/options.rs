//! What was chosen when a table opened, and never changes.

use crate::stored::{Opening, Origin, TimeControl};

/// Each is as in [`Opening`].
pub struct Options {
    pub invitation: Option<String>,
    pub clock: Option<TimeControl>,
    pub days: Option<u32>,
    pub patience: u32,
    pub countdown: bool,
    pub origin: Origin,
    pub wait: bool,
    pub always_helps: bool,
}

impl Options {
    pub fn of(opening: &Opening) -> Options {
        Options {
            invitation: opening.invitation.clone(),
            clock: opening.clock,
            days: opening.days,
            patience: opening.patience,
            countdown: opening.countdown,
            origin: opening.origin,
            wait: opening.wait,
            always_helps: opening.always_helps,
        }
    }
}
