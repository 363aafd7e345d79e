//! `cardfray review`, and the review that `play` offers after a game.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use cardfray_engine::{Argument, Message, Seat, refusal};
use cardfray_table::{Review, ReviewPoint, Table};

use crate::language::words;
use crate::{files, options, term};

const GRAPH_ROWS: usize = 6;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const WIDEST_COLUMN: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let table = files::read_record(&args.file)?;
    let bots = cardfray_room::recorded_bots(&*table);
    let person = Seat::at(bots.iter().position(Option::is_none).unwrap_or(0));
    let seat = args.seat.map_or(Ok(person), |number| {
        options::seat(number, table.setup().players())
    })?;
    let review = judge(&*table, seat)?;
    if args.json {
        term::print_json(&review)?
    } else {
        say!("{}", text(&*table, seat, &review))?
    }
    Ok(ExitCode::SUCCESS)
}

pub fn judge(table: &dyn Table, seat: Seat) -> anyhow::Result<Review> {
    let bar = term::progress("moves", table.decisions() as u64);
    let review = table.review(seat, &mut |done, _| {
        bar.set_position(done as u64);
        true
    });
    review.context(refusal!("command-review-impossible"))
}

pub fn text(table: &dyn Table, seat: Seat, review: &Review) -> String {
    let name = &table.shown_names()[seat.index()].message(seat);
    if review.points.is_empty() {
        return term::paragraph(&worded!("command-review-no-choice", name), "");
    }
    let mut lines = vec![term::bold(term::paragraph(
        &worded!("command-review-title", name),
        "",
    ))];
    lines.extend(graph(review));
    lines.push(String::new());
    lines.extend(summary(table, review).map(|text| term::paragraph(&text, "")));
    if review.mistakes.is_empty() {
        lines.push(worded!("command-review-no-mistake"));
    }
    for (letter, mistake) in letters().zip(&review.mistakes) {
        let text = worded!(
            "command-review-mistake",
            number = mistake.decision,
            played = term::styled(term::bold(&mistake.played)),
            points = points(mistake.cost),
            better = term::styled(term::bold(&mistake.better)),
            reason = term::styled(term::dress(&words(&mistake.reason))),
        );
        lines.push(term::hanging(
            &format!("{}  ", term::accent(letter)),
            &text,
            "   ",
        ));
    }
    lines.join("\n")
}

/// The dearest mistakes have a letter each, and the rest share a mark.
fn letters() -> impl Iterator<Item = char> {
    ('A'..='Z').chain(std::iter::repeat('*'))
}

fn points(chance: f64) -> i64 {
    (chance * 100.0).round() as i64
}

/// Accuracy, luck and the turning point. A finished game for two has no secrets, so its rival is reviewed as well.
fn summary(table: &dyn Table, review: &Review) -> impl Iterator<Item = String> {
    let accuracy = review.accuracy.map(|accuracy| {
        worded!(
            "command-review-accuracy",
            accuracy = Argument::percent(accuracy, 0),
            points = points(review.given_up)
        )
    });
    let players = table.setup().players();
    let rival = Seat::at(usize::from(review.seat == 1));
    let rivals = (players == 2 && table.status().over).then(|| judge(table, rival).ok());
    let luck = match rivals.flatten() {
        Some(rivals) => worded!(
            "command-review-luck-and-rival",
            luck = points(review.swing - rivals.given_up),
            points = points(rivals.given_up)
        ),
        None if players == 1 => worded!("command-review-luck", luck = points(review.swing)),
        None => worded!("command-review-swing", swing = points(review.swing)),
    };
    let turning_point = review
        .turning_point
        .map(|number| worded!("command-review-turning-point", number));
    accuracy.into_iter().chain([luck]).chain(turning_point)
}

/// Columns of block characters, with a letter under each mistake.
fn graph(review: &Review) -> Vec<String> {
    let percent = |share| words(&Message::plain(Argument::percent(share, 0)));
    let margin = term::widest([percent(1.0)]);
    let label = |share: Option<f64>| {
        let text = share.map(percent).unwrap_or_default();
        " ".repeat(margin.saturating_sub(term::widest([&text]))) + &text
    };
    let room = term::width() - margin - 2;
    let columns: Vec<&[ReviewPoint]> = review
        .points
        .chunks(review.points.len().div_ceil(room))
        .collect();
    let wide = (room / columns.len()).clamp(1, WIDEST_COLUMN);
    let row = |row: usize| {
        let cell = |points: &&[ReviewPoint]| {
            let chance = points.last().map_or(0.0, |point| point.chance);
            let eighths =
                ((chance * (GRAPH_ROWS * 8) as f64).round() as usize).saturating_sub(row * 8);
            EIGHTHS[eighths.min(8)].to_string().repeat(wide)
        };
        let tick = [(GRAPH_ROWS - 1, 1.0), (GRAPH_ROWS / 2 - 1, 0.5)]
            .into_iter()
            .find(|&(at, _)| at == row);
        format!(
            "{} │{}",
            label(tick.map(|(_, share)| share)),
            term::good(columns.iter().map(cell).collect::<String>().trim_end())
        )
    };
    let letter = |points: &&[ReviewPoint]| {
        let mut mistakes = letters().zip(&review.mistakes);
        let here = mistakes.find(|(_, mistake)| {
            points
                .iter()
                .any(|point| point.decision == mistake.decision)
        });
        here.map_or("─".to_owned(), |(letter, _)| term::accent(letter)) + &"─".repeat(wide - 1)
    };
    let axis = format!(
        "{} └{}",
        label(Some(0.0)),
        columns.iter().map(letter).collect::<String>()
    );
    (0..GRAPH_ROWS).rev().map(row).chain([axis]).collect()
}
