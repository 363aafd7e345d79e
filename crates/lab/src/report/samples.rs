//! Whole games from the run, played again from their indices and carried in the page.

use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::Results;
use crate::game::Keep;
use crate::run::record_name;

pub fn samples(results: &Results) -> Markup {
    let (plan, detail) = (&results.plan, &results.named().detail);
    let extremes = [
        ("The shortest", detail.shortest.get()),
        ("The longest", detail.longest.get()),
        (
            "The most lead changes",
            detail.liveliest.get().filter(|&(changes, _)| changes > 0),
        ),
    ];
    let endings = detail
        .endings
        .iter()
        .map(|(how, ending)| (format!("The first to end “{how}”"), ending.first.get()));
    let picks = extremes
        .map(|(title, pick)| (title.to_owned(), pick))
        .into_iter()
        .chain(endings);
    let sample = |title: String, index: u64| {
        let (name, mut record) = (record_name(plan, index), String::new());
        let played = (plan.game.play)(
            plan.named(),
            plan.request.seed,
            index,
            Keep {
                notes: None,
                record: Some(&mut record),
            },
        );
        let address = format!(
            "data:text/plain;charset=utf-8,{}",
            utf8_percent_encode(&record, NON_ALPHANUMERIC)
        );
        html! {
            li {
                a href=(address) download=(name) { (title) }
                details { summary { "Game " (index) ", " (played.moves) " moves" } pre tabindex="0" { (record) } }
            }
        }
    };
    html! {
        p.note { "Each link saves a record for " code { "cardfray replay" } " or " code { "cardfray review" } "." }
        ul.samples { @for (title, pick) in picks { @if let Some((_, index)) = pick { (sample(title, index)) } } }
    }
}
