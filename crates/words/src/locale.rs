//! One language. Its catalogues are read when it is first used.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use cardfray_engine::{Language, Message};

use crate::bundle::{self, Bundle, Entry, Source};
use crate::files;
use crate::pattern::Transform;
use crate::recent;

pub struct Locale {
    pub tag: &'static str,
    /// The locale of its numbers, lists and dates.
    pub formats: &'static str,
    /// Its own name for itself.
    pub name: &'static str,
    transform: Option<Transform>,
    extra: Option<&'static str>,
    bundle: OnceLock<Bundle>,
}

impl Locale {
    pub const fn new(tag: &'static str, formats: &'static str, name: &'static str) -> Locale {
        Locale {
            tag,
            formats,
            name,
            transform: None,
            extra: None,
            bundle: OnceLock::new(),
        }
    }

    pub(crate) const fn transformed(mut self, transform: Transform) -> Locale {
        self.transform = Some(transform);
        self
    }

    /// With one more catalogue, for a game that is not in the registry.
    pub const fn with_catalogue(mut self, text: &'static str) -> Locale {
        self.extra = Some(text);
        self
    }

    fn bundle(&self) -> &Bundle {
        self.bundle
            .get_or_init(|| Bundle::new(self.formats, self.sources(), self.transform))
    }

    fn sources(&self) -> Vec<Source> {
        let mut names = files::catalogues(files::ENGLISH);
        names.extend(files::catalogues(self.tag));
        names.sort();
        names.dedup();
        let source = |catalogue| self.source(catalogue);
        let extra = self.extra.map(|text| Source {
            catalogue: "extra".to_owned(),
            text: text.to_owned(),
            is_borrowed: false,
        });
        names.into_iter().filter_map(source).chain(extra).collect()
    }

    fn source(&self, catalogue: String) -> Option<Source> {
        let (text, is_borrowed) = self.read(&format!("{catalogue}.ftl"))?;
        Some(Source {
            catalogue,
            text,
            is_borrowed,
        })
    }

    /// They are all in one catalogue, so a language that nobody reads need not be loaded for them.
    pub(crate) fn special_names(&self) -> Vec<String> {
        let common = self.source("common".to_owned()).into_iter().collect();
        let bundle = Bundle::new(self.formats, common, self.transform);
        let said = |name| bundle.say(&name, &mut Vec::new()).into_owned();
        bundle::special_names().map(said).collect()
    }

    /// Its own file or else the English one, and whether it is the latter.
    fn read(&self, path: &str) -> Option<(String, bool)> {
        let own = files::read(self.tag, path).map(|text| (text, false));
        own.or_else(|| files::read(files::ENGLISH, path).map(|text| (text, true)))
    }

    /// The rules page of the game with this id, in Markdown. Pass its prose through [`prose`](Locale::prose).
    pub fn rules(&self, game: &str) -> String {
        self.page(game, "rules")
    }

    /// A game's strategy guide, in Markdown. It is empty if there is none.
    pub fn guide(&self, game: &str) -> String {
        self.page(game, "guide")
    }

    fn page(&self, game: &str, name: &str) -> String {
        let path = files::page_path(game, name);
        self.read(&path).unwrap_or_default().0
    }

    /// Text from a rules page, which only the pseudo-language changes.
    pub fn prose<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.transform
            .map_or(text.into(), |transform| transform(text))
    }

    /// Every entry, by its id.
    pub fn entries(&self) -> BTreeMap<&str, &Entry> {
        let entries = self.bundle().entries.iter();
        entries.map(|(id, entry)| (id.as_str(), entry)).collect()
    }

    /// What is wrong with its catalogues.
    pub fn faults(&self) -> &[String] {
        &self.bundle().faults
    }

    /// Like [`say`](Language::say), for tests: it fails if the message does not fit its entry.
    pub fn say_strictly(&self, message: &Message) -> Result<String, String> {
        let mut faults = Vec::new();
        let words = self.bundle().say(message, &mut faults).into_owned();
        match faults.pop() {
            Some(fault) => Err(format!("in {}, {fault}: {message:?}", self.tag)),
            None => Ok(words),
        }
    }
}

impl Language for Locale {
    fn tag(&self) -> &str {
        self.tag
    }

    fn say(&self, message: &Message) -> Cow<'_, str> {
        self.bundle().say(message, &mut Vec::new())
    }

    fn lend(&self, message: &Message, take: &mut dyn FnMut(&str)) {
        let bundle = self.bundle();
        recent::lend(
            bundle.number,
            message,
            || bundle.say(message, &mut Vec::new()),
            take,
        );
    }
}
