//! What can be said of a solution only once each of its cases has run alone.

use super::case_result::CaseResult;
use super::grader::{Grader, Job};
use super::runner::Runner;
use crate::language::{Manner, Program};
use crate::problem::{Case, Site, SiteRules};
use crate::text::Reveal;
use crate::verdict::Verdict;
use std::cmp::Reverse;
use std::time::Duration;

/// No call gets a thousand levels deep in less.
const SHALLOW_MS: f64 = 0.03;
/// What the search for a deep recursion may cost, by the cases' own CPU time.
const PROBING_MS: f64 = 250.0;

/// Fails the first case that leaked state breaks, and returns the notes.
pub fn review(
    grader: &Grader,
    job: &Job,
    program: &Program,
    results: &mut [CaseResult],
) -> Vec<String> {
    let passed = results.iter().take_while(|result| !result.verdict.is_failure()).count();
    let cases: Vec<&Case> = job.problem.cases[..passed].iter().collect();
    let cpu_ms: f64 = results[..passed].iter().map(|result| result.cpu_ms).sum();
    let mut runner = Runner::new(&grader.host, &job.problem, program);
    if let Some(leak) = runner.find_leak(&cases, Duration::from_secs_f64(cpu_ms / 1e3)) {
        results[leak.position] = leak.judged.shown(grader.reveal);
    }

    let mut notes = Vec::new();
    notes.extend(program.sanitized.iter().filter_map(|built| built.as_ref().err().cloned()));
    notes.extend(results.iter().find_map(|result| result.note).map(str::to_owned));
    let site = grader.site_of(&job.problem);
    if site != Some(Site::Leetcode) && program.contract.is_some() {
        let is_told = |own: &String| {
            results.iter().filter_map(|result| result.message.as_ref()).any(|it| it.contains(own))
        };
        let untold = program.remarks.unimported.iter().filter(|own| !is_told(&own.to_string()));
        notes.extend(untold.map(|own| format!("line {}: for Programmers, {own}", own.line)));
    }
    if site.is_none() {
        notes.extend(deep_recursion(grader, job, program, results));
    }
    notes
}

/// Runs the likeliest cases again, under the runtime's own limit.
fn deep_recursion(
    grader: &Grader,
    job: &Job,
    program: &Program,
    results: &[CaseResult],
) -> Option<String> {
    let limit = program.remarks.recursion_limit?;
    let mut likely: Vec<(&Case, &CaseResult)> = job.problem.cases.iter().zip(results).collect();
    likely.retain(|(_, own)| own.verdict == Verdict::AC && own.call_ms >= Some(SHALLOW_MS));
    likely.sort_by_key(|(_, own)| Reverse(own.memory_kib));
    likely.first()?;
    let rules = SiteRules { limits_recursion: true, ..SiteRules::default() };
    let limited = grader.prepare(&job.problem, &job.solution, Manner::under(rules)).ok()?;
    let mut runner = Runner::new(&grader.host, &job.problem, &limited);
    let mut spent_ms = 0.0;
    let mut affordable = likely.into_iter().take_while(|(_, own)| {
        let has_room = spent_ms < PROBING_MS;
        spent_ms += own.cpu_ms;
        has_room
    });
    affordable.find_map(|(case, _)| {
        let message = runner.judge(case).shown(Reveal::NO).message?;
        let is_sealed = case.input.is_sealed(grader.reveal);
        let said = if is_sealed { &format!("RE: {limit}") } else { &message };
        message.contains(limit).then(|| format!("on Programmers, {} gets {said}", case.name))
    })
}
