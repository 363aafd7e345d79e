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

/// The decision and the move that are blamed for each pair that was not put on the Queen.
fn omissions(review: &Review) -> Vec<(usize, &str)> {
    let mistakes = review.mistakes.iter();
    mistakes
        .filter(|mistake| mistake.better.starts_with("equip QS"))
        .map(|mistake| (mistake.decision, mistake.played.as_str()))
        .collect()
}

#[test]
fn an_omission_is_charged_once_where_its_chance_went() {
    let review = review(include_str!("reviews/omission.fray")).unwrap();
    assert_eq!(omissions(&review), [(12, "pass")]);
    assert_eq!(review.mistakes.len(), 1);
}

#[test]
fn a_move_that_leaves_the_better_one_open_is_not_blamed() {
    let review = review(include_str!("reviews/move-order.fray")).unwrap();
    assert!(
        review
            .mistakes
            .iter()
            .all(|mistake| mistake.played != "gem 2D")
    );
    assert!(
        omissions(&review)
            .iter()
            .all(|&blamed| blamed == (60, "pass"))
    );
}
