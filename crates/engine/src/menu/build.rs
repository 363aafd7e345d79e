//! A menu from a game's steps and shortcuts.

use std::collections::BTreeMap;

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
    let mut why_not = BTreeMap::new();
    for piece in scene.zones.iter().flat_map(|zone| &zone.cards) {
        let taps = offers.iter().flat_map(|offer| [&offer.tap, &offer.twin]);
        if taps.flatten().all(|tap| *tap != piece.id)
            && let Some(reason) = G::why_not(view, seat, draft, &piece.id)
        {
            why_not.insert(piece.id.to_string(), reason);
        }
    }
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
