//! Parses HTML within limits, because some pages take time in proportion to the square of their size.

use html5ever::driver::{ParseOpts, parse_document};
use html5ever::tendril::TendrilSink;
use scraper::{Html, HtmlTreeSink};

const MOST_NODES: usize = 200_000;
const MOST_LEVELS: usize = 500;
const MOST_ATTRIBUTES: usize = 2000;
/// How many bytes are parsed between two looks at the tree.
const STEP: usize = 4096;

/// The document, or the limit that it breaks.
pub fn parse(html: &str) -> Result<Html, String> {
    let too_many = || format!("the page has more than {MOST_NODES} tags and texts");
    if html.matches('<').count() > MOST_NODES {
        return Err(too_many());
    } else if html.split('<').skip(1).any(has_too_many_attributes) {
        return Err(format!("a tag has more than {MOST_ATTRIBUTES} attributes"));
    }
    let mut parser = parse_document(HtmlTreeSink::new(Html::new_document()), ParseOpts::default());
    let mut rest = html;
    while !rest.is_empty() {
        let (step, after) = rest.split_at(rest.floor_char_boundary(STEP));
        parser.process(step.into());
        rest = after;
        let document = parser.tokenizer.sink.sink.0.borrow();
        let mut nodes = document.tree.nodes();
        if nodes.len() > MOST_NODES {
            return Err(too_many());
        } else if nodes.next_back().is_some_and(|last| last.ancestors().count() > MOST_LEVELS) {
            return Err(format!("the page's elements nest more than {MOST_LEVELS} levels deep"));
        }
    }
    Ok(parser.finish())
}

/// `tag` is the text after a `<`.
fn has_too_many_attributes(tag: &str) -> bool {
    let inside = tag.split('>').next().unwrap_or_default();
    let mut words = inside.split('"').step_by(2).flat_map(str::split_ascii_whitespace);
    tag.starts_with(char::is_alphabetic) && words.nth(MOST_ATTRIBUTES).is_some()
}
