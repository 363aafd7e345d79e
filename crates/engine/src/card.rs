//! One card of an ordinary deck.

use std::fmt;

use arrayvec::ArrayVec;

/// A pile as a list, top card first.
pub type Cards = ArrayVec<Card, 54>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Red,
    Black,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    #[inline]
    pub const fn colour(self) -> Colour {
        match self {
            Suit::Diamonds | Suit::Hearts => Colour::Red,
            Suit::Clubs | Suit::Spades => Colour::Black,
        }
    }

    /// Its fixed word, for a selector in a catalogue.
    pub const fn key(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    const fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    fn from_symbol(symbol: char) -> Option<Suit> {
        match symbol.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Some(Suit::Clubs),
            'D' | '♦' | '♢' => Some(Suit::Diamonds),
            'H' | '♥' | '♡' => Some(Suit::Hearts),
            'S' | '♠' | '♤' => Some(Suit::Spades),
            _ => None,
        }
    }
}

impl Colour {
    /// Its fixed word, for a selector in a catalogue.
    pub const fn key(self) -> &'static str {
        match self {
            Colour::Red => "red",
            Colour::Black => "black",
        }
    }
}

/// A card, stored as its bit in a [`CardSet`](crate::CardSet): 16 × suit + rank, with the Joker at 0.
///
/// ```
/// use cardfray_engine::{Card, Suit};
///
/// assert_eq!(Card::parse("t♥"), Some(Card::new(10, Suit::Hearts)));
/// assert_eq!(Card::new(Card::ACE, Suit::Spades).to_string(), "AS");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

const _: () = assert!(size_of::<Card>() == 1);

const RANK_NAMES: [&str; 16] = [
    "", "", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "",
];

const RANK_KEYS: [&str; 16] = [
    "joker", "", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
    "queen", "king", "ace", "",
];

impl Card {
    pub const JACK: u8 = 11;
    pub const QUEEN: u8 = 12;
    pub const KING: u8 = 13;
    pub const ACE: u8 = 14;
    /// Its rank is 0 and its suit means nothing.
    pub const JOKER: Card = Card(0);

    #[inline]
    pub const fn new(rank: u8, suit: Suit) -> Card {
        Card((suit as u8) << 4 | rank & 15)
    }

    #[inline]
    pub const fn from_bit(bit: u8) -> Card {
        Card(bit & 63)
    }

    #[inline]
    pub const fn bit(self) -> u8 {
        self.0 & 63
    }

    /// 2 to 14, Ace high.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 & 15
    }

    #[inline]
    pub const fn suit(self) -> Suit {
        // A match compiles to nothing, where indexing `Suit::ALL` would load from memory.
        match self.0 >> 4 & 3 {
            0 => Suit::Clubs,
            1 => Suit::Diamonds,
            2 => Suit::Hearts,
            _ => Suit::Spades,
        }
    }

    #[inline]
    pub const fn colour(self) -> Colour {
        self.suit().colour()
    }

    #[inline]
    pub const fn is_joker(self) -> bool {
        self.0 == 0
    }

    /// A dense number for arrays and encodings: 13 × suit + rank − 2, and 52 for the Joker.
    #[inline]
    pub const fn index(self) -> usize {
        if self.rank() < 2 {
            52
        } else {
            self.suit() as usize * 13 + self.rank() as usize - 2
        }
    }

    #[inline]
    pub const fn from_index(index: usize) -> Card {
        if index < 52 {
            Card::new((index % 13) as u8 + 2, Suit::ALL[index / 13])
        } else {
            Card::JOKER
        }
    }

    /// The rank's fixed word, for a selector in a catalogue: `seven`, `queen`.
    pub const fn rank_key(self) -> &'static str {
        RANK_KEYS[self.rank() as usize]
    }

    /// Reads a card in any letter case, with `T` for 10 and symbols for suits.
    pub fn parse(word: &str) -> Option<Card> {
        if word.eq_ignore_ascii_case("jk") || word.eq_ignore_ascii_case("joker") {
            return Some(Card::JOKER);
        }
        let mut letters = word.chars();
        let suit = Suit::from_symbol(letters.next_back()?)?;
        let rank = match letters.as_str().as_bytes() {
            [digit @ b'2'..=b'9'] => digit - b'0',
            b"10" => 10,
            [letter] => {
                10 + b"TJQKA"
                    .iter()
                    .position(|known| known.eq_ignore_ascii_case(letter))?
                    as u8
            }
            _ => return None,
        };
        Some(Card::new(rank, suit))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_joker() {
            return f.write_str("JK");
        }
        f.write_str(RANK_NAMES[usize::from(self.rank())])?;
        fmt::Write::write_char(f, self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_reads_back_from_its_name_and_index() {
        for index in 0..=52 {
            let card = Card::from_index(index);
            assert_eq!(card.index(), index);
            assert_eq!(Card::parse(&card.to_string().to_lowercase()), Some(card));
        }
    }

    #[test]
    fn other_words_are_not_cards() {
        for word in ["", "H", "1H", "11H", "0S", "H7", "7", "7X", "♥", "010H"] {
            assert_eq!(Card::parse(word), None, "{word}");
        }
    }
}
