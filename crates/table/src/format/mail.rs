//! Takes off what mail and chat put around the lines of a record.

/// Reads a message line by line.
#[derive(Default)]
pub struct Unwrapper {
    has_begun: bool,
    is_fenced: bool,
}

impl Unwrapper {
    /// The record's own part of the line, which may be empty. None where a signature begins.
    pub fn own_part<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        // An editor can leave a second byte-order mark behind the first.
        let is_margin = |letter: char| letter.is_whitespace() || matches!(letter, '>' | '\u{FEFF}');
        let line = self.without_fence(line.trim_start_matches(is_margin).trim_end());
        if line == "--" && self.has_begun {
            return None;
        }
        // The first line may be a title, which can say anything.
        let line = if self.has_begun {
            without_player(without_number(line))
        } else {
            line
        };
        self.has_begun |= !line.is_empty() && !line.starts_with('#');
        Some(line)
    }

    /// In chat a fence can share its line with the record's first or last.
    fn without_fence<'a>(&mut self, line: &'a str) -> &'a str {
        if line.starts_with("```") || line.starts_with("~~~") {
            self.is_fenced = !self.is_fenced;
            let rest = line.trim_start_matches(['`', '~']).trim_start();
            let is_a_language =
                !rest.contains(|letter: char| letter == ':' || letter.is_whitespace());
            return if is_a_language { "" } else { rest };
        }
        match line.strip_suffix("```").filter(|_| self.is_fenced) {
            Some(rest) => {
                self.is_fenced = false;
                rest
            }
            None => line,
        }
    }
}

/// `12. 1: play 7H`. The rest of a wrapped move can start alike, but has no colon.
fn without_number(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let has_colon = |rest: &&str| {
        rest.split('#')
            .next()
            .is_some_and(|rest| rest.contains(':'))
    };
    let rest = after_digits.strip_prefix(['.', ')']).filter(has_colon);
    rest.filter(|_| after_digits.len() < line.len())
        .map_or(line, str::trim_start)
}

/// `Player 1: play 7H`.
fn without_player(line: &str) -> &str {
    match line.split_at_checked("player".len()) {
        Some((word, rest))
            if word.eq_ignore_ascii_case("player")
                && rest
                    .trim_start()
                    .starts_with(|letter: char| letter.is_ascii_digit()) =>
        {
            rest.trim_start()
        }
        _ => line,
    }
}
