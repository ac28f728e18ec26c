//! Passwords, sessions, tokens, and who reads whose code.

use crate::fixtures::{PASSWORD, RIGHT, SLOW, WRONG, column, python, workspace_with_accounts};
use crate::harness::{Nats, Server, wait_for};
use crate::support::{Workspace, assert_contains, has_language, has_program};
use serde_json::{Value, json};

#[test]
fn users_read_only_their_own_unless_the_admin_shares_it() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace_with_accounts();
    let server = Server::start(&workspace, &["--accounts"]);
    let [admin, one, two] = ["root", "one", "two"].map(|name| server.client_for(&workspace, name));
    let id = one.submit(RIGHT);
    one.result(id);
    let (path, share) =
        (format!("/api/submissions/{id}"), format!("PUT /api/submissions/{id}/shared"));

    two.get(&path).expect(404);
    two.get(&format!("{path}/events")).expect(404);
    assert_eq!(two.read("/api/submissions?user=one")["submissions"], json!([]));
    assert_eq!(two.read("/api/problems")["problems"][0]["solved"], false);
    one.send(&share, &json!({"shared": true})).expect(403);
    one.get("/metrics").expect(403);
    assert_eq!(admin.read(&path)["source"], RIGHT);

    admin.send(&share, &json!({"shared": true})).expect(204);
    assert_eq!(two.read(&path)["source"], RIGHT);
    admin.send(&share, &json!({"shared": false})).expect(204);
    two.get(&path).expect(404);

    for (client, source) in [(&admin, WRONG), (&two, WRONG), (&two, RIGHT), (&one, RIGHT)] {
        client.grade(source);
    }
    let ranking = &two.read("/api/ranking")["ranking"];
    assert_eq!(column(ranking, "user"), json!(["one", "two", "root"]));
    assert_eq!(column(ranking, "problems"), json!([["p"], ["p"], []]));
    assert_eq!(column(ranking, "submissions"), json!([2, 2, 1]));
}

#[test]
fn users_take_turns_in_the_queue() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace_with_accounts();
    // Nothing is graded until the second start.
    let nats = has_program("nats-server").then(|| Nats::start(&[]));
    let Some(nats) = nats else { return };
    let idle = Server::start(&workspace, &["--accounts", "--nats", &nats.url()]);
    let [one, two] = ["one", "two"].map(|name| idle.client_for(&workspace, name));
    let ids = [one.submit(SLOW), one.submit(RIGHT), one.submit(RIGHT), two.submit(RIGHT)];
    drop(idle);

    let server = Server::start(&workspace, &["--accounts", "-j", "1"]);
    let graded = || Some(server.process.logged("graded")).filter(|all| all.len() == ids.len());
    let order = column(&wait_for("every result", graded).into(), "id");
    assert_eq!(order, json!([ids[0], ids[3], ids[1], ids[2]]));
}

#[test]
fn sessions_and_tokens_end_when_they_should() {
    let workspace = workspace_with_accounts();
    let server = Server::start(&workspace, &["--accounts"]);
    let nobody = server.client();
    assert_eq!(nobody.read("/api/me")["user"], Value::Null);
    let (here, elsewhere) = (nobody.log_in("ONE", PASSWORD), nobody.log_in("one", PASSWORD));
    let made = here.send("POST /api/tokens", &json!({"name": "script"})).expect(201).json();
    let token = made["token"].as_str().unwrap();
    let (script, revoke) = (
        nobody.with("Authorization", &format!("Bearer {token}")),
        format!("DELETE /api/tokens/{}", made["id"]),
    );

    let change = |current: &str, new: &str| {
        here.send("POST /api/password", &json!({"current": current, "new": new})).status
    };
    assert_eq!([change("a mistake", "long enough"), change(PASSWORD, "short")], [403, 400]);
    assert_eq!(change(PASSWORD, "long enough"), 204);
    elsewhere.get("/api/problems").expect(401);
    server.client_for(&workspace, "two").send(&revoke, &Value::Null).expect(404);
    assert_eq!(script.read("/api/me")["user"], json!({"name": "one", "admin": false}));
    here.send(&revoke, &Value::Null).expect(204);
    script.get("/api/problems").expect(401);
    here.send("POST /api/logout", &Value::Null).expect(204);
    here.get("/api/problems").expect(401);

    let stored =
        ["judge.db", "judge.db-wal"].map(|name| std::fs::read(workspace.path(".judge").join(name)));
    let stored = String::from_utf8_lossy(&stored.map(Result::unwrap).concat()).into_owned();
    assert_contains(&stored, "$argon2id$");
    let kept = stored + &server.process.output();
    assert!(![PASSWORD, "long enough", token].iter().any(|secret| kept.contains(secret)));
}

