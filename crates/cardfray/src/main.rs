//! The `cardfray` command line. Each command has a file or folder of its own.

#[macro_use]
mod language;
#[macro_use]
mod term;

mod analyse;
mod balance;
mod completions;
mod files;
mod games;
mod help;
mod hint;
mod long_run;
mod options;
mod play;
mod players;
mod replay;
mod review;
mod rules;
mod serve;
mod simulate;
mod solve;
mod tournaments;
mod usage;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use serde_json::json;

// A command's `about` is the id of its entry in `help.ftl`, which has the help of its arguments too.
#[derive(Parser)]
#[command(name = "cardfray", version, about = "help-cardfray")]
struct Cli {
    #[arg(long, global = true, value_name = "TAG", display_order = 900)]
    lang: Option<String>,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = "help-serve")]
    Serve(Box<serve::Args>),
    #[command(about = "help-games")]
    Games(games::Args),
    #[command(about = "help-rules")]
    Rules(rules::Args),
    #[command(about = "help-play")]
    Play(play::Args),
    #[command(about = "help-replay")]
    Replay(replay::Args),
    #[command(about = "help-hint")]
    Hint(hint::Args),
    #[command(about = "help-analyse")]
    Analyse(analyse::Args),
    #[command(about = "help-review")]
    Review(review::Args),
    #[command(about = "help-solve")]
    Solve(solve::Args),
    #[command(about = "help-simulate")]
    Simulate(simulate::Args),
    #[command(about = "help-balance")]
    Balance(balance::Args),
    #[command(about = "help-merge")]
    Merge(simulate::MergeArgs),
    #[command(about = "help-backup")]
    Backup(serve::BackupArgs),
    #[command(about = "help-copy-database")]
    CopyDatabase(serve::CopyArgs),
    #[command(about = "help-import-tables")]
    ImportTables(serve::ImportArgs),
    #[command(about = "help-players")]
    Players(players::Args),
    #[command(about = "help-tournaments")]
    Tournaments(tournaments::Args),
    #[command(about = "help-completions")]
    Completions(completions::Args),
}

impl Command {
    fn run(&self) -> anyhow::Result<ExitCode> {
        match self {
            Command::Serve(args) => serve::run(args),
            Command::Games(args) => games::run(args),
            Command::Rules(args) => rules::run(args),
            Command::Play(args) => play::run(args),
            Command::Replay(args) => replay::run(args),
            Command::Hint(args) => hint::run(args),
            Command::Analyse(args) => analyse::run(args),
            Command::Review(args) => review::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Simulate(args) => simulate::run(args),
            Command::Balance(args) => balance::run(args),
            Command::Merge(args) => simulate::merge(args),
            Command::Backup(args) => serve::backup(args),
            Command::CopyDatabase(args) => serve::copy_database(args),
            Command::ImportTables(args) => serve::import_tables(args),
            Command::Players(args) => players::run(args),
            Command::Tournaments(args) => tournaments::run(args),
            Command::Completions(args) => completions::run(args, help::in_words(Cli::command())),
        }
    }

    fn prints_json(&self) -> bool {
        match self {
            Command::Hint(args) => args.json,
            Command::Analyse(args) => args.json,
            Command::Review(args) => args.json,
            Command::Solve(args) => args.json,
            Command::Simulate(args) => args.publish.json,
            Command::Balance(args) => args.json,
            Command::Merge(args) => args.publish.json,
            _ => false,
        }
    }
}

/// A server spends much of its time making and dropping the small pieces of views.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let arguments = arguments();
    // Help and wrong usage are in the language too, so it is settled before anything is parsed.
    let chosen = language::choose(language::asked_in(&arguments).as_deref());
    match (Cli::try_parse_from(&arguments), chosen) {
        (Ok(Cli { command, .. }), Ok(())) => command
            .run()
            .unwrap_or_else(|error| refuse(&error, command.prints_json())),
        (Err(_), Ok(())) => usage::explain(help::in_words(Cli::command()), &arguments),
        (parsed, Err(refusal)) => refuse(
            &refusal.into(),
            parsed.is_ok_and(|cli| cli.command.prints_json()),
        ),
    }
}

/// `serve` may be left out, also before its flags: those given to a container take the place of its whole command.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let place = match arguments.get(1).and_then(|first| first.to_str()) {
        Some("--lang") => 3,
        Some(first) if first.starts_with("--lang=") => 2,
        _ => 1,
    };
    if arguments
        .get(place)
        .is_none_or(|first| serve::has_flag(first))
    {
        arguments.insert(arguments.len().min(1), "serve".into());
    }
    arguments
}

fn refuse(error: &anyhow::Error, in_json: bool) -> ExitCode {
    // Whoever was reading has all that they wanted, as with `| head`.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if in_json {
        let _ = match error.downcast_ref::<files::Refused>() {
            Some(refused) => term::print_json(refused),
            None => term::print_json(&json!({ "error": format!("{error:#}") })),
        };
    }
    term::complain_of(error);
    ExitCode::FAILURE
}
