//! The database through crashes, full disks, upgrades, backups and regrading.

use crate::fixtures::{ENDLESS, PASSWORD, RIGHT, SLOW, WRONG, column, python, with, workspace};
use crate::harness::Server;
use crate::support::{Output, assert_contains, assert_verdict, has_language};
use serde_json::json;
use std::fs;

#[test]
fn a_restart_after_sigkill_finishes_what_was_accepted() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace();
    let mut server = Server::start(&workspace, &["-j", "1"]);
    let done = server.client().grade(WRONG);
    let ids = [SLOW, WRONG, RIGHT].map(|source| server.client().submit(source));
    server.process.kill();

    let server = Server::start(&workspace, &[]);
    assert_eq!(ids.map(|id| server.client().result(id)["verdict"].take()), ["AC", "WA", "AC"]);
    assert_eq!(server.client().result(1), done);
    let second = Output::of(Server::command(&workspace, &[]), b"");
    assert_contains(&second.stderr, "another `judge serve` is using this");
}

#[test]
fn a_submission_that_is_running_at_every_crash_ends_as_je_but_not_after_clean_stops() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace();
    let mut server = Server::start(&workspace, &[]);
    let id = server.client().submit(ENDLESS);
    for restart in 0..12 {
        server.client().wait_until(id, "running");
        match restart {
            0 | 1 => assert_eq!(server.process.terminate(), Some(0)),
            _ => server.process.kill(),
        }
        server = Server::start(&workspace, &[]);
    }
    let result = server.client().result(id);
    assert_verdict(&result, "JE");
    assert_eq!(result["message"], "its grading was cut short 10 times");
}

#[test]
fn a_newer_a_foreign_or_a_damaged_database_is_refused_untouched() {
    let workspace = workspace();
    let path = workspace.path(".judge/judge.db");
    assert_eq!(Server::start(&workspace, &[]).process.terminate(), Some(0));
    let change =
        |statement| rusqlite::Connection::open(&path).unwrap().execute_batch(statement).unwrap();
    let assert_refused = |cause| {
        let before =
            (fs::read(&path).unwrap(), fs::read_dir(path.parent().unwrap()).unwrap().count());
        for command in [&["serve", "--listen", "127.0.0.1:0"][..], &["admin", "regrade"]] {
            let output = workspace.judge(command);
            assert_eq!(output.code, 2);
            assert_contains(&output.stderr, cause);
        }
        let after =
            (fs::read(&path).unwrap(), fs::read_dir(path.parent().unwrap()).unwrap().count());
        assert!(before == after, "it was changed");
    };
    change("PRAGMA user_version = 999");
    assert_refused("newer version of judge");
    change("PRAGMA user_version = 1; PRAGMA application_id = 7");
    assert_refused("another program's");
    fs::write(&path, "notes ".repeat(1000)).unwrap();
    assert_refused("not a database");
}

/// A limit on the size of the server's files stands in for the disk.
#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gives_an_error_and_loses_nothing() {
    use rustix::process::{Resource::Fsize, Rlimit, getrlimit, prlimit};
    if !has_language("python") {
        return;
    }
    let workspace = workspace();
    let mut server = Server::start(&workspace, &[]);
    let (client, usual) = (server.client(), getrlimit(Fsize));
    assert_verdict(&client.grade(RIGHT), "AC");
    let log_bytes = fs::metadata(workspace.path(".judge/judge.db-wal")).unwrap().len();
    let full = Rlimit { current: Some(log_bytes + 10_000), ..usual };
    prlimit(Some(server.process.pid()), Fsize, full).unwrap();

    let long = python(&format!("{RIGHT}#{}", "x".repeat(100_000)));
    assert_eq!(
        client.send("POST /api/submissions", &long).expect(507).json()["code"],
        "storage_full"
    );
    assert_eq!(column(&client.read("/api/submissions")["submissions"], "verdict"), json!(["AC"]));

    prlimit(Some(server.process.pid()), Fsize, usual).unwrap();
    assert_verdict(&client.result(client.queue("submissions", &long)), "AC");
    server.process.kill();
    let database = rusqlite::Connection::open(workspace.path(".judge/judge.db")).unwrap();
    assert_eq!(
        database.query_row("PRAGMA integrity_check", [], |row| row.get(0)),
        Ok("ok".to_owned())
    );
}

#[test]
fn regrading_and_a_backup_work_beside_a_running_server() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace();
    let server = Server::start(&workspace, &[]);
    let client = server.client();
    let [right, wrong] = [RIGHT, WRONG].map(|source| client.grade(source));
    fs::create_dir(workspace.path("copy")).unwrap();
    assert_eq!(workspace.judge(&["admin", "backup", "copy/judge.db"]).code, 0);
    assert_eq!(workspace.judge(&["admin", "backup", "copy/judge.db"]).code, 2);

    workspace.write("cases/p/hidden/1.in", "1\n1").write("cases/p/hidden/1.out", "2");
    assert_eq!(workspace.json(&["admin", "regrade", "p", "--verdict", "WA"]).1["queued"], 1);
    assert_verdict(&client.result(2), "AC");
    assert_eq!(client.result(1), right);
    assert_eq!(workspace.json(&["admin", "regrade", "--id", "1"]).1["queued"], 1);
    assert_eq!(workspace.json(&["admin", "regrade"]).1["queued"], 2);
    assert_eq!(workspace.judge(&["admin", "regrade", "q"]).code, 2);

    let restored = Server::start(&workspace, &["--data", "copy"]);
    assert_eq!(restored.client().result(2), wrong);
}

