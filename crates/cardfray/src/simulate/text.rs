//! A simulation's results for a person to read.

use cardfray_engine::{Argument, Message, msg};
use cardfray_lab::{Comparison, Estimate, LadderResult, Summary, Trial, bot_level, quoted_list};
use serde::Serialize;

use crate::language::words;
use crate::long_run::section;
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
    let mut lines = vec![term::bold(worded!(
        "simulate-heading",
        games = summary.games,
        game = &summary.title,
        bots = Argument::list(summary.bots.iter().map(|bot| bot_level(bot))),
        rules = quoted_list(&summary.differences),
        seed = summary.seed.to_string(),
    ))];
    if *interrupted {
        let index = (summary.from + summary.games).to_string();
        lines.push(term::warning(worded!("simulate-stopped", index)));
    }
    wins(&mut lines, summary);
    if !summary.ladder.is_empty() {
        let row = |result: &LadderResult| {
            vec![
                result.label(),
                result.win_rate.as_percent(),
                msg!("lab-games", count = result.games),
            ]
        };
        section(
            &mut lines,
            msg!("simulate-ladder"),
            summary.ladder.iter().map(row),
        );
    }
    for comparison in Comparison::worth_reading(&summary.compare) {
        let title = msg!(
            "simulate-compared",
            rule = &comparison.setting,
            figure = &comparison.label
        );
        section(&mut lines, title, variants(comparison));
    }
    if !summary.grid.is_empty() {
        let title = msg!("simulate-grid", solitaire = summary.bots.len() == 1);
        section(&mut lines, title, summary.grid.iter().map(cell));
    }
    let length = msg!(
        "simulate-length",
        moves = summary.moves_per_game.as_number()
    );
    lines.push(String::new());
    lines.push(words(&Message::sentences([
        length,
        msg!("simulate-intervals"),
    ])));
    lines.extend(seconds.map(|seconds| {
        worded!(
            "simulate-time",
            moves = summary.moves,
            seconds = Argument::decimal(seconds, 3)
        )
    }));
    lines.join("\n")
}

fn wins(lines: &mut Vec<String>, summary: &Summary) {
    let won =
        |name, wins: &u64, rate: &Estimate| vec![name, Message::plain(*wins), rate.as_percent()];
    let by_bot = summary
        .bots
        .iter()
        .zip(&summary.wins)
        .zip(&summary.win_rates);
    let by_bot = by_bot.map(|((bot, wins), rate)| won(bot_level(bot), wins, rate));
    section(lines, msg!("simulate-wins"), by_bot);
    if summary.bots.len() > 1 {
        let by_seat = (1..)
            .zip(&summary.wins_by_seat)
            .zip(&summary.win_rates_by_seat);
        let by_seat =
            by_seat.map(|((number, wins), rate)| won(msg!("simulate-seat", number), wins, rate));
        let drawn = vec![msg!("simulate-drawn"), Message::plain(summary.draws)];
        section(lines, msg!("simulate-wins-by-seat"), by_seat.chain([drawn]));
        let share = summary.starter_share.as_percent();
        lines.push(format!("  {}", worded!("simulate-starter", share)));
    }
}

fn cell(trial: &Trial) -> Vec<Message> {
    let figures = [
        trial.starter_share.as_percent(),
        Message::plain(Argument::decimal(trial.moves_per_game.value, 1)),
    ];
    trial.settings.iter().cloned().chain(figures).collect()
}

fn variants(comparison: &Comparison) -> impl Iterator<Item = Vec<Message>> {
    comparison.variants.iter().map(|variant| {
        let mut row = vec![variant.caption.clone(), comparison.estimate_text(variant)];
        row.extend(
            variant
                .difference
                .map(|difference| comparison.difference_text(&difference)),
        );
        row
    })
}
