//! `judge stress`, on a draft or on a group's accepted solutions.

use super::bench::Bench;
use crate::error::Result;
use crate::report::{self, stress::Search};
use crate::server::task::{Analysis, Product};
use crate::stress::{self, Kit, Status, Stop};
use serde_json::json;
use std::time::Duration;

pub fn search(bench: &Bench, analysis: &Analysis, budget_ms: u64) -> Result<Product> {
    // Made from a problem that lacks the hidden cases, no input can draw on one.
    let problem = &bench.problem.visible;
    let mut grader = bench.grader.clone();
    grader.host.cancel = grader.host.cancel.child();
    bench.step(|| json!({"phase": "building"}));
    let kit = Kit::new(&grader, problem)?;
    let reference = bench.build_reference(&grader)?;
    let (solutions, unbuilt) =
        stress::build_entrants(&grader, problem, &bench.entrants(analysis)?)?;

    let stop = Stop::after(Duration::from_millis(budget_ms)).enforced(&grader.host.cancel);
    let mut observe = |status| {
        if bench.grader.host.cancel.is_cancelled() {
            stop.interrupt();
        }
        let share = stop.elapsed().div_duration_f64(stop.budget).min(1.0);
        bench.step(|| match status {
            Status::Searching { tried, .. } => {
                json!({"phase": "searching", "share": share, "tried": tried})
            }
            Status::Shrinking { bytes } => {
                json!({"phase": "shrinking", "share": share, "bytes": bytes})
            }
        });
    };
    let seed = analysis.seed;
    let findings =
        stress::search(&kit, (reference.as_ref(), &solutions), seed, &stop, &mut observe);
    stop.interrupt();
    let findings = findings?;
    let summary = Search {
        reference: reference.as_ref().map(|reference| reference.name.as_str()),
        solutions: solutions.iter().map(|solution| solution.name.as_str()).collect(),
        kit: &kit,
        findings: &findings,
        stop: &stop,
        seed,
        saved: None,
        file: None,
    };
    let mut document = report::document(findings.failure.is_none(), &summary.json());
    if !unbuilt.is_empty() {
        document["warnings"] = json!(unbuilt);
    }
    if let Some(failure) = &findings.failure {
        // Whole, so that it can be kept as a case.
        document["found"]["answer"] = json!(failure.answer.as_deref().map(str::trim_end));
    }
    Ok(Product::Document(document))
}
