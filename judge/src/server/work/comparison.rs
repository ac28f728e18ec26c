//! `judge compare --scale`, on submissions.

use super::bench::Bench;
use crate::compare::Settings;
use crate::error::Result;
use crate::grade::Job;
use crate::report;
use crate::server::task::{Analysis, Product};
use serde_json::json;
use std::sync::Arc;

pub fn compare(bench: &Bench, analysis: &Analysis) -> Result<Product> {
    let problem = &bench.problem.whole;
    let job = |solution| Job { problem: Arc::clone(problem), solution, is_partial: false };
    let jobs = Vec::from_iter(bench.entrants(analysis)?.into_iter().map(job));
    let settings = Settings { budget: None, seed: analysis.seed, scale: true, up_to: None };
    let observe = |part: &str, share: f64| {
        bench.step(|| json!({"phase": "comparing", "share": share.clamp(0.0, 1.0), "part": part}));
    };
    let mut comparison = crate::compare::compare(bench.grader, &jobs, false, &settings, &observe);
    comparison.errors = comparison.errors.iter().map(|error| bench.public(error)).collect();
    let mut document = report::document(comparison.ok, &comparison);
    document["plots"] = report::compare::growth_plots(&comparison).into();
    Ok(Product::Document(document))
}
