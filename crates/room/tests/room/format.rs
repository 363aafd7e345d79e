//! The changes that format 2 added. The fixture is never edited: a new format gets a new one.

use cardfray_room::{Revision, TokenHash};
use serde_json::json;

use crate::driver::{World, restore};

#[test]
fn format_2_opens_whole() {
    let revision = |(rev, line): (i64, &str)| {
        let (at, changes) = line.split_once(' ').unwrap();
        Revision {
            rev,
            at: at.parse().unwrap(),
            finished: false,
            changes: changes.to_owned(),
        }
    };
    let revisions: Vec<Revision> = (0..)
        .zip(include_str!("format-2.txt").lines())
        .map(revision)
        .collect();
    let (room, mut world) = (restore(&revisions), World::new(0));
    world.now = revisions.last().unwrap().at;
    let token = |letter: &str| Some(TokenHash::of(&letter.repeat(32)));
    let view = json!(
        world
            .with(|context| room.view(token("d"), Default::default(), context))
            .unwrap()
    );
    let seats = &view["room"]["seats"];
    assert_eq!(
        json!([
            view["seat"],
            view["seq"],
            view["names"],
            view["room"]["stops"]["idle"],
            seats[0]["time_left"]
        ]),
        json!([2, 3, ["Ada", "Cy"], true, 57_000])
    );
    let seat_of = |letter| {
        room.seat_of(token(letter))
            .ok()
            .flatten()
            .map(|seat| seat.number())
    };
    assert_eq!(["a", "b", "c"].map(seat_of), [None, None, Some(2)]);
}
