//! What seats are called. A record keeps only names, so a bot's says that it is one, and no
//! person's can.

use cardfray_engine::{Bot, Seat};
use cardfray_table::Table;
use cardfray_table::names::{distinct, reads_as};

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
    let mut level = bot.to_string();
    level[..1].make_ascii_uppercase();
    let numbered = (2..).map(|number| format!("{level} bot {number}"));
    let is_free = |name: &String| {
        game.names()
            .iter()
            .all(|other| reads_as(other) != reads_as(name))
    };
    std::iter::once(format!("{level} bot"))
        .chain(numbered)
        .find(is_free)
        .unwrap_or_default()
}

/// By seat, the bot that a record's name stands for.
pub fn recorded_bots(game: &dyn Table) -> Vec<Option<Bot>> {
    game.names().iter().map(|name| bot_called(name)).collect()
}

fn bot_called(name: &str) -> Option<Bot> {
    match name.split(' ').collect::<Vec<_>>()[..] {
        [level, "bot"] => level.parse().ok(),
        [level, "bot", number] if number.parse::<u8>().is_ok() => level.parse().ok(),
        _ => None,
    }
}

/// `name`, with a suffix if it could be taken for a bot's or for another seat's.
pub fn person_name(game: &dyn Table, seat: Seat, name: &str) -> String {
    let others = game
        .shown_names()
        .iter()
        .enumerate()
        .filter(|(index, _)| *index != seat.index());
    let others: Vec<String> = others.map(|(_, other)| reads_as(other)).collect();
    distinct(name, |read| {
        bot_called(read).is_some() || others.iter().any(|other| other == read)
    })
}
