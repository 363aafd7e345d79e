//! The answer to a command line that asks for help, or that cannot be read.

use std::error::Error as _;
use std::ffi::OsString;
use std::num::ParseIntError;
use std::process::ExitCode;

use cardfray_engine::{Message, msg};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Error};

use crate::{help, term};

const WRONG_USAGE: u8 = 2;

/// `command` is [in words](help::in_words).
pub fn explain(mut command: Command, arguments: &[OsString]) -> ExitCode {
    let Err(error) = command.try_get_matches_from_mut(arguments) else {
        return ExitCode::from(WRONG_USAGE);
    };
    match reason(&error) {
        Some(reason) => {
            let asked = arguments.iter().fold(&command, |command, word| {
                command.find_subcommand(word).unwrap_or(command)
            });
            term::complain(worded!("command-error", reason));
            let usage = anstream::adapter::strip_str(&help::usage(asked)).to_string();
            ["", &usage, "", &worded!("help-try")]
                .into_iter()
                .for_each(term::complain);
        }
        // Clap repeats a wrong argument as it was given, so one that could steer the terminal is made safe first.
        None if error.use_stderr() => error.to_string().lines().for_each(term::complain),
        None => drop(error.print()),
    }
    if error.use_stderr() {
        ExitCode::from(WRONG_USAGE)
    } else {
        ExitCode::SUCCESS
    }
}

/// None for help, and for a fault that is too rare to have words of ours.
fn reason(error: &Error) -> Option<Message> {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    };
    // Clap lists the best suggestion last.
    let one = |kind| all(kind).pop().filter(|text| !text.is_empty());
    let (argument, value) = (one(ContextKind::InvalidArg), one(ContextKind::InvalidValue));
    Some(match error.kind() {
        ErrorKind::UnknownArgument => msg!(
            "help-unknown-argument",
            argument,
            meant = one(ContextKind::SuggestedArg)
        ),
        ErrorKind::InvalidSubcommand => msg!(
            "help-unknown-command",
            command = one(ContextKind::InvalidSubcommand),
            meant = one(ContextKind::SuggestedSubcommand)
        ),
        ErrorKind::MissingSubcommand => msg!(
            "help-missing-command",
            known = all(ContextKind::ValidSubcommand)
        ),
        ErrorKind::MissingRequiredArgument => msg!(
            "help-missing-arguments",
            arguments = all(ContextKind::InvalidArg)
        ),
        ErrorKind::InvalidValue if value.is_none() => msg!("help-missing-value", argument),
        ErrorKind::InvalidValue => msg!(
            "help-unknown-value",
            argument,
            value,
            known = all(ContextKind::ValidValue),
            meant = one(ContextKind::SuggestedValue)
        ),
        ErrorKind::ValueValidation => match error.source()? {
            cause if cause.is::<ParseIntError>() => msg!("help-bad-number", argument, value),
            cause => msg!(
                "help-bad-value",
                argument,
                value,
                reason = cause.to_string()
            ),
        },
        ErrorKind::ArgumentConflict if one(ContextKind::PriorArg) == argument => {
            msg!("help-repeated", argument)
        }
        ErrorKind::ArgumentConflict => msg!(
            "help-conflict",
            argument = argument?,
            others = all(ContextKind::PriorArg)
        ),
        ErrorKind::TooManyValues => msg!("help-extra-value", argument, value),
        ErrorKind::NoEquals => msg!("help-needs-equals", argument),
        ErrorKind::InvalidUtf8 => msg!("help-not-text"),
        _ => return None,
    })
}
