//! SVG plots. Each carries its own light and dark colours, so it also works cut out of the page.

use super::axis::Axis;
use super::html::text;
use super::numbers;
use crate::compare::Interval;
use unicode_width::UnicodeWidthChar;

const STYLE: &str = include_str!("plot.css");
const COLOURS: usize = 6;
const WIDTH: f64 = 600.0;
const TOP: f64 = 40.0;
const ROW: f64 = 26.0;
/// Values that span this factor get a logarithmic axis.
const LOG_FROM: f64 = 20.0;

pub enum Plot {
    /// A median and its interval for each solution.
    Spans { title: String, spans: Vec<Span> },
}

pub struct Span {
    pub name: String,
    /// The solution's, which gives it one colour in every plot.
    pub index: usize,
    pub times: Interval,
}

impl Plot {
    pub fn svg(&self) -> String {
        let (title, (body, height)) = match self {
            Plot::Spans { title, spans } => (text(title), draw_spans(spans)),
        };
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="plot" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" height="{height}" role="img" aria-label="{title}">
<style>
{STYLE}</style>
<rect class="paper" width="100%" height="100%"/>
<text class="title" x="8" y="20">{title}</text>
{body}</svg>
"#
        )
    }
}

/// The elements, and their height.
fn draw_spans(spans: &[Span]) -> (String, f64) {
    const LEFT: f64 = 170.0;
    let bottom = TOP + ROW * spans.len() as f64;
    let ends = spans.iter().flat_map(|span| [span.times.low, span.times.high]);
    let x = Axis::new(ends, LOG_FROM, (LEFT, WIDTH - 30.0));
    let mut body = draw_x_axis(&x, bottom, "median and interval", numbers::time_tick);
    for (row, Span { name, index, times }) in spans.iter().enumerate() {
        let y = TOP + ROW * (row as f64 + 0.5);
        let [low, median, high] = [times.low, times.median, times.high].map(|time| x.place(time));
        body += &format!(
            r#"<g class="c{}"><title>{}: {}</title>{}<path class="line" d="M{low:.1} {y}H{high:.1}m0 -6v12M{low:.1} {y}m0 -6v12"/><circle class="dot" cx="{median:.1}" cy="{y}" r="4"/></g>
"#,
            index % COLOURS,
            text(name),
            numbers::time(times.median),
            label("name", (LEFT - 12.0, y + 4.0), "end", &shortened(name, 22)),
        );
    }
    (body, bottom + 46.0)
}

fn draw_x_axis(x: &Axis, bottom: f64, name: &str, spell: fn(f64) -> String) -> String {
    let tick = |tick: &f64| {
        let place = x.place(*tick);
        let number = label("note", (place, bottom + 17.0), "middle", &spell(*tick));
        format!("<path class=\"grid\" d=\"M{place:.1} {TOP}V{bottom}\"/>{number}\n")
    };
    let middle = (x.place(0.0) + x.place(f64::MAX)) / 2.0;
    x.ticks.iter().map(tick).collect::<String>()
        + &label("note", (middle, bottom + 36.0), "middle", &x.caption(name))
}

fn label(class: &str, (x, y): (f64, f64), anchor: &str, words: &str) -> String {
    let words = text(words);
    format!(r#"<text class="{class}" x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{words}</text>"#)
}

/// The end of a name tells more than its start, which paths share.
fn shortened(name: &str, columns: usize) -> String {
    let mut width = 0;
    let too_long = name.char_indices().rev().find(|(_, letter)| {
        width += letter.width().unwrap_or(0);
        width > columns
    });
    too_long.map_or(name.to_owned(), |(at, letter)| format!("…{}", &name[at + letter.len_utf8()..]))
}
