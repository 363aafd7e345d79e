//! What every part of the presentation shares: handles, and the position being put into words.

use cardfray_engine::scene::{Handle, seat_id};
use cardfray_engine::{Argument, CardSet, Narrator, Seat, card_id};

use crate::superjack::creature::Creature;
use crate::superjack::moves::Target;
use crate::superjack::secrecy::View;
use crate::superjack::state::{Side, Tabletop};
use crate::superjack::steps::Draft;

pub(super) fn id(creature: Creature) -> Handle {
    card_id(creature.card(), creature.deck())
}

pub(super) fn target_id(target: Target) -> Handle {
    match target {
        Target::Creature(creature) => id(creature),
        Target::Player(seat) => seat_id(seat),
    }
}

pub(super) fn faces(creatures: impl IntoIterator<Item = Creature>) -> Argument {
    Argument::list(creatures.into_iter().map(Creature::card))
}

/// One seat's half-built move, and all that is needed to put it into words.
pub(super) struct Context<'a> {
    pub(super) view: &'a View,
    pub(super) table: &'a Tabletop,
    pub(super) side: &'a Side,
    pub(super) hand: CardSet,
    pub(super) seat: Seat,
    pub(super) draft: &'a Draft,
    pub(super) narrator: &'a Narrator<'a>,
}

impl<'a> Context<'a> {
    pub(super) fn new(
        view: &'a View,
        seat: Seat,
        draft: &'a Draft,
        narrator: &'a Narrator,
    ) -> Context<'a> {
        Context {
            view,
            table: &view.table,
            side: &view.table.sides[seat],
            hand: view.hands[seat],
            seat,
            draft,
            narrator,
        }
    }
}
