//! What `--scale` found: each curve's growth, its points, and their plots.

use super::document::{Block, Room, Section};
use super::plot::{Line, Lines, Plot};
use super::{numbers, terminal};
use crate::compare::{Comparison, Curve, Fit, Growth, Inputs, Point, Scale};
use crate::report::style::{BAD, FAINT, PLAIN};
use crate::report::table::{Align::*, Cell, Table, cell, optional, styled, verdict};
use crate::text::cut;
use std::collections::BTreeSet;

const INPUT_BYTES: usize = 600;

/// One thing that is plotted against the size: a count, or else the time.
#[derive(Clone, Copy)]
struct Cost<'a>(Option<&'a str>);

impl<'a> Cost<'a> {
    fn all(scale: &'a Scale) -> Vec<Cost<'a>> {
        let names = scale.curves.iter().flat_map(|curve| curve.counts.keys());
        let names: BTreeSet<&str> = names.map(String::as_str).collect();
        [None].into_iter().chain(names.into_iter().map(Some)).map(Cost).collect()
    }

    fn name(self) -> &'a str {
        self.0.unwrap_or("time")
    }

    fn fit(self, curve: &Curve) -> Option<&Fit> {
        self.0.map_or(Some(&curve.time), |name| curve.counts.get(name))
    }

    fn at(self, point: &Point) -> Option<f64> {
        self.0.map_or(Some(point.time_ms), |name| point.counts.get(name)?.as_f64())
    }

    fn spelt(self, point: &Point) -> Option<String> {
        match self.0 {
            Some(name) => point.counts.get(name).map(numbers::count),
            None => Some(numbers::time(point.time_ms)),
        }
    }
}

/// The growth of every curve, in short.
pub fn overview(comparison: &Comparison, scale: &Scale) -> Section {
    let costs = Cost::all(scale);
    let mut table = Table::new(&[("solution", Left), ("inputs", Left)]);
    table.columns.extend(costs.iter().map(|cost| (cost.name().to_owned(), Left)));
    table.columns.extend(["time by size", "last point", ""].map(|title| (title.to_owned(), Left)));
    let times = || scale.curves.iter().flat_map(|curve| &curve.points).map(|point| point.time_ms);
    let range = (times().fold(f64::INFINITY, f64::min), times().fold(0.0, f64::max));
    for curve in &scale.curves {
        let mut row = vec![cell(&curve.solution), cell(curve.inputs.name())];
        row.extend(costs.iter().map(|cost| cost.fit(curve).map_or(cell(""), growth_cell)));
        let last = curve.points.last();
        let last = last.map(|point| format!("{} at {}", numbers::time(point.time_ms), point.size));
        let stop = curve.stop.as_ref().map(|stop| format!("{} at {}", stop.verdict, stop.size));
        row.extend([cell(sparkline(curve, range)), optional(last)]);
        row.push(styled(BAD, stop.unwrap_or_default()));
        table.rows.push(row);
    }
    let mut blocks = vec![Block::Table(table.without_empty_columns())];
    for cost in costs {
        let plots = Inputs::ALL.map(|inputs| plot(comparison, scale, inputs, cost));
        blocks.extend(plots.into_iter().flatten().map(Block::Plot));
    }
    let note = format!(
        "The size is {}. Worst inputs are the worst that a search found for each solution, so worse \
         may exist. Growth is what fits these sizes, and no proof. The small bars share a log scale.",
        scale.size
    );
    blocks.push(Block::Paragraph(FAINT, note));
    Section { heading: "Growth".into(), blocks }
}

