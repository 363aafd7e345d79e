//! What a person is asked and offered. Any aim is legal, so the offers are only suggestions.

use cardfray_engine::menu::{Offer, Prompt};
use cardfray_engine::scene::{Narration, Scene};
use cardfray_engine::{Narrator, Notation, Presentation, Seat, Step, Steps, counted};

use super::event::Event;
use super::narration;
use super::odds::{Shot, chart};
use super::scene::{self, point};
use super::state::{Action, COLLECT_TIME, COLLECTED, Move, TargetPractice};

const SUGGESTIONS: usize = 5;
/// Suggested aims lie at least this many millimetres apart.
const APART: i16 = 200;

impl Presentation for TargetPractice {
    fn scene(view: &Self, narrator: &Narrator) -> Scene {
        scene::scene(view, narrator)
    }

    fn narrate(event: &Event, narrator: &Narrator) -> Narration {
        narration::narrate(event, narrator)
    }

    fn describe(mv: &Move, _: Seat, _: &Narrator) -> String {
        match mv.action {
            Action::Throw(aim) => format!("throw {}", scene::whereabouts(aim)),
            Action::Collect => "collect cards".to_owned(),
        }
    }

    fn verdict(view: &Self, narrator: &Narrator) -> String {
        narration::verdict(view, narrator)
    }

    fn prompt(view: &Self, seat: Seat, _: &Self::Draft, narrator: &Narrator) -> Prompt {
        if view.must_collect(seat) {
            return Prompt::new("You are out of cards. Collect some from the floor.");
        }
        let whose = narrator.whose(seat.other());
        Prompt::new(match view.quarry(seat).len() {
            left if view.floor.speed => format!(
                "No turns: keep throwing! {} to go.",
                counted(left, "target")
            ),
            1 => format!("Throw a card at {whose} last target."),
            left => format!("Throw a card at {whose} {left} targets."),
        })
    }

    fn offer(view: &Self, seat: Seat, draft: &Self::Draft, step: Step, _: &Narrator) -> Offer {
        let mut next = draft.clone();
        match Self::advance(view, seat, &mut next, step) {
            Some(mv) => offer_of(mv, Self::write(&mv, seat)),
            None => Offer::button(Self::write_draft(&next, seat)).of_kind("throw"),
        }
    }

    fn shortcuts(view: &Self, seat: Seat, _: &Self::Draft, _: &Narrator) -> Vec<(Move, Offer)> {
        if view.must_collect(seat) {
            let (cards, seconds) = (
                counted(view.thrown.len().min(COLLECTED), "card"),
                COLLECT_TIME / 1000,
            );
            let offer = offer_of(Move::COLLECT, "Collect cards")
                .preview(format!("Picking up {cards} takes {seconds} seconds."));
            return vec![(Move::COLLECT, offer.primary())];
        }
        let offer = |(rank, shot): (usize, &Shot)| {
            let prospects = shot.prospects(view.quarry(seat));
            let offer = offer_of(Move::throw(shot.aim), format!("Aim at {}", point(shot.aim)))
                .preview(format!("{prospects}."));
            (
                Move::throw(shot.aim),
                Offer {
                    primary: rank == 0,
                    ..offer
                },
            )
        };
        suggestions(view, seat)
            .into_iter()
            .enumerate()
            .map(offer)
            .collect()
    }

    fn why_not(view: &Self, seat: Seat, _: &Self::Draft, id: &str) -> Option<String> {
        let mut own = view.sides[seat]
            .standing
            .iter()
            .map(|target| scene::target_id(seat, target));
        own.any(|handle| handle == id)
            .then(|| "That is your own target. Throw at the other side's.".to_owned())
    }
}

fn offer_of(mv: Move, label: impl Into<String>) -> Offer {
    match mv.action {
        Action::Throw(aim) => Offer {
            aim: Some(aim),
            ..Offer::button(label).of_kind("throw")
        },
        Action::Collect => Offer::button(label).of_kind("collect"),
    }
}

/// The aim that captures most on average, then the best of those that lie well away from it, and so on.
fn suggestions(game: &TargetPractice, seat: Seat) -> Vec<&'static Shot> {
    let mut shots: Vec<_> = chart(game.floor)
        .iter()
        .map(|shot| (shot.mean_captures(game.quarry(seat)), shot))
        .collect();
    shots.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (mut chosen, best) = (
        Vec::<&Shot>::new(),
        shots.first().map_or(0.0, |best| best.0),
    );
    for (_, shot) in shots
        .into_iter()
        .take_while(|(mean, _)| *mean >= best / 2.0)
    {
        if chosen.len() < SUGGESTIONS
            && chosen
                .iter()
                .all(|other| (other.aim.x - shot.aim.x).abs() >= APART)
        {
            chosen.push(shot);
        }
    }
    chosen
}
