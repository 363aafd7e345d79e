//! The table as one seat sees it, in plain text.

use cardfray_engine::scene::{Badge, Piece, Scene, Zone};
use cardfray_engine::{
    Game, Info, Language, MAX_SEATS, Message, Name, Narrator, Seat, Viewer, spaced,
};
use cardfray_words::ENGLISH;

use crate::episode::Episode;

pub type Names = [&'static str; MAX_SEATS];
/// As PettingZoo has them.
pub const AGENTS: Names = ["player_0", "player_1", "player_2", "player_3"];
/// As record notation counts them.
pub const NUMBERED: Names = ["Seat 1", "Seat 2", "Seat 3", "Seat 4"];

pub fn english(message: &Message) -> String {
    ENGLISH.say(message).into_owned()
}

/// The seat's scene, and in words what it is asked or how the game ended.
pub fn scene<G: Game>(episode: &Episode<G>, seat: Seat, names: &Names) -> (Scene, Vec<String>) {
    let (view, mut words) = (episode.state.view(Viewer::Seat(seat)), Vec::new());
    let narrator = Narrator {
        reader: Some(seat),
        names: &names.map(Name::given),
    };
    if episode.is_over() {
        words.push(english(&G::verdict(&view, &narrator)));
    } else if seat == episode.seat {
        words.push(english(
            &G::prompt(&view, seat, &episode.draft, &narrator).text,
        ));
        let begun = G::write_draft(&episode.draft, seat);
        words.extend((!begun.is_empty()).then(|| format!("So far: {begun}")));
    }
    (G::scene(&view, &narrator), words)
}

pub fn render<G: Game>(episode: &Episode<G>, seat: Seat, names: &Names) -> String {
    let (scene, words) = scene(episode, seat, names);
    let title = format!(
        "{}, as {} sees it: {}",
        english(&G::INFO.title()),
        names[seat],
        english(&scene.phase)
    );
    let mut lines = vec![noted(G::INFO, title, &scene.badges, &[])];
    for (name, player) in names.iter().zip(&scene.players) {
        let standing = format!("{name}: {}", english(&G::INFO.standing(player.standing)));
        lines.push(noted(
            G::INFO,
            standing,
            &player.badges,
            if player.out { &["out"] } else { &[] },
        ));
    }
    lines.extend(scene.zones.iter().map(|own| zone(G::INFO, own)));
    lines.extend(
        scene
            .links
            .iter()
            .map(|link| format!("{} {} {}", link.from, link.kind, link.to)),
    );
    lines.extend(words);
    lines.join("\n")
}

/// The zones in which a seat sees more than a spectator does.
pub fn secrets<G: Game>(state: &G, seat: Seat) -> String {
    let narrator = Narrator {
        reader: None,
        names: &NUMBERED.map(Name::given),
    };
    let zones = |viewer| {
        let scene = G::scene(&state.view(viewer), &narrator);
        scene.zones.into_iter().map(|own| zone(G::INFO, &own))
    };
    let open: Vec<String> = zones(Viewer::Spectator).collect();
    let hidden = zones(Viewer::Seat(seat)).filter(|own| !open.contains(own));
    hidden.collect::<Vec<_>>().join("; ")
}

fn zone(info: &Info, zone: &Zone) -> String {
    let piece = |piece: &Piece| {
        let name = spaced(
            piece
                .name
                .iter()
                .map(english)
                .chain(piece.face.map(|face| face.to_string())),
        );
        let name = piece
            .on
            .as_ref()
            .map_or(name.clone(), |under| format!("{name} on {under}"));
        noted(info, name, &piece.badges, &piece.marks)
    };
    let hidden = (zone.hidden > 0).then(|| format!("{} face down", zone.hidden));
    let cards: Vec<String> = zone.cards.iter().map(piece).chain(hidden).collect();
    format!(
        "{}: {}",
        english(&zone.label),
        if cards.is_empty() {
            "none".to_owned()
        } else {
            cards.join(", ")
        }
    )
}

fn noted(info: &Info, text: String, badges: &[Badge], marks: &[&str]) -> String {
    let badges = badges
        .iter()
        .map(|badge| english(&info.badge(badge)))
        .filter(|badge| !text.ends_with(badge));
    let notes: Vec<String> = badges
        .chain(marks.iter().map(ToString::to_string))
        .collect();
    if notes.is_empty() {
        text
    } else {
        format!("{text} ({})", notes.join("; "))
    }
}
