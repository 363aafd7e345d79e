//! `cardfray review`, and the review that `play` offers after a game.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use cardfray_engine::Seat;
use cardfray_table::{Review, ReviewPoint, Table};

use crate::{files, options, term};

const GRAPH_ROWS: usize = 6;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const MARGIN: usize = 6;
const WIDEST_COLUMN: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// A .fray record, or - for standard input
    file: PathBuf,
    /// The seat to review [default: the first that no bot played]
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    /// Print JSON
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
    review.context("this game cannot be reviewed")
}

pub fn text(table: &dyn Table, seat: Seat, review: &Review) -> String {
    let name = &table.shown_names()[seat.index()];
    if review.points.is_empty() {
        return format!("{name} has had no choice to make yet.");
    }
    let mut lines = vec![term::bold(format!(
        "{name}'s chances of winning, on what could be known at each move"
    ))];
    lines.extend(graph(review));
    lines.push(String::new());
    if review.mistakes.is_empty() {
        lines.push("No move stands out as a mistake.".to_owned());
    }
    for (letter, mistake) in ('A'..).zip(&review.mistakes) {
        let (played, better) = (term::bold(&mistake.played), term::bold(&mistake.better));
        let (decision, cost) = (mistake.decision, mistake.cost * 100.0);
        let text = format!(
            "Move {decision}, {played}, cost about {cost:.0} points. Better: {better}. {}",
            term::dress(&mistake.reason)
        );
        lines.push(term::hanging(
            &format!("{}  ", term::accent(letter)),
            &text,
            "   ",
        ));
    }
    lines.join("\n")
}

/// Columns of block characters, with a letter under each mistake.
fn graph(review: &Review) -> Vec<String> {
    let room = term::width() - MARGIN;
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
        let label = [(GRAPH_ROWS - 1, "100%"), (GRAPH_ROWS / 2 - 1, "50%")]
            .into_iter()
            .find(|&(at, _)| at == row);
        format!(
            "{:>4} │{}",
            label.unwrap_or_default().1,
            term::good(columns.iter().map(cell).collect::<String>().trim_end())
        )
    };
    let letter = |points: &&[ReviewPoint]| {
        let mut mistakes = ('A'..).zip(&review.mistakes);
        let here = mistakes.find(|(_, mistake)| {
            points
                .iter()
                .any(|point| point.decision == mistake.decision)
        });
        here.map_or("─".to_owned(), |(letter, _)| term::accent(letter)) + &"─".repeat(wide - 1)
    };
    let axis = format!("  0% └{}", columns.iter().map(letter).collect::<String>());
    (0..GRAPH_ROWS).rev().map(row).chain([axis]).collect()
}
