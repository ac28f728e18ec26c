//! Problem sets, mock tests, and reading each other's code.

use crate::fixtures::{
    Client, HOUR_MS, MANIFEST, RIGHT, WRONG, add_reference, column, plan, python, with,
    workspace_with_accounts,
};
use crate::harness::Server;
use crate::support::{Output, Workspace, assert_contains, assert_verdict, has_language};
use serde_json::{Value, json};

fn start(workspace: &Workspace) -> (Server, [Client; 3]) {
    let server = Server::start(workspace, &["--accounts"]);
    let clients = ["root", "one", "two"].map(|name| server.client_for(workspace, name));
    (server, clients)
}

fn mock(opens: i64, deadline: i64) -> Value {
    with(plan(opens, deadline), json!({"mock": true, "shares_code": true}))
}

#[test]
fn the_table_tells_solved_from_late_and_exports() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace_with_accounts();
    workspace.add_problem("=q", "", &[("1", "1")]);
    workspace.judge(&["admin", "add-user", "@idle", "gone"]);
    workspace.judge(&["admin", "disable-user", "gone"]);
    let (_server, [root, one, two]) = start(&workspace);
    two.grade(RIGHT);
    let opens = json!({"opens_ms": plan(0, 0)["opens_ms"], "problems": ["p", "=q", "p"]});
    let week = with(plan(0, 1), opens);
    root.send("POST /api/sets", &week).expect(201);
    for (client, source) in [(&one, WRONG), (&one, RIGHT), (&one, WRONG), (&two, WRONG)] {
        client.grade(source);
    }
    root.send("PUT /api/sets/1", &with(week, json!({"deadline_ms": plan(0, 0)["opens_ms"]})))
        .expect(204);
    two.grade(RIGHT);

    let table = two.read("/api/sets/1");
    assert_eq!(table["set"]["phase"], "ended");
    assert_eq!(column(&table["rows"], "user"), json!(["one", "two", "@idle"]));
    let cells = Value::from_iter([0, 1].map(|row| table["rows"][row]["cells"][0].clone()));
    assert_eq!(column(&cells, "submission"), json!([null, 6]));
    let sheet = "\u{feff}user,solved,late,score,p,p attempts,p score,'=q,'=q attempts,'=q score\r
one,1,0,50.0,solved,2,100.0,untried,0,0.0\r
two,0,1,25.0,late,2,50.0,untried,0,0.0\r
'@idle,0,0,0.0,untried,0,0.0,untried,0,0.0\r\n";
    assert_eq!(root.get("/api/sets/1/csv").body, sheet);
    assert_eq!(workspace.judge(&["admin", "set-table", "1"]).stdout, sheet);

    for change in [
        json!({"title": " "}),
        json!({"deadline_ms": 0}),
        json!({"opens_ms": -1}),
        json!({"problems": ["z"]}),
    ] {
        root.send("POST /api/sets", &with(plan(0, 1), change)).expect(400);
    }
    root.send("PUT /api/sets/9", &plan(0, 1)).expect(404);
}

#[test]
fn before_its_start_a_mock_tests_problem_does_not_exist() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace_with_accounts();
    workspace.add_problem("secret-one", MANIFEST, &[("1\n2", "3")]);
    workspace.write("cases/p/problem.toml", format!("{MANIFEST}follow-up = 'secret-one'"));
    let (_server, [root, one, _]) = start(&workspace);
    let secret = with(python(RIGHT), json!({"problem": "secret-one"}));
    for client in [&root, &one] {
        client.result(client.queue("submissions", &secret));
    }
    root.send("PUT /api/submissions/1/shared", &json!({"shared": true})).expect(204);
    root.send("POST /api/sets", &with(plan(-1, 1), json!({"problems": ["p", "secret-one"]})));
    let look = || {
        let lists = ["problems", "problems/p", "problems/secret", "ranking", "submissions", "sets"];
        let others =
            ["sets/1", "sets/1/csv", "sets/2", "sets/2/csv", "submissions/1", "submissions/2"];
        let paths = lists.into_iter().chain(others);
        Vec::from_iter(
            paths.filter(|path| one.get(&format!("/api/{path}")).body.contains("secret-one")),
        )
    };
    assert_eq!(look().len(), 10);

    root.send("POST /api/sets", &with(mock(1, 2), json!({"problems": ["secret-one"]}))).expect(201);
    assert_eq!(look(), [""; 0]);
    for path in ["problems/secret-one", "problems/secret-one/editorial", "submissions/2/events"] {
        one.get(&format!("/api/{path}")).expect(404);
    }
    for route in ["submissions", "runs", "searches"] {
        one.send(&format!("POST /api/{route}"), &secret).expect(404);
    }
    assert_eq!(one.read("/api/sets/2")["set"]["problem_count"], 1);
    root.read("/api/problems/secret-one");
}

