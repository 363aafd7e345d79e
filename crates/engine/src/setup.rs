//! The players and house rules chosen for one table.

use crate::{HouseRule, Info, Message, Refusal, RuleFault, msg};

/// The number of players and the house rules of one game.
///
/// ```
/// use cardfray_engine::{HouseRule, Info, Setup, Values};
///
/// const LIVES: HouseRule = HouseRule {
///     key: "lives",
///     values: Values::Number { min: 1, max: 9, default: 3 },
/// };
/// const INFO: &Info = &Info { id: "snap", house_rules: &[LIVES], ..Info::DEFAULT };
///
/// assert_eq!(Setup::standard(INFO).value(0), 3);
/// assert_eq!(Setup::new(INFO, 2, [("lives", "5")]).unwrap().value(0), 5);
/// assert_eq!(Setup::new(INFO, 2, [("lives", "10")]).unwrap_err().key, "lives");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    info: &'static Info,
    players: usize,
    values: [u16; Setup::MAX_RULES],
}

impl Setup {
    pub const MAX_RULES: usize = 24;

    /// The fewest players and no house rules.
    pub fn standard(info: &'static Info) -> Setup {
        let values =
            std::array::from_fn(|index| info.house_rules.get(index).map_or(0, HouseRule::default));
        Setup {
            info,
            players: info.min_players,
            values,
        }
    }

    pub fn new<K: AsRef<str>, V: AsRef<str>>(
        info: &'static Info,
        players: usize,
        rules: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Setup, RuleFault> {
        let given: Vec<(K, V)> = rules.into_iter().collect();
        let texts = given
            .iter()
            .map(|(key, text)| (key.as_ref(), text.as_ref()));
        Setup::read(info, players, &texts.collect::<Vec<_>>())
    }

    fn read(
        info: &'static Info,
        players: usize,
        rules: &[(&str, &str)],
    ) -> Result<Setup, RuleFault> {
        let fault = |key: &str, refusal| RuleFault {
            key: key.to_owned(),
            refusal,
        };
        if !(info.min_players..=info.max_players).contains(&players) {
            let reason = msg!(
                "wrong-players",
                game = info.title(),
                allowed = info.players(),
                players
            );
            return Err(fault("players", Refusal::new(reason)));
        }
        let mut setup = Setup {
            players,
            ..Setup::standard(info)
        };
        let mut given = [false; Setup::MAX_RULES];
        for (key, text) in rules {
            let key = key.trim().to_ascii_lowercase();
            let index = setup
                .index_of(&key)
                .map_err(|refusal| fault(&key, refusal))?;
            if std::mem::replace(&mut given[index], true) {
                return Err(fault(&key, msg!("rule-given-twice", key = &key).into()));
            }
            setup.values[index] = info.house_rules[index]
                .read(text)
                .map_err(|refusal| fault(&key, refusal))?;
        }
        if let Some(reconcile) = info.reconcile {
            reconcile(&mut setup)?;
        }
        Ok(setup)
    }

    fn index_of(&self, key: &str) -> Result<usize, Refusal> {
        let keys: Vec<&str> = self.info.house_rules.iter().map(|rule| rule.key).collect();
        keys.iter().position(|&known| known == key).ok_or_else(|| {
            if keys.is_empty() {
                msg!("no-house-rules", game = self.info.title()).into()
            } else {
                Refusal::unknown(
                    msg!("kind-house-rule", game = self.info.title()),
                    key,
                    &keys,
                )
            }
        })
    }

    #[inline]
    pub fn info(&self) -> &'static Info {
        self.info
    }

    #[inline]
    pub fn players(&self) -> usize {
        self.players
    }

    /// The value of the game's `index`-th house rule.
    #[inline]
    pub fn value(&self, index: usize) -> u16 {
        self.values[index]
    }

    /// For [`Info::reconcile`].
    pub fn reset(&mut self, index: usize) {
        self.values[index] = self.info.house_rules[index].default();
    }

    /// The house rules that are not at their defaults, as a record writes them.
    pub fn changed(&self) -> Vec<(&'static str, String)> {
        let written = |(rule, value): (&HouseRule, u16)| (rule.key, rule.text(value));
        self.changed_values().map(written).collect()
    }

    /// The same, as people are told them.
    pub fn differences(&self) -> Vec<Message> {
        let told = |(rule, value): (&HouseRule, u16)| rule.setting(self.info, value);
        self.changed_values().map(told).collect()
    }

    fn changed_values(&self) -> impl Iterator<Item = (&'static HouseRule, u16)> {
        let rules = self.info.house_rules.iter().zip(self.values);
        rules.filter(|(rule, value)| *value != rule.default())
    }
}
