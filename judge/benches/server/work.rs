//! What every trial grades, and the client that sends it.

use crate::harness::{Server, http};
use crate::support::Workspace;
use serde_json::{Value, json};
use std::io;
use std::ops::Range;

/// Tiny ones, so that the server's own share of the work is as large as it gets.
const CASES: usize = 20;
const VISIBLE_CASES: usize = 3;

/// An unoptimised build only shows that the trials run.
pub const fn sized(count: usize) -> usize {
    if cfg!(debug_assertions) { count / 5 } else { count }
}

pub fn workspace() -> Workspace {
    workspace_with(7)
}

/// A solution takes this many steps on each case.
pub fn workspace_with(steps: usize) -> Workspace {
    let workspace = Workspace::with_problem("signature = 'add(a: int, b: int) -> int'", &[]);
    for case in 0..CASES {
        let folder = if case < VISIBLE_CASES { "visible" } else { "hidden" };
        workspace.write(&format!("cases/p/{folder}/{case}.in"), format!("a = {case}, b = {steps}"));
        workspace.write(&format!("cases/p/{folder}/{case}.out"), (case + steps).to_string());
    }
    workspace
}

/// A solution that no other number gives, so that no cache knows it.
#[derive(Clone, Copy)]
pub struct Solution(pub usize);

impl Solution {
    /// Three in four are right.
    fn failed_case(self) -> Option<usize> {
        self.0.is_multiple_of(4).then_some(self.0 / 4 % CASES)
    }

    pub fn source(self) -> String {
        let slip = self.failed_case().map_or(String::new(), |case| format!(" + (a == {case})"));
        let sum = format!("a + sum(1 for _ in range(b)){slip}");
        format!("def add(a, b):\n    print('solution {}')\n    return {sum}\n", self.0)
    }

    /// Whether a result is right in every case, and is this solution's and no other's.
    pub fn fits(self, result: &Value) -> bool {
        let verdict = |is_wrong| if is_wrong { "WA" } else { "AC" };
        let case_fits =
            |case| result["cases"][case]["verdict"] == verdict(self.failed_case() == Some(case));
        result["verdict"] == verdict(self.failed_case().is_some())
            && result["cases"][0]["log"] == format!("solution {}\n", self.0)
            && (0..CASES).all(case_fits)
    }
}

#[derive(Clone)]
pub struct Client {
    address: String,
    headers: Vec<(String, String)>,
}

impl Client {
    pub fn of(server: &Server) -> Client {
        Client { address: server.address.clone(), headers: Vec::new() }
    }

    pub fn of_user(server: &Server, workspace: &Workspace, name: &str) -> Client {
        let token = workspace.judge(&["admin", "token", name]).stdout;
        let headers = vec![("Authorization".to_owned(), format!("Bearer {}", token.trim()))];
        Client { headers, ..Client::of(server) }
    }

    pub fn get(&self, path: &str) -> http::Response {
        http::send(&self.address, &format!("GET {path}"), &self.headers, b"").unwrap().expect(200)
    }

    /// Fails if the server died before its reply.
    pub fn submit(&self, solution: Solution) -> io::Result<i64> {
        self.queue("POST /api/submissions", solution)
    }

    pub fn queue(&self, request: &str, solution: Solution) -> io::Result<i64> {
        let body = json!({"problem": "p", "language": "python", "source": solution.source()});
        let reply = http::send(&self.address, request, &self.headers, body.to_string().as_bytes())?;
        let accepted: Value = serde_json::from_str(&reply.expect(202).body)?;
        Ok(accepted["id"].as_i64().unwrap())
    }

    /// Follows its events to the end, as the page does. Null if no result comes.
    pub fn result(&self, id: i64) -> Value {
        let request = format!("GET /api/submissions/{id}/events");
        let (_, stream) = http::open(&self.address, &request, &self.headers, b"").unwrap();
        let done = http::events(stream).find(|(name, _)| name == "done");
        done.map_or(Value::Null, |(_, mut submission)| submission["result"].take())
    }

    /// Sends them all, and then follows each. Returns how many got the right result.
    pub fn grade(&self, numbers: Range<usize>) -> usize {
        let send = |solution| (solution, self.submit(solution).unwrap());
        let sent: Vec<_> = numbers.map(Solution).map(send).collect();
        sent.into_iter().filter(|(solution, id)| solution.fits(&self.result(*id))).count()
    }
}
