//! An editorial: prose, and the solutions' own files wherever a link to one stands alone.

use super::statement;
use crate::language::Languages;
use crate::problem::Solution;
use crate::text::{composed, decode};
use crate::verdict::Verdict;
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Parser, Tag};
use serde::Serialize;
use std::ops::Range;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Part {
    Prose {
        html: String,
    },
    /// Those whose links follow one another.
    Files {
        files: Vec<File>,
    },
}

#[derive(Serialize)]
pub struct File {
    name: String,
    language: String,
    source: String,
    /// Not AC for one that is wrong on purpose.
    expected: Verdict,
}

/// Only the problem's own `solutions` can be shown, wherever a link may point.
pub fn parts(markdown: &str, solutions: &[Solution], languages: &Languages) -> Vec<Part> {
    let (mut parts, mut done) = (Vec::new(), 0);
    let prose = |text: &str| {
        (!text.trim().is_empty()).then(|| Part::Prose { html: statement::to_html(text, "") })
    };
    for (place, target) in lone_links(markdown) {
        let Some(file) = linked(&target, solutions, languages) else { continue };
        parts.extend(prose(&markdown[done..place.start]));
        done = place.end;
        match parts.last_mut() {
            Some(Part::Files { files }) => files.push(file),
            _ => parts.push(Part::Files { files: vec![file] }),
        }
    }
    parts.extend(prose(&markdown[done..]));
    parts
}

/// The paragraphs that hold one link and nothing else, and that no list or quotation holds.
fn lone_links(markdown: &str) -> Vec<(Range<usize>, String)> {
    let events = Vec::from_iter(Parser::new(markdown).into_offset_iter());
    let links = events.windows(2).filter_map(|pair| match pair {
        [
            (Event::Start(Tag::Paragraph), paragraph),
            (Event::Start(Tag::Link { dest_url, .. }), link),
        ] => {
            let starts_line = paragraph.start == 0 || markdown[..paragraph.start].ends_with('\n');
            let is_alone = markdown[paragraph.clone()].trim() == &markdown[link.clone()];
            (starts_line && is_alone).then(|| (paragraph.clone(), dest_url.to_string()))
        }
        _ => None,
    });
    links.collect()
}

fn linked(target: &str, solutions: &[Solution], languages: &Languages) -> Option<File> {
    let target = composed(&*percent_decode_str(target).decode_utf8_lossy());
    let solution = solutions.iter().find(|own| target == format!("../../{}", own.path))?;
    let source = decode(solution.bytes().ok()?.into_owned()).ok()?;
    let (name, language) = (solution.file_name.clone(), languages.name_of(solution));
    Some(File { name, language, source, expected: solution.expected })
}
