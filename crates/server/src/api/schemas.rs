//! Keeps the browser's types in step with the server's. `UPDATE_TYPES=1 cargo test -p cardfray-server` rewrites them.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::{catalogue, host, records, socket, study, tables};
use crate::room;

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            self.0.insert(
                T::ident(&config),
                format!(
                    "{}export {}\n",
                    T::docs().unwrap_or_default(),
                    T::decl(&config)
                ),
            );
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_browsers_types_are_up_to_date() {
    let mut all = Declarations::default();
    macro_rules! declare {
        ($($type:ty),*) => { $(all.visit::<$type>();)* };
    }
    declare!(
        room::NewTable,
        room::Created,
        room::Action,
        room::Summary,
        socket::Hello,
        socket::Push
    );
    declare!(
        tables::MoveRequest,
        tables::JoinRequest,
        tables::Joined,
        records::Takeover,
        records::Replay
    );
    declare!(
        study::ReviewProgress,
        study::Solution,
        cardfray_table::Hint,
        cardfray_engine::scene::MemoryAid
    );
    declare!(
        catalogue::GameInfo,
        catalogue::LessonRequest,
        cardfray_table::lesson::Lesson,
        cardfray_table::puzzle::Puzzle
    );
    declare!(host::ServerInfo, host::QrCode, cardfray_table::ToldMove);
    let declarations: Vec<String> = all.0.into_values().collect();
    let text = format!(
        "// Generated from the server's types by crates/server/src/api/typescript.rs.\n\n{}",
        declarations.join("\n")
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/protocol.d.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == text,
        "run UPDATE_TYPES=1 cargo test -p cardfray-server"
    );
}
