//! A position's fields, filled in, and the order of the cards that they leave unknown.

use super::field::{Field, FieldInput};
use super::value::{Item, Value};
use crate::chance::same_cards;
use crate::{Card, CardSet, Cards, Deal, Refusal, Seat, Words, msg, refusal, spaced};

/// Why a position is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineFault {
    /// The index of the line to blame, or 0 if no one line is.
    pub line: usize,
    pub refusal: Refusal,
}

struct Entry {
    field: Field,
    value: Value,
    /// The index of its line, if it was given.
    line: Option<usize>,
}

/// Every value fits its field, and no card is placed more often than its deck has it. The rest is the game's to check.
pub struct Sheet<'a> {
    entries: Vec<Entry>,
    /// The shuffles that are written out and not yet used, each with the index of its line.
    written: Vec<(String, Cards, usize)>,
    deal: Option<&'a Deal>,
    shuffles: Vec<(&'static str, Cards)>,
    pub(crate) blamed: usize,
}

impl<'a> Sheet<'a> {
    /// Reads `place` and `shuffle` lines. Shuffles that are left out come from the `deal`.
    pub(crate) fn read(
        fields: Vec<Field>,
        lines: &[String],
        deal: Option<&'a Deal>,
    ) -> Result<Sheet<'a>, LineFault> {
        let unfilled = |field: Field| Entry {
            value: Value::read(&field, &field.default).unwrap_or_default(),
            field,
            line: None,
        };
        let mut sheet = Sheet {
            entries: fields.into_iter().map(unfilled).collect(),
            written: Vec::new(),
            deal,
            shuffles: Vec::new(),
            blamed: 0,
        };
        for (line, text) in lines.iter().enumerate() {
            let read = sheet.read_line(text, line);
            read.map_err(|refusal| LineFault { line, refusal })?;
        }
        Ok(sheet)
    }

    fn read_line(&mut self, text: &str, line: usize) -> Result<(), Refusal> {
        let (head, rest) = text.split_once(':').unwrap_or((text, ""));
        let mut head = Words::new(head);
        if head.take("shuffle") {
            let mut words = Words::new(rest);
            self.written
                .push((head.rest().join(" "), words.cards()?, line));
            return words.finish();
        }
        head.keyword("place")?;
        let key = head.rest().join(" ");
        let Some(index) = self.entries.iter().position(|entry| entry.field.key == key) else {
            let keys = self.entries.iter().map(|entry| entry.field.key.as_str());
            let kind = msg!("arrange-kind-field");
            return Err(Refusal::unknown(kind, &key, &keys.collect::<Vec<_>>()));
        };
        let entry = &mut self.entries[index];
        if entry.line.replace(line).is_some() {
            return Err(refusal!("arrange-given-twice", key));
        }
        entry.value = Value::read(&entry.field, rest)?;
        self.check_copies(&self.entries[index])
    }

    fn check_copies(&self, entry: &Entry) -> Result<(), Refusal> {
        let Some((deck, pool)) = source(&entry.field) else {
            return Ok(());
        };
        let shares_it = |other: &&Entry| source(&other.field).is_some_and(|own| own.0 == deck);
        let sharing = self.entries.iter().filter(shares_it);
        let placed: Vec<Card> = sharing.flat_map(|other| known(&other.value)).collect();
        for card in known(&entry.value) {
            let name = card.to_string();
            let copies = pool.iter().filter(|&own| *own == name).count();
            if placed.iter().filter(|&&other| other == card).count() > copies {
                return Err(refusal!("arrange-card-twice", card, copies));
            }
        }
        Ok(())
    }

    fn value(&self, key: &str) -> Option<&Value> {
        let entry = self.entries.iter().find(|entry| entry.field.key == key)?;
        Some(&entry.value)
    }

    /// Empty if there is no such field.
    pub fn items(&self, key: &str) -> &[Item] {
        self.value(key).map_or(&[], |value| &value.items)
    }

    /// The cards of a field whose faces are given, in order.
    pub fn cards(&self, key: &str) -> Cards {
        let cards = self.value(key).into_iter().flat_map(known);
        cards.take(Cards::new().capacity()).collect()
    }

    pub fn set(&self, key: &str) -> CardSet {
        self.cards(key).into_iter().collect()
    }

    /// The option chosen. Empty if there is no such field.
    pub fn word(&self, key: &str) -> &str {
        self.value(key).map_or("", |value| &value.word)
    }

    pub fn number(&self, key: &str) -> u16 {
        self.word(key).parse().unwrap_or_default()
    }

    pub fn seat(&self, key: &str) -> Seat {
        Seat::numbered(self.number(key).into()).unwrap_or_default()
    }

    /// Cards that were not placed, in the order that chance gives them. Each pile is shuffled once at most.
    pub fn shuffle(&mut self, pile: &'static str, mut cards: Cards) -> Result<Cards, Refusal> {
        if cards.is_empty() {
            return Ok(cards);
        }
        if let Some(index) = self.written.iter().position(|(named, ..)| named == pile) {
            let (_, order, line) = self.written.remove(index);
            same_cards(&cards, &order).inspect_err(|_| self.blamed = line)?;
            cards = order;
        } else if let Some(deal) = self.deal {
            deal.shuffle(pile, 0, &mut cards);
        } else {
            return Err(refusal!("arrange-needs-shuffle", pile));
        }
        self.shuffles.push((pile, cards.clone()));
        Ok(cards)
    }

    /// Its lines in the plain spelling, and the piles that were shuffled.
    pub(crate) fn finish(self) -> Result<(String, Vec<&'static str>), LineFault> {
        if let Some((pile, _, line)) = self.written.first() {
            let refusal = refusal!("arrange-spare-shuffle", pile = Refusal::excerpt(pile));
            let line = *line;
            return Err(LineFault { line, refusal });
        }
        let mut lines = Vec::new();
        for Entry { field, value, .. } in &self.entries {
            let text = value.to_string();
            let is_usual = field.rare && text == field.default;
            if !text.is_empty() && !is_usual {
                lines.push(format!("place {}: {text}", field.key));
            }
        }
        let shuffles = self.shuffles.iter();
        lines.extend(shuffles.map(|(pile, cards)| format!("shuffle {pile}: {}", spaced(cards))));
        let piles = self.shuffles.iter().map(|(pile, _)| *pile);
        Ok((lines.join("\n"), piles.collect()))
    }
}

fn known(value: &Value) -> impl Iterator<Item = Card> {
    value.items.iter().filter_map(Item::card)
}

fn source(field: &Field) -> Option<(u8, &[String])> {
    match &field.input {
        FieldInput::Cards { deck, pool, .. } | FieldInput::Slots { deck, pool, .. } => {
            Some((*deck, pool))
        }
        FieldInput::Number { .. } | FieldInput::Choice { .. } => None,
    }
}
