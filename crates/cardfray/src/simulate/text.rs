//! A simulation's results for a person to read.

use cardfray_engine::listed;
use cardfray_lab::{Comparison, Estimate, LadderResult, Summary, Trial};
use serde::Serialize;

use crate::term;

#[derive(Serialize)]
pub struct Printed {
    #[serde(flatten)]
    pub summary: Summary,
    pub interrupted: bool,
    /// The wall time of play. A merge has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
}

pub fn text(
    Printed {
        summary,
        interrupted,
        seconds,
    }: &Printed,
) -> String {
    let Summary {
        game,
        games,
        seed,
        bots,
        rules,
        ..
    } = summary;
    let rules: String = rules.iter().map(|rule| format!(", {rule}")).collect();
    let mut lines = vec![term::bold(format!(
        "{games} games of {game} by {}{rules}, seed {seed}",
        listed(bots)
    ))];
    if *interrupted {
        lines.push(term::warning(format!(
            "Stopped early. To play the rest, go on with --from {}.",
            summary.from + games
        )));
    }
    let won =
        |name: String, wins: &u64, rate: &Estimate| vec![name, wins.to_string(), rate.as_percent()];
    let by_bot = bots.iter().zip(&summary.wins).zip(&summary.win_rates);
    section(
        &mut lines,
        "Wins",
        by_bot.map(|((bot, wins), rate)| won(bot.clone(), wins, rate)),
    );
    if bots.len() > 1 {
        let by_seat = (1..)
            .zip(&summary.wins_by_seat)
            .zip(&summary.win_rates_by_seat);
        let by_seat = by_seat.map(|((seat, wins), rate)| won(format!("seat {seat}"), wins, rate));
        section(
            &mut lines,
            "Wins by seat",
            by_seat.chain([vec!["drawn".to_owned(), summary.draws.to_string()]]),
        );
        lines.push(format!(
            "  Whoever starts takes {} of the wins.",
            summary.starter_share.as_percent()
        ));
    }
    if !summary.ladder.is_empty() {
        let row = |result: &LadderResult| {
            vec![
                result.label(),
                result.win_rate.as_percent(),
                format!("{} games", result.games),
            ]
        };
        section(&mut lines, "Ladder", summary.ladder.iter().map(row));
    }
    for comparison in Comparison::worth_reading(&summary.compare) {
        section(
            &mut lines,
            &format!("By {}: {}", comparison.key, comparison.figure),
            variants(comparison),
        );
    }
    if !summary.grid.is_empty() {
        let wins = if bots.len() > 1 {
            "the starter's share of the wins"
        } else {
            "games won"
        };
        let title = format!("The grid: {wins}, and moves a game");
        section(&mut lines, &title, summary.grid.iter().map(cell));
    }
    lines.push(format!(
        "\nMoves a game: {}. Brackets hold 95% intervals.",
        summary.moves_per_game.as_number()
    ));
    lines.extend(
        seconds.map(|seconds| format!("Played {} moves in {seconds:.3} s.", summary.moves)),
    );
    lines.join("\n")
}

fn cell(trial: &Trial) -> Vec<String> {
    let rules = trial
        .rules
        .iter()
        .map(|(key, value)| format!("{key}={value}"));
    let figures = [
        trial.starter_share.as_percent(),
        format!("{:.1}", trial.moves_per_game.value),
    ];
    rules.chain(figures).collect()
}

fn variants(comparison: &Comparison) -> impl Iterator<Item = Vec<String>> {
    comparison.variants.iter().map(|variant| {
        let difference = variant
            .difference
            .map(|difference| comparison.difference_text(&difference));
        vec![
            variant.value.clone(),
            comparison.estimate_text(variant),
            difference.unwrap_or_default(),
        ]
    })
}

fn section(lines: &mut Vec<String>, title: &str, rows: impl Iterator<Item = Vec<String>>) {
    lines.push(format!("\n{}", term::accent(title)));
    lines.extend(term::columns(&rows.collect::<Vec<_>>(), "  "));
}
