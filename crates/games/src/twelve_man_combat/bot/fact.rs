//! The facts that can make one card worse than another, and their words.

use cardfray_engine::{Argument, Card, Fault, Message, Person, Suit, msg};

use super::forced::Line;
use super::reply::told;
use crate::twelve_man_combat::hand::is_ace;

/// How many deals are searched, unless every card is known.
pub const WORLDS: usize = 40;
/// A longer line is cut short.
const CARDS_TOLD: usize = 8;

/// A pair has the played card's figure first, and then the better card's.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// The better card kills.
    KillMissed,
    /// The chances that the rival holds each card's twin. An Ace or a kill has none.
    Twin(f64, Option<f64>),
    /// The chances that the rival has no answer to each. An Ace has none.
    Unanswered(Option<f64>, f64),
    /// The better card is an Ace that frees this card, and the chances that the rival has no answer to the played card and to it.
    Lead(Card, [f64; 2]),
    /// With best play the played card ends so many men worse within so many turns of either side.
    Forced {
        turns: u32,
        men: i32,
        /// Unless every card is known: in how many sampled deals each card ends worse than the other.
        deals: Option<[usize; 2]>,
        line: Line,
    },
    /// An Ace is played where the better card answers, and so many are left.
    AceWasted { left: usize },
    /// How many of the 36 plain cards the hand answers without an Ace after each, and a suit that only the played card empties.
    Cover {
        counts: [usize; 2],
        emptied: Option<Suit>,
    },
    /// The rival is sure to have the played card's twin within so many draws, and not the better card's.
    Ambush { draws: usize },
}

impl Fact {
    pub fn fault(self, played: Card, better: Card, rival: Person) -> Fault {
        let (kind, reason) = match self {
            Fact::KillMissed => ("kill", msg!("twelve-fault-kill", played, better, rival)),
            Fact::Twin(risk, other) => {
                let (chance, surety) = told(risk);
                let risk = msg!("twelve-twin", card = played, rival, chance, surety);
                let instead = match other.map(told) {
                    Some((chance, surety)) => msg!("twelve-fault-safer", better, chance, surety),
                    None if is_ace(better) => msg!("twelve-fault-escape", better),
                    None => Message::default(),
                };
                ("twin", Message::sentences([risk, instead]))
            }
            Fact::Unanswered(other, chance) => {
                let (chance, surety) = told(chance);
                let prize = msg!("twelve-unanswered", card = better, rival, chance, surety);
                let instead = other
                    .map(told)
                    .map(|(chance, surety)| msg!("twelve-fault-answered", played, chance, surety));
                (
                    "kill",
                    Message::sentences([prize, instead.unwrap_or_default()]),
                )
            }
            Fact::Lead(card, [_, chance]) => {
                let (chance, surety) = told(chance);
                let prize = msg!("twelve-unanswered", card, rival, chance, surety);
                (
                    "kill",
                    Message::sentences([msg!("twelve-fault-lead", better, card), prize]),
                )
            }
            Fact::Forced {
                turns,
                men,
                deals,
                line,
            } => {
                let turns = turns.div_ceil(2);
                let cost = match deals {
                    None => msg!("twelve-fault-forced", played, better, men, turns),
                    Some([count, other]) => msg!(
                        "twelve-fault-likely",
                        played,
                        better,
                        turns,
                        count,
                        other,
                        all = WORLDS
                    ),
                };
                ("line", Message::sentences([cost, in_words(&line, rival)]))
            }
            Fact::AceWasted { left } => ("ace", msg!("twelve-fault-ace", played, better, left)),
            Fact::Cover {
                counts: [count, more],
                emptied,
            } => {
                let last = emptied.map(|suit| msg!("twelve-fault-last", played, suit));
                let cover = msg!("twelve-fault-cover", played, better, count, more);
                (
                    "hand",
                    Message::sentences([last.unwrap_or_default(), cover]),
                )
            }
            Fact::Ambush { draws } => (
                "hand",
                msg!("twelve-fault-ambush", played, rival, count = draws),
            ),
        };
        Fault {
            kind: Some(kind),
            reason,
        }
    }
}

fn in_words(line: &Line, rival: Person) -> Message {
    let card = line.cards.last().copied();
    let end = match (line.own, line.killed) {
        (true, true) => msg!("twelve-line-end.killed", card, rival),
        (true, false) => msg!("twelve-line-end.stuck", card),
        (false, true) => msg!("twelve-line-end.kills", card),
        (false, false) => msg!("twelve-line-end.sticks", card, rival),
    };
    let is_cut = line.cards.len() > CARDS_TOLD;
    let shown = if is_cut { CARDS_TOLD / 2 } else { CARDS_TOLD };
    let cards = Argument::list(line.cards.iter().take(shown));
    msg!("twelve-line", cards, end, cut = is_cut)
}
