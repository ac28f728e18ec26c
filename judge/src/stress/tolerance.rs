//! Tolerances under which plainly different answers pass.

use crate::check::{DEFAULT_TOLERANCE, is_close};
use crate::problem::{Case, Problem};
use crate::text::lossless;

/// Errors of rounding are far smaller than this.
const TOO_WIDE: f64 = 0.1;
/// A problem with a longer answer is not read for its numbers.
const LONGEST_ANSWER: u64 = 1 << 20;

/// What is wrong with the problem's tolerance, and its remedy. It quotes no case.
/// With `is_partial` some cases are left out, so the answers of the rest prove nothing.
pub fn doubt(problem: &Problem, is_partial: bool) -> Option<(String, &'static str)> {
    let default = problem.signature().map(|_| DEFAULT_TOLERANCE);
    let tolerance = problem.answers.tolerance.or(default)?;
    if problem.referees().next().is_some() {
        return None;
    } else if tolerance >= TOO_WIDE {
        let other = ((1.0 + tolerance) * 100.0).floor();
        let message = format!("with a tolerance of {tolerance:e}, {other:.1} passes for 100.0");
        return Some((message, "it is relative as well as absolute, and usually 1e-6 or so"));
    } else if is_partial {
        return None;
    }
    let largest = problem
        .cases
        .iter()
        .try_fold(0.0, |most: f64, case| Some(most.max(largest_number(case)?)))?;
    (largest > 0.0 && is_close(largest, 0.0, tolerance)).then(|| {
        let message = format!(
            "with a tolerance of {tolerance:e}, 0.0 passes for every number in the answers"
        );
        (message, "set a smaller `tolerance`, or add a case with a larger answer")
    })
}

/// By magnitude, in a case's answer.
fn largest_number(case: &Case) -> Option<f64> {
    let answer =
        case.answer.peek_never_show().open().ok().filter(|blob| blob.len() <= LONGEST_ANSWER)?;
    let text = lossless(&answer.slice(0, LONGEST_ANSWER).ok()?);
    let words = text.split(|letter: char| letter.is_whitespace() || "[],".contains(letter));
    Some(words.filter_map(|word| word.parse().ok()).map(f64::abs).fold(0.0, f64::max))
}
