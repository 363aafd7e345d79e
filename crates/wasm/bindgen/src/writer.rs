//! Writes each part as a module. The core has the memory, tables and globals, and the others import them.
//!
//! A call out of a part goes through the table of functions, whose slots each part fills as it is instantiated. So a call
//! into a part that has not come is a trap.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Context, Result};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder as Same};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind,
    ExportSection, FunctionSection, GlobalSection, ImportSection, Instruction, MemorySection,
    StartSection, TableSection, TableType, TypeSection,
};
use wasmparser::{ExternalKind, FunctionBody, Operator, RefType};

use crate::module::Module;
use crate::parts::{Item, Part};
use crate::references::References;

/// A gap in a part's data that costs less to fill than another segment would.
const SMALL_GAP: usize = 8;

pub struct Writer<'a> {
    module: &'a Module<'a>,
    references: &'a References<'a>,
    /// The index of the table of functions.
    table: u32,
    /// The module's own, and then one for each other function that is called from outside its part.
    slots: BTreeMap<u32, u32>,
    slot_of: HashMap<u32, u32>,
}

impl<'a> Writer<'a> {
    pub fn new(module: &'a Module, references: &'a References, parts: &[Part]) -> Result<Self> {
        let mut tables = module.tables.iter();
        let table = tables.position(|table| table.element_type == RefType::FUNCREF);
        let table = table.context("the module has no table of functions")?;

        let mut called = BTreeSet::<u32>::new();
        for part in parts {
            let calls = part
                .functions()
                .flat_map(|index| &module.functions[index as usize].calls);
            called.extend(calls.filter(|&&callee| !part.items.contains(&Item::Function(callee))));
        }
        let mut slots = module.slots.clone();
        let mut slot_of: HashMap<_, _> = slots.iter().map(|(&slot, &of)| (of, slot)).collect();
        let mut next = module.tables[table].initial as u32;
        // Part by part, so that each fills long runs.
        // A function that is in no part gets a slot too, which stays empty.
        let ordered = parts.iter().flat_map(|part| in_order(module, part));
        for function in ordered.chain(called.iter().copied()) {
            if called.contains(&function) && !slot_of.contains_key(&function) {
                slot_of.insert(function, next);
                slots.insert(next, function);
                next += 1;
            }
        }
        Ok(Writer {
            module,
            references,
            table: table as u32,
            slots,
            slot_of,
        })
    }

    pub fn write(&self, part: &Part) -> Result<Vec<u8>> {
        let order = in_order(self.module, part);
        let numbers: HashMap<u32, u32> = order.iter().copied().zip(0..).collect();
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for &index in &order {
            let function = &self.module.functions[index as usize];
            if let Some(body) = &function.body {
                functions.function(function.ty);
                code.function(&self.body(body, &numbers)?);
            }
        }

        let (mut out, mut types) = (wasm_encoder::Module::new(), TypeSection::new());
        let all_types = self.module.types.clone().context("there are no types")?;
        Same.parse_type_section(&mut types, all_types)?;
        out.section(&types);
        out.section(&self.imports(part)?).section(&functions);
        if part.is_core() {
            self.write_shared(&mut out, &numbers)?;
        }
        out.section(&self.elements(&numbers));
        out.section(&code).section(&self.data(part));
        Ok(out.finish())
    }

    fn body(
        &self,
        body: &FunctionBody,
        numbers: &HashMap<u32, u32>,
    ) -> Result<wasm_encoder::Function> {
        let mut out = Same.new_function_with_parsed_locals(body)?;
        for operator in body.get_operators_reader()? {
            match operator? {
                Operator::Call { function_index } => match numbers.get(&function_index) {
                    Some(&number) => out.instruction(&Instruction::Call(number)),
                    None => out
                        .instruction(&Instruction::I32Const(self.slot_of[&function_index] as i32))
                        .instruction(&Instruction::CallIndirect {
                            type_index: self.module.functions[function_index as usize].ty,
                            table_index: self.table,
                        }),
                },
                other => out.instruction(&Same.instruction(other)?),
            };
        }
        Ok(out)
    }

    /// What the core gives the other parts, each with the name that it goes by and its index.
    fn shared(&self) -> Result<Vec<(String, u32, EntityType)>> {
        let mut shared = Vec::new();
        for (index, &table) in (0..).zip(&self.module.tables) {
            let mut table = Same.table_type(table)?;
            if index == self.table {
                let end = self.slots.keys().last().map_or(0, |&last| last + 1);
                let minimum = table.minimum.max(end.into());
                table = TableType {
                    minimum,
                    maximum: Some(minimum),
                    ..table
                };
            }
            shared.push((format!("table{index}"), index, table.into()));
        }
        for (index, &memory) in (0..).zip(&self.module.memories) {
            let memory = Same.memory_type(memory)?;
            shared.push((format!("memory{index}"), index, memory.into()));
        }
        for (index, global) in (0..).zip(&self.module.globals) {
            let global = Same.global_type(global.ty)?;
            shared.push((format!("global{index}"), index, global.into()));
        }
        Ok(shared)
    }

