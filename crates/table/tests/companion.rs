//! Every game's companion, tapped at random, and what each says at its awkward points.

#![allow(clippy::unwrap_used)]

use cardfray_engine::companion::{Key, MAX_ENTRIES, PastGame, Plain, Screen, Sitting};
use cardfray_engine::{Deal, Language, Message, Narrator, Refusal, Rng, Seat, Setup};

type Rules<'a> = &'a [(&'a str, &'a str)];

fn sitting<'a>(game: &str, players: usize, rules: Rules, entries: &'a [String]) -> Sitting<'a> {
    let info = cardfray_games::find(game).unwrap();
    Sitting {
        setup: Setup::new(info, players, rules.iter().copied()).unwrap(),
        narrator: Narrator {
            reader: None,
            names: &[],
        },
        first: None,
        deal: None,
        past: &[],
        entries,
    }
}

fn entries(script: &str) -> Vec<String> {
    script.split_terminator("; ").map(str::to_owned).collect()
}

fn after(game: &str, players: usize, rules: Rules, script: &str) -> Result<Screen, Refusal> {
    cardfray_table::companion(&sitting(game, players, rules, &entries(script)))
}

fn english(message: &Message) -> String {
    cardfray_words::ENGLISH.say(message).into_owned()
}

/// The entries that a screen invites.
fn offered(screen: &Screen) -> Vec<String> {
    let invites = |key: &&Key| {
        !(key.marks.contains(&"dim") || key.face.is_some() && key.marks.contains(&"picked"))
    };
    let entry = |key: &Key| key.entry.clone();
    if let Some(sheet) = &screen.sheet {
        let rows = sheet.rows.iter().chain(&sheet.controls);
        let keys = rows.flat_map(|row| &row.keys).chain(&sheet.keys);
        return keys.filter(invites).filter_map(entry).collect();
    }
    let panels = screen.panels.iter();
    let keys = panels
        .clone()
        .flat_map(|panel| panel.layout.iter().chain(&panel.keys));
    let dials = panels.filter_map(|panel| Some(panel.dial.clone()?.less));
    keys.filter(invites)
        .filter_map(entry)
        .chain(dials)
        .collect()
}

#[test]
fn any_taps_lead_to_a_result_through_positions_that_the_editor_takes() {
    let explained = [
        "capture-companion-full",
        "superjack-companion-wrong-blocker",
    ];
    let rng = &mut Rng::new(1);
    for info in cardfray_games::ALL {
        for players in (info.min_players..=info.max_players).flat_map(|count| [count; 3]) {
            let (mut taps, mut stale) = (Vec::new(), Vec::new());
            let ask =
                |taps: &[String]| cardfray_table::companion(&sitting(info.id, players, &[], taps));
            let mut screen = ask(&taps).unwrap();
            while screen.ending.is_none() {
                // Card Capture's editor has yet to be told the row and the hand.
                if let Some(values) = screen.position.as_ref().filter(|values| !values.is_empty()) {
                    let values = values.iter().map(|(key, value)| (&**key, &**value));
                    let setup = sitting(info.id, players, &[], &[]).setup;
                    let refusal = cardfray_table::arrange(setup, values, Deal::numbered(1)).err();
                    assert_eq!(refusal, None, "{taps:?}");
                }
                let keys = offered(&screen);
                // A tap meant for an earlier screen may be refused, but must do no worse.
                stale.extend(keys.iter().cloned());
                let _ = ask(&[&taps[..], &[stale[rng.below(stale.len())].clone()]].concat());
                taps.push(keys[rng.below(keys.len())].clone());
                match ask(&taps) {
                    Ok(next) => screen = next,
                    Err(refusal) => {
                        assert!(
                            explained.contains(&refusal.message().id()),
                            "{refusal:?} after {taps:?}"
                        );
                        taps.pop();
                    }
                }
            }
        }
    }
}

#[test]
fn bad_entries_are_refused() {
    for info in cardfray_games::ALL {
        let players = info.min_players;
        for script in [
            "nonsense",
            "result 4",
            "result 1 2",
            "result 1; result 1",
            "hit 1 18",
            "slot 1 0",
            "fall 3",
        ] {
            assert!(
                after(info.id, players, &[], script).is_err(),
                "{}: {script}",
                info.id
            );
        }
    }
    let refusal = after(
        "card-capture",
        1,
        &[],
        &"sacrifice; ".repeat(MAX_ENTRIES + 1),
    )
    .unwrap_err();
    assert_eq!(refusal.message().id(), "companion-too-long");
}

#[test]
fn superjack_follows_the_contest_the_turns_and_who_is_out() {
    let rules = [("health", "2"), ("later-health", "1")];
    let mut script = "paper 2; rock 1; rock 3; rock 2; rock 2; paper 3".to_owned();
    let mut then = |more: &str| {
        script += more;
        let screen = after("superjack", 3, &rules, &script).unwrap();
        let health: Vec<i32> = screen.panels.iter().map(|panel| panel.standing).collect();
        let turn = screen.panels.iter().position(|panel| panel.active).unwrap() + 1;
        (screen.stage, turn, health)
    };
    assert_eq!(then(""), ("first-main", 3, vec![3, 3, 2]));
    assert_eq!(then("; end; acted"), ("second-main", 3, vec![3, 3, 2]));
    assert_eq!(
        then("; end; next; dial 2 up"),
        ("first-main", 1, vec![3, 4, 2])
    );
    let blow = "; attack; defender 3; with queen; damage";
    assert_eq!(then(blow), ("second-main", 1, vec![3, 4, 0]));
    assert_eq!(
        then(&"; end; next".repeat(101)),
        ("first-main", 2, vec![3, 4, 0])
    );
}

