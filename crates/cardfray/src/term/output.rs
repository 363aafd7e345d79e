//! Writing to the terminal, and showing progress.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::time::Duration;

use cardfray_engine::{Message, Refusal};
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use crate::language::words;

pub fn print_line(line: String) -> io::Result<()> {
    anstream::stdout().write_all((line + "\n").as_bytes())
}

pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
}

/// Writes one line to standard error.
pub fn complain(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", safe(text));
}

pub fn complain_of(error: &anyhow::Error) {
    complain(worded!("command-error", reason = format!("{error:#}")));
}

/// A user's text or file name, without any character that would steer the terminal.
pub fn safe(text: impl Display) -> String {
    text.to_string().replace(Refusal::is_control, "\u{FFFD}")
}

/// A bar on standard error, if that is a terminal. It clears itself when dropped. It counts `games`, `deals` or `moves`.
pub fn progress(unit: &'static str, total: u64) -> ProgressBar {
    let tell = move |state: &ProgressState, out: &mut dyn fmt::Write| {
        let left = format!("{:#}", HumanDuration(state.eta()));
        let _ = out.write_str(&worded!(
            "terminal-progress",
            unit,
            done = state.pos(),
            total,
            left
        ));
    };
    let style = ProgressStyle::with_template("{bar:24.green} {words}")
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .with_key("words", tell);
    ProgressBar::new(total)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

pub fn spinner(doing: &Message) -> ProgressBar {
    let spinner = ProgressBar::new_spinner()
        .with_message(words(doing))
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}
