//! A page in text, Markdown or HTML, as the lines that its reader sees.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use scraper::{ElementRef, Html, Node};
use std::ops::Range;

/// Elements that nest deeper than this are read as plain text.
const MAX_NESTING: usize = 200;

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
            _ if source.trim_start().starts_with('<') && has_tags() => Markup::Html,
            _ if has_marks() || has_tags() => Markup::Markdown,
            _ => Markup::Text,
        }
    }
}

impl Page {
    pub fn read(source: &str, markup: Markup) -> Page {
        let mut page = Page::default();
        let html = match markup {
            Markup::Text => return Page { text: source.to_owned(), ..page },
            Markup::Markdown => Html::parse_document(&markdown_to_html(source)),
            Markup::Html => Html::parse_document(source),
        };
        page.add_element(html.root_element(), Place::default());
        page
    }

    /// The first preformatted block that does not end before an offset.
    pub fn block_from(&self, offset: usize) -> Option<&Range<usize>> {
        self.blocks
            .get(self.blocks.partition_point(|block| block.end <= offset && block.start < offset))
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
            _ if is_cell && element.prev_siblings().any(|node| node.value().is_element()) => {
                self.text.push('\t')
            }
            _ if is_block => self.end_line(),
            _ => {}
        }
        let start = self.text.len();
        let place = Place {
            depth: outer.depth + 1,
            is_preformatted: outer.is_preformatted || name == "pre",
            is_cell: outer.is_cell || is_cell,
        };
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(_), _) if name == "tr" => {}
                (Node::Text(text), _) => self.add_text(text, place),
                (_, Some(child)) => self.add_element(child, place),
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

    fn end_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Place {
    depth: usize,
    is_preformatted: bool,
    is_cell: bool,
}

/// A cell with a block of lines in it is page layout, not a value.
fn holds_block(cell: ElementRef) -> bool {
    cell.child_elements().any(|child| matches!(child.value().name(), "pre" | "table"))
}

/// Inside a "quoted string", what looks like Markdown is the string's own text: `"a*b*c"`.
fn markdown_to_html(source: &str) -> String {
    let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let has_front_matter = source.starts_with("---\n");
    let options = if has_front_matter { options } else { Options::ENABLE_TABLES };
    let (mut is_quoted, mut is_code) = (false, false);
    let events = Parser::new_ext(source, options).into_offset_iter().map(|(event, range)| {
        let written = &source[range.clone()];
        match event {
            Event::Text(text)
                if !is_code && text.starts_with('"') && source[..range.start].ends_with('\\') =>
            {
                is_quoted ^= text[1..].matches('"').count() % 2 == 1;
                Event::Text(format!("\\{text}").into())
            }
            Event::Text(ref text) => {
                is_quoted ^= text.matches('"').count() % 2 == 1;
                event
            }
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_quoted => {
                Event::Text(written[..1].into())
            }
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) if is_quoted => {
                Event::Text(written[..2].into())
            }
            Event::InlineHtml(_) | Event::Code(_) if is_quoted => Event::Text(written.into()),
            Event::SoftBreak | Event::HardBreak => {
                is_quoted = false;
                Event::HardBreak
            }
            Event::Start(Tag::Emphasis | Tag::Strong)
            | Event::End(TagEnd::Emphasis | TagEnd::Strong) => event,
            Event::Start(_) | Event::End(_) => {
                (is_quoted, is_code) = (false, matches!(event, Event::Start(Tag::CodeBlock(_))));
                event
            }
            _ => event,
        }
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}
