//! What happens in a game, one thing at a time.

use cardfray_engine::{Card, Seat};

use super::creature::{Creature, Creatures};
use super::house::House;
use super::moves::{Action, Sign};
use super::state::{Round, Spell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Dealt {
        seat: Seat,
        cards: u8,
    },
    /// Only the seat itself sees its sign.
    Picked {
        seat: Seat,
        sign: Option<Sign>,
    },
    Showed {
        round: Round,
        winner: Option<Seat>,
    },
    Kept(Seat),
    Mulliganed(Seat),
    /// A seat that does not start has gained this health, and is about to draw these cards.
    Compensated {
        seat: Seat,
        cards: u8,
        health: u8,
    },
    TurnBegan(Seat),
    /// Only the seat itself sees its card.
    Drew {
        seat: Seat,
        card: Option<Card>,
    },
    /// An action is paid for, and unless it is a spell it has had its first effect.
    Acted {
        seat: Seat,
        action: Action,
        /// The rules that say what it does.
        house: House,
    },
    SuperjackMade {
        seat: Seat,
        creature: Creature,
    },
    Discarded {
        seat: Seat,
        card: Card,
    },
    Passed(Seat),
    Ended(Seat),
    AceEntered {
        seat: Seat,
        ace: Card,
        charged: bool,
    },
    GemDestroyed {
        owner: Seat,
        gem: Card,
    },
    Countered {
        by: Seat,
        spell: Spell,
    },
    Fizzled(Spell),
    Attacked {
        seat: Seat,
        defender: Seat,
        attackers: Creatures,
    },
    Blocked {
        seat: Seat,
        attacker: Creature,
        blockers: Creatures,
    },
    Unblocked(Seat),
    Ordered {
        seat: Seat,
        attacker: Creature,
        first: Creature,
    },
    Wounded {
        seat: Seat,
        creature: Creature,
        damage: u8,
    },
    Died {
        seat: Seat,
        creature: Creature,
    },
    Hurt {
        seat: Seat,
        by: Seat,
        damage: i32,
        health: i32,
    },
    Out {
        seat: Seat,
        resigned: bool,
    },
    Stalemate,
}
