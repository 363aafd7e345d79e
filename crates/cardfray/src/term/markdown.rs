//! A game's rules page, set for a terminal.

use anstyle::{AnsiColor, Style};
use cardfray_engine::{Info, Refusal, Viewer};
use cardfray_table::lesson::ScriptedTable;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::card::dress;
use super::layout::{columns, hanging, paragraph, widest};
use super::scene::Picture;
use super::style::{accent, bold, paint};
use crate::language;

#[derive(Default)]
struct Setter {
    lines: Vec<String>,
    /// The text of the block so far.
    text: String,
    /// Where each open span starts in `text`.
    spans: Vec<usize>,
    /// For each open list, the next number if it has numbers.
    lists: Vec<Option<u64>>,
    /// The bullet or number of an item that has no line yet.
    marker: Option<String>,
    rows: Vec<Vec<String>>,
    /// The language of an open code block.
    code: Option<String>,
}

pub fn markdown(info: &'static Info, source: &str) -> Result<String, Refusal> {
    let mut setter = Setter::default();
    for event in Parser::new_ext(source, Options::ENABLE_TABLES) {
        match event {
            Event::Start(tag) => setter.open(tag),
            Event::End(TagEnd::CodeBlock) => setter.close_code(info)?,
            Event::End(tag) => setter.close(tag),
            Event::Text(text) if setter.code.is_some() => setter.text += &text,
            Event::Text(text) => setter.text += &dress(&language::current().prose(&text)),
            Event::Code(code) => setter.text += &paint(AnsiColor::Cyan.on_default(), code),
            Event::SoftBreak => setter.text.push(' '),
            Event::HardBreak => setter.flush(),
            _ => {}
        }
    }
    setter.lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    Ok(setter.lines.join("\n").trim_end().to_owned())
}

impl Setter {
    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::Strong | Tag::Emphasis => self.spans.push(self.text.len()),
            Tag::List(first) => {
                self.flush();
                self.lists.push(first);
            }
            Tag::Item => {
                let number = self
                    .lists
                    .last_mut()
                    .and_then(Option::as_mut)
                    .map(|next| std::mem::replace(next, *next + 1));
                self.marker = Some(number.map_or(" • ".to_owned(), |number| format!("{number}. ")));
            }
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            Tag::CodeBlock(CodeBlockKind::Fenced(language)) => {
                self.code = Some(language.to_string())
            }
            Tag::CodeBlock(CodeBlockKind::Indented) => self.code = Some(String::new()),
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong | TagEnd::Emphasis => {
                let span = self
                    .text
                    .split_off(self.spans.pop().unwrap_or_default().min(self.text.len()));
                self.text += &if tag == TagEnd::Strong {
                    bold(span)
                } else {
                    paint(Style::new().italic(), span)
                };
            }
            TagEnd::Heading(level) => {
                let title = std::mem::take(&mut self.text);
                let rule = match level {
                    HeadingLevel::H1 => "═",
                    HeadingLevel::H2 => "─",
                    _ => "",
                };
                self.lines
                    .extend([accent(&title), rule.repeat(widest([&title]))]);
            }
            TagEnd::Item => self.flush(),
            TagEnd::Paragraph => {
                self.flush();
                self.lines.push(String::new());
            }
            TagEnd::List(_) => {
                self.lists.pop();
                self.lines.extend(self.lists.is_empty().then(String::new));
            }
            TagEnd::TableCell => {
                let (cell, is_heading) = (std::mem::take(&mut self.text), self.rows.len() == 1);
                self.rows.last_mut().into_iter().for_each(|row| {
                    row.push(if is_heading {
                        bold(&cell)
                    } else {
                        cell.clone()
                    })
                });
            }
            TagEnd::Table => {
                self.lines
                    .extend(columns(&std::mem::take(&mut self.rows), "  "));
                self.lines.push(String::new());
            }
            _ => {}
        }
    }

    /// A `position` block is a caption and then the lines that lead to the table to draw.
    fn close_code(&mut self, info: &'static Info) -> Result<(), Refusal> {
        let block = std::mem::take(&mut self.text);
        if self.code.take().as_deref() == Some("position") {
            let (caption, script) = block.split_once('\n').unwrap_or((&block, ""));
            let ScriptedTable { table, seat } = ScriptedTable::picture(info, script)?;
            let picture = Picture::of(info, &table.view(Viewer::Seat(seat), Some(u64::MAX))).draw();
            self.lines.extend([
                paint(
                    Style::new().italic(),
                    paragraph(&language::current().prose(caption), ""),
                ),
                String::new(),
                picture,
            ]);
        } else {
            let block = language::current().prose(&block);
            self.lines
                .extend(block.lines().map(|line| format!("    {line}")));
        }
        self.lines.push(String::new());
        Ok(())
    }

    fn flush(&mut self) {
        if !self.text.is_empty() {
            let indent = "   ".repeat(self.lists.len());
            let lead = self.marker.take().map_or(indent.clone(), |marker| {
                format!("{marker:>0$}", indent.len())
            });
            self.lines
                .push(hanging(&lead, &std::mem::take(&mut self.text), &indent));
        }
    }
}
