//! From a copied page to a search: what is legal, what is assumed, and what is only partly known.

use crate::found;
use crate::support::{Workspace, assert_contains, has_language};
use serde_json::json;

const ROADS: &str = "Roads

An undirected graph has n towns, and roads[i] = [ai, bi] joins two. Count the ends of its roads.

Example 1:
Input: n = 3, roads = [[0,1],[2,1]]
Output: 4

Constraints:
2 <= n <= 50
1 <= roads.length <= 100
0 <= ai, bi < n
ai != bi
There are no repeated edges.
";
const BY_LENGTH: &str = "def ends(n, roads):\n    return 2 * len(roads)\n";
const BY_SET: &str = "def ends(n, roads):\n    return len({(a, b) for a, b in roads} | {(b, a) for a, b in roads})\n";

fn from_page(page: &str) -> Workspace {
    let workspace = Workspace::empty();
    workspace.write("page.txt", page).write("length.py", BY_LENGTH).write("set.py", BY_SET);
    assert_eq!(workspace.judge(&["new", "p", "--from", "page.txt"]).code, 0);
    workspace
}

fn search(workspace: &Workspace, words: &[&str]) -> (i32, serde_json::Value) {
    workspace.json(&[&["stress", "p", "--seed=1", "--budget=2s"], words].concat())
}

#[test]
fn right_solutions_that_differ_on_illegal_inputs_are_not_accused() {
    if !has_language("python") {
        return;
    }
    let workspace = from_page(ROADS);
    let (code, report) = search(&workspace, &["set.py", "--against", "length.py"]);
    assert_eq!((code, &report["legality"]), (0, &json!("declared")), "{report:#}");
    assert!(report["tried"].as_u64() > Some(1) && report["unchecked"].is_null());
}

#[test]
fn an_unread_line_is_named_and_one_deleted_line_lifts_what_it_made_the_judge_assume() {
    if !has_language("python") {
        return;
    }
    const LINE: &str = "Nobody builds a road twice.";
    let workspace = from_page(&ROADS.replace("There are no repeated edges.", LINE));
    let (code, report) = search(&workspace, &["set.py", "--against", "length.py"]);
    assert_eq!(
        (code, &report["legality"], &report["unchecked"]),
        (0, &json!("partial"), &json!([LINE]))
    );

    let path = "cases/p/problem.toml";
    let manifest =
        workspace.read(path).replace("# reference = \"solution\"", "reference = \"length.py\"");
    workspace.write(path, &manifest);
    for command in ["gen", "check"] {
        assert_contains(&workspace.judge(&[command, "p"]).stdout, LINE);
    }
    assert_eq!(workspace.json(&["submit", "p", "set.py"]).0, 0);

    let (declared, _) = manifest.split_once("assumed = [").unwrap();
    workspace.write(path, format!("{declared}assumed = []\n"));
    let output = workspace.judge(&["stress", "p", "set.py", "--seed=1", "--budget", crate::AMPLE]);
    assert_eq!(output.code, 1);
    assert_contains(&output.stdout, &format!("cannot enforce:\n  - {LINE}"));
}

#[test]
fn a_manifest_with_no_assumptions_gets_them_from_its_todo_lines() {
    if !has_language("python") {
        return;
    }
    let manifest = "signature = \"ends(n: int, roads: int[][]) -> int\"\nconstraints = [\n    \
        \"2 <= n <= 50\",\n    # TODO: There are no repeated edges.\n]\n";
    let workspace = Workspace::with_problem(manifest, &[("n = 3\nroads = [[0,1],[2,1]]", "4")]);
    workspace.write("length.py", BY_LENGTH).write("set.py", BY_SET);
    let (code, report) = search(&workspace, &["set.py", "--against", "length.py"]);
    assert_eq!((code, &report["unchecked"]), (0, &json!(["There are no repeated edges."])));
}

#[test]
fn an_assumption_refuses_no_case_and_gives_way_to_one() {
    let manifest = "signature = \"f(n: int) -> int\"\nconstraints = [\"1 <= n <= 9\"]\nassumed = [\"n is odd\"]";
    let workspace = Workspace::with_problem(manifest, &[("n = 3", "3")]);
    workspace.write("f.sh", "#!/bin/sh\nread name is n\necho $n\n");
    let tried =
        || workspace.json(&["stress", "p", "f.sh", "--budget", crate::AMPLE]).1["tried"].clone();
    assert_eq!(tried(), 5);
    workspace.write("even.txt", "Input: n = 4\nOutput: 4\n");
    assert_eq!(workspace.judge(&["add", "p", "even.txt"]).code, 0);
    assert_eq!(tried(), 9);
}

#[test]
fn a_predicate_decides_what_no_constraint_says() {
    if !has_language("python") {
        return;
    }
    let manifest = "signature = \"f(n: int) -> int\"\nconstraints = [\"1 <= n <= 50\"]\npredicate = \"legal.py\"";
    let workspace = Workspace::with_problem(manifest, &[("n = 4", "4")]);
    workspace.write("cases/p/legal.py", "def legal(n):\n    return round(n ** 0.5) ** 2 == n\n");
    workspace.write("f.py", "def f(n):\n    assert n < 10\n    return n\n");
    assert_eq!(found(&workspace, "p", "f.py", &[])["found"]["input"], "n = 16\n");
    workspace.write("case.txt", "Input: n = 5\nOutput: 5\n");
    assert_contains(&workspace.judge(&["add", "p", "case.txt"]).stderr, "the predicate `legal.py`");
    workspace.write("cases/p/legal.py", "def legal(n):\n    return n.no\n");
    assert_eq!(workspace.judge(&["stress", "p", "f.py"]).code, 3);
}

#[test]
fn a_design_keeps_to_its_ranges_and_shrinks_to_the_calls_that_matter() {
    if !has_language("python") {
        return;
    }
    let workspace = from_page(
        "Shelf\n\nShelf(int size) makes one.\n1.\u{a0}put(int\u{a0}at, int value) stores.\nint get(int at) reads, or gives 0.\n\n\
         Example 1:\nInput\n[\"Shelf\",\"put\",\"get\"]\n[[2],[1,5],[1]]\nOutput\n[null,null,5]\n\n\
         Constraints:\n1 <= size <= 100\n0 <= at < size\n1 <= value <= 9\nAt most 200 calls will be made to put and get.\n",
    );
    let right = "class Shelf:\n    def __init__(self, size):\n        self.all = [0] * size\n    \
        def put(self, at, value):\n        self.all[at] = value\n    def get(self, at):\n        return self.all[at]\n";
    workspace.write("right.py", right).write("wrong.py", right.replace("] = value", "] += value"));
    let (code, report) = search(&workspace, &["right.py"]);
    assert_eq!(
        (code, &report["legality"], &report["unjudged"]),
        (0, &json!("declared"), &json!(0))
    );
    let input = &found(&workspace, "p", "wrong.py", &["--against", "right.py"])["found"]["input"];
    assert_contains(input.as_str().unwrap(), r#"["Shelf","put","put","get"]"#);
}
