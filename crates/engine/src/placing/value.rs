//! Reading and writing the value of one field.

use std::fmt;

use super::field::{Field, FieldInput, FieldWord};
use crate::{Card, Refusal, Words, msg, refusal, spaced};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Absent,
    Unknown,
    Known(Card),
}

/// A card of a list, or what lies in a slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub face: Face,
    marks: Vec<String>,
}

impl Item {
    fn bare(face: Face) -> Item {
        Item {
            face,
            marks: Vec::new(),
        }
    }

    pub fn card(&self) -> Option<Card> {
        match self.face {
            Face::Known(card) => Some(card),
            Face::Absent | Face::Unknown => None,
        }
    }

    pub fn is(&self, mark: &str) -> bool {
        self.marks.iter().any(|own| own == mark)
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.face {
            Face::Absent => f.write_str("-"),
            Face::Unknown => f.write_str("?"),
            Face::Known(card) => card.fmt(f),
        }?;
        self.marks.iter().try_for_each(|mark| write!(f, " {mark}"))
    }
}

/// A list of items, or one word.
#[derive(Clone, Debug, Default)]
pub(super) struct Value {
    pub items: Vec<Item>,
    pub word: String,
}

impl Value {
    pub fn read(field: &Field, text: &str) -> Result<Value, Refusal> {
        let (mut words, mut value) = (Words::new(text), Value::default());
        let most = match &field.input {
            FieldInput::Cards {
                pool, most, marks, ..
            } => {
                value.items = read_items(field, &mut words, pool, marks, &[])?;
                *most
            }
            FieldInput::Slots {
                pool,
                spots,
                unknown,
                marks,
                ..
            } => {
                let signs = [("-", Face::Absent), ("?", Face::Unknown)];
                let signs = &signs[..=usize::from(*unknown)];
                value.items = read_items(field, &mut words, pool, marks, signs)?;
                let filled = value.items.len().max(spots.len());
                value.items.resize(filled, Item::bare(Face::Absent));
                spots.len()
            }
            &FieldInput::Number { min, max } => {
                let number = words.number(field.name(), min.into()..=max.into())?;
                value.word = number.to_string();
                0
            }
            FieldInput::Choice { options } => {
                let kind = msg!("arrange-kind-value", field = field.name());
                value.word = words.word(kind.clone())?;
                if !options.iter().any(|option| option.word == value.word) {
                    return Err(Refusal::unknown(kind, &value.word, &spellings(options)));
                }
                0
            }
        };
        words.finish()?;
        if value.items.len() > most {
            return Err(refusal!("arrange-too-many", field = field.name(), most));
        }
        Ok(value)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", spaced(&self.items), self.word)
    }
}

fn spellings(words: &[FieldWord]) -> Vec<&str> {
    words.iter().map(|known| known.word.as_str()).collect()
}

fn read_items(
    field: &Field,
    words: &mut Words,
    pool: &[String],
    marks: &[FieldWord],
    signs: &[(&str, Face)],
) -> Result<Vec<Item>, Refusal> {
    let mut items: Vec<Item> = Vec::new();
    while !words.is_empty() {
        let word = words.word(msg!("wanted-card"))?;
        if let Some(&(_, face)) = signs.iter().find(|(sign, _)| *sign == word) {
            items.push(Item::bare(face));
        } else if let Some(item) = items.last_mut()
            && !marks.is_empty()
            && !Words::resembles_card(&word)
        {
            add_mark(item, word, marks)?;
        } else {
            let card = Words::read_card(&word)?;
            if !pool.contains(&card.to_string()) {
                return Err(refusal!("arrange-not-here", card, field = field.name()));
            }
            items.push(Item::bare(Face::Known(card)));
        }
    }
    Ok(items)
}

fn add_mark(item: &mut Item, word: String, marks: &[FieldWord]) -> Result<(), Refusal> {
    let Some(mark) = marks.iter().find(|mark| mark.word == word) else {
        let kind = msg!("arrange-kind-mark");
        return Err(Refusal::unknown(kind, &word, &spellings(marks)));
    };
    let card = Item::bare(item.face).to_string();
    if !mark.on.contains(&card) {
        return Err(refusal!("arrange-wrong-mark", card, mark = word));
    }
    let kept = marks
        .iter()
        .filter(|mark| mark.word == word || item.is(&mark.word));
    item.marks = kept.map(|mark| mark.word.clone()).collect();
    Ok(())
}
