//! SVG plots. Each carries its own light and dark colours, so it also works cut out of the page.

use super::axis::Axis;
use super::numbers;
use crate::compare::Interval;
use crate::report::style::markup;
use crate::verdict::Verdict;
use unicode_width::UnicodeWidthChar;

const STYLE: &str = include_str!("plot.css");
const COLOURS: usize = 6;
/// Past the colours, lines differ by their dashes.
const DASHES: usize = 3;
const WIDTH: f64 = 600.0;
const TOP: f64 = 40.0;
const ROW: f64 = 26.0;
/// Values that span this factor get a logarithmic axis.
const LOG_FROM: f64 = 20.0;

/// Each has a title.
pub enum Plot {
    /// A median and its interval for each solution.
    Spans(String, Vec<Span>),
    /// A cost against the size for each solution.
    Lines(String, Lines),
}

pub struct Span {
    pub name: String,
    /// The solution's, which gives it one colour in every plot.
    pub index: usize,
    pub times: Interval,
}

pub struct Lines {
    pub x_name: String,
    pub y_name: String,
    pub spell: fn(f64) -> String,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub name: String,
    pub remark: String,
    pub index: usize,
    pub points: Vec<(f64, f64)>,
    /// The size at which it failed.
    pub stop: Option<(f64, Verdict)>,
}

impl Plot {
    pub fn svg(&self) -> String {
        let (title, (body, height)) = match self {
            Plot::Spans(title, spans) => (markup(title), draw_spans(spans)),
            Plot::Lines(title, lines) => (markup(title), draw_lines(lines)),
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
            markup(name),
            numbers::time(times.median),
            label("name", (LEFT - 12.0, y + 4.0), "end", &shortened(name, 22)),
        );
    }
    (body, bottom + 46.0)
}

fn draw_lines(Lines { x_name, y_name, spell, lines }: &Lines) -> (String, f64) {
    const LEFT: f64 = 92.0;
    const RIGHT: f64 = WIDTH - 30.0;
    const BOTTOM: f64 = 290.0;
    // An exponential is straight, and so plain to see, only against evenly spaced sizes.
    const SIZES_LOG_FROM: f64 = 100.0;
    let points = || lines.iter().flat_map(|line| &line.points);
    let stops = lines.iter().filter_map(|line| Some(line.stop?.0));
    let x = Axis::new(points().map(|point| point.0).chain(stops), SIZES_LOG_FROM, (LEFT, RIGHT));
    let y = Axis::new(points().map(|point| point.1), LOG_FROM, (BOTTOM, TOP));
    let mut body = draw_x_axis(&x, BOTTOM, &shortened(x_name, 60), numbers::tick);
    for tick in &y.ticks {
        let place = y.place(*tick);
        let number = label("note", (LEFT - 8.0, place + 4.0), "end", &spell(*tick));
        body += &format!("<path class=\"grid\" d=\"M{LEFT} {place:.1}H{RIGHT}\"/>{number}\n");
    }
    let caption = y.caption(&shortened(y_name, 24));
    let caption = label("note", (-(TOP + BOTTOM) / 2.0, 16.0), "middle", &caption);
    body += &format!("<g transform=\"rotate(-90)\">{caption}</g>\n");
    let mut row = BOTTOM + 40.0;
    for line in lines {
        row += 20.0;
        let stop = line.stop.map(|(size, verdict)| format!("; × is {verdict} at {size}"));
        let key =
            format!("{}: {}{}", shortened(&line.name, 26), line.remark, stop.unwrap_or_default());
        body += &format!(
            "<g class=\"c{} d{}\">{}<path class=\"line\" d=\"M{LEFT} {row}h30\"/>{}</g>\n",
            line.index % COLOURS,
            line.index / COLOURS % DASHES,
            draw_curve(line, &x, &y, *spell),
            label("name", (LEFT + 38.0, row + 4.0), "start", &key)
        );
    }
    (body, row + 16.0)
}

fn draw_curve(line: &Line, x: &Axis, y: &Axis, spell: fn(f64) -> String) -> String {
    let (mut path, mut marks) = (String::new(), String::new());
    for &(size, cost) in &line.points {
        let (left, top, cost) = (x.place(size), y.place(cost), spell(cost));
        path += &format!("{left:.1},{top:.1} ");
        marks += &format!(
            r#"<circle class="dot" cx="{left:.1}" cy="{top:.1}" r="3"><title>{cost} at {size}</title></circle>"#
        );
    }
    marks.extend(line.stop.map(|(size, _)| {
        format!(
            r#"<path class="line stop" d="M{:.1} {TOP}m-5 -5l10 10m0 -10l-10 10"/>"#,
            x.place(size)
        )
    }));
    format!(r#"<polyline class="line" points="{path}"/>{marks}"#)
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
    let words = markup(words);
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
