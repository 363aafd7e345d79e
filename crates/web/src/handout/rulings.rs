//! The questions that a table asks. Each is answered by passages of the rules page, which also say whose rule it is.

use cardfray_engine::Info;
use cardfray_words::ENGLISH;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Fault;
use super::passages::{Passage, passages};
use super::picture::{Easel, Rules, Sketch};
use crate::rules::sections;
use crate::words::Reader;

/// The sections from this one on hold no rule of the standard game.
const APPENDICES: [&str; 3] = ["house-rules", "notation", "quick-reference"];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rulings {
    synonyms: Option<String>,
    badge: String,
    ruling: Vec<Ruling>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ruling {
    id: String,
    answer: Option<Answer>,
    /// A few words of each passage, from the English page.
    quote: Vec<String>,
    /// The keys of the house rules that change it.
    #[serde(default)]
    house: Vec<String>,
    #[serde(flatten)]
    sketch: Sketch,
}

#[derive(Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Answer {
    Yes,
    No,
}

pub fn json(reader: Reader, game: &'static Info, file: Rulings) -> Result<Value, Fault> {
    let markdown = ENGLISH.rules(game.id);
    let count = sections(Reader(ENGLISH), &markdown)
        .iter()
        .skip(1)
        .take_while(|section| !APPENDICES.contains(&&*section.id()))
        .count();
    let english = passages(Reader(ENGLISH), &markdown, count);
    let own = matched(&english, passages(reader, &reader.0.rules(game.id), count))?;
    let mut easel = Easel::new(reader, game, &file.badge);
    let mut questions = Vec::new();
    for ruling in &file.ruling {
        let question = question(ruling, &english, game, &mut easel);
        questions.push(question.map_err(|fault| format!("{}: {fault}", ruling.id))?);
    }
    Ok(json!({ "synonyms": file.synonyms, "passages": own, "questions": questions }))
}

/// A translation has the same passages in the same order, so it needs no quotes of its own.
fn matched(english: &[Passage], mut own: Vec<Passage>) -> Result<Vec<Passage>, Fault> {
    let source = |passages: &[Passage], index: usize| passages.get(index).map(|own| own.source);
    let mut indices = 0..english.len().max(own.len());
    if let Some(index) = indices.find(|&index| source(english, index) != source(&own, index)) {
        let (original, found) = (english.get(index), own.get(index));
        return Err(format!("rules.md has {found:?} for {original:?}"));
    }
    for (passage, original) in own.iter_mut().zip(english) {
        passage.anchor.clone_from(&original.anchor);
    }
    Ok(own)
}

fn question(
    ruling: &Ruling,
    english: &[Passage],
    game: &Info,
    easel: &mut Easel,
) -> Result<Value, Fault> {
    let is_known = |key: &&String| game.house_rules.iter().any(|rule| rule.key == *key);
    if let Some(key) = ruling.house.iter().find(|key| !is_known(key)) {
        return Err(format!("there is no house rule {key}"));
    }
    let quotes = ruling.quote.iter().map(|words| quoted(english, words));
    Ok(json!({
        "id": ruling.id,
        "answer": ruling.answer,
        "quotes": quotes.collect::<Result<Vec<_>, _>>()?,
        "house": ruling.house,
        "picture": easel.draw(&ruling.sketch, &Rules::new())?,
    }))
}

/// The index of the one passage that has these words.
fn quoted(passages: &[Passage], words: &str) -> Result<usize, Fault> {
    let indices = 0..passages.len();
    let found: Vec<_> = indices
        .filter(|&index| passages[index].text.contains(words))
        .collect();
    match found[..] {
        [index] => Ok(index),
        _ => Err(format!("{} passages have \"{words}\"", found.len())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(texts: &[(&str, &'static str)]) -> Vec<Passage> {
        let passage = |&(text, source): &(&str, _)| Passage {
            text: text.to_owned(),
            source,
            anchor: String::new(),
        };
        texts.iter().map(passage).collect()
    }

    #[test]
    fn a_quote_must_name_one_passage_and_a_translation_must_have_them_all() {
        let english = page(&[("Draw a card.", "rulebook"), ("Play a card.", "ruling")]);
        assert_eq!(quoted(&english, "Play"), Ok(1));
        assert!(quoted(&english, "a card").is_err());
        assert!(quoted(&english, "Pass").is_err());
        assert!(
            matched(
                &english,
                page(&[("Roba.", "rulebook"), ("Juega.", "ruling")])
            )
            .is_ok()
        );
        assert!(
            matched(
                &english,
                page(&[("Roba.", "rulebook"), ("Juega.", "designer")])
            )
            .is_err()
        );
        assert!(matched(&english, page(&[("Roba y juega.", "rulebook")])).is_err());
    }
}
