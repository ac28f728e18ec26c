//! Finds the cases on which solutions answer differently.

use crate::check::compare_values;
use crate::grade::{CaseResult, Details, SolutionResult};
use crate::notation::parse_value;
use crate::problem::Problem;
use crate::verdict::Verdict;
use serde::Serialize;

/// A hidden case has no `input`, `answer` or `output`, unless it is revealed.
#[derive(Serialize)]
pub struct Disagreement {
    pub case: String,
    pub hidden: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    pub groups: Vec<Group>,
}

/// Solutions that gave one answer, or failed in one way to give any.
#[derive(Serialize)]
pub struct Group {
    pub solutions: Vec<String>,
    pub verdict: Verdict,
    /// The judge's own words.
    pub message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
}

/// The results must still hold their hidden cases' details.
pub fn disagreements(
    problem: &Problem,
    results: &[SolutionResult],
    reveal: bool,
) -> Vec<Disagreement> {
    let on_case = |index: usize| {
        let case = &problem.cases[index];
        let shown = |result: &CaseResult, text: fn(&Details) -> &String| {
            result.details.as_ref().filter(|_| reveal || !case.hidden).map(text).cloned()
        };
        let mut groups: Vec<(&CaseResult, Vec<String>)> = Vec::new();
        for solution in results {
            let Some(result) = solution.cases.get(index) else { continue };
            match groups.iter_mut().find(|(first, _)| is_same(problem, first, result)) {
                Some((_, names)) => names.push(solution.solution.clone()),
                None => groups.push((result, vec![solution.solution.clone()])),
            }
        }
        let [(first, _), _, ..] = groups[..] else { return None };
        let groups = groups.into_iter().map(|(result, solutions)| Group {
            solutions,
            verdict: result.verdict,
            message: result.message.clone(),
            output: shown(result, |details| &details.output),
        });
        Some(Disagreement {
            case: case.name.clone(),
            hidden: case.hidden,
            input: shown(first, |details| &details.input),
            answer: shown(first, |details| &details.answer),
            groups: groups.collect(),
        })
    };
    (0..problem.cases.len()).filter_map(on_case).collect()
}

/// Accepted answers are all one answer, however they are ordered or rounded.
fn is_same(problem: &Problem, left: &CaseResult, right: &CaseResult) -> bool {
    let (Some(a), Some(b), Verdict::WA | Verdict::SKIP) =
        (&left.details, &right.details, left.verdict)
    else {
        return left.verdict == right.verdict;
    };
    let values = problem.signature().map(|_| (parse_value(&a.output), parse_value(&b.output)));
    left.verdict == right.verdict
        && match values {
            Some((Ok(a), Ok(b))) => {
                compare_values(a, b, problem.answers.compare, problem.answers.tolerance).is_none()
            }
            // A long output is cut in the middle, where only its first mistake tells it apart.
            _ => tokens(a).eq(tokens(b)),
        }
}

fn tokens(details: &Details) -> impl Iterator<Item = &str> {
    let mistake = details.difference.iter().map(|difference| &difference.actual);
    [&details.output].into_iter().chain(mistake).flat_map(|text| text.split_whitespace())
}
