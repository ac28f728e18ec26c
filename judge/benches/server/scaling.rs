//! Two one-slot workers against one, and what each submission costs the parts that all share.

use crate::harness::{Machine, Nats, Server};
use crate::support::Workspace;
use crate::usage::cpu_seconds;
use crate::work::{Client, Solution, sized, workspace, workspace_with};
use std::time::Instant;

const ROUNDS: usize = 3;
const BATCH: usize = sized(60);
const BURST: usize = sized(1000);

pub fn run() {
    println!("  cases that take no time");
    trial(workspace(), BATCH);
    println!("  cases that take a million steps");
    trial(workspace_with(1_000_000), BATCH / 6);
}

fn trial(workspace: Workspace, batch: usize) {
    let nats = Nats::start(&[]);
    let server = Server::start(&workspace, &["--nats", &nats.url()]);
    let (client, machines) = (Client::of(&server), [Machine::new(), Machine::new()]);
    let shared_cpu = || [&server.process, &nats.process].map(cpu_seconds);
    let mut sent = 0;
    let mut grade = |count: usize| {
        let started = Instant::now();
        assert_eq!(client.grade(sent..sent + count), count);
        sent += count;
        started.elapsed().as_secs_f64()
    };

    // Seconds with one worker and with two. They take turns, so that drift hits both alike.
    let (mut seconds, mut cpu) = ([0.0; 2], [0.0; 2]);
    for count in [1, 2].repeat(ROUNDS) {
        let mut workers: Vec<_> = machines[..count].iter().map(|own| own.worker(&nats)).collect();
        while workers.iter().any(|worker| worker.logged("graded").is_empty()) {
            grade(count);
        }
        let before = shared_cpu();
        seconds[count - 1] += grade(batch);
        let after = shared_cpu();
        cpu = [0, 1].map(|part| cpu[part] + after[part] - before[part]);
        workers.iter_mut().for_each(|worker| assert_eq!(worker.terminate(), Some(0)));
    }
    let [one, two] = seconds.map(|seconds| (ROUNDS * batch) as f64 / seconds);
    println!("  one worker {one:.1} a second, two {two:.1}: {:.2}×", two / one);
    for (part, seconds) in ["the server", "NATS"].into_iter().zip(cpu) {
        let each = seconds / (2 * ROUNDS * batch) as f64;
        let workers = 1.0 / each / one;
        println!(
            "  {part}: {:.1} ms of CPU each, so a core serves {workers:.0} workers",
            each * 1e3
        );
    }

    let started = Instant::now();
    (0..BURST).for_each(|number| _ = client.submit(Solution(number)).unwrap());
    let rate = BURST as f64 / started.elapsed().as_secs_f64();
    println!("  storing and queueing alone: {rate:.0} a second, for {:.0} workers", rate / one);
}
