//! Golden deals. Each file in `deals/` is a whole game that a deal number once dealt; the number must deal it for ever.

use std::fs;

#[test]
fn a_deal_number_always_deals_the_same_game() {
    let files: Vec<_> = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/deals"))
        .unwrap()
        .collect();
    assert!(files.len() >= 5);
    for file in files {
        let golden = fs::read_to_string(file.unwrap().path()).unwrap();
        let is_chance = |line: &&str| line.starts_with("shuffle ") || line.starts_with("lands:");
        let moves: Vec<&str> = golden.lines().filter(|line| !is_chance(line)).collect();
        assert!(moves.len() < golden.lines().count());
        assert_eq!(
            cardfray_table::read(moves.join("\n").as_bytes(), None)
                .unwrap()
                .record(),
            golden
        );
    }
}
