//! Checks that what a viewer is shown is sound, and that a sampled world fits it.

use std::collections::HashSet;

use super::require::require;
use crate::scaled::Decision;
use crate::{Card, Game, Narrator, Position, Rng, Seats, Viewer};

pub fn viewers(players: usize) -> impl Iterator<Item = Viewer> {
    Seats::all(players)
        .iter()
        .map(Viewer::Seat)
        .chain([Viewer::Spectator])
}

pub fn check_scene<G: Game>(
    view: &G::View,
    narrator: &Narrator,
    players: usize,
) -> Result<(), String> {
    let scene = G::scene(view, narrator);
    require!(
        scene.players.len() == players,
        "the scene has {} players",
        scene.players.len()
    );
    let mut handles = HashSet::new();
    for piece in scene.zones.iter().flat_map(|zone| &zone.cards) {
        require!(
            handles.insert(&piece.id),
            "two pieces have the handle {}",
            piece.id
        );
    }
    Ok(())
}

/// A world sampled from a seat's knowledge is a sound state that agrees with all that the seat has seen.
/// What was `witnessed` is not known of a game that was set up.
pub fn check_samples<G: Game>(
    position: &Position<G>,
    witnessed: Option<&[Vec<G::Event>]>,
    rng: &mut Rng,
) -> Result<(), String> {
    let state = position.state();
    for seat in Seats::all(position.players()).iter() {
        let knowledge = position.knowledge(seat);
        let world = G::sample(&knowledge, rng);
        require!(
            world.view(Viewer::Seat(seat)) == knowledge.view,
            "seat {seat}'s sample looks different: {world:?}"
        );
        require!(
            world.next() == state.next(),
            "seat {seat}'s sample awaits something else"
        );
        require!(
            sorted_census(&world) == sorted_census(state),
            "seat {seat}'s sample has other cards: {world:?}"
        );
        let agreement = world.invariants().and_then(|()| {
            witnessed.map_or(Ok(()), |events| {
                state.agrees(&world, seat, &events[seat.index()])
            })
        });
        agreement.map_err(|fault| format!("seat {seat}'s sample is wrong: {fault}"))?;
        G::memory_aid(
            &knowledge,
            &Narrator {
                reader: Some(seat),
                names: &[],
            },
        );
    }
    Ok(())
}

/// A finished game can be shown, told and encoded for everyone.
pub fn check_ending<G: Game>(position: &Position<G>) -> Result<(), String> {
    for viewer in viewers(position.players()).chain([Viewer::AllCards]) {
        let (view, narrator) = (
            position.state().view(viewer),
            Narrator {
                reader: viewer.seat(),
                names: &[],
            },
        );
        require!(
            !G::verdict(&view, &narrator).is_empty(),
            "the end has no verdict"
        );
        check_scene::<G>(&view, &narrator, position.players())?;
        if let Some(seat) = viewer.seat() {
            let knowledge = position.knowledge(seat);
            G::encode(
                knowledge.seat,
                &knowledge.view,
                knowledge.memory,
                &G::Draft::default(),
                &mut vec![0; G::OBSERVATION_LEN],
            );
            Decision::new(&knowledge, &G::Draft::default()).summary(&mut vec![0; G::SUMMARY_LEN]);
        }
    }
    Ok(())
}

pub fn sorted_census<G: Game>(state: &G) -> Vec<Card> {
    let mut cards = state.census();
    cards.sort_unstable();
    cards
}
