//! A menu from a game's steps and shortcuts.

use super::{Inputs, Menu, Offer, UNFINISHED, steps};
use crate::scene::Scene;
use crate::{Game, Narrator, Seat};

/// The menu of a seat that may act.
pub fn menu<G: Game>(
    view: &G::View,
    scene: &Scene,
    seat: Seat,
    draft: &G::Draft,
    narrator: &Narrator,
) -> Menu {
    let shortcuts = G::shortcuts(view, seat, draft, narrator).into_iter();
    let mut offers: Vec<Offer> = shortcuts
        .map(|(mv, offer)| Offer {
            text: G::write(&mv, seat),
            ..offer
        })
        .collect();
    if G::STEPS_COVER_EVERY_MOVE {
        for step in steps::<G>(view, seat, draft) {
            let mut next = draft.clone();
            let text = match G::advance(view, seat, &mut next, step) {
                Some(mv) => G::write(&mv, seat),
                None => G::write_draft(&next, seat) + UNFINISHED,
            };
            if offers.iter().all(|offer| offer.text != text) {
                offers.push(Offer {
                    text,
                    ..G::offer(view, seat, draft, step, narrator)
                });
            }
        }
    }
    let pieces = scene.zones.iter().flat_map(|zone| &zone.cards);
    let why_not = pieces
        .filter(|piece| {
            offers
                .iter()
                .all(|offer| offer.tap.as_ref() != Some(&piece.id))
        })
        .filter_map(|piece| {
            let reason = G::why_not(view, seat, draft, &piece.id)?;
            Some((piece.id.to_string(), reason))
        })
        .collect();
    Menu {
        prompt: G::prompt(view, seat, draft, narrator),
        offers,
        why_not,
    }
}

/// The inputs that make a legal move.
pub fn inputs<G: Game>(view: &G::View, seat: Seat, mv: &G::Move, narrator: &Narrator) -> Inputs {
    let (mut inputs, mut draft) = (Inputs::default(), G::Draft::default());
    for step in G::steps_of(view, seat, mv).unwrap_or_default() {
        let offer = G::offer(view, seat, &draft, step, narrator);
        inputs.taps.extend(offer.tap);
        inputs.aim = offer.aim;
        G::advance(view, seat, &mut draft, step);
    }
    inputs
}
