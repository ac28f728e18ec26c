//! One solution in a search, and how it fares on an input.

use super::input::Input;
use super::kit::Kit;
use crate::constraints::Property;
use crate::error::{Error, Result};
use crate::grade::{Built, CaseResult, Grader, Runner};
use crate::notation::parse_value;
use crate::problem::{Case, Problem, Solution, format_duration};
use crate::text::Reveal;
use crate::verdict::Verdict;
use std::time::Duration;

/// A solution runs for twice its time limit, or for this much longer than it if that is less. Only
/// a run that needs all of that is reported, so that the timeout recurs on a quieter machine.
const LONGEST_MARGIN: Duration = Duration::from_secs(4);

pub struct Entrant<'a> {
    pub name: &'a str,
    pub runner: Runner<'a>,
    /// The real limit, and with the margin.
    pub time_limit: Duration,
    pub patience: Duration,
    /// An input on which it has timed out, which is too costly to see twice.
    pub timeout: Option<(blake3::Hash, CaseResult)>,
    has_sole_answers: bool,
}

impl<'a> Entrant<'a> {
    pub fn new(kit: &Kit, solution: &'a Built) -> Self {
        let (time_limit, mut runner) = (solution.time_limit(), solution.runner().for_searching());
        let patience = time_limit + time_limit.min(LONGEST_MARGIN);
        runner.time_limit = runner.time_limit.mul_f64(patience.div_duration_f64(time_limit));
        let has_sole_answers = kit.constraints.promise_one_answer();
        Entrant {
            name: &solution.name,
            runner,
            time_limit,
            patience,
            timeout: None,
            has_sole_answers,
        }
    }

    /// Without an answer to judge by, AC means that it gave one, which is returned too. SKIP means
    /// that the run shows nothing.
    pub fn run(
        &mut self,
        input: &Input,
        answer: Option<&str>,
    ) -> Result<(CaseResult, Option<String>)> {
        let known = self.timeout.as_ref().filter(|(own, _)| *own == input.fingerprint());
        let (mut result, produced) = match (known, answer) {
            (Some((_, result)), _) => (result.clone(), None),
            (None, Some(answer)) => {
                let case = Case::visible(String::new(), input.text.clone(), answer.to_owned());
                (self.runner.judge(&case).shown(Reveal::NO), None)
            }
            (None, None) => {
                let attempt = self.runner.produce(&input.content());
                (attempt.result, attempt.produced)
            }
        };
        let has_found = || {
            let output = result.details.as_ref().and_then(|it| parse_value(it.output.trim()).ok());
            output.is_none_or(|output| Property::Found.holds(&output))
        };
        match result.verdict {
            Verdict::JE => return Err(Error::judge(result.message.unwrap_or_default())),
            // The input may have two right answers, and so be illegal.
            Verdict::WA if self.has_sole_answers && has_found() => result.verdict = Verdict::SKIP,
            Verdict::TLE => {
                let [patience, limit] = [self.patience, self.time_limit].map(format_duration);
                result.message =
                    Some(format!("it did not finish in {patience}; the limit is {limit}"));
                result = result.with_stop();
                self.timeout = Some((input.fingerprint(), result.clone()));
            }
            _ => {}
        }
        Ok((result, produced))
    }
}

/// One member's broken file does not stop the search of a group. Returns why each was left out.
pub fn build_entrants(
    grader: &Grader,
    problem: &Problem,
    solutions: &[Solution],
) -> Result<(Vec<Built>, Vec<String>)> {
    let (mut built, mut failures) = (Vec::new(), Vec::new());
    for solution in solutions {
        match Built::solution(grader, problem, solution) {
            Ok(own) => built.push(own),
            Err(error) if solution.is_named => return Err(error),
            Err(error) => failures.push(error),
        }
    }
    if built.is_empty() && !failures.is_empty() {
        return Err(failures.swap_remove(0));
    }
    let reason = |error: &Error| {
        format!(
            "{}, and is left out",
            error.message.lines().next().unwrap_or_default().trim_end_matches(':')
        )
    };
    Ok((built, failures.iter().map(reason).collect()))
}
