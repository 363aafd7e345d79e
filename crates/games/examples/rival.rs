//! `hard` as a program, for `strength --rival`. It builds in every release, so today's bots can meet an older one's.
//!
//! `rival GAME PLAYERS DEAL` follows one game under the default rules. Each line of input is a move as a record has it,
//! or is empty to ask for the move of the seat to play, which is printed in the same form.

use std::{env, io};

use anyhow::{Context, Result, bail};
use cardfray_engine::{Bot, Deal, DealDealer, Game, Line, Position, Rules, Setup, Silent};
use cardfray_games::capture_the_commander::CaptureTheCommander;
use cardfray_games::superjack::Superjack;

fn follow<G: Game>(players: usize, deal: Deal) -> Result<()> {
    let no_rules: [(&str, &str); 0] = [];
    let setup = Setup::new(G::INFO, players, no_rules).ok();
    let mut position = Position::<G>::new(&setup.context("the game is not for so many players")?);
    let (mut rng, mut dealer) = (deal.rng("rival", 0), DealDealer::new(deal));
    for text in io::stdin().lines() {
        position.settle(&mut dealer, &mut Silent);
        match text?.as_str() {
            "" => {
                let seat = position.to_move().first().context("the game is over")?;
                let mv = Bot::Hard(None).choose(&position.knowledge(seat), &mut rng);
                println!("{}", Line::<G>::Move(seat, mv));
            }
            line => position.apply(&Line::parse(line)?, &mut Silent)?,
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [game, players, deal] = &arguments[..] else {
        bail!("usage: rival GAME PLAYERS DEAL");
    };
    let (players, deal) = (players.parse()?, Deal::numbered(deal.parse()?));
    match game.as_str() {
        id if id == Superjack::INFO.id => follow::<Superjack>(players, deal),
        id if id == CaptureTheCommander::INFO.id => follow::<CaptureTheCommander>(players, deal),
        _ => bail!("the game must be superjack or capture-the-commander"),
    }
}
