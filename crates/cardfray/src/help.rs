//! `--help`, from the catalogue `help.ftl`.
//!
//! A command's `about` is the id of its entry. An argument's help is the attribute with the argument's name, there or
//! else in `help-any`. Clap's own headings and notes are English, so each is replaced.

use cardfray_engine::{Argument, Message, msg};
use clap::{Arg, ArgGroup, Command};

use crate::language::{self, words};

/// The groups of arguments that have headings of their own. Clap names a group for its struct.
const HEADINGS: [(&str, Message); 2] = [
    ("LimitSettings", msg!("help-heading-limits")),
    ("ClubSettings", msg!("help-heading-club")),
];

pub fn in_words(mut command: Command) -> Command {
    // This adds the flags and commands that are clap's own.
    command.build();
    describe(command).after_help(worded!("help-exit-status"))
}

fn describe(command: Command) -> Command {
    let id = match command.get_name() {
        "help" => "help-help".to_owned(),
        _ => command
            .get_about()
            .map(ToString::to_string)
            .unwrap_or_default(),
    };
    let groups: Vec<ArgGroup> = command.get_groups().cloned().collect();
    let command = command
        .about(words(&Message::new(id.clone(), [])))
        .long_about(None)
        .subcommand_help_heading(worded!("help-heading-commands"))
        .mut_args(|argument| describe_argument(argument, &id, &groups))
        .mut_subcommands(describe);
    let template = format!(
        "{{about-with-newline}}\n{}\n\n{{all-args}}{{after-help}}",
        usage(&command)
    );
    command.help_template(template)
}

/// "Usage: cardfray rules [OPTIONS] <GAME>", for a command that is in words.
pub fn usage(command: &Command) -> String {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let mut parts = vec![name.to_owned(), format!("[{}]", placeholder("OPTIONS"))];
    parts.extend(command.get_positionals().map(Arg::to_string));
    parts.extend(
        command
            .has_subcommands()
            .then(|| format!("[{}]", placeholder("COMMAND"))),
    );
    let style = command.get_styles().get_usage();
    format!(
        "{style}{}{style:#} {}",
        worded!("help-heading-usage"),
        parts.join(" ")
    )
}

fn describe_argument(argument: Arg, command_id: &str, groups: &[ArgGroup]) -> Arg {
    let name = argument.get_long().unwrap_or(argument.get_id().as_str());
    let about = attribute(command_id, name).or_else(|| attribute("help-any", name));
    let help: Vec<String> = about.into_iter().chain(notes(&argument)).collect();
    let heading = words(&heading(&argument, groups));
    let argument = argument
        .help(help.join(" "))
        .long_help(None)
        .help_heading(heading)
        .hide_env(true);
    if !argument.get_action().takes_values() {
        return argument;
    }
    let values = argument.get_value_names().unwrap_or_default().iter();
    let values: Vec<String> = values.map(|name| placeholder(name)).collect();
    argument
        .value_names(values)
        .hide_default_value(true)
        .hide_possible_values(true)
}

fn heading(argument: &Arg, groups: &[ArgGroup]) -> Message {
    let group = groups
        .iter()
        .find(|group| group.get_args().any(|id| id == argument.get_id()));
    let own = HEADINGS
        .into_iter()
        .find(|(id, _)| group.is_some_and(|group| group.get_id() == id));
    match own {
        Some((_, heading)) => heading,
        None if argument.is_positional() => msg!("help-heading-arguments"),
        None => msg!("help-heading-options"),
    }
}

/// What follows an argument's help, in brackets.
fn notes(argument: &Arg) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(name) = argument.get_env() {
        notes.push(worded!(
            "help-note-env",
            name = name.to_string_lossy().into_owned()
        ));
    }
    for alias in argument.get_all_aliases().unwrap_or_default() {
        notes.push(worded!("help-note-alias", name = format!("--{alias}")));
    }
    if !argument.get_action().takes_values() {
        return notes;
    }
    for value in argument.get_default_values() {
        notes.push(worded!(
            "help-note-default",
            value = value.to_string_lossy().into_owned()
        ));
    }
    let values: Vec<Argument> = match argument.get_long() {
        Some("lang") => language::tags().into_iter().map(Argument::from).collect(),
        _ => (argument.get_possible_values().iter())
            .map(|value| value.get_name().to_owned().into())
            .collect(),
    };
    notes.extend((!values.is_empty()).then(|| worded!("help-note-values", values)));
    notes
}

/// What stands for a value, such as `GAME|FILE`, word by word.
fn placeholder(name: &str) -> String {
    let is_gap = |letter: char| !letter.is_ascii_alphabetic() && letter != '_';
    let in_words = |part: &str| {
        let word = part.trim_end_matches(is_gap);
        attribute("help-placeholder", word).unwrap_or_else(|| word.to_owned()) + &part[word.len()..]
    };
    name.split_inclusive(is_gap).map(in_words).collect()
}

fn attribute(id: &str, name: &str) -> Option<String> {
    let message = Message::new(format!("{id}.{name}"), []);
    language::current().say_strictly(&message).ok()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use cardfray_words::LANGUAGES;
    use clap::{Command, CommandFactory};

    /// For each thing that needs words, the entries that may give them, best first.
    fn needs(command: &Command) -> Vec<Vec<String>> {
        let id = command.get_about().unwrap().to_string();
        let mut all = vec![vec![id.clone()]];
        for argument in command.get_arguments().filter(|own| !own.is_hide_set()) {
            let name = argument.get_long().unwrap_or(argument.get_id().as_str());
            all.push(vec![format!("{id}.{name}"), format!("help-any.{name}")]);
            let values = argument
                .get_value_names()
                .filter(|_| argument.get_action().takes_values());
            let words = values
                .unwrap_or_default()
                .iter()
                .flat_map(|name| name.split(['|', ',', '=', '[', ']']));
            all.extend(
                words
                    .filter(|word| word.len() > 1)
                    .map(|word| vec![format!("help-placeholder.{word}")]),
            );
        }
        let own = command
            .get_subcommands()
            .filter(|own| own.get_name() != "help");
        all.into_iter().chain(own.flat_map(needs)).collect()
    }

    #[test]
    fn every_command_and_argument_has_its_help_in_every_language_and_none_is_left_over() {
        let mut command = crate::Cli::command();
        command.build();
        for language in &LANGUAGES {
            let entries = language.entries();
            let entry = |ids: Vec<String>| {
                let found = ids.iter().find(|id| entries.contains_key(id.as_str()));
                found
                    .unwrap_or_else(|| panic!("{} lacks {}", language.tag, ids[0]))
                    .clone()
            };
            let mut used: BTreeSet<String> = needs(&command).into_iter().map(entry).collect();
            used.extend(["OPTIONS", "COMMAND"].map(|word| format!("help-placeholder.{word}")));
            for (id, entry) in &entries {
                let is_an_attribute = entry.catalogue == "help" && id.contains('.');
                assert!(!is_an_attribute || used.contains(*id), "nothing uses {id}");
            }
        }
    }
}
