//! What a card does and what it risks, be it good or bad.

use cardfray_engine::{Card, Knowledge, Message, Narrator, Rng, msg};

use super::heuristic::suits_in;
use super::reply::{Hands, told};
use crate::twelve_man_combat::hand::is_ace;
use crate::twelve_man_combat::state::TwelveManCombat;

/// From this chance that the rival has no answer, it is told.
const WORTH_TELLING: f64 = 0.1;

pub fn explain(knowledge: &Knowledge<TwelveManCombat>, card: Card, narrator: &Narrator) -> Message {
    let (view, seat) = (&knowledge.view, knowledge.seat);
    let (rival, kept) = (
        narrator.who(seat.other()),
        view.sides[seat].hand.without(card),
    );
    let aces = kept.iter().filter(|&card| is_ace(card)).count();
    if card == view.field.last {
        let left = view.field.men[seat.other()].saturating_sub(1);
        return msg!("twelve-explain-twin", card, rival, left);
    }
    let Some(reply) = Hands::of(knowledge, &mut Rng::new(0)).reply_to(card) else {
        return msg!("twelve-explain-ace", card, aces);
    };
    let unanswered = (reply.none >= WORTH_TELLING).then(|| {
        let (chance, surety) = told(reply.none);
        msg!(
            "twelve-unanswered",
            card,
            rival = rival.clone(),
            chance,
            surety
        )
    });
    let twin = (reply.none < 1.0).then(|| {
        let (chance, surety) = told(reply.twin);
        msg!("twelve-twin", card, rival, chance, surety)
    });
    let rest = if view.playable(seat).len() == 1 {
        Some(msg!("twelve-explain-only", card))
    } else {
        let (suits, ace) = (suits_in(kept.set()), aces > 0);
        (unanswered.is_none() && reply.twin < 1.0).then(|| msg!("twelve-explain-keep", suits, ace))
    };
    Message::sentences([twin, unanswered, rest].into_iter().flatten())
}