#[test]
fn while_a_mock_test_runs_every_kind_of_help_is_closed() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace_with_accounts();
    add_reference(&workspace);
    let manifest = workspace.read("cases/p/problem.toml");
    workspace
        .write("cases/p/problem.toml", format!("hints = ['Add']\ntags = ['math']\n{manifest}"));
    workspace.write("cases/p/editorial.md", "Add them.");
    let (_server, [root, one, two]) = start(&workspace);
    for client in [&two, &root, &one, &one] {
        client.grade(RIGHT);
    }
    root.send("PUT /api/submissions/2/shared", &json!({"shared": true})).expect(204);
    root.send("POST /api/sets", &mock(-2, -1)).expect(201);
    let search = one.queue("searches", &python(WRONG));
    one.report("searches", search);
    let help = || {
        let reads = [
            "problems/p/editorial",
            &format!("searches/{search}"),
            "submissions/1",
            "submissions/2/events",
        ];
        let statuses = reads.map(|path| one.get(&format!("/api/{path}")).status);
        let problem = one.read("/api/problems/p");
        json!({
            "statuses": statuses,
            "search": one.send("POST /api/searches", &python(WRONG)).status,
            "listed": column(&one.read("/api/submissions")["submissions"], "id"),
            "linked": one.read("/api/sets/1")["rows"][2]["cells"][0]["submission"],
            "answer": one.run(WRONG, json!([{"input": "200\n5"}]))["cases"][1]["answer"],
            "told": [problem["hints"], problem["tags"], one.read("/api/problems")["problems"][0]["tags"]],
        })
    };

    root.send("PUT /api/sets/1", &mock(-1, 1)).expect(204);
    let closed = json!({
        "statuses": [403, 403, 404, 404], "search": 403, "listed": [4, 3], "linked": null,
        "answer": "", "told": [[], [], []],
    });
    assert_eq!(help(), closed);
    one.send("POST /api/comparisons", &json!({"submissions": [3, 4]})).expect(403);
    assert_eq!(one.read("/api/problems/p")["mock"]["title"], "1주차");
    root.read("/api/problems/p/editorial");

    let ended = json!({"deadline_ms": plan(0, 0)["opens_ms"]});
    root.send("PUT /api/sets/1", &with(mock(-1, 0), ended)).expect(204);
    let open = json!({
        "statuses": [200, 200, 200, 200], "search": 202, "listed": [4, 3, 2, 1], "linked": 1,
        "answer": "205", "told": [["Add"], ["math"], ["math"]],
    });
    assert_eq!(help(), open);
}

#[test]
fn members_read_each_others_accepted_code_only_after_solving() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace_with_accounts();
    let (_server, [root, one, two]) = start(&workspace);
    assert_verdict(&two.grade(WRONG), "WA");
    assert_verdict(&two.grade(RIGHT), "AC");
    assert_verdict(&two.run(RIGHT, json!([])), "AC");
    let readable = || [1, 2, 3].map(|id| one.get(&format!("/api/submissions/{id}")).status == 200);
    let sharing = |opens| with(plan(opens, 2), json!({"shares_code": true}));
    root.send("POST /api/sets", &sharing(-1)).expect(201);
    assert_verdict(&one.run(RIGHT, json!([])), "AC");
    assert_eq!(readable(), [false; 3]);
    one.grade(RIGHT);
    assert_eq!(readable(), [false, true, false]);
    for other in [sharing(1), plan(-1, 2)] {
        root.send("PUT /api/sets/1", &other).expect(204);
        assert_eq!(readable(), [false; 3]);
    }
}

#[test]
fn the_command_line_reads_times_in_its_zone_and_stores_them_in_utc() {
    let workspace = workspace_with_accounts();
    let admin = |arguments: &[&str]| {
        let mut command = workspace.command(&[&["admin"], arguments].concat());
        command.env("TZ", "KST-9");
        Output::of(command, b"")
    };
    let times = ["--opens", "1971-01-01 09:00", "--deadline", "1971-01-01T02:30+01:00"];
    let added = admin(&[&["add-set", "모의고사", "--mock", "p"], &times[..]].concat());
    assert_eq!(added.stdout, "1\t모의고사\t1971-01-01 09:00 to 1971-01-01 10:30\tp\tmock test\n");
    let set =
        admin(&["change-set", "1", "--mock=false", "--share-code", "--json"]).json()["set"].take();
    let year = 365 * 24 * HOUR_MS;
    let expected = json!({
        "id": 1, "title": "모의고사", "opens_ms": year, "deadline_ms": year + HOUR_MS * 3 / 2,
        "mock": false, "shares_code": true, "problems": ["p"],
    });
    assert_eq!(set, expected);
    for time in ["2027-02-31 10:00", "2027-03-01", "now", "2027-03-01 25:00", "내일"] {
        assert_contains(
            &admin(&["change-set", "1", "--deadline", time]).stderr,
            "is not a date and a time",
        );
    }
    assert_contains(&admin(&["add-set", "t", "p"]).stderr, "--deadline");
    assert_eq!([(); 2].map(|()| admin(&["remove-set", "1"]).code), [0, 2]);
    assert_eq!(admin(&["sets"]).stdout, "");
}
