//! What a page's markup says beyond its plain text, by offsets in that text.

use super::escape;
use scraper::ElementRef;
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Heading(usize),
    /// A deeper item has a greater `indent`.
    Item {
        indent: usize,
        number: Option<usize>,
    },
    Row,
}

/// Markdown that belongs at an offset.
pub type Insert = (usize, String);

#[derive(Default)]
pub struct Layout {
    /// By the start of their lines.
    pub roles: HashMap<usize, Role>,
    /// Styles and images within a line, in order.
    pub inserts: Vec<Insert>,
    /// Images between lines, in order.
    pub figures: Vec<Insert>,
}

impl Layout {
    pub fn add_image(&mut self, image: ElementRef, offset: usize, is_within_line: bool) {
        let Some(source) = image.attr("src") else { return };
        let link = escape::image(image.attr("alt").unwrap_or_default(), source);
        if is_within_line { &mut self.inserts } else { &mut self.figures }.push((offset, link));
    }

    /// Styles `text`, which starts at `start`, and whose own inserts are those from `first` on.
    pub fn add_style(&mut self, name: &str, text: &str, start: usize, first: usize) {
        // Tags, because Markdown's own marks depend on the letters around them.
        let is_style = ["b", "strong", "i", "em", "u", "code", "sub"].contains(&name);
        if is_style && !text.trim().is_empty() && !text.contains(['\n', '\t']) {
            self.inserts.insert(first, (start, format!("<{name}>")));
            self.inserts.push((start + text.len(), format!("</{name}>")));
        }
    }
}
