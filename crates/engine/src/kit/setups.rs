//! The set-ups that a game is tried in.

use crate::{Info, Setup, Values};

/// Every player count with every mix of worded house rules, and with each numbered one at its ends.
pub fn setups(info: &'static Info) -> Vec<Setup> {
    let mut mixes: Vec<Vec<(&str, String)>> = vec![Vec::new()];
    let (worded, numbered): (Vec<_>, Vec<_>) = info
        .house_rules
        .iter()
        .partition(|rule| matches!(rule.values, Values::Words(_)));
    let with = |mix: &Vec<_>, setting| [mix.as_slice(), &[setting]].concat();
    for rule in worded {
        mixes = mixes
            .iter()
            .flat_map(|mix| {
                rule.range()
                    .map(|value| with(mix, (rule.key, rule.text(value))))
            })
            .collect();
    }
    for mix in mixes.clone() {
        for rule in &numbered {
            let ends = [rule.range().start.max(1), rule.range().end - 1];
            mixes.extend(ends.map(|value| with(&mix, (rule.key, rule.text(value)))));
        }
    }
    let counts = info.min_players..=info.max_players;
    counts
        .flat_map(|players| {
            mixes
                .iter()
                .filter_map(move |mix| Setup::new(info, players, mix.clone()).ok())
        })
        .collect()
}
