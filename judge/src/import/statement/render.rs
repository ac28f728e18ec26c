//! A statement as the Markdown that a workspace keeps.

use super::document::{Statement, described};
use super::escape;
use super::layout::Role;
use super::page::{Line, Markup};
use super::shape::{Shape, shaped_lines};
use std::mem::discriminant;

/// Lines of one shape, which become one block.
type Run<'a> = [(Shape, Line<'a>)];

impl Statement {
    /// The problem's own part of the page, without any editorial after it.
    pub fn markdown(&self) -> String {
        if self.markup == Markup::Markdown {
            let source = described(&self.source);
            let is_cut = self.end < self.page.text.len();
            let end = is_cut.then(|| source.get(..self.offset_in_source(self.end))?.rfind('\n'));
            return format!("{}\n", source[..end.flatten().unwrap_or(source.len())].trim());
        }
        let title = self.title.iter().map(|title| format!("# {}", escape::inline(title)));
        let mut blocks: Vec<String> = title.collect();
        let mut figures = self.page.layout.figures.iter().peekable();
        let mut indents = Vec::new();
        for run in shaped_lines(self).chunk_by(|(a, _), (b, _)| is_same_block(*a, *b)) {
            let (shape, first) = run[0];
            while let Some((_, figure)) = figures.next_if(|(offset, _)| *offset <= first.start) {
                blocks.push(figure.clone());
                indents.clear();
            }
            blocks.push(self.block(run, &mut indents));
            if !matches!(shape, Shape::Blank | Shape::Marked(Role::Item { .. })) {
                indents.clear();
            }
        }
        blocks.extend(figures.filter(|(offset, _)| *offset <= self.end).map(|(_, it)| it.clone()));
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }

    /// `indents` are those of the lists that are open.
    fn block(&self, run: &Run, indents: &mut Vec<usize>) -> String {
        let each = |write: &dyn Fn(Line) -> String| -> Vec<String> {
            run.iter().map(|(_, line)| write(*line)).collect()
        };
        let (shape, first) = run[0];
        match shape {
            Shape::Blank => String::new(),
            Shape::Verbatim => {
                escape::fenced(each(&|line| line.text.trim_end().into()).join("\n").trim_end())
            }
            // The bold letters that stood for a heading would hide it from the server.
            Shape::Marked(Role::Heading(_))
                if !self.page.layout.roles.contains_key(&first.start) =>
            {
                format!("### {}", escape::inline(first.trimmed()))
            }
            Shape::Marked(Role::Heading(level)) => {
                format!("{} {}", "#".repeat(level), self.inline(first))
            }
            Shape::Marked(Role::Item { .. }) => self.list(run, indents),
            Shape::Marked(Role::Row) if run.len() > 1 => self.table(run),
            // Two spaces keep a line break.
            _ => each(&|line| escape::line(&self.inline(line))).join("  \n"),
        }
    }

    fn list(&self, run: &Run, indents: &mut Vec<usize>) -> String {
        let items = run.iter().filter_map(|&(shape, line)| {
            let Shape::Marked(Role::Item { indent, number }) = shape else { return None };
            indents.retain(|outer| *outer < indent);
            let margin = "    ".repeat(indents.len());
            indents.push(indent);
            let bullet = number.map_or("-".to_owned(), |number| format!("{number}."));
            Some(format!("{margin}{bullet} {}", escape::line(&self.inline(line))))
        });
        items.collect::<Vec<_>>().join("\n")
    }

    fn table(&self, run: &Run) -> String {
        let cells = |line| self.inline(line).split('\t').map(|cell| cell.trim().into()).collect();
        let mut rows: Vec<Vec<String>> = run.iter().map(|(_, line)| cells(*line)).collect();
        // Cells beyond the header's would not be shown.
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        rows[0].resize(width, String::new());
        rows.insert(1, vec!["---".to_owned(); width]);
        rows.iter().map(|row| format!("| {} |", row.join(" | "))).collect::<Vec<_>>().join("\n")
    }

    /// A line's text with its styles and images.
    fn inline(&self, line: Line) -> String {
        let (text, inserts) = (&self.page.text, &self.page.layout.inserts);
        let later = &inserts[inserts.partition_point(|(offset, _)| *offset < line.start)..];
        let (mut markdown, mut done) = (String::new(), line.start);
        for (offset, insert) in later.iter().take_while(|(offset, _)| *offset <= line.end()) {
            markdown += &(escape::inline(&text[done..*offset]) + insert);
            done = *offset;
        }
        markdown + &escape::inline(&text[done..line.end()])
    }

    /// The whole page, with any code on it as it was written.
    pub fn listing(&self) -> String {
        if self.markup == Markup::Html { &self.page.text } else { &self.source }
            .replace('\u{a0}', " ")
    }
}

fn is_same_block(above: Shape, below: Shape) -> bool {
    match (above, below) {
        (Shape::Marked(Role::Heading(_)), _) => false,
        (Shape::Marked(above), Shape::Marked(below)) => {
            discriminant(&above) == discriminant(&below)
        }
        _ => above == below,
    }
}
