//! `cardfray tournaments`: what a host can do about the tournaments on their server.

use std::io::Write;
use std::process::ExitCode;

use cardfray_server::{Database, TournamentStage, end_tournament, list_tournaments};

use crate::language::words;
use crate::serve::block_on;
use crate::term::{self, safe};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    #[command(about = "help-tournaments-list")]
    List(Database),
    #[command(about = "help-tournaments-end")]
    End(Which),
    #[command(about = "help-tournaments-remove")]
    Remove(Which),
}

#[derive(clap::Args)]
struct Which {
    id: String,

    #[command(flatten)]
    database: Database,
}

fn state(stage: TournamentStage) -> String {
    match stage {
        TournamentStage::Open => worded!("command-tournament-open"),
        TournamentStage::UnderWay => worded!("command-tournament-under-way"),
        TournamentStage::Over => worded!("command-tournament-over"),
    }
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    block_on(async {
        let mut out = std::io::stdout();
        match &args.action {
            Action::List(database) => {
                let lines = list_tournaments(database).await?;
                let widest = term::widest(lines.iter().map(|line| state(line.stage)));
                for line in lines {
                    let (organiser, title) = (words(&line.organiser), safe(&line.title));
                    let start = format!(
                        "{}  {}  {}",
                        line.id,
                        term::padded(&state(line.stage), widest),
                        line.game
                    );
                    writeln!(
                        out,
                        "{}",
                        format!("{start}  {organiser}  {title}").trim_end()
                    )?;
                }
            }
            Action::End(which) => {
                end_tournament(&which.database, &which.id, true).await?;
                writeln!(out, "{}", worded!("command-tournament-ended"))?;
            }
            Action::Remove(which) => {
                end_tournament(&which.database, &which.id, false).await?;
                writeln!(out, "{}", worded!("command-tournament-removed"))?;
            }
        }
        Ok(())
    })
}
