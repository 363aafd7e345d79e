//! A list's text as rows of cells, without the numbers, bullets and quotes that people put around names.

use super::spacing;

const BULLETS: &str = "-–—*•·◦▪●○■□☐☑✓✔✅>#\u{F0B7}\u{FE0F}\u{20E3}";
const AFTER_A_NAME: &str = ",; *☑✓✔✅\u{FE0F}";
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('«', '»')];

pub struct Row {
    /// As it was written, to speak of it by.
    pub text: String,
    /// A cell with no letter is empty.
    pub cells: Vec<String>,
    /// Those cells as they were written, each with its column.
    pub letterless: Vec<(usize, String)>,
    /// Whether it starts with a number or a bullet.
    pub is_marked: bool,
    pub follows_a_gap: bool,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }

    /// What has no letter, and yet is more than a number or a bullet.
    pub fn oddities(&self) -> impl Iterator<Item = &str> {
        let cells = self.letterless.iter().map(|(_, cell)| cell.as_str());
        cells.filter(|cell| !unmarked(cell).is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

pub struct Grid {
    pub rows: Vec<Row>,
    /// Whether commas part the cells, and so may part a surname from a name, or one name from the next.
    pub has_commas: bool,
}

pub fn grid(text: &str) -> Grid {
    let lines = text.replace("\r\n", "\n").replace(['，', '、'], ",");
    let lines = lines.split(['\n', '\r', '\u{B}', '\u{C}', '\u{2028}', '\u{2029}']);
    // Excel's own note of the separator.
    let lines = lines.filter(|line| !line.starts_with("sep="));
    let lines = spacing::made_plain(lines.map(|own| own.replace('\u{FEFF}', "")).collect());
    let parts_a_line = |&mark: &u8| lines.iter().any(|line| split(line, mark).len() > 1);
    let separator = b"\t;|".iter().copied().find(parts_a_line).unwrap_or(b',');

    let (mut rows, mut follows_a_gap) = (Vec::new(), false);
    let mut lines = lines.iter();
    while let Some(line) = lines.next() {
        let mut text = line.clone();
        // A spreadsheet quotes a cell that has several lines.
        let opens_a_cell = |text: &str| {
            text.starts_with('"') || text.contains(&format!("{}\"", char::from(separator)))
        };
        let is_odd = |text: &str| text.matches('"').count() % 2 == 1;
        if is_odd(line)
            && opens_a_cell(line)
            && let Some(last) = lines.clone().take(10).position(|own| is_odd(own))
        {
            text.extend(lines.by_ref().take(last + 1).map(|own| format!(" {own}")));
        }
        let raw = split(&text, separator);
        let Some(first) = raw.iter().find(|cell| !cell.trim().is_empty()) else {
            follows_a_gap = true;
            continue;
        };
        let letterless = (raw.iter().map(|cell| cell.trim()).enumerate())
            .filter(|(_, cell)| !cell.is_empty() && !cell.contains(char::is_alphabetic))
            .map(|(column, cell)| (column, cell.replace(char::is_control, " ")));
        rows.push(Row {
            letterless: letterless.collect(),
            is_marked: unmarked(first) != first.trim(),
            cells: raw.iter().map(|cell| cleaned(cell)).collect(),
            text: text.replace(char::is_control, " ").trim().to_owned(),
            follows_a_gap: std::mem::take(&mut follows_a_gap),
        });
    }
    Grid {
        rows,
        has_commas: separator == b',',
    }
}

fn split(line: &str, separator: u8) -> Vec<String> {
    let mark = char::from(separator);
    // People type a space before an opening quote, which CSV does not allow for.
    let line = line.replace(&format!("{mark} \""), &format!("{mark}\""));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .buffer_capacity(line.len() + 1)
        .from_reader(line.trim_start_matches(' ').as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    record.iter().map(str::to_owned).collect()
}

/// Without any `- `, `[x]`, `1.`, `(2)` or `c)` at its start.
fn unmarked(cell: &str) -> &str {
    let no_bullet = |own: char| own.is_whitespace() || BULLETS.contains(own);
    let cell = cell.trim_start_matches(no_bullet).trim_end();
    let boxes = ["[ ]", "[]", "[x]", "[X]"];
    let cell = boxes
        .iter()
        .find_map(|own| cell.strip_prefix(own))
        .unwrap_or(cell);
    let opened = cell.trim_start().trim_start_matches(['(', '[']);
    let mut rest = opened.trim_start_matches(|own: char| own.is_ascii_digit());
    if rest.len() == opened.len() {
        let after_a_letter = opened.strip_prefix(|own: char| own.is_ascii_lowercase());
        rest = after_a_letter
            .filter(|own| own.starts_with(')'))
            .unwrap_or(rest);
    }
    let is_after_a_number = |own: char| no_bullet(own) || ".):]º°".contains(own);
    let is_number = rest.len() < opened.len() && !rest.starts_with(|own| !is_after_a_number(own));
    if is_number {
        rest.trim_start_matches(is_after_a_number)
    } else {
        cell.trim_start()
    }
}

fn cleaned(cell: &str) -> String {
    let mut cell = unmarked(cell).trim_end_matches(|own| AFTER_A_NAME.contains(own));
    // As an e-mail's list of people has them.
    if let Some((name, _)) = cell.rsplit_once('<').filter(|(_, rest)| rest.contains('@')) {
        cell = name.trim_end();
    }
    let inside = |&(open, close): &(char, char)| cell.strip_prefix(open)?.strip_suffix(close);
    let cell = QUOTES.iter().find_map(inside).unwrap_or(cell);
    if !cell.contains(char::is_alphabetic) {
        return String::new();
    }
    Vec::from_iter(cell.split_whitespace()).join(" ")
}
