//! How games go: their lengths, endings, lead changes and comebacks.

use std::cmp::Reverse;

use cardfray_engine::{Argument, Message, msg};
use maud::html;

use super::plot::{Bar, Column, bars, columns, histogram};
use super::section::Section;
use super::text::{Writer, heading, percent, ratio};
use crate::detail::{Detail, HALFWAY, WinCount, quantile};
use crate::{Estimate, Results};

/// A count that gives a unit in its usual plural.
const MANY: i32 = 10;

pub fn section(writer: Writer, results: &Results) -> Section {
    let (info, games, detail) = (
        results.plan.info(),
        results.named().games,
        &results.named().detail,
    );
    let [short, typical, long] = [0.05, 0.5, 0.95].map(|share| quantile(&detail.lengths, share));
    let mut answer = vec![msg!("report-length", typical, short, long)];
    let mut endings: Vec<(Message, u64)> = detail
        .endings
        .iter()
        .map(|(how, ending)| (info.study.ending(how), ending.games))
        .collect();
    endings.sort_by_key(|&(_, games)| Reverse(games));
    answer.extend(match &endings[..] {
        [] => None,
        [(ending, _)] => Some(msg!("report-one-ending", ending)),
        [(ending, count), ..] => Some(msg!(
            "report-commonest-ending",
            ending,
            share = percent(ratio(*count, games))
        )),
    });
    if !info.is_solitaire() {
        answer.push(comebacks(detail, games));
    }
    let endings = endings
        .iter()
        .map(|(how, count)| Bar::share(heading(how), Estimate::share(*count, games)));
    let by_standing = msg!(
        "report-by-standing",
        solitaire = info.is_solitaire(),
        unit = info.unit(MANY)
    );
    let evidence = html! {
        .pair {
            (histogram(writer, msg!("report-by-moves"), &detail.lengths))
            (histogram(writer, by_standing, &detail.standings))
            @if !info.is_solitaire() {
                (histogram(writer, msg!("report-by-lead-changes"), &detail.lead_changes))
                (columns(writer, msg!("report-leaders"), &leaders(detail)))
            }
        }
        (bars(writer, msg!("report-endings"), endings, 1.0, None))
    };
    Section {
        id: "course",
        question: msg!("report-course"),
        answer,
        evidence,
    }
}

fn comebacks(detail: &Detail, games: u64) -> Message {
    let changes: f64 = detail
        .lead_changes
        .iter()
        .map(|(&changes, &games)| f64::from(changes) * games as f64)
        .sum();
    let changes = Argument::decimal(changes / games.max(1) as f64, 1);
    match detail.leaders[HALFWAY] {
        WinCount { games: 0, .. } => msg!("report-lead-changes", changes),
        WinCount { games, wins } => msg!(
            "report-comebacks",
            changes,
            share = percent(1.0 - ratio(wins, games))
        ),
    }
}

fn leaders(detail: &Detail) -> Vec<Column> {
    let column = |(tenth, win_count): (u32, &WinCount)| {
        let wins = Estimate::share(win_count.wins, win_count.games);
        let part = Argument::percent(f64::from(tenth) / 10.0, 0);
        let about = msg!(
            "report-leader-wins",
            part = part.clone(),
            share = wins.as_percent()
        );
        Column {
            tick: part,
            share: wins.value,
            about,
        }
    };
    (1..).zip(&detail.leaders).map(column).collect()
}
