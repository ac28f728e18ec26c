//! A report as blocks of plain text. The terminal, Markdown and HTML each escape and lay them out.

use super::plot::Plot;
use crate::report::table::Align;
use crate::verdict::Verdict;

pub struct Section {
    pub heading: String,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Paragraph(Tone, String),
    /// A labelled piece of a case, with its lines kept.
    Excerpt(String, String),
    Table(Table),
    /// Only a page shows it.
    Plot(Plot),
}

pub struct Table {
    pub columns: Vec<(String, Align)>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone)]
pub enum Cell {
    Text(Tone, String),
    /// The share of a full bar.
    Bar(f64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Warning,
    Bad,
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

impl Cell {
    pub fn plain(text: impl ToString) -> Cell {
        Cell::Text(Tone::Plain, text.to_string())
    }

    pub fn optional(text: Option<impl ToString>) -> Cell {
        text.map_or(Cell::plain(""), Cell::plain)
    }

    pub fn verdict(verdict: Verdict) -> Cell {
        let tone = match verdict {
            Verdict::AC => Tone::Good,
            Verdict::SKIP => Tone::Faint,
            _ => Tone::Bad,
        };
        Cell::Text(tone, verdict.to_string())
    }
}

/// A bar of block characters, never shorter than a sliver.
pub fn bar(share: f64) -> String {
    const WIDTH: f64 = 12.0;
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share * WIDTH * 8.0).round().max(1.0) as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}
