//! A long input in a few words, and the growth that led to a timeout.

use crate::compare::{Growth, TIME_PRECISION, fit};
use crate::constraints::{Measure, Named, items};
use crate::problem::format_bytes;
use crate::report::style::{milliseconds, one_line};
use crate::stress::{Ascent, Input};
use crate::text::plural;
use crate::value::Value;
use serde_json::json;

/// An input with more lines than this, or a longer one, is cut in the text report.
const SHOWN_WHOLE: (usize, usize) = (16, 400);
/// How many lines of such an input are shown, and how many characters of each.
const PREVIEW: (usize, usize) = (6, 64);
const MOST_POINTS: usize = 4;
const TELLING_MS: f64 = 10.0;

pub fn is_cut(input: &str) -> bool {
    input.lines().count() > SHOWN_WHOLE.0
        || input.lines().any(|line| line.chars().count() > SHOWN_WHOLE.1)
}

pub fn preview(input: &str) -> String {
    let start = |line: &str| match line.char_indices().nth(PREVIEW.1) {
        Some((end, _)) => format!("{}…\n", &line[..end]),
        None => format!("{line}\n"),
    };
    let more = input.lines().nth(PREVIEW.0).map(|_| "…\n".to_owned());
    input.lines().take(PREVIEW.0).map(start).chain(more).collect()
}

/// `nums has 100000 items from 1 to 9; k is 3`.
pub fn summary(input: &Input, names: &[Named]) -> String {
    let described = names.iter().zip(&input.arguments).map(|((name, _), value)| {
        let (Value::List(_) | Value::Str(_), all) = (value, items(value)) else {
            return format!("{name} is {value}");
        };
        let noun = if value.as_list().is_some() { "item" } else { "letter" };
        let extent = Measure::Least.of(value).zip(Measure::Greatest.of(value));
        let detail = match extent {
            _ if all.len() > 1 && all.iter().all(|item| *item == all[0]) => {
                ", all equal".to_owned()
            }
            Some((least, most)) => format!(" from {least} to {most}"),
            None => String::new(),
        };
        format!("{name} has {}{detail}", plural(all.len(), noun))
    });
    let size = format!(
        "{}, {}",
        plural(input.text.lines().count(), "line"),
        format_bytes(input.text.len() as u64)
    );
    one_line(&described.reduce(|all, next| format!("{all}; {next}")).unwrap_or(size))
}

/// A curve that has not begun to rise says nothing of the timeout.
fn has_risen(ascent: &Ascent) -> bool {
    ascent.points.last().is_some_and(|(_, time)| *time >= TELLING_MS)
}

fn growth(ascent: &Ascent) -> Option<&'static str> {
    let points: Vec<(f64, f64)> =
        ascent.points.iter().map(|(size, time)| (*size as f64, *time)).collect();
    // The call's own overhead drowns the first.
    let first = points.iter().position(|(_, time)| *time > 0.2).unwrap_or(0);
    fit(&points[first.min(points.len().saturating_sub(MOST_POINTS))..], None, TIME_PRECISION)
        .growth
        .filter(|growth| *growth != Growth::Constant && has_risen(ascent))
        .map(Into::into)
}

pub fn ascent_text(ascent: &Ascent) -> String {
    if !has_risen(ascent) {
        return String::new();
    }
    let last = &ascent.points[ascent.points.len().saturating_sub(MOST_POINTS)..];
    let points = last.iter().map(|(size, time)| format!("{} at {size}", milliseconds(*time)));
    let growth = growth(ascent).map(|name| format!(" That growth is {name}.")).unwrap_or_default();
    let times = points.reduce(|all, next| format!("{all}, {next}"));
    times
        .map(|times| format!("As {} grows, it takes {times}.{growth}\n", one_line(&ascent.label)))
        .unwrap_or_default()
}

pub fn ascent_json(ascent: &Ascent) -> serde_json::Value {
    let points = ascent.points.iter().map(|(size, time)| json!({ "size": size, "time_ms": time }));
    json!({ "of": ascent.label, "points": Vec::from_iter(points), "growth": growth(ascent) })
}
