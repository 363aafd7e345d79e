//! Whether these cards capture that one. Only the enemy's suit counts, so only that suit is offered.

use cardfray_engine::companion::{Key, KeyRow, Sheet, require};
use cardfray_engine::{Card, CardSet, Message, Refusal, Suit, Words, msg};

use crate::card_capture::bag::Bag;
use crate::card_capture::board::Board;
use crate::card_capture::legal;
use crate::card_capture::state::ENEMY_CARDS;

pub struct Trial {
    /// Its hand is what has been tapped.
    board: Board,
    suit: Suit,
    target: Option<Card>,
}

impl Trial {
    pub fn new(board: Board) -> Trial {
        Trial {
            board,
            suit: Suit::ALL[0],
            target: None,
        }
    }

    pub fn enter(&mut self, entry: &mut Words) -> Result<(), Refusal> {
        if let Some(suit) = Suit::ALL.into_iter().find(|suit| entry.take(suit.key())) {
            (self.board.hand, self.suit, self.target) = (Bag::EMPTY, suit, None);
            return Ok(());
        }
        let (aims, drops) = (entry.take("enemy"), entry.take("drop"));
        require(aims || drops || entry.take("hold"))?;
        let card = entry.card()?;
        require(self.offered().contains(card))?;
        let hand = &mut self.board.hand;
        if aims {
            require(!card.is_joker() && ENEMY_CARDS.contains(card) && !hand.contains(card))?;
            self.target = Some(card);
        } else if drops {
            require(hand.contains(card))?;
            *hand -= Bag::of(card);
        } else if hand.len() == usize::from(self.board.hand_size) {
            return Err(msg!("capture-companion-full", size = self.board.hand_size).into());
        } else {
            require(
                self.target != Some(card) && (self.offered() - self.board.hand).contains(card),
            )?;
            self.board.hand += Bag::of(card);
        }
        Ok(())
    }

    fn offered(&self) -> Bag {
        Bag::new(CardSet::suit(self.suit), Bag::MAX_JOKERS)
    }

    pub fn sheet(&self) -> Sheet {
        let hand = self.board.hand;
        let suits = Suit::ALL.map(|suit| {
            Key::button(msg!("capture-companion-suit", suit), suit.key())
                .marked("picked", suit == self.suit)
        });
        let enemies = (ENEMY_CARDS & CardSet::suit(self.suit)).iter().map(|card| {
            Key::card(card)
                .entering(format!("enemy {card}"))
                .only_if(!hand.contains(card))
                .marked("dim", hand.contains(card))
                .marked("picked", self.target == Some(card))
        });
        let own = |(card, is_held): (Card, bool)| {
            Key::card(card)
                .entering(format!("{} {card}", if is_held { "drop" } else { "hold" }))
                .only_if(self.target != Some(card))
                .marked("dim", self.target == Some(card))
                .marked("picked", is_held)
        };
        let plain = CardSet::suit(self.suit)
            .iter()
            .map(|card| (card, hand.contains(card)));
        let jokers = (0..Bag::MAX_JOKERS).map(|nth| (Card::JOKER, nth < hand.jokers()));
        Sheet {
            title: msg!("capture-companion-try"),
            rows: vec![
                KeyRow::new("buttons", Message::default(), suits),
                KeyRow::new("choices", msg!("capture-companion-which.enemy"), enemies),
                KeyRow::new(
                    "choices",
                    msg!("capture-companion-which.own"),
                    plain.chain(jokers).map(own),
                ),
            ],
            about_cards: self.verdict(),
            keys: vec![Key::button(msg!("capture-companion-back"), "back").main()],
            ..Sheet::default()
        }
    }

    fn verdict(&self) -> Message {
        let (board, hand) = (&self.board, self.board.hand);
        let Some(target) = self.target.filter(|_| !hand.is_empty()) else {
            return msg!("capture-companion-which");
        };
        if let Err(illegal) = legal::paid(board, target, hand) {
            return msg!("capture-companion-no", reason = Refusal::from(illegal));
        }
        let spent = board.cheapest_payment(target, Bag::EMPTY).unwrap_or(hand);
        let worth = board.worth(spent, target.suit());
        msg!("capture-companion-yes", target, spent, worth)
    }
}
