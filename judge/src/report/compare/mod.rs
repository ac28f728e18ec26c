//! The reports of `judge compare`.

mod axis;
mod cases;
mod document;
mod growth;
mod html;
mod markdown;
mod numbers;
mod plot;
mod sheet;
mod summary;
mod terminal;

use super::output::{Format, print, print_error, print_json, print_note, print_warning};
use super::progress::Progress;
use super::style::WARNING;
use crate::compare::{Comparison, Observer};
use crate::text::plural;
use document::{Block, Room, Section};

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
        _ => {
            // In a terminal, the end is what stays in sight.
            let room = Room { is_verbose, is_narrow: !is_verbose };
            let (details, findings) = (details(comparison, room), findings(comparison));
            print(&terminal::render(&title, details.iter().chain(&findings)));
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

fn title(comparison: &Comparison) -> String {
    format!("{}: {} compared", comparison.problem, plural(comparison.solutions.len(), "solution"))
}

/// It is read elsewhere, so its warnings go with it.
fn article(comparison: &Comparison, is_verbose: bool) -> Vec<Section> {
    let mut sections = findings(comparison);
    let warning = |warning| Block::Paragraph(WARNING, format!("Warning: {warning}."));
    sections[0].blocks.extend(comparison.warnings.iter().map(warning));
    sections.extend(details(comparison, Room { is_verbose, is_narrow: false }));
    sections
}

fn findings(comparison: &Comparison) -> Vec<Section> {
    let growth = comparison.scale.iter().map(|scale| growth::overview(comparison, scale));
    [summary::section(comparison)].into_iter().chain(growth).collect()
}

fn details(comparison: &Comparison, room: Room) -> Vec<Section> {
    let cases = [cases::matrix(comparison, room), cases::differences(comparison, room)];
    let points = comparison.scale.iter().flat_map(|scale| growth::points(scale, room));
    cases.into_iter().flatten().chain(points).collect()
}
