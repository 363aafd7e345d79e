//! What the commands that play many games share: their threads, their tables, and ending early on Ctrl-C.

use std::num::NonZero;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Context;
use cardfray_engine::Message;

use crate::language::words;
use crate::term;

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct Threads {
    #[arg(long, value_name = "T", value_parser = crate::options::within(1..=1024_u16))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

/// A flag that the first Ctrl-C sets. The second ends the program.
pub fn stop_on_ctrl_c() -> anyhow::Result<&'static AtomicBool> {
    static STOP: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| {
        if STOP.swap(true, Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
    })
    .with_context(|| worded!("simulate-no-ctrl-c"))?;
    Ok(&STOP)
}

pub fn exit_code(interrupted: bool) -> ExitCode {
    if interrupted {
        ExitCode::from(INTERRUPTED)
    } else {
        ExitCode::SUCCESS
    }
}

/// Adds a table of results under its title.
pub fn section(lines: &mut Vec<String>, title: Message, rows: impl Iterator<Item = Vec<Message>>) {
    let rows: Vec<Vec<String>> = rows.map(|row| row.iter().map(words).collect()).collect();
    lines.push(format!("\n{}", term::accent(words(&title))));
    lines.extend(term::columns(&rows, "  "));
}