fn marked(screen: &Screen, seat: usize, mark: &str) -> Vec<usize> {
    let slots = (1..).zip(&screen.panels[seat - 1].layout);
    slots
        .filter(|(_, key)| key.marks.contains(&mark))
        .map(|(slot, _)| slot)
        .collect()
}

#[test]
fn commander_lights_the_slots_that_the_rules_allow() {
    let at = |rules, script| after("capture-the-commander", 2, rules, script).unwrap();
    let opened = at(
        &[],
        "slot 1 1; slot 2 2; higher 1; slot 1 4; slot 2 1; higher 1",
    );
    assert_eq!(marked(&opened, 2, "gone"), [1, 2]);
    assert_eq!(marked(&opened, 1, "lit"), [1, 2, 3, 4]);
    assert_eq!(marked(&opened, 2, "target"), [3, 4, 5, 6]);
    let tie = "slot 1 2; slot 2 1; tie";
    assert_eq!(marked(&at(&[], tie), 1, "lit"), [1, 3, 5, 6]);
    assert_eq!(marked(&at(&[], tie), 2, "lit"), [2, 5]);
    assert_eq!(marked(&at(&[("tie-pick", "exposed")], tie), 2, "lit"), [2]);
    // The defender runs out of picks, and wins with as many cards.
    let counted = at(
        &[],
        "slot 1 2; slot 2 1; tie; slot 1 1; slot 2 2; tie; slot 2 5; slot 1 6; tie",
    );
    assert_eq!(marked(&counted, 1, "gone"), [1, 2, 6]);
}

#[test]
fn twelve_man_says_what_follows_a_fall_under_each_rule() {
    let said = |rules| {
        let screen = after("twelve-man-combat", 2, rules, "fall 2; fall 2").unwrap();
        assert_eq!(screen.panels[1].standing, 10);
        english(&screen.panels[1].say)
    };
    let (usual, changed) = (
        said(&[]),
        said(&[("under", "shuffled"), ("after-loss", "lead")]),
    );
    assert!(usual.contains("in the order you drew it") && usual.ends_with("opponent's last card."));
    assert!(changed.starts_with("Shuffle") && changed.ends_with("play any card."));
}

#[test]
fn card_capture_says_whether_cards_capture() {
    let verdict = |cards: &str| {
        let screen = after("card-capture", 1, &[], &format!("try; hearts; {cards}")).unwrap();
        english(&screen.sheet.unwrap().about_cards)
    };
    assert!(verdict("enemy 10H; hold 4H; hold 2H; hold JK").starts_with("Yes."));
    assert!(verdict("enemy JH; hold 4H; hold 2H; hold JK").ends_with("only 10."));
    assert!(verdict("enemy 5H; hold JK; hold JK").starts_with("No: a Joker needs"));
}

#[test]
fn a_deal_is_laid_out_as_a_record_has_it() {
    let laid: Vec<String> = (0..4)
        .flat_map(|pages| {
            let entries = entries(&"laid; ".repeat(pages));
            let deal = Some(Deal::numbered(7));
            let screen = cardfray_table::companion(&Sitting {
                deal,
                ..sitting("card-capture", 1, &[], &entries)
            });
            screen.unwrap().sheet.unwrap().rows.remove(0).keys
        })
        .filter_map(|key| key.face)
        .collect();
    let setup = sitting("card-capture", 1, &[], &[]).setup;
    let record = cardfray_table::try_start(setup, Deal::numbered(7))
        .unwrap()
        .record();
    let (personal, enemy) = (laid[..14].join(" "), laid[14..].join(" "));
    let shuffles = format!("shuffle personal: {personal}\nshuffle enemy: {enemy}\n");
    assert!(record.contains(&shuffles), "{shuffles}{record}");
}

#[test]
fn the_handicap_follows_the_captures_of_recent_games() {
    let suggested = |rules, games: &[([u16; 2], [u16; 2])]| {
        let game = |(start, end): &([u16; 2], [u16; 2])| PastGame {
            start: start.to_vec(),
            end: end.to_vec(),
        };
        let past: Vec<PastGame> = games.iter().map(game).collect();
        let screen = cardfray_table::companion(&Sitting {
            past: &past,
            ..sitting("target-practice", 2, rules, &[])
        });
        Some(Vec::from_iter(screen.unwrap().suggestion?.rules))
    };
    let (rout, even) = (([18, 18], [0, 9]), [([18, 18], [0, 1]), ([18, 18], [1, 0])]);
    let half = vec![("targets-2".to_owned(), "9".to_owned())];
    assert_eq!(suggested(&[], &[rout]), None);
    assert_eq!(suggested(&[], &[rout, rout]), Some(half));
    assert_eq!(suggested(&[("targets-2", "9")], &[rout, rout]), None);
    assert_eq!(suggested(&[], &even), None);
    assert_eq!(suggested(&[("targets-2", "9")], &even), Some(Vec::new()));
}

#[test]
fn the_plain_companion_keeps_scores_and_turns() {
    let entries = entries("dial 3 up; dial 3 up; dial 1 down; next; result 3");
    let first = Seat::numbered(3);
    let screen = Sitting {
        first,
        ..sitting("capture-the-commander", 3, &[], &entries)
    }
    .follow::<Plain>()
    .unwrap();
    let ending = screen.ending.unwrap();
    assert!(screen.panels[0].active);
    assert_eq!(
        (ending.winner, ending.end, ending.next_first),
        (Some(3), vec![0, 0, 2], 1)
    );
}
