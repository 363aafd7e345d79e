//! Events in words.

use cardfray_engine::scene::{Narration, Weight, seat_id};
use cardfray_engine::{Narrator, Rules, counted};

use super::event::Event;
use super::floor::{BACK_ROW, WIDE_OF_A_ROW};
use super::scene::{target_id, thrown_id, whereabouts};
use super::state::{DRAWING_MISSES, Phase, TargetPractice};

pub fn narrate(event: &Event, narrator: &Narrator) -> Narration {
    match *event {
        Event::Threw { seat, aim } => Narration::new(
            "throw",
            seat,
            format!("{} {}.", narrator.does(seat, "throw"), whereabouts(aim)),
        )
        .weighing(Weight::Minor),
        Event::Landed {
            card,
            captured,
            left,
            total,
        } => {
            let total = total
                .map(|total| format!("{total} in all, "))
                .unwrap_or_default();
            let (kind, result) = match (captured.len(), left) {
                (0, _) if card.spot.y < -WIDE_OF_A_ROW => ("miss", "falls short".to_owned()),
                (0, _) if card.spot.y > BACK_ROW + WIDE_OF_A_ROW => {
                    ("miss", "flies too far".to_owned())
                }
                (0, _) => ("miss", "misses".to_owned()),
                (1, 0) => (
                    "capture",
                    format!("captures the last target: {total}none left"),
                ),
                (count, _) => (
                    "capture",
                    format!("captures {}: {total}{left} left", counted(count, "target")),
                ),
            };
            let targets = captured
                .iter()
                .map(|target| target_id(card.by.other(), target));
            Narration::new(
                kind,
                card.by,
                format!("{} card {result}.", narrator.whose_first(card.by)),
            )
            .weighing(if captured.len() > 2 || left == 0 {
                Weight::Major
            } else {
                Weight::Normal
            })
            .focusing([thrown_id(card)].into_iter().chain(targets))
        }
        Event::PickedUp { seat, targets } => {
            let text = format!(
                "{} up {}.",
                narrator.does(seat, "pick"),
                counted(targets + 1, "card")
            );
            Narration::new("pickup", seat, text).weighing(Weight::Minor)
        }
        Event::RanOut { seat } => Narration::new(
            "empty",
            seat,
            format!(
                "{} no card left, so the turn passes.",
                narrator.does(seat, "have")
            ),
        ),
        Event::Collected { seat, cards } => {
            let text = format!(
                "{} {} from the floor.",
                narrator.does(seat, "collect"),
                counted(cards, "card")
            );
            Narration::new("collect", seat, text)
        }
        Event::Resigned { seat } => Narration::new(
            "resign",
            seat,
            format!("{}.", narrator.does(seat, "resign")),
        )
        .weighing(Weight::Major)
        .focusing([seat_id(seat)]),
    }
}

pub fn verdict(game: &TargetPractice, narrator: &Narrator) -> String {
    match game.phase {
        Phase::Cleared { winner } => {
            let (wins, score) = (narrator.does(winner, "win"), game.standing(winner));
            format!(
                "{wins} by capturing the last target, with a score of {score} for the targets kept."
            )
        }
        Phase::Resigned { winner } => format!(
            "{}: {} resigned.",
            narrator.does(winner, "win"),
            narrator.who(winner.other())
        ),
        _ => format!("A draw: {DRAWING_MISSES} throws running captured nothing."),
    }
}
