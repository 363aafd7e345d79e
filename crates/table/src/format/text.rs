//! From the bytes of a file to its numbered lines.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::RecordError;
use super::mail::Unwrapper;

pub const MAX_BYTES: usize = 4 << 20;
pub const MAX_LINE_BYTES: usize = 4 << 10;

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
        Some((key.trim().to_lowercase(), value.trim()))
    }

    /// If not, it may be the rest of a line that was wrapped.
    pub fn has_colon(&self) -> bool {
        self.without_comment().contains(':')
    }
}

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::new(1, "the record is over the limit of 4 MiB"));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if damaged {
        let line = split(&text)
            .position(|line| line.contains(char::REPLACEMENT_CHARACTER))
            .unwrap_or(0)
            + 1;
        return Err(RecordError::new(
            line,
            format!("this line is not valid {}", encoding.name()),
        ));
    }
    Ok(text)
}

/// Records are mostly ASCII, so in UTF-16 about every other byte is zero.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(MAX_LINE_BYTES)];
    let zeros_from = |offset| {
        start
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd > even && odd > start.len() / 8 => UTF_16LE,
        (even, _) if even > start.len() / 8 => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n')
        .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

pub fn lines(text: &str) -> Result<Vec<Numbered<'_>>, RecordError> {
    let (mut lines, mut unwrapper) = (Vec::new(), Unwrapper::default());
    for (text, number) in split(text).zip(1..) {
        if text.len() > MAX_LINE_BYTES {
            return Err(RecordError::new(
                number,
                "the line is over the limit of 4 KiB",
            ));
        }
        if let Some(control) = text
            .chars()
            .find(|&letter| letter.is_control() && letter != '\t')
        {
            let reason = format!(
                "a record is plain text, but this line holds the control character U+{:04X}",
                control as u32
            );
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
