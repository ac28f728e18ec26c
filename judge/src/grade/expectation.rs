//! Holds a result against what its package says of the submission.

use super::SolutionResult;
use crate::problem::Expectation;
use crate::verdict::Verdict;

/// With `is_partial`, cases were left out, so nothing can be required of the rest.
pub fn apply(expectation: &Expectation, result: &mut SolutionResult, is_partial: bool) {
    if result.cases.is_empty() || result.verdict == Verdict::JE {
        return;
    }
    match breach(expectation, result, is_partial) {
        None => result.expected = result.verdict,
        Some(reason) if result.verdict == result.expected => {
            (result.breaks_expectation, result.message) = (true, Some(reason));
        }
        Some(_) => {}
    }
}

fn breach(expectation: &Expectation, result: &SolutionResult, is_partial: bool) -> Option<String> {
    let permitted = &expectation.permitted;
    let mut cases = result.cases.iter();
    if let Some(case) =
        cases.find(|case| !permitted.is_empty() && !permitted.contains(&case.verdict))
    {
        return Some(format!(
            "{} gets {}, which its package does not permit",
            case.name, case.verdict
        ));
    } else if is_partial {
        return None;
    }
    let occurs =
        |verdicts: &&Vec<Verdict>| result.cases.iter().any(|case| verdicts.contains(&case.verdict));
    if let Some(missing) = expectation.required.iter().find(|verdicts| !occurs(verdicts)) {
        let names: Vec<String> = missing.iter().map(Verdict::to_string).collect();
        return Some(format!("no case gets {}, which its package requires", names.join(" or ")));
    }
    let (earned, total) = match &result.score {
        Some(score) => (score.points, score.total),
        None => (result.passed as f64, result.total as f64),
    };
    (expectation.is_partial && !(0.0 < earned && earned < total))
        .then(|| format!("it earns {earned} of {total}, which is not a partial score"))
}
