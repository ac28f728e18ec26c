//! A page in text, Markdown or HTML, as the lines that its reader sees.

use super::html;
use super::layout::{Layout, Role};
use super::markdown::markdown_to_html;
use crate::notation::Error;
use scraper::{ElementRef, Node};
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;

/// Elements that nest deeper than this are read as plain text.
const MAX_NESTING: usize = 200;
/// How many bytes at its start tell what a page is written in.
const TELLING_BYTES: usize = 256 << 10;

#[rustfmt::skip]
const BLOCKS: [&str; 24] = [
    "p", "div", "pre", "li", "ul", "ol", "tr", "table", "blockquote", "section", "article", "hr",
    "h1", "h2", "h3", "h4", "h5", "h6", "dt", "dd", "header", "footer", "details", "summary",
];
const UNSEEN: [&str; 7] = ["script", "style", "head", "nav", "button", "svg", "template"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    Text,
    Markdown,
    Html,
}

#[derive(Default)]
pub struct Page {
    /// A table's row is a line, with tabs between its cells. `10<sup>5</sup>` is `10^5`.
    pub text: String,
    /// The preformatted blocks.
    pub blocks: Vec<Range<usize>>,
    pub first_heading: Option<String>,
    pub layout: Layout,
}

/// A line without its `\n`, and its offset in the page.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Line<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn trimmed(&self) -> &str {
        self.text.trim_matches(crate::notation::is_blank)
    }
}

pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut next = 0;
    let lines = text.split('\n').map(|text| {
        let start = next;
        next += text.len() + 1;
        Line { text, start }
    });
    lines.collect()
}

impl Markup {
    pub fn of(extension: &str, source: &str) -> Markup {
        let source = &source[..source.floor_char_boundary(TELLING_BYTES)];
        let is_document = || pattern!(r"(?i)^\s*<(!doctype )?html\b").is_match(source);
        let has_tags = || pattern!(r"(?i)</(p|pre|td|div|h\d)>\s*(\n|<|$)").is_match(source);
        let has_marks = || {
            pattern!(
                r"(?m)^(```|#{2,6} [^#.\s]|[>\- ]*\*\*[^*\s.#][^*\n]+\*\*|\|? *:?-+:? *\| *:?-+)"
            )
            .is_match(source)
        };
        match extension {
            "md" | "markdown" => Markup::Markdown,
            "html" | "htm" => Markup::Html,
            _ if source.trim_start().starts_with('<') && (is_document() || has_tags()) => {
                Markup::Html
            }
            _ if has_marks() || has_tags() => Markup::Markdown,
            _ => Markup::Text,
        }
    }
}

impl Page {
    pub fn read(source: &str, markup: Markup) -> Result<Page, Error> {
        let mut page = Page::default();
        let html = match markup {
            Markup::Text => return Ok(Page { text: source.to_owned(), ..page }),
            Markup::Markdown => &markdown_to_html(source),
            Markup::Html => source,
        };
        let document = html::parse(html)
            .map_err(|message| Error::new(0, message, "copy the page as plain text instead"))?;
        page.add_element(document.root_element(), Place::default());
        Ok(page)
    }

    /// The first preformatted block that does not end before an offset.
    pub fn block_from(&self, offset: usize) -> Option<&Range<usize>> {
        self.blocks
            .get(self.blocks.partition_point(|block| block.end <= offset && block.start < offset))
    }

    pub fn is_in_block(&self, offset: usize) -> bool {
        self.block_from(offset).is_some_and(|block| block.contains(&offset))
    }

