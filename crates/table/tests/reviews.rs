//! A review blames only what the player chose, and each fault once.

use cardfray_engine::{Language, Seat};
use cardfray_table::Review;
use cardfray_words::ENGLISH;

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
    // The attack, which comes before there is a blocker to kill, is a choice of its own.
    let after_the_attack = review.mistakes.iter().filter(|it| it.decision > 10);
    assert_eq!(after_the_attack.count(), 1);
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

fn reason(review: &Review, decision: usize) -> Option<String> {
    let mut mistakes = review.mistakes.iter();
    let mistake = mistakes.find(|mistake| mistake.decision == decision)?;
    Some(ENGLISH.say(&mistake.reason).into_owned())
}

#[test]
fn a_game_played_by_hints_has_no_mistake() {
    let review = review(include_str!("reviews/blames-the-hint.fray")).unwrap();
    assert_eq!(review.mistakes, []);
}

#[test]
fn a_move_made_later_in_the_turn_is_not_called_better() {
    let review = review(include_str!("reviews/made-later.fray")).unwrap();
    let mistakes = &review.mistakes;
    let gem = mistakes.iter().find(|each| each.decision == 63).unwrap();
    assert!(gem.played.starts_with("gem") && gem.better.starts_with("gem"));
    assert!(mistakes.iter().all(|each| each.cost > each.margin));
}

#[test]
fn every_mistake_is_listed_with_the_fact_that_decides() {
    let review = review(include_str!("reviews/pairs-in-sight.fray")).unwrap();
    let reason = reason(&review, 95).unwrap();
    for fact in ["4/4", "4C 4S", "6D 6H"] {
        assert!(reason.contains(fact), "{reason}");
    }
    assert!(review.mistakes.len() > 3);
    assert_eq!(review.turning_point, Some(95));
}

#[test]
fn giving_up_the_last_club_is_warned_of_and_then_known_to_have_lost() {
    let record = include_str!("reviews/last-club.fray");
    let reason = reason(&review(record).unwrap(), 39).unwrap();
    assert!(reason.contains("4C") && reason.contains("last club"));

    let table = cardfray_table::read(record.as_bytes(), None).unwrap();
    let before = table.fork(38);
    let mut menu = before.menu(Seat::FIRST, "yield").unwrap();
    assert_eq!(before.foresee_loss(Some(&mut menu)), None);
    let is_warned_of = |text| {
        let offer = menu.offers.iter().find(|offer| offer.text == text);
        offer.unwrap().warning.is_some()
    };
    assert!(is_warned_of("yield 4C") && !is_warned_of("yield 8D"));

    let later = table.fork(45);
    assert_eq!(later.foresee_loss(None).unwrap().back_to, Some(7));
    let hint = later.recollection(Seat::FIRST).coach().hint(None, 0);
    let analysis = hint.unwrap().analysis.unwrap();
    assert!(analysis.lost && analysis.chance == 0.0);
}

/// Seat 1's review of a game that `resigner` gives up after `moves`.
fn resigned(game: &str, moves: &str, resigner: u8) -> Option<Review> {
    review(&format!(
        "format: 1\ngame: {game}\ndeal: 4711\n\n{moves}{resigner}: resign\n"
    ))
}

#[test]
fn a_resignation_is_not_put_down_to_luck() {
    // Neither seat is favoured in this game, and one exchange changes little.
    for moves in ["1: play 9H\n", "1: play 9H\n2: play AH\n2: play 9H\n"] {
        for resigner in [1, 2] {
            let review = resigned("twelve-man-combat", moves, resigner).unwrap();
            let last = review.points.last().unwrap().chance;
            assert!((0.25..0.75).contains(&last), "{moves}{resigner}: {last}");
            assert!(review.swing.abs() < 0.25, "{moves}{resigner}: {review:?}");
        }
    }
}

#[test]
fn a_deal_given_up_at_once_was_not_hopeless() {
    // `hard` wins nearly every deal.
    let review = resigned("card-capture", "", 1).unwrap();
    assert!(review.start > 0.8, "{review:?}");
    assert_eq!((review.swing, review.turning_point), (0.0, None));
}

#[test]
fn a_game_that_is_played_out_ends_at_its_result() {
    let review = review(include_str!("examples/card-capture/won.fray")).unwrap();
    assert_eq!(review.points.last().unwrap().chance, 1.0);
}
