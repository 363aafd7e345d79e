//! The names that a table gives its record. A bot's says that it is one, and no person's can.

use cardfray_engine::{Bot, Name, Seat};
use cardfray_table::Table;
use cardfray_table::names::{distinct, reads_as};
use cardfray_table::record::{recorded_bot, special_name};

/// "Hard bot", or "Hard bot 2" if that name is taken.
pub fn bot_name(bot: Bot, game: &dyn Table) -> String {
    bot_with_budget_name(
        if let Bot::Hard(_) = bot {
            Bot::Hard(None)
        } else {
            bot
        },
        game,
    )
}

/// "Hard:2000 bot", for a game that must go on from its record alone.
pub fn bot_with_budget_name(bot: Bot, game: &dyn Table) -> String {
    let first = recorded_bot(bot);
    let numbered = (2..).map(|number| format!("{first} {number}"));
    let is_free = |name: &String| {
        game.names()
            .iter()
            .all(|other| reads_as(other) != reads_as(name))
    };
    std::iter::once(first.clone())
        .chain(numbered)
        .find(is_free)
        .unwrap_or_default()
}

fn bot_of(name: Option<Name>) -> Option<Bot> {
    match name? {
        Name::Bot { bot, .. } => Some(bot),
        _ => None,
    }
}

/// By seat, the bot that a record's name stands for.
pub fn recorded_bots(game: &dyn Table) -> Vec<Option<Bot>> {
    let special = game.names().iter().map(|name| special_name(name));
    special.map(bot_of).collect()
}

/// `name`, with a suffix if it could be taken for a bot's or for another seat's.
pub fn person_name(game: &dyn Table, seat: Seat, name: &str) -> String {
    let others = game
        .names()
        .iter()
        .enumerate()
        .filter(|(index, _)| *index != seat.index());
    let others: Vec<String> = others.map(|(_, other)| reads_as(other)).collect();
    distinct(name, |read| {
        bot_of(special_name(read)).is_some() || others.iter().any(|other| other == read)
    })
}
