//! Verdicts and times on one core that other work crowds.

use crate::support::{Workspace, assert_verdict, has_language};
use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const RIVALS: usize = 7;

/// Threads and processes inherit the pinning from the thread that starts them.
fn on_a_crowded_core<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let is_over = AtomicBool::new(false);
    let mut core = CpuSet::new();
    core.set(sched_getcpu());
    let pin = || sched_setaffinity(None, &core).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..RIVALS {
            scope.spawn(|| {
                pin();
                while !is_over.load(Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let worker = scope.spawn(|| {
            pin();
            work()
        });
        let result = worker.join();
        is_over.store(true, Relaxed);
        result.unwrap()
    })
}

/// Spends `n` times 10 ms, each in a thread that is gone before the next starts.
const RELAY: &str = "import threading, time
def spin():
    while time.thread_time() < 0.01: pass
def f(n):
    for _ in range(n):
        thread = threading.Thread(target=spin)
        thread.start()
        thread.join()
    return 1";

#[test]
fn waiting_for_a_core_counts_neither_as_sleep_nor_as_the_calls_time() {
    if !has_language("python") {
        return;
    }
    let manifest = "signature = 'f(n: int) -> int'\ntime-limit = '800ms'";
    let mut cases = [("0", "1"); 10];
    let workspace = Workspace::with_problem(manifest, &cases);
    assert_verdict(&workspace.submit("s.py", RELAY, &[]), "AC");
    cases[9].0 = "50";
    workspace.add_problem("p", manifest, &cases);
    let result = on_a_crowded_core(|| workspace.submit("s.py", RELAY, &["-j1"]));
    assert_verdict(&result, "AC");
    for case in result["cases"].as_array().unwrap() {
        let [call, cpu, wall] =
            ["call_ms", "cpu_ms", "wall_ms"].map(|key| case[key].as_f64().unwrap());
        // One core runs one thread at a time.
        assert!(call <= wall && cpu <= wall, "{case:#}");
        assert!(case["name"] != "visible/10" || call < wall / 2.0, "{case:#}");
    }
}

#[test]
fn a_sleeper_is_still_tle_and_its_sleep_is_part_of_the_call() {
    if !has_language("python") {
        return;
    }
    let manifest = "signature = 'f(n: int) -> int'\ntime-limit = '200ms'";
    let workspace = Workspace::with_problem(manifest, &[("5", "1"), ("600", "1")]);
    let sleeper = "import time\ndef f(n):\n    time.sleep(n / 10)\n    return 1";
    let result = workspace.submit("s.py", sleeper, &[]);
    assert!(result["cases"][0]["call_ms"].as_f64() >= Some(500.0), "{result:#}");
    assert_verdict(&result["cases"][1], "TLE");
}
