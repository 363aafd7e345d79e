//! Records that start from a position which was set up by hand.

use cardfray_engine::{Bot, Deal, Rng, Seat, Viewer};
use cardfray_table::{Table, read};

const COMBAT: &str = "game: twelve-man-combat\ndeal: 5\n";
/// One of each game, as a person might type it.
const POSITIONS: [&str; 5] = [
    "game: card-capture\nplace row: KS 9D 8C 10H\nplace hand: 4H 2H Joker 3C\nplace gone: 2S 5S\nplace buried: AD",
    "game: capture-the-commander\nplayers: 3\nplace pyramid 2: - - ? ? KH ? ? ? ? ? ? ? 2C\nplace captured: AS\nplace turn: 3",
    "game: superjack\nplace hand 1: AS 7H\nplace creatures 1: KS JC\nplace health 1: 4\nplace turn: 2\n\
     place gems 2: 2H tapped, 6D\nplace creatures 2: QH attacking 5H 5D, JH attacking, JD stacked",
    "game: target-practice\nplace targets 2: - - - - ? ?\nplace cards 1: 3",
    "game: twelve-man-combat\nPlace Hand 1: a♠ 7h\nplace combat 2: 3C\n7D\nplace men 1: 2\nplace men 2: 2",
];

fn open(record: &str) -> Box<dyn Table> {
    read(record.as_bytes(), None).unwrap_or_else(|fault| panic!("{record}\n{fault}"))
}

fn dealt(position: &str, deal: u64) -> Box<dyn Table> {
    open(&position.replacen('\n', &format!("\ndeal: {deal}\n"), 1))
}

#[test]
fn a_position_is_played_out_written_in_full_and_taken_back() {
    for position in POSITIONS {
        let (mut table, rng) = (dealt(position, 5), &mut Rng::new(1));
        let (start, mut entries) = (table.record(), Vec::new());
        assert!(table.is_placed() && table.solve().is_none());
        while let Some(seat) = table.status().to_move.first() {
            let mv = table
                .knowledge(seat)
                .unwrap()
                .decide(Bot::Hard(Some(1)), rng);
            entries.push(table.play_bot_move(seat, &mv, 0).unwrap());
        }
        let whole = table.record();
        let undealt = whole.replace("deal: 5\n", "");
        assert_eq!(open(&whole).record(), whole);
        assert_eq!(open(&undealt).record(), undealt);
        assert_eq!(table.fork(0).record(), start);

        let mut restored = open(&start);
        for entry in &entries {
            restored.restore(entry).unwrap();
        }
        assert_eq!(restored.record(), whole);
    }
}

#[test]
fn what_was_only_dealt_changes_no_choice() {
    for position in &POSITIONS[..4] {
        let [one, other] = [1, 2].map(|deal| {
            let mut table = dealt(position, deal);
            let seat = table.status().to_move.first().unwrap();
            let seen = (table.view(Viewer::Seat(seat), None), table.memory_aid(seat));
            let knowledge = table.knowledge(seat).unwrap();
            let mv = knowledge.decide(Bot::Hard(Some(20)), &mut Rng::new(1));
            let entry = table.play_bot_move(seat, &mv, 0).unwrap();
            (seen, entry.lines().next().map(str::to_owned))
        });
        assert_eq!(one, other, "{position}");
    }
}

#[test]
fn unknown_cards_are_dealt_as_a_first_shuffle_is() {
    let placed = open(&format!("{COMBAT}place turn: 1"));
    let usual = cardfray_table::try_start(*placed.setup(), Deal::numbered(5)).unwrap();
    let shuffles = |table: &dyn Table| table.record().split_once("shuffle").unwrap().1.to_owned();
    assert_eq!(shuffles(&*placed), shuffles(&*usual));
    let scene = |table: &dyn Table| table.view(Viewer::Seat(Seat::FIRST), None).scene;
    assert_eq!(scene(&*placed), scene(&*usual));
}

#[test]
fn an_impossible_position_is_refused_with_its_line_and_cause() {
    let superjack = "game: superjack\ndeal: 5\n";
    let commander = "game: capture-the-commander\ndeal: 5\n";
    let capture = "game: card-capture\ndeal: 5\n";
    let cases = [
        (
            COMBAT,
            "place hand 1: 7H\nplace combat 1: 7H",
            4,
            "arrange-card-twice",
        ),
        (COMBAT, "place hand 1: KH", 3, "arrange-not-here"),
        (
            COMBAT,
            "place hand 1: 2H 3H 4H 5H 6H 7H 8H",
            3,
            "arrange-too-many",
        ),
        (COMBAT, "place men 1: 0", 3, "bad-number"),
        (COMBAT, "place hnad 1: 7H", 3, "unknown"),
        (
            COMBAT,
            "place turn: 1\nplace turn: 2",
            4,
            "arrange-given-twice",
        ),
        (COMBAT, "place turn: 1\nshuffle 1: 7H", 4, "bad-shuffle"),
        (
            COMBAT,
            "place turn: 1\nshuffle 3: 7H",
            4,
            "arrange-spare-shuffle",
        ),
        (
            COMBAT,
            "place hand 1: 7H\n1: play 7H\nplace turn: 1",
            5,
            "place-late",
        ),
        (
            COMBAT,
            "place hand 1: 2H 3H 4H 5H 6H 7H\nplace combat 2: 9S",
            3,
            "twelve-arrange-no-answer",
        ),
        (
            "game: twelve-man-combat\n",
            "place turn: 1",
            2,
            "arrange-needs-shuffle",
        ),
        (superjack, "place health 2: 0", 3, "arrange-over"),
        (
            superjack,
            "place creatures 1: AS untrained",
            3,
            "arrange-wrong-mark",
        ),
        (
            superjack,
            "place creatures 1: QS 5H",
            3,
            "superjack-arrange-half-pair",
        ),
        (
            superjack,
            "place creatures 2: QS attacking",
            3,
            "superjack-arrange-out-of-turn",
        ),
        (
            commander,
            "place pyramid 2: ? ?",
            3,
            "commander-arrange-leaderless",
        ),
        (capture, "place gone: KH", 3, "capture-arrange-lost"),
        (
            capture,
            "place hand: JK JK\nplace gone: JK",
            4,
            "arrange-card-twice",
        ),
        (
            "game: target-practice\nvariant: speed\n",
            "place turn: 1",
            3,
            "arrange-unavailable",
        ),
    ];
    for (headers, body, line, id) in cases {
        let fault = read(format!("{headers}{body}").as_bytes(), None)
            .err()
            .expect(body);
        assert_eq!(
            (fault.line, fault.refusal.message().id()),
            (line, id),
            "{body}"
        );
    }
}

#[test]
fn a_title_may_still_start_with_place() {
    assert!(!open(&format!("Place your bets: a classic\n{COMBAT}")).is_placed());
}
