//! A language's catalogues, read and ready to use.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicUsize, Ordering};

use cardfray_engine::{Argument, Bot, Card, MAX_SEATS, Message, Name, Seats, Suit, msg};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast;

use crate::formats::{Formats, format_number};
use crate::pattern::{Compiler, Pattern, Transform};

/// A message's value, or one of its attributes.
pub struct Entry {
    /// Such as `pages/home`.
    pub catalogue: String,
    pub pattern: Pattern,
    /// Whether it is English, because this language lacks it.
    pub is_borrowed: bool,
    variables: Vec<String>,
}

/// One catalogue's text.
pub struct Source {
    pub catalogue: String,
    pub text: String,
    pub is_borrowed: bool,
}

pub struct Bundle {
    /// No other bundle has it.
    pub number: usize,
    fluent: FluentBundle<FluentResource>,
    pub formats: Formats,
    /// By id. An attribute's is its message's, a dot and its name.
    pub entries: HashMap<String, Entry>,
    /// What is wrong with the catalogues. A test holds it empty.
    pub faults: Vec<String>,
    /// What the language calls the reader, bots and nameless seats, in lower case.
    own_names: BTreeSet<String>,
}

impl Bundle {
    pub fn new(locale: &str, sources: Vec<Source>, transform: Option<Transform>) -> Bundle {
        let mut fluent = FluentBundle::new_concurrent(locale.parse().into_iter().collect());
        // No language of ours runs from right to left, and a terminal would show the marks.
        fluent.set_use_isolating(false);
        fluent.set_formatter(Some(format_number));
        fluent.set_transform(transform);
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let mut bundle = Bundle {
            number: MADE.fetch_add(1, Ordering::Relaxed),
            fluent,
            formats: Formats::new(locale),
            entries: HashMap::new(),
            faults: Vec::new(),
            own_names: BTreeSet::new(),
        };
        sources.into_iter().for_each(|source| bundle.add(source));
        bundle.compile(transform);
        bundle.own_names = bundle.own_names();
        bundle
    }

    fn add(
        &mut self,
        Source {
            catalogue,
            text,
            is_borrowed,
        }: Source,
    ) {
        let resource = FluentResource::try_new(text).unwrap_or_else(|(resource, errors)| {
            for error in errors {
                let before = resource.source().get(..error.pos.start).unwrap_or_default();
                self.faults.push(format!(
                    "{catalogue}, line {}: {error}",
                    before.lines().count()
                ));
            }
            resource
        });
        for entry in resource.entries() {
            let ast::Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            let attributes = message
                .attributes
                .iter()
                .map(|own| format!("{id}.{}", own.id.name));
            for id in message
                .value
                .iter()
                .map(|_| id.to_owned())
                .chain(attributes)
            {
                let entry = Entry {
                    catalogue: catalogue.clone(),
                    pattern: Pattern::default(),
                    is_borrowed,
                    variables: Vec::new(),
                };
                self.entries.entry(id).or_insert(entry);
            }
        }
        let repeats = self.fluent.add_resource(resource).err().unwrap_or_default();
        self.faults
            .extend(repeats.iter().map(|error| format!("{catalogue}: {error}")));
    }

    fn compile(&mut self, transform: Option<Transform>) {
        let find = |id: &str, attribute: Option<&str>| find(&self.fluent, id, attribute);
        let compiler = Compiler {
            find: &find,
            transform,
        };
        for (id, entry) in &mut self.entries {
            let (message, attribute) = split(id);
            let source = find(message, attribute).ok_or("another message has its id");
            match source.and_then(|source| compiler.compile(source, 0)) {
                Ok(pattern) => entry.pattern = pattern,
                Err(fault) => self
                    .faults
                    .push(format!("{}, {id}: {fault}", entry.catalogue)),
            }
            entry.variables = entry
                .pattern
                .variables()
                .into_iter()
                .map(str::to_owned)
                .collect();
        }
    }

    fn own_names(&self) -> BTreeSet<String> {
        let said = |name: Message| self.say(&name, &mut Vec::new()).to_lowercase();
        // A record has "Player 2" too, so the table keeps that one apart, and only where it must.
        let nameless = Seats::all(MAX_SEATS).iter().filter_map(|seat| {
            Some(said(Name::Missing.message(seat))).filter(|own| *own != format!("player {seat}"))
        });
        special_names().map(said).chain(nameless).collect()
    }

    /// Whether a given name could be taken for one that the language gives.
    pub fn is_own_name(&self, reads_as: &str) -> bool {
        self.own_names.contains(reads_as) || self.own_names.contains(without_number(reads_as))
    }

    /// It does its best with a message that does not fit its entry, and adds to `faults`.
    pub fn say(&self, message: &Message, faults: &mut Vec<String>) -> Cow<'_, str> {
        if message.is_empty() {
            return Cow::Borrowed("");
        }
        self.format(message.id(), message.arguments(), faults)
            .unwrap_or_else(|| {
                faults.push(format!("no catalogue has {}", message.id()));
                message.id().to_owned().into()
            })
    }

    /// None if there is no such entry.
    pub fn format(
        &self,
        id: &str,
        arguments: &[(&str, Argument)],
        faults: &mut Vec<String>,
    ) -> Option<Cow<'_, str>> {
        let (entry, (message, attribute)) = (self.entries.get(id)?, split(id));
        let mut values = FluentArgs::with_capacity(entry.variables.len());
        for variable in &entry.variables {
            let (name, facet) = variable.split_once('-').unwrap_or((variable, ""));
            match arguments.iter().find(|(own, _)| *own == name) {
                Some((_, argument)) => {
                    values.set(variable.as_str(), self.value(argument, facet, faults))
                }
                None => faults.push(format!("{id} needs the argument {name}")),
            }
        }
        let pattern = find(&self.fluent, message, attribute)?;
        Some(
            self.fluent
                .format_pattern(pattern, Some(&values), &mut Vec::new()),
        )
    }
}

/// What the reader, each bot and a removed player are called.
pub fn special_names() -> impl Iterator<Item = Message> {
    let courts = Suit::ALL
        .into_iter()
        .flat_map(|suit| (Card::JACK..=Card::KING).map(move |rank| Card::new(rank, suit)));
    let bots = Bot::NAMED
        .map(Bot::name)
        .into_iter()
        .chain(courts.map(Bot::figure_name));
    bots.chain([msg!("name-you"), msg!("name-removed")])
}

fn without_number(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ')
}

fn split(id: &str) -> (&str, Option<&str>) {
    id.split_once('.')
        .map_or((id, None), |(message, attribute)| {
            (message, Some(attribute))
        })
}

fn find<'a>(
    fluent: &'a FluentBundle<FluentResource>,
    id: &str,
    attribute: Option<&str>,
) -> Option<&'a ast::Pattern<&'a str>> {
    let message = fluent.get_message(id)?;
    match attribute {
        Some(name) => message
            .get_attribute(name)
            .map(|attribute| attribute.value()),
        None => message.value(),
    }
}
