//! `cardfray play`: a game in the terminal.

mod args;
mod choices;
mod commands;
mod ending;
mod game_loop;
mod input;
mod local_room;
mod real_time;
mod saving;
mod screen;
mod session;
mod setup;
mod turn;

use std::process::ExitCode;

use cardfray_engine::refusal;

pub use args::Args;
use local_room::LocalRoom;
use saving::Saver;
use session::Session;

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (plan, source) = setup::plan(args)?;
    let room = LocalRoom::open(plan)?;
    anyhow::ensure!(
        room.game().status().timing.is_none() || room.people().len() == 1,
        refusal!("terminal-real-time-alone")
    );
    let saver = Saver::new(args, source, room.game())?;
    Session::new(room, saver, commands::names())?.run()
}
