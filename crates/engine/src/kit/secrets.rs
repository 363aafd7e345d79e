//! Checks that nothing a viewer receives depends on a card that it has not seen.

use std::collections::HashSet;

use super::{require, sorted_census};
use crate::{Game, Narrator, Position, Rng, Seat, Seats, Viewer, settle};

fn viewers(players: usize) -> impl Iterator<Item = Viewer> {
    Seats::all(players)
        .iter()
        .map(Viewer::Seat)
        .chain([Viewer::Spectator])
}

/// Rearranging what is hidden changes no view, and so no scene, choice or refusal. Nor does it change the events of
/// the next move, until that move brings a difference into sight.
pub fn check_disguises<G: Game>(
    position: &Position<G>,
    seat: Seat,
    mv: &G::Move,
    rng: &mut Rng,
) -> Result<(), String> {
    let state = position.state();
    for viewer in viewers(position.players()) {
        let twin = state.disguise(viewer.seat(), rng);
        require!(
            twin.view(viewer) == state.view(viewer),
            "the view of {viewer:?} depends on hidden cards"
        );
        if viewer == Viewer::Seat(seat) {
            let same = twin.random_move(seat, &mut rng.clone())
                == state.random_move(seat, &mut rng.clone());
            require!(same, "a random move depends on hidden cards");
        }
        if G::check(&twin.view(Viewer::Seat(seat)), seat, mv).is_err() {
            continue;
        }
        let [real, other] =
            [state, &twin].map(|start| frames(start, seat, mv, viewer, rng.clone()));
        for ((event, _), (twin_event, _)) in real.iter().zip(&other).take_while(|(a, b)| a.1 == b.1)
        {
            require!(
                event == twin_event,
                "{viewer:?} is told {event:?} or {twin_event:?}, by the hidden cards"
            );
        }
        for (event, view) in &real {
            let narrator = Narrator {
                reader: viewer.seat(),
                names: &[],
            };
            require!(
                !G::narrate(event, &narrator).text.is_empty(),
                "{event:?} has no words"
            );
            check_scene::<G>(view, &narrator, position.players())?;
        }
    }
    Ok(())
}

fn frames<G: Game>(
    start: &G,
    seat: Seat,
    mv: &G::Move,
    viewer: Viewer,
    mut rng: Rng,
) -> Vec<(G::Event, G::View)> {
    let (mut state, mut frames) = (start.clone(), Vec::new());
    let mut sink = |now: &G, event: G::Event| {
        frames.extend(G::witness(&event, viewer).map(|seen| (seen, now.view(viewer))))
    };
    state.play(seat, mv, &mut sink);
    settle(&mut state, &mut rng, &mut sink);
    frames
}

fn check_scene<G: Game>(view: &G::View, narrator: &Narrator, players: usize) -> Result<(), String> {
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
pub fn check_samples<G: Game>(
    position: &Position<G>,
    witnessed: &[Vec<G::Event>],
    rng: &mut Rng,
) -> Result<(), String> {
    let state = position.state();
    for (seat, events) in Seats::all(position.players()).iter().zip(witnessed) {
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
        let agreement = world
            .invariants()
            .and_then(|()| state.agrees(&world, seat, events));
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
            G::encode(
                &position.knowledge(seat),
                &G::Draft::default(),
                &mut vec![0; G::OBSERVATION_LEN],
            );
        }
    }
    Ok(())
}
