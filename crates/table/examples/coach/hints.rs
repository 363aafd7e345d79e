//! Whether a review blames the hints. The first seat follows them, against `medium`.

use anyhow::{Context, Result};
use cardfray_engine::{Bot, Deal, Game, Rng, Seat, Setup};

use crate::Options;

pub fn measure<G: Game>(options: &Options) -> Result<()> {
    let (mut choices, mut mistakes, mut wins) = (0, 0, 0);
    for seed in (options.seed..).take(options.count) {
        let mut table = cardfray_table::try_start(Setup::standard(G::INFO), Deal::numbered(seed))?;
        let rng = &mut Rng::new(seed);
        while let Some(seat) = table.status().to_move.first() {
            let knowledge = table.knowledge(seat).context("a seat to move")?;
            // A table's hints have the review's own seed. Every other game has another, as the command line allows.
            let text = match seat {
                Seat::FIRST => knowledge.coach().hint(None, seed % 2 * seed)?.text,
                _ => knowledge.choose(Bot::Medium, rng),
            };
            table.play(seat, &text, 0)?;
        }
        let review = table.review(Seat::FIRST, &mut |_, _| true);
        let review = review.context("a review")?;
        for mistake in &review.mistakes {
            eprintln!("game {seed}: {mistake:?}");
        }
        choices += review.choices;
        mistakes += review.mistakes.len();
        wins += usize::from(table.status().winner == Some(Seat::FIRST));
    }
    println!("| Game | Games | Won | Choices | Mistakes |");
    let (id, games) = (G::INFO.id, options.count);
    println!("| {id} | {games} | {wins} | {choices} | {mistakes} |");
    Ok(())
}
