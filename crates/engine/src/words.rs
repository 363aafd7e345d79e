//! Reading a move word by word, however it was typed.

use std::ops::RangeInclusive;

use crate::{Card, CardSet, Cards, MAX_SEATS, Message, Refusal, Seat, msg, nearest};

/// The words of a line, in lower case, without commas or variation selectors.
///
/// ```
/// use cardfray_engine::{Words, msg};
///
/// let mut words = Words::new("Capture  T♥️ with 4h, Joker");
/// assert_eq!(words.choice(msg!("kind-move"), &["capture", "yield"])?, "capture");
/// assert_eq!(words.card()?.to_string(), "10H");
/// words.keyword("with")?;
/// assert_eq!(words.cards()?.len(), 2);
/// words.finish()?;
/// # Ok::<(), cardfray_engine::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Words {
    words: Vec<String>,
    next: usize,
}

impl Words {
    pub fn new(text: &str) -> Words {
        let plain: String = text
            .chars()
            .filter(|letter| !matches!(letter, '\u{FE0E}' | '\u{FE0F}'))
            .collect();
        let mut words: Vec<String> = Vec::new();
        for word in plain
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty())
        {
            let word = word.to_ascii_lowercase();
            match words.last_mut() {
                Some(last) if last.ends_with('@') || word.starts_with('@') => last.push_str(&word),
                _ => words.push(word),
            }
        }
        Words { words, next: 0 }
    }

    /// The words not yet read.
    pub fn rest(&self) -> &[String] {
        self.words.get(self.next..).unwrap_or_default()
    }

    pub fn peek(&self) -> Option<&str> {
        self.rest().first().map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.rest().is_empty()
    }

    /// The next word. `wanted` names it in the refusal if the line has ended: "a card".
    pub fn word(&mut self, wanted: Message) -> Result<String, Refusal> {
        let word = self.peek().map(str::to_owned);
        self.next += usize::from(word.is_some());
        word.ok_or_else(|| msg!("line-ends", wanted).into())
    }

    /// Reads `keyword` if it comes next.
    pub fn take(&mut self, keyword: &str) -> bool {
        let found = self.peek() == Some(keyword);
        self.next += usize::from(found);
        found
    }

    pub fn keyword(&mut self, keyword: &'static str) -> Result<(), Refusal> {
        let word = self.word(msg!("wanted-keyword", keyword))?;
        if word == keyword {
            return Ok(());
        }
        Err(msg!("wrong-keyword", keyword, word = Refusal::excerpt(&word)).into())
    }

    /// Reads one of `known`, which are each `kind`: "a move in this game".
    pub fn choice(
        &mut self,
        kind: Message,
        known: &[&'static str],
    ) -> Result<&'static str, Refusal> {
        let word = self.word(kind.clone())?;
        known
            .iter()
            .copied()
            .find(|&name| name == word)
            .ok_or_else(|| Refusal::unknown(kind, &word, known))
    }

    pub fn card(&mut self) -> Result<Card, Refusal> {
        Words::read_card(&self.word(msg!("wanted-card"))?)
    }

    /// Reads one or more cards, up to the first word that is none.
    pub fn cards(&mut self) -> Result<Cards, Refusal> {
        let mut cards = Cards::new();
        cards.push(self.card()?);
        while self.peek().is_some_and(Words::resembles_card) {
            cards
                .try_push(self.card()?)
                .map_err(|_| msg!("more-than-a-deck"))?;
        }
        Ok(cards)
    }

    /// Reads one or more different cards.
    pub fn card_set(&mut self) -> Result<CardSet, Refusal> {
        self.cards()?
            .into_iter()
            .try_fold(CardSet::EMPTY, |set, card| {
                if set.contains(card) {
                    Err(msg!("card-named-twice", card).into())
                } else {
                    Ok(set | CardSet::of(card))
                }
            })
    }

    /// Reads a whole number. `wanted` names it: "the angle".
    pub fn number(&mut self, wanted: Message, range: RangeInclusive<i64>) -> Result<i64, Refusal> {
        Words::read_number(&self.word(wanted.clone())?, wanted, range)
    }

    pub fn seat(&mut self) -> Result<Seat, Refusal> {
        Words::read_seat(&self.word(msg!("wanted-seat"))?)
    }

    /// Refuses any word that is left over.
    pub fn finish(&self) -> Result<(), Refusal> {
        let Some(word) = self.peek() else {
            return Ok(());
        };
        let meant = nearest(word, &["with"]);
        Err(msg!("word-left-over", word = Refusal::excerpt(word), meant).into())
    }

    /// Whether a word is a card or a slip for one, and so belongs to a list of cards.
    pub fn resembles_card(word: &str) -> bool {
        Card::parse(word).is_some()
            || word.starts_with(|c: char| c.is_ascii_digit())
            || card_meant(word).is_some()
    }

    pub fn read_card(word: &str) -> Result<Card, Refusal> {
        Card::parse(word).ok_or_else(|| {
            let meant = card_meant(word);
            let word = Refusal::excerpt(&word.to_ascii_uppercase());
            msg!("not-a-card", word, meant).into()
        })
    }

    pub fn read_number(
        word: &str,
        wanted: Message,
        range: RangeInclusive<i64>,
    ) -> Result<i64, Refusal> {
        let number = word
            .replace('−', "-")
            .parse()
            .ok()
            .filter(|number| range.contains(number));
        number.ok_or_else(|| {
            // As they would be typed, without separators.
            let (low, high) = (range.start().to_string(), range.end().to_string());
            msg!(
                "bad-number",
                wanted,
                low,
                high,
                word = Refusal::excerpt(word)
            )
            .into()
        })
    }

    pub fn read_seat(word: &str) -> Result<Seat, Refusal> {
        Ok(Seat::at(
            Words::read_number(word, msg!("wanted-seat"), 1..=MAX_SEATS as i64)? as usize - 1,
        ))
    }
}

/// The card behind a common slip: the suit first, 1 for the Ace, 11 to 13 for the court, or a letter O for zero.
fn card_meant(word: &str) -> Option<Card> {
    let mut letters = word.chars();
    let first = letters.next()?;
    let suit_first = format!("{}{first}", letters.as_str());
    let respelt = [
        ("1o", "10"),
        ("11", "j"),
        ("12", "q"),
        ("13", "k"),
        ("14", "a"),
        ("1", "a"),
        ("0", "10"),
    ]
    .into_iter()
    .find_map(|(slip, rank)| Card::parse(&format!("{rank}{}", word.strip_prefix(slip)?)));
    let joker = nearest(word, &["joker"]).map(|_| Card::JOKER);
    respelt.or(Card::parse(&suit_first)).or(joker)
}
