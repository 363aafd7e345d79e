//! What a person is asked and offered. Any aim is legal, so the offers are only suggestions.

use cardfray_engine::companion::{Screen, Sitting};
use cardfray_engine::menu::{Offer, Prompt};
use cardfray_engine::scene::{Narration, Scene};
use cardfray_engine::{
    Message, Narrator, Notation, Presentation, Refusal, Seat, Spot, Step, Steps, msg,
};

use super::companion::Range;
use super::event::Event;
use super::narration;
use super::odds::{Shot, chart};
use super::scene;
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

    fn describe(mv: &Move, _: Seat, _: &Narrator) -> Message {
        match mv.action {
            Action::Throw(aim) => msg!("target-move-throw", place = scene::whereabouts(aim)),
            Action::Collect => msg!("target-move-collect"),
        }
    }

    fn verdict(view: &Self, narrator: &Narrator) -> Message {
        narration::verdict(view, narrator)
    }

    fn prompt(view: &Self, seat: Seat, _: &Self::Draft, narrator: &Narrator) -> Prompt {
        if view.must_collect(seat) {
            return Prompt::new(msg!("target-prompt-collect"));
        }
        let left = view.quarry(seat).len();
        Prompt::new(if view.floor.speed {
            msg!("target-prompt-speed", left)
        } else {
            msg!(
                "target-prompt-throw",
                rival = narrator.who(seat.other()),
                left
            )
        })
    }

    fn offer(view: &Self, seat: Seat, draft: &Self::Draft, step: Step, _: &Narrator) -> Offer {
        let mut next = draft.clone();
        match Self::advance(view, seat, &mut next, step) {
            Some(mv) => offer_of(mv, Message::plain(Self::write(&mv, seat))),
            None => Offer::button(Message::plain(Self::write_draft(&next, seat))).of_kind("throw"),
        }
    }

    fn shortcuts(view: &Self, seat: Seat, _: &Self::Draft, _: &Narrator) -> Vec<(Move, Offer)> {
        if view.must_collect(seat) {
            let (count, seconds) = (view.thrown.len().min(COLLECTED), COLLECT_TIME / 1000);
            let offer = offer_of(Move::COLLECT, msg!("target-offer-collect")).preview(msg!(
                "target-preview-collect",
                count,
                seconds
            ));
            return vec![(Move::COLLECT, offer.primary())];
        }
        let offer = |(rank, shot): (usize, &Shot)| {
            let (chance, mean) = shot.prospects(view.quarry(seat));
            let Spot { x, y, .. } = shot.aim;
            let offer = offer_of(Move::throw(shot.aim), msg!("target-offer-aim", x, y))
                .preview(msg!("target-preview-aim", chance, mean));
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

    fn why_not(view: &Self, seat: Seat, _: &Self::Draft, id: &str) -> Option<Message> {
        let mut own = view.sides[seat]
            .standing
            .iter()
            .map(|target| scene::target_id(seat, target));
        own.any(|handle| handle == id)
            .then_some(msg!("target-why-not-own"))
    }

    fn companion(sitting: &Sitting) -> Result<Screen, Refusal> {
        sitting.follow::<Range>()
    }
}

fn offer_of(mv: Move, label: Message) -> Offer {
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
