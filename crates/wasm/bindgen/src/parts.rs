//! Which functions and constants go in which part.
//!
//! A *gate* is an instance of `cardfray_engine::part::in_part`, or one of the games' [`FILES`]. A part holds all that
//! can be reached through its own gates, but for what the parts beneath it hold. So code that runs can miss nothing but
//! a gate. What two parts need, and the core does not, is in both.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use wasmparser::ExternalKind;

use crate::module::Module;
use crate::references::{References, Target};

/// Files that a game's `Info` includes, and the part of the only code that reads each.
const FILES: [(&str, &str); 5] = [
    ("lesson.toml", "lessons"),
    ("puzzles.toml", "puzzles"),
    ("daily.txt", "daily"),
    ("frozen/medium-1.weights", FROZEN),
    ("frozen/hard-1.weights", FROZEN),
];
/// It lies on top of every game and its search, and beneath nothing.
const FROZEN: &str = "frozen";
const CORE: &str = "core";
/// Each game has its own.
const SEARCH: &str = "search";
/// It lies on top of all the others but [`FROZEN`], and so holds whatever is left.
const LAB: &str = "lab";
/// No part has what lies behind these gates. The edge runs the module whole.
const FRIENDS: &str = "friends";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Item {
    Function(u32),
    Datum(usize),
}

pub struct Part {
    pub name: String,
    gates: BTreeSet<String>,
    pub items: BTreeSet<Item>,
}

impl Part {
    pub fn is_core(&self) -> bool {
        self.gates.is_empty()
    }

    pub fn functions(&self) -> impl Iterator<Item = u32> {
        self.items.iter().filter_map(|item| match item {
            Item::Function(index) => Some(*index),
            Item::Datum(_) => None,
        })
    }

    /// A line for each item, with its size in bytes.
    pub fn contents(&self, module: &Module, references: &References) -> String {
        let line = |item: &Item| match *item {
            Item::Function(index) => {
                let function = &module.functions[index as usize];
                let size = function.body.as_ref().map_or(0, |body| body.range().len());
                format!("{size} {}\n", function.name())
            }
            Item::Datum(index) => {
                let bytes = references.data[index].bytes;
                let start = bytes[..bytes.len().min(60)].escape_ascii();
                format!("{} \"{start}\"\n", bytes.len())
            }
        };
        self.items.iter().map(line).collect()
    }
}

/// The core comes first.
pub fn divide(module: &Module, references: &References, games: &Path) -> Result<Vec<Part>> {
    let (mut gates, mut plans) = (HashMap::new(), vec![(CORE.to_owned(), BTreeSet::new())]);
    for (index, function) in module.functions.iter().enumerate() {
        if let Some(gate) = gate_of(&function.name()).filter(|gate| gate != CORE) {
            gates.insert(Item::Function(index as u32), gate);
        }
    }
    let mut names: BTreeSet<String> = gates.values().cloned().collect();
    names.remove(FRIENDS);
    names.remove(FROZEN);
    let mut frozen = BTreeSet::from([FROZEN, SEARCH].map(str::to_owned));
    ensure!(!names.is_empty(), "no function's symbol names a part");
    for name in names.iter().filter(|&name| name != SEARCH && name != LAB) {
        plans.push((name.clone(), [name.clone()].into()));
        let folder = games.join(name.replace('-', "_"));
        if !folder.is_dir() {
            continue;
        }
        frozen.insert(name.clone());
        let search = [name.clone(), SEARCH.to_owned()];
        plans.push((search.join("."), search.into()));
        for (file, part) in FILES {
            let bytes = fs::read(folder.join(file)).unwrap_or_default();
            if let Some(index) = references.data.iter().position(|each| each.bytes == bytes) {
                gates.insert(Item::Datum(index), part.to_owned());
            }
        }
    }
    plans.push((LAB.to_owned(), names));
    plans.push((FROZEN.to_owned(), frozen));

    let graph = Graph { module, references };
    let mut parts: Vec<Part> = Vec::new();
    for (name, open) in plans {
        let mut items = graph.reach(|item| gates.get(&item).is_none_or(|gate| open.contains(gate)));
        for beneath in parts.iter().filter(|part| part.gates.is_subset(&open)) {
            items.retain(|item| !beneath.items.contains(item));
        }
        parts.push(Part {
            name,
            gates: open,
            items,
        });
    }
    Ok(parts)
}

/// A game's part is named by its id, and any other by its type.
fn gate_of(function: &str) -> Option<String> {
    let arguments = function.strip_prefix("cardfray_engine::part::in_part::<")?;
    let (path, _) = arguments.split_once(',')?;
    Some(match path.strip_prefix("cardfray_games::") {
        Some(path) => path.split("::").next()?.replace('_', "-"),
        None => path.rsplit("::").next()?.to_lowercase(),
    })
}

struct Graph<'a> {
    module: &'a Module<'a>,
    references: &'a References<'a>,
}

impl Graph<'_> {
    fn reach(&self, is_open: impl Fn(Item) -> bool) -> BTreeSet<Item> {
        let (mut reached, mut next) = (BTreeSet::new(), self.roots());
        while let Some(item) = next.pop() {
            if !is_open(item) || !reached.insert(item) {
                continue;
            }
            let targets = match item {
                Item::Function(index) => {
                    let function = &self.module.functions[index as usize];
                    next.extend(function.calls.iter().copied().map(Item::Function));
                    self.references.of_functions.get(function.symbol)
                }
                Item::Datum(index) => Some(&self.references.data[index].targets),
            };
            next.extend(self.items(targets.into_iter().flatten()));
        }
        reached
    }

    /// What JavaScript can call or has supplied, and what is pointed to from somewhere unknown.
    fn roots(&self) -> Vec<Item> {
        let Graph { module, references } = self;
        let exports = module.exports.iter();
        let exported = exports.filter(|export| export.kind == ExternalKind::Func);
        let functions = (0..module.imports.len() as u32)
            .chain(exported.map(|export| export.index))
            .chain(module.start);
        // wasm-bindgen renames a few functions.
        let known: HashSet<&str> = module.functions.iter().map(|each| each.symbol).collect();
        let lost = (references.of_functions.iter())
            .filter(|(symbol, _)| !known.contains(*symbol))
            .flat_map(|(_, targets)| targets);
        let pointed_to = self.items(lost.chain(&references.stray));
        functions.map(Item::Function).chain(pointed_to).collect()
    }

    fn items<'a>(&self, targets: impl Iterator<Item = &'a Target>) -> impl Iterator<Item = Item> {
        targets.filter_map(|target| match *target {
            Target::Slot(slot) => self.module.slots.get(&slot).copied().map(Item::Function),
            Target::Datum(index) => Some(Item::Datum(index)),
        })
    }
}
