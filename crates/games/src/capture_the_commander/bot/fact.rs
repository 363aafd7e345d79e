//! The facts that can make one move worse than another, and their words.

use cardfray_engine::{Fault, Narrator, msg};

use super::super::pyramid::Slots;
use super::duel::{Duel, LONG_SHOT, Soldier};
use crate::coaching::percent;

/// Each is told of the played move's [`Duel`] and the better move's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    /// Only the better move attacks a Commander.
    CommanderOpen,
    /// The played move is the likelier to lose the seat's Commander.
    CommanderRisked,
    /// Losing the played battle brings the seat's Commander nearer to capture than losing the other.
    Exposes,
    /// The played battle is lost, by cards that the seat has seen.
    Forgotten,
    /// The better battle is likelier to be won.
    Odds,
    /// The played battle is likelier to be lost.
    Risk,
    /// The better move attacks this card, which is free to attack and the stronger of the two targets.
    Threat(Soldier),
    /// The better move attacks this card, which is the stronger of the two targets.
    Prize(Soldier),
    /// The seat's cards that losing each battle would open to attack, which are more for the played one.
    Gaps([Slots; 2]),
    /// The rival's cards that winning each would open, which are more for the better one.
    Breach([Slots; 2]),
    /// Winning the better battle brings a Commander nearer to capture than winning the other.
    Path,
    /// Winning the played battle uncovers this strong card of the rival's.
    Frees(Soldier),
    /// Losing the better battle uncovers this strong card of the seat's.
    Unblocks(Soldier),
    /// The played move risks the stronger card.
    Stake,
    /// The better move shows the seat one of its own cards, and the played one does not.
    Scout,
    /// The played move attacks a card that is known to be weak, and the better one does not.
    WeakTarget(Soldier),
    /// The rivals that the two moves attack have so many cards, and the better move's has more.
    Leader([usize; 2]),
}

impl Fact {
    pub fn fault(self, played: &Duel, better: &Duel, narrator: &Narrator) -> Fault {
        let (yours, other) = (played.in_words(narrator), better.in_words(narrator));
        let (ours, instead) = (played.own.name(narrator), better.own.name(narrator));
        let risk = percent(played.loses);
        let told = |soldier: Soldier| (soldier.name(narrator), percent(soldier.strength));
        let (kind, reason) = match self {
            Fact::CommanderOpen => ("route", msg!("commander-fault-open", other)),
            Fact::CommanderRisked => ("guard", msg!("commander-fault-risked", risk, other)),
            Fact::Exposes => {
                let count = played.own_depth;
                ("guard", msg!("commander-fault-exposes", ours, risk, count))
            }
            Fact::Forgotten => ("memory", msg!("commander-fault-forgotten", yours, other)),
            Fact::Odds => ("odds", msg!("commander-fault-odds", yours, other)),
            Fact::Risk => {
                let less = percent(better.loses);
                (
                    "odds",
                    msg!("commander-fault-risk", ours, risk, instead, less),
                )
            }
            Fact::Threat(foe) => {
                let ((foe, strength), unlikely) = (told(foe), better.wins < LONG_SHOT);
                (
                    "stakes",
                    msg!("commander-fault-threat", foe, strength, other, unlikely),
                )
            }
            Fact::Prize(foe) => {
                let strength = percent(foe.strength);
                ("stakes", msg!("commander-fault-prize", strength, other))
            }
            Fact::Gaps([slots, fewer]) => (
                "guard",
                msg!("commander-fault-gaps", ours, slots, instead, fewer),
            ),
            Fact::Breach([fewer, slots]) => {
                let foe = better.foe.map(|foe| foe.name(narrator));
                ("route", msg!("commander-fault-breach", foe, slots, fewer))
            }
            Fact::Path => {
                let (count, more) = (better.foe_depth, played.foe_depth);
                let foe = better.foe.map(|foe| foe.name(narrator));
                ("route", msg!("commander-fault-path", foe, count, more))
            }
            Fact::Frees(foe) => {
                let (foe, strength) = told(foe);
                ("stakes", msg!("commander-fault-frees", foe, strength))
            }
            Fact::Unblocks(own) => {
                let (own, strength) = told(own);
                (
                    "stakes",
                    msg!("commander-fault-unblocks", instead, own, strength),
                )
            }
            Fact::Stake => ("stakes", msg!("commander-fault-stake", ours, risk, instead)),
            Fact::Scout => ("stakes", msg!("commander-fault-scout", ours, other)),
            Fact::WeakTarget(foe) => {
                let (foe, strength) = told(foe);
                ("stakes", msg!("commander-fault-weak", foe, strength, other))
            }
            Fact::Leader([fewer, count]) => {
                let foe = better.foe.map(|foe| foe.name(narrator));
                ("route", msg!("commander-fault-leader", foe, count, fewer))
            }
        };
        Fault {
            kind: Some(kind),
            reason,
        }
    }
}
