//! The keys of `problem.toml` that users write themselves, and the signatures that they have stored.

use crate::support::{Workspace, assert_contains, assert_verdict, has_language};

const CYCLE: &str = r#"signature = "f(head: ListNode) -> bool"
input = "head: ListNode, pos: int"
build = { head = "cycle(head, pos)" }"#;

fn with_api(gives: &str) -> String {
    let api = format!("[[api]]\nsignature = \"ask(a: int, b: int) -> int\"\ngives = \"{gives}\"");
    format!("signature = \"f(n: int) -> int\"\ninput = \"n: int, rows: int[][], on: bool\"\n{api}")
}

#[test]
fn a_formula_means_what_it_would_in_python() {
    if !has_language("python") {
        return;
    }
    let formulas = [
        ("a - b - 1", "-3"),
        ("1 + a * -b", "-14"),
        ("rows[1][a - 3] + len(rows[0]) * len(rows)", "13"),
        ("1 < a < b <= 5", "1"),
        ("1 < b < a", "0"),
        ("7 if not on or a > b else 8 if a == 3 and n != 0 else 9", "8"),
        ("0 if b >= len(rows) else rows[b][0]", "0"),
    ];
    for (formula, value) in formulas {
        let workspace =
            Workspace::with_problem(&with_api(formula), &[("1, [[4,5],[9]], true", value)]);
        assert_verdict(&workspace.submit("a.py", "def f(n):\n    return ask(3, 5)\n", &[]), "AC");
    }
    let workspace = Workspace::with_problem(&with_api("rows[a][0]"), &[("1, [[4]], true", "4")]);
    assert_verdict(&workspace.submit("a.py", "def f(n):\n    return ask(-1, 0)\n", &[]), "RE");
}

#[test]
fn a_key_that_cannot_work_is_an_error_at_its_line() {
    let manifests = [
        (with_api("row[a]"), ":5:", "did you mean `rows`?"),
        (with_api("rows[a]"), ":5:", "add an index"),
        (with_api("a / b"), ":5:", "an operator"),
        (with_api(&"(".repeat(900)), ":5:", "nest more than"),
        (with_api("a").replace("b: int", "b: string"), ":4:", "takes integers"),
        (with_api("a") + "\ndoes = ['a = 1']", ":6:", "cannot be changed"),
        (with_api("a") + "\ndoes = ['at = 1']", ":6:", "neither an argument"),
        (with_api("a").replace("gives", "# gives"), ":4:", "`gives`"),
        (CYCLE.replace("head, pos", "pos, head"), ":3:", "builds nothing"),
        (CYCLE.replace("head, pos", "head, post"), ":3:", "did you mean `pos`?"),
        (CYCLE.replace("input", "# input"), ":3:", "needs `input`"),
        (format!("{CYCLE}\nreturns = \"copy\""), ":4:", "returns one"),
        (format!("{CYCLE}\nundone-by = \"g\""), ":4:", "one argument"),
        ("signature = \"f(n: int) -> int\"\niterator = true".into(), ":2:", "all that it yields"),
        ("signature = \"f(n: int) -> int\"\nmethods = [\"g()\"]".into(), ":2:", "class Name"),
    ];
    for (manifest, line, words) in manifests {
        let checked = Workspace::with_problem(&manifest, &[]).judge(&["run", "p"]);
        assert_eq!(checked.code, 2, "{manifest}");
        assert_contains(&checked.stderr, &format!("problem.toml{line}"));
        assert_contains(&checked.stderr, words);
    }
}

#[test]
fn a_case_that_describes_no_nodes_is_an_error_in_its_file() {
    let shaped = |shape| format!("signature = \"f(a: {shape}) -> bool\"");
    let cases = [
        (CYCLE.to_owned(), "[1,2], 2", "`pos` cannot be built"),
        (shaped("GraphNode"), "[[2],[3]]", "a neighbour"),
        (shaped("RandomListNode"), "[[1,1]]", "outside the list"),
        (shaped("NaryTreeNode"), "[1,2]", "the root"),
        (shaped("NaryTreeNode"), "[1,null,null,2]", "no parent"),
        (shaped("MultilevelListNode"), "[1,null,null,2]", "no parent"),
        (shaped("Employee"), "[1,2]", "each of its fields"),
        (shaped("QuadTreeNode"), "[[2,0]]", "0s and 1s"),
    ];
    for (manifest, input, words) in cases {
        let workspace = Workspace::with_problem(&manifest, &[(input, "true")]);
        let run = workspace.write("solutions/p/a.py", "").judge(&["run", "p"]);
        assert_contains(&run.stderr, "visible/1.in:1:");
        assert_contains(&run.stderr, words);
    }
}

#[test]
fn signatures_that_give_a_node_its_notation_still_work() {
    if !has_language("python") {
        return;
    }
    let clone = "class Solution:\n    def f(self, it: 'Node') -> 'Node':\n        return copy.deepcopy(it)\n";
    let count =
        "class Solution:\n    def f(self, it: 'Node') -> int:\n        return len(it.children)\n";
    let stored = [
        ("f(adjList: int[][]) -> int[][]", "[[3,2],[1],[1]]", "[[3,2],[1],[1]]", clone),
        ("f(head: any[][]) -> any[][]", "[[7,null],[3,0]]", "[[7,null],[3,0]]", clone),
        ("f(root: any[]) -> int", "[1,null,2,3]", "2", count),
        (
            "f(head: int[]) -> int[]",
            "[1,2]",
            "[2]",
            "def f(head: ListNode):\n    return head.next\n",
        ),
    ];
    for (signature, input, answer, code) in stored {
        let workspace =
            Workspace::with_problem(&format!("signature = \"{signature}\""), &[(input, answer)]);
        assert_verdict(&workspace.submit("a.py", code, &[]), "AC");
    }
}

#[test]
fn only_the_marked_region_of_an_editors_file_is_graded() {
    if !has_language("python") {
        return;
    }
    let workspace = Workspace::with_problem("signature = \"f(n: int) -> int\"", &[("1", "2")]);
    for start in ["start", "begin"] {
        let file = |body: &str| {
            format!(
                "from leetgo_py import *\n# @lc code={start}\ndef f(n):\n    {body}\n# @lc code=end\nrun(input())\n"
            )
        };
        assert_verdict(&workspace.submit("a.py", &file("return 2 * n"), &[]), "AC");
        let crashed = workspace.submit("a.py", &file("return n / 0"), &[]);
        assert_contains(crate::support::log(&crashed), "line 4");
    }
}
