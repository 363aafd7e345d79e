//! Questions about a solitaire's deal: can it be won, and which is today's?

use cardfray_engine::{Bot, Deal, Info, Seat, Setup};

use crate::dispatch::try_start;

/// Whether `hard`, on a budget small enough to keep a player waiting only a moment, wins this deal
/// without peeking.
pub fn hard_wins(setup: Setup, deal: &Deal) -> bool {
    let Ok(mut table) = try_start(setup, deal.clone()) else {
        return false;
    };
    let mut rng = deal.rng("winnable", 0);
    while let Some(knowledge) = table.knowledge(Seat::FIRST) {
        let mv = knowledge.decide(Bot::Hard(Some(200)), &mut rng);
        if table.play_bot_move(Seat::FIRST, &mv, 0).is_err() {
            return false;
        }
    }
    table.status().winner.is_some()
}

/// The game's deal for a day, counted from 1970-01-01, if it has daily deals.
pub fn daily_deal(info: &Info, day: u64) -> Option<Deal> {
    let numbers: Vec<&str> = info
        .daily
        .lines()
        .filter(|line| !line.starts_with('#') && !line.is_empty())
        .collect();
    Deal::parse(numbers[day.checked_rem(numbers.len() as u64)? as usize]).ok()
}
