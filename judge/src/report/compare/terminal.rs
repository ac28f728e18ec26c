//! A comparison for a terminal.

use super::document::{Block, Cell, Section, Table, Tone, bar};
use crate::report::style::{BAD, FAINT, GOOD, PLAIN, STRONG, WARNING, one_line, paint};
use crate::report::table::{self, Align, styled};
use crate::text::escape;
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

const WIDTH: usize = 100;

pub fn render<'a>(title: &str, sections: impl Iterator<Item = &'a Section>) -> String {
    let mut text = paint(STRONG, one_line(title)) + "\n";
    for section in sections {
        text += &format!("\n{}\n", paint(STRONG.underline(), one_line(&section.heading)));
        let blocks = section.blocks.iter().filter_map(block);
        text += &blocks.collect::<Vec<_>>().join("\n");
    }
    text
}

pub fn fits(table: &Table) -> bool {
    let width = |line: &String| anstream::adapter::strip_str(line).to_string().width();
    lines(table).iter().all(|line| width(line) <= WIDTH)
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Strong => STRONG,
        Tone::Faint => FAINT,
        Tone::Good => GOOD,
        Tone::Warning => WARNING,
        Tone::Bad => BAD,
    }
}

fn block(block: &Block) -> Option<String> {
    let lines = match block {
        Block::Paragraph(tone, text) => {
            wrap(&one_line(text)).iter().map(|line| paint(style(*tone), line)).collect()
        }
        Block::Excerpt(label, text) => {
            let text = escape(text);
            let indented = text.lines().map(|line| format!("    {line}"));
            [paint(STRONG, one_line(label))].into_iter().chain(indented).collect()
        }
        Block::Table(table) => lines(table),
        Block::Plot(_) => return None,
    };
    Some(lines.join("\n") + "\n")
}

fn lines(table: &Table) -> Vec<String> {
    let columns: Vec<(&str, Align)> =
        table.columns.iter().map(|(title, align)| (title.as_str(), *align)).collect();
    let cell = |cell: &Cell| match cell {
        Cell::Text(tone, text) => styled(style(*tone), text),
        Cell::Bar(share) => styled(AnsiColor::Cyan.on_default(), bar(*share)),
    };
    table::lines(&columns, table.rows.iter().map(|row| row.iter().map(cell).collect()))
}

fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.width() + 1 + word.width() <= WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
