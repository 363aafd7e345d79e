//! Finds the fact that makes one move worse than another. The weightiest facts are looked for first.

mod capture;
mod discard;
#[cfg(test)]
mod tests;

use cardfray_engine::Knowledge;

use super::doom::doom;
use super::fact::Fact;
use crate::card_capture::board::Move;
use crate::card_capture::state::CardCapture;

pub fn find(knowledge: &Knowledge<CardCapture>, played: Move, better: Move) -> Option<Fact> {
    if let Some(doom) = doom(knowledge, Some(played)) {
        return Some(Fact::Doomed(doom));
    }
    match (played, better) {
        (Move::Discard(played), Move::Discard(better)) => discard::find(knowledge, played, better),
        _ => capture::find(knowledge, played, better),
    }
}
