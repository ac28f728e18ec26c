//! The `statement.md` of a text or HTML page, as a reader of its Markdown sees it.

use crate::from_page;
use crate::support::assert_contains;
use pulldown_cmark::{Options, Parser, html};
use rand::seq::IndexedRandom;
use rand::{SeedableRng, rngs::StdRng};
use scraper::Html;

const EXAMPLE: &str = "Input: n = 1\nOutput: 2\n";

/// As HTML, without the line breaks between its tags.
fn rendered(page: &str) -> String {
    let markdown = from_page(page).read("cases/p/statement.md");
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let mut rendered = String::new();
    html::push_html(&mut rendered, Parser::new_ext(&markdown, options));
    rendered.replace("\n<", "<")
}

/// Each line as a paragraph of a text page, and of an HTML page.
#[track_caller]
fn assert_same_characters(lines: &[String]) {
    let paragraph =
        |line: &String| format!("<p>{}</p>", line.replace('&', "&amp;").replace('<', "&lt;"));
    let text = format!("Marks\n\n{}\n\n{EXAMPLE}", lines.join("\n\n"));
    let html = format!(
        "<h1>Marks</h1>{}<pre>{EXAMPLE}</pre>",
        lines.iter().map(paragraph).collect::<String>()
    );
    for page in [text, html] {
        let document = Html::parse_fragment(&rendered(&page));
        let blocks = document.root_element().child_elements().skip(1);
        let shown: Vec<String> = blocks.map(|block| block.text().collect()).collect();
        lines.iter().zip(&shown).for_each(|(line, shown)| assert_eq!(shown.trim_end(), line));
        assert_eq!(shown.len(), lines.len() + 1);
    }
}

#[test]
fn what_looks_like_markup_stays_text() {
    let lines = [
        "s = \"3*2*2\"",
        "a*b + a*2",
        "__init__",
        "&lt;b&gt; and <b>",
        "f[i](x), ~~y~~, `z`, \\* and a | b",
        "[i]: rows",
        "1 <= a[i] <= 5",
        "# of cats",
        "3. of them",
        "> 5",
        "---",
        "t = \"a  b\"",
        "See https://example.org/a_b_c?x=1&copy=2.",
    ];
    assert_same_characters(&lines.map(str::to_owned));
}

#[test]
fn random_punctuation_stays_text() {
    let parts: Vec<&str> =
        "a,1, ,*,_,`,~,[,],(,),<,>,!,&,;,amp,#,\\,|,+,=,.,:,@,/".split(',').collect();
    let mut random = StdRng::seed_from_u64(7);
    let mut line = || (0..8).map(|_| *parts.choose(&mut random).unwrap()).collect::<String>();
    // These would start a bullet, or make the whole page Markdown.
    let is_plain =
        |line: &String| !line.starts_with(['*', ' ', '`', '#', '>']) && !line.ends_with(' ');
    assert_same_characters(&(0..1000).map(|_| line()).filter(is_plain).collect::<Vec<_>>());
}

#[test]
fn text_and_html_keep_their_structure() {
    let text = "Tiles #\n\nLay them.\nhttps://example.org/floor.png\n\n제한사항\n• a*b*c\n  ◦ inner\n• last\n\n\
        입출력 예\ns\tresult\n\"x|*y*\"\t2\n";
    let html = "<div>Home</div><h1>Tiles #</h1><p>Lay <b>the <code>a_b_</code></b>.</p>\
        <p><img src=\"//example.org/floor.png\"></p><p><b>제한사항</b></p>\
        <ul>\n\t<li>a*b*c\n\t<ul><li>inner</li></ul></li><li>last</li></ul><h5>입출력 예</h5>\
        <table><tr><th>s</th><th>result</th></tr><tr><td>\"x|*y*\"</td><td>2</td></tr></table>\
        <ol><li>one <img alt=\"a [b]\" src=\"https://example.org/a (1).png\"></li><li>two</li></ol>";
    for page in [text, html] {
        let shown = rendered(page).replace("<p>", "").replace("</p>", "").replace("&quot;", "\"");
        assert!(shown.starts_with("<h1>Tiles #</h1>"), "{shown}");
        assert_eq!(shown.matches("Tiles").count(), 1, "{shown}");
        let parts = [
            "=\"https://example.org/floor.png\"",
            "<h3>제한사항</h3><ul><li>a*b*c<ul><li>inner</li></ul></li><li>last</li></ul>",
            "<th>s</th><th>result</th>",
            "<td>\"x|*y*\"</td><td>2</td>",
        ];
        parts.iter().for_each(|part| assert_contains(&shown, part));
    }
    let parts = [
        "<p>Lay <b>the <code>a_b_</code></b>.</p><p><img ",
        "<h5>입출력 예</h5>",
        "<ol><li>one <img src=\"https://example.org/a%20%281%29.png\" alt=\"a (b)\" /></li><li>two",
    ];
    let shown = rendered(html);
    parts.iter().for_each(|part| assert_contains(&shown, part));
}

#[test]
fn a_sample_keeps_its_spaces() {
    let page = "Stars\n\nSample Input 1\n1\nSample Output 1\n\u{a0}\u{a0}\u{a0}*\n- x\n ```\n*\n";
    let shown = rendered(page).replace('\u{a0}', " ");
    assert_contains(&shown, "<h3>Sample Output 1</h3><pre><code>   *\n- x\n ```\n*</code>");
}
