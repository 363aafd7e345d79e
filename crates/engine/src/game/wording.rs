//! The default messages of [`Presentation`](crate::Presentation), made from a game's scene and notation.

use crate::menu::{self, Offer, Prompt};
use crate::scene::{Piece, Scene};
use crate::{Card, Info, Message, Narrator, Refusal, Seat, Seats, Step, Steps, Words, msg};

pub fn verdict(scene: &Scene, info: &Info, narrator: &Narrator) -> Message {
    let seats = Seats::all(scene.players.len()).iter().zip(&scene.players);
    let standings = seats.map(|(seat, player)| {
        let (seat, standing) = (narrator.who(seat), info.standing(player.standing));
        if player.out {
            msg!("final-standing-out", seat)
        } else {
            msg!("final-standing", seat, standing)
        }
    });
    msg!("final-standings", standings = standings.collect::<Vec<_>>())
}

pub fn prompt(draft: String) -> Prompt {
    Prompt::new(if draft.is_empty() {
        msg!("prompt-move")
    } else {
        msg!("prompt-go-on", draft)
    })
}

pub fn offer<G: Steps>(
    view: &G::View,
    scene: &Scene,
    seat: Seat,
    draft: &G::Draft,
    step: Step,
) -> Offer {
    let text_after = |step| {
        let mut next = draft.clone();
        match G::advance(view, seat, &mut next, step) {
            Some(mv) => G::write(&mv, seat),
            None => G::write_draft(&next, seat),
        }
    };
    let named_already = cards_in(&G::write_draft(draft, seat)).len();
    let card_of = |step| cards_in(&text_after(step)).get(named_already).copied();
    let steps = menu::steps::<G>(view, seat, draft);
    let card = card_of(step).filter(|&card| {
        steps
            .iter()
            .all(|&other| other == step || card_of(other) != Some(card))
    });
    let label = msg!("offer-notation", text = text_after(step));
    let mut showing = pieces(scene).filter(|piece| card.is_some() && piece.face == card);
    match (showing.next(), showing.next()) {
        (Some(piece), None) => Offer::tap(piece.id.clone(), label),
        _ => Offer::button(label),
    }
}

/// Why the rules refuse the first kind of move that is a verb and this piece's card.
pub fn why_not<G: Steps>(
    view: &G::View,
    scene: &Scene,
    seat: Seat,
    draft: &G::Draft,
    id: &str,
) -> Option<Message> {
    if *draft != G::Draft::default() {
        return None;
    }
    let card = pieces(scene).find(|piece| piece.id == id)?.face?;
    let mv = G::INFO
        .verbs
        .iter()
        .find_map(|verb| G::parse(&format!("{verb} {card}"), seat).ok())?;
    let reason: Refusal = G::check(view, seat, &mv).err()?.into();
    Some(msg!("why-not", reason))
}

fn pieces(scene: &Scene) -> impl Iterator<Item = &Piece> {
    scene.zones.iter().flat_map(|zone| &zone.cards)
}

fn cards_in(text: &str) -> Vec<Card> {
    let words = Words::new(text);
    words
        .rest()
        .iter()
        .filter_map(|word| Card::parse(word))
        .collect()
}
