//! The [`Game`] trait, a part to a file. A game's folder has a file for each part too.

mod audit;
mod encoding;
mod notation;
mod presentation;
mod rules;
mod scene_encoding;
mod secrecy;
mod single_step;
mod standing_order;
pub(crate) mod steps;
mod strategy;
mod study;
mod wording;

pub use audit::Audit;
pub use encoding::{Encoding, Span};
pub use notation::Notation;
pub use presentation::{Presentation, Stops};
pub use rules::{Next, Rules, Silent, Sink, Timing};
pub use scene_encoding::SceneEncoding;
pub use secrecy::{Knowledge, Secrecy, Viewer};
pub use single_step::SingleStep;
pub use standing_order::StandingOrder;
pub use steps::{Step, StepList, Steps, random_by_steps};
pub use strategy::{Fault, Level, Sampling, Solution, Strategy};
pub use study::Study;

/// Everything that the terminal, the browser, the server, the bots, the lab and Python need of a game.
pub trait Game:
    Rules + Secrecy + Notation + Steps + Presentation + Strategy + Encoding + Study + Audit
{
}

impl<G: Rules + Secrecy + Notation + Steps + Presentation + Strategy + Encoding + Study + Audit>
    Game for G
{
}
