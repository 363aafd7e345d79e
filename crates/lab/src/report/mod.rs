//! The report for designers: one HTML page that needs no other file.

mod course;
mod matters;
mod odds;
mod plot;
mod samples;

use cardfray_engine::{Game, listed};
use cardfray_games::Visitor;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::Results;

/// One question, its answer in plain words, and the evidence.
struct Section {
    id: &'static str,
    question: &'static str,
    answer: String,
    evidence: Markup,
}

/// The page for results that were gathered with [`detail`](crate::Outputs::detail).
pub fn report(results: &Results) -> String {
    struct Page<'a>(&'a Results);

    impl Visitor for Page<'_> {
        type Output = Markup;

        fn visit<G: Game>(self) -> Markup {
            let (results, summary) = (self.0, self.0.summary());
            let sections = [
                odds::fairness(results, &summary, G::FIRST_TURN),
                odds::skill(results, &summary),
                course::course(results),
                matters::matters(results, G::VERBS, G::MEASURES),
                odds::what_if(results, &summary),
            ];
            page(results, &sections, &samples::samples::<G>(results))
        }
    }

    cardfray_games::visit(results.plan.info(), Page(results)).into_string()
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

/// "12,000".
fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

fn ratio(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
