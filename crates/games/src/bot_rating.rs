//! What a bot has been measured to be.

use cardfray_engine::{Bot, BotRatings, Setup};

use crate::preset::Preset;

/// None for a bot that has not been measured under these rules, or on this budget.
pub fn bot_rating(setup: &Setup, bot: Bot) -> Option<u16> {
    if let Some(rung) = bot.rung(setup.info()) {
        let is_measured = setup.players() == setup.info().min_players && setup.changed().is_empty();
        return is_measured.then_some(rung.rating);
    }
    let level = Bot::NAMED.iter().position(|&measured| measured == bot)?;
    Some(measured(setup)?.ladder[level])
}

/// The named bots' ratings, if these are the standard rules or as printed.
fn measured(setup: &Setup) -> Option<&'static BotRatings> {
    let (info, players) = (setup.info(), setup.players());
    let has_these_rules = |ratings: &&BotRatings| {
        let preset = if ratings.is_printed {
            Preset::Printed
        } else {
            Preset::Standard
        };
        Setup::new(info, ratings.players, preset.beneath(info, [])).is_ok_and(|measured| {
            ratings.players == players && measured.changed() == setup.changed()
        })
    };
    info.bot_ratings.iter().find(has_these_rules)
}
