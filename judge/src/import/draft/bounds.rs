//! A statement's constraints, as far as they can be read. The rest is marked for the user.

use super::korean;
use super::manifest::Bound;
use crate::import::statement::Statement;
use crate::notation::is_blank;
use crate::problem::{Case, Signature};
use crate::text::Content;
use crate::value::Value;

/// A section that is longer has run into something else.
const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 400;

pub fn read(statement: &Statement, signature: &Signature, examples: &[Case]) -> Vec<Bound> {
    let lines = section(statement.prose());
    let inputs = examples.iter().filter_map(|case| match &case.input {
        Content::Text(input) => Some(signature.read_input(input).ok()?.0),
        Content::File(_) => None,
    });
    let inputs: Vec<Vec<Value>> = inputs.collect();
    let has_powers = lines.iter().any(|line| line.contains(['^', '²', '³', '⁴', '⁵', '⁶', '⁹']));
    let mut accepted: Vec<String> = Vec::new();
    let mut bounds: Vec<Vec<Bound>> = lines.iter().map(|_| Vec::new()).collect();
    // A line may use a name that a later one defines, so those that fail get a second turn.
    for index in (0..lines.len()).chain(0..lines.len()) {
        if !bounds[index].is_empty() || signature.is_design() {
            continue;
        }
        let line = &lines[index];
        let raised = if has_powers { line.clone() } else { restore_powers(line) };
        let (rules, is_whole) = korean::translate(&raised, signature);
        let all = [&accepted[..], &rules[..]].concat();
        // An example that breaks a rule shows that the line was misread.
        let holds = signature.constraints(&all).is_ok_and(|constraints| {
            inputs.iter().all(|arguments| constraints.violation(arguments).is_none())
        });
        if holds && !rules.is_empty() {
            let remark = (raised != *line).then(|| format!("copied as `{line}`"));
            let read = rules.into_iter().map(|rule| Bound::Read { rule, remark: remark.clone() });
            bounds[index] = read.chain((!is_whole).then(|| Bound::Unread(line.clone()))).collect();
            accepted = all;
        }
    }
    let marked = bounds.into_iter().zip(lines).flat_map(|(read, line)| match read.is_empty() {
        true => vec![Bound::Unread(line)],
        false => read,
    });
    marked.collect()
}

/// The lines under the constraints' heading, without their bullets.
fn section(prose: &str) -> Vec<String> {
    let lines = prose.lines().map(|line| {
        let line = line.replace(is_blank, " ");
        let unlisted = pattern!(r"^ *([-*•·◦▪] +)?").replace(&line, "");
        unlisted.replace(['`', '$'], "").trim_end().to_owned()
    });
    let heading = pattern!(
        r"(?i)^\[?(constraints?|제한 ?(사항|조건)?|제약 ?(사항|조건)|提示|约束条件?|数据范围)\]? ?[:：]?$"
    );
    let next_heading = pattern!(
        r"(?i)^(-{3,}|입출력|예제|예시|힌트|후속|출처|※|进阶|示例|examples?\b|follow.?up|hints?\b|input ?:|입력 ?:",
        r"|seen this question|accepted$|topics$|discussion|.{0,8}테스트 케이스.{0,8}$)"
    );
    let lines = lines.filter(|line| !line.is_empty() && line.len() <= LONGEST_LINE);
    let below = lines.skip_while(|line| !heading.is_match(line)).skip(1);
    below.take_while(|line| !next_heading.is_match(line)).take(MOST_LINES).collect()
}

/// Copying text flattens superscripts: 10⁵ arrives as `105`, and 2³¹ as `231`.
fn restore_powers(line: &str) -> String {
    let tens = pattern!(r"(^|[^\w,.])10([3-9]|1[0-8])($|[^\w,.]|[,.]( |$))");
    let twos = pattern!(r"(^|[^\w,.])2(3[0-2]|6[34])($|[^\w,.]|[,.]( |$))");
    twos.replace_all(&tens.replace_all(line, "${1}10^$2$3"), "${1}2^$2$3").into_owned()
}
