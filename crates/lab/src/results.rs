//! What a run found, in a form that can be kept in a file and merged with other runs.

use std::ops::Range;

use cardfray_engine::{Refusal, msg};
use serde::{Deserialize, Serialize};

use crate::axis::Axis;
use crate::merge::Merge;
use crate::scorer::Scorer;
use crate::tally::{Tally, Totals};
use crate::{Plan, Request};

/// Bots change between releases, so only totals from the same one are merged.
const RELEASE: &str = concat!(env!("CARGO_PKG_VERSION"), " (totals 2)");

/// The totals of a run. Runs over ranges that follow each other add up to one run over them all.
///
/// ```
/// use cardfray_lab::{Outputs, Plan, Request, Results, RunControl};
///
/// let bots = vec!["random".to_owned()];
/// let plan = Plan::new(Request { game: "card-capture".to_owned(), bots, ..Request::default() }).unwrap();
/// let [first, second, whole] = [0..20, 20..50, 0..50]
///     .map(|games| cardfray_lab::run(plan.clone(), games, Outputs::default(), &RunControl::quiet(1)).unwrap());
/// assert_eq!(Results::merged(vec![second, first]).unwrap().summary(), whole.summary());
/// ```
#[derive(Clone, Debug)]
pub struct Results {
    pub(crate) plan: Plan,
    pub(crate) games: Range<u64>,
    /// Has an entry for each of the plan's matchups and pairs.
    pub(crate) totals: Totals,
}

#[derive(Serialize, Deserialize)]
struct Stamp {
    release: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    release: String,
    request: Request,
    grid: Vec<(String, String)>,
    forbid_games: u64,
    games: Range<u64>,
    totals: Totals,
}

impl Results {
    pub(crate) fn named(&self) -> &Tally {
        &self.totals.tallies[0]
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        let (request, games, totals) = (
            self.plan.request.clone(),
            self.games.clone(),
            self.totals.clone(),
        );
        serde_json::to_string(&Stored {
            release: RELEASE.to_owned(),
            request,
            grid: self.plan.grid.axes.iter().map(Axis::as_setting).collect(),
            forbid_games: self.plan.forbid_games,
            games,
            totals,
        })
    }

    pub fn from_json(bytes: &[u8]) -> Result<Results, Refusal> {
        let not_totals = |cause: serde_json::Error| {
            Refusal::new(msg!("lab-not-totals", cause = cause.to_string()))
        };
        let Stamp { release } = serde_json::from_slice(bytes).map_err(not_totals)?;
        if release != RELEASE {
            return Err(Refusal::new(msg!(
                "lab-other-release",
                theirs = Refusal::excerpt(&release),
                ours = RELEASE
            )));
        }
        let stored: Stored = serde_json::from_slice(bytes).map_err(not_totals)?;
        let plan = Plan::new(stored.request)?.with_grid(&stored.grid)?;
        Results::checked(
            plan.with_forbid_games(stored.forbid_games),
            stored.games,
            stored.totals,
        )
        .ok_or_else(|| Refusal::new(msg!("lab-unfit-totals")))
    }

    /// For totals that come from outside.
    pub(crate) fn checked(plan: Plan, games: Range<u64>, totals: Totals) -> Option<Results> {
        let fits = totals.tallies.len() == plan.matchups.len()
            && totals.pairs.len() == plan.pairs().len()
            && games.end.checked_sub(games.start) == Some(totals.tallies[0].games);
        fits.then_some(Results {
            plan,
            games,
            totals,
        })
    }

    /// Before any game.
    pub(crate) fn empty(plan: Plan) -> Results {
        let totals = Scorer::new(&plan, false, false).totals;
        Results {
            plan,
            games: 0..0,
            totals,
        }
    }

    /// Joins runs of one plan over ranges that follow each other, given in any order.
    pub fn merged(mut parts: Vec<Results>) -> Result<Results, Refusal> {
        parts.sort_by_key(|part| (part.games.start, part.games.end));
        let mut parts = parts.into_iter();
        let mut whole = parts
            .next()
            .ok_or_else(|| Refusal::new(msg!("lab-nothing-to-merge")))?;
        for part in parts {
            let [mine, theirs] = [&whole, &part].map(|results| results.plan.command(&whole.games));
            let (end, start) = (whole.games.end, part.games.start);
            if mine != theirs {
                return Err(Refusal::new(msg!(
                    "lab-different-runs",
                    first = mine,
                    second = theirs
                )));
            } else if start < end {
                return Err(Refusal::new(msg!(
                    "lab-ranges-overlap",
                    index = start.to_string()
                )));
            } else if start > end {
                return Err(Refusal::new(msg!(
                    "lab-games-missing",
                    options = format!("--from {end} --games {}", start - end)
                )));
            }
            whole.games.end = part.games.end;
            whole.totals.merge(part.totals);
        }
        Ok(whole)
    }
}
