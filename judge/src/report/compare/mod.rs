//! The reports of `judge compare`.

mod axis;
mod cases;
mod document;
mod growth;
mod headline;
mod html;
mod markdown;
mod numbers;
mod plot;
mod sheet;
mod summary;
mod terminal;

use super::output::{Format, print, print_error, print_json, print_note, print_warning};
use super::progress::Progress;
use super::style::{FAINT, WARNING};
use crate::compare::{Comparison, Observer};
use crate::text::plural;
use document::{Block, Section};

pub use html::PAGE_START;

const BUNDLED: &str =
    "No workspace here, so this is the bundled problem. `judge init` writes it out.";

/// Does a comparison's work under a progress bar, which starts anew for each part of it.
pub fn with_progress<T>(work: impl FnOnce(Observer) -> T) -> T {
    let progress = Progress::new(100);
    work(&|part, done| {
        progress.describe(part);
        progress.reach((done.clamp(0.0, 1.0) * 100.0) as u64);
    })
}

pub fn print_comparison(comparison: &Comparison, format: Format, is_verbose: bool) {
    let title = title(comparison);
    match format {
        Format::Json => print_json(comparison.ok, comparison),
        Format::Csv => print(&sheet::render(comparison, is_verbose)),
        Format::Markdown => {
            print(&markdown::render(&title, article(comparison, is_verbose).iter()))
        }
        _ if is_verbose => {
            print(&terminal::render(&title, sections(comparison, true, true).iter()))
        }
        _ => {
            let mut sections = sections(comparison, false, false);
            let tables = if comparison.scale.is_some() {
                "tables by case and by size"
            } else {
                "table by case"
            };
            let hint = Block::Paragraph(FAINT, format!("-v adds the {tables}."));
            let last = sections.len() - 1;
            sections[last].blocks.push(hint);
            print(&terminal::render(&title, sections.iter()));
        }
    }
    if comparison.bundled && format != Format::Json {
        print_note(BUNDLED);
    }
    comparison.warnings.iter().for_each(|warning| print_warning(warning));
    comparison.errors.iter().for_each(print_error);
}

pub fn page(comparison: &Comparison, is_verbose: bool) -> String {
    html::render(&title(comparison), article(comparison, is_verbose).iter())
}

/// The growth plots, each with its title, and as SVG for a wide and for a narrow screen.
#[cfg(feature = "server")]
pub fn growth_plots(comparison: &Comparison) -> Vec<serde_json::Value> {
    use plot::{Plot, Screen};
    let blocks =
        comparison.scale.iter().flat_map(|scale| growth::overview(comparison, scale).blocks);
    let plots = blocks.filter_map(|block| {
        let Block::Plot(plot @ Plot::Lines(title, _)) = &block else { return None };
        let [wide, narrow] = [Screen::Wide, Screen::Narrow].map(|screen| plot.svg(screen));
        Some(serde_json::json!({"title": title, "wide": wide, "narrow": narrow}))
    });
    plots.collect()
}

fn title(comparison: &Comparison) -> String {
    format!("{}: {} compared", comparison.problem, plural(comparison.solutions.len(), "solution"))
}

/// It is read elsewhere, so its warnings go with it.
fn article(comparison: &Comparison, is_verbose: bool) -> Vec<Section> {
    let mut sections = sections(comparison, true, is_verbose);
    let warning = |warning| Block::Paragraph(WARNING, format!("Warning: {warning}."));
    sections[0].blocks.extend(comparison.warnings.iter().map(warning));
    sections
}

/// The answer comes first.
fn sections(comparison: &Comparison, has_tables: bool, is_verbose: bool) -> Vec<Section> {
    let mut sections = match &comparison.scale {
        None => vec![summary::section(comparison, "Result")],
        Some(scale) => vec![
            headline::section(comparison, scale),
            growth::overview(comparison, scale),
            summary::section(comparison, "On the cases"),
        ],
    };
    sections[0].blocks.insert(0, summary::agreement(comparison));
    sections.extend(cases::differences(comparison, is_verbose));
    if has_tables {
        sections.extend(cases::matrix(comparison, is_verbose));
        sections.extend(comparison.scale.iter().flat_map(growth::points));
    }
    sections
}
