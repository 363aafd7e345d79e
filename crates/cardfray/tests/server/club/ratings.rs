//! What is rated, and that no loss can be kept off a rating.

use std::collections::{BTreeMap, BTreeSet};

use cardfray_engine::Rng;
use serde_json::{Value, json};

use super::GAME;
use crate::support::{Home, Player, Server, Sql, Table, Tournament, eventually, on_both};

on_both!(
    whatever_way_out_is_tried_a_rating_matches_its_results,
    a_leaderboard_ranks_those_with_ten_games_who_still_play
);

const DAY: i64 = 86_400_000;

/// The table of a rated game against a bot, with the player's key for every token.
fn rated(server: &Server, player: &Player, game: &str, seats: &[&str]) -> Table {
    let request = json!({"game": game, "seats": seats, "rated": true});
    Table {
        tokens: vec![Some(player.key.clone())],
        ..Table::created(&player.post(server, "/tables", request))
    }
}

#[test]
fn a_game_against_bots_is_rated_only_when_asked_and_only_as_the_bots_were_measured() {
    let home = Home::sqlite();
    let server = home.serve();
    let ada = Player::new(&server, "Ada");
    let open = |more: &Value| {
        let mut request = json!({"game": GAME, "seats": ["person", "medium"], "rated": true});
        request
            .as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        ada.post(&server, "/tables", request)
    };
    let kept = Table::created(&open(&json!({})));
    for (more, because) in [
        (json!({"deal": 7}), "its deal"),
        (json!({"rules": {"men": 1}}), "standard rules"),
        (
            json!({"game": "superjack", "rules": {"first": "seat-1"}}),
            "standard rules",
        ),
        (
            json!({"game": "card-capture", "seats": ["person"], "rules": {"hand": 3}}),
            "standard rules",
        ),
        (json!({"seats": ["person", "hard:5"]}), "usual budgets"),
        (json!({"seats": ["person", "invite"]}), "one person"),
        (json!({"clock": {"seconds": 59}}), "60 seconds"),
    ] {
        open(&more).refuses(422, because);
    }
    ada.resign(&server, &Table::created(&open(&json!({"rated": null}))).id);
    assert_eq!(ada.profile(&server)["ratings"], json!({}));
    assert_eq!(kept.view(&server, 0)["over"], false);

    let printed = json!({"game": "superjack", "preset": "printed", "names": ["Ada L"]});
    let seats = (0..24).map(|_| {
        let table = Table::created(&open(&printed));
        let seat = 1 + table.tokens.iter().position(Option::is_some).unwrap();
        assert_eq!(table.view(&server, seat)["names"][seat - 1], "Ada L");
        seat
    });
    assert_eq!(seats.collect::<BTreeSet<_>>().len(), 2);
    assert_eq!(ada.profile(&server)["ratings"]["superjack"]["games"], 23);
}

#[test]
fn under_house_rules_a_tournament_rates_only_its_games_between_people() {
    let home = Home::sqlite();
    let server = home.serve();
    let players = Player::several(&server, 4);
    let is_rated = |request: Value, bot: Option<&str>, people: usize| {
        let tournament = Tournament::entered(&server, &players[..=people], request);
        players[0]
            .delete(&server, &format!("{}/entries/me", tournament.path))
            .json(200);
        if let Some(bot) = bot {
            tournament
                .organise(&server, "entries", json!({"bot": bot}))
                .json(200);
        }
        tournament.organise(&server, "start", json!({})).json(200);
        let view = tournament.tables(&server, 1)[0].view(&server, 0);
        tournament.end(&server);
        view["room"]["club"]["rated"] == true
    };
    let swiss = |game, rules| json!({"game": game, "format": "swiss", "rules": rules});
    assert!(is_rated(swiss(GAME, json!({"men": 1})), None, 2));
    assert!(!is_rated(swiss(GAME, json!({"men": 1})), Some("hard"), 1));
    assert!(is_rated(swiss(GAME, json!({})), Some("easy"), 1));
    assert!(!is_rated(
        swiss("card-capture", json!({"hand": 3})),
        None,
        1
    ));
    assert!(is_rated(swiss("card-capture", json!({})), None, 1));
}

