//! The sample game of `docs/adding-a-game.md`: it passes the kit, the defaults serve it, and the kit catches it leaking.
#![allow(clippy::unwrap_used)]

mod defaults;
mod leaks;
mod whist;

use cardfray_engine::kit::{self, Scenario};

use whist::Whist;

/// Seat 1 has every spade and two hearts, and seat 2 has every club and two hearts.
const DEAL: &str = "shuffle deck: 10S JS QS KS AS 10H AH 10C JC QC KC AC JH KH ...";

fn dealt() -> Scenario<Whist> {
    let mut game = Scenario::new(2, &[]);
    game.play(DEAL);
    game
}

#[test]
fn the_sample_passes_the_kit() {
    let coverage = kit::check::<Whist>(20, 4).unwrap();
    assert!(coverage.events > 100, "{coverage:?}");
}

#[test]
fn the_sample_is_short() {
    assert!(include_str!("whist.rs").lines().count() < 400);
}

#[test]
fn the_higher_card_of_the_suit_led_wins_and_leads() {
    dealt()
        .play("1: play 10H")
        .refuses("2: play AC", "follow 10H with a heart")
        .play("2: play JH")
        .stands(&[0, 1], &[2])
        .play("2: play 10C; 1: play AS")
        .stands(&[0, 2], &[2]);
}
