//! The table's half of the test kit, for every game at every player count and house rule: records round-trip, undo
//! restores, and the journal plays back. Then secret picks and sequence numbers.
#![allow(clippy::unwrap_used)]

use cardfray_engine::{Bot, Deal, Rng, Seat, Seats, Setup, Viewer, kit};
use cardfray_table::{Freshness, Table, View, read, try_start};

const MAX_GAME_LEN: usize = 120;

fn every_setup() -> impl Iterator<Item = (Setup, u64)> {
    cardfray_games::ALL
        .iter()
        .flat_map(|info| kit::setups(info).into_iter().zip(0..))
}

/// Any seat that may act makes a random move. Returns the seat and the journal's entry.
fn random_move(table: &mut dyn Table, rng: &mut Rng) -> Option<(Seat, String)> {
    let status = table.status();
    let seat = *rng.pick(&status.to_move.iter().collect::<Vec<_>>())?;
    let text = if rng.chance(0.005) {
        "resign".to_owned()
    } else {
        table.knowledge(seat)?.choose(Bot::Random, rng)
    };
    let clock = status.timing.map_or(0, |timing| timing.ready[seat]);
    Some((seat, table.play(seat, &text, clock).unwrap()))
}

fn views(table: &dyn Table) -> Vec<View> {
    let seats = Seats::all(table.setup().players()).iter().map(Viewer::Seat);
    seats
        .chain([Viewer::Spectator])
        .map(|viewer| table.view(viewer, Some(u64::MAX)))
        .collect()
}

fn undo(table: &mut dyn Table, seat: Seat) -> Option<String> {
    Some(table.undo_to(table.undo_point(seat)?).unwrap())
}

#[test]
fn a_record_round_trips_and_a_journal_plays_back() {
    for (setup, seed) in every_setup() {
        let (mut table, mut rng) = (
            try_start(setup, Deal::secret([seed as u8; 32])).unwrap(),
            Rng::new(seed),
        );
        let mut restored = read(table.record().as_bytes(), None).unwrap();
        for _ in 0..MAX_GAME_LEN {
            let Some((seat, entry)) = random_move(table.as_mut(), &mut rng) else {
                break;
            };
            let undone = rng
                .chance(0.03)
                .then(|| undo(table.as_mut(), seat))
                .flatten();
            [entry]
                .into_iter()
                .chain(undone)
                .for_each(|entry| restored.restore(&entry).unwrap());
        }
        assert_eq!(views(restored.as_ref()), views(table.as_ref()));
        let reread = read(table.record().as_bytes(), None).unwrap();
        assert_eq!(reread.record(), table.record());
        assert_eq!(
            reread.view(Viewer::AllCards, None).scene,
            table.view(Viewer::AllCards, None).scene
        );
    }
}

#[test]
fn undo_restores_the_table_and_the_same_move_deals_the_same_cards() {
    for (setup, seed) in every_setup() {
        let (mut table, mut rng) = (
            try_start(setup, Deal::numbered(seed)).unwrap(),
            Rng::new(seed),
        );
        (0..rng.below(MAX_GAME_LEN)).for_each(|_| drop(random_move(table.as_mut(), &mut rng)));
        let shown = |table: &dyn Table| {
            (
                table.record(),
                views(table)
                    .into_iter()
                    .map(|view| view.scene)
                    .collect::<Vec<_>>(),
            )
        };
        let (before, seq) = (shown(table.as_ref()), table.seq());
        let Some((seat, entry)) = random_move(table.as_mut(), &mut rng) else {
            continue;
        };
        if undo(table.as_mut(), seat).is_none() {
            assert!(
                table.status().timing.is_some(),
                "only real time has no undo"
            );
            continue;
        }
        assert_eq!((shown(table.as_ref()), table.seq()), (before, seq + 2));
        assert_eq!(
            table.play(seat, &entry.lines().next().unwrap()[3..], 0),
            Ok(entry)
        );
    }
}

const ATTACKER: Seat = Seat::at(0);
const DEFENDER: Seat = Seat::at(1);

/// Seat 1's slot 1 and seat 2's slot 1 are both sevens.
fn tie() -> Box<dyn Table> {
    let info = cardfray_games::find("capture-the-commander").unwrap();
    let script =
        "shuffle deck: 7H 2C 3C 4C 5C 6C 8C 9C 10C JC QC KC AC 7S KD ...; 1: attack 2.1 with 1";
    cardfray_table::lesson::ScriptedTable::picture(info, script)
        .unwrap()
        .table
}

