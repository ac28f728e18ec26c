//! Several solutions of one problem, ranked, and the gradebook of any report.

use super::csv;
use crate::grade::{CaseResult, Report, SolutionResult};
use crate::verdict::Verdict;
use std::collections::HashMap;

#[rustfmt::skip]
const HEADINGS: [&str; 15] = [
    "rank", "problem", "solution", "language", "verdict", "expected", "passed", "total", "score",
    "max_score", "max_cpu_ms", "memory_kib", "message", "path", "isolation",
];

/// Without points of its own, a problem is worth 100.
pub fn score(result: &SolutionResult) -> (f64, f64) {
    let share = (1e4 * result.passed as f64 / result.total.max(1) as f64).floor() / 100.0;
    result.score.as_ref().map_or((share, 100.0), |score| (score.points, score.total))
}

/// Each problem's solutions from best to worst. Equal results share a rank, since a few
/// milliseconds say nothing of a solution; what was not graded has none.
pub fn ranked(results: &[SolutionResult]) -> Vec<(Option<usize>, &SolutionResult)> {
    let mut first_seen = HashMap::new();
    for (index, result) in results.iter().enumerate() {
        first_seen.entry(&result.problem).or_insert(index);
    }
    let merit = |result: &SolutionResult| {
        (result.verdict != Verdict::SKIP, (score(result).0 * 1e6) as u64, result.passed)
    };
    let mut sorted: Vec<&SolutionResult> = results.iter().collect();
    sorted.sort_by_key(|result| (first_seen[&result.problem], std::cmp::Reverse(merit(result))));
    let problems = sorted.chunk_by(|a, b| a.problem == b.problem);
    let ranks = problems.flat_map(|rivals| {
        rivals.iter().map(move |result| {
            let better = rivals.partition_point(|rival| merit(rival) > merit(result));
            ((result.verdict != Verdict::SKIP).then_some(better + 1), *result)
        })
    });
    ranks.collect()
}

pub fn spreadsheet(report: &Report) -> String {
    let rows = ranked(&report.results).into_iter().map(|(rank, result)| {
        let most = |figure: fn(&CaseResult) -> f64| {
            result.cases.iter().map(figure).reduce(f64::max).map(|most| most.to_string())
        };
        let (points, total) = score(result);
        vec![
            rank.map(|rank| rank.to_string()).unwrap_or_default(),
            result.problem.clone(),
            result.solution.clone(),
            result.language.clone(),
            result.verdict.to_string(),
            result.expected.to_string(),
            result.passed.to_string(),
            result.total.to_string(),
            rank.map(|_| points.to_string()).unwrap_or_default(),
            total.to_string(),
            most(|case| case.cpu_ms).unwrap_or_default(),
            most(|case| case.memory_kib as f64).unwrap_or_default(),
            result.message.iter().flat_map(|message| message.lines().take(1)).collect(),
            result.path.clone(),
            report.isolation.to_string(),
        ]
    });
    csv::render(&HEADINGS, rows)
}
