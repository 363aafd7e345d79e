//! The prompt and the choices at each step of a move, with the arithmetic done.

use cardfray_engine::menu::{Offer, Progress, Prompt};
use cardfray_engine::{Card, Message, Refusal, msg};

use super::bag::{Bag, is_high};
use super::board::{Board, Move};
use super::legal::{self, Illegal};
use super::narration::copying;
use super::scene::{handles, held};
use super::secrecy::View;
use super::steps::{Choice, Draft, Purpose};

pub fn prompt(view: &View, draft: &Draft) -> Prompt {
    let (board, picked, purpose) = (&view.board, draft.picked(), draft.purpose_on(&view.board));
    let text = match purpose {
        Purpose::Discard => msg!("capture-ask-discard", size = board.hand_size),
        Purpose::Open if picked.is_empty() => opening(board),
        Purpose::Open if board.row.iter().any(|target| board.pays(picked, target)) => {
            msg!("capture-ask-enemy")
        }
        Purpose::Open => msg!("capture-ask-more"),
        Purpose::Capture(target) if board.pays(picked, target) => {
            msg!("capture-ask-enough", target)
        }
        Purpose::Capture(target) => msg!("capture-ask-spend", target, need = target.rank()),
        Purpose::Yield => msg!("capture-ask-yield", enemy = board.row.front()),
        Purpose::Sacrifice if picked.is_empty() => msg!("capture-ask-sacrifice"),
        Purpose::Sacrifice if picked.len() == 1 => msg!("capture-ask-second"),
        Purpose::Sacrifice | Purpose::Bury => msg!("capture-ask-bury"),
    };
    let (total, target) = match purpose {
        Purpose::Capture(target) => (Some(progress(board, picked, target)), Some(target)),
        Purpose::Open => (open_total(board, picked), None),
        _ => (None, None),
    };
    let suit = target.or(picked.plain().first()).map(Card::suit);
    let progress = suit.filter(|_| total.is_some()).map(|suit| Progress {
        have: board.worth(picked, suit),
        need: target.map(Card::rank),
        copied: board.copied(picked, suit).filter(|_| picked.jokers() > 0),
    });
    let picked = handles(board.hand, picked).chain(target.map(|target| target.to_string()));
    Prompt {
        total,
        progress,
        picked: picked.map(Into::into).collect(),
        ..Prompt::new(text)
    }
}

fn opening(board: &Board) -> Message {
    let can_capture = board.row.iter().any(|target| board.can_capture(target));
    match (can_capture, can_yield_safely(board), board.can_sacrifice()) {
        (true, ..) => msg!("capture-opening"),
        (false, ..) if !board.can_yield() => msg!("capture-opening.front-empty"),
        (false, true, true) => msg!("capture-opening.yield-or-sacrifice"),
        (false, true, false) => msg!("capture-opening.yield"),
        (false, false, true) => msg!("capture-opening.sacrifice"),
        (false, false, false) => msg!("capture-opening.lost"),
    }
}

fn can_yield_safely(board: &Board) -> bool {
    !is_high(board.row.front()) && !board.hand.low().is_empty()
}

/// "8 spent, 10 needed (the Joker copies 4H)".
fn progress(board: &Board, spent: Bag, target: Card) -> Message {
    let (suit, need) = (target.suit(), target.rank());
    let (worth, copied) = (board.worth(spent, suit), board.copied(spent, suit));
    msg!(
        "capture-progress",
        worth,
        need,
        jokers = copying(spent, copied),
        copied
    )
}

/// What cards picked before a target are worth, if they are of one suit.
fn open_total(board: &Board, picked: Bag) -> Option<Message> {
    let suit = picked.plain().first()?.suit();
    let (worth, copied) = (board.worth(picked, suit), board.copied(picked, suit));
    let jokers = copying(picked, copied);
    (picked.following(suit) == picked).then(|| msg!("capture-total", worth, suit, jokers, copied))
}