fn a_leaderboard_ranks_those_with_ten_games_who_still_play(home: &Home, sql: Sql) {
    let server = home.serve();
    let players = Player::several(&server, 2);
    let ranks = || {
        let board = server
            .get(&format!("/api/games/{GAME}/leaderboard"))
            .json(200);
        let people = board
            .as_array()
            .unwrap()
            .iter()
            .filter(|line| line["player"].is_string());
        json!(Vec::from_iter(
            people.map(|line| [&line["name"], &line["rank"]])
        ))
    };
    for game in 1..=10 {
        let table = Table::arranged(&server, &players, json!({"game": GAME}));
        players[0].resign(&server, &table.id);
        let rank = |rank: u8| (game == 10).then_some(rank);
        assert_eq!(
            ranks(),
            json!([["Player 1", rank(1)], ["Player 0", rank(2)]])
        );
    }
    let go_back = |days: i64| {
        let id = &players[1].id;
        sql(&format!(
            "UPDATE rating_changes SET at = at - {} WHERE player = '{id}'",
            days * DAY
        ));
    };
    go_back(89);
    assert_eq!(ranks(), json!([["Player 1", 1], ["Player 0", 2]]));
    go_back(2);
    assert_eq!(ranks(), json!([["Player 0", 1]]));
}

/// A rating and its deviation, by the formulas of Glickman's paper.
#[derive(Clone, Copy)]
struct Glicko(f64, f64);

impl Glicko {
    fn after(self, Glicko(rival, doubt): Glicko, score: f64) -> Glicko {
        let q = 10_f64.ln() / 400.0;
        let g = (1.0 + 3.0 * (q * doubt / std::f64::consts::PI).powi(2)).powf(-0.5);
        let expected = 1.0 / (1.0 + 10_f64.powf(-g * (self.0 - rival) / 400.0));
        let precision = self.1.powi(-2) + (q * g).powi(2) * expected * (1.0 - expected);
        Glicko(
            self.0 + q / precision * g * (score - expected),
            precision.powf(-0.5).max(50.0),
        )
    }
}

/// A player who wants no loss on their rating, and the test's own account of what they have earned.
struct Wriggler<'a> {
    home: &'a Home,
    sql: Sql<'a>,
    server: Option<Server>,
    player: Player,
    rng: Rng,
    earned: Glicko,
    games: u32,
    /// How often each way out has been tried.
    tried: BTreeMap<&'static str, usize>,
}

const EASY_BOT: Glicko = Glicko(1350.0, 30.0);
const NEWCOMER: Glicko = Glicko(1500.0, 350.0);

