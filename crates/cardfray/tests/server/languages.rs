//! Each reader's own language, over HTTP, on sockets and in pages.

use cardfray_engine::Rng;
use serde_json::{Value, json};

use crate::support::{Answer, GAMES, Home, Server, Table, eventually, short_rules};

fn ask(
    server: &Server,
    language: &str,
    path: &str,
    token: Option<&str>,
    body: Option<Value>,
) -> Answer {
    let bearer = token.map(|token| format!("Bearer {token}"));
    let mut headers = vec![("Accept-Language", language)];
    headers.extend(bearer.as_deref().map(|bearer| ("Authorization", bearer)));
    let (method, body) = body.map_or(("GET", String::new()), |body| ("POST", body.to_string()));
    server
        .try_send(method, path, &headers, body.as_bytes())
        .unwrap()
}

fn ask_seat(
    server: &Server,
    table: &Table,
    language: &str,
    path: &str,
    body: Option<Value>,
) -> Answer {
    let path = format!("/api/tables/{}{path}", table.id);
    ask(server, language, &path, table.tokens[0].as_deref(), body)
}

#[test]
fn a_refusal_is_in_the_askers_language_with_its_id_and_arguments() {
    let home = Home::sqlite();
    let server = home.serve();
    let table = Table::duel(&server);
    let refusal = |language| {
        let body = json!({"seq": 0, "move": "play 11H"});
        ask_seat(&server, &table, language, "/moves", Some(body)).json(422)
    };
    let message = json!({"id": "not-a-card", "args": {"word": "11H", "meant": {"card": "JH"}}});
    let english = json!({"error": "\"11H\" is not a card; did you mean JH?", "message": message});
    assert_eq!(refusal(""), english);
    assert_eq!(refusal("ja, en;q=0.9, es;q=0.8"), english);
    assert_eq!(
        refusal("es-AR,es;q=0.9"),
        json!({"error": "«11H» no es una carta; ¿querías decir JH?", "message": message})
    );

    // Those that never reach a table, too.
    ask(&server, "es", "/api/nothing", None, None).refuses(404, "esa ruta no existe");
    let foreign = [
        ("Accept-Language", "es"),
        ("Origin", "https://elsewhere.example"),
    ];
    let refused = server
        .try_send("POST", "/api/tables", &foreign, b"{}")
        .unwrap();
    refused.refuses(403, "otros sitios");
    let record = server
        .try_send(
            "POST",
            "/api/records",
            &foreign[..1],
            b"game: superjack\nhealth 3",
        )
        .unwrap();
    record.refuses(422, "línea 2: faltan los dos puntos");
}

#[test]
fn two_people_at_one_table_each_read_their_own_language() {
    let home = Home::sqlite();
    let server = home.serve();
    let request = json!({"game": "twelve-man-combat", "seats": ["person", "person"], "names": ["Ana"], "deal": 1});
    let table = Table::open(&server, request);
    let mut english = table.socket(&server, 1);
    let mut spanish = table.unopened_socket(&server).unwrap();
    spanish.send(&json!({"token": table.tokens[1], "language": "es"}));
    let first = spanish.view_where(|_| true);
    assert_eq!(first["names"], json!(["Ana", "Jugador 2"]));

    let choice = english.view_where(|_| true)["choices"][0].clone();
    english.send(&json!({"seq": 0, "move": choice}));
    let played = |view: Value| {
        let mut events = view["events"].as_array().unwrap().iter();
        events.find(|event| event["seq"] == 1).unwrap().clone()
    };
    let own = played(english.view_where(|view| view["seq"] == 1));
    let other = played(spanish.view_where(|view| view["seq"] == 1));
    let card = choice.as_str().unwrap().strip_prefix("play ").unwrap();
    assert_eq!(own["text"], format!("You play {card}."));
    assert_eq!(other["text"], format!("Ana juega {card}."));
    assert_eq!(own["message"]["id"], other["message"]["id"]);
    assert_eq!(other["message"]["args"]["card"], json!({"card": card}));
    assert_eq!(
        other["message"]["args"]["seat"],
        json!({"seat": 1, "you": false, "name": "Ana"})
    );

    spanish.send(&json!({"seq": 1, "move": "play"}));
    assert_eq!(
        spanish.push_where("error", |_| true),
        "la línea termina donde debería ir una carta"
    );
}

