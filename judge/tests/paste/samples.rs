//! Stdin/stdout problems from sample blocks.

use crate::support::{Workspace, assert_contains, assert_verdict, has_language};
use crate::{assert_cases, from_page, paste};

const CASES: [(&str, &str); 2] = [("2\n1 2", "3"), ("1\n7", "7")];

#[test]
fn each_site_gives_its_samples_and_its_limits() {
    let pages = [
        "합\n시간 제한\t메모리 제한\t제출\n3 초\t512 MB\t10\n문제\n더하시오.\n\n입력\n1 ≤ N ≤ 9\n\n출력\n합을 출력한다.\n\n\
         예제 입력 1 \n2\n1 2\n예제 출력 1 \n3\n두 수를 더하면 3이다.\n\n예제 입력 2 복사\n1\n7\n예제 출력 2 복사\n7\n출처\n누군가\n",
        "A - Sum\nTime Limit: 3 sec / Memory Limit: 512 MiB\nInput\nN\nOutput\nPrint the sum.\n\n\
         Sample Input 1\nCopy\n2\n1 2\nSample Output 1\nCopy\n3\nWe have \n1+2=3, so that is the sum.\n\n\
         Sample Input 2Copy\n1\n7\nSample Output 2Copy\n7\n",
        "A. Sum\ntime limit per test3 seconds\nmemory limit per test512 megabytes\nInput\nThe first line holds n.\n\n\
         Output\nPrint the sum.\n\nExamples\nInputCopy\n2\n1 2\nOutputCopy\n3\nInputCopy\n1\n7\nOutputCopy\n7\nNote\nEasy\n",
        "<p>time limit: 3000 ms, memory limit: 512MB</p><h3>Input</h3><p>n</p><h3>Examples</h3><div>Input<div>Copy</div></div>\
         <pre><div>2</div><div>1 2</div></pre><div>Output</div><pre>3</pre><div>Input</div><pre>1<br>7</pre>\
         <div>Output</div><pre>7</pre><p>Fine</p>",
        "Time limit 3 s, memory limit 512 MB\n\n### 입력 예시 1\n```\n2\n1 2\n```\n### 출력 예시 1\n```\n3\n```\n\
         ### 입력 예시 2\n```\n1\n7\n```\n### 출력 예시 2\n```\n7\n```\n",
        "<p>CPU Time limit 3 seconds. Memory limit 512 MB</p>\
         <table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr><tr><td><pre>2\n1 2</pre></td><td><pre>3</pre></td></tr></table>\
         <table><tr><th>Sample Input 2</th><th>Sample Output 2</th></tr><tr><td><pre>1\n7</pre></td><td><pre>7</pre></td></tr></table>",
    ];
    for page in pages {
        let workspace = from_page(page);
        assert_cases(&workspace, &CASES, page);
        let manifest = workspace.read("cases/p/problem.toml");
        assert_contains(&manifest, "# signature");
        assert_contains(&manifest, "time-limit = \"3s\"\nmemory-limit = \"512MB\"");
    }
}

#[test]
fn a_sample_keeps_lines_that_look_like_labels_markup_or_prose() {
    let samples = [
        ("2", "Case 1: 5\nCase 2: 6"),
        ("3", "  *\n***\n**a**\n## #"),
        ("", "Hello"),
        ("[1,2]\n\nx = 1", "ALICE\n\nBOB"),
        ("1", "Set 1\nThe last one is the winner."),
        ("4", "Solution 1:\n5\n\nSolution 2:\n6"),
    ];
    for (input, output) in samples {
        let page = format!("예제 입력 1\n{input}\n예제 출력 1\n{output}\n힌트\n없음\n");
        assert_cases(&from_page(&page), &[(input, output)], &page);
    }
}

#[test]
fn prose_that_was_cut_from_an_output_is_named() {
    let page = "Sample Input 1\n1\nSample Output 1\nYes\nThe answer here is yes.\n";
    let output = paste(&Workspace::empty(), &["new", "p", "--from", "-"], page);
    assert_contains(&output.stderr, "before `The answer here is yes.`");
}

#[test]
fn samples_are_added_under_any_labels() {
    let workspace = Workspace::with_problem("", &[("2\r\n1 2 \r\n", "3")]);
    let text = "Input\n2\n1 2\nOutput\n3\n\nInput\n[a]\nOutput\nb c\n";
    let output = paste(&workspace, &["add", "p"], text);
    assert_contains(&output.stdout, "1 duplicate");
    assert_eq!(paste(&workspace, &["add", "p"], "Input: 4 5\nOutput: 9\n").code, 0);
    let expected = [("2\r\n1 2 \r", "3"), ("[a]", "b c"), ("4 5", "9")];
    assert_cases(&workspace, &expected, text);
}

fn sample_page(input: &str, output: &str) -> String {
    format!("Sample Input 1\n{input}\nSample Output 1\n{output}\n")
}

#[test]
fn lines_are_compared_only_where_a_sample_shows_that_spacing_matters() {
    let pages = [
        (sample_page("3", "  *\n **\n***"), "lines"),
        (sample_page("2", " *\n***"), "lines"),
        (sample_page("3", "***\n **\n  *"), "lines"),
        (sample_page("2", " 9\n10"), "lines"),
        (sample_page("2", "a   b"), "lines"),
        (sample_page("3", "   /\\\n  /..\\\n /....\\"), "lines"),
        (sample_page("<pre>3</pre>", "<pre>  *\n **\n***</pre>"), "lines"),
        (sample_page("2", "1 2  \n3 4 "), "exact"),
        (sample_page("2", "  1 2\n  3 4"), "exact"),
        (sample_page("3", "1\n    2\n    3"), "exact"),
        (sample_page("3", " 1\n2\n3"), "exact"),
        // The stored answer has the page's indentation, which no right program prints.
        (sample_page("  3", "    *\n   **\n  ***"), "exact"),
        (sample_page("<pre>2</pre>", "<pre>\n\n *\n**</pre>"), "exact"),
        ("<p>Sample Input 1</p><p>2</p><p>Sample Output 1</p><p>1\n    2</p>".into(), "exact"),
    ];
    for (page, compare) in pages {
        let output = paste(&Workspace::empty(), &["new", "p", "--from", "-", "--json"], &page);
        assert_eq!(output.json()["compare"], compare, "{page}");
    }
}

#[test]
fn stars_on_the_wrong_side_are_wrong() {
    if !has_language("python") {
        return;
    }
    let workspace = from_page(sample_page("3", "  *\n **\n***"));
    let stars = |side| format!("for n in 1, 2, 3:\n    print(('*' * n).{side}(3) + ' ')\n");
    assert_verdict(&workspace.submit("right.py", &stars("rjust"), &[]), "AC");
    assert_verdict(&workspace.submit("left.py", &stars("ljust"), &[]), "WA");
}

#[test]
fn only_sentences_about_the_answer_loosen_the_comparison() {
    let settings = |wording: &str| {
        let page = format!("{wording}\n\n{}", sample_page("1", "1.50"));
        let manifest = from_page(page).read("cases/p/problem.toml");
        ["\nseveral-answers = true", "\ntolerance = 1e-2"].map(|line| manifest.contains(line))
    };
    assert_eq!(settings("아무 답이나 출력한다."), [true, false]);
    assert_eq!(settings("Print the weights in any order."), [true, false]);
    assert_eq!(settings("정답과의 차이는 0.01까지 허용한다."), [false, true]);
    assert_eq!(settings("카드 중 아무거나 한 장을 뽑는다. 차이는 0.01 단위이다."), [false, false]);
}