#[test]
fn a_result_stands_until_a_regrade_has_a_sound_one() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace();
    let mut server = Server::start(&workspace, &[]);
    let result = server.client().grade(RIGHT);
    workspace.write("cases/p/hidden/2.in", "5\n5");
    let refusal = workspace.judge(&["admin", "regrade"]);
    assert_eq!(refusal.code, 2);
    assert_contains(&refusal.stderr, "hidden/2.in");

    // The problem breaks again, so the regrade stays queued.
    workspace.write("cases/p/hidden/2.out", "10");
    server.process.terminate();
    assert_eq!(workspace.json(&["admin", "regrade"]).1["queued"], 1);
    workspace.write("cases/p/hidden/3.in", "5\n6");
    let server = Server::start(&workspace, &[]);
    let client = server.client();
    let waiting = client.submission(1);
    assert!(waiting["status"] != "done" && waiting["result"] == result, "{waiting:#}");
    assert_eq!(client.read("/api/ranking")["ranking"][0]["solved"], 1);

    fs::rename(workspace.path("cases/p"), workspace.path("cases/renamed")).unwrap();
    assert_eq!(client.result(1), result);
    workspace.write("cases/renamed/hidden/3.out", "11");
    client.result(client.queue("submissions", &with(python(RIGHT), json!({"problem": "renamed"}))));
    assert_eq!(client.read("/api/ranking")["ranking"][0]["problems"], json!(["renamed"]));
}

/// `schema-1.sql` is a dump of a database that version 0.1.0 wrote. It never changes.
#[test]
fn a_database_of_the_first_release_keeps_its_logins_results_and_queue() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace();
    fs::create_dir(workspace.path(".judge")).unwrap();
    let database = rusqlite::Connection::open(workspace.path(".judge/judge.db")).unwrap();
    database.execute_batch(include_str!("schema-1.sql")).unwrap();
    drop(database);
    let server = Server::start(&workspace, &["--accounts"]);
    let user = server.client().log_in("one", PASSWORD);
    assert_eq!(user.submission(1)["source"], WRONG);
    assert_eq!([1, 2].map(|id| user.result(id)["verdict"].take()), ["WA", "AC"]);
    assert_eq!(column(&user.read("/api/tokens")["tokens"], "name"), json!(["command line"]));
    assert_eq!(user.submit(RIGHT), 3);
}

/// `schema-1.db` was written by the release at 00bcf03, which was killed with work in its queue.
#[test]
fn migrating_from_schema_1_changes_no_row_and_finishes_the_queue() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace();
    let path =
        workspace.write(".judge/judge.db", include_bytes!("schema-1.db")).path(".judge/judge.db");
    let columns =
        "id, kind, problem, language, user, shared, created_ms, status, ticket, turn, setbacks,
        verdict, passed, total, cpu_ms, memory_kib";
    let whole =
        ["instance", "users", "credentials", "texts", "sqlite_sequence"].map(|table| ("*", table));
    let rows = || {
        let database = rusqlite::Connection::open(&path).unwrap();
        let read = |(columns, table)| {
            let mut query =
                database.prepare(&format!("SELECT {columns} FROM {table} ORDER BY 1")).unwrap();
            let width = query.column_count();
            let cells = |row: &rusqlite::Row| (0..width).map(|index| row.get(index)).collect();
            query.query_map([], cells).unwrap().map(Result::unwrap).collect()
        };
        let all = whole.into_iter().chain([(columns, "submissions")]);
        all.map(read).collect::<Vec<Vec<Vec<rusqlite::types::Value>>>>()
    };
    let before = rows();
    assert_eq!(Vec::from_iter(before.iter().map(Vec::len)), [1, 5, 3, 5, 2, 5]);
    assert_eq!(workspace.judge(&["admin", "sets"]).code, 0);
    assert_eq!(rows(), before);

    let server = Server::start(&workspace, &["--accounts"]);
    let one = server.client().log_in("one", PASSWORD);
    assert_eq!([1, 2, 3, 4].map(|id| one.result(id)["verdict"].take()), ["WA", "AC", "CE", "AC"]);
    assert_eq!(column(&one.result(5)["cases"], "output"), json!(["3", "11", "15"]));
    for name in ["émile", "Émile"] {
        assert_eq!(server.client().log_in(name, PASSWORD).read("/api/me")["user"]["name"], name);
    }
    assert_eq!(one.queue("searches", &with(python(RIGHT), json!({"budget_ms": 100}))), 6);
}
