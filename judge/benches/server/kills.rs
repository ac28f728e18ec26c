//! SIGKILL and a restart for each part in turn, while submissions arrive and are graded.

use crate::harness::{Machine, Nats, Process, Server, wait_for};
use crate::support::Workspace;
use crate::work::{Client, Solution, workspace};
use serde_json::Value;
use std::collections::HashMap;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

const CLIENTS: usize = 5;
const EACH: usize = 20;
const TOTAL: usize = CLIENTS * EACH;
/// It keeps submissions arriving until after the kill.
const CLIENTS_PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Victim {
    Worker,
    Nats,
    Server,
    ServerWithoutNats,
}

struct Site {
    workspace: Workspace,
    server: Server,
    nats: Option<Nats>,
    workers: Vec<(Process, Machine)>,
    /// The `graded` lines of a server that was killed.
    graded: Vec<Value>,
}

pub fn run() {
    for victim in [Victim::Worker, Victim::Nats, Victim::Server, Victim::ServerWithoutNats] {
        trial(victim);
    }
}

fn trial(victim: Victim) {
    let mut site = Site::start(victim != Victim::ServerWithoutNats);
    let reachable = &Mutex::new(Some(Client::of(&site.server)));
    let (accepted, seen, killed) = thread::scope(|scope| {
        let send = |index| (index * EACH..(index + 1) * EACH).map(|own| insist(reachable, own));
        let start = |index| scope.spawn(move || send(index).collect::<Vec<_>>());
        let threads: Vec<_> = (0..CLIENTS).map(start).collect();
        let seen = early_results(&site.server);
        if matches!(victim, Victim::Server | Victim::ServerWithoutNats) {
            *reachable.lock().unwrap() = None;
        }
        let killed = Instant::now();
        site.kill_and_restart(victim);
        *reachable.lock().unwrap() = Some(Client::of(&site.server));
        (Vec::from_iter(threads.into_iter().flat_map(|own| own.join().unwrap())), seen, killed)
    });

    let client = Client::of(&site.server);
    let results: HashMap<i64, Value> =
        accepted.iter().map(|(id, _)| (*id, client.result(*id))).collect();
    let seconds = killed.elapsed().as_secs_f64();
    let right = accepted.iter().filter(|(id, solution)| solution.fits(&results[id])).count();
    let changed = seen.iter().filter(|(id, result)| results[id] != **result).count();
    // Stopping flushes the log.
    assert_eq!(site.server.process.terminate(), Some(0));
    site.graded.extend(site.server.process.logged("graded"));
    let times_stored = |id: i64| site.graded.iter().filter(|line| line["id"] == id).count();
    let repeated = results.keys().filter(|id| times_stored(**id) > 1).count();
    println!(
        "  {:<18} {right} of {TOTAL} right, {repeated} stored twice, {changed} changed; \
         all done {seconds:.1} s after the kill",
        format!("{victim:?}")
    );
    assert_eq!((right, repeated, changed), (TOTAL, 0, 0));
}

/// Sends a solution until a server accepts it. `reachable` is None while there is none.
fn insist(reachable: &Mutex<Option<Client>>, number: usize) -> (i64, Solution) {
    thread::sleep(CLIENTS_PAUSE);
    let submit = || {
        let client = reachable.lock().unwrap().clone()?;
        client.submit(Solution(number)).ok()
    };
    (wait_for("a server", submit), Solution(number))
}

/// Waits until grading is under way, and returns what a user could have read by then.
fn early_results(server: &Server) -> HashMap<i64, Value> {
    let graded = || Some(server.process.logged("graded")).filter(|lines| lines.len() >= CLIENTS);
    let ids = wait_for("results", graded).into_iter().map(|line| line["id"].as_i64().unwrap());
    ids.map(|id| (id, Client::of(server).result(id))).collect()
}

fn serve(workspace: &Workspace, nats: Option<&Nats>) -> Server {
    match nats {
        Some(nats) => Server::start(workspace, &["--nats", &nats.url()]),
        None => Server::start(workspace, &[]),
    }
}

impl Site {
    fn start(has_nats: bool) -> Site {
        let (workspace, nats) = (workspace(), has_nats.then(|| Nats::start(&[])));
        let pair = |nats| [Machine::new(), Machine::new()].map(|own| (own.worker(nats), own));
        let workers = nats.iter().flat_map(pair).collect();
        let server = serve(&workspace, nats.as_ref());
        Site { workspace, server, nats, workers, graded: Vec::new() }
    }

    fn kill_and_restart(&mut self, victim: Victim) {
        match (victim, &mut self.nats) {
            (Victim::Worker, Some(nats)) => {
                let (worker, machine) = &mut self.workers[0];
                let is_busy = || worker.logged("graded").len() < worker.logged("job_taken").len();
                wait_for("a job in hand", || is_busy().then_some(()));
                worker.kill();
                *worker = machine.worker(nats);
            }
            (Victim::Nats, Some(nats)) => nats.restart(),
            (_, nats) => {
                self.server.process.kill();
                self.graded = self.server.process.logged("graded");
                self.server = serve(&self.workspace, nats.as_ref());
            }
        }
    }
}