    fn imports(&self, part: &Part) -> Result<ImportSection> {
        let mut imports = ImportSection::new();
        if part.is_core() {
            for import in &self.module.imports {
                imports.import(import.module, import.name, Same.entity_type(import.ty)?);
            }
        } else {
            for (name, _, ty) in self.shared()? {
                imports.import("core", &name, ty);
            }
        }
        Ok(imports)
    }

    /// The sections that only the core has.
    fn write_shared(
        &self,
        out: &mut wasm_encoder::Module,
        numbers: &HashMap<u32, u32>,
    ) -> Result<()> {
        let (mut tables, mut memories) = (TableSection::new(), MemorySection::new());
        let (mut globals, mut exports) = (GlobalSection::new(), ExportSection::new());
        for (name, index, ty) in self.shared()? {
            let kind = match ty {
                EntityType::Table(table) => {
                    tables.table(table);
                    ExportKind::Table
                }
                EntityType::Memory(memory) => {
                    memories.memory(memory);
                    ExportKind::Memory
                }
                _ => {
                    Same.parse_global(&mut globals, self.module.globals[index as usize].clone())?;
                    ExportKind::Global
                }
            };
            exports.export(&name, kind, index);
        }
        for export in &self.module.exports {
            let index = match export.kind {
                ExternalKind::Func => numbers[&export.index],
                _ => export.index,
            };
            exports.export(export.name, Same.export_kind(export.kind)?, index);
        }
        out.section(&tables).section(&memories);
        out.section(&globals).section(&exports);
        if let Some(start) = self.module.start {
            let function_index = numbers[&start];
            out.section(&StartSection { function_index });
        }
        Ok(())
    }

    fn elements(&self, numbers: &HashMap<u32, u32>) -> ElementSection {
        let own: Vec<(u32, u32)> = (self.slots.iter())
            .filter_map(|(&slot, function)| Some((slot, *numbers.get(function)?)))
            .collect();
        let mut elements = ElementSection::new();
        for run in own.chunk_by(|(slot, _), (next, _)| slot + 1 == *next) {
            let functions = run.iter().map(|&(_, number)| number).collect();
            let (table, first) = ((self.table > 0).then_some(self.table), run[0].0 as i32);
            let functions = Elements::Functions(functions);
            elements.active(table, &ConstExpr::i32_const(first), functions);
        }
        elements
    }

    /// Every byte stays at its address. The core has all that can change, and all that has no symbol.
    fn data(&self, part: &Part) -> DataSection {
        let segments = self.module.segments.iter();
        let size = segments.map(|each| each.address + each.bytes.len()).max();
        let mut is_own = vec![part.is_core(); size.unwrap_or(0)];
        let data = self.references.data.iter().enumerate();
        let constants = data.filter(|(_, datum)| datum.is_constant);
        let (own, others): (Vec<_>, Vec<_>) =
            constants.partition(|&(index, _)| part.items.contains(&Item::Datum(index)));
        for (data, is_wanted) in [(others, false), (own, true)] {
            for (_, datum) in data {
                is_own[datum.addresses()].fill(is_wanted);
            }
        }

        let mut data = DataSection::new();
        for segment in &self.module.segments {
            // Memory begins as zeros, and the zeros in other parts' constants are there all along.
            let is_wanted = |&at: &usize| is_own[segment.address + at] && segment.bytes[at] != 0;
            let wanted: Vec<usize> = (0..segment.bytes.len()).filter(is_wanted).collect();
            for run in wanted.chunk_by(|at, next| next - at <= SMALL_GAP) {
                let (first, last) = (run[0], run[run.len() - 1]);
                let address = ConstExpr::i32_const((segment.address + first) as i32);
                data.active(0, &address, segment.bytes[first..=last].iter().copied());
            }
        }
        data
    }
}

/// Imports come first. The rest go by name, so that like is beside like for the compressor.
fn in_order(module: &Module, part: &Part) -> Vec<u32> {
    let mut order: Vec<u32> = part.functions().collect();
    order.sort_by_cached_key(|&index| {
        let function = &module.functions[index as usize];
        (function.body.as_ref().map(|_| function.name()), index)
    });
    order
}
