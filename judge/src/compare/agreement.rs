//! Finds the cases on which solutions answer differently.

use crate::check::compare_values;
use crate::grade::{CaseResult, Details, SolutionResult};
use crate::notation::parse_value;
use crate::problem::Problem;
use crate::stress::Group;
use crate::text::Guarded;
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

type Answer<'a> = (&'a CaseResult, &'a Guarded<Details>);

/// `details` are by solution and then by case.
pub fn disagreements(
    problem: &Problem,
    results: &[SolutionResult],
    details: &[Vec<Guarded<Details>>],
) -> Vec<Disagreement> {
    let on_case = |index: usize| {
        let mut groups: Vec<(Answer, Vec<String>)> = Vec::new();
        for (solution, details) in results.iter().zip(details) {
            let Some(answer) = solution.cases.get(index).zip(details.get(index)) else { continue };
            match groups.iter_mut().find(|(first, _)| is_same(problem, *first, answer)) {
                Some((_, names)) => names.push(solution.solution.clone()),
                None => groups.push((answer, vec![solution.solution.clone()])),
            }
        }
        let [((first, _), _), _, ..] = groups[..] else { return None };
        let groups = groups.into_iter().map(|((result, _), solutions)| Group {
            solutions,
            verdict: result.verdict,
            message: result.message.clone(),
            output: result.details.as_ref().map(|shown| shown.output.clone()),
        });
        Some(Disagreement {
            case: first.name.clone(),
            hidden: first.hidden,
            input: first.details.as_ref().map(|shown| shown.input.clone()),
            answer: first.details.as_ref().map(|shown| shown.answer.clone()),
            groups: groups.collect(),
        })
    };
    (0..problem.cases.len()).filter_map(on_case).collect()
}

/// Accepted answers are all one answer, however they are ordered or rounded.
fn is_same(problem: &Problem, (left, a): Answer, (right, b): Answer) -> bool {
    if !matches!(left.verdict, Verdict::WA | Verdict::SKIP) {
        return left.verdict == right.verdict;
    }
    let (a, b) = (a.peek_never_show(), b.peek_never_show());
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
