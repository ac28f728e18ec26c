//! `judge listen`, always on a port that the system gave to the test's own judge.

mod support;

use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};
use support::running::Running;
use support::{Workspace, assert_contains, assert_verdict};

const EXTENSION: &str =
    "Host: localhost\r\nOrigin: chrome-extension://abc\r\nContent-Type: application/json";

struct Listening {
    judge: Running,
    workspace: Workspace,
    port: u16,
}

impl Listening {
    fn start() -> Listening {
        let workspace = Workspace::empty();
        workspace.add_problem("mine", "", &[("1", "1")]);
        let judge = Running::start(workspace.command(&["listen", "--port", "0"]));
        let line = judge.stderr.wait_for(|line| line.starts_with("Listening"));
        let port = line.split([':', ';']).nth(1).unwrap().parse().unwrap();
        Listening { judge, workspace, port }
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// The status, and the whole reply.
    fn send(&self, request: &str) -> (u16, String) {
        let (mut stream, mut reply) = (self.connect(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.shutdown(Shutdown::Write).unwrap();
        stream.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply)
    }

    fn post_with(&self, headers: &str, body: &str) -> (u16, String) {
        let length = body.len();
        self.send(&format!(
            "POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}"
        ))
    }

    /// The name that the problem got.
    fn post(&self, problem: &Value) -> String {
        let (status, reply) = self.post_with(EXTENSION, &problem.to_string());
        assert_eq!(status, 200, "{reply}");
        reply.lines().last().unwrap().to_owned()
    }

    fn entries(&self, folder: &str) -> Vec<String> {
        let entries = self.workspace.path(folder).read_dir().unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

fn problem(name: &str) -> Value {
    json!({"name": name, "group": "Round 1", "url": "https://example.org/1/a",
        "timeLimit": 1500, "memoryLimit": 128, "interactive": false,
        "input": {"type": "stdin"}, "output": {"type": "stdout"}, "batch": {"id": "x", "size": 1},
        "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "5 5\n", "output": "10\n"}]})
}

#[test]
fn a_posted_problem_has_its_limits_and_can_be_graded() {
    let listening = Listening::start();
    let _idle = listening.connect();
    assert_eq!(listening.post(&problem("A. 두 수의 \"Sum\"")), "a-두-수의-sum");
    assert_contains(&listening.judge.stdout.wait_for(|_| true), "with 2 cases");
    let workspace = &listening.workspace;
    let manifest = workspace.read("cases/a-두-수의-sum/problem.toml");
    assert_contains(&manifest, "time-limit = \"1.5s\"\nmemory-limit = \"128MB\"");
    workspace.write("sum.sh", "#!/bin/sh\nread a b\necho $((a + b))\n");
    let (_, report) = workspace.json(&["submit", "a-두-수의-sum", "sum.sh"]);
    assert_verdict(&report["results"][0], "AC");
    assert_eq!(report["results"][0]["total"], 2);
}

#[test]
fn limits_and_spacing_are_read_as_by_new() {
    let listening = Listening::start();
    let mut posted = problem("Stars");
    posted["memoryLimit"] = 4.into();
    posted["tests"] = json!([{"input": "2\n", "output": " *\n**\n"}]);
    let name = listening.post(&posted);
    let manifest = listening.workspace.read(&format!("cases/{name}/problem.toml"));
    assert_contains(&manifest, "memory-limit = \"128MB\"\ncompare = \"lines\"");
}

#[test]
fn every_name_becomes_one_folder_under_cases() {
    let listening = Listening::start();
    let long = "가".repeat(500);
    let names = [
        ("../up", "up"),
        ("a/b\\c", "a-b-c"),
        ("..", "problem"),
        ("-x\n[expect]\u{1b}\u{0}\u{7f}", "x-expect"),
        (&long, &long[..78]),
    ];
    for (name, folder) in names {
        assert_eq!(listening.post(&problem(name)), folder);
        let run = listening.workspace.judge(&["run", folder]);
        assert_contains(&run.stderr, "has no solutions");
    }
    assert_eq!(listening.entries("."), ["cases"]);
    assert_eq!(listening.entries("cases").len(), names.len() + 1);
}

#[test]
fn nothing_is_overwritten() {
    let listening = Listening::start();
    assert_eq!(listening.post(&problem("Mine")), "mine-2");
    assert_eq!(listening.workspace.read("cases/mine/visible/1.in"), "1");

    listening.workspace.write("cases/mine-2/visible/1.out", "edited");
    assert_eq!(listening.post(&problem("Mine")), "mine-2");
    assert_eq!(listening.workspace.read("cases/mine-2/visible/1.out"), "edited");

    let mut namesake = problem("Mine");
    namesake["url"] = json!("https://example.org/1/a2");
    assert_eq!(listening.post(&namesake), "mine-3");
}

#[test]
fn a_web_page_cannot_post() {
    let listening = Listening::start();
    let json = "Content-Type: application/json";
    let pages = [
        (format!("Origin: https://example.org\r\n{json}"), 403),
        (format!("Origin: http://localhost:3000\r\n{json}"), 403),
        (format!("Origin: null\r\n{json}"), 403),
        (format!("Host: localhost.example.org:80\r\n{json}"), 403),
        ("Content-Type: text/plain; application/json".to_owned(), 415),
        ("Host: localhost".to_owned(), 415),
    ];
    let body = problem("A").to_string();
    for (headers, status) in pages {
        assert_eq!(listening.post_with(&headers, &body).0, status, "{headers}");
    }
    let (status, reply) =
        listening.send("OPTIONS / HTTP/1.1\r\nOrigin: https://example.org\r\n\r\n");
    assert!(status == 403 && !reply.contains("Access-Control"), "{reply}");
    assert_eq!(listening.entries("cases"), ["mine"]);

    let firefox = format!("Host: [::1]:1\r\nOrigin: moz-extension://abc\r\n{json}; charset=utf-8");
    assert_eq!(listening.post_with(&firefox, &body).0, 200);
}

#[test]
fn bad_requests_are_refused_and_it_goes_on() {
    let listening = Listening::start();
    let mut crowded = problem("A");
    crowded["tests"] = json!(vec![json!({"input": "", "output": ""}); 1001]);
    for body in ["", "{", "{\"name\": \"A\"}", &"[".repeat(9999), &crowded.to_string()] {
        assert_eq!(listening.post_with(EXTENSION, body).0, 400, "{body:.50}");
    }
    let start = format!("POST / HTTP/1.1\r\n{EXTENSION}\r\n");
    let requests = [
        (format!("{start}Content-Length: 999999999999\r\n\r\n"), 413),
        (format!("{start}Content-Length: 9\r\n\r\n{{}}"), 400),
        (format!("{start}\r\n"), 411),
        (format!("{start}Long: {}\r\n\r\n", "x".repeat(40_000)), 400),
        ("GET / HTTP/1.1\r\n\r\n".to_owned(), 405),
        ("\u{1}\u{2}".to_owned(), 400),
    ];
    for (request, status) in requests {
        assert_eq!(listening.send(&request).0, status, "{request:.200}");
    }
    assert_eq!(listening.entries("cases"), ["mine"]);
    assert_eq!(listening.post(&problem("A")), "a");
}

#[test]
fn what_cannot_be_kept_is_said() {
    let listening = Listening::start();
    let mut odd = problem("Guess");
    (odd["interactive"], odd["timeLimit"], odd["memoryLimit"]) =
        (json!(true), json!(0), json!(null));
    listening.post(&odd);
    for warning in ["no usable time limit", "no usable memory limit", "it is interactive"] {
        listening.judge.stderr.wait_for(|line| line.contains(warning));
    }
    assert!(listening.entries("cases/guess/visible").is_empty());
    assert_contains(&listening.workspace.read("cases/guess/statement.md"), "    5 5\n");
}
