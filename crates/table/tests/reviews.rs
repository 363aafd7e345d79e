//! A review blames only what the player chose, and each fault once.

use cardfray_engine::Seat;
use cardfray_table::Review;

fn review(record: &str) -> Option<Review> {
    let table = cardfray_table::read(record.as_bytes(), None).ok()?;
    table.review(Seat::at(0), &mut |_, _| true)
}

#[test]
fn a_pass_that_the_table_makes_is_not_judged() {
    let review = review(include_str!("reviews/automatic-pass.fray")).unwrap();
    let judged = |decision| review.points.iter().any(|point| point.decision == decision);
    assert!(judged(13) && !judged(18));
    assert!(review.mistakes.iter().all(|each| each.played != "pass"));
}

#[test]
fn an_omission_is_charged_once_where_its_chance_went() {
    let mistakes = review(include_str!("reviews/move-order.fray"))
        .unwrap()
        .mistakes;
    let omissions = mistakes
        .iter()
        .filter(|mistake| mistake.better.starts_with("equip QS"))
        .map(|mistake| (mistake.decision, mistake.played.as_str()));
    assert_eq!(omissions.collect::<Vec<_>>(), [(60, "pass")]);
    assert!(mistakes.iter().all(|mistake| mistake.played != "gem 2D"));
}
