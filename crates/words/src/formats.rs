//! Numbers and lists, as Unicode's locale data has them. A browser has the same data.

use std::borrow::Cow;

use fluent_bundle::FluentValue;
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_list::ListFormatter;
use icu_locale_core::Locale;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

#[derive(Clone, Copy)]
pub enum Joining<'a> {
    And,
    Or,
    With(&'a str),
}

/// A formatter is missing only if the data is, which is compiled in.
pub struct Formats {
    numbers: Option<DecimalFormatter>,
    and: Option<ListFormatter>,
    or: Option<ListFormatter>,
}

impl Formats {
    pub fn new(locale: &str) -> Formats {
        let locale: Locale = locale.parse().unwrap_or(Locale::UNKNOWN);
        Formats {
            numbers: DecimalFormatter::try_new((&locale).into(), Default::default()).ok(),
            and: ListFormatter::try_new_and((&locale).into(), Default::default()).ok(),
            or: ListFormatter::try_new_or((&locale).into(), Default::default()).ok(),
        }
    }

    /// `scaled` is the number without its point.
    pub fn number(&self, scaled: i64, digits: u8) -> String {
        let mut number = Decimal::from(scaled);
        number.multiply_pow10(-i16::from(digits));
        number.trim_start();
        number.pad_end(-i16::from(digits));
        match &self.numbers {
            Some(numbers) => numbers.format(&number).to_string(),
            None => number.to_string(),
        }
    }

    pub fn list(&self, items: &[Cow<str>], joining: Joining) -> String {
        match (joining, &self.and, &self.or) {
            (Joining::And, Some(words), _) | (Joining::Or, _, Some(words)) => {
                words.format(items.iter().map(Cow::as_ref)).to_string()
            }
            (Joining::With(separator), ..) => items.join(separator),
            _ => items.join(", "),
        }
    }
}

impl Memoizable for Formats {
    type Args = ();
    type Error = ();

    fn construct(locale: LanguageIdentifier, (): ()) -> Result<Formats, ()> {
        Ok(Formats::new(&locale.to_string()))
    }
}

/// Fluent chooses plurals by a whole number, but would write it without a locale's separators.
pub fn format_number(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let whole = number.value as i64;
    if (0..1000).contains(&whole) {
        return Some(whole.to_string());
    }
    memoizer
        .with_try_get((), |formats: &Formats| formats.number(whole, 0))
        .ok()
}
