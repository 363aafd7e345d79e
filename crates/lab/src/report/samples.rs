//! Whole games from the run, played again from their indices and carried in the page.

use cardfray_engine::{Message, msg};
use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::text::Writer;
use crate::Results;
use crate::run::record_name;
use crate::samples::{replay, typical_and_extreme};

/// Totals can come from outside, and each sample is a game to play.
const MAX_ENDINGS: usize = 8;

pub fn samples(writer: Writer, results: &Results) -> Markup {
    let (plan, detail) = (&results.plan, &results.named().detail);
    let chosen = typical_and_extreme(detail).into_iter();
    let chosen = chosen.map(|sample| (sample.title, sample.index));
    let endings = detail
        .endings
        .iter()
        .take(MAX_ENDINGS)
        .filter_map(|(how, ending)| {
            let title = msg!(
                "report-sample-ending",
                ending = plan.info().study.ending(how)
            );
            Some((title, ending.first.get()?.1))
        });
    let sample = |title: Message, index: u64| {
        let (name, (played, record)) = (record_name(plan, index), replay(plan, index));
        let address = format!(
            "data:text/plain;charset=utf-8,{}",
            utf8_percent_encode(&record, NON_ALPHANUMERIC)
        );
        let about = msg!(
            "report-sample",
            index = index.to_string(),
            moves = played.moves
        );
        html! {
            li {
                a href=(address) download=(name) { (writer.say(title)) }
                details { summary { (writer.say(about)) } pre tabindex="0" { (record) } }
            }
        }
    };
    let note = msg!(
        "report-samples-note",
        replay = "`cardfray replay`",
        review = "`cardfray review`"
    );
    html! {
        p.note { (writer.with_code(note)) }
        ul.samples { @for (title, index) in chosen.chain(endings) { (sample(title, index)) } }
    }
}
