//! The two cards that a move would turn up: their exact odds, and what each result would leave.

use cardfray_engine::{Card, Knowledge, Message, Narrator, msg};

use super::super::narration::place_name;
use super::super::pyramid::{Slot, Slots};
use super::super::secrecy::known;
use super::super::state::{CaptureTheCommander, Move, Place};
use super::odds::{Odds, UNKNOWN};
use super::ranks::ranked;
use crate::coaching::percent;

/// A battle is a long shot below this chance.
pub const LONG_SHOT: f32 = 0.25;

/// A card in a pyramid, as the seat knows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Soldier {
    pub place: Place,
    pub card: Option<Card>,
    /// The chance that it beats an unseen card.
    pub strength: f32,
    /// As if Aces were high.
    rank: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duel {
    pub own: Soldier,
    /// None for a pick in a tie, whose chances are the mean over the rival's picks.
    pub foe: Option<Soldier>,
    pub wins: f32,
    pub loses: f32,
    /// How many captures from its end a loss would leave the seat's pyramid.
    pub own_depth: usize,
    /// The same for the rival's, after a win.
    pub foe_depth: usize,
}

pub fn odds(knowledge: &Knowledge<CaptureTheCommander>) -> Odds {
    Odds::given(&ranked(knowledge).unseen_by_rank())
}

impl Soldier {
    pub fn at(knowledge: &Knowledge<CaptureTheCommander>, odds: &Odds, place: Place) -> Soldier {
        let rank = ranked(knowledge).faces.rank(place);
        Soldier {
            place,
            card: known(knowledge).faces.get(place),
            strength: odds.beats(rank, UNKNOWN),
            rank,
        }
    }

    pub fn is_commander(&self) -> bool {
        self.place.slot == Slot::COMMANDER
    }

    pub fn name(&self, narrator: &Narrator) -> Message {
        let place = place_name(self.place, narrator);
        msg!("commander-soldier", place, card = self.card)
    }
}

impl Duel {
    pub fn of(knowledge: &Knowledge<CaptureTheCommander>, odds: &Odds, mv: Move) -> Duel {
        let (table, seat) = (&knowledge.view.table, knowledge.seat);
        let soldier = |seat, slot| Soldier::at(knowledge, odds, Place { seat, slot });
        let (slot, rival, replies) = match mv {
            Move::Attack { target, with } => (with, target.seat, Slots::of(target.slot)),
            Move::Reveal(slot) => {
                let mut sides = table.sides.iter().map(|side| side.first.seat);
                let rival = sides.find(|&other| other != seat).unwrap_or(seat);
                (slot, rival, table.picks(rival))
            }
        };
        let own = soldier(seat, slot);
        let foes: Vec<Soldier> = replies.iter().map(|slot| soldier(rival, slot)).collect();
        let mean = |chance: &dyn Fn(usize) -> f32| {
            foes.iter().map(|foe| chance(foe.rank)).sum::<f32>() / foes.len().max(1) as f32
        };
        let foe = foes.first().filter(|_| matches!(mv, Move::Attack { .. }));
        let taken = foe.map_or(table.shown(rival), |foe| Slots::of(foe.place.slot));
        Duel {
            own,
            foe: foe.copied(),
            wins: mean(&|rank| odds.beats(own.rank, rank)),
            loses: mean(&|rank| odds.beats(rank, own.rank)),
            own_depth: table.pyramids[seat]
                .without(table.shown(seat).with(slot))
                .depth(),
            foe_depth: table.pyramids[rival].without(taken).depth(),
        }
    }

    /// The clause "A beats B so often".
    pub fn in_words(&self, narrator: &Narrator) -> Message {
        let (ours, chance) = (self.own.name(narrator), percent(self.wins));
        let Some(foe) = self.foe.map(|foe| foe.name(narrator)) else {
            return msg!("commander-duel.pick", ours, chance);
        };
        match (self.wins, self.loses) {
            (1.0.., _) => msg!("commander-duel.wins", ours, foe),
            (_, 1.0..) => msg!("commander-duel.loses", ours, foe),
            (0.0, 0.0) => msg!("commander-duel.ties", ours, foe),
            _ => msg!("commander-duel.odds", ours, foe, chance),
        }
    }
}
