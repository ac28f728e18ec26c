//! Grading through NATS.

use crate::fixtures::{ENDLESS, MANIFEST, RIGHT, SECRETS, SLOW, WRONG, column, python, workspace};
use crate::harness::{Machine, Nats, Process, Server, wait_for};
use crate::support::{
    Output, Workspace, assert_contains, assert_verdict, has_language, has_program,
};
use serde_json::json;

fn start(workspace: &Workspace) -> Option<(Nats, Server)> {
    let nats = (has_language("python") && has_program("nats-server")).then(|| Nats::start(&[]))?;
    let server = Server::start(workspace, &["--nats", &nats.url()]);
    Some((nats, server))
}

#[test]
fn a_worker_grades_with_the_servers_files_and_settings() {
    let workspace = workspace();
    workspace.write("cases/p/problem.toml", format!("{MANIFEST}reference = 'right'"));
    workspace.write("solutions/p/right.py", RIGHT);
    workspace.add_problem("quick", "time-limit = '100ms'", &[("", "")]);
    workspace.write("judge.toml", "[languages.python]\ntime-multiplier = 3");
    let Some((nats, server)) = start(&workspace) else { return };
    let (client, machine) = (server.client(), Machine::new());
    let id = client.submit(WRONG);
    let events = client.events(id);
    let worker = machine.worker(&nats);

    let (names, data): (Vec<_>, Vec<_>) = events.unzip();
    assert_eq!((&names[0], &data[0]), (&"status".to_owned(), &json!({"status": "queued"})));
    assert_eq!(data.last().unwrap()["verdict"], "WA");
    assert!(!SECRETS.iter().any(|secret| json!(data).to_string().contains(secret)));
    assert_eq!(client.run(WRONG, json!([{"input": "200\n5"}]))["cases"][1]["answer"], "205");
    assert_eq!(worker.logged("problem_fetched").len(), 1);

    workspace.write("cases/p/hidden/2.in", "5\n5").write("cases/p/hidden/2.out", "11");
    assert_eq!(column(&client.grade(RIGHT)["cases"], "verdict"), json!(["AC", "AC", "WA"]));
    let spinning = json!({"problem": "quick", "language": "python", "source": "while 1: pass"});
    let result = client.result(client.queue("submissions", &spinning));
    assert_contains(result["message"].as_str().unwrap(), "limit 300");

    let stuck =
        client.submit("import time\ndef add(a, b):\n    time.sleep(100 * (a > 9))\n    return 3");
    assert_eq!(
        client.events(stuck).find(|(name, _)| name == "case").unwrap().1["name"],
        "visible/1"
    );
    assert_eq!(client.submission(stuck)["status"], "running");
}

#[test]
fn submitted_code_cannot_read_a_workers_copy_of_the_cases() {
    let workspace = workspace();
    let Some((nats, server)) = start(&workspace) else { return };
    let (client, machine) = (server.client(), Machine::new());
    let _worker = machine.worker(&nats);
    assert_verdict(&client.grade(RIGHT), "AC");
    let copies = std::fs::read_dir(machine.0.path("cache/problems")).unwrap();
    let answer = copies.last().unwrap().unwrap().path().join("hidden/1.out");
    assert_eq!(std::fs::read_to_string(&answer).unwrap(), SECRETS[1]);
    let result = client.grade(&format!("def add(a, b):\n    return int(open({answer:?}).read())"));
    assert_eq!(column(&result["cases"], "verdict"), json!(["RE", "RE"]));
}

#[test]
fn cases_jobs_and_results_may_each_exceed_a_message() {
    let workspace = Workspace::with_problem("time-limit = '20s'", &[("1 2", "2")]);
    let numbers: String = (0..400_000).map(|number| format!("{number} ")).collect();
    workspace.write("cases/p/hidden/1.in", numbers).write("cases/p/hidden/1.out", "400000");
    if !has_language("python") || !has_program("nats-server") {
        return;
    }
    let settings = workspace.write("nats.conf", "max_payload: 64KB").path("nats.conf");
    let nats = Nats::start(&["-c", settings.to_str().unwrap()]);
    let server = Server::start(&workspace, &["--nats", &nats.url()]);
    let (client, machine) = (server.client(), Machine::new());
    let _worker = machine.worker(&nats);
    let counter = "import sys\nprint(len(input().split()))\nsys.stderr.write('\\1' * 8000)\n";
    // JSON spells each of these letters in six bytes.
    let padded = format!("{counter}#{}", "\u{1}".repeat(300_000));
    assert_verdict(&client.grade(&padded), "AC");
    let result = client.run(counter, json!(vec![json!({"input": "7", "answer": "1"}); 25]));
    assert_eq!(result["passed"], 26);
    assert!(result.to_string().len() > 1 << 20);
}

