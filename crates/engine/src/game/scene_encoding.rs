use crate::scene::{Handle, Piece, Scene, Zone};
use crate::{Encoding, Knowledge, MAX_SEATS, Narrator, Presentation, Seat, Span, Step};

const CARDS: usize = 53;
/// In the game, out of it, has the turn, and the standing.
const SEAT_LEN: usize = 4;
/// Each card's copies, each card's place, and the cards face down.
const ZONE_LEN: usize = 2 * CARDS + 1;
/// The table's zone, then each seat's.
const ROLE_LEN: usize = (1 + MAX_SEATS) * ZONE_LEN;

/// An [`Encoding`] read off the seat's scene, with the cards that its [memory aid](Presentation::memory_aid) knows
/// turned up. It reads no words, so a game that tells something only in a badge or a note needs its own.
pub trait SceneEncoding: Presentation {
    /// Every [`Step`] is below this.
    const STEP_COUNT: Step;
    /// The role of every zone that a scene can have.
    const ROLES: &'static [&'static str];
    /// The marks that matter to play.
    const MARKS: &'static [&'static str] = &[];
    /// Raise it when a change to the steps or the scene changes the numbers.
    const SCENE_VERSION: u32 = 1;
}

impl<G: SceneEncoding> Encoding for G {
    const ENCODING_VERSION: u32 = G::SCENE_VERSION;
    const ACTIONS: &'static [Span] = &[Span::new(
        "steps",
        G::STEP_COUNT as usize,
        "The game's steps, by number.",
    )];
    const OBSERVATION: &'static [Span] = &[
        Span::new(
            "seats",
            MAX_SEATS * SEAT_LEN,
            "For each seat, from the observer on: in the game, out of it, has the turn, and 128 + its standing.",
        ),
        Span::new(
            "zones",
            G::ROLES.len() * ROLE_LEN,
            "For each role, the table's zone and then each seat's: the copies of each card, its first place counting from 1, and the number face down.",
        ),
        Span::new("picked", CARDS, "The cards of the half-built move."),
        Span::new(
            "marks",
            G::MARKS.len() * CARDS,
            "For each mark, the cards that have it.",
        ),
    ];

    fn encode(seat: Seat, view: &G::View, memory: &G::Memory, draft: &G::Draft, out: &mut [u8]) {
        let knowledge = &Knowledge {
            seat,
            view: view.clone(),
            memory,
        };
        let narrator = Narrator {
            reader: Some(seat),
            names: &[],
        };
        let mut scene = G::scene(view, &narrator);
        turn_up(&mut scene, &G::memory_aid(knowledge, &narrator).known);
        let picked = if *draft == G::Draft::default() {
            Vec::new()
        } else {
            G::prompt(view, seat, draft, &narrator).picked
        };
        let (seats, rest) = out.split_at_mut(MAX_SEATS * SEAT_LEN);
        let (zones, cards) = rest.split_at_mut(G::ROLES.len() * ROLE_LEN);
        encode_seats(&scene, seat, seats);
        encode_zones(&scene, seat, G::ROLES, zones);
        encode_cards(&scene, &picked, G::MARKS, cards);
    }
}

fn turn_up(scene: &mut Scene, known: &[Piece]) {
    for piece in scene.zones.iter_mut().flat_map(|zone| &mut zone.cards) {
        let remembered = known.iter().find(|known| known.id == piece.id);
        piece.face = piece.face.or(remembered.and_then(|known| known.face));
    }
}

/// How many places after the observer the seat with this index sits.
fn seats_on(scene: &Scene, observer: Seat, index: usize) -> usize {
    let players = scene.players.len().max(1);
    (index + players - observer.index()) % players
}

fn encode_seats(scene: &Scene, observer: Seat, out: &mut [u8]) {
    for (index, player) in scene.players.iter().enumerate() {
        let has_turn = scene.turn == Some(Seat::at(index).number());
        let standing = (player.standing.clamp(-128, 127) + 128) as u8;
        let facts = [
            (!player.out).into(),
            player.out.into(),
            has_turn.into(),
            standing,
        ];
        out[seats_on(scene, observer, index) * SEAT_LEN..][..SEAT_LEN].copy_from_slice(&facts);
    }
}

fn encode_zones(scene: &Scene, observer: Seat, roles: &[&str], out: &mut [u8]) {
    for zone in &scene.zones {
        let role = roles.iter().position(|&role| role == zone.role);
        debug_assert!(role.is_some(), "ROLES lacks \"{}\"", zone.role);
        let Some(role) = role else { continue };
        let seat = zone.seat.and_then(|number| Seat::numbered(number.into()));
        let owner = seat.map_or(0, |seat| 1 + seats_on(scene, observer, seat.index()));
        encode_zone(
            zone,
            &mut out[role * ROLE_LEN + owner * ZONE_LEN..][..ZONE_LEN],
        );
    }
}

fn encode_zone(zone: &Zone, out: &mut [u8]) {
    let byte = |count: usize| u8::try_from(count).unwrap_or(u8::MAX);
    let mut face_down = zone.hidden;
    for (place, piece) in zone.cards.iter().enumerate().rev() {
        match piece.face {
            Some(card) => {
                out[card.index()] = out[card.index()].saturating_add(1);
                out[CARDS + card.index()] = byte(place + 1);
            }
            None => face_down += 1,
        }
    }
    out[2 * CARDS] = byte(face_down);
}

fn encode_cards(scene: &Scene, picked: &[Handle], marks: &[&str], out: &mut [u8]) {
    for piece in scene.zones.iter().flat_map(|zone| &zone.cards) {
        let Some(card) = piece.face else { continue };
        let marked = marks.iter().map(|mark| piece.marks.contains(mark));
        let facts = [picked.contains(&piece.id)].into_iter().chain(marked);
        for (plane, holds) in out.chunks_exact_mut(CARDS).zip(facts) {
            plane[card.index()] |= u8::from(holds);
        }
    }
}
