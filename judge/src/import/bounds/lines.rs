//! The lines of a page that restrict its input, and their sentences.

use crate::notation::is_blank;

/// A section that is longer has run into something else.
const MOST_LINES: usize = 60;
const LONGEST_LINE: usize = 600;

/// As it reads, without bullets and the marks of Markdown and TeX.
pub fn plain(line: &str) -> String {
    const SIGNS: [(&str, &str); 14] = [
        ("\\leq", "<="),
        ("\\le", "<="),
        ("\\geq", ">="),
        ("\\ge", ">="),
        ("\\neq", "!="),
        ("\\times", "*"),
        ("＜", "<"),
        ("＞", ">"),
        ("＝", "="),
        ("“", "\""),
        ("”", "\""),
        ("‘", "'"),
        ("’", "'"),
        ("`", ""),
    ];
    let line =
        SIGNS.iter().fold(line.replace(is_blank, " "), |line, (from, to)| line.replace(from, to));
    let line = pattern!(r"^ *([-*•·◦▪○] +)?").replace(&line, "");
    let line = pattern!(r#"(^|[^'"])\$([^$'"]+)\$"#).replace_all(&line, "$1$2");
    let line = pattern!(r"\^\{(-?\d+)\}").replace_all(&line, "^$1");
    let line = line.trim_end_matches("- - -");
    // An empty superscript leaves its mark.
    pattern!(r"^\^|([=<>])\^").replace_all(line, "$1").trim().to_owned()
}

/// The lines under the constraints' heading.
pub fn section(prose: &str) -> Vec<String> {
    let headings = [
        pattern!(
            r"(?i)^\[?(constraints?|제한|([가-힣]+ ){0,2}제한 ?(사항|조건)|제약 ?(사항|조건)|提示|约束条件?|数据范围)\]? ?[:：]?$"
        ),
        pattern!(r"(?i)^\[?(입력 ?형식|매개변수 ?설명|notes?)\]? ?[:：]?$"),
    ];
    let next_heading = pattern!(
        r"(?i)^\[?(-{3,}|- - -|입출력|예제|예시|힌트|후속|출처|출력 ?형식|※|进阶|示例|examples?\b|follow.?up|hints?\b|input ?:|입력 ?:",
        r"|seen this question|accepted\b|topics$|companies$|similar questions|discussion|.{0,8}테스트 ?케이스.{0,9}$",
        r"|제한 ?시간 안내|(정확성|효율성) 테스트 ?:|return 값의? 형식|how the .* is represented)"
    );
    // What a browser copies of the editor beside the statement.
    let code = pattern!(
        r"^(\d+$|(class|def|function|func|fun|impl|import|using|public|package|var|from) .*[:;{]$|#include|#import|/\*|//|# ",
        r"|(solution|Solution)\.\w+$|(C\+\+|Java|Python3?|JavaScript|Code|Auto|실행 결과)$|(def|class|function|import) \w)"
    );
    let lines = prose.lines().filter(|line| !line.contains('\t') || line.starts_with('\t'));
    let lines: Vec<String> =
        lines.map(plain).filter(|line| (1..=LONGEST_LINE).contains(&line.len())).collect();
    let start =
        headings.iter().find_map(|heading| lines.iter().position(|line| heading.is_match(line)));
    let below = lines.into_iter().skip(start.map_or(usize::MAX, |start| start + 1));
    below
        .take_while(|line| !next_heading.is_match(line) && !code.is_match(line))
        .filter(|line| !headings[0].is_match(line))
        .take(MOST_LINES)
        .collect()
}

/// Whether a sentence of the story promises something of the input.
pub fn is_promise(sentence: &str) -> bool {
    let promise = pattern!(
        r"(?i)\b(it is|it's|you are) (also )?guaranteed|^(?:\w+ ){1,9}(is|are) guaranteed to (be|fit|appear|exist)|\b(may|can) (also )?assume",
        r"|\b(tests?|cases|inputs?|data) (is|are|will be|has been) (generated|designed|guaranteed)",
        r"|input represents a valid|(경우는|입력은) .{0,10}주어지지 않|(경우|입력)만 .{0,10}주어|보장(됩|된|합)"
    );
    promise.is_match(sentence)
}

/// Copying text flattens superscripts: 10⁵ arrives as `105`, 2³¹ as `231`, and n² as `n2`, which
/// is a name only beside an `n1`.
pub fn with_powers(line: &str, all: &[String]) -> String {
    let tens = pattern!(r"(^|[^\w,.])10([2-9]|1[0-8])($|[^\w,.]|[,.]( |$))");
    let twos = pattern!(r"(^|[^\w,.])2(3[0-2]|53|6[34])($|[^\w,.]|[,.]( |$))");
    let less_one = pattern!(r"(^|[^\w,.^])2([12]\d) ?- ?1\b");
    let below = pattern!(r"< ?2([12][1-9])($|[^\w,.]|[,.]( |$))");
    let line = tens.replace_all(line, "${1}10^$2$3");
    let line = twos.replace_all(&line, "${1}2^$2$3");
    let line = less_one.replace_all(&line, "${1}2^$2 - 1");
    let line = below.replace_all(&line, "< 2^$1$2");
    if all.iter().any(|own| pattern!(r"\b[nm]1\b").is_match(own)) {
        return line.into_owned();
    }
    pattern!(r"\b([nm])2\b").replace_all(&line, "$1^2").into_owned()
}

/// The positions of the characters that are in no quotes, with how many brackets are open there.
fn outside_quotes(text: &str) -> Vec<(usize, char, usize)> {
    let quoted = pattern!(r#""[^"]*"|\B'[^']*'\B|'.'"#);
    let spans: Vec<_> = quoted.find_iter(text).map(|found| found.range()).collect();
    let outside = text.char_indices().filter(|(at, _)| !spans.iter().any(|span| span.contains(at)));
    let nested = outside.scan(0usize, |depth, (at, letter)| {
        *depth = (*depth + usize::from(letter == '(')).saturating_sub(usize::from(letter == ')'));
        Some((at, letter, *depth))
    });
    nested.collect()
}

pub fn sentences(line: &str) -> Vec<&str> {
    let ends = outside_quotes(line).into_iter().filter(|&(at, letter, depth)| {
        let (before, after) = (&line[..at], &line[at + letter.len_utf8()..]);
        let is_short_form =
            ["i.e", "e.g", "ex", "etc", "."].iter().any(|form| before.ends_with(form));
        let is_stop = letter == '.'
            && !is_short_form
            && (after.starts_with(' ') || before.ends_with(['다', '요']));
        depth == 0 && (is_stop || letter == '。' || letter == ';')
    });
    let mut start = 0;
    let parts = ends.map(|(at, letter, _)| (at, at + letter.len_utf8())).chain([(line.len(), 0)]);
    let parts = parts.map(|(end, next)| &line[std::mem::replace(&mut start, next)..end]);
    parts.map(|part| part.trim_matches([' ', '.'])).filter(|part| !part.is_empty()).collect()
}

/// A sentence without its remarks in brackets, and those.
pub fn without_asides(sentence: &str) -> (String, Vec<&str>) {
    let marks = outside_quotes(sentence);
    let openers = marks.iter().filter(|(_, letter, depth)| (*letter, *depth) == ('(', 1));
    let closers = marks.iter().filter(|(_, letter, depth)| (*letter, *depth) == (')', 0));
    let is_aside = pattern!(
        r"[^\x00-\x7f]|[<>]|!=|[a-z]{2,} [a-z0-9]|^(i\.e|e\.g|ex)\b|^[a-z-]{3,}$|^0-\w+$|^.$"
    );
    let (mut rest, mut asides, mut done) = (String::new(), Vec::new(), 0);
    for (&(start, ..), &(end, ..)) in openers.zip(closers).filter(|(open, close)| open.0 < close.0)
    {
        let inside = sentence[start + 1..end].trim();
        let is_call = sentence[..start].ends_with(|letter: char| letter.is_ascii_alphabetic())
            && pattern!(r"^[\w\[\]., ]*$").is_match(inside);
        if start >= done && inside.starts_with('=') {
            rest += &format!("{} {inside} ", &sentence[done..start]);
        } else if start >= done && is_aside.is_match(inside) && !is_call {
            rest += &sentence[done..start];
            asides.push(inside.trim_end_matches('.'));
        } else {
            continue;
        }
        done = end + 1;
    }
    (rest + &sentence[done..], asides)
}

/// The keys of the lines that each explain one value, as `S : the start` does.
pub fn legend(lines: &[String]) -> Vec<String> {
    let entry = pattern!(
        r#"^["']?([A-Za-z0-9]{1,10}|[^\w\s])["']? *(:|[은는] .*(의미|나타냅|뜻)|(represents|means|denotes) )"#
    );
    lines.iter().map_while(|line| Some(entry.captures(line)?[1].to_owned())).collect()
}
