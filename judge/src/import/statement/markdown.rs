//! Markdown as HTML, with the examples' strings intact.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// Inside a "quoted string", what looks like Markdown is the string's own text: `"a*b*c"`.
pub fn markdown_to_html(source: &str) -> String {
    // Markdown takes no other space after a heading's `#` or a list's `-`.
    let source = source.replace('\u{a0}', " ");
    // After a blank line, an indented item of an HTML list would be code.
    let source = &*pattern!(r"(?m)^[ \t]+(</?(li|ul|ol)>)").replace_all(&source, "$1");
    let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let has_front_matter = source.lines().next().is_some_and(|first| first.trim_end() == "---");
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
                let before = source[..range.start].trim_end_matches([' ', '/', '>']);
                if before.ends_with("<br") { Event::SoftBreak } else { Event::HardBreak }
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
