//! The `cardfray` command line.

mod completions;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Learn, play and study little-known card games.
#[derive(Parser)]
#[command(name = "cardfray", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a completion script for your shell
    Completions(completions::Args),
}

impl Command {
    fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Command::Completions(args) => completions::run(&args),
        }
    }
}

fn main() -> ExitCode {
    Cli::parse().command.run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
