//! The report for designers: one HTML page that needs no other file.

mod game_flow;
mod grid;
mod matters;
mod plot;
mod samples;
mod section;
#[cfg(test)]
mod tests;
mod text;
mod usage;
mod what_if;
mod win_rates;

use cardfray_engine::{Argument, Language, Message, msg};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::section::Section;
use self::text::Writer;
use crate::{Results, Summary, bot_level, quoted_list};

/// The page for results that were gathered with [`detail`](crate::Outputs::detail).
pub fn report(language: &dyn Language, results: &Results) -> String {
    let (writer, summary) = (Writer(language), results.summary());
    let mut sections = vec![
        win_rates::fairness(writer, results, &summary),
        win_rates::skill(writer, results, &summary),
        game_flow::section(writer, results),
        matters::section(writer, results),
    ];
    sections.extend(grid::section(writer, results, &summary));
    if summary.grid.is_empty() || !summary.compare.is_empty() {
        sections.push(what_if::section(writer, results, &summary));
    }
    page(writer, results, &summary, &sections).into_string()
}

fn page(writer: Writer, results: &Results, summary: &Summary, sections: &[Section]) -> Markup {
    let introduction = msg!(
        "report-introduction",
        designer = results.plan.info().designer,
        games = summary.games,
        bots = Argument::list(summary.bots.iter().map(|bot| bot_level(bot))),
        rules = quoted_list(&summary.differences),
    );
    html! {
        (DOCTYPE)
        html lang=(writer.0.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (writer.say(msg!("report-title", game = &summary.title))) }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                header {
                    p.kicker { (writer.say(msg!("report-kicker"))) }
                    h1 { (writer.say(&summary.title)) }
                    p { (writer.say(introduction)) }
                    nav aria-label=(writer.say(msg!("report-conclusions"))) {
                        @for section in sections {
                            a href={ "#" (section.id) } {
                                b { (writer.say(&section.question)) }
                                @if let Some(headline) = section.answer.first() { span { (writer.say(headline)) } }
                            }
                        }
                    }
                }
                main {
                    @for section in sections {
                        section id=(section.id) {
                            h2 { (writer.say(&section.question)) }
                            p.answer { (writer.say(Message::sentences(section.answer.clone()))) }
                            (section.evidence)
                        }
                    }
                    section #samples { h2 { (writer.say(msg!("report-samples"))) } (samples::samples(writer, results)) }
                    section #method {
                        h2 { (writer.say(msg!("report-again"))) }
                        pre { code { (results.plan.command(&results.games)) " --report report.html" } }
                        p.note { (writer.say(msg!("report-method", version = env!("CARGO_PKG_VERSION")))) }
                    }
                }
            }
        }
    }
}
