//! `cardfray solve`, and the "could it have been won?" of `play`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail};
use cardfray_engine::{Deal, Setup, msg, refusal};
use cardfray_table::{Solved, Table};
use serde_json::json;

use crate::{files, options, term};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "GAME|FILE")]
    subject: PathBuf,
    #[arg(long, value_name = "N")]
    deal: Option<String>,
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = options::setting, requires = "deal")]
    rules: Vec<(String, String)>,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, requires = "save")]
    overwrite: bool,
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
        (Some(_), None) => bail!(refusal!("command-solve-which")),
        (None, Some(_)) => bail!(refusal!("command-solve-own-deal")),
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
            bail!(refusal!("command-solve-exists", file = files::name(path)));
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
        bail!(refusal!(
            "command-solve-not-solitaire",
            game = info.title(),
            players = info.players()
        ));
    }
    let _spinner = term::spinner(&msg!("command-solve-searching"));
    table.solve().context(refusal!("command-solve-unnumbered"))
}

pub fn verdict(solved: &Solved) -> String {
    match solved {
        Solved::Won(line) => worded!("command-solve-won", moves = line.decisions()),
        Solved::Unwinnable => worded!("command-solve-unwinnable"),
        Solved::GaveUp => worded!("command-solve-gave-up"),
    }
}
