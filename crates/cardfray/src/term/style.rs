//! Colours and weights.

use std::fmt::Display;
use std::io;
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use cardfray_engine::Argument;

pub static COLOURED: LazyLock<bool> =
    LazyLock::new(|| anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never);

/// Styles text, parts of which may have styles of their own.
pub fn paint(style: Style, text: impl Display) -> String {
    let reset = format!("{style:#}");
    format!(
        "{style}{}{reset}",
        text.to_string().replace(&reset, &format!("{reset}{style}"))
    )
}

/// Text that is safe to print and has its styles, as a message's argument. A plain string would lose them.
pub fn styled(text: String) -> Argument {
    Argument::Text(text.into())
}

pub fn bold(text: impl Display) -> String {
    paint(Style::new().bold(), text)
}

pub fn dim(text: impl Display) -> String {
    paint(Style::new().dimmed(), text)
}

pub fn accent(text: impl Display) -> String {
    paint(AnsiColor::Yellow.on_default().bold(), text)
}

pub fn good(text: impl Display) -> String {
    paint(AnsiColor::Green.on_default(), text)
}

pub fn warning(text: impl Display) -> String {
    paint(AnsiColor::Red.on_default().bold(), text)
}

/// Whether it takes two columns, as Chinese characters do.
pub fn is_wide(letter: char) -> bool {
    textwrap::core::display_width(letter.encode_utf8(&mut [0; 4])) > 1
}
