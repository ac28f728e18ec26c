//! A comparison as CSV: one tidy table, in which `inputs` says what a row was measured on.

use super::cases::count_names;
use crate::compare::{Comparison, Entry, Interval};
use crate::grade::Counts;
use crate::report::csv;
use crate::verdict::Verdict;

const HEADINGS: [&str; 16] = [
    "problem",
    "solution",
    "language",
    "inputs",
    "size",
    "verdict",
    "standing",
    "measure",
    "median_ms",
    "low_ms",
    "high_ms",
    "ratio",
    "ratio_low",
    "ratio_high",
    "rounds",
    "memory_kib",
];

#[derive(Default)]
struct Row<'a> {
    inputs: &'a str,
    size: Option<usize>,
    verdict: Option<Verdict>,
    /// The median, and its interval's ends.
    times: [Option<f64>; 3],
    /// It stands for all the cases.
    is_total: bool,
    memory_kib: Option<u64>,
    counts: Option<&'a Counts>,
}

pub fn render(comparison: &Comparison, each_case: bool) -> String {
    let curves = comparison.scale.iter().flat_map(|scale| &scale.curves);
    let mut names = count_names(comparison);
    names.extend(curves.flat_map(|curve| curve.counts.keys()).map(String::as_str));
    names.sort_unstable();
    names.dedup();
    let counts = names.iter().map(|name| format!("count:{name}"));
    let headings: Vec<String> = HEADINGS.map(str::to_owned).into_iter().chain(counts).collect();
    let lines = comparison.solutions.iter().flat_map(|entry| {
        let rows = rows(comparison, entry, each_case);
        rows.into_iter().map(|row| cells(comparison, entry, &row, &names))
    });
    csv::render(&headings, lines)
}

fn rows<'a>(comparison: &'a Comparison, entry: &'a Entry, each_case: bool) -> Vec<Row<'a>> {
    let mut rows = vec![Row {
        inputs: "all cases",
        verdict: Some(entry.verdict),
        times: parts(entry.time(comparison.measure)),
        is_total: true,
        memory_kib: entry.memory_kib,
        counts: Some(&entry.counts),
        ..Row::default()
    }];
    rows.extend(entry.cases.iter().filter(|_| each_case).map(|case| Row {
        inputs: &case.name,
        verdict: Some(case.verdict),
        times: [case.time(comparison.measure), None, None],
        memory_kib: Some(case.memory_kib),
        counts: Some(&case.counts),
        ..Row::default()
    }));
    let curves = comparison.scale.iter().flat_map(|scale| &scale.curves);
    for curve in curves.filter(|curve| curve.solution == entry.solution) {
        let at = |size| Row { inputs: curve.inputs.name(), size: Some(size), ..Row::default() };
        rows.extend(curve.points.iter().map(|point| Row {
            times: [Some(point.time_ms), None, None],
            memory_kib: Some(point.memory_kib),
            counts: Some(&point.counts),
            ..at(point.size)
        }));
        rows.extend(
            curve.stop.iter().map(|stop| Row { verdict: Some(stop.verdict), ..at(stop.size) }),
        );
    }
    rows
}

fn cells(comparison: &Comparison, entry: &Entry, row: &Row, counts: &[&str]) -> Vec<String> {
    let total = row.is_total.then_some(entry);
    let mut cells = vec![
        comparison.problem.clone(),
        entry.solution.clone(),
        entry.language.clone(),
        row.inputs.to_owned(),
        cell(row.size),
        cell(row.verdict),
        cell(total.map(|entry| format!("{:?}", entry.standing).to_lowercase())),
        comparison.measure.pick("call_ms", "cpu_ms").to_owned(),
    ];
    let figures = row.times.into_iter().chain(parts(total.and_then(|entry| entry.ratio)));
    cells.extend(figures.map(|figure| cell(figure.map(|figure| format!("{figure:.6}")))));
    cells.extend([cell(total.map(|entry| entry.rounds)), cell(row.memory_kib)]);
    cells.extend(counts.iter().map(|name| cell(row.counts.and_then(|counts| counts.get(*name)))));
    cells
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn parts(interval: Option<Interval>) -> [Option<f64>; 3] {
    interval.map_or([None; 3], |Interval { median, low, high }| [median, low, high].map(Some))
}
