//! A quick proof that a deal is lost. It grants the player every draw, so it is never wrong, but it misses some losses.

#[cfg(test)]
mod tests;

use cardfray_engine::{Card, CardSet, Knowledge, Message, Suit, msg};

use crate::card_capture::bag::{Bag, HIGH, is_high};
use crate::card_capture::board::{Board, Move, Phase};
use crate::card_capture::state::CardCapture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doom {
    /// The move sends this high card out of the game.
    Yielded(Card),
    /// No hand can ever pay more than `reach` for these high cards, which are of one suit.
    Beyond {
        enemies: CardSet,
        reach: u8,
        /// The cards that the move gives up, if it is to blame.
        without: Bag,
    },
    /// These can never be captured, and outnumber the cards that could be yielded with them.
    Unyieldable { enemies: CardSet, by_move: bool },
    /// This hand captures nothing, and loses by whatever it gives up.
    Cornered(Bag),
}

/// The cards that are still in the game, wherever they lie.
#[derive(Clone, Copy)]
pub struct Forces {
    pub own: Bag,
    pub enemies: CardSet,
    hand_size: u8,
}

impl Forces {
    pub fn of(knowledge: &Knowledge<CardCapture>) -> Forces {
        let (board, piles) = (&knowledge.view.board, knowledge.memory);
        Forces {
            own: board.hand + piles.deck + piles.discards,
            enemies: piles.unseen | board.row.iter().chain(piles.buried.iter()).collect(),
            hand_size: board.hand_size,
        }
    }

    pub fn after(mut self, board: &Board, mv: Move) -> Forces {
        self.own -= given_up(mv);
        match mv {
            Move::Capture { target, .. } => {
                self.own += Bag::of(target);
                self.enemies.remove(target);
            }
            Move::Yield(_) => self.enemies.remove(board.row.front()),
            Move::Discard(_) | Move::Sacrifice { .. } => {}
        }
        self
    }

    pub fn held(&self, suit: Suit) -> CardSet {
        self.own.plain() & CardSet::suit(suit)
    }

    pub fn high_enemies(&self, suit: Suit) -> CardSet {
        self.enemies & HIGH & CardSet::suit(suit)
    }

    /// What the best hand of these cards of one suit pays: the highest, its copies, and then the next highest.
    fn best_hand(&self, mut cards: CardSet) -> u8 {
        let copies = self.own.jokers().min(self.hand_size - 1);
        let mut worth = copies * cards.last().map_or(0, Card::rank);
        for _ in copies..self.hand_size {
            let Some(card) = cards.last() else { break };
            cards.remove(card);
            worth += card.rank();
        }
        worth
    }

    /// The most that a hand could ever pay in the suit, once it has captured all that it can.
    fn reach(&self, suit: Suit) -> u8 {
        let mut cards = self.held(suit);
        for enemy in self.enemies & CardSet::suit(suit) {
            if enemy.rank() <= self.best_hand(cards) {
                cards.insert(enemy);
            }
        }
        self.best_hand(cards)
    }

    /// `lost` is what a move has just sent out of the game.
    fn doom(&self, lost: Bag) -> Option<Doom> {
        let mut beyond = CardSet::EMPTY;
        for suit in Suit::ALL {
            let reach = self.reach(suit);
            let suited = (self.enemies & CardSet::suit(suit)).iter();
            beyond |= suited.filter(|enemy| enemy.rank() > reach).collect();
            if !(beyond & HIGH).is_empty() {
                let without = match reach {
                    0 => Bag::new(lost.plain() & CardSet::suit(suit), 0),
                    _ => lost.following(suit),
                };
                return Some(Doom::Beyond {
                    enemies: beyond & HIGH,
                    reach,
                    without,
                });
            }
        }
        let spare = self.own.low().len() + (self.enemies - beyond - HIGH).len();
        (beyond.len() > spare).then_some(Doom::Unyieldable {
            enemies: beyond,
            by_move: !lost.is_empty(),
        })
    }

    /// Whether a capture phase with this board has no move that escapes [`Forces::doom`].
    fn is_cornered(&self, board: &Board) -> bool {
        let escapes = |given: Bag| {
            let mut left = *self;
            left.own -= given;
            match given.len() {
                1 if board.can_yield() && !is_high(board.row.front()) => {
                    left.enemies.remove(board.row.front())
                }
                2 => {}
                _ => return false,
            }
            left.doom(given).is_none()
        };
        !board.row.iter().any(|enemy| board.can_capture(enemy))
            && !board.hand.low().parts().any(escapes)
    }
}

/// The player's cards that a move sends out of the game.
pub fn given_up(mv: Move) -> Bag {
    match mv {
        Move::Yield(card) => Bag::of(card),
        Move::Sacrifice { given, .. } => given,
        Move::Discard(_) | Move::Capture { .. } => Bag::EMPTY,
    }
}

pub fn doom(knowledge: &Knowledge<CardCapture>, after: Option<Move>) -> Option<Doom> {
    let (board, forces) = (&knowledge.view.board, Forces::of(knowledge));
    if let Some(Move::Yield(card)) = after
        && let Some(high) = board.lost_by_yielding(card)
    {
        return Some(Doom::Yielded(high));
    }
    if let Some(doom) = forces.doom(Bag::EMPTY) {
        return Some(doom);
    }
    let is_hand_final = match after {
        None => board.phase == Phase::Capture,
        Some(Move::Discard(cards)) => {
            forces.own == board.hand
                || cards.is_empty() && board.hand.len() == usize::from(board.hand_size)
        }
        Some(mv) => {
            let (left, given) = (forces.after(board, mv), given_up(mv));
            // A yielded enemy is to blame too where it was a step to the high cards of its suit.
            let front = board.row.front();
            let is_step = matches!(mv, Move::Yield(_)) && !left.held(front.suit()).is_empty();
            return left.doom(if is_step {
                given + Bag::of(front)
            } else {
                given
            });
        }
    };
    (is_hand_final && forces.is_cornered(board)).then_some(Doom::Cornered(board.hand))
}

impl Doom {
    pub fn in_words(self) -> Message {
        match self {
            Doom::Yielded(card) => msg!("capture-warning-high", card),
            Doom::Beyond {
                enemies,
                reach,
                without: cards,
            } => {
                let suit = enemies.first().unwrap_or_default().suit();
                match (reach, cards.is_empty()) {
                    (0, true) => msg!("capture-doom.none", suit, enemies),
                    (0, false) => msg!("capture-doom.last", suit, enemies, cards),
                    (_, true) => msg!("capture-doom.weak", suit, enemies, reach),
                    (_, false) => msg!("capture-doom.weakened", suit, enemies, reach, cards),
                }
            }
            Doom::Unyieldable { enemies, by_move } => {
                msg!("capture-doom.unyieldable", enemies, after = by_move)
            }
            Doom::Cornered(cards) => msg!("capture-doom.cornered", cards),
        }
    }
}