    fn add_element(&mut self, element: ElementRef, outer: Place) {
        let name = element.value().name();
        if UNSEEN.contains(&name) {
            return;
        } else if outer.depth > MAX_NESTING {
            return element.text().for_each(|text| self.add_text(text, outer));
        }
        let is_block = BLOCKS.contains(&name) && !outer.is_cell;
        let is_cell = matches!(name, "td" | "th") && !holds_block(element);
        match name {
            "br" => self.text.push(if outer.is_cell { ' ' } else { '\n' }),
            "sup" => self.text.push('^'),
            "img" => {
                let is_within_line = !outer.is_preformatted && !self.is_at_line_start();
                self.layout.add_image(element, self.text.len(), is_within_line);
            }
            _ if is_cell && element.prev_siblings().any(|node| node.value().is_element()) => {
                self.text.push('\t')
            }
            _ if is_block => self.end_line(),
            _ => {}
        }
        let (start, first_insert) = (self.text.len(), self.layout.inserts.len());
        let mut place = Place {
            depth: outer.depth + 1,
            is_preformatted: outer.is_preformatted || name == "pre",
            is_cell: outer.is_cell || is_cell,
            number: (name == "ol").then_some(0),
        };
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(_), _) if name == "tr" => {}
                (Node::Text(text), _) => self.add_text(text, place),
                (_, Some(child)) => {
                    let is_item = child.value().name() == "li";
                    place.number = place.number.map(|number| number + usize::from(is_item));
                    self.add_element(child, place);
                }
                _ => {}
            }
        }
        match name {
            "pre" if !outer.is_preformatted => self.blocks.push(start..self.text.len()),
            "h1" | "h2" if self.first_heading.is_none() => {
                self.first_heading = Some(self.text[start..].trim().to_owned());
            }
            _ => {}
        }
        self.layout.add_style(name, &self.text[start..], start, first_insert);
        if let Some(role) = role(name, outer).filter(|_| is_block && start < self.text.len()) {
            self.layout.roles.entry(start).or_insert(role);
        }
        if is_block {
            self.end_line();
            let is_paragraph = !matches!(name, "li" | "tr" | "div" | "dt");
            if is_paragraph && !outer.is_preformatted && !self.text.ends_with("\n\n") {
                self.text.push('\n');
            }
        }
    }

    /// Runs of spaces stay, because a string in an example may hold them.
    fn add_text(&mut self, mut text: &str, place: Place) {
        let keeps_lines = place.is_preformatted && !place.is_cell;
        if !keeps_lines && (self.text.is_empty() || self.text.ends_with(['\n', '\t'])) {
            text = text.trim_start();
        }
        self.text.extend(text.chars().filter_map(|letter| match letter {
            '\u{200b}' | '\u{feff}' => None,
            '\u{a0}' => Some(' '),
            '\n' if !keeps_lines => Some(' '),
            '\t' if place.is_cell => Some(' '),
            _ => Some(letter),
        }));
    }

    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    fn end_line(&mut self) {
        if !self.is_at_line_start() {
            self.text.push('\n');
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Place {
    depth: usize,
    is_preformatted: bool,
    is_cell: bool,
    /// Of an item in a numbered list.
    number: Option<usize>,
}

fn role(name: &str, place: Place) -> Option<Role> {
    match name {
        "li" => Some(Role::Item { indent: place.depth, number: place.number }),
        "tr" => Some(Role::Row),
        _ => name.strip_prefix('h')?.parse().ok().map(Role::Heading),
    }
}

/// A cell with a block of lines in it is page layout, not a value.
fn holds_block(cell: ElementRef) -> bool {
    cell.child_elements().any(|child| matches!(child.value().name(), "pre" | "table"))
}

/// macOS may hand over Hangul in pieces. Strings in quotes keep theirs.
pub fn with_composed_hangul(source: String) -> String {
    if !source.contains(|letter| ('\u{1161}'..='\u{1175}').contains(&letter)) {
        return source;
    }
    let parts = source.split_inclusive('\n').flat_map(|line| line.split_inclusive('"').enumerate());
    parts
        .map(|(index, part)| if index % 2 == 0 { part.nfc().collect() } else { part.to_owned() })
        .collect()
}
