//! Questions about a solitaire's deal: can it be won, and which is today's?

use cardfray_engine::part::{self, in_part};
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

/// A list's first ten years of deals go round and round, and last began on 2020-01-04.
const TEN_YEARS: usize = 3653;
const FIRST_LISTED_DAY: u64 = 5 * TEN_YEARS as u64;

/// The game's deal for a day, counted from 1970-01-01, if it has daily deals. Deals past a list's first ten years
/// are for the days from 2030-01-04, so adding to it changes no earlier day.
pub fn daily_deal(info: &Info, day: u64) -> Option<Deal> {
    in_part::<part::Daily, _>(|| listed_deal(info.daily, day))
}

fn listed_deal(list: &str, day: u64) -> Option<Deal> {
    let numbers: Vec<&str> = list
        .lines()
        .filter(|line| !line.starts_with('#') && !line.is_empty())
        .collect();
    let repeated = day.checked_rem(numbers.len().min(TEN_YEARS) as u64)?;
    let added = TEN_YEARS as u64..numbers.len() as u64;
    let place = day
        .checked_sub(FIRST_LISTED_DAY)
        .filter(|place| added.contains(place));
    Deal::parse(numbers[place.unwrap_or(repeated) as usize]).ok()
}

#[cfg(test)]
mod tests {
    use cardfray_engine::{Deal, Info};

    use super::{FIRST_LISTED_DAY, TEN_YEARS, daily_deal};

    fn listing(deals: usize) -> Info {
        let daily: String = (0..deals).map(|number| format!("{number}\n")).collect();
        Info {
            daily: daily.leak(),
            ..Info::DEFAULT
        }
    }

    #[test]
    fn added_deals_change_no_day_before_their_own() {
        let (old, new) = (listing(TEN_YEARS), listing(TEN_YEARS + 2));
        let first = FIRST_LISTED_DAY + TEN_YEARS as u64;
        for day in [
            0,
            3652,
            3653,
            FIRST_LISTED_DAY,
            20_818,
            first - 1,
            first + 2,
        ] {
            assert!(daily_deal(&old, day) == Some(Deal::numbered(day % 3653)));
            assert!(daily_deal(&new, day) == daily_deal(&old, day));
        }
        assert!(daily_deal(&new, first + 1) == Some(Deal::numbered(3654)));
        assert!(daily_deal(&listing(0), first).is_none());
    }
}
