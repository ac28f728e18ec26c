//! `judge gen`, with the problem's reference solution or with one that is offered for it.

use super::bench::Bench;
use crate::error::{Error, Result};
use crate::grade::{Built, Job};
use crate::problem::Solution;
use crate::server::task::{Analysis, Product};
use crate::stress::{self, Caveats, Generated, Kit};
use serde_json::json;
use std::sync::Arc;

pub fn generate(bench: &Bench, analysis: &Analysis, count: usize) -> Result<Product> {
    bench.step(|| json!({"phase": "building"}));
    let reference = match bench.entrants(analysis)?.pop() {
        Some(offered) => Some(vetted(bench, offered)?),
        None => bench.build_reference(bench.grader)?,
    };
    let reference = reference.ok_or_else(|| {
        Error::input("this problem has no reference solution to take answers from", "add one")
    })?;
    if count == 0 {
        let nothing = Generated { cases: Vec::new(), dropped: 0 };
        return Ok(Product::Cases(nothing, Caveats::default()));
    }
    let kit = Kit::new(bench.grader, &bench.problem.visible)?;
    let mut observe = |done: usize| {
        bench.step(|| json!({"phase": "generating", "share": done as f64 / count as f64}));
    };
    let generated = stress::generate(&kit, reference, count, analysis.seed, &mut observe)?;
    Ok(Product::Cases(generated, kit.caveats(true)))
}

/// A wrong reference would accuse right code, so it must first pass the cases that there are.
fn vetted(bench: &Bench, solution: Solution) -> Result<Built> {
    let problem = Arc::clone(&bench.problem.whole);
    let built = Built::reference(bench.grader, &problem, &solution)?;
    let result = bench.grade(&Job { problem, solution, is_partial: false }, &|case| case)?;
    let Some(case) = result.cases.iter().find(|case| case.verdict.is_failure()) else {
        return Ok(built);
    };
    let how = case.message.as_ref().map(|message| format!("; {message}")).unwrap_or_default();
    let message = format!("the reference solution gets {} on {}{how}", case.verdict, case.name);
    Err(Error::input(message, "mend it; nothing was written"))
}