pub fn offer(view: &View, draft: &Draft, choice: Choice) -> Offer {
    let (board, picked, purpose) = (&view.board, draft.picked(), draft.purpose_on(&view.board));
    match (choice, purpose) {
        (Choice::Hand(card), _) => hand_offer(view, picked, purpose, card),
        (Choice::Enemy(place), Purpose::Open) => {
            let target = board.row.at(place);
            let offer = Offer::tap(target.to_string(), msg!("capture-offer-capture", target))
                .of_kind("capture");
            if picked.is_empty() {
                let (need, worth) = (target.rank(), board.strength(target.suit()));
                return offer.preview(msg!("capture-preview-takes", target, need, worth));
            }
            offer.preview(capture_preview(board, target, picked))
        }
        (Choice::Enemy(place), _) => {
            let enemy = board.row.at(place);
            let offer = Offer::tap(enemy.to_string(), msg!("capture-offer-bury", enemy))
                .preview(msg!("capture-preview-bury", cards = picked, enemy));
            warn_if_emptied(offer, view, picked)
        }
        (Choice::Yield, _) => {
            let (bare, enemy) = (
                Offer::button(msg!("capture-offer-yield")),
                board.row.front(),
            );
            match picked.iter().next() {
                Some(card) => yielding(
                    Offer::button(msg!("capture-offer-yield-card", card)),
                    view,
                    card,
                ),
                None if is_high(enemy) => bare.preview(msg!("capture-preview-yield-high", enemy)),
                None => bare.preview(msg!("capture-preview-yield-any", enemy)),
            }
        }
        (Choice::Sacrifice, _) => Offer::button(msg!("capture-offer-sacrifice", cards = picked))
            .preview(msg!("capture-preview-sacrifice")),
        // The cards to spend are raised already.
        (Choice::Confirm, Purpose::Capture(target)) => Offer {
            label: msg!("capture-offer-capture", target),
            ..capturing(board, target, picked).primary()
        },
        (Choice::Confirm, _) => discarding(view, picked).primary(),
    }
}

fn hand_offer(view: &View, picked: Bag, purpose: Purpose, card: Card) -> Offer {
    let (board, more) = (&view.board, picked + Bag::of(card));
    let tap = |label| {
        let id = handles(board.hand - picked, Bag::of(card))
            .next()
            .unwrap_or_default();
        let left = board.hand - picked;
        let twin = held(left).find(|(other, handle)| *other == card && *handle != id);
        Offer {
            twin: twin.map(|(_, handle)| handle.into()),
            ..Offer::tap(id, label)
        }
    };
    match purpose {
        Purpose::Discard => tap(msg!("capture-offer-discard", cards = Bag::of(card))),
        Purpose::Open => Offer {
            preview: open_total(board, more),
            ..tap(msg!("capture-offer-pick", card))
        },
        Purpose::Capture(target) => {
            tap(msg!("capture-offer-spend", card)).preview(progress(board, more, target))
        }
        Purpose::Yield => yielding(tap(msg!("capture-offer-yield-card", card)), view, card),
        Purpose::Sacrifice | Purpose::Bury => {
            tap(msg!("capture-offer-sacrifice", cards = Bag::of(card)))
        }
    }
}

fn discarding(view: &View, cards: Bag) -> Offer {
    let wanted = usize::from(view.board.hand_size) - (view.board.hand - cards).len();
    let drawn = wanted.min(view.deck + view.discards + cards.len());
    let preview = msg!(
        "capture-preview-draw",
        count = drawn,
        shuffles = drawn > view.deck
    );
    Offer::button(msg!("capture-offer-discard", cards)).preview(preview)
}

fn capturing(board: &Board, target: Card, spent: Bag) -> Offer {
    Offer::button(msg!("capture-offer-capture-with", target, spent))
        .of_kind("capture")
        .preview(capture_preview(board, target, spent))
}

