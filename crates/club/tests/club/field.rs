//! A tournament with no server and no tables.

use cardfray_club::changes::Change;
use cardfray_club::settings::Settings;
use cardfray_club::tournament::Tournament;
use cardfray_engine::Rng;
use cardfray_room::{Limits, Outcome};

pub fn apply(tournament: &mut Tournament, changes: impl IntoIterator<Item = Change>) {
    let mut held = Some(tournament.clone());
    for change in changes {
        // As it is read back, so that nothing can depend on what is not stored.
        let change = serde_json::from_str(&serde_json::to_string(&change).unwrap()).unwrap();
        Tournament::restore(&mut held, change, 0).unwrap();
    }
    *tournament = held.unwrap();
}

pub fn created(request: serde_json::Value) -> Tournament {
    let settings = Box::new(
        Settings::new(&serde_json::from_value(request).unwrap(), Limits::default()).unwrap(),
    );
    let mut made = None;
    Tournament::restore(
        &mut made,
        Change::Created {
            organiser: String::new(),
            settings,
        },
        0,
    )
    .unwrap();
    made.unwrap()
}

pub fn started(request: serde_json::Value, entrants: usize) -> Tournament {
    let mut tournament = created(request);
    apply(
        &mut tournament,
        (0..entrants).map(|id| Change::Entered { id: id.to_string() }),
    );
    let start = tournament.start(0).unwrap();
    apply(&mut tournament, start);
    tournament
}

pub fn pair(tournament: &Tournament) -> Change {
    let entropy = |bytes: &mut [u8]| {
        bytes.fill(7);
        Ok(())
    };
    let paired = tournament.pair(&Default::default(), &entropy);
    paired.unwrap().unwrap()
}

pub fn random_result(rng: &mut Rng) -> Outcome {
    let places = rng
        .pick(&[[1, 2], [2, 1], [1, 2], [2, 1], [1, 1]])
        .unwrap()
        .to_vec();
    Outcome {
        places,
        ..Outcome::default()
    }
}

/// `result` is given each table's index.
pub fn play_round(tournament: &mut Tournament, mut result: impl FnMut(usize) -> Outcome) {
    apply(tournament, [pair(tournament), Change::Begun]);
    let pairings = tournament.live_round().unwrap().pairings.iter().enumerate();
    let outcomes = pairings
        .map(|(index, pairing)| (!pairing.is_bye).then(|| result(index)))
        .collect();
    apply(tournament, [Change::RoundEnded { outcomes }]);
}
