//! Named sets of house rules. A front end expands one, and a record names its single rules.

use std::str::FromStr;

use cardfray_engine::{Info, Refusal, msg};

/// A set of house rules that every game has.
///
/// ```
/// use cardfray_games::{Preset, find};
///
/// let printed: Preset = "printed".parse().unwrap();
/// let own = [("stack-limit".to_owned(), "yes".to_owned())];
/// let rules = printed.beneath(find("superjack").unwrap(), own.clone());
/// assert_eq!(rules, [("timing".to_owned(), "printed".to_owned()), own[0].clone()]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    #[default]
    Standard,
    /// The game as its rulebook prints it.
    Printed,
}

impl Preset {
    /// The rules that it changes, with their values.
    pub fn rules(self, info: &Info) -> &'static [(&'static str, &'static str)] {
        match self {
            Preset::Standard => &[],
            Preset::Printed => info.printed,
        }
    }

    /// Its rules and then the player's own, which win where both name a rule.
    pub fn beneath(
        self,
        info: &Info,
        own: impl IntoIterator<Item = (String, String)>,
    ) -> Vec<(String, String)> {
        let own: Vec<(String, String)> = own.into_iter().collect();
        let is_own = |key| {
            own.iter()
                .any(|(other, _)| other.trim().eq_ignore_ascii_case(key))
        };
        let kept = self.rules(info).iter().filter(|(key, _)| !is_own(key));
        let mut rules: Vec<_> = kept
            .map(|&(key, value)| (key.into(), value.into()))
            .collect();
        rules.extend(own);
        rules
    }
}

impl FromStr for Preset {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Preset, Refusal> {
        match name.trim().to_ascii_lowercase().as_str() {
            "standard" => Ok(Preset::Standard),
            "printed" | "as printed" | "as-printed" => Ok(Preset::Printed),
            _ => Err(Refusal::unknown(
                msg!("kind-preset"),
                name,
                &["standard", "printed"],
            )),
        }
    }
}
