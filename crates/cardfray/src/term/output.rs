//! Writing to the terminal, and showing progress.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use cardfray_engine::Refusal;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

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

/// A user's text or file name, without any character that would steer the terminal.
pub fn safe(text: impl Display) -> String {
    Refusal::new(text).to_string()
}

/// A bar on standard error, if that is a terminal. It clears itself when dropped.
pub fn progress(unit: &str, total: u64) -> ProgressBar {
    let template = format!("{{bar:24.green}} {{human_pos}} of {{human_len}} {unit}, {{eta}} left");
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

pub fn spinner(doing: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner()
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}
