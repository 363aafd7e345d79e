//! `cardfray games`.

use std::process::ExitCode;

use cardfray_engine::{HouseRule, Info, Values, listed};
use cardfray_games::Preset;
use serde_json::{Map, Value, json};

use crate::term;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    if args.json {
        term::print_json(
            &cardfray_games::ALL
                .iter()
                .map(|info| as_json(info))
                .collect::<Value>(),
        )?;
        return Ok(ExitCode::SUCCESS);
    }
    for info in cardfray_games::ALL {
        let facts = format!(
            "{}, by {}. {}, about {} minutes.",
            info.title,
            info.designer,
            info.players_text(),
            info.minutes
        );
        say!(
            "{}\n{}\n{}",
            term::accent(info.id),
            term::paragraph(&facts, "  "),
            term::paragraph(info.pitch, "  ")
        )?;
        let printed = Preset::Printed.rules(info).iter();
        let printed: Vec<String> = printed
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        if !printed.is_empty() {
            let flag = term::bold("--preset printed");
            let text = format!("{flag}  As the rulebook prints it: {}.", listed(printed));
            say!("{}", term::hanging("    ", &text, "      "))?;
        }
        for rule in info.house_rules {
            let text = format!(
                "{}  {}",
                term::bold(format!("--rule {}={}", rule.key, values(rule))),
                rule.about
            );
            let text = format!(
                "{text} {}",
                term::dim(format!("(default {})", rule.text(rule.default())))
            );
            say!("{}", term::hanging("    ", &text, "      "))?;
        }
        say!("")?;
    }
    say!(
        "Learn one with {}, and play it with {}.",
        term::bold("cardfray rules GAME"),
        term::bold("cardfray play GAME")
    )?;
    Ok(ExitCode::SUCCESS)
}

fn values(rule: &HouseRule) -> String {
    match rule.values {
        Values::Words(_) => rule
            .range()
            .map(|value| rule.text(value))
            .collect::<Vec<_>>()
            .join("|"),
        Values::Number { min, max, .. } => format!("{min}..{max}"),
        Values::UpTo { max } => format!("all|1..{max}"),
    }
}

fn as_json(info: &Info) -> Value {
    let rule = |rule: &HouseRule| {
        let values: Value = rule.range().map(|value| rule.text(value)).collect();
        json!({ "key": rule.key, "about": rule.about, "default": rule.text(rule.default()), "values": values })
    };
    let printed = Preset::Printed.rules(info).iter();
    let printed: Map<String, Value> = printed
        .map(|&(key, value)| (key.into(), value.into()))
        .collect();
    json!({
        "id": info.id,
        "title": info.title,
        "designer": info.designer,
        "pitch": info.pitch,
        "min_players": info.min_players,
        "max_players": info.max_players,
        "minutes": info.minutes,
        "house_rules": info.house_rules.iter().map(rule).collect::<Value>(),
        "printed": printed,
    })
}
