//! `cardfray rules`.

use std::process::ExitCode;

use crate::{language, term};

#[derive(clap::Args)]
pub struct Args {
    game: String,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let info = cardfray_games::find(&args.game)?;
    say!(
        "{}",
        term::markdown(info, &language::current().rules(info.id))?
    )?;
    Ok(ExitCode::SUCCESS)
}
