//! Renders results. Everything that a user or a solution wrote is escaped on its way out.

pub mod audit;
mod case;
pub mod compare;
pub mod csv;
mod diff;
mod gradebook;
mod junit;
mod output;
mod programmers;
mod progress;
pub mod stress;
pub mod style;
mod summary;
pub mod table;
mod text;

use crate::grade::{Event, Job, Report};
use std::io::Write;

pub use output::{
    Format, output_exit, print, print_error, print_failure, print_json, print_note, print_warning,
};
#[cfg(feature = "server")]
pub use output::{document, failure_fields};
pub use progress::Progress;
pub use text::{Detail, one_case};

/// Shows a grading run as it goes, and its report at the end.
pub struct Reporter<'a> {
    format: Format,
    text: text::Layout,
    jobs: &'a [Job],
    progress: Progress,
}

impl<'a> Reporter<'a> {
    pub fn new(format: Format, jobs: &'a [Job], detail: Detail) -> Self {
        let cases = jobs.iter().map(|job| job.problem.cases.len() as u64).sum();
        Reporter {
            format,
            text: text::Layout::new(jobs, detail),
            jobs,
            progress: Progress::new(cases),
        }
    }

    pub fn observe(&mut self, event: Event) {
        match event {
            Event::Building(job) => self.progress.describe(&self.jobs[job].solution.name),
            Event::Case(..) => self.progress.advance(1),
            Event::Solution(job, result) => {
                self.progress.advance((result.total - result.cases.len()) as u64);
                let block = match self.format {
                    Format::Text => self.text.solution(result),
                    Format::Programmers => {
                        programmers::solution(result, self.jobs.len() > 1, job == 0)
                    }
                    _ => return,
                };
                self.progress.suspend(|| print(&block));
            }
        }
    }

    pub fn finish(self, report: &Report) {
        drop(self.progress);
        match self.format {
            Format::Text | Format::Markdown => print(&summary::render(report)),
            Format::Csv => print(&gradebook::spreadsheet(report)),
            // Standard output reads like the site, so the rest goes beside it.
            Format::Programmers => drop(write!(anstream::stderr(), "{}", summary::footer(report))),
            Format::Json => print_json(report.ok, report),
            Format::Junit => print(&junit::report(report)),
        }
        report.warnings.iter().for_each(|warning| print_warning(warning));
        report.errors.iter().for_each(print_error);
    }
}
