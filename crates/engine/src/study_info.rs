//! What the lab counts and varies in one game.

use crate::Message;

/// Something that the lab counts in a game.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    /// What programs know it by, in JSON, CSV and totals, whatever the language: "Royal Charges".
    pub key: &'static str,
    entry: &'static str,
}

impl Measure {
    pub const WON: Measure = Measure::new("won", "lab-ending-won");
    pub const LOST: Measure = Measure::new("lost", "lab-ending-lost");
    pub const DRAWN: Measure = Measure::new("drawn", "lab-ending-drawn");
    pub const RESIGNATION: Measure = Measure::new("resignation", "lab-ending-resignation");

    /// `entry` is the id of its words, which have the attribute `about` unless it is an ending.
    pub const fn new(key: &'static str, entry: &'static str) -> Measure {
        Measure { key, entry }
    }

    /// What is counted, in the plural, or an ending's phrase.
    pub fn name(&self) -> Message {
        Message::new(self.entry, [])
    }

    pub fn about(&self) -> Message {
        Message::new([self.entry, ".about"].concat(), [])
    }
}

/// The lab's part of a game's [`Info`](crate::Info). The game's code names measures and kinds by their places.
#[derive(Clone, Copy, Debug)]
pub struct StudyInfo {
    /// What [`Study::measure`](crate::Study::measure) counts.
    pub measures: &'static [Measure],
    /// Where any seat may start: the measure that counts 1 for the seat that does.
    pub first_turn: Option<usize>,
    /// Where a turn is many moves: the measure that counts 1 for each turn that a seat takes.
    pub turns: Option<usize>,
    /// The house rules that a search for a fair game varies, unless the designer names others.
    pub balancing_rules: &'static [&'static str],
    /// What the rules make of an opening card beyond its rank: "gems".
    pub card_kinds: &'static [Measure],
    /// Kinds of move that a player could do without. The lab forbids each in turn, to see what it is worth.
    pub optional_moves: &'static [Measure],
    /// Every way to end that [`Study::ending`](crate::Study::ending) gives the key of.
    pub endings: &'static [Measure],
}

impl StudyInfo {
    /// Nothing but what the lab counts in any game.
    pub const DEFAULT: StudyInfo = StudyInfo {
        measures: &[],
        first_turn: None,
        turns: None,
        balancing_rules: &[],
        card_kinds: &[],
        optional_moves: &[],
        endings: &[Measure::WON, Measure::LOST, Measure::DRAWN],
    };

    /// The ending with this key. Totals from a file can hold any key, and an unknown one is shown as it is.
    pub fn ending(&self, key: &str) -> Message {
        let known = self.endings.iter().find(|ending| ending.key == key);
        known.map_or_else(|| Message::plain(key.to_owned()), Measure::name)
    }
}