/// Every point, and the inputs on which a solution exploded or failed.
pub fn points(scale: &Scale, room: Room) -> impl Iterator<Item = Section> {
    Inputs::ALL.into_iter().filter_map(move |inputs| {
        let curves: Vec<&Curve> = scale.curves.iter().filter(|own| own.inputs == inputs).collect();
        let tables = |each: usize| curves.chunks(each).map(|some| table(scale, some));
        let fits = |each: &usize| !room.is_narrow || tables(*each).all(|one| terminal::fits(&one));
        let each = (1..=curves.len()).rev().find(fits).or(curves.first().map(|_| 1))?;
        let mut blocks: Vec<Block> = tables(each).map(Block::Table).collect();
        blocks.extend(curves.iter().filter_map(|curve| {
            let stop = curve.stop.as_ref()?;
            let label = format!("{} got {} at size {} on", curve.solution, stop.verdict, stop.size);
            Some(Block::Excerpt(label, cut(stop.input.trim_end(), INPUT_BYTES)))
        }));
        Some(Section { heading: format!("By size, on {} inputs", inputs.name()), blocks })
    })
}

fn table(scale: &Scale, curves: &[&Curve]) -> Table {
    let costs = Cost::all(scale);
    let mut table = Table::new(&[("size", Right)]);
    for (curve, cost) in curves.iter().flat_map(|curve| costs.iter().map(move |cost| (curve, cost)))
    {
        table.columns.push((cost.0.unwrap_or(&curve.solution).to_owned(), Right));
    }
    let measured = curves.iter().flat_map(|curve| &curve.points).map(|point| point.size);
    let stopped = curves.iter().flat_map(|curve| &curve.stop).map(|stop| stop.size);
    for size in measured.chain(stopped).collect::<BTreeSet<_>>() {
        let mut row = vec![cell(size)];
        for curve in curves {
            let point = curve.points.iter().find(|point| point.size == size);
            let stop = curve.stop.as_ref().filter(|stop| stop.size == size);
            row.extend(costs.iter().map(|cost| match (cost.0, stop) {
                (None, Some(stop)) => verdict(stop.verdict),
                _ => optional(point.and_then(|point| cost.spelt(point))),
            }));
        }
        table.rows.push(row);
    }
    table.without_empty_columns()
}

fn plot(comparison: &Comparison, scale: &Scale, inputs: Inputs, cost: Cost) -> Option<Plot> {
    let line = |curve: &Curve| {
        let place = |point: &Point| Some((point.size as f64, cost.at(point)?));
        Some(Line {
            name: curve.solution.clone(),
            remark: growth(cost.fit(curve)?),
            index: comparison.solutions.iter().position(|own| own.solution == curve.solution)?,
            points: curve.points.iter().filter_map(place).collect(),
            stop: curve.stop.as_ref().map(|stop| (stop.size as f64, stop.verdict)),
        })
    };
    let curves = scale.curves.iter().filter(|curve| curve.inputs == inputs);
    let lines: Vec<Line> = curves.filter_map(line).collect();
    let title = format!("On {} inputs: {}", inputs.name(), cost.name());
    let (x_name, y_name) = (scale.size.clone(), cost.name().to_owned());
    let spell = if cost.0.is_some() { numbers::tick } else { numbers::time_tick };
    (!lines.is_empty()).then_some(Plot::Lines(title, Lines { x_name, y_name, spell, lines }))
}

fn growth(fit: &Fit) -> String {
    let names: Vec<&str> =
        fit.growth.iter().chain(&fit.candidates).map(|&one| one.into()).collect();
    if names.is_empty() { "cannot tell".into() } else { names.join(" or ") }
}

fn growth_cell(fit: &Fit) -> Cell {
    let style = match fit.growth {
        Some(Growth::Exponential) => BAD,
        Some(_) => PLAIN,
        None => FAINT,
    };
    styled(style, growth(fit))
}

fn sparkline(curve: &Curve, (least, most): (f64, f64)) -> String {
    const LEVELS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let level = |point: &Point| {
        let share = (point.time_ms / least).ln() / (most / least).max(10.0).ln();
        LEVELS[((share * 8.0) as usize).min(7)]
    };
    curve.points.iter().map(level).collect()
}
