//! Tables that line up in a terminal, where Hangul is two columns wide.

use super::style::{PLAIN, STRONG, one_line, paint};
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Right,
}

pub struct Cell {
    text: String,
    style: Style,
}

pub fn cell(text: impl ToString) -> Cell {
    styled(PLAIN, text)
}

pub fn styled(style: Style, text: impl ToString) -> Cell {
    Cell { text: one_line(&text.to_string()), style }
}

/// The heading's line, and then one line for each row.
pub fn lines(columns: &[(&str, Align)], rows: impl IntoIterator<Item = Vec<Cell>>) -> Vec<String> {
    let heading = columns.iter().map(|(title, _)| styled(STRONG, title)).collect();
    let rows: Vec<Vec<Cell>> = [heading].into_iter().chain(rows).collect();
    let widest = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.text.width()).max()
    };
    let widths: Vec<usize> = (0..columns.len()).filter_map(widest).collect();
    let line = |row: &Vec<Cell>| {
        let cells = row.iter().zip(columns).zip(&widths).map(|((cell, (_, align)), width)| {
            let padding = " ".repeat(width - cell.text.width());
            let text =
                if cell.text.is_empty() { String::new() } else { paint(cell.style, &cell.text) };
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