#[test]
fn a_secret_pick_made_early_is_held_unseen_and_written_in_its_place() {
    let mut table = tie();
    let (record, seq, before) = (
        table.record(),
        table.seq(),
        table.view(Viewer::Seat(ATTACKER), None),
    );
    table.play(DEFENDER, "reveal 2", 0).unwrap();
    let after = table.view(Viewer::Seat(ATTACKER), None);
    assert_eq!(
        (table.record(), after.to_move, after.scene, after.events),
        (record, vec![1], before.scene, before.events)
    );
    assert!(table.play(DEFENDER, "reveal 5", 0).is_err());

    assert_eq!(table.freshness(ATTACKER, seq, "reveal 2"), Freshness::Fresh);
    table.play(ATTACKER, "reveal 2", 0).unwrap();
    assert!(table.record().ends_with("1: reveal 2\n2: reveal 2\n"));
    assert_eq!(table.status().standing, [11, 13]);
}

#[test]
fn a_held_pick_is_void_when_its_rival_resigns() {
    let mut table = tie();
    table.play(DEFENDER, "reveal 2", 0).unwrap();
    table.play(ATTACKER, "resign", 0).unwrap();
    assert!(table.record().ends_with("with 1\n1: resign\n"));
}

#[test]
fn a_move_sent_again_is_a_repeat_and_any_other_is_stale() {
    let mut table = tie();
    let seq = table.seq();
    table.play(ATTACKER, "reveal 2", 0).unwrap();
    assert_eq!(
        table.freshness(ATTACKER, seq, " REVEAL  2"),
        Freshness::Repeated
    );
    for (sent_at, text) in [
        (seq, "reveal 5"),
        (seq - 1, "reveal 2"),
        (seq + 2, "reveal 2"),
    ] {
        assert_eq!(table.freshness(ATTACKER, sent_at, text), Freshness::Stale);
    }
    assert_eq!(table.freshness(ATTACKER, 0, "resign"), Freshness::Fresh);
}

#[test]
fn a_battles_ranks_reach_each_seat_once_and_stay_out_of_the_log() {
    let mut table = tie();
    table.script("1: reveal 2; 2: reveal 2").unwrap();
    let tells_of_the_king =
        |events: Vec<cardfray_table::Event>| serde_json::to_string(&events).unwrap().contains("KD");
    assert!(tells_of_the_king(
        table.view(Viewer::Seat(ATTACKER), None).events
    ));
    assert!(!tells_of_the_king(
        table.log(Viewer::Seat(ATTACKER), 0..usize::MAX)
    ));
    table
        .script("2: attack 1.3 with 3; 1: attack 2.4 with 4")
        .unwrap();
    assert!(!tells_of_the_king(
        table.view(Viewer::Seat(ATTACKER), None).events
    ));
    assert!(!tells_of_the_king(
        table.view(Viewer::Spectator, None).events
    ));
}

#[test]
fn an_abridged_view_loses_nothing() {
    for (setup, seed) in every_setup() {
        let mut table = try_start(setup, Deal::numbered(seed)).unwrap();
        let mut rng = Rng::new(seed);
        for played in 0..MAX_GAME_LEN / 2 {
            for viewer in [Viewer::Spectator, Viewer::Seat(Seat::FIRST)] {
                let whole = table.view(viewer, None);
                let sent = table.abridged_view(viewer, None, None);
                let is_the_deal = played == 0 && whole.events.len() > 1;
                assert!(!is_the_deal || sent != whole, "{}", setup.info().id);
                assert_eq!(restored(sent), whole);
            }
            if random_move(table.as_mut(), &mut rng).is_none() {
                break;
            }
        }
    }
}

fn restored(mut view: View) -> View {
    for event in &mut view.events {
        for place in std::mem::take(&mut event.unchanged) {
            let zones = &mut event.scene.as_mut().unwrap().zones;
            zones.insert(place, view.scene.zones[place].clone());
        }
    }
    view
}

/// The terminal and screen readers are told only what the log keeps.
#[test]
fn the_log_says_which_card_a_battle_cost() {
    let mut table = cardfray_table::read(b"game: capture-the-commander\ndeal: 7", None).unwrap();
    table.play(ATTACKER, "attack 2.4 with 3", 0).unwrap();
    let last = table
        .log(Viewer::Seat(ATTACKER), 0..usize::MAX)
        .pop()
        .unwrap();
    let told = cardfray_words::ENGLISH.say_strictly(&last.narration.text);
    assert_eq!(told.unwrap(), "Player 2 loses slot 4.");
}
