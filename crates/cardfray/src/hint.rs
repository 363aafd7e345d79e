//! `cardfray hint`.

use std::path::PathBuf;
use std::process::ExitCode;

use cardfray_engine::{Bot, Message, msg};

use crate::files::{self, Refused};
use crate::language::words;
use crate::{options, term};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "NAME", default_value = "hard")]
    bot: String,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let table = files::read_record(&args.file)?;
    let bot = Bot::named(&args.bot, table.setup().info())?;
    let status = table.status();
    let refused = |reason: Message| Refused::new(&args.file, None, reason);
    let next = status
        .next_in_record
        .first()
        .ok_or_else(|| refused(msg!("command-hint-over")))?;
    let seat = args.seat.map_or(Ok(next), |number| {
        options::seat(number, table.setup().players())
    })?;
    let knowledge = table
        .knowledge(seat)
        .ok_or_else(|| refused(msg!("command-hint-not-to-move", number = seat.number())))?;
    let named = Some(bot).filter(|&bot| bot != Bot::Hard(None));
    let mut hint = knowledge.coach().hint(named, args.seed)?;
    hint.text = table.timed(seat, &hint.text);
    if args.json {
        term::print_json(&hint)?;
    } else {
        say!(
            "{}\n{}",
            term::bold(format!("{seat}: {}", hint.text)),
            term::paragraph(&words(&hint.reason), "")
        )?;
    }
    Ok(ExitCode::SUCCESS)
}
