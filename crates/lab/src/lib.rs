//! Many games at once: simulation, statistics and reports.
//!
//! ```
//! use cardfray_lab::{Outputs, Plan, Request, RunControl};
//!
//! let bots = vec!["random".to_owned(); 2];
//! let plan = Plan::new(Request { game: "twelve-man-combat".to_owned(), bots, ..Request::default() })?;
//! let results = cardfray_lab::run(plan, 0..100, Outputs::default(), &RunControl::quiet(2))?;
//! assert_eq!(results.summary().games, 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod axis;
mod balance;
mod comparison;
mod detail;
mod game;
mod matchup;
mod merge;
mod moments;
mod names;
mod notes;
mod paired;
mod plan;
mod report;
mod results;
mod rows;
mod run;
mod samples;
mod scorer;
mod stats;
mod summary;
mod tally;
pub mod workbench;

pub use balance::{Balance, BalanceRequest, BalanceStage, Fairness, Finding, Findings, Measured};
pub use comparison::{Comparison, Difference, Variant};
pub use names::{bot_level, quoted_list};
pub use plan::{Plan, Request};
pub use report::report;
pub use results::Results;
pub use run::{Outputs, RunControl, RunError, run};
pub use stats::Estimate;
pub use summary::{LadderResult, Summary, Trial};
