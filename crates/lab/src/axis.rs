//! A setting that is varied, and the values to try.

use std::fmt;

use cardfray_engine::{Info, Message, Refusal, Words, msg};

pub const PLAYERS: &str = "players";
const MAX_VALUES: usize = 256;

#[derive(Clone, Debug)]
pub struct Axis {
    /// A house rule's, or [`PLAYERS`].
    pub key: &'static str,
    /// Unchecked, since what a rule may be can depend on the others.
    pub values: Vec<String>,
}

impl Axis {
    /// `values` has commas between words, numbers or ranges such as `1..5`. If empty, it stands for every value.
    pub fn read(info: &Info, key: &str, values: &str) -> Result<Axis, Refusal> {
        let (key, every_value) = find(info, &key.trim().to_ascii_lowercase())?;
        let text = values.trim().to_ascii_lowercase();
        if text.is_empty() {
            return Ok(Axis {
                key,
                values: every_value,
            });
        }
        let mut values = Vec::new();
        for item in text.split(',').map(str::trim) {
            values.extend(expand(key, item)?);
            if values.len() > MAX_VALUES {
                return Err(Refusal::new(msg!(
                    "lab-too-many-values",
                    key,
                    most = MAX_VALUES
                )));
            }
        }
        Ok(Axis { key, values })
    }

    pub fn read_distinct(info: &Info, settings: &[(String, String)]) -> Result<Vec<Axis>, Refusal> {
        let mut axes: Vec<Axis> = Vec::new();
        for (key, values) in settings {
            let axis = Axis::read(info, key, values)?;
            if axes.iter().any(|other| other.key == axis.key) {
                return Err(Refusal::new(msg!("lab-varied-twice", key = axis.key)));
            }
            axes.push(axis);
        }
        Ok(axes)
    }

    /// As [`read`](Axis::read) takes it.
    pub fn as_setting(&self) -> (String, String) {
        (self.key.to_owned(), self.values.join(","))
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}={}", self.key, self.values.join(","))
    }
}

/// The key as the game spells it, and every value that it can have.
fn find(info: &Info, key: &str) -> Result<(&'static str, Vec<String>), Refusal> {
    if key == PLAYERS {
        let counts = info.min_players..=info.max_players;
        return Ok((PLAYERS, counts.map(|count| count.to_string()).collect()));
    }
    let Some(rule) = info.house_rules.iter().find(|rule| rule.key == key) else {
        let rules = info.house_rules.iter().map(|rule| rule.key);
        let keys: Vec<&str> = rules.chain([PLAYERS]).collect();
        return Err(Refusal::unknown(
            msg!("kind-house-rule", game = info.title()),
            key,
            &keys,
        ));
    };
    Ok((
        rule.key,
        rule.range().map(|value| rule.text(value)).collect(),
    ))
}

fn expand(key: &'static str, item: &str) -> Result<Vec<String>, Refusal> {
    let Some((from, to)) = item.split_once("..") else {
        return Ok(vec![item.to_owned()]);
    };
    let end =
        |text: &str| Words::read_number(text.trim(), Message::plain(key), 0..=u16::MAX.into());
    let (from, to) = (end(from)?, end(to)?);
    if from > to {
        return Err(Refusal::new(msg!(
            "lab-range-backward",
            setting = format!("{key}={to}..{from}")
        )));
    }
    Ok((from..=to).map(|value| value.to_string()).collect())
}

/// Every way to take one value from each axis. The last changes fastest.
pub fn combinations(axes: &[Axis]) -> Vec<Vec<(&'static str, &str)>> {
    axes.iter().fold(vec![Vec::new()], |so_far, axis| {
        let mut longer = Vec::new();
        for start in &so_far {
            for value in &axis.values {
                longer.push([start.as_slice(), &[(axis.key, value.as_str())]].concat());
            }
        }
        longer
    })
}
