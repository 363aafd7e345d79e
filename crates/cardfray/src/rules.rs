//! `cardfray rules`.

use std::process::ExitCode;

use crate::term;

#[derive(clap::Args)]
pub struct Args {
    /// A game from `cardfray games`
    game: String,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let info = cardfray_games::find(&args.game)?;
    say!("{}", term::markdown(info, info.rules)?)?;
    Ok(ExitCode::SUCCESS)
}
