//! `cardfray replay`.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cardfray_engine::{Argument, Viewer, msg};
use cardfray_table::Table;
use serde::Serialize;

use crate::{files, term};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    show: bool,
}

#[derive(Serialize)]
struct Standing {
    file: String,
    game: &'static str,
    over: bool,
    winner: Option<u8>,
    standing: Vec<i32>,
    to_move: Vec<u8>,
    places: Option<Vec<u8>>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for path in &args.files {
        match files::read_record(path) {
            Ok(table) if args.json => term::print_json(&standing(path, &*table))?,
            Ok(table) => describe(path, &*table, args.show)?,
            Err(refused) => {
                status = ExitCode::FAILURE;
                if args.json {
                    term::print_json(&refused)?
                } else {
                    term::complain(refused)
                }
            }
        }
    }
    Ok(status)
}

fn standing(path: &Path, table: &dyn Table) -> Standing {
    let status = table.status();
    Standing {
        file: files::name(path),
        game: table.setup().info().id,
        over: status.over,
        winner: status.winner.map(|seat| seat.number()),
        standing: status.standing,
        to_move: status.next_in_record.numbers(),
        places: table.result().places(),
    }
}

fn describe(path: &Path, table: &dyn Table, show: bool) -> io::Result<()> {
    if show {
        (0..=table.decisions())
            .try_for_each(|decisions| say!("{}", term::moment(table, decisions)))?;
    }
    let (info, view) = (
        table.setup().info(),
        table.view(Viewer::Spectator, Some(u64::MAX)),
    );
    let to_move = table
        .status()
        .next_in_record
        .iter()
        .map(|seat| &view.names[seat.index()]);
    let state = view
        .verdict
        .clone()
        .unwrap_or_else(|| msg!("command-replay-unfinished", names = Argument::list(to_move)));
    let standings = view
        .names
        .iter()
        .zip(&view.standing)
        .map(|(name, &standing)| {
            msg!(
                "command-replay-standing",
                name,
                standing = info.standing(standing)
            )
        });
    let text = worded!(
        "command-replay-state",
        state,
        standings = Argument::list(standings)
    );
    let file = term::styled(term::bold(term::safe(path.display())));
    let title = worded!(
        "command-replay-title",
        file,
        game = info.title(),
        moves = view.decisions
    );
    say!("{title}\n{}", term::paragraph(&text, "  "))
}
