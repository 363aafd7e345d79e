//! The one analysis, which stands under hints, reviews, the tutor and the board. `docs/analysis.md` gives its method.

mod answers;
mod coach;
mod estimate;
mod judge;
mod line;
mod ranking;

pub use answers::{Analysis, Hint, LikelyLine, Mistake, MoveOption, Verdict};
pub use coach::Coach;
pub(crate) use coach::Recollection;
pub use estimate::Effort;
pub(crate) use estimate::Estimate;
pub(crate) use judge::Comparison;
pub(crate) use ranking::Analyst;
