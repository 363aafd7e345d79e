//! Measures a bot's fixed rating: `bot_ratings GAME PLAYERS PRESET GAMES BOT…`.
//!
//! The bot takes each seat in turn among `medium`s, and beats, draws with or loses to each of them by their places.
//! In a solitaire it plays the deal. Either way its opponents are rated 1500.

use std::error::Error;

use cardfray_engine::{Bot, Deal, Refusal, Rng, Setup};
use cardfray_games::Preset;

const ANCHOR: f64 = 1500.0;
const LOWEST: f64 = 400.0;

fn score(setup: Setup, bot: Bot, deal: u64) -> Result<f64, Box<dyn Error>> {
    let own = deal as usize % setup.players();
    let mut table = cardfray_table::try_start(setup, Deal::numbered(deal))?;
    let mut rng = Rng::new(deal);
    while let Some(seat) = table.status().to_move.first() {
        let player = if seat.index() == own {
            bot
        } else {
            Bot::Medium
        };
        let knowledge = table.knowledge(seat).ok_or("a seat cannot move")?;
        table.play_bot_move(seat, &knowledge.decide(player, &mut rng), 0)?;
    }
    let mut places = table.result().places().ok_or("the game has not ended")?;
    let place = places.remove(own);
    if places.is_empty() {
        return Ok(f64::from(place == 1));
    }
    let against = |rival: &u8| (f64::from(*rival) - f64::from(place)).clamp(-1.0, 1.0) / 2.0 + 0.5;
    Ok(places.iter().map(against).sum::<f64>() / places.len() as f64)
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [game, players, preset, games, bots @ ..] = &args[..] else {
        return Err("usage: bot_ratings GAME PLAYERS PRESET GAMES BOT…".into());
    };
    let info = cardfray_games::find(game)?;
    let rules = preset.parse::<Preset>()?.beneath(info, []);
    let setup = Setup::new(info, players.parse()?, rules).map_err(Refusal::from)?;
    let games = games.parse()?;
    for bot in bots {
        let scores = (0..games).map(|deal| score(setup, bot.parse()?, deal));
        let scores = scores.collect::<Result<Vec<f64>, _>>()?;
        let count = games as f64;
        let mean = scores.iter().sum::<f64>() / count;
        let squares: f64 = scores.iter().map(|score| (score - mean).powi(2)).sum();
        let margin = 1.96 * squares.sqrt() / count;
        let rating = (ANCHOR + 400.0 * (mean / (1.0 - mean)).log10()).max(LOWEST);
        println!(
            "| {} | {players} | {preset} | {bot} | {games} | {:.1}% ± {:.1} | {rating:.0} |",
            info.id,
            100.0 * mean,
            100.0 * margin
        );
    }
    Ok(())
}
