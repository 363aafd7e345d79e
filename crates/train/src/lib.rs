//! Self-play training for any game. `docs/training.md` describes the methods.
//!
//! A [`Course`] plays games and turns them into [`Example`]s, and a [`Run`] learns from those. [`PolicyCourse`] serves a
//! game's [`Features`](cardfray_ai::Features), and [`ValueCourse`] its [`Evaluation`](cardfray_ai::Evaluation).

mod batch;
mod course;
mod example;
mod model;
mod policy_course;
mod run;
mod score;
mod value_course;

pub use course::{Course, Lineup, random_rules};
pub use example::Example;
pub use policy_course::PolicyCourse;
pub use run::{Report, Run};
pub use score::Score;
pub use value_course::{Partner, ValueCourse};