impl Wriggler<'_> {
    fn server(&self) -> &Server {
        self.server.as_ref().unwrap()
    }

    fn post(&self, table: &str, path: &str, body: Value) -> u16 {
        self.player
            .post(self.server(), &format!("/tables/{table}{path}"), body)
            .status
    }

    fn view(&self, table: &str) -> Value {
        self.player
            .get(self.server(), &format!("/tables/{table}"))
            .json(200)
    }

    fn pick(&mut self, ways: &[&'static str]) -> &'static str {
        // Seeded, and in the end every way has its turn.
        let mut ways = ways.to_vec();
        self.rng.shuffle(&mut ways);
        let way = ways
            .into_iter()
            .min_by_key(|way| self.tried.get(way))
            .unwrap();
        *self.tried.entry(way).or_default() += 1;
        way
    }

    fn restart(&mut self, meanwhile: &str) {
        self.server = None;
        (self.sql)(meanwhile);
        self.server = Some(self.home.serve_with(&["--expire-days", "1"]));
    }

    fn against_a_bot(&self) -> String {
        rated(self.server(), &self.player, GAME, &["person", "easy"]).id
    }

    /// Waits until the game is over or it is the player's move, and perhaps makes it.
    fn play(&mut self, table: &str, moves: usize) {
        for left in (0..=moves).rev() {
            let is_due = |view: &Value| view["over"] == true || view["choices"] != json!([]);
            let view = eventually(|| Some(self.view(table)).filter(is_due));
            match self.rng.pick(view["choices"].as_array().unwrap()) {
                Some(choice) if left > 0 => {
                    self.post(table, "/moves", json!({"seq": view["seq"], "move": choice}))
                }
                _ => return,
            };
        }
    }

    /// Something that must be refused, or leave the game rated.
    fn wriggle(&mut self, table: &str) {
        let ways = [
            "/hint",
            "/forks",
            "/solution",
            "/review",
            "/memory",
            "/score",
            "/record",
            "/replay",
            "/replay/moves",
            "take_back",
            "rematch",
            "same_deal",
            "claim",
            "stand_in",
            "reopen",
            "new key",
            "new name",
            "restart",
        ];
        let own = self.view(table)["seat"].as_u64().unwrap();
        match self.pick(&ways) {
            path @ ("/hint" | "/forks" | "/solution" | "/review") => {
                assert_eq!(self.post(table, path, json!({})), 403);
                for tutor in ["/verdict", "/line"] {
                    assert_eq!(self.post(table, tutor, json!({"move": "pass"})), 403);
                }
            }
            path if path.starts_with('/') => {
                let address = format!("/tables/{table}{path}");
                assert_eq!(self.player.get(self.server(), &address).status, 403);
                assert!([401, 403].contains(&self.server().get(&format!("/api{address}")).status));
            }
            wish @ ("take_back" | "rematch" | "same_deal") => {
                let status = self.post(
                    table,
                    "/actions",
                    json!({"action": "propose", "wish": wish}),
                );
                assert!(
                    status == 403 || (status == 422 && wish != "take_back"),
                    "{wish}: {status}"
                );
            }
            "new key" => {
                let answer = self
                    .player
                    .post(self.server(), "/me/key", json!({}))
                    .json(200);
                self.player.key = answer["key"].as_str().unwrap().to_owned();
            }
            "new name" => {
                let name = json!({"name": format!("Wriggler {}", self.rng.word() % 1000)});
                self.player.post(self.server(), "/me/name", name).json(200);
            }
            "restart" => self.restart("SELECT 1"),
            action => {
                for seat in [own, 3 - own] {
                    let status = self.post(
                        table,
                        "/actions",
                        json!({"action": action, "seat": seat, "bot": "hard"}),
                    );
                    assert!(status >= 400, "{action}");
                }
            }
        }
        assert_eq!(self.view(table)["room"]["club"]["rated"], true);
    }

    fn note(&mut self, rival: Glicko, score: f64) {
        (self.earned, self.games) = (self.earned.after(rival, score), self.games + 1);
    }

    fn check(&self) {
        let rating = &self.player.profile(self.server())["ratings"][GAME];
        assert_eq!(rating["games"], self.games);
        assert!(
            (rating["rating"].as_f64().unwrap() - self.earned.0).abs() <= 1.0,
            "{rating}"
        );
    }

    /// `finished` is an earlier table of theirs, whose rematch has not been asked for.
    fn bot_game(&mut self, finished: Option<String>) -> String {
        let table = self.against_a_bot();
        let moves = self.rng.below(4);
        self.play(&table, moves);
        (0..3).for_each(|_| self.wriggle(&table));
        let endings = [
            "resign",
            "play on",
            "start another",
            "walk away",
            "rematch of another",
        ];
        let mut next = None;
        match self.pick(&endings[..4 + usize::from(finished.is_some())]) {
            "resign" => self.player.resign(self.server(), &table),
            "play on" => self.play(&table, 1000),
            "start another" => next = Some(self.against_a_bot()),
            "rematch of another" => {
                let earlier = finished.unwrap();
                self.post(
                    &earlier,
                    "/actions",
                    json!({"action": "propose", "wish": "rematch"}),
                );
                next = Some(
                    self.view(&earlier)["room"]["next_table"]
                        .as_str()
                        .unwrap()
                        .to_owned(),
                );
            }
            _ => {
                let earlier = |rows| {
                    format!(
                        "UPDATE {rows} SET at = at - {} WHERE table_id = '{table}';",
                        DAY + 3_600_000
                    )
                };
                self.restart(&["journal", "engagements"].map(earlier).concat());
                // Nobody looks at the table.
                let games = || self.player.profile(self.server())["ratings"][GAME]["games"].take();
                eventually(|| (games() == self.games + 1).then_some(()));
            }
        }
        let view = self.view(&table);
        let has_won = view["winner"] == view["seat"];
        assert!(view["over"] == true && (!has_won || view["out"].to_string().contains("rules")));
        self.note(EASY_BOT, has_won.into());
        assert_eq!(
            self.post(
                &table,
                "/actions",
                json!({"action": "propose", "wish": "take_back"})
            ),
            403
        );
        self.check();
        if let Some(next) = next {
            self.player.resign(self.server(), &next);
            self.note(EASY_BOT, 0.0);
        }
        table
    }

    fn game_with_a_newcomer(&mut self) {
        let [organiser, rival] = ["Organiser", "Rival"]
            .map(|role| Player::new(self.server(), &format!("{role} {}", self.games)));
        let way = self.pick(&[
            "resign in the lobby",
            "leave the tournament",
            "have it corrected",
        ]);
        let entrants = [organiser, rival, self.player.clone()];
        if way == "resign in the lobby" {
            let table = Table::arranged(
                self.server(),
                &entrants[1..],
                json!({"game": GAME, "rules": {"men": 3}}),
            )
            .id;
            (0..3).for_each(|_| self.wriggle(&table));
            self.player.resign(self.server(), &table);
            return self.note(NEWCOMER, 0.0);
        }
        let cup = Tournament::entered(
            self.server(),
            &entrants,
            json!({"game": GAME, "format": "swiss"}),
        );
        let own_entry = format!("{}/entries/me", cup.path);
        entrants[0].delete(self.server(), &own_entry).json(200);
        cup.organise(self.server(), "start", json!({})).json(200);
        let table = cup.tables(self.server(), 1).remove(0);
        table.sit_down(self.server());
        (0..3).for_each(|_| self.wriggle(&table.id));
        self.player
            .post(self.server(), &format!("{}/end", cup.path), json!({}))
            .refuses(403, "organiser");
        if way == "leave the tournament" {
            self.player.delete(self.server(), &own_entry).json(200);
        } else {
            self.player.resign(self.server(), &table.id);
            let correction = json!({"table": table.id, "points": [0.5, 0.5]});
            cup.organise(self.server(), "corrections", correction)
                .json(200);
        }
        cup.ended(self.server());
        self.note(NEWCOMER, 0.0);
    }
}

fn whatever_way_out_is_tried_a_rating_matches_its_results(home: &Home, sql: Sql) {
    let server = home.serve();
    let mut wriggler = Wriggler {
        home,
        sql,
        player: Player::new(&server, "Wriggler"),
        server: Some(server),
        rng: Rng::new(1),
        earned: NEWCOMER,
        games: 0,
        tried: BTreeMap::new(),
    };
    let mut finished = None;
    for _ in 0..6 {
        for _ in 0..2 {
            finished = Some(wriggler.bot_game(finished));
        }
        wriggler.game_with_a_newcomer();
        wriggler.check();
    }
    assert_eq!(wriggler.tried.len(), 26, "{:?}", wriggler.tried);
}
