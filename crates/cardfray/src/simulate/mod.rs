//! `cardfray simulate` and `cardfray merge`.

mod text;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use cardfray_engine::{Bot, Deal, Refusal};
use cardfray_lab::{Outputs, Plan, Request, Results, RunControl};
use text::Printed;

use crate::files::{self, Pending, Refused};
use crate::long_run::{self, Threads};
use crate::{language, options, term};

#[derive(clap::Args)]
pub struct Args {
    game: String,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = crate::options::within(0..=Deal::MAX_NUMBER))]
    games: u64,
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',')]
    bots: Vec<String>,
    #[command(flatten)]
    rules: options::HouseRules,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "INDEX", default_value_t = 0, value_parser = crate::options::within(0..=Deal::MAX_NUMBER))]
    from: u64,
    #[command(flatten)]
    threads: Threads,
    #[arg(long, value_name = "KEY=A,B", value_parser = options::varied)]
    compare: Vec<(String, String)>,
    #[arg(long, value_name = "KEY=A,B", value_parser = options::varied)]
    grid: Vec<(String, String)>,
    #[arg(long, value_name = "N", default_value_t = Plan::FORBID_GAMES)]
    forbid_games: u64,
    #[arg(long, value_name = "NAME,NAME", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    ladder: Option<Vec<String>>,
    #[arg(long, value_name = "N", default_value_t = 200, requires = "ladder")]
    ladder_games: u64,
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    pub publish: Publish,
}

#[derive(clap::Args)]
pub struct MergeArgs {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    pub publish: Publish,
}

#[derive(clap::Args)]
pub struct Publish {
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    totals: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
}

/// Files are opened before a run, so that a bad path does not cost its results.
struct Opened {
    report: Option<Pending>,
    totals: Option<Pending>,
    json: bool,
}

fn open(path: &Option<PathBuf>) -> anyhow::Result<Option<Pending>> {
    path.as_deref().map(Pending::create).transpose()
}

impl Opened {
    fn new(publish: &Publish) -> anyhow::Result<Opened> {
        Ok(Opened {
            report: open(&publish.report)?,
            totals: open(&publish.totals)?,
            json: publish.json,
        })
    }

    fn publish(
        self,
        results: &Results,
        seconds: Option<f64>,
        interrupted: bool,
    ) -> anyhow::Result<ExitCode> {
        if let Some(totals) = self.totals {
            totals.finish(&results.to_json()?)?;
        }
        if let Some(report) = self.report {
            report.finish(&cardfray_lab::report(language::current(), results))?;
        }
        let printed = Printed {
            summary: results.summary(),
            interrupted,
            seconds,
        };
        if self.json {
            term::print_json(&printed)?
        } else {
            say!("{}", text::text(&printed))?
        }
        Ok(long_run::exit_code(interrupted))
    }
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let plan = Plan::new(request(args)?)?
        .with_grid(&args.grid)?
        .with_forbid_games(args.forbid_games);
    let stop = long_run::stop_on_ctrl_c()?;
    let (opened, mut csv) = (Opened::new(&args.publish)?, open(&args.csv)?);
    let outputs = Outputs {
        detail: opened.report.is_some() || opened.totals.is_some(),
        records: args.records.as_deref(),
        csv: csv
            .as_mut()
            .map(|csv| csv.file() as &mut (dyn Write + Send)),
    };
    let bar = term::progress("games", args.games);
    let began = Instant::now();
    let control = RunControl {
        threads: args.threads.count(),
        stop,
        progress: &|games| bar.inc(games),
    };
    let results = cardfray_lab::run(plan, args.from..args.from + args.games, outputs, &control)?;
    let (seconds, interrupted) = (began.elapsed().as_secs_f64(), bar.position() < args.games);
    drop(bar);
    if let Some(csv) = csv {
        csv.finish("")?;
    }
    opened.publish(&results, Some(seconds), interrupted)
}

fn request(args: &Args) -> Result<Request, Refusal> {
    // A budget given to hard in --bots holds on the ladder too.
    let budgeted = args
        .bots
        .iter()
        .filter_map(|name| name.parse().ok())
        .find(|bot| matches!(bot, Bot::Hard(_)));
    let level = |bot: Bot| {
        budgeted
            .filter(|_| matches!(bot, Bot::Hard(_)))
            .unwrap_or(bot)
            .to_string()
    };
    let ladder = match &args.ladder {
        Some(named) if named.is_empty() => Bot::NAMED.map(level).into(),
        named => named.clone().unwrap_or_default(),
    };
    Ok(Request {
        game: args.game.clone(),
        bots: args.bots.clone(),
        rules: args.rules.of(cardfray_games::find(&args.game)?)?,
        seed: args.seed,
        compare: args.compare.clone(),
        ladder,
        ladder_games: args.ladder_games,
    })
}

pub fn merge(args: &MergeArgs) -> anyhow::Result<ExitCode> {
    let read = |path: &PathBuf| {
        Results::from_json(&files::read(path)?).map_err(|refusal| Refused::new(path, None, refusal))
    };
    let whole = Results::merged(args.files.iter().map(read).collect::<Result<_, _>>()?)?;
    Opened::new(&args.publish)?.publish(&whole, None, false)
}
