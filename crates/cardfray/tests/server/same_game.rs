//! The terminal and the server drive the same room.

use assert_cmd::Command;
use serde_json::json;

use crate::support::{GAMES, Home, Table, cardfray, eventually};

#[test]
fn one_deal_with_the_same_moves_hints_and_undos_gives_the_same_game_in_both() {
    let home = Home::sqlite();
    let server = home.serve();
    for (game, players) in GAMES {
        let seats = &["person", "easy", "easy"][..players];
        let table = Table::open(
            &server,
            json!({"game": game, "seats": seats, "deal": 5, "names": ["Ada"]}),
        );
        let own_move = || {
            let is_waiting =
                |view: &serde_json::Value| view["to_move"] == json!([1]) || view["over"] == true;
            eventually(|| Some(table.view(&server, 1)).filter(is_waiting))
        };
        own_move();
        let hint = table.post(&server, 1, "/hint", json!({})).json(200)["move"].take();
        let (mut typed, mut rng) = ("hint\n".to_owned(), cardfray_engine::Rng::new(3));
        for turn in 0..8 {
            let view = own_move();
            if turn == 4 {
                table
                    .act(
                        &server,
                        1,
                        json!({"action": "propose", "wish": "take_back"}),
                    )
                    .json(200);
                typed += "undo\n";
            } else if view["over"] == false {
                let text = table.choose(&server, 1, &view, &mut rng);
                table.send(&server, 1, &view["seq"], &text).json(200);
                // The second line confirms a move that is warned of, and is otherwise no move.
                typed += &format!("{text}\nyes\n");
            }
        }
        own_move();

        let path = home.file(&format!("{game}.fray"));
        let bots = if players > 1 { "--bots easy" } else { "" };
        let flags = format!("play {game} --deal 5 --name Ada --players {players} {bots} --save");
        let mut terminal = Command::from_std(cardfray());
        let said = terminal
            .args(flags.split_whitespace())
            .arg(&path)
            .write_stdin(typed)
            .output()
            .unwrap()
            .stdout;
        assert_eq!(
            std::fs::read_to_string(path).unwrap(),
            table.get(&server, 1, "/record").text
        );
        let hint = format!("Hint: {}", hint.as_str().unwrap());
        assert!(
            String::from_utf8_lossy(&said).contains(&hint),
            "{game}: no {hint}"
        );
    }
}
