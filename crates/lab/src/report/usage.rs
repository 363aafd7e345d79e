//! How often each kind of move, and each of the game's own measures, comes up.

use cardfray_engine::{Argument, Measure, Message, msg};
use maud::{Markup, html};

use super::text::{Writer, heading, percent, ratio};
use crate::Results;
use crate::detail::Usage;

pub fn verdict(results: &Results) -> Message {
    let verbs = results
        .plan
        .info()
        .verbs
        .iter()
        .zip(&results.named().detail.verbs);
    let unused = verbs.filter(|(_, usage)| usage.times == 0);
    let unused: Vec<Message> = unused.map(|(&name, _)| msg!("lab-quoted", name)).collect();
    if unused.is_empty() {
        msg!("report-all-moves-used")
    } else {
        msg!("report-moves-unused", verbs = unused)
    }
}

pub fn tables(writer: Writer, results: &Results) -> Markup {
    let (info, tally) = (results.plan.info(), results.named());
    let verbs = info.verbs.iter().map(|verb| html! { code { (verb) } });
    let measure = |measure: &Measure| html! { (writer.say(heading(measure.name()))) small { (writer.say(measure.about())) } };
    let measures = info.study.measures.iter().map(measure);
    html! {
        .pair {
            (table(writer, msg!("report-move"), verbs.zip(&tally.detail.verbs), tally.games))
            @if !info.study.measures.is_empty() {
                (table(writer, msg!("report-own-measures"), measures.zip(&tally.detail.measures), tally.games))
            }
        }
    }
}

fn table<'a>(
    writer: Writer,
    title: Message,
    rows: impl Iterator<Item = (Markup, &'a Usage)>,
    games: u64,
) -> Markup {
    html! {
        table.usage.counts {
            thead { tr {
                th scope="col" { (writer.say(title)) }
                th scope="col" { (writer.say(msg!("report-times-a-game"))) }
                th scope="col" { (writer.say(msg!("report-in-games"))) }
            } }
            tbody { @for (name, usage) in rows {
                tr {
                    th scope="row" { (name) }
                    td { (writer.number(Argument::decimal(ratio(usage.times, games), 2))) }
                    td { (writer.number(percent(ratio(usage.games, games)))) }
                }
            } }
        }
    }
}
