//! Searches, splits and comparisons.

use crate::fixtures::{
    MANIFEST, RIGHT, SECRETS, WRONG, add_reference, column, python, with, workspace,
    workspace_with_accounts,
};
use crate::harness::{Machine, Nats, Server, wait_for};
use crate::support::{Workspace, assert_contains, assert_verdict, has_language, has_program};
use serde_json::{Value, json};

fn search(source: &str, budget_ms: u64) -> Value {
    with(python(source), json!({"budget_ms": budget_ms, "seed": 7}))
}

/// On this machine, and then through a worker. Either has one slot.
fn each_way(check: impl Fn(&Workspace, &Server)) {
    if !has_language("python") {
        return;
    }
    let ready = || {
        let workspace = workspace();
        add_reference(&workspace);
        workspace
    };
    let workspace = ready();
    check(&workspace, &Server::start(&workspace, &["-j", "1"]));
    if has_program("nats-server") {
        let (workspace, nats, machine) = (ready(), Nats::start(&[]), Machine::new());
        let _worker = machine.worker(&nats);
        check(&workspace, &Server::start(&workspace, &["--nats", &nats.url()]));
    }
}

#[test]
fn a_search_gives_the_command_lines_document() {
    each_way(|workspace, server| {
        let mut result = server.client().analyse("searches", &search(WRONG, 60_000));
        workspace.write("wrong.py", WRONG);
        let (_, mut own) = workspace.json(&["stress", "p", "wrong.py", "--seed", "7"]);
        assert_eq!(
            (&result["found"]["output"], &result["found"]["answer"]),
            (&json!("100"), &json!("101"))
        );
        for document in [&mut result, &mut own] {
            for varying in ["/found/after_ms", "/tried", "/shared"] {
                assert!(document.pointer_mut(varying).unwrap().take().is_number());
            }
        }
        assert_eq!(result, own);
    });
}

#[test]
fn no_submission_waits_for_a_search_and_a_search_shows_its_progress() {
    each_way(|_, server| {
        let client = server.client();
        let ids = [(); 3].map(|()| client.queue("searches", &search(RIGHT, 60_000)));
        let read = |id: i64| client.read(&format!("/api/searches/{id}"));
        wait_for("progress", || {
            read(ids[0])["progress"]["tried"].as_u64().filter(|tried| *tried > 0)
        });
        assert_verdict(&client.grade(RIGHT), "AC");
        assert_eq!(ids.map(|id| read(id)["status"].take()), ["running", "queued", "queued"]);
        client.get(&format!("/api/submissions/{}", ids[0])).expect(404);
        assert_eq!(column(&client.read("/api/submissions")["submissions"], "id"), json!([4]));
    });
}

#[test]
fn searches_take_up_no_room_of_the_submissions_and_outlast_a_stop() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace();
    add_reference(&workspace);
    let mut server = Server::start(&workspace, &["--max-queue", "1"]);
    let client = server.client();
    let id = client.queue("searches", &search(RIGHT, 60_000));
    client.send("POST /api/searches", &search(RIGHT, 100)).expect(429);
    client.send("POST /api/searches", &search(RIGHT, 60_001)).expect(400);
    assert_verdict(&client.grade(RIGHT), "AC");
    assert_eq!(server.process.terminate(), Some(0));

    workspace.write("solutions/p/right.py", WRONG);
    let server = Server::start(&workspace, &[]);
    assert_eq!(server.client().report("searches", id)["found"]["answer"], "100");
}

#[test]
fn a_search_draws_on_no_hidden_case_and_names_no_file_of_the_servers() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace_with_accounts();
    add_reference(&workspace);
    let server = Server::start(&workspace, &["--accounts", "--reveal"]);
    let [one, two] = ["one", "two"].map(|name| server.client_for(&workspace, name));
    let only_hidden = format!("def add(a, b):\n    return a + b + (a == {})", SECRETS[0]);
    assert_verdict(&one.grade(&only_hidden), "WA");
    let id = one.queue("searches", &search(&only_hidden, 1500));
    let result = one.report("searches", id);
    assert!(result["found"].is_null() && result["tried"].as_u64() > Some(0), "{result:#}");
    two.get(&format!("/api/searches/{id}")).expect(404);

    let error = |source| one.analyse("searches", &search(source, 1500))["errors"].to_string();
    assert_contains(&error("def add(a, b:"), "SyntaxError");
    workspace.write("solutions/p/right.py", "def add(a, b: private_code(");
    let told = error(RIGHT);
    assert_contains(&told, "the reference solution cannot run");
    assert!(!told.contains("private_code"), "{told}");
    workspace.write("cases/p/problem.toml", format!("{MANIFEST}constraints = ['a > b', 'b > a']"));
    let told = error(RIGHT);
    assert_contains(&told, "no legal input");
    assert!(!told.contains("cases/p"), "{told}");
}

