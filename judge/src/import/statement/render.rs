//! A statement as the Markdown that a workspace keeps.

use super::document::{Statement, described};
use super::example::Form;
use super::page::{Line, Markup, lines};

impl Statement {
    /// The problem's own part of the page, without any editorial after it.
    pub fn markdown(&self) -> String {
        if self.markup == Markup::Markdown {
            let source = described(&self.source);
            let is_cut = self.end < self.page.text.len();
            let end = is_cut.then(|| source.get(..self.offset_in_source(self.end))?.rfind('\n'));
            return format!("{}\n", source[..end.flatten().unwrap_or(source.len())].trim());
        }
        let all = lines(self.prose().trim_end());
        let runs = all.chunk_by(|a, b| self.is_verbatim(a) == self.is_verbatim(b));
        let runs = runs.map(|run| {
            let texts = run.iter().map(|line| line.text.trim_end());
            if self.is_verbatim(&run[0]) {
                return format!(
                    "\n````\n{}\n````\n\n",
                    texts.collect::<Vec<_>>().join("\n").trim_end()
                );
            }
            // Two spaces keep a line break in Markdown.
            texts.collect::<Vec<_>>().join("  \n").replace("  \n  \n", "\n\n") + "\n"
        });
        format!("{}\n", pattern!(r"\n( *\n)+").replace_all(runs.collect::<String>().trim(), "\n\n"))
    }

    /// A table's row, or a line of a preformatted block or of a sample.
    fn is_verbatim(&self, line: &Line) -> bool {
        let next = self.examples.partition_point(|example| example.input.offset <= line.start);
        let sample = self.examples[..next].last().filter(|it| it.form == Form::Sample);
        let mut pieces =
            sample.into_iter().flat_map(|it| [&it.input].into_iter().chain(&it.answer));
        line.text.contains('\t')
            || self.page.block_from(line.start).is_some_and(|block| block.contains(&line.start))
            || pieces
                .any(|piece| (piece.offset..piece.offset + piece.text.len()).contains(&line.start))
    }

    /// The whole page, with any code on it as it was written.
    pub fn listing(&self) -> String {
        if self.markup == Markup::Html { &self.page.text } else { &self.source }
            .replace('\u{a0}', " ")
    }
}
