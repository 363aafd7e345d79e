//! `cardfray players`: what a host can do about the players on their server.

use std::io::Write;
use std::process::ExitCode;

use cardfray_server::{Database, list_players, new_key, remove_name};

use crate::language::words;
use crate::serve::block_on;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    #[command(about = "help-players-list")]
    List(Database),
    #[command(about = "help-players-new-key")]
    NewKey {
        #[command(flatten)]
        who: Who,

        #[arg(long, value_name = "URL", env = "CARDFRAY_PUBLIC_URL")]
        public_url: Option<String>,
    },
    #[command(about = "help-players-remove-name")]
    RemoveName(Who),
    #[command(about = "help-players-remove")]
    Remove(Who),
}

#[derive(clap::Args)]
struct Who {
    player: String,

    #[command(flatten)]
    database: Database,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    block_on(async {
        let mut out = std::io::stdout();
        match &args.action {
            Action::List(database) => {
                for (id, name) in list_players(database).await? {
                    writeln!(out, "{id}  {}", words(&name))?;
                }
            }
            Action::NewKey { who, public_url } => {
                let (name, link) =
                    new_key(&who.database, &who.player, public_url.as_deref()).await?;
                writeln!(std::io::stderr(), "{}", worded!("command-new-key", name))?;
                writeln!(out, "{link}")?;
            }
            Action::RemoveName(who) => {
                let name = remove_name(&who.database, &who.player, true).await?;
                writeln!(out, "{}", worded!("command-name-removed", name))?;
            }
            Action::Remove(who) => {
                let name = remove_name(&who.database, &who.player, false).await?;
                writeln!(out, "{}", worded!("command-player-removed", name))?;
            }
        }
        Ok(())
    })
}
