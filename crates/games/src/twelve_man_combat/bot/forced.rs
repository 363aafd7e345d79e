//! The men that a card wins or loses by force, with every card in sight, and a line that shows it.

use cardfray_engine::{Card, Rng, Rules, Silent, settle};

use crate::twelve_man_combat::hand::is_ace;
use crate::twelve_man_combat::state::{Phase, TwelveManCombat};

/// More than any lead in men.
const UNBEATABLE: i32 = 100;

/// Counts the positions that it looks at.
#[derive(Default)]
pub struct Forcer {
    pub positions: usize,
}

/// Cards played in a row, the last of which fells a man.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub cards: Vec<Card>,
    /// Whether that man is the first player's.
    pub own: bool,
    /// Whether he falls to a twin, and not for want of an answer.
    pub killed: bool,
}

/// Every line is shuffled alike, where a house rule shuffles.
fn played(world: &TwelveManCombat, card: Card) -> (TwelveManCombat, i32) {
    let (seat, mut next) = (world.field.turn, world.clone());
    next.play(seat, &card, &mut Silent);
    if next.field.phase == Phase::Regrouping {
        settle(&mut next, &mut Rng::new(0), &mut Silent);
    }
    let fallen = world.field.men[seat.other()] - next.field.men[seat.other()];
    (next, fallen.into())
}

impl Forcer {
    /// The men that the player of `card` gains, less those lost, in so many turns of either side, this one included.
    pub fn gain(&mut self, world: &TwelveManCombat, card: Card, turns: u32) -> i32 {
        self.after(world, card, turns, -UNBEATABLE, UNBEATABLE)
    }

    fn after(
        &mut self,
        world: &TwelveManCombat,
        card: Card,
        turns: u32,
        low: i32,
        high: i32,
    ) -> i32 {
        self.positions += 1;
        let (next, fallen) = played(world, card);
        if next.field.phase != Phase::Playing {
            fallen
        } else if is_ace(card) {
            self.best(&next, turns, low, high).0
        } else if turns > 1 {
            fallen - self.best(&next, turns - 1, fallen - high, fallen - low).0
        } else {
            fallen
        }
    }

    /// Among equals, a kill comes first and an Ace last, as they would for a person.
    fn best(&mut self, world: &TwelveManCombat, turns: u32, low: i32, high: i32) -> (i32, Card) {
        let (field, mut best) = (&world.field, (low, Card::JOKER));
        let cards = field.playable(world.armies[field.turn].hand.set());
        let twin = cards.contains(field.last).then_some(field.last);
        let plain = cards
            .iter()
            .filter(|&card| card != field.last && !is_ace(card));
        for card in twin
            .into_iter()
            .chain(plain)
            .chain(cards.iter().filter(|&card| is_ace(card)))
        {
            let gain = self.after(world, card, turns, best.0, high);
            if gain > best.0 {
                best = (gain, card);
            }
            if gain >= high {
                break;
            }
        }
        best
    }

    /// Best play from `card`, up to the fall that first brings its [`gain`](Forcer::gain). None if that is nothing.
    pub fn line(
        &mut self,
        world: &TwelveManCombat,
        mut card: Card,
        mut turns: u32,
    ) -> Option<Line> {
        let (seat, goal) = (world.field.turn, self.gain(world, card, turns));
        if goal == 0 {
            return None;
        }
        let (mut world, mut cards, mut gained) = (world.clone(), Vec::new(), 0);
        loop {
            cards.push(card);
            let (own, killed) = (world.field.turn != seat, card == world.field.last);
            let (next, fallen) = played(&world, card);
            gained += if own { -fallen } else { fallen };
            if gained * goal.signum() >= goal.abs() {
                return Some(Line { cards, own, killed });
            }
            turns -= u32::from(!is_ace(card));
            if turns == 0 || next.field.phase != Phase::Playing {
                return None;
            }
            card = self.best(&next, turns, -UNBEATABLE, UNBEATABLE).1;
            world = next;
        }
    }
}
