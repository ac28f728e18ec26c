//! A statement's Markdown as HTML that is safe to put into the page.

use crate::text::composed;
use ammonia::{Builder, UrlRelative};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use regex_lite::Captures;
use url::Url;

/// Leaves out a leading heading that repeats the title.
pub fn to_html(markdown: &str, title: &str) -> String {
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    // Front matter and comments are for the tools that made the page.
    let preamble = pattern!(r"\A(---\r?\n(\w+:.*\n([ -].*\n)*)+---\r?\n)?(\s*<!--.*?-->)*");
    let markdown = preamble.replace(markdown, "");
    // A no-break space, which copying leaves behind, would keep a heading from being one.
    let markdown = pattern!("(?m)^(#{1,6})\u{a0}").replace_all(&markdown, "$1 ");
    let mut events: Vec<Event> = Parser::new_ext(&markdown, options).collect();
    if let [Event::Start(Tag::Heading { .. }), rest @ ..] = &events[..]
        && let Some(end) =
            rest.iter().position(|event| matches!(event, Event::End(TagEnd::Heading(_))))
        && composed(plain_text(&rest[..end]).trim()) == composed(title)
    {
        events.drain(..end + 2);
    }
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter().map(keep_readable));
    sanitise(&page)
}

fn sanitise(html: &str) -> String {
    Builder::default()
        .url_schemes(["https", "http", "mailto", "data"].into())
        .url_relative(UrlRelative::Deny)
        .link_rel(None)
        .attribute_filter(|tag, _, value| {
            let is_data = Url::parse(value).is_ok_and(|url| url.scheme() == "data");
            (tag == "img" || !is_data).then_some(value.into())
        })
        .add_generic_attributes(["style"])
        .filter_style_properties(["text-align"].into())
        .clean(html)
        .to_string()
}

/// Saves what would be lost: `vector<int>` is no tag, and the page loads no other site's images.
fn keep_readable(event: Event) -> Event {
    let tag_or_bracket = pattern!(
        r#"(?ix) ( </? (?:a|b|br|code|div|em|i|kbd|li|ol|p|pre|span|strong|sub|sup|table|tbody|td|th
                   |thead|tr|u|ul) (?:\s+[\w-]+="[^"]*")* \s*/?> | <!--.*?--> ) | <"#
    );
    let spell = |found: &Captures| found.get(1).map_or("&lt;", |tag| tag.as_str()).to_owned();
    match event {
        Event::Html(text) | Event::InlineHtml(text) => {
            let image = pattern!(r#"(?i)<img\s[^<>]*?\bsrc=("[^"]*")[^<>]*>"#);
            let text = image.replace_all(&text, "<a href=$1>image</a>");
            Event::InlineHtml(tag_or_bracket.replace_all(&text, spell).into_owned().into())
        }
        Event::Start(Tag::Image { link_type, dest_url, title, id })
            if !pattern!("(?i)^data:image/(png|jpeg|gif|webp);").is_match(&dest_url) =>
        {
            Event::Start(Tag::Link { link_type, dest_url, title, id })
        }
        // Any end closes an image that stayed one.
        Event::End(TagEnd::Image) => Event::End(TagEnd::Link),
        other => other,
    }
}

/// A section that lists the manifest's constraints, unless the statement has its own.
pub fn missing_constraints(markdown: &str, constraints: &[String], is_korean: bool) -> String {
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
    let heading = if is_korean { "제한 사항" } else { "Constraints" };
    let mut section = format!("<h2>{heading}</h2>\n<ul>\n");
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

#[cfg(test)]
mod tests {
    use super::{missing_constraints, to_html};

    #[test]
    fn constraints_are_listed_once() {
        let constraints = ["n <b".to_owned()];
        assert!(
            missing_constraints("Add.", &constraints, false)
                .contains("<li><code>n &lt;b</code></li>")
        );
        assert_eq!(missing_constraints("Add.\n\n## Constraints", &constraints, false), "");
        assert_eq!(missing_constraints("**제한사항**", &constraints, false), "");
    }

    #[test]
    fn only_harmless_markup_survives() {
        let table = [
            ("# Sum\n\nAdd *them*.", "<p>Add <em>them</em>.</p>"),
            ("---\ntags:\n  - Math\n---\n\n<!-- a -->\n\n# Sum\n\nAdd.<!-- b -->", "<p>Add.</p>"),
            ("---\nAdd.\n\n---", "<hr>\n<p>Add.</p>\n<hr>"),
            ("a <a href=\"javascript:x()\" onclick=\"x()\">b</a>", "<p>a <a>b</a></p>"),
            (
                "a <img alt=\"\" src=\"https://example.org/a.png\" onerror=\"x()\" />",
                "<p>a <a href=\"https://example.org/a.png\">image</a></p>",
            ),
            ("# Other", "<h1>Other</h1>"),
            ("##\u{a0}Other", "<h2>Other</h2>"),
            ("10<sup>5</sup>", "<p>10<sup>5</sup></p>"),
            ("<p>a &lt; b</p>", "<p>a &lt; b</p>"),
            ("a vector<int>", "<p>a vector&lt;int&gt;</p>"),
            ("<script>x()</script>", "&lt;script&gt;x()&lt;/script&gt;"),
            ("a <b onclick=x()>", "<p>a &lt;b onclick=x()&gt;</p>"),
            ("[a](javascript:x()) [b](JaVa&#115;cript:x())", "<p><a>a</a> <a>b</a></p>"),
            ("[a](data:text/html,x) [b](<da\tta:text/html,x>)", "<p><a>a</a> <a>b</a></p>"),
            ("a <b class=\"x\" onclick=\"x()\">b</b>", "<p>a <b>b</b></p>"),
            ("if a<b and c>d", "<p>if a&lt;b and c&gt;d</p>"),
            ("![a](data:image/png;x) b", "<p><img src=\"data:image/png;x\" alt=\"a\"> b</p>"),
            (
                "![a](https://example.org/a.png)",
                "<p><a href=\"https://example.org/a.png\">a</a></p>",
            ),
            ("![a](data:image/svg+xml;x) ![b](/api/logout)", "<p><a>a</a> <a>b</a></p>"),
        ];
        for (markdown, html) in table {
            assert_eq!(to_html(markdown, "Sum").trim_end(), html);
        }
        assert_eq!(to_html("# 합", "\u{1112}\u{1161}\u{11b8}"), "");
        assert!(to_html("a|\n-:|\n1|", "").contains("<td style=\"text-align:right\">1"));
    }
}
