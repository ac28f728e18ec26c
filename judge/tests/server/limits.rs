//! Requests that are malformed, too large or too many.

use crate::fixtures::{Client, ENDLESS, RIGHT, python, workspace, workspace_with_accounts};
use crate::harness::Server;
use crate::support::{assert_contains, has_language};
use serde_json::{Value, json};

#[test]
fn a_bad_request_is_told_its_cause() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace();
    workspace.write("judge.toml", "[languages.java]\ncompiler = 'no-such-javac'");
    let server = Server::start(&workspace, &[]);
    let client = server.client();
    let with = |field: &str, value: Value| {
        let mut body = python(RIGHT);
        body[field] = value;
        body.to_string()
    };
    let table = [
        ("{".to_owned(), 400, "EOF"),
        ("[".repeat(100_000), 400, "not this route's JSON"),
        (json!({"problem": "p"}).to_string(), 400, "missing field `language`"),
        (with("source", json!(7)), 400, "expected a string"),
        (with("source", json!(" \n")), 400, "the source is empty"),
        (with("language", json!("pyhton")), 400, "did you mean `python`?"),
        (with("language", json!("java")), 400, "cannot grade java"),
        (with("problem", json!("../cases/p")), 404, "no problem is named"),
        (with("source", json!("#".repeat((512 << 10) + 1))), 413, "512 KiB"),
        (with("inputs", json!(vec![json!({"input": "1\n2"}); 51])), 413, "at most 50 inputs"),
        (with("inputs", json!([{"input": " ".repeat((1 << 20) + 1)}])), 413, "1024 KiB"),
        (" ".repeat(5 << 20), 413, "the request is larger"),
    ];
    for (body, status, cause) in table {
        assert_contains(
            &client.send_bytes("POST /api/runs", body.as_bytes()).expect(status).body,
            cause,
        );
    }
    client.get("/api/submissions?limit=many").expect(400);
    client.get("/api/submissions/99999999999999999999").expect(404);
    client.submit(&"#".repeat(512 << 10));
}

#[test]
fn the_queue_and_each_users_share_of_it_are_bounded() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace_with_accounts();
    let server = Server::start(&workspace, &["--accounts", "--max-queue", "102", "-j", "1"]);
    let [one, two] = ["one", "two"].map(|name| server.client_for(&workspace, name));
    let refusal = |client: &Client| {
        let response = client.send("POST /api/submissions", &python(RIGHT)).expect(429);
        assert!(response.header("retry-after").parse::<u32>().unwrap() > 0);
        response.body
    };
    (0..100).for_each(|_| _ = one.submit(ENDLESS));
    assert_contains(&refusal(&one), "100 of your submissions are waiting");
    (0..2).for_each(|_| _ = two.submit(RIGHT));
    assert_contains(&refusal(&two), "the queue is full");
    assert!((0..1000).any(|_| refusal(&one).contains("too many submissions in a short time")));
}

#[test]
fn guessing_a_password_is_slowed_down() {
    let workspace = workspace_with_accounts();
    let server = Server::start(&workspace, &["--accounts"]);
    let guess = |name: &str| {
        server.client().send("POST /api/login", &json!({"name": name, "password": "guess"})).status
    };
    let answered = (0..30).take_while(|_| guess("one") == 401).count();
    assert!((10..30).contains(&answered), "{answered}");
    assert_eq!(guess("two"), 401);
}
