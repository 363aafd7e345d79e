//! Which addresses each function and each piece of data holds, from the relocations that the linker has kept.
//!
//! wasm-bindgen renumbers functions, but leaves their symbols, their pointers and the data as they were.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use anyhow::{Result, ensure};
use wasmparser::{BinaryReader, KnownCustom, Linking, RelocationEntry, RelocationType, SymbolInfo};

use crate::module::{Module, all};

#[derive(Clone, Copy)]
pub enum Target {
    /// A function pointer.
    Slot(u32),
    Datum(usize),
}

pub struct Datum<'a> {
    pub address: usize,
    pub bytes: &'a [u8],
    pub is_constant: bool,
    pub targets: Vec<Target>,
}

#[derive(Default)]
pub struct References<'a> {
    /// By symbol. Functions with the same one share a list.
    pub of_functions: HashMap<&'a str, Vec<Target>>,
    pub data: Vec<Datum<'a>>,
    /// Those that are in no function or datum.
    pub stray: Vec<Target>,
}

impl Datum<'_> {
    pub fn addresses(&self) -> Range<usize> {
        self.address..self.address + self.bytes.len()
    }
}

impl<'a> References<'a> {
    pub fn read(linked: &Module<'a>) -> Result<References<'a>> {
        let (mut symbols, mut relocations) = (Vec::new(), Vec::new());
        for section in &linked.custom {
            match section.as_known() {
                KnownCustom::Linking(linking) => {
                    for subsection in linking {
                        if let Linking::SymbolTable(table) = subsection? {
                            symbols = all(table)?;
                        }
                    }
                }
                KnownCustom::Reloc(entries) => {
                    let base = match section.name() {
                        "reloc.CODE" => linked.code_at,
                        "reloc.DATA" => linked.data_at,
                        _ => continue,
                    };
                    let entries = all(entries.entries())?.into_iter();
                    relocations.extend(entries.map(|each| (base + each.offset as usize, each)));
                }
                _ => {}
            }
        }
        ensure!(
            !relocations.is_empty(),
            "the module has no relocations; RUSTFLAGS must not override .cargo/config.toml"
        );

        let mut references = References::default();
        let mut datum_of_symbol = HashMap::new();
        // By the place in the module at which each begins and ends.
        let mut places = BTreeMap::new();
        for (index, symbol) in symbols.iter().enumerate() {
            let SymbolInfo::Data {
                symbol: Some(place),
                ..
            } = symbol
            else {
                continue;
            };
            // What begins as zeros has no segment.
            let segment = linked.segments.get(place.index as usize);
            let Some(segment) = segment.filter(|_| place.size > 0) else {
                continue;
            };
            let (from, to) = (place.offset as usize, (place.offset + place.size) as usize);
            let place = places.entry((segment.at + from, segment.at + to));
            let datum = place.or_insert_with(|| {
                references.data.push(Datum {
                    address: segment.address + from,
                    bytes: &segment.bytes[from..to],
                    is_constant: segment.is_constant,
                    targets: Vec::new(),
                });
                references.data.len() - 1
            });
            datum_of_symbol.insert(index as u32, *datum);
        }

        let functions = linked.functions.iter();
        let bodies: Vec<_> = functions
            .filter_map(|function| Some((function.body.as_ref()?.range(), function.symbol)))
            .collect();
        for (at, entry) in relocations {
            let Some(target) = target(&entry, &linked.bytes[at..], &datum_of_symbol)? else {
                continue;
            };
            let body = bodies.get(bodies.partition_point(|(range, _)| range.end <= at));
            let datum = places.range(..=(at, usize::MAX)).next_back();
            let targets = match (body, datum) {
                (Some((_, symbol)), _) => references.of_functions.entry(symbol).or_default(),
                (_, Some((&(_, end), &datum))) if at < end => &mut references.data[datum].targets,
                _ => &mut references.stray,
            };
            targets.push(target);
        }
        Ok(references)
    }
}

/// `written` begins with what the linker put there.
fn target(
    entry: &RelocationEntry,
    written: &[u8],
    datum_of_symbol: &HashMap<u32, usize>,
) -> Result<Option<Target>> {
    use RelocationType::*;

    let mut written = BinaryReader::new(written, 0);
    Ok(match entry.ty {
        TableIndexSleb => Some(Target::Slot(written.read_var_i32()? as u32)),
        TableIndexI32 => Some(Target::Slot(written.read_u32()?)),
        MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32 => {
            let datum = datum_of_symbol.get(&entry.index);
            datum.map(|&datum| Target::Datum(datum))
        }
        FunctionIndexLeb | TypeIndexLeb | GlobalIndexLeb | TableNumberLeb => None,
        other => anyhow::bail!("a relocation is of the kind {other:?}"),
    })
}
