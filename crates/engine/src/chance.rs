//! Chance comes into a game from outside, so that records, deals and search share one code path.

use serde::Serialize;

use crate::{Card, Cards, Refusal, msg, sort_few};

/// A place on the floor in millimetres, with an angle in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Spot {
    pub x: i16,
    pub y: i16,
    pub angle: i16,
}

impl Spot {
    /// How far from the middle of the floor a card can come to rest.
    pub const REACH: i16 = 10_000;

    /// Where a card lands that is aimed here, with these standard deviations in x, y and angle.
    #[inline(always)]
    pub fn scattered(self, spread: [f64; 3], dealer: &mut impl Dealer) -> Spot {
        let scatter = dealer.scatter();
        let off = |axis: usize| rounded(scatter[axis] * spread[axis]);
        let reach = i32::from(Spot::REACH);
        Spot {
            x: (i32::from(self.x) + off(0)).clamp(-reach, reach) as i16,
            y: (i32::from(self.y) + off(1)).clamp(-reach, reach) as i16,
            angle: (i32::from(self.angle) + off(2)).rem_euclid(180) as i16,
        }
    }
}

/// What a game is waiting for chance to decide.
#[derive(Clone, Debug, PartialEq)]
pub enum Chance {
    /// The order of a pile. `pile` is its name in a record, as in `shuffle enemy:`, and `cards` come in any order.
    Shuffle { pile: &'static str, cards: Cards },
    /// Where a thrown card lands: the aim plus normal scatter with these standard deviations in x, y and angle.
    Landing { aim: Spot, spread: [f64; 3] },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChanceOutcome {
    /// Top card first.
    Order(Cards),
    Landing(Spot),
}

/// A source of chance outcomes.
pub trait Dealer {
    fn shuffle(&mut self, pile: &'static str, cards: &mut [Card]);

    /// Three independent standard normal numbers.
    fn scatter(&mut self) -> [f64; 3];
}

impl Chance {
    /// What stands before the colon in its line of a record.
    pub fn heading(&self) -> String {
        match self {
            Chance::Shuffle { pile, .. } => format!("shuffle {pile}"),
            Chance::Landing { .. } => "lands".to_owned(),
        }
    }

    #[inline]
    pub fn draw(self, dealer: &mut impl Dealer) -> ChanceOutcome {
        match self {
            Chance::Shuffle { pile, mut cards } => {
                dealer.shuffle(pile, &mut cards);
                ChanceOutcome::Order(cards)
            }
            Chance::Landing { aim, spread } => {
                ChanceOutcome::Landing(aim.scattered(spread, dealer))
            }
        }
    }
}

/// Refuses an `order` that is not of exactly the cards of the `pile`.
pub(crate) fn same_cards(pile: &[Card], order: &[Card]) -> Result<(), Refusal> {
    let mut missing = pile.to_vec();
    let mut faults = Vec::new();
    for card in order {
        match missing.iter().position(|other| other == card) {
            Some(index) => drop(missing.remove(index)),
            None if pile.contains(card) => faults.push(msg!("shuffle-repeats", card)),
            None => faults.push(msg!("shuffle-adds", card)),
        }
    }
    faults.truncate(3);
    if !missing.is_empty() {
        sort_few(&mut missing, |card| card);
        faults.push(msg!("shuffle-lacks", cards = missing));
    }
    if faults.is_empty() {
        return Ok(());
    }
    Err(msg!("bad-shuffle", count = pile.len(), faults).into())
}

/// Rounds half away from zero, without the library call that `f64::round` is on baseline x86-64.
#[inline]
fn rounded(value: f64) -> i32 {
    (value + 0.5_f64.copysign(value)) as i32
}
