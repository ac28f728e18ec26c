//! Cases for a problem that exists.

use crate::support::{Workspace, assert_contains, has_language};
use crate::{assert_cases, paste, stored};

const SIGNATURE: &str = "signature = \"repeat(s: string, n: int) -> string\"\n";
const CASES: [(&str, &str); 2] =
    [("s = \"a\"\nn = 2", "\"aa\""), ("s = \"b c\"\nn = 1", "\"b c\"")];

fn with_reference() -> Workspace {
    let manifest = format!("{SIGNATURE}reference = \"right\"\nconstraints = [\"0 <= n <= 5\"]\n");
    let workspace = Workspace::with_problem(&manifest, &[]);
    workspace.write("solutions/p/right.py", "def repeat(s, n):\n    assert s\n    return s * n\n");
    workspace
}

#[test]
fn many_examples_are_read_in_every_form() {
    let pastes = [
        "Input: s = \"a\", n = 2\nOutput: \"aa\"\nExplanation: twice\n\nInput: n = 1, s = 'b c'\nOutput: “b c”",
        "s\tn\tresult\n\"a\"\t2\t\"aa\"\n\"b c\"\t1\t\"b c\"\n",
        "| n | s | 값 |\n|--|--|--|\n| 2 | \"a\" | \"aa\" |\n| 1 | \"b c\" | \"b c\" |\n",
        "s\tn\treturn\na\t2\taa\nb c\t1\tb c\n",
        "\"a\"  2  \"aa\"\n\"b c\"  1  \"b c\"\n",
        "테스트 1\n입력값 〉\t\"a\", 2\n기댓값 〉\t\"aa\"\n실행 결과 〉\t실행한 결괏값 \"x\"이 기댓값 \"aa\"과 다릅니다.\n출력 〉\t7\n\
         테스트 2\n입력값 〉\t\"b c\", 1\n기댓값 〉\t\"b c\"\n실행 결과 〉\t테스트를 통과하였습니다.\n",
        "Input\ns =\n\"a\"\nn =\n2\nStdout\nhi\nOutput\n\"wrong\"\nExpected\n\"aa\"\n\
         Input\ns =\n\"b c\"\nn =\n1\nOutput\n\"b c\"\nExpected\n\"b c\"\n",
        "s = \"a\"\nn = 2\nOutput: \"aa\"\ns = \"b c\"\nn = 1\nOutput: \"b c\"\n",
    ];
    for text in pastes {
        let workspace = Workspace::with_problem(SIGNATURE, &[]);
        let output = paste(&workspace, &["add", "p"], text);
        assert_eq!(output.code, 0, "{text}\n{output:?}");
        assert_cases(&workspace, &CASES, text);
    }
}

#[test]
fn the_reference_solution_answers_inputs_that_come_alone() {
    if !has_language("python") {
        return;
    }
    let pastes = [
        "\"a\"\n2\n\"b c\"\n1\n",
        "s = \"a\", n = 2\ns = \"b c\", n = 1\n",
        "입출력 예\ns\tn\n\"a\"\t2\n\"b c\"\t1\n",
        "Input: s = \"a\", n = 2\nInput: s = \"b c\", n = 1\n",
    ];
    for text in pastes {
        let workspace = with_reference();
        let output = paste(&workspace, &["add", "p"], text);
        assert_contains(&output.stdout, "reference solution `right` supplied");
        assert_cases(&workspace, &CASES, text);
    }
    let program = Workspace::with_problem("reference = \"sum\"", &[]);
    program.write("solutions/p/sum.py", "print(sum(map(int, input().split())))\n");
    assert_eq!(paste(&program, &["add", "p"], "1 2\n").code, 0);
    assert_cases(&program, &[("1 2", "3")], "a program's input");
}

#[test]
fn one_refused_case_refuses_the_paste_unless_it_is_forced() {
    if !has_language("python") {
        return;
    }
    let good = "Input: s = \"a\", n = 2\nOutput: \"aa\"\n";
    let refusals = [
        ("Input: s = \"a\", n = 6\nOutput: \"aaaaaa\"", "`0 <= n <= 5`: n is 6", 0),
        ("Input: s = \"a\", n = 1\nOutput: \"b\"", "`right` gives `\"a\"`", 0),
        ("Input: s = \"a\", n = 2\nOutput: \"b\"", "the same input and another answer", 2),
        ("Input: s = \"\", n = 1", "gets RE", 2),
        ("Input: s = 1, n = 1\nOutput: \"b\"", "not `string`", 2),
    ];
    for (bad, reason, forced) in refusals {
        let (workspace, text) = (with_reference(), format!("{good}{bad}"));
        let output = paste(&workspace, &["add", "p"], &text);
        assert_eq!((output.code, stored(&workspace).len()), (2, 0), "{output:?}");
        assert_contains(&output.stderr, "<stdin>:3:");
        assert_contains(&output.stderr, reason);
        let output = paste(&workspace, &["add", "p", "--force"], &text);
        assert_eq!((output.code, stored(&workspace).len() as i32), (forced, 2 - forced));
    }
}

#[test]
fn a_validator_refuses_too() {
    if !has_language("python") {
        return;
    }
    let workspace = Workspace::with_problem("validator = \"small.py\"", &[]);
    workspace.write("cases/p/small.py", "assert int(input()) < 10, 'too large'\n");
    let output = paste(&workspace, &["add", "p"], "Sample Input\n10\nSample Output\n1\n");
    assert_eq!(output.code, 2);
    assert_contains(&output.stderr, "too large");
    assert_eq!(paste(&workspace, &["add", "p"], "Sample Input\n9\nSample Output\n1\n").code, 0);
}

#[test]
fn an_input_alone_needs_a_reference_solution() {
    let output = paste(&Workspace::with_problem(SIGNATURE, &[]), &["add", "p"], "\"a\", 1");
    assert_eq!(output.code, 2);
    assert_contains(&output.stderr, "reference = ");
}

#[test]
fn duplicates_are_recognised_in_any_spelling_and_hidden_data_stays_hidden() {
    let workspace = Workspace::with_problem(SIGNATURE, &[("'a'\n2", "aa")]);
    workspace.write("cases/p/hidden/7.in", "\"z\", 1").write("cases/p/hidden/7.out", "\"secret\"");
    workspace.write("more.txt", "\"a\"\t2\t\"aa\"\n\"q\"\t1\t\"q\"\n\"q\"\t1\t\"q\"\n");
    let (code, report) = workspace.json(&["add", "p", "more.txt", "--hidden"]);
    assert_eq!(code, 0);
    assert_eq!(report["added"], serde_json::json!(["hidden/8"]));
    assert_eq!(report["duplicates"], serde_json::json!(["visible/1", "hidden/8"]));
    assert_eq!(workspace.read("cases/p/hidden/8.out"), "\"q\"\n");
    let conflict = paste(&workspace, &["add", "p"], "\"z\"\t1\t\"z\"");
    assert_contains(&conflict.stderr, "hidden/7 has the same input");
    assert!(!conflict.stderr.contains("secret"));
}

#[test]
fn a_bad_row_is_reported_on_its_own_line() {
    let workspace = Workspace::with_problem(SIGNATURE, &[]);
    let output = paste(&workspace, &["add", "p"], "\"a\"\t1\t\"a\"\n\"b\"\t1\t\"b\"\n\"c\"\n");
    assert_eq!((output.code, stored(&workspace).len()), (2, 0));
    assert_contains(&output.stderr, "<stdin>:3:");
    assert_contains(&output.stderr, "`n` is missing");
}
