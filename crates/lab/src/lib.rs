//! Many games at once: simulation, statistics and reports.
//!
//! ```
//! use cardfray_lab::{Outputs, Plan, Request, Watch};
//!
//! let bots = vec!["random".to_owned(); 2];
//! let plan = Plan::new(Request { game: "twelve-man-combat".to_owned(), bots, ..Request::default() })?;
//! let results = cardfray_lab::run(plan, 0..100, Outputs::default(), &Watch::quiet(2))?;
//! assert_eq!(results.summary().games, 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod detail;
mod game;
mod plan;
mod report;
mod results;
mod rows;
mod run;
mod stats;
mod summary;
mod tally;

pub use plan::{Plan, Request};
pub use report::report;
pub use results::Results;
pub use run::{Outputs, RunError, Watch, run};
pub use stats::Estimate;
pub use summary::{Comparison, Difference, Rung, Summary, Variant};