/// Adds the places at which two answers differ, which must have the same shape.
fn differences(one: &Value, other: &Value, key: &str, found: &mut Vec<String>) {
    match (one, other) {
        (Value::Object(fields), Value::Object(others)) => {
            assert!(fields.keys().eq(others.keys()), "{key}");
            for (name, value) in fields {
                let name_or_map = if key == "why_not" { key } else { name };
                differences(value, &others[name], name_or_map, found);
            }
        }
        (Value::Array(items), Value::Array(others)) => {
            assert_eq!(items.len(), others.len(), "{key}");
            items
                .iter()
                .zip(others)
                .for_each(|(item, other)| differences(item, other, key, found));
        }
        _ => found.extend((one != other).then(|| key.to_owned())),
    }
}

#[test]
fn only_words_change_with_the_language() {
    const WORDS: [&str; 15] = [
        "about", "in_words", "label", "name", "names", "notes", "phase", "preview", "reason",
        "recalled", "text", "total", "verdict", "warning", "why_not",
    ];
    let home = Home::sqlite();
    let server = home.serve();
    for (game, players) in GAMES {
        let seats = &["person", "easy", "easy"][..players];
        let request = json!({"game": game, "seats": seats, "rules": short_rules(game), "deal": 3});
        let table = Table::open(&server, request);
        let compare = |path: &str, body: Option<Value>| {
            let answer =
                |language| ask_seat(&server, &table, language, path, body.clone()).json(200);
            let mut found = Vec::new();
            differences(&answer("en"), &answer("es"), "", &mut found);
            assert!(!found.is_empty(), "{game}{path} is the same in both");
            assert!(
                found.iter().all(|key| WORDS.contains(&key.as_str())),
                "{game}{path}: {found:?}"
            );
        };
        table.next_prompt(&server).unwrap();
        compare("", None);
        compare("/hint", Some(json!({})));
        if !table.play(&[&server], 4, &mut Rng::new(1)) {
            let (seat, view) = table.next_prompt(&server).unwrap();
            table.send(&server, seat, &view["seq"], "resign").json(200);
        }
        eventually(|| (table.view(&server, 1)["over"] == true).then_some(()));
        for path in ["", "/log", "/replay?at=1", "/replay/moves"] {
            compare(path, None);
        }
        let record = |language| ask_seat(&server, &table, language, "/record", None).text;
        assert_eq!(record("es"), record("en"));
    }
}

#[test]
fn a_page_follows_the_address_then_the_cookie_then_the_browser() {
    let home = Home::sqlite();
    let server = home.serve();
    let language_of = |path: &str, headers: &[(&str, &str)]| {
        let page = server.try_send("GET", path, headers, b"").unwrap().text;
        page.split("<html lang=\"").nth(1).unwrap()[..2].to_owned()
    };
    let (browser, cookie) = (
        ("Accept-Language", "es-ES"),
        ("Cookie", "other=1; language=en"),
    );
    assert_eq!(language_of("/", &[]), "en");
    assert_eq!(language_of("/rules/superjack", &[browser]), "es");
    assert_eq!(language_of("/nowhere", &[browser]), "es");
    assert_eq!(language_of("/", &[browser, cookie]), "en");
    assert_eq!(language_of("/?language=es", &[cookie]), "es");
    assert_eq!(
        language_of("/?language=%3Cb%3E", &[("Cookie", "language=xx"), browser]),
        "es"
    );
}

#[test]
fn no_player_can_be_called_what_any_language_calls_a_bot_or_the_reader() {
    let home = Home::sqlite();
    let server = home.serve();
    let sign_up = |name: &str| server.post("/api/players", &json!({"name": name}));
    for name in [
        "Bot difícil",
        "BOT MEDIO 2",
        "Tú",
        "jugador eliminado",
        "You",
    ] {
        sign_up(name).refuses(409, "means something else");
    }
    sign_up("Túlio").json(201);
}