#[test]
fn the_admin_disables_and_resets_accounts_beside_a_running_server() {
    let workspace = workspace_with_accounts();
    let server = Server::start(&workspace, &["--accounts"]);
    let script = server.client_for(&workspace, "one");
    assert_eq!(workspace.judge(&["admin", "disable-user", "one"]).code, 0);
    script.get("/api/problems").expect(401);
    server
        .client()
        .send("POST /api/login", &json!({"name": "one", "password": PASSWORD}))
        .expect(401);
    assert_eq!(workspace.judge(&["admin", "users"]).stdout, "one\tdisabled\nroot\tadmin\ntwo\n");

    let (_, reset) = workspace.json(&["admin", "reset-password", "one"]);
    server.client().log_in("one", reset["users"][0]["password"].as_str().unwrap());
    script.get("/api/problems").expect(401);
}

#[test]
fn a_bad_or_taken_name_adds_nobody() {
    let workspace = Workspace::with_problem("", &[]);
    assert_contains(&workspace.judge(&["admin", "users"]).stderr, "there is no database here");
    assert_contains(&workspace.judge(&["admin", "add-user", "학생1"]).stdout, "학생1\t");
    for names in [["<b>", "new"], ["Local", "new"], ["new", "학생1"]] {
        assert_eq!(workspace.judge(&[&["admin", "add-user"], &names[..]].concat()).code, 2);
    }
    assert_eq!(workspace.judge(&["admin", "users"]).stdout, "학생1\n");
}

#[test]
fn an_admin_manages_other_accounts_through_the_api() {
    let workspace = workspace_with_accounts();
    let server = Server::start(&workspace, &["--accounts"]);
    let [root, one] = ["root", "one"].map(|name| server.client_for(&workspace, name));
    let made =
        root.send("POST /api/users", &json!({"names": ["émile", " 민지 "]})).expect(201).json();
    let emile = server.client().log_in("ÉMILE", made["users"][0]["password"].as_str().unwrap());
    assert_eq!(emile.read("/api/me")["user"]["name"], "émile");
    for names in [json!(["new", "Émile"]), json!(["new", "NEW"]), json!(["local"]), json!([])] {
        root.send("POST /api/users", &json!({"names": names})).expect(400);
    }
    root.send("DELETE /api/users/root/password", &Value::Null).expect(400);
    root.send("PUT /api/users/ROOT/admin", &json!({"admin": false})).expect(400);
    root.send("DELETE /api/users/nobody/password", &Value::Null).expect(404);
    root.send("PUT /api/users/two/admin", &json!({"admin": true})).expect(204);
    root.send("DELETE /api/users/one/password", &Value::Null).expect(204);
    one.get("/api/problems").expect(401);
    assert_contains(&workspace.judge(&["admin", "token", "one"]).stderr, "is disabled");
    assert_eq!(workspace.judge(&["admin", "make-admin", "민지"]).code, 0);
    let listed = "one\tdisabled\nroot\tadmin\ntwo\tadmin\némile\n민지\tadmin\n";
    assert_eq!(workspace.judge(&["admin", "users"]).stdout, listed);
    let reset = root.send("POST /api/users/one/password", &Value::Null).json();
    server.client().log_in("one", reset["password"].as_str().unwrap());
}

#[test]
fn a_page_drawn_for_one_user_cannot_act_as_another_and_admins_can_be_left_unranked() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace_with_accounts();
    let server = Server::start(&workspace, &["--accounts"]);
    let [root, one, two] = ["root", "one", "two"].map(|name| server.client_for(&workspace, name));
    two.with("X-Judge-User", "one").send("POST /api/submissions", &python(RIGHT)).expect(401);
    for client in [&root, &one, &two.with("X-Judge-User", "%74wo")] {
        client.grade(RIGHT);
    }
    workspace.judge(&["admin", "disable-user", "one"]);
    let ranked =
        |query: &str| column(&two.read(&format!("/api/ranking{query}"))["ranking"], "user");
    assert_eq!(ranked(""), json!(["root", "one", "two"]));
    assert_eq!(ranked("?members=true"), json!(["two"]));
}
