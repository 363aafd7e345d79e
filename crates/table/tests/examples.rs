//! Every record in `examples/` gives the result that its last line expects.

use std::{fs, path::Path};

use serde_json::{Value, json};

#[test]
fn every_example_gives_its_expected_result() {
    let (mut checked, mut wrong) = (0, Vec::new());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/examples");
    let folders = cardfray_games::ALL
        .iter()
        .flat_map(|info| [root.join(info.id), root.join("variants").join(info.id)]);
    for folder in folders {
        let Ok(files) = fs::read_dir(folder) else {
            continue;
        };
        for path in files.map(|file| file.unwrap().path()) {
            let text = fs::read_to_string(&path).unwrap();
            let expected: Value =
                serde_json::from_str(text.rsplit_once("# expect:").unwrap().1).unwrap();
            let (result, detail) = match cardfray_table::read(text.as_bytes(), None) {
                Ok(table) => {
                    let status = table.status();
                    let (winner, to_move) = (
                        status.winner.map(|seat| seat.number()),
                        status.next_in_record.numbers(),
                    );
                    let result = json!({"over": status.over, "winner": winner, "standing": status.standing, "to_move": to_move});
                    (result, String::new())
                }
                Err(error) => (json!({"line": error.line}), error.to_string()),
            };
            checked += 1;
            if result != expected {
                wrong.push(format!(
                    "{}: expected {expected}, got {result} {detail}",
                    path.display()
                ));
            }
        }
    }
    assert!(
        checked > 0 && wrong.is_empty(),
        "{} of {checked} are wrong:\n{}",
        wrong.len(),
        wrong.join("\n")
    );
}
