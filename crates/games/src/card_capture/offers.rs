//! The prompt and the choices at each step of a move, with the arithmetic done.

use cardfray_engine::menu::{Offer, Progress, Prompt};
use cardfray_engine::{Card, Suit, counted, listed};

use super::bag::{Bag, is_high};
use super::board::{Board, Move};
use super::legal::{self, Illegal};
use super::narration::{copying, hand_size};
use super::scene::{handles, held};
use super::secrecy::View;
use super::steps::{Choice, Draft, Purpose};

pub fn prompt(view: &View, draft: &Draft) -> Prompt {
    let (board, picked, purpose) = (&view.board, draft.picked(), draft.purpose_on(&view.board));
    let text = match purpose {
        Purpose::Discard => format!(
            "Pick any cards to discard. Then you draw back up to {}.",
            hand_size(board)
        ),
        Purpose::Open if picked.is_empty() => opening(board).to_owned(),
        Purpose::Open if board.row.iter().any(|target| board.pays(picked, target)) => {
            "Choose the enemy to capture.".to_owned()
        }
        Purpose::Open => "Pick more cards, or choose what to do with these.".to_owned(),
        Purpose::Capture(target) if board.pays(picked, target) => {
            format!("That is enough to capture {target}.")
        }
        Purpose::Capture(target) => {
            format!(
                "Spend {}s worth {} or more to capture {target}.",
                target.suit().name(),
                target.rank()
            )
        }
        Purpose::Yield => format!(
            "Pick a card to give up. It and {} are gone for good.",
            board.row.front()
        ),
        Purpose::Sacrifice if picked.is_empty() => "Pick two cards to sacrifice.".to_owned(),
        Purpose::Sacrifice if picked.len() == 1 => "Pick a second card to sacrifice.".to_owned(),
        Purpose::Sacrifice | Purpose::Bury => "Choose the enemy to bury under its deck.".to_owned(),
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

fn opening(board: &Board) -> &'static str {
    let can_capture = board.row.iter().any(|target| board.can_capture(target));
    match (can_capture, can_yield_safely(board), board.can_sacrifice()) {
        (true, ..) => "Choose an enemy to capture, or the cards to spend.",
        (false, ..) if !board.can_yield() => {
            "You cannot capture anything, and position 1 is empty: sacrifice two cards."
        }
        (false, true, true) => "You cannot capture anything: yield or sacrifice.",
        (false, true, false) => "You cannot capture anything, so you must yield.",
        (false, false, true) => {
            "You cannot capture anything, and yielding loses: sacrifice two cards."
        }
        (false, false, false) => {
            "You cannot capture or sacrifice. All that is left is to yield, which loses."
        }
    }
}

fn can_yield_safely(board: &Board) -> bool {
    !is_high(board.row.front()) && !board.hand.low().is_empty()
}

/// "8 of 10 (the Joker copies 4H)".
fn progress(board: &Board, spent: Bag, target: Card) -> String {
    let suit = target.suit();
    format!(
        "{} of {}{}",
        board.worth(spent, suit),
        target.rank(),
        copying(spent, board.copied(spent, suit))
    )
}

/// What cards picked before a target are worth, if they are of one suit.
fn open_total(board: &Board, picked: Bag) -> Option<String> {
    let suit: Suit = picked.plain().first()?.suit();
    let copying = copying(picked, board.copied(picked, suit));
    (picked.following(suit) == picked)
        .then(|| format!("{} in {}s{copying}", board.worth(picked, suit), suit.name()))
}

pub fn offer(view: &View, draft: &Draft, choice: Choice) -> Offer {
    let (board, picked, purpose) = (&view.board, draft.picked(), draft.purpose_on(&view.board));
    match (choice, purpose) {
        (Choice::Hand(card), _) => hand_offer(view, picked, purpose, card),
        (Choice::Enemy(place), Purpose::Open) => {
            let target = board.row.at(place);
            let offer =
                Offer::tap(target.to_string(), format!("Capture {target}")).of_kind("capture");
            if picked.is_empty() {
                let (needed, suit) = (target.rank(), target.suit());
                return offer.preview(format!(
                    "Takes {needed}; your {}s make {}.",
                    suit.name(),
                    board.strength(suit)
                ));
            }
            offer.preview(capture_preview(board, target, picked))
        }
        (Choice::Enemy(place), _) => {
            let buried = board.row.at(place);
            let offer = Offer::tap(buried.to_string(), format!("Bury {buried}")).preview(format!(
                "{} leave the game, and {buried} goes under the enemy deck.",
                listed(picked.iter())
            ));
            warn_if_emptied(offer, view, picked)
        }
        (Choice::Yield, _) => match picked.iter().next() {
            Some(card) => yielding(Offer::button(format!("Yield {card}")), view, card),
            None if is_high(board.row.front()) => Offer::button("Yield").preview(format!(
                "Loses the game: {} is a high card.",
                board.row.front()
            )),
            None => Offer::button("Yield").preview(format!(
                "{} and one of your cards leave the game.",
                board.row.front()
            )),
        },
        (Choice::Sacrifice, _) => {
            Offer::button(format!("Sacrifice {}", listed(picked.iter())).trim_end())
                .preview("Two of your cards leave the game, and one enemy goes under its deck.")
        }
        (Choice::Confirm, Purpose::Capture(target)) => capturing(board, target, picked).primary(),
        (Choice::Confirm, _) => discarding(view, picked).primary(),
    }
}

fn hand_offer(view: &View, picked: Bag, purpose: Purpose, card: Card) -> Offer {
    let (board, more) = (&view.board, picked + Bag::of(card));
    let tap = |verb: &str| {
        let id = handles(board.hand - picked, Bag::of(card))
            .next()
            .unwrap_or_default();
        Offer::tap(id, format!("{verb} {card}"))
    };
    match purpose {
        Purpose::Discard => tap("Discard"),
        Purpose::Open => Offer {
            preview: open_total(board, more),
            ..tap("Pick")
        },
        Purpose::Capture(target) => tap("Spend").preview(progress(board, more, target)),
        Purpose::Yield => yielding(tap("Yield"), view, card),
        Purpose::Sacrifice | Purpose::Bury => tap("Sacrifice"),
    }
}

fn discarding(view: &View, cards: Bag) -> Offer {
    let wanted = usize::from(view.board.hand_size) - (view.board.hand - cards).len();
    let drawn = wanted.min(view.deck + view.discards + cards.len());
    let label = match cards {
        Bag::EMPTY => "Discard nothing".to_owned(),
        _ => format!("Discard {}", listed(cards.iter())),
    };
    let shuffle = if drawn > view.deck {
        "; your discard pile is shuffled into a new deck"
    } else {
        ""
    };
    Offer::button(label).preview(format!("You draw {}{shuffle}.", counted(drawn, "card")))
}

fn capturing(board: &Board, target: Card, spent: Bag) -> Offer {
    Offer::button(format!("Capture {target} with {spent}"))
        .of_kind("capture")
        .preview(capture_preview(board, target, spent))
}

fn capture_preview(board: &Board, target: Card, spent: Bag) -> String {
    format!(
        "{}. {target} joins your discard pile.",
        progress(board, spent, target)
    )
}

fn yielding(offer: Offer, view: &View, card: Card) -> Offer {
    let stays = view.board.row_stays && view.enemy_deck == 0 && view.enemies_left() > 1;
    let offer = offer.preview(format!(
        "{card} and {} leave the game{}.",
        view.board.row.front(),
        if stays {
            ", and position 1 stays empty"
        } else {
            ""
        }
    ));
    match view.board.lost_by_yielding(card) {
        Some(high) => offer.warning(format!(
            "This loses the game at once: {high} is a high card."
        )),
        None if view.enemies_left() == 1 => offer,
        None => warn_if_emptied(offer, view, Bag::of(card)),
    }
}

fn warn_if_emptied(offer: Offer, view: &View, given: Bag) -> Offer {
    if given == view.board.hand && view.deck + view.discards == 0 {
        return offer.warning("This loses the game at once: you will have no cards left.");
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
                label: "Discard all".to_owned(),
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

pub fn why_not(view: &View, draft: &Draft, id: &str) -> Option<String> {
    let (board, picked, purpose) = (&view.board, draft.picked(), draft.purpose_on(&view.board));
    if let Some(enemy) = board.row.iter().find(|card| card.to_string() == id) {
        return why_not_enemy(board, picked, purpose, enemy);
    }
    let (card, _) = held(board.hand).find(|(_, handle)| handle == id)?;
    if handles(board.hand, picked).any(|handle| handle == id) {
        return None;
    }
    Some(match purpose {
        Purpose::Sacrifice | Purpose::Bury if picked.len() == 2 => {
            "Two cards are enough: choose an enemy.".to_owned()
        }
        _ if card.is_joker() && id == "JK" && (board.hand - picked).jokers() == 2 => {
            "The Jokers are alike: take the other one first.".to_owned()
        }
        Purpose::Capture(target) => sentence(&Illegal::WrongSuit { card, target }),
        Purpose::Sacrifice => sentence(&Illegal::HighSacrifice(card)),
        _ if picked.is_empty() => {
            format!(
                "No capture or sacrifice uses {card}, and position 1 is empty, so you cannot yield."
            )
        }
        _ => format!(
            "No capture or sacrifice uses {card} together with {}.",
            listed(picked.iter())
        ),
    })
}

fn why_not_enemy(board: &Board, picked: Bag, purpose: Purpose, enemy: Card) -> Option<String> {
    let (needed, suit) = (enemy.rank(), enemy.suit());
    Some(match purpose {
        Purpose::Discard => "Discard and draw first. Captures come after that.".to_owned(),
        Purpose::Open if board.can_capture(enemy) => {
            sentence(&legal::paid(board, enemy, picked).err()?)
        }
        Purpose::Open if board.strength(suit) == 0 => {
            format!("{enemy} takes {}s, and you hold none.", suit.name())
        }
        Purpose::Open => {
            format!(
                "{enemy} takes {needed}, and your {}s make only {}.",
                suit.name(),
                board.strength(suit)
            )
        }
        Purpose::Capture(target) if target == enemy => return None,
        Purpose::Capture(target) => {
            format!("You are capturing {target}. Cancel to choose another enemy.")
        }
        Purpose::Yield => {
            "Yielding always removes the enemy in position 1. Pick one of your own cards."
                .to_owned()
        }
        Purpose::Sacrifice | Purpose::Bury => "Pick two of your own cards first.".to_owned(),
    })
}

fn sentence(illegal: &Illegal) -> String {
    let mut text = format!("{illegal}.");
    text[..1].make_ascii_uppercase();
    text
}
