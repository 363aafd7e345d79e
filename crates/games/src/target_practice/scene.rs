//! The floor as zones and cards.
//!
//! - Zones: for each seat a `floor`, with that seat's targets and the cards thrown at them, and a `deck`, a count of
//!   the cards that it can throw. A card's `at` is its centre in millimetres, as the seat throwing at that floor sees it.
//! - Handles: `target-2-7` is a target of seat 2; `thrown-12` is the game's twelfth throw. All lie face down.
//! - Marks: `target`, `captured`, `thrown`. In the classic game the last two are there only at the landing.
//! - Table badges: `distance` ("2 m"), `scatter` (the standard deviations in x and y, "60 × 100 mm"), `aim` while a card
//!   is in the air ("60 84 0"), `misses` when a draw comes near, and in speed `clock`, the latest move's time ("1250 ms").
//!   With `gaps: printed`, the classic game also has `gaps`. The value of `distance` is in millimetres, and of `scatter` and `aim` a spot.
//! - Stages: `classic` or `speed`, also once the game is over.
//! - Seat badges, in speed only: `ready`, the time at which the seat may move again ("1950 ms"), and `captured`.
//! - Narration kinds: `throw`, `capture` and `miss` (which focus on the thrown card and then its captures), `pickup`,
//!   `empty`, `collect`, `resign`.

use cardfray_engine::scene::{Badge, BadgeValue, Layout, Piece, Player, Scene, Zone};
use cardfray_engine::{Message, Narrator, Next, Rules, Seat, Seats, Spot, msg, spaced};

use super::floor::{BACK_ROW, Target, Targets, WIDE_OF_A_ROW};
use super::state::{DRAWING_MISSES, Phase, TargetPractice, Thrown};

pub fn target_id(owner: Seat, target: Target) -> String {
    format!("target-{owner}-{}", target + 1)
}

pub fn thrown_id(card: Thrown) -> String {
    format!("thrown-{}", card.number)
}

/// As the thrower sees it: "42 cm left, at the back row".
pub fn whereabouts(spot: Spot) -> Message {
    let cm = (i32::from(spot.x).abs() + 5) / 10;
    let side = match (cm, spot.x < 0) {
        (0, _) => "ahead",
        (_, true) => "left",
        (_, false) => "right",
    };
    let depth = match spot.y {
        y if y < -WIDE_OF_A_ROW => "short",
        y if y < BACK_ROW / 4 => "front",
        y if y <= BACK_ROW * 3 / 4 => "between",
        y if y <= BACK_ROW + WIDE_OF_A_ROW => "back",
        _ => "beyond",
    };
    msg!("target-whereabouts", side, cm, depth)
}

pub fn scene(game: &TargetPractice, narrator: &Narrator) -> Scene {
    let (seats, over) = (Seats::all(2).iter(), game.next() == Next::Over);
    let deck = |seat: Seat| {
        Zone::new(
            "deck",
            Some(seat),
            Layout::Pile,
            msg!("target-zone-deck", seat = narrator.who(seat)),
        )
        .hiding(game.sides[seat].cards.into())
    };
    Scene {
        phase: match (over, game.floor.speed) {
            (true, _) => msg!("target-phase-over"),
            (false, true) => msg!("target-phase-speed"),
            (false, false) => msg!("target-phase-throw"),
        },
        stage: if game.floor.speed { "speed" } else { "classic" },
        turn: (!over && !game.floor.speed).then(|| game.thrower.number()),
        badges: badges(game),
        players: seats.clone().map(|seat| player(game, seat)).collect(),
        zones: seats
            .flat_map(|seat| [floor(game, seat, narrator), deck(seat)])
            .collect(),
        links: Vec::new(),
    }
}

fn badges(game: &TargetPractice) -> Vec<Badge> {
    let [x, y, angle] = game.floor.spread().map(|spread| spread as i16);
    let millimetres = 1000 * i32::from(game.floor.metres);
    let mut badges = vec![
        Badge::new(
            "distance",
            msg!("target-metres", metres = game.floor.metres),
        )
        .with(BadgeValue::Number(millimetres)),
        Badge::new("scatter", msg!("target-scatter", x, y)).with(BadgeValue::Spot(Spot {
            x,
            y,
            angle,
        })),
    ];
    badges.extend(
        game.floor
            .wide
            .then(|| Badge::new("gaps", msg!("target-whole-card"))),
    );
    if let Phase::Flying { aim } = game.phase {
        badges.push(
            Badge::new("aim", Message::plain(spaced([aim.x, aim.y, aim.angle])))
                .with(BadgeValue::Spot(aim)),
        );
    }
    if game.misses >= DRAWING_MISSES / 2 {
        badges.push(Badge::new(
            "misses",
            msg!("target-misses", count = game.misses, most = DRAWING_MISSES),
        ));
    }
    badges.extend(
        game.floor
            .speed
            .then(|| Badge::new("clock", time(game.now.into()))),
    );
    badges
}

/// As a move spells it, without separators.
fn time(milliseconds: u64) -> Message {
    msg!("target-time", time = milliseconds.to_string())
}

fn player(game: &TargetPractice, seat: Seat) -> Player {
    let mut badges = Vec::new();
    if game.floor.speed {
        badges.push(Badge::new("ready", time(game.sides[seat].ready)));
        badges.push(Badge::new(
            "captured",
            Message::plain(game.sides[seat.other()].fallen.len()),
        ));
    }
    Player {
        standing: game.standing(seat),
        out: !game.is_in(seat),
        badges,
    }
}

fn floor(game: &TargetPractice, owner: Seat, narrator: &Narrator) -> Zone {
    let side = game.sides[owner];
    let target = |target: Target| {
        let (centre, captured) = (game.floor.centre(target), side.fallen.contains(target));
        let about = if captured {
            msg!("target-about-captured")
        } else {
            msg!("target-about-target")
        };
        let piece = Piece::down(
            target_id(owner, target),
            msg!("target-name-target", x = centre.x, y = centre.y),
        );
        piece
            .about(about)
            .at(centre)
            .marked("target", true)
            .marked("captured", captured)
    };
    let thrown = |&card: &Thrown| {
        // A wild throw's place would otherwise have separators beside its comma.
        let [x, y] = [card.spot.x, card.spot.y].map(|part| part.to_string());
        Piece::down(thrown_id(card), msg!("target-name-thrown", x, y))
            .about(msg!("target-about-thrown"))
            .at(card.spot)
            .marked("thrown", true)
    };
    let targets = Targets(side.standing.0 | side.fallen.0).iter().map(target);
    Zone::new(
        "floor",
        Some(owner),
        Layout::Floor,
        msg!("target-zone-floor", seat = narrator.who(owner)),
    )
    .holding(
        targets.chain(
            game.thrown
                .iter()
                .filter(|card| card.by != owner)
                .map(thrown),
        ),
    )
}
