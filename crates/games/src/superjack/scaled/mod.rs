//! Encoding 3. A step is told by its card, by what it is aimed at, and by the combat that it would leave.

mod aims;
mod effects;
mod summary;

pub use effects::{EFFECTS, foresee};
pub use summary::{SUMMARY, summarise};