fn capture_preview(board: &Board, target: Card, spent: Bag) -> Message {
    msg!(
        "capture-preview-capture",
        progress = progress(board, spent, target),
        target
    )
}

fn yielding(offer: Offer, view: &View, card: Card) -> Offer {
    let stays = view.board.row_stays && view.enemy_deck == 0 && view.enemies_left() > 1;
    let enemy = view.board.row.front();
    let offer = offer.preview(msg!("capture-preview-yield", card, enemy, stays));
    match view.board.lost_by_yielding(card) {
        Some(high) => offer.warning(msg!("capture-warning-high", card = high)),
        None if view.enemies_left() == 1 => offer,
        None => warn_if_emptied(offer, view, Bag::of(card)),
    }
}

fn warn_if_emptied(offer: Offer, view: &View, given: Bag) -> Offer {
    if given == view.board.hand && view.deck + view.discards == 0 {
        return offer.warning(msg!("capture-warning-emptied"));
    }
    offer
}

pub fn shortcuts(view: &View, draft: &Draft) -> Vec<(Move, Offer)> {
    let (board, picked) = (&view.board, draft.picked());
    let cheapest = |target: Card| {
        let spent = board.cheapest_payment(target, picked)?;
        Some((
            Move::Capture { target, spent },
            capturing(board, target, spent),
        ))
    };
    match draft.purpose_on(board) {
        Purpose::Discard if picked.is_empty() => {
            let offer = Offer {
                label: msg!("capture-offer-discard-all"),
                ..discarding(view, board.hand)
            };
            vec![(Move::Discard(board.hand), offer)]
        }
        // A whole payment is left to its own step, so that a tap on the enemy still takes it.
        Purpose::Open => board
            .row
            .iter()
            .filter(|&target| !board.pays(picked, target))
            .filter_map(cheapest)
            .collect(),
        Purpose::Capture(target) if !board.pays(picked, target) => cheapest(target)
            .map(|(mv, offer)| (mv, offer.primary()))
            .into_iter()
            .collect(),
        _ => Vec::new(),
    }
}

pub fn why_not(view: &View, draft: &Draft, id: &str) -> Option<Message> {
    let (board, picked, purpose) = (&view.board, draft.picked(), draft.purpose_on(&view.board));
    if let Some(enemy) = board.row.iter().find(|card| card.to_string() == id) {
        return why_not_enemy(board, picked, purpose, enemy);
    }
    let (card, _) = held(board.hand).find(|(_, handle)| handle == id)?;
    if handles(board.hand, picked).any(|handle| handle == id) {
        return None;
    }
    Some(match purpose {
        Purpose::Sacrifice | Purpose::Bury if picked.len() == 2 => msg!("capture-not-third"),
        Purpose::Capture(target) => sentence(Illegal::WrongSuit { card, target }),
        Purpose::Sacrifice => sentence(Illegal::HighSacrifice(card)),
        _ if picked.is_empty() => msg!("capture-not-usable", card),
        _ => msg!("capture-not-together", card, picked),
    })
}

fn why_not_enemy(board: &Board, picked: Bag, purpose: Purpose, enemy: Card) -> Option<Message> {
    let (need, worth) = (enemy.rank(), board.strength(enemy.suit()));
    Some(match purpose {
        Purpose::Discard => msg!("capture-not-yet"),
        Purpose::Open if board.can_capture(enemy) => {
            sentence(legal::paid(board, enemy, picked).err()?)
        }
        Purpose::Open if worth == 0 => msg!("capture-not-held", enemy),
        Purpose::Open => msg!("capture-not-enough", enemy, need, worth),
        Purpose::Capture(target) if target == enemy => return None,
        Purpose::Capture(target) => msg!("capture-not-the-target", target),
        Purpose::Yield => msg!("capture-not-yielded"),
        Purpose::Sacrifice | Purpose::Bury => msg!("capture-not-paid-for"),
    })
}

fn sentence(illegal: Illegal) -> Message {
    msg!("why-not", reason = Refusal::from(illegal))
}
