use crate::support::{Workspace, assert_contains};
use crate::{script, verdicts};
use serde_json::json;

/// The solution runs each input as a command, and `echo ok` is right.
fn workspace(manifest: &str, cases: &[(&str, &str)]) -> Workspace {
    let workspace = Workspace::with_problem(manifest, &[]);
    for (name, input) in cases {
        workspace
            .write(&format!("cases/p/{name}.in"), input)
            .write(&format!("cases/p/{name}.out"), "ok");
    }
    workspace.write("solutions/p/s.sh", script("sh"));
    workspace
}

const PASS: &str = "echo ok";
const FAIL: &str = "echo no";

#[test]
fn a_group_pays_for_each_case_or_for_all() {
    let manifest =
        "[groups.a]\npoints = 20\n[groups.b]\npoints = 30\n[groups.c]\npoints-per-case = 25";
    let cases = [
        ("visible/1", PASS),
        ("hidden/a/1", PASS),
        ("hidden/b/1", PASS),
        ("hidden/b/2", FAIL),
        ("hidden/c/1", PASS),
        ("hidden/c/2", FAIL),
    ];
    let workspace = workspace(manifest, &cases);
    let groups = [("a", 20.0, 20.0), ("b", 0.0, 30.0), ("c", 25.0, 50.0)];
    let groups =
        groups.map(|(name, points, total)| json!({"name": name, "points": points, "total": total}));
    let score = &workspace.json(&["run"]).1["results"][0]["score"];
    assert_eq!(*score, json!({"points": 45.0, "total": 100.0, "groups": groups}));
    assert_contains(&workspace.judge(&["run"]).stdout, "45/100");
}

#[test]
fn efficiency_gives_the_two_part_score() {
    let cases = [
        ("visible/1", PASS),
        ("hidden/1", PASS),
        ("hidden/efficiency/1", PASS),
        ("hidden/efficiency/2", FAIL),
    ];
    let manifests = [
        ("", "정확성: 50.0\n효율성: 25.0\n합계: 75.0 / 100.0"),
        (
            "groups.efficiency.points-per-case = 15",
            "정확성: 70.0\n효율성: 15.0\n합계: 85.0 / 100.0",
        ),
    ];
    for (manifest, score) in manifests {
        let printed = workspace(manifest, &cases).judge(&["run", "--format", "programmers"]).stdout;
        assert_contains(&printed, "효율성  테스트\n테스트 1 〉\t통과");
        assert_contains(&printed, score);
    }
}

#[test]
fn a_group_has_its_own_time_limit() {
    let slow = "i=0; while [ $i -lt 200000 ]; do i=$((i + 1)); done; echo ok";
    let manifest = "time-limit = '20s'\n[groups.tight]\ntime-limit = '10ms'";
    let (_, report) =
        workspace(manifest, &[("hidden/1", slow), ("hidden/tight/1", slow)]).json(&["run"]);
    assert_eq!(verdicts(&report["results"][0]), "AC TLE");
}

#[test]
fn unsound_groups_are_refused_with_their_line() {
    let manifests = [
        ("\n[groups.smal]\npoints = 1", "did you mean `small`"),
        ("\n[groups.small]\npoints = 1\npoints-per-case = 1", "two kinds of points"),
        ("\n[groups.small]\npoints = -1", "from 0"),
        ("[groups.small]\npoint = 1", "`points`"),
    ];
    for (manifest, message) in manifests {
        let output = workspace(manifest, &[("hidden/small/1", PASS)]).judge(&["run"]);
        assert_eq!(output.code, 2);
        assert_contains(&output.stderr, "problem.toml:2:");
        assert_contains(&output.stderr, message);
    }
}