#[test]
fn a_split_of_accepted_solutions_becomes_a_case_that_regrades_them() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace_with_accounts();
    workspace.write(
        "cases/p/problem.toml",
        format!("{MANIFEST}constraints = ['0 <= a', '0 <= b <= 9']"),
    );
    let server = Server::start(&workspace, &["--accounts"]);
    let [root, one, two] = ["root", "one", "two"].map(|name| server.client_for(&workspace, name));
    let split = json!({"problem": "p", "budget_ms": 60_000});
    assert_verdict(&one.grade(RIGHT), "AC");
    root.send("POST /api/splits", &split).expect(400);
    assert_verdict(&two.grade("def add(a, b):\n    return a + min(b, 5)"), "AC");

    let id = root.queue("splits", &split);
    let found = root.report("searches", id)["found"].take();
    assert_eq!(found["input"], "a = 0\nb = 6\n");
    assert_eq!(column(&found["groups"], "solutions"), json!([["one #1"], ["two #2"]]));
    let keep = |body| root.send(&format!("POST /api/searches/{id}/case"), &body);
    keep(json!({"hidden": true})).expect(400);
    let kept = keep(json!({"hidden": true, "group": 0, "regrade": true})).json();
    assert_eq!(kept, json!({"name": "hidden/stress-1", "new": true, "queued": 2}));
    assert_eq!(workspace.read("cases/p/hidden/stress-1.out"), "6\n");
    assert_eq!([1, 2].map(|id| root.result(id)["verdict"].take()), ["AC", "WA"]);
    assert_eq!(keep(json!({"group": 0})).json()["new"], false);
}

#[test]
fn a_comparison_outlasts_a_stop_and_has_growth_plots_and_nothing_of_a_hidden_case() {
    if !has_language("python") {
        return;
    }
    let manifest = "signature = 'top(v: int[]) -> int'\nconstraints = ['1 <= len(v) <= 8', '0 <= v[i] <= 10^9']";
    let workspace = Workspace::with_problem(manifest, &[("[1,2]", "2")]);
    workspace.write("cases/p/hidden/1.in", format!("[{}]", SECRETS[0]));
    workspace.write("cases/p/hidden/1.out", SECRETS[0]);
    let mut server = Server::start(&workspace, &[]);
    let client = server.client();
    let counting = "import sys\ndef top(v):\n    print('judge:count n', v[0], file=sys.stderr)\n    return max(v)";
    let exiting = format!(
        "import sys\ndef top(v):\n    if v[0] == {}: sys.exit(77)\n    return max(v)",
        SECRETS[0]
    );
    let ids = [counting, &exiting].map(|source| client.submit(source));
    client.send("POST /api/comparisons", &json!({"submissions": [1, 1]})).expect(400);

    let id = client.queue("comparisons", &json!({"submissions": ids}));
    let status = || client.read(&format!("/api/comparisons/{id}"))["status"].take();
    wait_for("its start", || (status() != "queued").then_some(()));
    assert_eq!(server.process.terminate(), Some(0));
    let server = Server::start(&workspace, &[]);
    let result = server.client().report("comparisons", id);
    assert_eq!((&result["agree"], &result["scale"]["largest"]), (&json!(false), &json!(8)));
    assert_eq!(result["solutions"][0]["counts"], json!({"n": 1}));
    assert_contains(result["plots"][0]["narrow"].as_str().unwrap(), "<polyline");
    let on_cases = json!([result["solutions"], result["differences"]]).to_string();
    assert!(!on_cases.contains(SECRETS[0]) && !on_cases.contains("code 77"), "{on_cases}");
}
