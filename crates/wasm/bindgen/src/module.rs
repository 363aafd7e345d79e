//! What the splitter reads of a WebAssembly module. It takes only what rustc and wasm-bindgen write.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use wasmparser::{
    ConstExpr, CustomSectionReader, DataKind, ElementItems, ElementKind, Export, FunctionBody,
    Global, Import, KnownCustom, MemoryType, Name, Operator, Parser, Payload, TableType, TypeRef,
    TypeSectionReader,
};

#[derive(Default)]
pub struct Module<'a> {
    pub bytes: &'a [u8],
    pub types: Option<TypeSectionReader<'a>>,
    /// All are functions, and they come first in `functions`.
    pub imports: Vec<Import<'a>>,
    pub functions: Vec<Function<'a>>,
    pub tables: Vec<TableType>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<Global<'a>>,
    pub exports: Vec<Export<'a>>,
    pub start: Option<u32>,
    /// The function that each function pointer stands for.
    pub slots: BTreeMap<u32, u32>,
    pub segments: Vec<Segment<'a>>,
    /// Where these sections' contents begin in `bytes`.
    pub code_at: usize,
    pub data_at: usize,
    pub custom: Vec<CustomSectionReader<'a>>,
}

#[derive(Default)]
pub struct Function<'a> {
    pub symbol: &'a str,
    pub ty: u32,
    pub body: Option<FunctionBody<'a>>,
    pub calls: Vec<u32>,
}

pub struct Segment<'a> {
    pub address: usize,
    pub bytes: &'a [u8],
    /// Where it begins in the module.
    pub at: usize,
    /// Nothing writes to it, so any part may bring any of it.
    pub is_constant: bool,
}

impl<'a> Module<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Module<'a>> {
        let mut module = Module {
            bytes,
            ..Module::default()
        };
        let mut bodies = Vec::new();
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::CodeSectionEntry(body) => bodies.push(body),
                section => module.read_section(section)?,
            }
        }
        let own = module.functions.iter_mut().skip(module.imports.len());
        for (function, body) in own.zip(bodies) {
            function.body = Some(body);
        }
        Ok(module)
    }

    fn read_section(&mut self, section: Payload<'a>) -> Result<()> {
        let of_type = |ty| Function {
            ty,
            ..Function::default()
        };
        match section {
            Payload::TypeSection(types) => self.types = Some(types),
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    let TypeRef::Func(ty) = import.ty else {
                        bail!("the import {} is not a function", import.name);
                    };
                    self.functions.push(of_type(ty));
                    self.imports.push(import);
                }
            }
            Payload::FunctionSection(types) => {
                self.functions.extend(all(types)?.into_iter().map(of_type));
            }
            Payload::TableSection(tables) => {
                self.tables = all(tables)?.iter().map(|table| table.ty).collect();
            }
            Payload::MemorySection(memories) => self.memories = all(memories)?,
            Payload::GlobalSection(globals) => self.globals = all(globals)?,
            Payload::ExportSection(exports) => self.exports = all(exports)?,
            Payload::StartSection { func, .. } => self.start = Some(func),
            Payload::ElementSection(elements) => {
                for element in all(elements)? {
                    let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(items)) =
                        (element.kind, element.items)
                    else {
                        bail!("an element segment is not a plain list of functions");
                    };
                    self.slots
                        .extend((number(&offset_expr)?..).zip(all(items)?));
                }
            }
            Payload::CodeSectionStart { range, .. } => self.code_at = range.start,
            Payload::DataSection(segments) => {
                self.data_at = segments.range().start;
                for segment in all(segments)? {
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("a data segment is passive");
                    };
                    self.segments.push(Segment {
                        address: number(&offset_expr)? as usize,
                        bytes: segment.data,
                        at: segment.range.end - segment.data.len(),
                        is_constant: false,
                    });
                }
            }
            Payload::CustomSection(section) => {
                if let KnownCustom::Name(names) = section.as_known() {
                    all(names)?
                        .into_iter()
                        .try_for_each(|names| self.read_names(names))?;
                }
                self.custom.push(section);
            }
            Payload::TagSection(_) => bail!("the module has exceptions"),
            _ => {}
        }
        Ok(())
    }

    fn read_names(&mut self, names: Name<'a>) -> Result<()> {
        match names {
            Name::Function(names) => {
                for each in all(names)? {
                    self.functions[each.index as usize].symbol = each.name;
                }
            }
            Name::Data(names) => {
                for each in all(names)? {
                    if let Some(segment) = self.segments.get_mut(each.index as usize) {
                        segment.is_constant = each.name == ".rodata";
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Fills in each function's `calls`.
    pub fn with_calls(mut self) -> Result<Module<'a>> {
        for function in &mut self.functions {
            let Some(body) = &function.body else { continue };
            for operator in body.get_operators_reader()? {
                match operator? {
                    Operator::Call { function_index } => function.calls.push(function_index),
                    Operator::RefFunc { .. } | Operator::ReturnCall { .. } => {
                        bail!("{} names a function other than by a call", function.symbol)
                    }
                    _ => {}
                }
            }
        }
        Ok(self)
    }
}

impl Function<'_> {
    /// As Rust writes it.
    pub fn name(&self) -> String {
        format!("{:#}", rustc_demangle::demangle(self.symbol))
    }
}

pub fn all<T>(items: impl IntoIterator<Item = wasmparser::Result<T>>) -> Result<Vec<T>> {
    Ok(items.into_iter().collect::<Result<_, _>>()?)
}

fn number(constant: &ConstExpr) -> Result<u32> {
    match constant.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        other => bail!("{other:?} is not a plain number"),
    }
}
