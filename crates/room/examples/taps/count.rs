//! Turns a move into the taps that the page asks for, and judges each.

use std::collections::BTreeSet;

use cardfray_engine::menu::{Menu, Offer, unfinished};
use cardfray_engine::{Position, Seat};
use cardfray_games::superjack::Superjack;
use cardfray_table::Table;

use crate::Result;
use crate::later::{WAYS_ON, lost_by_waiting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tap {
    Decides,
    /// Pass, No blocks or End turn, with nothing else on offer.
    OnlyWayOn,
    /// Pass or No blocks, where all else that is on offer would come to the same later in the turn.
    NothingAtStake,
    /// A step after which only one move can come, counting gems of one rank and colour as the same.
    ForcedStep,
    /// The answer to "Are you sure?"
    Confirmation,
}

pub fn taps(
    game: &dyn Table,
    position: &Position<Superjack>,
    seat: Seat,
    mv: &str,
) -> Result<Vec<Tap>> {
    let (mut taps, mut draft) = (Vec::new(), String::new());
    loop {
        let menu = game.menu(seat, &draft)?;
        let offer = toward(&menu, mv).ok_or("no offer leads to the move")?;
        let is_way_on = draft.is_empty() && WAYS_ON.contains(&mv);
        let mut moves = BTreeSet::new();
        gather(game, seat, &menu, &mut moves)?;
        let tap = match (is_way_on, moves.len()) {
            (true, 1) => Tap::OnlyWayOn,
            (false, 1) => Tap::ForcedStep,
            (true, _) if mv != "end" && lost_by_waiting(position, seat).is_none() => {
                Tap::NothingAtStake
            }
            _ => Tap::Decides,
        };
        taps.push(tap);
        // A card with several uses opens a list of them.
        let shares_card = |other: &&Offer| other.tap.is_some() && other.tap == offer.tap;
        taps.extend((menu.offers.iter().filter(shares_card).count() > 1).then_some(tap));
        taps.extend(offer.warning.as_ref().map(|_| Tap::Confirmation));
        match unfinished(&offer.text) {
            Some(start) => draft = start.to_owned(),
            None => return Ok(taps),
        }
    }
}

/// The offer that is the move, or else the one that goes furthest toward it, which is how the page shows a hint.
fn toward<'a>(menu: &'a Menu, mv: &str) -> Option<&'a Offer> {
    let words = |text: &str| text.replace(',', "").trim_end().to_owned() + " ";
    let leads = |offer: &&Offer| match unfinished(&offer.text) {
        Some(start) => words(mv).starts_with(&words(start)),
        None => offer.text == mv,
    };
    let offers = menu.offers.iter().filter(leads);
    offers.max_by_key(|offer| (offer.text == mv, offer.text.len()))
}

/// Finds up to two different moves that a menu leads to.
fn gather(
    game: &dyn Table,
    seat: Seat,
    menu: &Menu,
    moves: &mut BTreeSet<Vec<String>>,
) -> Result<()> {
    for offer in &menu.offers {
        match unfinished(&offer.text) {
            _ if moves.len() > 1 => break,
            Some(start) => gather(game, seat, &game.menu(seat, start)?, moves)?,
            None => drop(moves.insert(likeness(&offer.text))),
        }
    }
    Ok(())
}

/// A move's words, with each gem known only by its rank and colour.
fn likeness(mv: &str) -> Vec<String> {
    let word = |word: &str| match word.as_bytes() {
        [b'2'..=b'7', ..] => word.replace('H', "D").replace('S', "C"),
        _ => word.to_owned(),
    };
    mv.split(' ').map(word).collect()
}
