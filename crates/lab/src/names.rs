//! What people are shown in place of the keys that programs read.

use cardfray_engine::{Argument, HouseRule, Info, Message, msg};

/// A bot's level, from its name on the command line.
pub fn bot_level(name: &str) -> Message {
    let (level, suffix) = name.split_at(name.find([':', '@']).unwrap_or(name.len()));
    msg!(
        "lab-bot",
        level = level.to_owned(),
        suffix = suffix.to_owned()
    )
}

/// Each in quotes, for a list inside a sentence.
pub fn quoted_list<'a>(names: impl IntoIterator<Item = &'a Message>) -> Argument {
    Argument::list(names.into_iter().map(|name| msg!("lab-quoted", name)))
}

/// A house rule, or the number of players.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    game: &'static Info,
    rule: Option<&'static HouseRule>,
}

impl Setting {
    pub fn of(game: &'static Info, key: &str) -> Setting {
        let rule = game.house_rules.iter().find(|rule| rule.key == key);
        Setting { game, rule }
    }

    pub fn label(self) -> Message {
        self.rule
            .map_or(msg!("lab-players"), |rule| rule.label(self.game))
    }

    pub fn about(self) -> Option<Message> {
        self.rule.map(|rule| rule.about(self.game))
    }

    /// `value` is as a record writes it.
    pub fn caption(self, value: &str) -> Message {
        let known = self.rule.and_then(|rule| {
            let held = rule.range().find(|&held| rule.text(held) == value)?;
            Some(rule.caption(self.game, held))
        });
        known.unwrap_or_else(|| Message::plain(value.to_owned()))
    }

    pub fn with_value(self, value: &str) -> Message {
        msg!(
            "rule-setting",
            rule = self.label(),
            value = self.caption(value)
        )
    }
}
