//! From the bytes of a file to its numbered lines.

use cardfray_engine::{Message, msg};

use super::error::RecordError;
use super::mail::Unwrapper;

pub const MAX_BYTES: usize = 4 << 20;
pub const MAX_LINE_BYTES: usize = 4 << 10;
const NOT_UTF_8: Message = msg!("record-not-text");

/// A line that is neither blank nor only a comment.
pub struct Numbered<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Numbered<'a> {
    pub fn without_comment(&self) -> &'a str {
        self.text.split('#').next().unwrap_or_default().trim()
    }

    /// What stands before its colon, in lower case, and what follows.
    pub fn key_and_value(&self) -> Option<(String, &'a str)> {
        let (key, value) = self.without_comment().split_once(':')?;
        Some((key.trim().to_ascii_lowercase(), value.trim()))
    }

    /// Whether this is the first word before its colon.
    pub fn starts_with(&self, word: &str) -> bool {
        self.key_and_value()
            .is_some_and(|(key, _)| key.split_whitespace().next() == Some(word))
    }

    /// If not, it may be the rest of a line that was wrapped.
    pub fn has_colon(&self) -> bool {
        self.without_comment().contains(':')
    }
}

/// UTF-8, or what a byte-order mark names.
pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::new(1, msg!("record-too-large")));
    }
    let (text, is_whole) = match bytes {
        [0xFF, 0xFE, rest @ ..] => valid_utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => valid_utf_16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => valid_utf_8(rest),
    };
    if is_whole {
        Ok(text)
    } else {
        // The text stops short of the fault, which may be the first thing on its line.
        Err(RecordError::new(split(&(text + "?")).count(), NOT_UTF_8))
    }
}

/// The text up to any fault, and whether there was none.
fn valid_utf_8(bytes: &[u8]) -> (String, bool) {
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    (text.to_owned(), text.len() == bytes.len())
}

fn valid_utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let letters = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit));
    let text: String = letters.map_while(Result::ok).collect();
    let is_whole = 2 * text.encode_utf16().count() == bytes.len();
    (text, is_whole)
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n')
        .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

pub fn lines(text: &str) -> Result<Vec<Numbered<'_>>, RecordError> {
    let (mut lines, mut unwrapper) = (Vec::new(), Unwrapper::default());
    for (text, number) in split(text).zip(1..) {
        // UTF-16 without its mark is full of these.
        if text.contains('\0') {
            return Err(RecordError::new(number, NOT_UTF_8));
        }
        if text.len() > MAX_LINE_BYTES {
            return Err(RecordError::new(number, msg!("record-long-line")));
        }
        if let Some(control) = text
            .chars()
            .find(|&letter| letter.is_control() && letter != '\t')
        {
            let reason = msg!("record-control", code = format!("{:04X}", control as u32));
            return Err(RecordError::new(number, reason));
        }
        let Some(text) = unwrapper.own_part(text) else {
            break;
        };
        let line = Numbered { number, text };
        if !line.without_comment().is_empty() {
            lines.push(line);
        }
    }
    Ok(lines)
}
