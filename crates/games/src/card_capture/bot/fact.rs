//! The facts that can make one move worse than another, and their words.

use cardfray_engine::{Card, CardSet, Fault, Message, msg};

use super::doom::Doom;
use crate::card_capture::bag::{Bag, is_high};
use crate::coaching::percent;

/// `high` is always the high enemies left of the suit in question, and a pair of chances has the played move's first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Doomed(Doom),

    /// The chances of drawing a hand whose every move loses. `kept` is what the better discard keeps.
    DeadHand {
        kept: Bag,
        risks: [f64; 2],
    },
    /// The chances of being able to capture `target`, or any enemy.
    Odds {
        kept: Bag,
        target: Option<Card>,
        chances: [f64; 2],
    },
    /// The played discard throws away the card that is cheapest to give up, with this chance of no capture.
    Fodder {
        card: Card,
        risk: f64,
    },
    /// It throws away a card that is wanted, with so many cards in the deck.
    Shelved {
        card: Card,
        high: CardSet,
        deck: usize,
    },
    /// It keeps cards of suits that are not in the row.
    Idle(Bag),
    /// It keeps cards that do nothing for the chance of a capture, where the better discard draws more.
    Stale(Bag),
    /// It throws cards away to no gain, and draws on a deck that has `wanted` in it.
    Hasty {
        cards: Bag,
        wanted: Bag,
    },

    /// The better move clears this, the last enemy.
    Wins(Card),
    /// The played move gives up cards of a suit, and leaves only `left`.
    Thin {
        given: CardSet,
        left: CardSet,
        high: CardSet,
    },
    /// It gives up a Joker, with so many high enemies left.
    Joker {
        high: usize,
    },
    /// It gives up `card`, where the better move's best loss is the lower `cheap`.
    Dear {
        card: Card,
        cheap: Card,
    },
    /// It gives up `card`, where the better move gives up `spare`, whose suit has less work to do.
    Needed {
        card: Card,
        high: CardSet,
        spare: Card,
    },
    /// It sacrifices, where a yield would do.
    TwoForOne {
        given: Bag,
        buried: Card,
        card: Card,
        enemy: Card,
    },
    /// It yields an enemy that is higher than the player's `best` of that suit.
    Wasted {
        enemy: Card,
        best: Card,
        high: CardSet,
    },

    /// It leaves a high card in position 1, with this chance of capturing it there.
    Front {
        enemy: Card,
        chance: f64,
    },
    /// Each move leaves a high card in position 1, with these chances of capturing it there.
    Fronts {
        enemies: [Card; 2],
        chances: [f64; 2],
    },
    /// It leaves a high card in this position, counted from 0, which the better move captures.
    Looming {
        enemy: Card,
        place: usize,
    },
    /// It leaves a high card in the row, which the better move buries. `best` is the player's best of that suit.
    Unburied {
        enemy: Card,
        best: Card,
    },

    /// It gives up cards where it could capture.
    Missed {
        target: Card,
        spent: Bag,
        given: Bag,
    },
    /// It captures `taken` where it could capture the higher `target`.
    Lesser {
        target: Card,
        taken: Card,
    },
    /// The better move captures a card that is higher than the player's `best` of that suit.
    Builds {
        target: Card,
        best: Card,
        high: CardSet,
    },
    /// The better move leaves enough in hand to capture `next`.
    FollowUp {
        kept: Bag,
        next: Card,
    },
    /// The played capture spends a card that the better one keeps.
    Overpaid {
        card: Card,
        target: Card,
        spent: Bag,
    },
    /// It captures, where a sacrifice would gain a round in which to draw for `hard`, of the weakest suit.
    Hurried {
        taken: Card,
        hard: Card,
        given: Bag,
    },
    /// It captures a low card that is below the player's `best`, where the better move is rid of weak cards.
    Clutter {
        taken: Card,
        best: Card,
        given: Bag,
    },
}

