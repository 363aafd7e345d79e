//! What a player is shown, and how secrets leave the screen again.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use cardfray_engine::scene::Weight;
use cardfray_engine::{Info, Message, Setup, msg};
use cardfray_table::{Event, View};

use super::choices::Choices;
use super::input::is_interactive;
use crate::language::words;
use crate::term::{self, Picture};

/// The alternate screen keeps no scrollback, so what is shown there is gone afterwards.
const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h\x1b[H\x1b[2J";
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[H\x1b[2J\x1b[?1049l";
const CLEAR_WITH_SCROLLBACK: &str = "\x1b[H\x1b[2J\x1b[3J";
const END_BRACKETED_PASTE: &str = "\x1b[?2004l";

static FLASHING: AtomicBool = AtomicBool::new(false);

/// These are not colours, so they go round the stream that `NO_COLOR` strips.
fn control(codes: &str) {
    // A terminal that cannot be written to is noticed by the next line printed.
    let _ = write!(io::stdout(), "{codes}").and_then(|()| io::stdout().flush());
}

/// Until [`end_flash`], whatever is printed is shown only for now.
pub fn begin_flash() {
    FLASHING.store(true, Relaxed);
    control(ENTER_ALTERNATE_SCREEN);
}

pub fn end_flash() {
    if FLASHING.swap(false, Relaxed) {
        control(LEAVE_ALTERNATE_SCREEN);
    }
}

/// Returns what puts the terminal back as it is now. A signal can end the program while the line
/// editor has it in raw mode.
pub fn restorer() -> impl Fn() + Send {
    #[cfg(unix)]
    let modes = rustix::termios::tcgetattr(io::stdin()).ok();
    move || {
        end_flash();
        if is_interactive() {
            control(END_BRACKETED_PASTE);
        }
        #[cfg(unix)]
        if let Some(modes) = &modes {
            let _ = rustix::termios::tcsetattr(
                io::stdin(),
                rustix::termios::OptionalActions::Now,
                modes,
            );
        }
    }
}

pub fn clear() {
    control(CLEAR_WITH_SCROLLBACK);
}

pub fn tell(message: &Message) -> io::Result<()> {
    say!("{}", term::paragraph(&words(message), ""))
}

/// Whether a reason has its own last mark, as a question has.
pub fn is_closed(reason: &Message) -> bool {
    words(reason).ends_with(['.', '?', '。', '？'])
}

/// Says why something was not done, as a sentence.
pub fn refuse(reason: impl Into<Message>) -> io::Result<()> {
    let reason: Message = reason.into();
    let sentence = worded!("terminal-refusal", closed = is_closed(&reason), reason);
    say!("{}", term::warning(term::hanging("", &sentence, "")))
}

pub fn welcome(setup: &Setup, deal: Option<u64>) -> io::Result<()> {
    let info = setup.info();
    let game = term::styled(term::accent(words(&info.title())));
    let mut facts = vec![worded!("terminal-title", game, designer = info.designer)];
    facts.extend(deal.map(|number| worded!("terminal-deal", number = number.to_string())));
    facts.extend(setup.differences().iter().map(words));
    say!("{}", term::hanging("", &facts.join(" · "), ""))?;
    tell(&msg!("terminal-welcome"))
}

/// What has happened. At a terminal, what had to be remembered is told without its secrets.
pub fn news<'a>(events: impl IntoIterator<Item = &'a Event>) -> io::Result<()> {
    for Event { narration, .. } in events
        .into_iter()
        .filter(|event| event.narration.weight != Weight::Minor)
    {
        let recalled = narration.recalled.as_ref().filter(|_| is_interactive());
        let text = term::dress(&words(recalled.unwrap_or(&narration.text)));
        let text = if narration.weight == Weight::Major {
            term::bold(text)
        } else {
            text
        };
        say!("{}", term::hanging(" • ", &text, "   "))?;
    }
    Ok(())
}

pub fn heading(info: &Info, view: &View) -> io::Result<()> {
    let title = format!("{} · {}", words(&info.title()), words(&view.scene.phase));
    let rule = "─".repeat(term::width().saturating_sub(term::widest([&title]) + 4));
    say!(
        "\n{} {} {}",
        term::dim("──"),
        term::bold(title),
        term::dim(rule)
    )
}

pub fn table(info: &Info, view: &View, choices: Option<&Choices>) -> io::Result<()> {
    let prompt = choices.map(|choices| &choices.menu.prompt);
    let (picked, links) =
        prompt.map_or((&[][..], &[][..]), |prompt| (&prompt.picked, &prompt.links));
    say!(
        "\n{}\n",
        Picture {
            picked,
            links,
            ..Picture::of(info, view)
        }
        .draw()
    )
}

pub fn question(info: &Info, choices: &Choices, begun: bool) -> io::Result<()> {
    let prompt = &choices.menu.prompt;
    let total = prompt
        .total
        .as_ref()
        .map(|total| format!(" {}", term::good(words(total))))
        .unwrap_or_default();
    if !begun {
        say!(
            "{}",
            term::dim(term::paragraph(
                &worded!("terminal-goal", goal = info.goal()),
                ""
            ))
        )?;
    }
    say!(
        "{}\n{}",
        term::bold(term::paragraph(
            &format!("{}{total}", words(&prompt.text)),
            ""
        )),
        choices.lines().join("\n")
    )?;
    say!(
        "{}",
        term::dim(term::hanging(
            "",
            &worded!("terminal-how-to-answer", begun),
            ""
        ))
    )
}
