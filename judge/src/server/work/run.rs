//! Grades code on the examples and on the user's own inputs.

use super::bench::Bench;
use crate::error::{Error, Result};
use crate::grade::{CaseResult, Details, Job, Oracle, SHOWN_BYTES, SolutionResult};
use crate::problem::{Problem, Solution, Typed};
use crate::server::task::OwnInput;
use crate::text::{cut, natural_order};
use crate::verdict::Verdict;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

const NO_ANSWER: &str = "there is no answer to compare with";
const OWN: &str = "custom/";

fn case_name(index: usize) -> String {
    format!("{OWN}{}", index + 1)
}

/// One of a run's inputs, in the form that a case has.
pub fn checked_input(typed: &Typed, index: usize, problem: &Problem) -> Result<Typed> {
    let [input, answer] = ["in", "out"].map(|own| Path::new(&case_name(index)).with_extension(own));
    match typed.checked(problem, [&input, &answer])? {
        // The reference solution's answer to an illegal input means nothing.
        (Typed { answer: None, .. }, Some(violation)) => {
            Err(Error::input(violation, "mend it, or give its answer yourself").in_file(&input))
        }
        (typed, _) => Ok(typed),
    }
}

pub fn run(bench: &Bench, solution: Solution, inputs: &[OwnInput]) -> Result<SolutionResult> {
    let mut problem = bench.problem.visible.clone();
    let (mut unanswered, mut unreadable) = (BTreeMap::new(), Vec::new());
    for (index, (own, answer)) in inputs.iter().zip(answers(bench, inputs)).enumerate() {
        let (name, input) = (case_name(index), own.typed.input.clone());
        if let Some(refusal) = &own.refusal {
            unreadable.push(not_run(name, &input, refusal));
        } else {
            problem.add_typed(&name, Typed { input, answer: answer.clone().ok() });
            unanswered.extend(answer.err().map(|why| (name, why)));
        }
    }
    // An answer that nothing checks is shown as SKIP, and does not count.
    let doubt =
        |case: &CaseResult| unanswered.get(&case.name).filter(|_| case.verdict == Verdict::AC);
    let shown = |case: CaseResult| match doubt(&case) {
        Some(why) => CaseResult { verdict: Verdict::SKIP, message: Some(why.clone()), ..case },
        None => case,
    };
    let job = Job { problem: Arc::new(problem), solution, is_partial: true };
    let graded = bench.grade(&job, &shown)?;
    if graded.cases.is_empty() && graded.verdict != Verdict::SKIP {
        return Ok(graded);
    }
    let mut cases = Vec::from_iter(graded.cases.iter().cloned().map(shown).chain(unreadable));
    let first_own = cases.partition_point(|case| !case.name.starts_with(OWN));
    cases[first_own..].sort_by(|a, b| natural_order(&a.name, &b.name));
    if unanswered.is_empty() || graded.cases.is_empty() {
        return Ok(SolutionResult { cases, ..graded });
    }
    let counted = Vec::from_iter(graded.cases.iter().filter(|case| doubt(case).is_none()).cloned());
    Ok(SolutionResult { total: counted.len(), cases, ..graded.regraded(&job, counted) })
}

fn not_run(name: String, input: &str, refusal: &str) -> CaseResult {
    let details =
        Details { input: cut(input, SHOWN_BYTES), unreadable: true, ..Details::default() };
    let case = CaseResult::broken(refusal.to_owned());
    CaseResult { name, verdict: Verdict::SKIP, details: Some(details), ..case }
}

/// For each input, the user's answer or else the reference solution's, or why there is none.
fn answers(bench: &Bench, inputs: &[OwnInput]) -> Vec<std::result::Result<String, String>> {
    let is_needed = inputs.iter().any(OwnInput::needs_reference);
    let built = if is_needed { bench.build_reference(bench.grader) } else { Ok(None) };
    let mut oracle = built.as_ref().map(|built| built.as_ref().map(Oracle::new));
    let answer = |own: &OwnInput| match (&own.typed.answer, &mut oracle) {
        (Some(answer), _) => Ok(answer.clone()),
        _ if own.is_withheld => Err(format!("{NO_ANSWER}: a mock test is running")),
        (None, Ok(Some(oracle))) if own.needs_reference() => {
            oracle.answer(&own.typed.input).map_err(|why| {
                bench.log_reference(&format!("`{}` {why}", oracle.name));
                format!("{NO_ANSWER}: the reference solution {why}")
            })
        }
        (None, Ok(_)) => Err(NO_ANSWER.to_owned()),
        (None, Err(error)) => Err(format!("{NO_ANSWER}: {}", error.message)),
    };
    inputs.iter().map(answer).collect()
}
