//! How games go: their lengths, endings, lead changes and comebacks.

use std::cmp::Reverse;

use maud::html;

use super::plot::{Bar, Column, bars, columns, histogram};
use super::section::Section;
use super::text::{capitalised, percent, ratio};
use crate::detail::{Detail, HALFWAY, WinCount, quantile};
use crate::{Estimate, Results};

pub fn section(results: &Results) -> Section {
    let (info, games, detail) = (
        results.plan.info(),
        results.named().games,
        &results.named().detail,
    );
    let [short, typical, long] = [0.05, 0.5, 0.95].map(|share| quantile(&detail.lengths, share));
    let mut answer =
        format!("A typical game takes {typical} moves, and nine in ten take {short} to {long}.");
    let mut endings: Vec<(&String, u64)> = detail
        .endings
        .iter()
        .map(|(how, ending)| (how, ending.games))
        .collect();
    endings.sort_by_key(|&(_, games)| Reverse(games));
    answer += &match endings[..] {
        [] => String::new(),
        [(how, _)] => format!(" Every game has the same ending: {how}."),
        [(how, count), ..] => format!(
            " The commonest ending is “{how}”, in {} of them.",
            percent(ratio(count, games))
        ),
    };
    if !info.is_solitaire() {
        answer += &comebacks(detail, games);
    }
    let endings = endings
        .iter()
        .map(|(how, count)| Bar::share(capitalised(how), Estimate::share(*count, games)));
    let whose = if info.is_solitaire() {
        ""
    } else {
        "the winner's "
    };
    let evidence = html! {
        .pair {
            (histogram("Games by number of moves", &detail.lengths))
            (histogram(&format!("Games by {whose}final standing: {}", info.standing), &detail.standings))
            @if !info.is_solitaire() {
                (histogram("Games by number of lead changes", &detail.lead_changes))
                (columns("How often the leader wins, as the game goes on", &leaders(detail)))
            }
        }
        (bars("How games end", endings, 1.0, None))
    };
    Section {
        id: "course",
        question: "How does it go?",
        answer,
        evidence,
    }
}

fn comebacks(detail: &Detail, games: u64) -> String {
    let changes: f64 = detail
        .lead_changes
        .iter()
        .map(|(&changes, &games)| f64::from(changes) * games as f64)
        .sum();
    let changes = format!(
        " The lead changes hands {:.1} times a game",
        changes / games.max(1) as f64
    );
    match detail.leaders[HALFWAY] {
        WinCount { games: 0, .. } => format!("{changes}."),
        WinCount { games, wins } => {
            let comebacks = percent(1.0 - ratio(wins, games));
            format!(
                "{changes}, and where someone leads halfway, another player comes back to win {comebacks} of the time."
            )
        }
    }
}

fn leaders(detail: &Detail) -> Vec<Column> {
    let column = |(tenth, win_count): (u32, &WinCount)| {
        let wins = Estimate::share(win_count.wins, win_count.games);
        let about = format!(
            "The leader after {tenth}0% of the game wins {}",
            wins.as_percent()
        );
        Column {
            tick: format!("{tenth}0%"),
            share: wins.value,
            about,
        }
    };
    (1..).zip(&detail.leaders).map(column).collect()
}
