//! `cardfray balance`.

use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use cardfray_engine::{Argument, Message, Refusal, msg};
use cardfray_lab::{
    Balance, BalanceRequest, Estimate, Fairness, Finding, Findings, Measured, RunControl,
    bot_level, quoted_list,
};
use serde::Serialize;

use crate::language::words;
use crate::long_run::{self, Threads, section};
use crate::{options, term};

#[derive(clap::Args)]
pub struct Args {
    game: String,
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    #[command(flatten)]
    rules: options::HouseRules,
    #[arg(long, value_name = "KEY[=A,B]", value_parser = options::varied)]
    vary: Vec<(String, String)>,
    #[arg(long, value_name = "N", default_value_t = BalanceRequest::default().max_changes)]
    max_changes: usize,
    #[arg(long, value_name = "N")]
    min_moves: Option<u32>,
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,
    #[arg(long, value_name = "NAME", default_value_t = BalanceRequest::default().bot)]
    bot: String,
    #[arg(long, value_name = "N", default_value_t = BalanceRequest::default().games)]
    games: u64,
    #[arg(long, value_name = "NAME", default_value_t = BalanceRequest::default().strong_bot)]
    strong_bot: String,
    #[arg(long, value_name = "N", default_value_t = BalanceRequest::default().strong_games)]
    strong_games: u64,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    #[arg(long)]
    pub json: bool,
}

#[derive(Serialize)]
struct Printed {
    #[serde(flatten)]
    findings: Findings,
    interrupted: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut balance = Balance::new(request(args)?)?;
    let stop = long_run::stop_on_ctrl_c()?;
    while let Some(stage) = balance.stage().filter(|_| !stop.load(Relaxed)) {
        let deals = stage.deals.end - stage.deals.start;
        term::complain(worded!("balance-stage", stage = &stage.title, deals));
        let bar = term::progress("deals", deals);
        balance.play_stage(&RunControl {
            threads: args.threads.count(),
            stop,
            progress: &|deals| bar.inc(deals),
        })?;
    }
    let (findings, interrupted) = (balance.findings(), balance.stage().is_some());
    if args.json {
        term::print_json(&Printed {
            findings,
            interrupted,
        })?;
    } else {
        say!("{}", text(&findings, interrupted))?;
    }
    Ok(long_run::exit_code(interrupted))
}

fn request(args: &Args) -> Result<BalanceRequest, Refusal> {
    Ok(BalanceRequest {
        game: args.game.clone(),
        players: args.players,
        rules: args.rules.of(cardfray_games::find(&args.game)?)?,
        vary: args.vary.clone(),
        max_changes: args.max_changes,
        min_moves: args.min_moves,
        max_moves: args.max_moves,
        bot: args.bot.clone(),
        games: args.games,
        strong_bot: args.strong_bot.clone(),
        strong_games: args.strong_games,
        seed: args.seed,
    })
}

fn text(findings: &Findings, interrupted: bool) -> String {
    let mut lines = vec![term::bold(worded!(
        "balance-heading",
        candidates = findings.candidates,
        game = &findings.title,
        games = findings.games
    ))];
    if let Some(start) = &findings.start {
        lines.push(worded!(
            "balance-start",
            rules = quoted_list(&start.differences),
            players = msg!("players", count = findings.players),
            bot = bot_level(&start.measured.bot)
        ));
    }
    if interrupted {
        lines.push(term::warning(worded!("balance-stopped")));
    }
    lines.push(term::paragraph(&words(&findings.verdict), ""));
    let Some(best) = findings.best.first() else {
        return lines.join("\n");
    };
    let mut rows = vec![vec![
        msg!("balance-column-changes"),
        msg!("balance-column-bot"),
        msg!("balance-column-games"),
        msg!("balance-column-wins", players = findings.players),
        msg!("lab-figure-moves"),
    ]];
    let start = findings
        .start
        .iter()
        .filter(|start| !findings.best.contains(start));
    rows.extend(
        findings
            .best
            .iter()
            .chain(start)
            .map(|finding| row(finding, &finding.measured)),
    );
    rows.extend(findings.strong.iter().map(|strong| row(best, strong)));
    let title = match findings.outcome {
        Fairness::Unconfirmed => msg!("balance-in-search"),
        _ => msg!("balance-fresh"),
    };
    section(&mut lines, title, rows.into_iter());
    if !findings.no_better.is_empty() {
        let rows = findings
            .no_better
            .iter()
            .map(|other| row(other, &other.measured));
        section(&mut lines, msg!("balance-no-better"), rows);
    }
    lines.push(format!("\n{}", worded!("simulate-intervals")));
    if let Some(command) = &best.measured.command {
        lines.push(worded!("balance-report"));
        lines.push(format!("  {command} --report report.html"));
    }
    lines.join("\n")
}

fn row(finding: &Finding, measured: &Measured) -> Vec<Message> {
    // Of two shares, the second says nothing new.
    let shown = if measured.shares.len() == 2 {
        1
    } else {
        measured.shares.len()
    };
    let shares = measured.shares[..shown].iter().map(Estimate::as_percent);
    vec![
        msg!("balance-changes", changes = finding.new_settings.clone()),
        bot_level(&measured.bot),
        Message::plain(measured.games),
        msg!("balance-shares", shares = Argument::list(shares)),
        measured.moves_per_game.as_number(),
    ]
}
