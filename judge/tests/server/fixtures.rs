//! A small problem, its solutions, and a client that holds every reply to the API's description.

use crate::description::check_reply;
use crate::harness::http::{self, Response};
use crate::harness::{Server, wait_for};
use crate::support::{Output, Workspace};
use serde_json::{Value, json};

pub const MANIFEST: &str = "title = 'Sum'\nsignature = 'add(a: int, b: int) -> int'
time-limit = '100s'\n";
pub const RIGHT: &str = "def add(a, b):\n    return a + b\n";
/// It fails only the hidden case.
pub const WRONG: &str = "def add(a, b):\n    return min(a + b, 100)\n";
/// It is still running whenever a test gets round to ending it.
pub const ENDLESS: &str = "import time\ndef add(a, b):\n    time.sleep(100)\n";
pub const SLOW: &str = "import time\ndef add(a, b):\n    time.sleep(0.5)\n    return a + b\n";
/// The hidden case's argument and answer.
pub const SECRETS: [&str; 2] = ["918273645", "918273646"];
pub const PASSWORD: &str = "correct horse";

/// The problem `p`, with one visible case and one hidden.
pub fn workspace() -> Workspace {
    let workspace = Workspace::with_problem(MANIFEST, &[("a = 1, b = 2", "3")]);
    workspace.write("cases/p/hidden/1.in", format!("a = {}, b = 1", SECRETS[0]));
    workspace.write("cases/p/hidden/1.out", SECRETS[1]);
    workspace
}

/// Gives `p` a reference solution, and constraints within which `WRONG` fails.
pub fn add_reference(workspace: &Workspace) {
    let more = "reference = 'right'\nconstraints = ['0 <= a <= 10^9', '0 <= b <= 1000']";
    workspace.write("cases/p/problem.toml", format!("{MANIFEST}{more}"));
    workspace.write("solutions/p/right.py", RIGHT);
}

pub const HOUR_MS: i64 = 3_600_000;

/// A set of `p` alone, whose times are so many hours from now.
pub fn plan(opens: i64, deadline: i64) -> Value {
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    let [opens, deadline] = [opens, deadline].map(|hours| now + hours * HOUR_MS);
    json!({"title": "1주차", "opens_ms": opens, "deadline_ms": deadline, "problems": ["p"]})
}

/// With the admin `root`, and the users `one` and `two`.
pub fn workspace_with_accounts() -> Workspace {
    let workspace = workspace();
    for names in [&["root", "--admin"], &["one", "two"]] {
        let command =
            workspace.command(&[&["admin", "add-user", "--password-stdin"], &names[..]].concat());
        let output = Output::of(command, format!("{PASSWORD}\n{PASSWORD}\n").as_bytes());
        assert_eq!(output.code, 0, "{output:?}");
    }
    workspace
}

pub fn python(source: &str) -> Value {
    json!({"problem": "p", "language": "python", "source": source})
}

#[derive(Clone)]
pub struct Client {
    address: String,
    headers: Vec<(String, String)>,
}

impl Server {
    pub fn client(&self) -> Client {
        Client { address: self.address.clone(), headers: Vec::new() }
    }

    /// By an API token, which is quicker to get than a session.
    pub fn client_for(&self, workspace: &Workspace, name: &str) -> Client {
        let token = workspace.judge(&["admin", "token", name]).stdout;
        self.client().with("Authorization", &format!("Bearer {}", token.trim()))
    }
}

impl Client {
    pub fn with(&self, name: &str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.push((name.to_owned(), value.to_owned()));
        client
    }

    /// `request` is a method and a path.
    #[track_caller]
    pub fn send_bytes(&self, request: &str, body: &[u8]) -> Response {
        let response = http::send(&self.address, request, &self.headers, body).unwrap();
        check_reply(request, &response);
        response
    }

    #[track_caller]
    pub fn send(&self, request: &str, body: &Value) -> Response {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.send_bytes(request, body.as_bytes())
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Response {
        self.send_bytes(&format!("GET {path}"), b"")
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> Value {
        self.get(path).expect(200).json()
    }

    #[track_caller]
    pub fn log_in(&self, name: &str, password: &str) -> Client {
        let login = json!({"name": name, "password": password});
        let response = self.send("POST /api/login", &login).expect(200);
        self.with("Cookie", response.header("set-cookie").split(';').next().unwrap())
    }

    #[track_caller]
    pub fn queue(&self, route: &str, body: &Value) -> i64 {
        self.send(&format!("POST /api/{route}"), body).expect(202).json()["id"].as_i64().unwrap()
    }

    #[track_caller]
    pub fn submit(&self, source: &str) -> i64 {
        self.queue("submissions", &python(source))
    }

    #[track_caller]
    pub fn submission(&self, id: i64) -> Value {
        self.read(&format!("/api/submissions/{id}"))
    }

    #[track_caller]
    pub fn wait_until(&self, id: i64, status: &str) -> Value {
        wait_for(status, || Some(self.submission(id)).filter(|now| now["status"] == status))
    }

    #[track_caller]
    pub fn result(&self, id: i64) -> Value {
        self.wait_until(id, "done")["result"].take()
    }

    #[track_caller]
    pub fn grade(&self, source: &str) -> Value {
        self.result(self.submit(source))
    }

    /// The result of a run with these inputs.
    #[track_caller]
    pub fn run(&self, source: &str, inputs: Value) -> Value {
        let mut body = python(source);
        body["inputs"] = inputs;
        self.result(self.queue("runs", &body))
    }

    /// The result of an analysis. `route` is where it is read.
    #[track_caller]
    pub fn report(&self, route: &str, id: i64) -> Value {
        let read = || self.read(&format!("/api/{route}/{id}"));
        wait_for(route, || Some(read()).filter(|now| now["status"] == "done"))["result"].take()
    }

    #[track_caller]
    pub fn analyse(&self, route: &str, body: &Value) -> Value {
        self.report(route, self.queue(route, body))
    }

    pub fn events(&self, id: i64) -> impl Iterator<Item = (String, Value)> + use<> {
        let request = format!("GET /api/submissions/{id}/events");
        let (head, stream) = http::open(&self.address, &request, &self.headers, b"").unwrap();
        check_reply(&request, &head.expect(200));
        http::events(stream)
    }
}

/// One field of each item of a list.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// An object with some fields added or replaced.
pub fn with(mut object: Value, fields: Value) -> Value {
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

pub const PAGE: &str = "1. Largest Gap

Given an array nums, return the largest value minus the smallest, as a*b + a*2 would not.

Example 1:

Input: nums = [3,1,8]
Output: 7

Example 2:

Input: nums = [5]
Output: 0

Constraints:

1 <= nums.length <= 20
-100 <= nums[i] <= 100
nums was chosen under a full moon.
";
