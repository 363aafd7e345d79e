//! What a move does and what it risks, be it good or bad.

use cardfray_engine::{Card, Knowledge, Message, msg};

use super::doom::{Forces, doom, given_up};
use super::info_state::InfoState;
use super::outlook::{Outlook, high_in_front, weight};
use crate::card_capture::bag::{Bag, HIGH, is_high};
use crate::card_capture::board::{Board, Move};
use crate::card_capture::state::CardCapture;
use crate::coaching::percent;

/// With no more cards of a suit than this, giving one up deserves a word.
const FEW: usize = 2;

pub fn explain(knowledge: &Knowledge<CardCapture>, mv: Move) -> Message {
    if let Some(doom) = doom(knowledge, None) {
        return Message::sentences([msg!("capture-why-lost"), doom.in_words()]);
    }
    if let Some(doom) = doom(knowledge, Some(mv)) {
        return doom.in_words();
    }
    let (now, forces) = (InfoState::of(knowledge), Forces::of(knowledge));
    let (left, front) = (forces.after(&now.board, mv), now.board.row.front());
    let does = match mv {
        Move::Discard(cards) => return discard(&now.board, &Outlook::after(&now, cards)),
        _ if left.enemies.is_empty() => {
            return msg!("capture-why-wins", enemy = forces.enemies);
        }
        Move::Capture { target, spent } if is_high(target) => {
            let count = (left.enemies & HIGH).len();
            msg!("capture-why-high", target, spent, count)
        }
        Move::Capture { target, spent } => {
            let best = forces.held(target.suit()).last().unwrap_or_default();
            let stronger = target.rank() > best.rank();
            msg!("capture-why-low", target, spent, best, stronger)
        }
        Move::Yield(card) => {
            let count = left.enemies.len();
            msg!("capture-why-yield", card, enemy = front, count)
        }
        Move::Sacrifice { given, buried } => {
            let count = knowledge.view.enemy_deck;
            msg!("capture-why-bury", given, enemy = buried, count)
        }
    };
    let risks = thinned(&left, given_up(mv)).or_else(|| {
        let (enemy, chance) = high_in_front(&now.after(&mv))?;
        Some(msg!("capture-why-front", enemy, chance = percent(chance)))
    });
    Message::sentences([does, risks.unwrap_or_default()])
}

fn thinned(left: &Forces, given: Bag) -> Option<Message> {
    let suits = given.plain().iter().map(Card::suit);
    let suit = suits
        .filter(|&suit| !left.high_enemies(suit).is_empty())
        .min_by_key(|&suit| left.held(suit).len())?;
    let (cards, high) = (left.held(suit), left.high_enemies(suit));
    (cards.len() <= FEW).then(|| msg!("capture-why-thin", suit, cards, high))
}

fn discard(board: &Board, outlook: &Outlook) -> Message {
    let promise = |&(place, enemy): &(usize, Card)| outlook.each[place] * weight(place, enemy);
    let places = board.row.places();
    let (place, target) = places
        .max_by(|a, b| promise(a).total_cmp(&promise(b)))
        .unwrap_or_default();
    let (kept, chance) = (outlook.kept, outlook.each[place]);
    let (sure, any) = (chance == 1.0, percent(outlook.any));
    let does = if outlook.any == 0.0 {
        msg!("capture-why-nothing", kept)
    } else if sure {
        msg!("capture-why-sure", kept, target)
    } else if outlook.any - chance < 0.01 {
        msg!("capture-why-chance", kept, target, chance = percent(chance))
    } else {
        let chance = percent(chance);
        msg!("capture-why-chances", kept, target, chance, any)
    };
    let risks =
        (outlook.dead > 0.0).then(|| msg!("capture-why-dead", risk = percent(outlook.dead)));
    Message::sentences([does, risks.unwrap_or_default()])
}
