//! The duel of the day.

use cardfray_engine::{Bot, Seat};
use cardfray_room::DAY;
use serde_json::json;

use crate::driver::{Driver, World};

/// `seed` stands for the host's own randomness.
fn daily(game: &str, days_on: i64, seed: u64) -> Driver {
    let day = World::new(seed).now / DAY + days_on;
    let request = json!({"game": game, "seats": ["person"], "deal": "daily", "day": day, "stops": {"always": true}});
    Driver::seeded(request, seed)
}

fn duels() -> impl Iterator<Item = &'static str> {
    let games = cardfray_games::ALL.iter();
    games
        .filter(|game| !game.is_solitaire())
        .map(|game| game.id)
}

#[test]
fn it_is_the_same_for_everyone_and_new_each_day() {
    for game in duels() {
        let record = |days_on, seed| daily(game, days_on, seed).room.game().record();
        assert_eq!(record(0, 1), record(0, 2));
        assert_ne!(record(0, 1), record(1, 1));
    }
}

#[test]
fn a_person_who_does_not_peek_can_win_it() {
    for (game, days_on) in duels().flat_map(|game| [-1, 0, 1].map(|days_on| (game, days_on))) {
        let mut table = daily(game, days_on, 1);
        let own = Seat::at(table.tokens.iter().position(Option::is_some).unwrap());
        table.wait(0);
        while let Some(knowledge) = table.room.game().knowledge(own) {
            let game = table.room.game();
            let count = game.decisions_by(own) as u32;
            let mut rng = game.deal().rng(&format!("bot {own}"), count);
            let text = knowledge.choose(Bot::Medium, &mut rng);
            table.play(own.index() + 1, &text).unwrap();
            table.wait(0);
        }
        assert_eq!(table.room.game().status().winner, Some(own), "{game}");
    }
}
