//! A comparison to paste into a blog, in GitHub's Markdown.

use super::document::{Block, Section};
use crate::report::style::{BAD, STRONG, WARNING, one_line};
use crate::report::table::{Align, Cell, Table, bar};
use crate::text::escape;

pub fn render<'a>(title: &str, sections: impl Iterator<Item = &'a Section>) -> String {
    let mut blocks = vec![format!("## {}", literal(title))];
    for section in sections {
        blocks.push(format!("### {}", literal(&section.heading)));
        blocks.extend(section.blocks.iter().filter_map(block));
    }
    blocks.join("\n\n") + "\n"
}

fn block(block: &Block) -> Option<String> {
    Some(match block {
        Block::Paragraph(STRONG, text) => format!("**{}**", literal(text.trim())),
        Block::Paragraph(WARNING, text) => format!("> {}", literal(text)),
        Block::Paragraph(_, text) => literal(text),
        Block::Excerpt(label, text) => {
            let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
            let fence = "`".repeat(longest.max(2) + 1);
            format!("**{}**\n\n{fence}text\n{}\n{fence}", literal(label.trim()), escape(text))
        }
        Block::Table(table) => pipe_table(table),
        Block::Plot(_) => return None,
    })
}

fn pipe_table(table: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let rule = |align: &Align| if *align == Align::Left { "---" } else { "--:" }.to_owned();
    let cell = |cell: &Cell| match cell {
        Cell::Text(BAD, text) => format!("**{}**", literal(text)),
        Cell::Text(_, text) => literal(text),
        Cell::Bar(share) => bar(*share),
    };
    let mut lines = vec![
        line(table.columns.iter().map(|(title, _)| literal(title)).collect()),
        line(table.columns.iter().map(|(_, align)| rule(align)).collect()),
    ];
    lines.extend(table.rows.iter().map(|row| line(row.iter().map(cell).collect())));
    lines.join("\n")
}

/// One line, in which nothing is markup. Some blogs obey no backslash before `<`.
fn literal(text: &str) -> String {
    let spell = |letter: char| match letter {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | '{' => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    one_line(text).chars().map(spell).collect()
}
