//! Stdin/stdout problems without a generator.

use crate::found;
use crate::support::{Workspace, assert_contains, has_language};
use serde_json::json;

const SAMPLE: (&str, &str) = ("4 3\n700 800 900 650\n1 2\n2 3\n3 4\n", "4850\n");
/// It insists on the lines' structure.
const RIGHT: &str = "n, m = map(int, input().split())
weights = list(map(int, input().split()))
edges = [tuple(map(int, input().split())) for _ in range(m)]
assert len(weights) == n and all(1 <= u <= n and 1 <= v <= n and u != v for u, v in edges)
print(sum(weights[u - 1] + weights[v - 1] for u, v in edges) + 100)
";
const FORMAT: &str = r#"input-format = ["n m", "w[n]", "edges[m][2]"]
constraints = ["2 <= n <= 100", "m <= 200", "1 <= w[i] <= 1000", "edges is a simple graph on 1..n"]
"#;

#[test]
fn a_format_makes_shrinks_and_validates_inputs() {
    if !has_language("python") {
        return;
    }
    let workspace = Workspace::with_problem(FORMAT, &[SAMPLE]);
    workspace.write("right.py", RIGHT).write("wrong.py", RIGHT.replace("+ 100", "+ 100 * (m > 0)"));
    let report = found(&workspace, "p", "wrong.py", &["--against", "right.py"]);
    assert_eq!(
        (&report["found"]["input"], &report["legality"]),
        (&json!("2 0\n1 1\n"), &json!("declared"))
    );
    assert_eq!(report["dropped"], 0);

    workspace
        .write("cases/p/visible/2.in", "2 1\n5 5\n1 1\n")
        .write("cases/p/visible/2.out", "0\n");
    workspace
        .write("cases/p/visible/3.in", "2 1\n5 5 5\n1 2\n")
        .write("cases/p/visible/3.out", "0\n");
    let findings = workspace.judge(&["check", "p"]).stdout;
    assert_contains(&findings, "edges has a loop or a repeated edge");
    assert_contains(&findings, "line 2: this line has too many values");
}

#[test]
fn without_a_format_numbers_stay_on_their_lines() {
    if !has_language("python") {
        return;
    }
    let workspace = Workspace::with_problem("", &[SAMPLE]);
    workspace.write("right.py", RIGHT);
    let (code, report) = workspace.json(&["stress", "p", "right.py", "--seed=1", "--budget=2s"]);
    assert_eq!((code, &report["legality"]), (0, &json!("unknown")), "{report:#}");
    assert_contains(report["notes"][0].as_str().unwrap(), r#"["n m", "a[n]", "b[m][2]"]"#);
}

#[test]
fn a_faulty_format_is_refused_at_its_place() {
    for (entries, message) in [
        (r#""a[n]""#, "problem.toml:1:20: this is no count"),
        (r#""n", "n""#, "this name is taken"),
        (r#""n a[n][n]""#, "an entry of its own"),
        (r#""n:number""#, "the types are"),
    ] {
        let workspace = Workspace::with_problem(&format!("input-format = [{entries}]"), &[SAMPLE]);
        let output = workspace.judge(&["check", "p"]);
        assert_eq!(output.code, 2);
        assert_contains(&(output.stdout + &output.stderr), message);
    }
}
