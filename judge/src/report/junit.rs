//! JUnit XML: a suite for each solution and a test for each case. It fails exactly where the exit
//! code does, so a solution that is meant to be wrong is green when it is.

use super::case;
use super::style::markup;
use crate::grade::{CaseResult, Report, SolutionResult};
use crate::verdict::Verdict;
use std::collections::HashMap;

struct Test {
    name: String,
    seconds: f64,
    /// The element's name, its message and its text.
    outcome: Option<(&'static str, String, String)>,
}

pub fn report(report: &Report) -> String {
    let mut suites: Vec<(String, Vec<Test>)> = report
        .results
        .iter()
        .map(|result| (format!("{}/{}", result.problem, result.solution), tests(result)))
        .collect();
    if !report.errors.is_empty() {
        // Some readers keep only the first test of a name.
        let mut uses = HashMap::new();
        let errors = report.errors.iter().map(|error| {
            let place = error.file.as_deref().unwrap_or("usage");
            let name = match *uses.entry(place).and_modify(|count| *count += 1).or_insert(1) {
                1 => place.to_owned(),
                count => format!("{place} ({count})"),
            };
            let outcome = Some(("error", error.message.clone(), error.to_string()));
            Test { name, seconds: 0.0, outcome }
        });
        suites.push(("judge".to_owned(), errors.collect()));
    }
    let all = totals(suites.iter().flat_map(|(_, tests)| tests));
    let mut xml =
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\" {all}>\n");
    let property = |name, value: String| format!("<property name=\"{name}\" value=\"{value}\"/>");
    let properties = property("isolation", report.isolation.to_string())
        + &property("bundled", report.bundled.to_string());
    for (name, tests) in &suites {
        let name = markup(name);
        xml += &format!("  <testsuite name=\"{name}\" {}>\n", totals(tests.iter()));
        xml += &format!("    <properties>{properties}</properties>\n");
        xml.extend(tests.iter().map(|test| element(test, &name)));
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn element(Test { name, seconds, outcome }: &Test, suite: &str) -> String {
    let name = markup(name);
    let rest = outcome.as_ref().map_or("/>".to_owned(), |(tag, message, body)| {
        format!("><{tag} message=\"{}\">{}</{tag}></testcase>", markup(message), markup(body))
    });
    format!("    <testcase classname=\"{suite}\" name=\"{name}\" time=\"{seconds:.6}\"{rest}\n")
}

fn totals<'a>(tests: impl Iterator<Item = &'a Test> + Clone) -> String {
    let tags = tests.clone().filter_map(|test| Some(test.outcome.as_ref()?.0));
    let count = |wanted| tags.clone().filter(|tag| *tag == wanted).count();
    let [failures, errors, skipped] = ["failure", "error", "skipped"].map(count);
    let seconds: f64 = tests.clone().map(|test| test.seconds).sum();
    format!(
        "tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\" skipped=\"{skipped}\" time=\"{:.6}\"",
        tests.count(),
        seconds.abs()
    )
}

fn tag(verdict: Verdict, is_unexpected: bool) -> Option<&'static str> {
    match verdict {
        Verdict::JE => Some("error"),
        Verdict::SKIP => Some("skipped"),
        _ => is_unexpected.then_some("failure"),
    }
}

fn tests(result: &SolutionResult) -> Vec<Test> {
    let mut tests: Vec<Test> =
        result.cases.iter().map(|case| case_test(case, result.is_unexpected())).collect();
    // No case can carry a compile error, or a failure that did not come.
    if result.cases.is_empty() || result.verdict == Verdict::AC && result.is_unexpected() {
        let tag = if result.missed.is_some() {
            Some("error")
        } else {
            tag(result.verdict, result.is_unexpected())
        };
        let message = format!("{}, expected {}", result.verdict, result.expected);
        let outcome = tag.map(|tag| (tag, message, result.message.clone().unwrap_or_default()));
        tests.push(Test { name: "verdict".to_owned(), seconds: 0.0, outcome });
    }
    tests
}

fn case_test(case: &CaseResult, is_unexpected: bool) -> Test {
    let outcome = tag(case.verdict, is_unexpected && case.verdict.is_failure()).map(|tag| {
        let message = case
            .message
            .as_ref()
            .map_or(case.verdict.to_string(), |why| format!("{}: {why}", case.verdict));
        let body =
            case.details.as_ref().map(|details| case::failure(details, "")).unwrap_or_default();
        (tag, message, anstream::adapter::strip_str(&body).to_string())
    });
    Test { name: case.name.clone(), seconds: case.wall_ms / 1e3, outcome }
}