impl Fact {
    pub fn fault(self) -> Fault {
        let kind = match self {
            Fact::Doomed(Doom::Cornered(_))
            | Fact::DeadHand { .. }
            | Fact::Odds { .. }
            | Fact::Fodder { .. }
            | Fact::Shelved { .. }
            | Fact::Idle(_)
            | Fact::Stale(_)
            | Fact::Hasty { .. } => "discard",
            Fact::Doomed(_)
            | Fact::Thin { .. }
            | Fact::Joker { .. }
            | Fact::Dear { .. }
            | Fact::Needed { .. }
            | Fact::TwoForOne { .. }
            | Fact::Wasted { .. } => "given",
            Fact::Front { .. }
            | Fact::Fronts { .. }
            | Fact::Looming { .. }
            | Fact::Unburied { .. } => "front",
            Fact::Wins(_) | Fact::Missed { .. } => "missed",
            Fact::Lesser { .. }
            | Fact::Builds { .. }
            | Fact::FollowUp { .. }
            | Fact::Overpaid { .. }
            | Fact::Hurried { .. }
            | Fact::Clutter { .. } => "capture",
        };
        Fault {
            kind: Some(kind),
            reason: self.in_words(),
        }
    }

    fn in_words(self) -> Message {
        match self {
            Fact::Doomed(doom) => doom.in_words(),
            Fact::DeadHand { kept, risks } => {
                let [risk, other] = risks.map(percent);
                msg!("capture-fault-dead", kept, risk, other)
            }
            Fact::Odds {
                kept,
                target,
                chances,
            } => {
                let [other, chance] = chances.map(percent);
                msg!("capture-fault-odds", kept, target, chance, other)
            }
            Fact::Fodder { card, risk } => msg!("capture-fault-fodder", card, risk = percent(risk)),
            Fact::Shelved { card, high, deck } if card.is_joker() => {
                msg!(
                    "capture-fault-shelved-joker",
                    high = high.len(),
                    count = deck
                )
            }
            Fact::Shelved { card, high, deck } => {
                msg!("capture-fault-shelved", card, high, count = deck)
            }
            Fact::Idle(cards) => msg!("capture-fault-idle", cards),
            Fact::Stale(cards) => msg!("capture-fault-stale", cards),
            Fact::Hasty { cards, wanted } => msg!("capture-fault-hasty", cards, wanted),
            Fact::Wins(enemy) => msg!("capture-why-wins", enemy),
            Fact::Thin { given, left, high } => {
                let suit = given.first().unwrap_or_default().suit();
                msg!("capture-fault-thin", given, suit, cards = left, high)
            }
            Fact::Joker { high } => msg!("capture-fault-joker", count = high),
            Fact::Dear { card, cheap } => msg!("capture-fault-dear", card, cheap),
            Fact::Needed { card, high, spare } => msg!("capture-fault-needed", card, high, spare),
            Fact::TwoForOne {
                given,
                buried,
                card,
                enemy,
            } => {
                msg!("capture-fault-two-for-one", given, buried, card, enemy)
            }
            Fact::Wasted { enemy, best, high } => msg!("capture-fault-wasted", enemy, best, high),
            Fact::Front { enemy, chance } => {
                msg!("capture-fault-front", enemy, chance = percent(chance))
            }
            Fact::Fronts {
                enemies: [enemy, easier],
                chances,
            } => {
                let [chance, other] = chances.map(percent);
                let same = enemy == easier;
                msg!("capture-fault-fronts", enemy, easier, chance, other, same)
            }
            Fact::Looming { enemy, place } => {
                msg!("capture-fault-looming", enemy, position = place + 1)
            }
            Fact::Unburied { enemy, best } => msg!("capture-fault-unburied", enemy, best),
            Fact::Missed {
                target,
                spent,
                given,
            } => {
                msg!(
                    "capture-fault-missed",
                    target,
                    spent,
                    given,
                    high = is_high(target)
                )
            }
            Fact::Lesser { target, taken } if is_high(target) && !is_high(taken) => {
                msg!("capture-fault-high-first", target, taken)
            }
            Fact::Lesser { target, taken } => {
                let (worth, less) = (target.rank(), taken.rank());
                let high = is_high(taken);
                msg!("capture-fault-lesser", target, taken, worth, less, high)
            }
            Fact::Builds { target, best, high } => msg!("capture-fault-builds", target, best, high),
            Fact::FollowUp { kept, next } => msg!("capture-fault-follow-up", kept, next),
            Fact::Overpaid {
                card,
                target,
                spent,
            } => msg!("capture-fault-overpaid", card, target, spent),
            Fact::Hurried { taken, hard, given } => {
                msg!("capture-fault-hurried", taken, hard, given)
            }
            Fact::Clutter { taken, best, given } => {
                msg!("capture-fault-clutter", taken, best, given)
            }
        }
    }
}
