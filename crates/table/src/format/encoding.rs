//! The encodings that editors save a record in. A general library's tables of other scripts would
//! be a sixth of the static site.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;

use super::text::MAX_LINE_BYTES;

/// What Windows-1252 has from 0x80 to 0x9F. Every other byte is its own code point.
const WINDOWS_LETTERS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

impl Encoding {
    /// A file's encoding, and its bytes after any byte-order mark.
    pub fn of(bytes: &[u8]) -> (Encoding, &[u8]) {
        match bytes {
            [0xEF, 0xBB, 0xBF, rest @ ..] => (Encoding::Utf8, rest),
            [0xFF, 0xFE, rest @ ..] => (Encoding::Utf16Le, rest),
            [0xFE, 0xFF, rest @ ..] => (Encoding::Utf16Be, rest),
            _ => (Encoding::guess(bytes), bytes),
        }
    }

    /// Records are mostly ASCII, so in UTF-16 about every other byte is zero.
    fn guess(bytes: &[u8]) -> Encoding {
        let start = &bytes[..bytes.len().min(MAX_LINE_BYTES)];
        let zeros_from = |offset| {
            let every_other = start.iter().skip(offset).step_by(2);
            every_other.filter(|&&byte| byte == 0).count()
        };
        match (zeros_from(0), zeros_from(1)) {
            (even, odd) if odd > even && odd > start.len() / 8 => Encoding::Utf16Le,
            (even, _) if even > start.len() / 8 => Encoding::Utf16Be,
            _ if str::from_utf8(bytes).is_ok() => Encoding::Utf8,
            _ => Encoding::Windows1252,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Encoding::Utf8 => "UTF-8",
            Encoding::Utf16Le => "UTF-16LE",
            Encoding::Utf16Be => "UTF-16BE",
            Encoding::Windows1252 => "windows-1252",
        }
    }

    /// The text, and whether any of it was damaged and has been replaced.
    pub fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        match self {
            Encoding::Utf8 => (
                String::from_utf8_lossy(bytes),
                str::from_utf8(bytes).is_err(),
            ),
            Encoding::Utf16Le => from_utf16(bytes, u16::from_le_bytes),
            Encoding::Utf16Be => from_utf16(bytes, u16::from_be_bytes),
            Encoding::Windows1252 => (bytes.iter().copied().map(from_windows).collect(), false),
        }
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (Cow<'_, str>, bool) {
    let (pairs, odd_byte) = bytes.as_chunks();
    let letters = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
    let letters = letters.chain(odd_byte.iter().map(|_| None));
    let is_damaged = letters.clone().any(|letter| letter.is_none());
    let text = letters.map(|letter| letter.unwrap_or(REPLACEMENT_CHARACTER));
    (text.collect(), is_damaged)
}

fn from_windows(byte: u8) -> char {
    byte.checked_sub(0x80)
        .and_then(|index| WINDOWS_LETTERS.chars().nth(index.into()))
        .unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> (String, bool) {
        let (encoding, unmarked) = Encoding::of(bytes);
        let (text, is_damaged) = encoding.decode(unmarked);
        (text.into_owned(), is_damaged)
    }

    #[test]
    fn each_encoding_is_read_and_its_damage_is_found() {
        let whole = |text: &str| (text.to_owned(), false);
        assert_eq!(read(b"~\x80\x92\x9F\xA0\xE9\xFF"), whole("~€’Ÿ\u{A0}éÿ"));
        assert_eq!(read(b"\xFE\xFF\0a\xD8\x3C\xDC\xA1"), whole("a🂡"));
        assert_eq!(read(b"a\0b\0"), whole("ab"));
        let damaged = ("a\u{FFFD}".to_owned(), true);
        assert_eq!(read(b"\xEF\xBB\xBFa\xFF"), damaged);
        assert_eq!(read(b"\xFF\xFEa\0b"), damaged);
        assert_eq!(read(b"\xFF\xFEa\0\x3C\xD8"), damaged);
    }
}
