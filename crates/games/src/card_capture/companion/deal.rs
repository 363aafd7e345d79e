//! A numbered deal, a page of cards at a time.

use cardfray_engine::companion::{Key, KeyRow, Sheet};
use cardfray_engine::{
    Card, Chance, ChanceOutcome, Deal, DealDealer, Dealer, Message, Rules, Silent, msg,
};

use crate::card_capture::state::{CardCapture, PERSONAL};

/// As many as a small phone shows well.
const CARDS_ON_A_PAGE: usize = 14;

pub struct Page {
    deal: Option<u64>,
    is_personal: bool,
    /// How many of the pile's cards come before these.
    laid: usize,
    is_last: bool,
    cards: Vec<Card>,
}

/// The two shuffles that open the game, each top card first.
pub fn pages(fresh: &CardCapture, deal: &Deal) -> Vec<Page> {
    let (mut game, mut dealer) = (fresh.clone(), DealDealer::new(deal.clone()));
    let mut pages = Vec::new();
    for _ in 0..2 {
        let Chance::Shuffle { pile, mut cards } = game.chance() else {
            break;
        };
        dealer.shuffle(pile, &mut cards);
        let starts = (0..).step_by(CARDS_ON_A_PAGE);
        pages.extend(
            cards
                .chunks(CARDS_ON_A_PAGE)
                .zip(starts)
                .map(|(some, laid)| Page {
                    deal: deal.number(),
                    is_personal: pile == PERSONAL,
                    laid,
                    is_last: laid + some.len() == cards.len(),
                    cards: some.to_vec(),
                }),
        );
        game.resolve(&ChanceOutcome::Order(cards), &mut Silent);
    }
    pages
}

impl Page {
    pub fn sheet(&self) -> Sheet {
        let numbered = self.cards.iter().zip(self.laid + 1..);
        let cards = numbered.map(|(card, number)| Key::card(card).badged(Message::plain(number)));
        let (first, last) = (self.laid + 1, self.laid + self.cards.len());
        let label = msg!(
            "capture-companion-pile",
            personal = self.is_personal,
            first,
            last
        );
        let then = match (self.is_last, self.is_personal) {
            (false, _) => Message::default(),
            (true, true) => msg!("capture-companion-lay.personal"),
            (true, false) => msg!("capture-companion-lay.enemy"),
        };
        let number = self.deal.unwrap_or_default().to_string();
        Sheet {
            title: msg!("capture-companion-deal", number),
            rows: vec![KeyRow::new("cards", label, cards)],
            say: Message::sentences([msg!("capture-companion-lay"), then]),
            keys: vec![Key::button(msg!("capture-companion-laid"), "laid").main()],
            ..Sheet::default()
        }
    }
}
