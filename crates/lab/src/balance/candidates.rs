//! The games that a search chooses among.

use std::collections::BTreeSet;

use cardfray_engine::{Refusal, msg};

use super::BalanceRequest;
use crate::Plan;
use crate::axis::{Axis, PLAYERS};
use crate::matchup::Matchup;

const MAX_CANDIDATES: usize = 1024;

/// The start, and then every game that the request allows, those with fewer changes first.
pub fn candidates(start: &Plan, request: &BalanceRequest) -> Result<Vec<Matchup>, Refusal> {
    let mut mixes: Vec<Vec<(&str, &str)>> = vec![Vec::new()];
    let axes = axes(start, request)?;
    for axis in &axes {
        let held = start.named().setting(axis.key);
        let others = axis.values.iter().filter(|&value| *value != held);
        let mut longer = Vec::new();
        for mix in mixes.iter().filter(|mix| mix.len() < request.max_changes) {
            longer.extend(
                others
                    .clone()
                    .map(|value| [mix.as_slice(), &[(axis.key, value)]].concat()),
            );
            if mixes.len() + longer.len() > MAX_CANDIDATES {
                return Err(Refusal::new(msg!(
                    "lab-too-many-candidates",
                    most = MAX_CANDIDATES
                )));
            }
        }
        mixes.extend(longer);
    }
    mixes.sort_by_key(Vec::len);

    // Some values do not go together, and some mean the same as others.
    let mut seen = BTreeSet::new();
    let allowed = mixes
        .iter()
        .filter_map(|mix| start.named().varied(mix).ok());
    let candidates: Vec<Matchup> = allowed
        .filter(|matchup| seen.insert(matchup.rules()))
        .collect();
    if candidates.len() < 2 {
        return Err(Refusal::new(msg!("lab-nothing-to-search")));
    }
    Ok(candidates)
}

fn axes(start: &Plan, request: &BalanceRequest) -> Result<Vec<Axis>, Refusal> {
    if request.vary.is_empty() {
        let is_fixed = |key: &str| {
            request
                .rules
                .iter()
                .any(|(fixed, _)| fixed.trim().eq_ignore_ascii_case(key))
        };
        let free = start
            .info()
            .study
            .balancing_rules
            .iter()
            .filter(|key| !is_fixed(key));
        return free.map(|key| Axis::read(start.info(), key, "")).collect();
    }
    let axes = Axis::read_distinct(start.info(), &request.vary)?;
    for (axis, (_, named_values)) in axes.iter().zip(&request.vary) {
        if axis.key == PLAYERS {
            return Err(Refusal::new(msg!("lab-players-fixed")));
        }
        if !named_values.trim().is_empty() {
            for value in &axis.values {
                start.named().varied(&[(axis.key, value)])?;
            }
        }
    }
    Ok(axes)
}
