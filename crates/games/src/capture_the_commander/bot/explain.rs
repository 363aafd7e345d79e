//! What a move does and what it risks, be it good or bad, with its exact odds.

use cardfray_engine::{Knowledge, Message, Narrator, msg};

use super::super::state::{CaptureTheCommander, Move};
use super::duel::{Duel, odds};
use crate::coaching::percent;

pub fn explain(
    knowledge: &Knowledge<CaptureTheCommander>,
    mv: Move,
    narrator: &Narrator,
) -> Message {
    let (table, duel) = (
        &knowledge.view.table,
        Duel::of(knowledge, &odds(knowledge), mv),
    );
    let prize = duel.foe.filter(|_| duel.wins > 0.0).and_then(|foe| {
        let before = table.pyramids[foe.place.seat].depth();
        match duel.foe_depth {
            0 if table.still_in.len() == 2 => Some(msg!("commander-why-prize.game")),
            0 => Some(msg!("commander-why-prize.rival")),
            depth if depth == before => None,
            1 => Some(msg!("commander-why-prize.opens")),
            count => Some(msg!("commander-why-prize.step", count)),
        }
    });
    let (risk, before) = (percent(duel.loses), table.pyramids[knowledge.seat].depth());
    let price = match duel.own_depth {
        _ if duel.loses == 0.0 => None,
        0 => Some(msg!("commander-why-price.out", risk)),
        1 if before > 1 => Some(msg!("commander-why-price.opens", risk)),
        _ => None,
    };
    let odds = msg!("commander-why", duel = duel.in_words(narrator));
    Message::sentences([Some(odds), prize, price].into_iter().flatten())
}
