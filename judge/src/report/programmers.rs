//! Results in the wording of programmers.co.kr.

use super::style::{self, STRONG, paint};
use super::text::{full_name, indented_message};
use crate::grade::{CaseResult, SolutionResult};
use crate::problem::{EFFICIENCY, is_in_group};
use crate::verdict::Verdict;
use std::fmt::Write;

pub fn solution(result: &SolutionResult, is_one_of_many: bool, is_first: bool) -> String {
    let mut text = String::from(if is_first { "" } else { "\n" });
    if is_one_of_many {
        let _ = writeln!(text, "{}", paint(STRONG, full_name(&result.problem, &result.solution)));
    }
    if result.cases.is_empty() {
        let _ = writeln!(text, "{}", failure(result.verdict));
        text += &indented_message(result);
    }
    let (efficiency, accuracy): (Vec<_>, Vec<_>) =
        result.cases.iter().partition(|case| is_in_group(&case.name, EFFICIENCY));
    let parts = [("정확성", accuracy), ("효율성", efficiency)];
    let parts = || parts.iter().filter(|(_, cases)| !cases.is_empty());
    for (title, cases) in parts() {
        let _ = writeln!(text, "{title}  테스트");
        for (index, case) in cases.iter().enumerate() {
            let outcome = paint(style::of_verdict(case.verdict, Verdict::AC), outcome(case));
            let _ = writeln!(text, "테스트 {} 〉\t{outcome}", index + 1);
        }
    }
    if result.verdict != Verdict::SKIP {
        text += &scores(result);
    }
    text
}

fn scores(result: &SolutionResult) -> String {
    let share = 100.0 * result.passed as f64 / result.total.max(1) as f64;
    let (points, total) =
        result.score.as_ref().map_or((share, 100.0), |own| (own.points, own.total));
    let groups = result.score.iter().flat_map(|score| &score.groups);
    let efficiency = groups.filter(|group| group.name.split('/').next() == Some(EFFICIENCY));
    let efficiency = efficiency.map(|group| group.points).reduce(|sum, points| sum + points);
    let mut text = format!("채점 결과\n정확성: {:.1}\n", points - efficiency.unwrap_or(0.0));
    text.extend(efficiency.map(|points| format!("효율성: {points:.1}\n")));
    // One failure among thousands must not round up to full marks.
    let points = if points < total { points.min(total - 0.1).max(0.0) } else { points };
    text + &format!("합계: {points:.1} / {total:.1}\n")
}

fn outcome(case: &CaseResult) -> String {
    let megabytes = case.memory_kib as f64 / 1024.0;
    // The site gives three significant digits, without trailing zeros.
    let scale = if megabytes < 10.0 {
        100.0
    } else if megabytes < 100.0 {
        10.0
    } else {
        1.0
    };
    let figures = format!(
        "({:.2}ms, {}MB)",
        case.call_ms.unwrap_or(case.cpu_ms),
        (megabytes * scale).round() / scale
    );
    match case.verdict {
        Verdict::AC => format!("통과 {figures}"),
        Verdict::WA => format!("실패 {figures}"),
        other => failure(other).to_owned(),
    }
}

fn failure(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::TLE => "실패 (시간 초과)",
        Verdict::MLE => "실패 (메모리 초과)",
        Verdict::OLE => "실패 (출력 크기 초과)",
        Verdict::RE => "실패 (런타임 에러)",
        Verdict::CE => "실패 (컴파일 에러)",
        Verdict::JE => "실패 (채점 오류)",
        Verdict::SKIP => "건너뜀",
        Verdict::AC | Verdict::WA => "실패",
    }
}
