//! The scores that referees give, and whether a case can have them.

use super::case_result::{CaseResult, Credit};
use crate::check::is_close;
use crate::language::Program;
use crate::problem::{Convention, Group};
use crate::verdict::Verdict;

/// The exit code of testlib's `quitp`.
const POINTS_CODE: i32 = 7;
/// A third of 100 points, as a referee prints it, may be rounded up.
const ROUNDING: f64 = 1e-6;

/// From a Kattis validator's `score.txt` and `score_multiplier.txt`.
pub fn of_kattis(
    points: Option<String>,
    share: Option<String>,
) -> Result<Option<Credit>, &'static str> {
    match (points, share) {
        (None, None) => Ok(None),
        (Some(points), None) => Ok(Some(Credit::Points(number(&points, f64::MAX)?))),
        (None, Some(share)) => Ok(Some(Credit::Share(number(&share, 1.0)?))),
        (Some(_), Some(_)) => Err("it wrote both score.txt and score_multiplier.txt"),
    }
}

/// From testlib's `quitp(POINTS)` or `quit(_pc(PERCENT))`, which open the message.
pub fn of_testlib(code: i32, errors: &str) -> Result<Option<Credit>, &'static str> {
    // The percentage is the exit code too. 1 and 2 reject, and a rejection may quote anything.
    if !matches!(code, 1 | 2) && errors.starts_with(&format!("partially correct ({code})")) {
        return Ok(Some(Credit::Share(number(&code.to_string(), 100.0)? / 100.0)));
    } else if code != POINTS_CODE {
        return Ok(None);
    }
    let points = errors.strip_prefix("points ").and_then(|rest| rest.split_whitespace().next());
    let points =
        points.ok_or("it exited with code 7, but its message does not start with points")?;
    Ok(Some(Credit::Points(number(points, f64::MAX)?)))
}

fn number(text: &str, most: f64) -> Result<f64, &'static str> {
    let number = text.trim().parse().ok().filter(|own| (0.0..=most).contains(own));
    number.ok_or("the score that it wrote is not valid")
}

/// Holds a case's score against what the case is worth.
pub fn weigh(result: &mut CaseResult, case: &str, groups: &[Group], program: &Program) {
    let Some(credit) = result.credit else { return };
    let worth = groups.iter().find(|group| group.cases.contains(case)).map(|group| group.worth);
    // Kattis accepts first and scores apart from that. With testlib the score is all there is.
    let referee = program.checker.as_ref().or(program.interactor.as_ref());
    let needs_worth =
        groups.is_empty() && referee.is_some_and(|own| own.convention == Convention::Testlib);
    let (verdict, message) = match (credit, worth) {
        (Credit::Points(points), Some(worth)) if points > worth => {
            if is_close(worth, points, ROUNDING) {
                result.credit = Some(Credit::Points(worth));
                return;
            }
            (Verdict::JE, format!("the score that it was given is above its maximum of {worth}"))
        }
        (Credit::Share(share), _) if needs_worth && share < 1.0 => {
            (Verdict::WA, "the output is only partly right".to_owned())
        }
        (Credit::Points(_), _) if needs_worth => {
            let message = "it was given points, but out of how many is unknown; set `points-per-case` in problem.toml";
            (Verdict::SKIP, message.to_owned())
        }
        _ => return,
    };
    (result.verdict, result.message, result.credit) = (verdict, Some(message), None);
}
