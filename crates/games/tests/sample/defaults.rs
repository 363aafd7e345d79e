//! What a game gets without writing it.

use std::collections::HashMap;

use cardfray_engine::{
    Bot, Card, Encoding, Narrator, Position, Presentation, Rng, Rules, Seat, Secrecy, Setup,
    Silent, Steps, Strategy, Study, Viewer, menu, wilson_interval,
};

use crate::whist::Whist;
use crate::{dealt, said};

const FIRST: Seat = Seat::at(0);
const SECOND: Seat = Seat::at(1);

fn narrator(seat: Seat) -> Narrator<'static> {
    Narrator {
        reader: Some(seat),
        names: &[],
    }
}

fn deal(seed: u64) -> Position<Whist> {
    let mut position = Position::new(&Setup::standard(Whist::INFO));
    position.settle(&mut Rng::new(seed), &mut Silent);
    position
}

fn winner(bots: [Bot; 2], seed: u64) -> Option<Seat> {
    let (mut position, mut rng) = (deal(seed), Rng::stream(seed, 1));
    while let Some(seat) = position.to_move().first() {
        let card = bots[seat].choose(&position.knowledge(seat), &mut rng);
        position.play(seat, &card, &mut Silent);
    }
    position.state().winner()
}

/// Each deal is played from both seats. Of those that one bot wins both ways, the stronger takes most, beyond luck.
fn assert_stronger(stronger: Bot, weaker: Bot, deals: u64) {
    let (mut won, mut lost) = (0.0, 0.0);
    for seed in 0..deals {
        let as_first = winner([stronger, weaker], seed) == Some(FIRST);
        let as_second = winner([weaker, stronger], seed) == Some(SECOND);
        won += f64::from(as_first && as_second);
        lost += f64::from(!as_first && !as_second);
    }
    println!("{stronger} against {weaker}: {won} to {lost} in {deals} deals");
    let [low, _] = wilson_interval(won / (won + lost), won + lost, 1.96);
    assert!(low > 0.5);
}

#[test]
fn easy_beats_random() {
    assert_stronger(Bot::Easy, Bot::Random, 400);
}

#[test]
fn medium_beats_easy() {
    assert_stronger(Bot::Medium, Bot::Easy, 200);
}

#[test]
#[ignore = "takes half a minute"]
fn hard_beats_medium() {
    assert_stronger(Bot::Hard(None), Bot::Medium, 400);
}

#[test]
fn a_sure_win_and_a_likely_loss_are_told_apart() {
    let mut game = dealt();
    game.play("1: play AS; 2: play 10C; 1: play KS; 2: play JC; 1: play QS; 2: play QC");
    let knowledge = game.position.knowledge(FIRST);
    let [spade, heart] = ["JS", "10H"].map(|card| Card::parse(card).unwrap());
    let chance = |card| Whist::winning_chance(&knowledge, &card, &mut Rng::new(1));
    assert_eq!(chance(spade), 1.0);
    assert!(chance(heart) < 0.95);
    assert!(said(&Whist::explain(&knowledge, &spade, &narrator(FIRST))).contains("100%"));
}

#[test]
fn legal_cards_are_tapped_and_the_others_say_why_not() {
    let mut game = dealt();
    let view = game.play("1: play 10H").state().view(Viewer::Seat(SECOND));
    let scene = Whist::scene(&view, &narrator(SECOND));
    let menu = menu::menu::<Whist>(&view, &scene, SECOND, &(), &narrator(SECOND));
    let taps = menu
        .offers
        .iter()
        .map(|offer| (offer.text.as_str(), offer.tap.as_deref()));
    assert_eq!(
        taps.collect::<Vec<_>>(),
        [("play JH", Some("JH")), ("play KH", Some("KH"))]
    );
    assert_eq!(
        said(&menu.why_not["AC"]),
        "You must follow 10H with a heart."
    );
}

#[test]
fn the_end_is_put_into_words() {
    let mut game = dealt();
    let state = game.play("1: play AS; 2: play 10C; 2: resign").state();
    let verdict = Whist::verdict(&state.view(Viewer::Seat(FIRST)), &narrator(FIRST));
    assert_eq!(
        said(&verdict),
        "The game ends: you with 1 trick and Player 2 out."
    );
    assert_eq!(state.ending(), "won");
}

#[test]
fn observations_are_equal_just_when_views_are() {
    let (mut views, mut observations) = (HashMap::new(), HashMap::new());
    for seed in 0..300 {
        // Few deals played in many ways, so that views recur and differ narrowly.
        let (mut position, mut rng) = (deal(seed % 3), Rng::new(seed));
        while let Some(mover) = position.to_move().first() {
            let knowledge = position.knowledge(FIRST);
            let mut observation = vec![0; Whist::OBSERVATION_LEN];
            Whist::encode(
                knowledge.seat,
                &knowledge.view,
                knowledge.memory,
                &(),
                &mut observation,
            );
            let view = format!("{:?}", knowledge.view);
            assert_eq!(
                *views.entry(observation.clone()).or_insert(view.clone()),
                view
            );
            assert_eq!(
                *observations.entry(view).or_insert(observation.clone()),
                observation
            );
            let card = position.state().random_move(mover, &mut rng);
            position.play(mover, &card, &mut Silent);
        }
    }
    assert!(views.len() > 1000);
}
