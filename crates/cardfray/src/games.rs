//! `cardfray games`.

use std::process::ExitCode;

use cardfray_engine::{Bot, HouseRule, Info, Setup, Values, msg};
use cardfray_games::Preset;
use serde_json::{Map, Value, json};

use crate::language::words;
use crate::term;

#[derive(clap::Args)]
pub struct Args {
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
        let facts = worded!(
            "command-games-facts",
            game = info.title(),
            designer = info.designer,
            players = info.players(),
            minutes = info.minutes
        );
        say!(
            "{}\n{}\n{}",
            term::accent(info.id),
            term::paragraph(&facts, "  "),
            term::paragraph(&words(&info.pitch()), "  ")
        )?;
        for ((bot, rung), level) in Bot::ladder(info).zip(1..) {
            let (name, style) = (Bot::figure_name(rung.figure), info.level_style(level));
            let about = worded!(
                "command-games-level",
                name,
                rating = rung.rating.to_string(),
                style
            );
            say!("{}", option(&bot.to_string(), &about))?;
        }
        let printed = Preset::Printed.rules(info).iter().copied();
        let rules = Setup::new(info, info.min_players, printed)
            .map_err(|fault| fault.refusal)?
            .differences();
        if !rules.is_empty() {
            say!(
                "{}",
                option("--preset printed", &worded!("command-games-printed", rules))
            )?;
        }
        for rule in info.house_rules {
            let flag = format!("--rule {}={}", rule.key, values(rule));
            say!("{}", option(&flag, &meaning(info, rule)))?;
        }
        say!("")?;
    }
    let command = |verb| term::styled(term::bold(worded!("command-games-example", verb)));
    let advice = worded!(
        "command-games-advice",
        rules = command("rules"),
        play = command("play")
    );
    say!("{}", term::hanging("", &advice, ""))?;
    Ok(ExitCode::SUCCESS)
}

fn option(flag: &str, meaning: &str) -> String {
    term::hanging(
        "    ",
        &format!("{}  {meaning}", term::bold(flag)),
        "      ",
    )
}

/// A rule's name, the names of its values, and what it changes.
fn meaning(info: &Info, rule: &HouseRule) -> String {
    let named = |value| {
        let (key, caption) = (rule.text(value), rule.caption(info, value));
        msg!("command-games-value", key, caption)
    };
    let captions: Vec<_> = match rule.values {
        Values::Words(_) => rule.range().map(named).collect(),
        Values::Number { .. } | Values::UpTo { .. } => Vec::new(),
    };
    let default = worded!("command-games-default", value = rule.text(rule.default()));
    worded!(
        "command-games-rule",
        rule = rule.label(info),
        about = rule.about(info),
        captions,
        default = term::styled(term::dim(default))
    )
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
        json!({ "key": rule.key, "about": rule.about(info), "default": rule.text(rule.default()), "values": values })
    };
    let printed = Preset::Printed.rules(info).iter();
    let printed: Map<String, Value> = printed
        .map(|&(key, value)| (key.into(), value.into()))
        .collect();
    json!({
        "id": info.id,
        "title": info.title(),
        "designer": info.designer,
        "pitch": info.pitch(),
        "min_players": info.min_players,
        "max_players": info.max_players,
        "minutes": info.minutes,
        "house_rules": info.house_rules.iter().map(rule).collect::<Value>(),
        "printed": printed,
        "levels": cardfray_room::catalogue::levels(info),
    })
}
