//! The OpenAPI description of a table of endpoints, made from its handlers' types.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use utoipa::openapi::path::ParameterIn;
use utoipa::{IntoParams, ToSchema};

use super::parts::{AtTable, Body, NamedGame, PathId, Query, Raw, Seated, SignedIn, Upload};
use super::request::Caller;
use super::response::{Download, File, FileKind, Json, List, New, Written};
use crate::error::{ErrorBody, Result};

const JSON: &str = "application/json";

#[derive(Default)]
pub struct Description {
    paths: BTreeMap<&'static str, BTreeMap<String, Value>>,
    schemas: BTreeMap<String, Value>,
    /// The one that is being described.
    operation: Value,
}

/// A part, a reply or a handler, which adds what it knows to its endpoint's description.
pub trait Describe<Parts = ()> {
    fn describe(_description: &mut Description) {}
}

impl Description {
    /// The first line of `doc` is the summary, and the rest the description.
    pub fn add<Parts, H: Describe<Parts>>(
        &mut self,
        method: &str,
        path: &'static str,
        [module, handler]: [&str; 2],
        doc: &[&str],
        _: H,
    ) {
        let lines: Vec<&str> = doc.iter().map(|line| line.trim()).collect();
        let named = path
            .split('/')
            .filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        let parameter = |name| json!({"name": name, "in": "path", "required": true, "schema": {"type": "string"}});
        self.operation = json!({
            "tags": [module],
            "summary": lines[0],
            "description": lines[1..].join(" ").trim(),
            "operationId": format!("{module}_{handler}"),
            "parameters": named.map(parameter).collect::<Vec<_>>(),
        });
        H::describe(self);
        let refusal = self.refer_to::<ErrorBody>();
        self.operation["responses"]["default"] =
            json!({"description": "A refusal", "content": {JSON: {"schema": refusal}}});
        let operations = self.paths.entry(path).or_default();
        operations.insert(method.to_lowercase(), self.operation.take());
    }

    /// Adds a type's schema, and those that it uses.
    pub fn refer_to<T: ToSchema>(&mut self) -> Value {
        let mut schemas = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut schemas);
        let schemas = schemas
            .into_iter()
            .map(|(name, schema)| (name, json!(schema)));
        self.schemas.extend(schemas);
        json!({"$ref": format!("#/components/schemas/{}", T::name())})
    }

    fn takes(&mut self, content_type: &str, schema: Value) {
        self.operation["requestBody"] =
            json!({"required": true, "content": {content_type: {"schema": schema}}});
    }

    pub fn answers(&mut self, status: u16, meaning: &str, content: Value) {
        self.operation["responses"][status.to_string()] =
            json!({"description": meaning, "content": content});
    }

    fn answers_json(&mut self, schema: Value) {
        self.answers(200, "OK", json!({JSON: {"schema": schema}}));
    }

    fn answers_text(&mut self, content_type: &str) {
        let name = content_type.split(';').next().unwrap_or_default();
        self.answers(200, "OK", json!({name: {"schema": {"type": "string"}}}));
    }

    pub fn finish(self, version: &str) -> Value {
        let bearer = json!({"type": "http", "scheme": "bearer"});
        json!({
            "openapi": "3.1.0",
            "info": {"title": "Cardfray", "version": version},
            "paths": self.paths,
            "components": {
                "schemas": self.schemas,
                "securitySchemes": {"seat": bearer, "player": bearer},
            },
        })
    }
}

macro_rules! describe_handler_of {
    ($($part:ident),*) => {
        impl<F, Answer, R: Describe, $($part: Describe),*> Describe<(R, $($part,)*)> for F
        where
            F: Fn($($part),*) -> Answer,
            Answer: Future<Output = Result<R>>,
        {
            fn describe(description: &mut Description) {
                $($part::describe(description);)*
                R::describe(description);
            }
        }
    };
}

describe_handler_of!();
describe_handler_of!(A);
describe_handler_of!(A, B);
describe_handler_of!(A, B, C);
describe_handler_of!(A, B, C, D);
describe_handler_of!(A, B, C, D, E);

impl Describe for Caller {}
impl Describe for PathId {}
impl Describe for NamedGame {}

impl Describe for AtTable {
    fn describe(description: &mut Description) {
        description.operation["security"] = json!([{}, {"seat": []}]);
    }
}

impl Describe for Seated {
    fn describe(description: &mut Description) {
        description.operation["security"] = json!([{"seat": []}]);
    }
}

impl Describe for Option<SignedIn> {
    fn describe(description: &mut Description) {
        description.operation["security"] = json!([{}, {"player": []}]);
    }
}

impl Describe for SignedIn {
    fn describe(description: &mut Description) {
        description.operation["security"] = json!([{"player": []}]);
    }
}

impl<T: IntoParams> Describe for Query<T> {
    fn describe(description: &mut Description) {
        let own = T::into_params(|| Some(ParameterIn::Query));
        if let Some(all) = description.operation["parameters"].as_array_mut() {
            all.extend(own.iter().map(|parameter| json!(parameter)));
        }
    }
}

impl<T: ToSchema> Describe for Body<T> {
    fn describe(description: &mut Description) {
        let schema = description.refer_to::<T>();
        description.takes(JSON, schema);
    }
}

impl<T: ToSchema> Describe for Raw<T> {
    fn describe(description: &mut Description) {
        <Body<T> as Describe>::describe(description);
    }
}

impl Describe for Upload {
    fn describe(description: &mut Description) {
        description.takes("application/octet-stream", json!({"type": "string"}));
    }
}

impl<T: ToSchema> Describe for Json<T> {
    fn describe(description: &mut Description) {
        let schema = description.refer_to::<T>();
        description.answers_json(schema);
    }
}

impl<T: ToSchema> Describe for Written<T> {
    fn describe(description: &mut Description) {
        <Json<T> as Describe>::describe(description);
    }
}

impl<T: ToSchema> Describe for New<T> {
    fn describe(description: &mut Description) {
        let schema = description.refer_to::<T>();
        description.answers(201, "Created", json!({JSON: {"schema": schema}}));
    }
}

impl<T: ToSchema> Describe for List<T> {
    fn describe(description: &mut Description) {
        let items = description.refer_to::<T>();
        description.answers_json(json!({"type": "array", "items": items}));
    }
}

impl Describe for String {
    fn describe(description: &mut Description) {
        description.answers_text("text/plain");
    }
}

impl<R: Describe> Describe for Download<R> {
    fn describe(description: &mut Description) {
        R::describe(description);
    }
}

impl<Kind: FileKind> Describe for File<Kind> {
    fn describe(description: &mut Description) {
        description.answers_text(Kind::CONTENT_TYPE);
    }
}
