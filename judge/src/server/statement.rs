//! A statement's Markdown as HTML that is safe to put into the page.

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, html};
use regex_lite::Regex;
use std::sync::LazyLock;

/// The only HTML that stays HTML: what the sites' statements use, without any attribute.
static PLAIN_TAG: LazyLock<Regex> = LazyLock::new(|| {
    let names = "b|br|code|em|i|kbd|li|ol|p|pre|strong|sub|sup|table|tbody|td|th|thead|tr|u|ul";
    let entity = "&(?:[a-z]+|#[0-9]+|#x[0-9a-f]+);";
    Regex::new(&format!("(?i)</?(?:{names}) ?/?>|{entity}")).expect("a valid pattern")
});

/// Leaves out a leading heading that repeats the title.
pub fn to_html(markdown: &str, title: &str) -> String {
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let mut events: Vec<Event> = Parser::new_ext(markdown, options).collect();
    if let [Event::Start(Tag::Heading { .. }), rest @ ..] = &events[..]
        && let Some(end) =
            rest.iter().position(|event| matches!(event, Event::End(TagEnd::Heading(_))))
        && plain_text(&rest[..end]).trim() == title
    {
        events.drain(..end + 2);
    }
    let (mut safe, mut closers) = (Vec::new(), Vec::new());
    for event in events {
        match event {
            Event::Html(text) | Event::InlineHtml(text) => push_html(&text, &mut safe),
            Event::Start(tag @ (Tag::Link { .. } | Tag::Image { .. })) => {
                let tag = safe_link(tag);
                closers.push(tag.as_ref().map(Tag::to_end));
                safe.extend(tag.map(Event::Start));
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                safe.extend(closers.pop().flatten().map(Event::End));
            }
            other => safe.push(other),
        }
    }
    let mut page = String::new();
    html::push_html(&mut page, safe.into_iter());
    page
}

/// A section that lists the manifest's constraints, unless the statement has its own.
pub fn missing_constraints(markdown: &str, constraints: &[String]) -> String {
    let is_heading = |line: &str| {
        let words = line.trim_start_matches(|letter: char| !letter.is_alphabetic()).to_lowercase();
        ["constraints", "제한"].iter().any(|heading| words.starts_with(heading))
    };
    if constraints.is_empty() || markdown.lines().any(is_heading) {
        return String::new();
    }
    let items = constraints.iter().flat_map(|constraint| {
        [Event::Start(Tag::Item), Event::Code(constraint.as_str().into()), Event::End(TagEnd::Item)]
    });
    let mut section = "<h2>Constraints</h2>\n<ul>\n".to_owned();
    html::push_html(&mut section, items);
    section + "</ul>\n"
}

fn plain_text(events: &[Event]) -> String {
    let texts = events.iter().filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(&**text),
        _ => None,
    });
    texts.collect()
}

fn push_html(text: &str, safe: &mut Vec<Event>) {
    let owned = |part: &str| CowStr::from(part.to_owned());
    let mut done = 0;
    for tag in PLAIN_TAG.find_iter(text) {
        safe.push(Event::Text(owned(&text[done..tag.start()])));
        safe.push(Event::InlineHtml(owned(tag.as_str())));
        done = tag.end();
    }
    safe.push(Event::Text(owned(&text[done..])));
}

/// The page loads nothing from other sites, so an image there becomes a link to it.
fn safe_link(tag: Tag) -> Option<Tag> {
    let starts = |url: &str, prefixes: &[&str]| {
        prefixes.iter().any(|prefix| url.to_ascii_lowercase().starts_with(prefix))
    };
    let embedded = ["data:image/png;", "data:image/jpeg;", "data:image/gif;", "data:image/webp;"];
    match tag {
        Tag::Image { ref dest_url, .. } if starts(dest_url, &embedded) => Some(tag),
        Tag::Link { link_type, dest_url, title, id }
        | Tag::Image { link_type, dest_url, title, id }
            if starts(&dest_url, &["https://", "http://", "mailto:"]) =>
        {
            Some(Tag::Link { link_type, dest_url, title, id })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{missing_constraints, to_html};

    #[test]
    fn constraints_are_listed_once() {
        let constraints = ["n <b".to_owned()];
        assert!(
            missing_constraints("Add.", &constraints).contains("<li><code>n &lt;b</code></li>")
        );
        assert_eq!(missing_constraints("Add.\n\n## Constraints", &constraints), "");
        assert_eq!(missing_constraints("**제한사항**", &constraints), "");
    }

    #[test]
    fn only_harmless_markup_survives() {
        let table = [
            ("# Sum\n\nAdd *them*.", "<p>Add <em>them</em>.</p>"),
            ("# Other", "<h1>Other</h1>"),
            ("10<sup>5</sup>", "<p>10<sup>5</sup></p>"),
            ("<p>a &lt; b</p>", "<p>a &lt; b</p>"),
            ("a vector<int>", "<p>a vector&lt;int&gt;</p>"),
            ("<script>x()</script>", "&lt;script&gt;x()&lt;/script&gt;"),
            ("a <b onclick=x()>", "<p>a &lt;b onclick=x()&gt;</p>"),
            ("[a](javascript:x()) [b](JaVa&#115;cript:x())", "<p>a b</p>"),
            (
                "![a](https://example.org/a.png)",
                "<p><a href=\"https://example.org/a.png\">a</a></p>",
            ),
            ("![a](data:image/svg+xml;x) ![b](/api/logout)", "<p>a b</p>"),
        ];
        for (markdown, html) in table {
            assert_eq!(to_html(markdown, "Sum").trim_end(), html);
        }
    }
}
