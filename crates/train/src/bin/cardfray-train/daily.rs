//! Deals that `hard:1`, the network without search, wins without peeking.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use cardfray_engine::{Bot, Deal, DealDealer, Position, Rng, Rules, Setup, Silent};
use cardfray_games::card_capture::CardCapture;
use clap::Args;

use crate::{GAMES, SEED};

#[derive(Args)]
pub struct Options {
    /// How many days' deals to add.
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    days: u16,
    /// The folder of the games' sources.
    #[arg(long, default_value = GAMES)]
    sources: PathBuf,
}

impl Options {
    pub fn run(&self) -> Result<()> {
        let path = self.sources.join("card_capture/daily.txt");
        let old =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut tried: HashSet<u64> = old.lines().filter_map(|line| line.parse().ok()).collect();
        let rng = &mut Rng::stream(SEED, tried.len() as u64);
        let numbers = std::iter::repeat_with(|| 10_000_000 + rng.below(90_000_000) as u64);
        let won = numbers.filter(|&number| tried.insert(number) && is_won(number));
        let added: String = won
            .take(self.days.into())
            .map(|number| format!("{number}\n"))
            .collect();
        fs::write(&path, format!("{}\n{added}", old.trim_end()))?;
        let deals = if self.days == 1 { "deal" } else { "deals" };
        println!("Added {} {deals} to {}.", self.days, path.display());
        Ok(())
    }
}

fn is_won(number: u64) -> bool {
    let mut game = Position::<CardCapture>::new(&Setup::standard(CardCapture::INFO));
    let (dealer, rng) = (
        &mut DealDealer::new(Deal::numbered(number)),
        &mut Rng::new(number),
    );
    game.settle(dealer, &mut Silent);
    while let Some(seat) = game.to_move().first() {
        let mv = Bot::Hard(Some(1)).choose(&game.knowledge(seat), rng);
        game.play(seat, &mv, &mut Silent);
        game.settle(dealer, &mut Silent);
    }
    game.state().winner().is_some()
}
