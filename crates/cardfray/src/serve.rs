//! `cardfray serve`, and the commands that look after its database.

use std::ffi::OsStr;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use cardfray_engine::{Refusal, msg};
use cardfray_server::{Config, Database, Launch};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::files;

#[derive(clap::Parser)]
pub struct Args {
    #[arg(long, env = "CARDFRAY_NO_OPEN", value_parser = clap::builder::FalseyValueParser::new())]
    no_open: bool,

    #[arg(long, value_name = "LEVEL", value_parser = level)]
    log: Option<LevelFilter>,

    #[arg(long)]
    log_json: bool,

    #[command(flatten)]
    config: Config,
}

fn level(text: &str) -> Result<LevelFilter, Refusal> {
    let known = ["off", "error", "warn", "info", "debug", "trace"];
    text.parse()
        .map_err(|_| Refusal::unknown(msg!("command-kind-log-level"), text, &known))
}

/// Whether an argument, such as `--listen` or `--listen=ADDR`, is one of this command's own flags.
pub fn has_flag(argument: &OsStr) -> bool {
    let flag = argument
        .to_str()
        .and_then(|text| text.strip_prefix("--")?.split('=').next());
    let command = <Args as clap::CommandFactory>::command();
    flag.is_some() && command.get_arguments().any(|own| own.get_long() == flag)
}

#[derive(clap::Args)]
pub struct BackupArgs {
    file: PathBuf,

    #[command(flatten)]
    database: Database,
}

#[derive(clap::Args)]
pub struct CopyArgs {
    #[arg(value_name = "FILE")]
    from: String,

    #[arg(value_name = "URL")]
    to: String,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    #[arg(value_name = "URL")]
    from: String,

    #[arg(long, env = "CARDFRAY_EXPORT_KEY", hide_env_values = true)]
    key: String,

    #[command(flatten)]
    database: Database,
}

/// A server goes on when nobody reads its output any more.
fn say(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

pub fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<ExitCode> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(work);
    // A bot that is still thinking has nobody left to answer.
    runtime.shutdown_background();
    result.map(|()| ExitCode::SUCCESS)
}

fn start_logging(args: &Args) {
    let level = args.log.unwrap_or(if args.config.listen.is_some() {
        LevelFilter::INFO
    } else {
        LevelFilter::WARN
    });
    // Libraries stay silent: their messages can repeat a connection's parameters or a socket's bytes.
    let ours = Targets::new().with_target("cardfray", level);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let lines = if args.log_json {
        lines.json().flatten_event(true).boxed()
    } else {
        lines.boxed()
    };
    tracing_subscriber::registry()
        .with(lines.with_filter(ours))
        .init();
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    start_logging(args);
    let open_browser = |url: &str| {
        if !args.no_open && open::that_detached(url).is_err() {
            say(worded!("command-serve-open"));
        }
    };
    block_on(async {
        let server =
            match cardfray_server::launch(args.config.clone(), cardfray_web::pages()).await? {
                Launch::Ready(server) => server,
                Launch::AlreadyRunning(url) => {
                    say(worded!("command-serve-already", url = &url));
                    open_browser(&url);
                    return Ok(());
                }
            };
        if let Some(port) = server.taken_port {
            say(worded!("command-serve-port-taken", port = port.to_string()));
        }
        say(worded!("command-serve-running", url = &server.url));
        if let Some(url) = &server.friends_url {
            say(worded!("command-serve-friends", url));
        }
        if server.was_shared {
            say(worded!("command-serve-unshared"));
        }
        say(worded!("command-serve-stop"));
        open_browser(&server.url);
        server.run().await
    })
}

pub fn backup(args: &BackupArgs) -> anyhow::Result<ExitCode> {
    block_on(async {
        cardfray_server::backup(&args.database, &args.file).await?;
        say(worded!("command-backed-up", file = files::name(&args.file)));
        Ok(())
    })
}

pub fn copy_database(args: &CopyArgs) -> anyhow::Result<ExitCode> {
    block_on(async {
        let [from, to] = [&args.from, &args.to].map(|text| Database {
            database: Some(text.clone()),
        });
        let tables = cardfray_server::copy_database(&from, &to).await?;
        say(worded!("command-copied", tables));
        Ok(())
    })
}

pub fn import_tables(args: &ImportArgs) -> anyhow::Result<ExitCode> {
    block_on(async {
        let (from, key) = (&args.from, args.key.clone());
        let tables = cardfray_server::import_tables(from, key, &args.database).await?;
        say(worded!("command-copied", tables));
        Ok(())
    })
}
