//! What the tests drive: servers, their clients, and PostgreSQL.

mod edge;
mod player;
mod postgres;
mod proxy;
mod server;
mod socket;
mod table;

use std::time::{Duration, Instant};

use serde_json::Value;

pub use edge::is_on_the_edge;
pub use player::{Player, Tournament};
pub use postgres::Postgres;
pub use proxy::Proxy;
pub use server::{Answer, Home, Server, cardfray};
pub use socket::Socket;
pub use table::Table;

pub const GAMES: [(&str, usize); 5] = [
    ("card-capture", 1),
    ("capture-the-commander", 3),
    ("superjack", 2),
    ("target-practice", 2),
    ("twelve-man-combat", 2),
];

pub type Sql<'a> = &'a dyn Fn(&str);

/// Runs each of these functions of a `Home` and its `Sql` as a test, on both databases.
macro_rules! on_both {
    ($($test:ident),*) => {
        mod on_sqlite {
            use crate::support::{Home, sqlite};
            $(#[test]
            fn $test() {
                let home = Home::sqlite();
                super::$test(&home, &|sql| drop(sqlite(&home.file("cardfray.db"), sql)));
            })*
        }

        mod on_postgres {
            use crate::support::{Home, Postgres};
            $(#[test]
            #[ignore = "needs PostgreSQL"]
            fn $test() {
                let postgres = Postgres::new();
                super::$test(&Home::at(&postgres.url()), &|sql| postgres.sql(sql));
            })*
        }
    };
}
pub(crate) use on_both;

/// Later releases may add fields.
#[track_caller]
pub fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (key, value) in fields {
                assert_holds(&now[key], value, &format!("{place}.{key}"));
            }
        }
        (Value::Array(items), Value::Array(old)) if items.len() == old.len() => {
            for (item, old) in items.iter().zip(old) {
                assert_holds(item, old, place);
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

/// House rules that make a game of random moves short.
pub fn short_rules(game: &str) -> Value {
    match game {
        "superjack" => serde_json::json!({"health": 2}),
        "target-practice" => serde_json::json!({"distance": 1, "targets-1": 3, "targets-2": 3}),
        "twelve-man-combat" => serde_json::json!({"men": 2}),
        _ => serde_json::json!({}),
    }
}

/// Waits for something that is on its way. The limit only stops a broken test from hanging.
#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(
            started.elapsed() < Duration::from_secs(90),
            "it never happened"
        );
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Runs SQL on a SQLite file from outside the server. The connection stays open until the result is dropped.
pub fn sqlite(path: &std::path::Path, sql: &str) -> impl Sized + use<> {
    use sqlx::{ConnectOptions, Connection};

    struct Open(Option<sqlx::SqliteConnection>, tokio::runtime::Runtime);

    impl Drop for Open {
        fn drop(&mut self) {
            self.1.block_on(self.0.take().unwrap().close()).unwrap();
        }
    }

    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap();
    let options = sqlx::sqlite::SqliteConnectOptions::new()
        .filename(path)
        .create_if_missing(true);
    let mut connection = runtime.block_on(options.connect()).unwrap();
    runtime
        .block_on(sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(&mut connection))
        .unwrap();
    Open(Some(connection), runtime)
}
