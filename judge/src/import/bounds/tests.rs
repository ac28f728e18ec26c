use super::glossary::Glossary;
use super::grammar::{ENGLISH, KOREAN};
use super::lexicon::Lexicon;
use super::translation::STRETCHES;
use super::{Bound, Bounds, read};
use crate::problem::Signature;
use crate::value::Value;

fn bounds(parameters: &str, example: &str, story: &str, lines: &str) -> Bounds {
    let signature = Signature::parse(&format!("f({parameters}) -> int")).unwrap();
    let input = signature.read_input(example).unwrap().0;
    let page = format!("{story}\n\nExample 1:\n\nConstraints:\n{lines}\n");
    read(&page, &signature.fields(), (&[input], &[Value::Int(1)]))
}

/// The rules, with `?` for a line that is left unread.
fn rules(bounds: &Bounds) -> String {
    let rules = bounds.lines.iter().map(|bound| match bound {
        Bound::Read { rule, .. } => rule.as_str(),
        Bound::Unread(_) => "?",
    });
    Vec::from_iter(rules).join("; ")
}

/// In `readings.txt`, a case is its parameters, an example, any story after `> `, the page's lines,
/// and the rules after `= `.
#[test]
fn each_wording_gives_its_rules() {
    let mut misread = Vec::new();
    for case in include_str!("readings.txt").split("\n\n") {
        let mut lines: Vec<&str> = case.lines().collect();
        let expected = lines.pop().unwrap().strip_prefix('=').unwrap().trim();
        let story = String::from_iter(
            lines.extract_if(.., |line| line.starts_with("> ")).map(|line| &line[1..]),
        );
        let actual = rules(&bounds(lines[0], lines[1], &story, &lines[2..].join("\n")));
        if actual != expected {
            misread.push(format!("{case}\n! {actual}\n"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn every_symbol_of_the_grammars_is_defined() {
    let (scope, glossary) = (Default::default(), Glossary::default());
    let lexicon = Lexicon {
        scope: &scope,
        glossary: &glossary,
        view: 0,
        nouns: None,
        topic: None,
        legend: &[],
        is_two_way: false,
    };
    for grammar in [&*ENGLISH, &*KOREAN] {
        for symbol in grammar.symbols_used() {
            let is_stretch = STRETCHES.iter().any(|(own, _)| *own == symbol);
            let is_defined =
                grammar.productions(symbol).is_some() || lexicon.read(symbol, ["", ""]).is_some();
            assert!(is_stretch || is_defined, "<{symbol}>");
        }
    }
}

#[test]
fn a_line_of_many_readings_is_given_up() {
    for part in ["a, ", "1 <= a[i] and ", "a의 원소와 ", "(", "1 이상 a 이하이고 ", "'a' or "]
    {
        let line = part.repeat(590 / part.len()) + "?";
        assert!(rules(&bounds("a: int[]", "[1]", "", &line)).ends_with('?'), "{part}");
    }
}

#[test]
fn a_stdin_page_names_the_values_of_its_samples() {
    let korean = "입력\n첫째 줄에 정점의 개수 N과 간선의 개수 M이 주어진다. (1 ≤ N ≤ 1,000, 0 ≤ M ≤ 5,000) \
        다음 M개의 줄에 간선의 양 끝점 u와 v가 주어진다. (1 ≤ u, v ≤ N, u ≠ v)\n출력\n";
    let graph = super::read_stdin(korean, &["5 3\n1 2\n2 5\n4 1\n"]).unwrap();
    assert_eq!(graph.input_format, ["N M", "values2[M][2]"]);
    assert_eq!(
        rules(&graph),
        "1 <= N <= 1000; 0 <= M <= 5000; 1 <= values2[i][0], values2[i][1] <= N; values2[i][0] != values2[i][1]"
    );
    let english = "Input\nThe first line has an integer n (1 ≤ n ≤ 105). \
        The second has n integers a1, a2, ..., an (0 ≤ ai ≤ 109).\nOutput\n";
    let list = super::read_stdin(english, &["3\n7 0 4\n"]).unwrap();
    assert_eq!(list.input_format, ["n", "a[n]"]);
    assert_eq!(rules(&list), "1 ≤ n ≤ 10^5; 0 <= a[i] <= 10^9");
    assert!(super::read_stdin("Input\nTwo numbers.\nOutput\n", &["1 2\n"]).is_none());
}
