//! Keeps `openapi.json` and the browser's types in step with the routes. They are files so that no
//! player has to compile what makes them. `UPDATE_TYPES=1 cargo test -p cardfray-server` rewrites
//! them.

use std::collections::BTreeMap;

use cardfray_api::endpoints::friends;
use cardfray_api::http::description::Description;
use cardfray_api::socket;
use cardfray_club as club;
use cardfray_lab::workbench as lab;
use cardfray_room as room;
use ts_rs::{Config, TS, TypeVisitor};

use crate::club::{ClubFollow, ClubPush, listing};
use crate::endpoints::{self, account, key_cookie, machine, mutes, players};

fn check_file(path: &str, text: &str) {
    let path = format!("{}/{path}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap() == text;
    assert!(
        is_current,
        "run UPDATE_TYPES=1 cargo test -p cardfray-server"
    );
}

#[test]
fn the_description_is_up_to_date() {
    let mut description = Description::default();
    cardfray_api::endpoints::describe(&mut description);
    friends::describe(&mut description);
    endpoints::describe(&mut description);
    description.refer_to::<socket::Hello>();
    description.refer_to::<socket::Push>();
    let document = description.finish(env!("CARGO_PKG_VERSION"));
    check_file("openapi.json", &format!("{document:#}\n"));
}

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            let (docs, declaration) = (T::docs().unwrap_or_default(), T::decl(&config));
            self.0
                .insert(T::ident(&config), format!("{docs}export {declaration}\n"));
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
        room::Move,
        room::Action,
        room::Summary
    );
    declare!(room::JoinRequest, room::Joined, room::Link, room::UseLink);
    declare!(
        room::Takeover,
        room::Replay,
        room::ReviewProgress,
        room::Solution
    );
    declare!(room::catalogue::GameInfo, room::catalogue::LessonRequest);
    declare!(room::Score, room::catalogue::ChapterInfo);
    declare!(socket::Hello, socket::Follow, socket::Push);
    declare!(ClubFollow, ClubPush, machine::ServerInfo, friends::QrCode);
    declare!(friends::PushKey, cardfray_engine::StandingOrder);
    declare!(
        cardfray_table::Hint,
        cardfray_table::ToldMove,
        cardfray_engine::scene::MemoryAid
    );
    declare!(
        cardfray_table::lesson::Lesson,
        cardfray_table::puzzle::Puzzle
    );
    declare!(
        cardfray_table::Variation,
        cardfray_table::VariationView,
        cardfray_table::Verdict,
        cardfray_table::LikelyLine,
        room::TrialMove,
        cardfray_api::spacing::Attempt
    );
    declare!(room::NewPosition, room::Arranged, room::Allowed);
    declare!(room::AskCompanion, cardfray_engine::companion::Screen);
    declare!(lab::LabStep, lab::LabFigures, lab::LabReport);
    declare!(lab::LabRecord, lab::LabSearch, lab::LabFindings);
    declare!(
        players::PlayerKey,
        players::Profile,
        players::Leader,
        account::Account,
        key_cookie::KeptKey,
        mutes::Mutes
    );
    declare!(club::lobby::NewOffer, listing::Waiting, listing::LobbyView);
    declare!(
        club::settings::NewTournament,
        club::report::TournamentView,
        club::report::Place,
        club::name_list::NameList
    );
    let declarations: Vec<String> = all.0.into_values().collect();
    let heading = "// Generated from the server's types by crates/server/src/schemas.rs.";
    check_file(
        "../web/protocol.d.ts",
        &format!("{heading}\n\n{}", declarations.join("\n")),
    );
}
