//! The sample game of `docs/adding-a-game.md`: it passes the kit, the defaults serve it, and the kit catches it leaking.
#![allow(clippy::unwrap_used)]

mod defaults;
mod leaks;
#[path = "../words/messages.rs"]
mod messages;
mod whist;

use cardfray_engine::Message;
use cardfray_engine::kit::{self, Scenario};
use cardfray_words::Locale;

use whist::Whist;

/// A game outside the registry brings its own catalogue.
static ENGLISH: Locale = Locale::new("en", "en-GB", "English").with_catalogue(WORDS);
const WORDS: &str = include_str!("whist/words.ftl");

/// Seat 1 has every spade and two hearts, and seat 2 has every club and two hearts.
const DEAL: &str = "shuffle deck: 10S JS QS KS AS 10H AH 10C JC QC KC AC JH KH ...";

fn dealt() -> Scenario<Whist> {
    let mut game = Scenario::new(2, &[]);
    game.play(DEAL);
    game
}

fn said(message: &Message) -> String {
    ENGLISH.say_strictly(message).unwrap()
}

#[test]
fn the_sample_passes_the_kit() {
    let coverage = kit::check::<Whist>(20, 4).unwrap();
    assert!(coverage.events > 100, "{coverage:?}");
}

#[test]
fn the_sample_has_words_for_all_that_it_says() {
    assert!(ENGLISH.faults().is_empty(), "{:?}", ENGLISH.faults());
    for message in messages::of_game::<Whist>() {
        assert!(!said(&message).is_empty());
    }
}

#[test]
fn the_sample_is_short() {
    let files = [
        include_str!("whist/mod.rs"),
        include_str!("whist/rules.md"),
        WORDS,
    ];
    assert!(files.concat().lines().count() < 400);
}

#[test]
fn the_higher_card_of_the_suit_led_wins_and_leads() {
    dealt()
        .play("1: play 10H")
        .refuses("2: play AC", "whist-must-follow")
        .play("2: play JH")
        .stands(&[0, 1], &[2])
        .play("2: play 10C; 1: play AS")
        .stands(&[0, 2], &[2]);
}
