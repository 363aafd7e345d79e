//! `cardfray analyse`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use cardfray_engine::{Argument, Message, Seat, refusal};
use cardfray_table::{Analysis, Effort, MoveOption};

use crate::language::words;
use crate::{files, options, term};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "LEVEL", default_value_t = 1)]
    effort: u32,
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let effort = Effort::new(args.effort);
    let effort = effort.context(refusal!("analysis-bad-effort", most = Effort::MOST))?;
    let table = files::read_record(&args.file)?;
    let status = table.status();
    let next = status.next_in_record.first().unwrap_or(Seat::FIRST);
    let seat = args.seat.map_or(Ok(next), |number| {
        options::seat(number, table.setup().players())
    })?;
    let recollection = table.recollection(seat);
    let analysis = recollection
        .coach()
        .analyse(effort, args.seed, &mut || true);
    let mut analysis = analysis.context(refusal!("command-review-impossible"))?;
    for option in &mut analysis.options {
        option.text = table.timed(seat, &option.text);
    }
    if args.json {
        term::print_json(&analysis)?;
    } else {
        let name = table.shown_names()[seat.index()].message(seat);
        say!("{}", text(name, &analysis))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn text(name: Message, analysis: &Analysis) -> String {
    let title = worded!(
        "command-analyse-title",
        name,
        chance = Argument::percent(analysis.chance, 0)
    );
    let title = term::bold(term::paragraph(&title, ""));
    let doom = analysis.doom.iter();
    let doom = doom.map(|doom| term::paragraph(&words(doom), ""));
    let options = (1..).zip(&analysis.options).map(option);
    let lines: Vec<String> = [title].into_iter().chain(doom).chain(options).collect();
    lines.join("\n")
}

fn option((number, option): (usize, &MoveOption)) -> String {
    let text = worded!(
        "command-analyse-option",
        text = term::styled(term::bold(&option.text)),
        chance = Argument::percent(option.chance, 0),
        margin = (option.margin * 100.0).round() as i64,
        reason = term::styled(term::dress(&words(&option.reason))),
    );
    term::hanging(&format!("{}  ", term::accent(number)), &text, "   ")
}
