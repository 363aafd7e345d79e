//! Questions about a solitaire's deal: can it be won, and which is today's?

use cardfray_engine::{Bot, Deal, Game, Info, Line, Seat, Setup, Solution};

use crate::Table;
use crate::history::History;

/// A few seconds of search at most.
const SOLVER_POSITIONS: u64 = 2_000_000;

pub enum Solved {
    /// The same deal, played to a win.
    Won(Box<dyn Table>),
    Unwinnable,
    GaveUp,
}

pub fn solve<G: Game>(history: &History<G>) -> Option<Solved> {
    let deal = history.headers.deal.as_ref()?;
    let mut line = History::<G>::new(history.headers.clone(), deal.clone());
    line.deal_until(None);
    // A record can name a deal and still write out other shuffles.
    history.lines.starts_with(&line.lines).then_some(())?;
    Some(
        match G::solve(&history.headers.setup, deal, SOLVER_POSITIONS)? {
            Solution::Won(moves) => {
                moves
                    .into_iter()
                    .try_for_each(|mv| line.enter(Line::Move(Seat::FIRST, mv), false).map(drop))
                    .ok()?;
                Solved::Won(Box::new(line))
            }
            Solution::Unwinnable => Solved::Unwinnable,
            Solution::GaveUp => Solved::GaveUp,
        },
    )
}

/// Whether `hard`, on a budget small enough to keep a player waiting only a moment, wins this deal without peeking.
pub fn hard_wins(setup: Setup, deal: &Deal) -> bool {
    let mut table = crate::start(setup, deal.clone());
    let mut rng = deal.rng("winnable", 0);
    while let Some(mind) = table.mind(Seat::FIRST) {
        if table
            .play(Seat::FIRST, &mind.choose(Bot::Hard(Some(200)), &mut rng), 0)
            .is_err()
        {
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
