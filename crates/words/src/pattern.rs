//! An entry with its references filled in: the form that a browser is sent, and that the catalogues' checks read.

use std::borrow::Cow;
use std::collections::BTreeSet;

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use serde::{Serialize, Serializer};

/// An entry that refers to itself would never end.
const MAX_DEPTH: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pattern(pub Vec<Part>);

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(String),
    Variable(String),
    Select {
        variable: String,
        variants: Vec<(String, Pattern)>,
        default: String,
    },
}

pub type Transform = fn(&str) -> Cow<'_, str>;

type Source<'a> = &'a ast::Pattern<&'a str>;

/// Makes patterns from Fluent's syntax.
pub(crate) struct Compiler<'a> {
    /// Finds a message's value, or one of its attributes.
    pub find: &'a dyn Fn(&str, Option<&str>) -> Option<Source<'a>>,
    pub transform: Option<Transform>,
}

impl<'a> Compiler<'a> {
    pub fn compile(&self, source: Source<'a>, depth: usize) -> Result<Pattern, &'static str> {
        if depth > MAX_DEPTH {
            return Err("it refers to itself");
        }
        let mut pattern = Pattern::default();
        for element in &source.elements {
            match element {
                PatternElement::TextElement { value } => {
                    let text = self
                        .transform
                        .map_or(Cow::from(*value), |change| change(value));
                    pattern.push(Part::Text(text.into_owned()));
                }
                PatternElement::Placeable { expression } => {
                    let Pattern(parts) = self.placeable(expression, depth)?;
                    parts.into_iter().for_each(|part| pattern.push(part));
                }
            }
        }
        Ok(pattern)
    }

    fn placeable(
        &self,
        source: &'a Expression<&str>,
        depth: usize,
    ) -> Result<Pattern, &'static str> {
        let part = match source {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Part::Text(fluent_syntax::unicode::unescape_unicode_to_string(value).into_owned())
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                Part::Variable(id.name.to_owned())
            }
            Expression::Inline(InlineExpression::MessageReference { id, attribute }) => {
                let found = (self.find)(id.name, attribute.as_ref().map(|own| own.name));
                return self.compile(found.ok_or("it refers to no entry")?, depth + 1);
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let key = |variant: &ast::Variant<&str>| match variant.key {
                    VariantKey::Identifier { name } => name.to_owned(),
                    VariantKey::NumberLiteral { value } => value.to_owned(),
                };
                let compiled = variants
                    .iter()
                    .map(|one| Ok((key(one), self.compile(&one.value, depth)?)));
                Part::Select {
                    variable: id.name.to_owned(),
                    variants: compiled.collect::<Result<_, &str>>()?,
                    default: variants
                        .iter()
                        .find(|one| one.default)
                        .map(key)
                        .unwrap_or_default(),
                }
            }
            _ => return Err("the pages know no terms, functions or number literals"),
        };
        Ok(Pattern(vec![part]))
    }
}

impl Pattern {
    fn push(&mut self, part: Part) {
        match (self.0.last_mut(), part) {
            (Some(Part::Text(before)), Part::Text(text)) => before.push_str(&text),
            (_, part) => self.0.push(part),
        }
    }

    /// Every part, those inside selectors too.
    pub fn all_parts(&self) -> Vec<&Part> {
        let mut parts = Vec::new();
        for part in &self.0 {
            parts.push(part);
            if let Part::Select { variants, .. } = part {
                parts.extend(variants.iter().flat_map(|(_, inner)| inner.all_parts()));
            }
        }
        parts
    }

    /// The names of the arguments that it uses, without their facets.
    pub fn arguments(&self) -> BTreeSet<&str> {
        let variables = self.variables().into_iter();
        variables
            .filter_map(|variable| variable.split('-').next())
            .collect()
    }

    pub fn variables(&self) -> BTreeSet<&str> {
        let parts = self.all_parts().into_iter();
        parts
            .filter_map(|part| match part {
                Part::Text(_) => None,
                Part::Variable(variable) | Part::Select { variable, .. } => Some(variable.as_str()),
            })
            .collect()
    }
}

/// As `assets/lib/catalogue.js` reads it.
impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [Part::Text(text)] => serializer.serialize_str(text),
            parts => serializer.collect_seq(parts),
        }
    }
}

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct ByKey<'a>(&'a [(String, Pattern)]);

        impl Serialize for ByKey<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.0.iter().map(|(key, pattern)| (key, pattern)))
            }
        }

        match self {
            Part::Text(text) => serializer.serialize_str(text),
            Part::Variable(variable) => [variable].serialize(serializer),
            Part::Select {
                variable,
                variants,
                default,
            } => (variable, ByKey(variants), default).serialize(serializer),
        }
    }
}
