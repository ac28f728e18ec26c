//! The tables of every report, and how they line up in a terminal, where Hangul is two columns wide.

use super::style::{self, PLAIN, STRONG, one_line, paint};
use crate::verdict::Verdict;
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Right,
}

pub struct Table {
    pub columns: Vec<(String, Align)>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone)]
pub enum Cell {
    Text(Style, String),
    /// The share of a full bar.
    Bar(f64),
}

impl Table {
    pub fn new(columns: &[(&str, Align)]) -> Table {
        let columns = columns.iter().map(|(title, align)| ((*title).to_owned(), *align));
        Table { columns: columns.collect(), rows: Vec::new() }
    }

    /// Leaves out the columns in which every cell is empty.
    pub fn without_empty_columns(mut self) -> Table {
        let is_empty = |cell: &Cell| matches!(cell, Cell::Text(_, text) if text.is_empty());
        for column in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| is_empty(&row[column])) {
                self.columns.remove(column);
                self.rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
        self
    }
}

pub fn cell(text: impl ToString) -> Cell {
    styled(PLAIN, text)
}

pub fn styled(style: Style, text: impl ToString) -> Cell {
    Cell::Text(style, text.to_string())
}

pub fn optional(text: Option<impl ToString>) -> Cell {
    text.map_or(cell(""), cell)
}

pub fn verdict(verdict: Verdict) -> Cell {
    styled(style::of_verdict(verdict, Verdict::AC), verdict)
}

/// A bar of block characters, never shorter than a sliver.
pub fn bar(share: f64) -> String {
    const WIDTH: f64 = 12.0;
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share * WIDTH * 8.0).round().max(1.0) as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

/// For a terminal: the heading's line, and then one line for each row.
pub fn lines(
    columns: &[(impl ToString, Align)],
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> Vec<String> {
    let heading = columns.iter().map(|(title, _)| styled(STRONG, title.to_string())).collect();
    let spell = |cell: Cell| match cell {
        Cell::Text(style, text) => (style, one_line(&text)),
        Cell::Bar(share) => (AnsiColor::Cyan.on_default(), bar(share)),
    };
    let rows = [heading].into_iter().chain(rows);
    let rows: Vec<Vec<_>> = rows.map(|row: Vec<_>| row.into_iter().map(spell).collect()).collect();
    let widest = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|(_, text)| text.width()).max()
    };
    let widths: Vec<usize> = (0..columns.len()).filter_map(widest).collect();
    let line = |row: &Vec<(Style, String)>| {
        let cells =
            row.iter().zip(columns).zip(&widths).map(|(((style, text), (_, align)), width)| {
                let padding = " ".repeat(width - text.width());
                let text = if text.is_empty() { String::new() } else { paint(*style, text) };
                if *align == Align::Left { text + &padding } else { padding + &text }
            });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

pub fn render(columns: &[(&str, Align)], rows: impl IntoIterator<Item = Vec<Cell>>) -> String {
    lines(columns, rows).join("\n") + "\n"
}

/// Pads a text with spaces to a width on the screen.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
