//! A position that was set up by hand, checked and ready to stand at the start of a record.

use crate::placing::{LineFault, Sheet};
use crate::{Deal, Notation, Setup, refusal};

/// All the `place` lines of a record with their shuffles, which a game takes as one [`Line`](crate::Line).
#[derive(Clone, Debug, PartialEq)]
pub struct Placed<G: Notation> {
    /// The only state whose place it can take.
    pub(crate) fresh: G,
    pub(crate) state: G,
    pub(crate) memories: Vec<G::Memory>,
    pub(crate) text: String,
    piles: Vec<&'static str>,
}

impl<G: Notation> Placed<G> {
    /// Reads whole lines, such as `place hand 1: AS 7H`. Shuffles that are left out come from the `deal`.
    pub fn read(
        setup: &Setup,
        lines: &[String],
        deal: Option<&Deal>,
    ) -> Result<Placed<G>, LineFault> {
        let fields = G::fields(setup);
        if fields.is_empty() {
            let refusal = refusal!("arrange-unavailable");
            return Err(LineFault { line: 0, refusal });
        }
        let mut sheet = Sheet::read(fields, lines, deal)?;
        let (state, memories) = G::arrange(setup, &mut sheet).map_err(|refusal| LineFault {
            line: sheet.blamed,
            refusal,
        })?;
        let (text, piles) = sheet.finish()?;
        Ok(Placed {
            fresh: G::new(setup),
            state,
            memories,
            text,
            piles,
        })
    }

    /// The piles that were shuffled for it, once each.
    pub fn piles(&self) -> &[&'static str] {
        &self.piles
    }
}
