//! `cardfray solve`, and the "could it have been won?" of `play`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail};
use cardfray_engine::{Deal, Setup, counted};
use cardfray_table::{Solved, Table};
use serde_json::json;

use crate::{files, options, term};

#[derive(clap::Args)]
pub struct Args {
    /// A solitaire, with --deal, or a .fray record that names its deal
    #[arg(value_name = "GAME|FILE")]
    subject: PathBuf,
    /// The deal's number
    #[arg(long, value_name = "N")]
    deal: Option<String>,
    /// A house rule; may be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = options::setting, requires = "deal")]
    rules: Vec<(String, String)>,
    /// Write the winning game as a record
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace a file that holds something else
    #[arg(long, requires = "save")]
    overwrite: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let table = match (options::game_unless_file(&args.subject)?, &args.deal) {
        (Some(info), Some(deal)) => {
            let setup = Setup::new(info, info.min_players, args.rules.clone())
                .map_err(|fault| fault.refusal)?;
            cardfray_table::try_start(setup, Deal::parse(deal)?)?
        }
        (Some(_), None) => bail!("say which deal to solve, as in --deal 4711"),
        (None, Some(_)) => bail!("a record names its own deal, so leave out --deal"),
        (None, None) => files::read_record(&args.subject)?,
    };
    let solved = solve(&*table)?;
    let (result, record) = match &solved {
        Solved::Won(line) => ("won", Some(line.record())),
        Solved::Unwinnable => ("unwinnable", None),
        Solved::GaveUp => ("gave up", None),
    };
    if let Some((path, record)) = args.save.as_ref().zip(record.as_ref()) {
        if !args.overwrite && files::holds_other_than(path, &[record]) {
            bail!(
                "{} already exists; name another file, or add --overwrite",
                path.display()
            );
        }
        files::write(path, record)?;
    }
    let moves: Vec<&str> = record
        .iter()
        .flat_map(|text| text.lines())
        .filter_map(|line| line.strip_prefix("1: "))
        .collect();
    if args.json {
        term::print_json(
            &json!({ "deal": table.deal().number(), "result": result, "moves": moves }),
        )?;
    } else {
        say!("{}", term::paragraph(&verdict(&solved), ""))?;
        (1..)
            .zip(moves)
            .try_for_each(|(number, text)| say!("{number:>4}  {text}"))?;
    }
    Ok(ExitCode::SUCCESS)
}

pub fn solve(table: &dyn Table) -> anyhow::Result<Solved> {
    let info = table.setup().info();
    if !info.is_solitaire() {
        bail!(
            "only a solitaire can be solved, and {} is for {}",
            info.title,
            info.players_text()
        );
    }
    let _spinner = term::spinner("Searching the deal");
    table
        .solve()
        .context("only a numbered deal can be solved: the record needs a \"deal:\" header that its shuffles agree with")
}

pub fn verdict(solved: &Solved) -> String {
    match solved {
        Solved::Won(line) => {
            format!(
                "This deal can be won, in {}, by a player who sees every shuffle.",
                counted(line.decisions(), "move")
            )
        }
        Solved::Unwinnable => "This deal cannot be won, however it is played.".to_owned(),
        Solved::GaveUp => "The solver gave up: it found no win, but there may be one.".to_owned(),
    }
}
