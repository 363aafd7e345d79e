//! A learning curve, as a Markdown table that grows while it is watched.

use std::time::Instant;

use cardfray_train::Report;

pub fn table(score: &str) -> impl FnMut(Report) + use<> {
    println!("| Games | {score} | 95% interval | Seconds |\n|--:|--:|--:|--:|");
    let start = Instant::now();
    move |Report { games, score }| println!("| {games} | {score} | {} |", start.elapsed().as_secs())
}
