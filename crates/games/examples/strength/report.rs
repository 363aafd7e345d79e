//! The tables. Each row is printed as soon as it is measured.

use std::time::Duration;

use cardfray_engine::{Bot, Game, wilson_interval};

use crate::arena::{Arena, Player};
use crate::played::Played;

/// How many times hard's CPU time plain search is given.
const TIME_ODDS: u32 = 10;
const SCORE_HEADING: &str = "Games | Draws | Score | 95% interval |\n|---|---|--:|--:|--:|--:|";
const WIN_HEADING: &str = "| Bot | Games | Won | 95% interval |\n|---|--:|--:|--:|";

pub fn ladder<G: Game>(arena: &Arena<G>, bots: &[Bot], games: u32) {
    heading::<G>();
    for (level, &bot) in bots.iter().enumerate() {
        let rivals = if G::INFO.is_solitaire() {
            &[bot]
        } else {
            &bots[..level]
        };
        for &rival in rivals {
            row::<G>(
                &bot.to_string(),
                &rival.to_string(),
                &arena.play(Player::Bot(bot), Player::Bot(rival), games),
            );
        }
    }
}

pub fn times<G: Game>(arena: &Arena<G>, bots: &[Bot], games: u32) {
    time_heading(games);
    for &bot in bots.iter().filter(|&&bot| bot != Bot::Random) {
        time_row(bot, &times_against_medium(arena, bot, games));
    }
}

fn time_heading(games: u32) {
    println!("\nCPU time for each decision with more than one legal move, over {games} games:");
    println!("\n| Bot | Decisions | Median | Mean | Worst |\n|---|--:|--:|--:|--:|");
}

fn time_row(bot: Bot, times: &[Duration]) {
    let [median, worst] =
        [times.get(times.len() / 2), times.last()].map(|time| time.copied().unwrap_or_default());
    println!(
        "| {bot} | {} | {median:.1?} | {:.1?} | {worst:.1?} |",
        times.len(),
        mean(times)
    );
}

pub fn against_ismcts<G: Game>(
    arena: &Arena<G>,
    hard: Bot,
    games: u32,
    timed_games: u32,
    least_ms: u32,
) {
    let own = mean(&times_against_medium(arena, hard, timed_games));
    let allowed = (own * TIME_ODDS).max(Duration::from_millis(least_ms.into()));
    println!(
        "\nPlain ISMCTS has {allowed:.1?} of CPU time for each decision, where {hard} takes {own:.1?} on average:"
    );
    heading::<G>();
    let (bot, search) = (Player::Bot(hard), Player::Ismcts(allowed));
    row::<G>(
        &hard.to_string(),
        "plain ISMCTS",
        &arena.play(bot, search, games),
    );
    if G::INFO.is_solitaire() {
        row::<G>("plain ISMCTS", "", &arena.play(search, search, games));
    }
}

fn times_against_medium<G: Game>(arena: &Arena<G>, bot: Bot, games: u32) -> Vec<Duration> {
    sorted_times(arena.play(Player::Bot(bot), Player::Bot(Bot::Medium), games))
}

fn sorted_times(played: Vec<Played>) -> Vec<Duration> {
    let mut times: Vec<Duration> = played.into_iter().flat_map(|game| game.decisions).collect();
    times.sort_unstable();
    times
}

fn mean(times: &[Duration]) -> Duration {
    times
        .iter()
        .sum::<Duration>()
        .checked_div(times.len() as u32)
        .unwrap_or_default()
}

fn heading<G: Game>() {
    if G::INFO.is_solitaire() {
        println!("\n{WIN_HEADING}")
    } else {
        println!("\n| Bot | Against | {SCORE_HEADING}")
    }
}

/// Two cells: the share of the points, and its 95% interval.
pub fn share(points: f64, games: f64) -> String {
    // Draws count a half, which only makes the interval cautious.
    let [low, high] = wilson_interval(points / games, games, 1.96).map(|bound| 100.0 * bound);
    format!("{:.1}% | {low:.1}–{high:.1}%", 100.0 * points / games)
}

fn row<G: Game>(bot: &str, rival: &str, played: &[Played]) {
    let games = played.len();
    let figures = share(played.iter().map(|game| game.score).sum(), games as f64);
    if G::INFO.is_solitaire() {
        println!("| {bot} | {games} | {figures} |");
    } else {
        let draws = played.iter().filter(|game| game.score == 0.5).count();
        println!("| {bot} | {rival} | {games} | {draws} | {figures} |");
    }
}
