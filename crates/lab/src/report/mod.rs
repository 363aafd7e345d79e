//! The report for designers: one HTML page that needs no other file.

mod game_flow;
mod grid;
mod matters;
mod plot;
mod samples;
mod section;
mod text;
mod usage;
mod what_if;
mod win_rates;

use cardfray_engine::listed;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::section::Section;
use self::text::grouped;
use crate::Results;

/// The page for results that were gathered with [`detail`](crate::Outputs::detail).
pub fn report(results: &Results) -> String {
    let summary = results.summary();
    let mut sections = vec![
        win_rates::fairness(results, &summary),
        win_rates::skill(results, &summary),
        game_flow::section(results),
        matters::section(results),
    ];
    sections.extend(grid::section(results, &summary));
    if summary.grid.is_empty() || !summary.compare.is_empty() {
        sections.push(what_if::section(results, &summary));
    }
    page(results, &sections, &samples::samples(results)).into_string()
}

fn page(results: &Results, sections: &[Section], samples: &Markup) -> Markup {
    let (info, named) = (results.plan.info(), results.plan.named());
    let rules = if named.rules().is_empty() {
        "the standard rules".to_owned()
    } else {
        listed(named.rules())
    };
    html! {
        (DOCTYPE)
        html lang="en-GB" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (info.title) ": a Cardfray lab report" }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                header {
                    p.kicker { "Cardfray lab report" }
                    h1 { (info.title) }
                    p { "Designed by " (info.designer) ". " (grouped(results.named().games)) " games played by "
                        (listed(&named.bots)) ", with " (rules) "." }
                    nav aria-label="Conclusions" {
                        @for section in sections {
                            a href={ "#" (section.id) } { b { (section.question) } span { (headline(&section.answer)) } }
                        }
                    }
                }
                main {
                    @for section in sections {
                        section id=(section.id) {
                            h2 { (section.question) }
                            p.answer { (section.answer) }
                            (section.evidence)
                        }
                    }
                    section #samples { h2 { "Sample games" } (samples) }
                    section #method {
                        h2 { "Make it again" }
                        pre { code { (results.plan.command(&results.games)) " --report report.html" } }
                        p.note {
                            "Bots move up one seat from each game to the next, and see only what a player in their seat "
                            "would. A move is one line of a record. Brackets and whiskers are 95% intervals: Wilson's for "
                            "shares, and normal ones for means and for differences, which are taken deal by deal. "
                            "These are findings about these bots; people may play otherwise. Cardfray "
                            (env!("CARGO_PKG_VERSION")) "."
                        }
                    }
                }
            }
        }
    }
}

/// An answer's first sentence.
fn headline(answer: &str) -> &str {
    answer.split_inclusive(". ").next().unwrap_or(answer)
}
