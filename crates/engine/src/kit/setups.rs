//! The set-ups that a game is tried in.

use crate::{HouseRule, Info, Rng, Setup, Values};

/// How many mixes of all the house rules are tried at each player count.
const RANDOM_MIXES: usize = 20;

/// Each house rule alone, at every word or at its ends, and at every player count the standard game and random mixes.
pub fn setups(info: &'static Info) -> Vec<Setup> {
    let alone = |rule: &'static HouseRule| {
        let values: Vec<u16> = match rule.values {
            Values::Words(_) => rule.range().collect(),
            Values::Number { min, max, .. } => vec![min, max],
            Values::UpTo { max } => vec![1, max],
        };
        let changed = values.into_iter().filter(|&value| value != rule.default());
        changed.map(|value| Setup::new(info, info.min_players, [(rule.key, rule.text(value))]))
    };
    let no_rules: [(&str, &str); 0] = [];
    let counts = info.min_players..=info.max_players;
    let standard = counts
        .clone()
        .map(|players| Setup::new(info, players, no_rules));
    let fixed = standard.chain(info.house_rules.iter().flat_map(alone));
    let mut setups: Vec<Setup> = fixed.flatten().collect();
    if !info.house_rules.is_empty() {
        let mut rng = Rng::new(0);
        for players in counts {
            setups.extend((0..RANDOM_MIXES).map(|_| random_setup(info, players, &mut rng)));
        }
    }
    setups
}

/// A mix of house rules that the game accepts, in which each is changed half the time.
pub fn random_setup(info: &'static Info, players: usize, rng: &mut Rng) -> Setup {
    loop {
        let mut rules = Vec::new();
        for rule in info.house_rules {
            if rng.chance(0.5) {
                let value = rule.range().start + rng.below(rule.range().len()) as u16;
                rules.push((rule.key, rule.text(value)));
            }
        }
        if let Ok(setup) = Setup::new(
            info,
            players.clamp(info.min_players, info.max_players),
            rules,
        ) {
            return setup;
        }
    }
}
