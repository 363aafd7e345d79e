//! Play by rule of thumb, from what is on the table.

use cardfray_engine::{Card, CardSet, Rng, Seat, Suit};

use crate::twelve_man_combat::hand::is_ace;
use crate::twelve_man_combat::secrecy::View;
use crate::twelve_man_combat::state::DECK;

const ACES: CardSet = CardSet::rank(Card::ACE);
/// A card whose twin lies on the table cannot be killed, which is worth answering this many more cards.
const SAFETY: usize = 6;

/// Sometimes misses a kill or wastes an Ace, and thinks no further.
pub struct Beginner {
    /// How often it sees the card that kills.
    pub spots_the_twin: f64,
    /// How often it thinks of keeping an Ace.
    pub saves_an_ace: f64,
}

impl Beginner {
    pub const EASY: Beginner = Beginner {
        spots_the_twin: 0.8,
        saves_an_ace: 0.5,
    };

    pub fn choose(&self, view: &View, seat: Seat, rng: &mut Rng) -> Card {
        let playable = view.playable(seat);
        if playable.contains(view.field.last) && rng.chance(self.spots_the_twin) {
            return view.field.last;
        }
        let thrifty = !(playable - ACES).is_empty() && rng.chance(self.saves_an_ace);
        let choices = if thrifty { playable - ACES } else { playable };
        rng.pick(&choices.to_cards()).copied().unwrap_or_default()
    }
}

/// Kills, saves Aces, keeps a hand that answers much, and likes a card whose twin lies on the table.
pub fn medium_move(view: &View, seat: Seat, rng: &mut Rng) -> Card {
    if view.sides[seat].hand.set().contains(view.field.last) {
        return view.field.last;
    }
    soundest(view, seat, view.playable(seat), rng)
}

/// As [`medium_move`], but kills only when no other card can be played.
pub fn merciful_move(view: &View, seat: Seat, rng: &mut Rng) -> Card {
    match view.playable(seat) - CardSet::of(view.field.last) {
        others if others.is_empty() => view.field.last,
        others => soundest(view, seat, others, rng),
    }
}

#[inline]
fn soundest(view: &View, seat: Seat, choices: CardSet, rng: &mut Rng) -> Card {
    let hand = view.sides[seat].hand.set();
    let safe: CardSet = view.sides[seat.other()].combat.iter().collect();
    let merit = |&card: &Card| {
        let worth = if is_ace(card) {
            0
        } else {
            1 + cover(hand - CardSet::of(card)) + SAFETY * usize::from(safe.contains(card))
        };
        worth << 8 | rng.below(256)
    };
    choices.iter().max_by_key(merit).unwrap_or_default()
}

/// How many of the 36 possible targets the hand answers without an Ace.
#[inline]
pub fn cover(hand: CardSet) -> usize {
    let plain = (hand - ACES).0;
    let ranks = (plain | plain >> 16 | plain >> 32 | plain >> 48) as u16;
    let suits = Suit::ALL
        .into_iter()
        .filter(|&suit| plain & CardSet::suit(suit).0 != 0)
        .count();
    (DECK - ACES).len() - (4 - suits) * (9 - ranks.count_ones() as usize)
}

/// How many suits a hand has, leaving out its Aces.
pub fn suits_in(hand: CardSet) -> usize {
    Suit::ALL
        .into_iter()
        .filter(|&suit| !((hand - ACES) & CardSet::suit(suit)).is_empty())
        .count()
}