#[test]
fn a_job_waits_for_a_worker_with_its_languages_and_its_checkers() {
    let workspace = workspace();
    let shell = "[languages.shell]\nextensions = ['sh']\nrun = 'sh {source}'";
    workspace.write("judge.toml", shell).add_problem(
        "checked",
        "checker = 'check.sh'",
        &[("", "")],
    );
    workspace.write("cases/checked/check.sh", "echo fine > \"$3/judgemessage.txt\"; exit 42");
    let Some((nats, server)) = start(&workspace) else { return };
    let (client, [plain, richer]) = (server.client(), [Machine::new(), Machine::new()]);
    let _plain = plain.worker(&nats);
    let waiting = [
        json!({"problem": "p", "language": "shell", "source": "echo 3"}),
        json!({"problem": "checked", "language": "python", "source": "print(1)"}),
    ];
    let ids = waiting.map(|body| client.queue("submissions", &body));
    assert_verdict(&client.grade(RIGHT), "AC");
    assert_eq!(ids.map(|id| client.submission(id)["status"].take()), ["queued"; 2]);
    assert_contains(&client.get("/metrics").body, "{language=\"shell\",status=\"queued\"} 1\n");

    richer.0.write("judge.toml", shell);
    let _richer = richer.worker(&nats);
    assert_eq!(ids.map(|id| client.result(id)["verdict"].take()), ["WA", "AC"]);
}

#[test]
fn every_submission_gets_one_result_whatever_is_killed() {
    let workspace = workspace();
    let Some((mut nats, mut server)) = start(&workspace) else { return };
    let machine = Machine::new();
    let mut worker = machine.worker(&nats);
    let mut expected = Vec::new();
    for victim in ["worker", "server", "nats"] {
        let ids = [SLOW, WRONG].map(|source| server.client().submit(source));
        expected.extend(ids.into_iter().zip(["AC", "WA"]));
        let is_taken = |job: &serde_json::Value| job["id"] == ids[0];
        wait_for("the job", || worker.logged("job_taken").into_iter().find(is_taken));
        match victim {
            "worker" => {
                worker.kill();
                worker = machine.worker(&nats);
            }
            "nats" => nats.restart(),
            _ => {
                server.process.kill();
                server = Server::start(&workspace, &["--nats", &nats.url()]);
            }
        }
    }
    for (id, verdict) in expected {
        assert_verdict(&server.client().result(id), verdict);
        assert!(
            server.process.logged("graded").iter().filter(|line| line["id"] == id).count() <= 1
        );
    }
}

#[test]
fn submissions_outlast_nats_being_down_and_losing_its_disk() {
    let workspace = workspace();
    let Some((mut nats, server)) = start(&workspace) else { return };
    let (client, machine) = (server.client(), Machine::new());
    let mut worker = machine.worker(&nats);
    assert_verdict(&client.grade(RIGHT), "AC");
    assert_eq!(worker.terminate(), Some(0));
    let before = client.submit(WRONG);
    nats.process.kill();
    let during = client.submit(RIGHT);
    wait_for("the gauge", || client.get("/metrics").body.find("judge_nats_connected 0"));

    let fresh = Machine::new();
    let worker = fresh.worker(&nats);
    worker.wait_for_log("nats_unreachable");
    nats.restart_empty();
    assert_eq!([before, during].map(|id| client.result(id)["verdict"].take()), ["WA", "AC"]);
}

#[test]
fn a_job_that_outlives_five_workers_ends_as_je() {
    let workspace = workspace();
    let Some((nats, server)) = start(&workspace) else { return };
    let (client, machine) = (server.client(), Machine::new());
    let id = client.submit(ENDLESS);
    for delivery in 1..=5 {
        let mut worker = machine.worker(&nats);
        assert_eq!(worker.wait_for_log("job_taken")["delivery"], delivery);
        // After SIGKILL, each delivery would take the whole acknowledgement wait.
        assert_eq!(worker.terminate(), Some(0));
    }
    let _worker = machine.worker(&nats);
    let result = client.result(id);
    assert_verdict(&result, "JE");
    assert_eq!(result["message"], "5 workers were lost while grading it");
    assert_verdict(&client.grade(RIGHT), "AC");
}

#[test]
fn credentials_come_from_the_url_or_a_file_and_stay_out_of_the_log() {
    if !has_language("python") || !has_program("nats-server") {
        return;
    }
    let (workspace, machine) = (workspace(), Machine::new());
    let nats = Nats::start(&["--user", "judge", "--pass", "hush@word"]);
    let with_login = |login: &str| nats.url().replace("//", &format!("//{login}@"));
    let refused = Output::of(machine.command(&["--nats", &with_login("judge:hush")]), b"");
    assert_eq!(refused.code, 2);
    assert_contains(&refused.stderr, "--nats-credentials");

    let server = Server::start(&workspace, &["--nats", &with_login("judge:hush%40word")]);
    machine.0.write("login", "judge:hush@word\n");
    let worker =
        Process::start(machine.command(&["--nats", &nats.url(), "--nats-credentials", "login"]));
    assert_verdict(&server.client().result(server.client().queue("runs", &python(RIGHT))), "AC");
    assert!(!(refused.stderr + &server.process.output() + &worker.output()).contains("hush"));
}
