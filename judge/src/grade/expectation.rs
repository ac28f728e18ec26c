//! Holds a result against what its package says of the submission.

use super::case_result::CaseResult;
use crate::problem::Expectation;
use crate::verdict::Verdict;

/// With `is_partial`, cases were left out, so nothing can be required of the rest.
pub fn breach(
    expectation: &Expectation,
    cases: &[CaseResult],
    (earned, total): (f64, f64),
    is_partial: bool,
) -> Option<String> {
    let permitted = &expectation.permitted;
    if let Some(case) =
        cases.iter().find(|case| !permitted.is_empty() && !permitted.contains(&case.verdict))
    {
        return Some(format!(
            "{} gets {}, which its package does not permit",
            case.name, case.verdict
        ));
    } else if is_partial {
        return None;
    }
    let occurs =
        |verdicts: &&Vec<Verdict>| cases.iter().any(|case| verdicts.contains(&case.verdict));
    if let Some(missing) = expectation.required.iter().find(|verdicts| !occurs(verdicts)) {
        let names: Vec<String> = missing.iter().map(Verdict::to_string).collect();
        return Some(format!("no case gets {}, which its package requires", names.join(" or ")));
    }
    (expectation.is_partial && !(0.0 < earned && earned < total))
        .then(|| format!("it earns {earned} of {total}, which is not a partial score"))
}
