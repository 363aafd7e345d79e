//! The exact chances of the next draw, from which pile each card is in.

use arrayvec::ArrayVec;
use cardfray_engine::Card;
use cardfray_engine::scaled::share;

use crate::card_capture::bag::Bag;
use crate::card_capture::board::Board;
use crate::card_capture::steps::FACES;

/// The player's cards as the draw phase begins.
#[derive(Clone, Copy)]
pub struct Draw {
    /// Its hand is what has been kept.
    pub board: Board,
    pub deck: Bag,
    pub discards: Bag,
}

impl Draw {
    pub fn discarding(mut self, cards: Bag) -> Draw {
        self.board.hand -= cards;
        self.discards += cards;
        self
    }

    pub fn chance_to_capture(self, target: Card) -> u8 {
        self.chance(
            |cards| cards.following(target.suit()),
            |board| board.can_capture(target),
        )
    }

    /// The same if only the target's suit and the Jokers are kept.
    pub fn chance_by_discarding(self, target: Card) -> u8 {
        let hand = self.board.hand;
        self.discarding(hand - hand.following(target.suit()))
            .chance_to_capture(target)
    }

    pub fn chance_to_sacrifice(self) -> u8 {
        self.chance(Bag::low, Board::can_sacrifice)
    }

    /// The chance that the filled hand is enough, where only the `useful` cards can make it so.
    fn chance(mut self, useful: impl Fn(Bag) -> Bag, is_enough: impl Fn(&Board) -> bool) -> u8 {
        let mut draws = usize::from(self.board.hand_size).saturating_sub(self.board.hand.len());
        if self.deck.len() < draws {
            draws -= self.deck.len();
            self.board.hand += self.deck;
            self.deck = self.discards;
        }
        let (pile, cards) = (self.deck.len(), useful(self.deck).iter());
        let (cards, draws) = (
            cards.collect::<ArrayVec<Card, { FACES + 1 }>>(),
            draws.min(pile),
        );
        share(
            ways(self.board, &cards, pile, draws, &is_enough),
            choices(pile, draws),
        )
    }
}

/// In how many ways the draws from a pile, of which these are the useful cards, make the hand enough.
fn ways(
    board: Board,
    useful: &[Card],
    pile: usize,
    draws: usize,
    is_enough: &impl Fn(&Board) -> bool,
) -> usize {
    if is_enough(&board) {
        return choices(pile, draws);
    }
    let with_first = |(index, &card): (usize, &Card)| {
        let hand = board.hand + Bag::of(card);
        ways(
            Board { hand, ..board },
            &useful[index + 1..],
            pile - index - 1,
            draws - 1,
            is_enough,
        )
    };
    if draws == 0 {
        0
    } else {
        useful.iter().enumerate().map(with_first).sum()
    }
}

fn choices(pile: usize, draws: usize) -> usize {
    (0..draws).fold(1, |ways, drawn| {
        ways * pile.saturating_sub(drawn) / (drawn + 1)
    })
}

#[cfg(test)]
mod tests {
    use cardfray_engine::{Rng, Rules, Setup};

    use super::*;
    use crate::card_capture::CardCapture;

    fn bag(cards: &str) -> Bag {
        cards
            .split_whitespace()
            .map(|card| Card::parse(card).unwrap())
            .collect()
    }

    #[test]
    fn a_chance_is_the_share_of_shuffles_that_bring_the_capture() {
        let (rng, target) = (&mut Rng::new(1), Card::parse("QH").unwrap());
        let board = CardCapture::new(&Setup::standard(CardCapture::INFO)).board;
        for (hand, deck, discards) in [
            ("4H", "2H 3H 9H JK 2C 3C 4D 8S", ""),
            ("", "2H 3H 4H JK JK 2C 3D", "9H"),
            ("2C", "3H", "4H 9H 2D 3D JK 5S"),
        ] {
            let [hand, deck, discards] = [hand, deck, discards].map(bag);
            let mut captures = || {
                let mut piles = [deck, discards].map(Bag::to_cards);
                piles.iter_mut().for_each(|pile| rng.shuffle(pile));
                let hand = hand
                    .iter()
                    .chain(piles.into_iter().flatten())
                    .take(4)
                    .collect();
                Board { hand, ..board }.can_capture(target)
            };
            let seen = (0..25_500).filter(|_| captures()).count() / 100;
            let board = Board { hand, ..board };
            let chance = Draw {
                board,
                deck,
                discards,
            }
            .chance_to_capture(target);
            assert!(
                seen > 20 && usize::from(chance).abs_diff(seen) <= 3,
                "{chance} is not {seen}"
            );
        }
    }
}
