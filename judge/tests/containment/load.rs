//! Verdicts and times when cases crowd one core.

use crate::support::{Workspace, assert_verdict, has_language};
use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};

/// Processes inherit the pinning from the thread that starts them.
fn on_one_core<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let pinned = || {
        let mut core = CpuSet::new();
        core.set(sched_getcpu());
        sched_setaffinity(None, &core).unwrap();
        work()
    };
    std::thread::scope(|scope| scope.spawn(pinned).join().unwrap())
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
    // Eight long cases hold each other up for longer than the wall limit, and short ones follow.
    let cases = [[("50", "1"); 8], [("0", "1"); 8]].concat();
    let workspace = Workspace::with_problem(manifest, &cases);
    let result = on_one_core(|| workspace.submit("s.py", RELAY, &["-j8"]));
    assert_verdict(&result, "AC");
    for case in result["cases"].as_array().unwrap() {
        let [call, cpu, wall] =
            ["call_ms", "cpu_ms", "wall_ms"].map(|key| case[key].as_f64().unwrap());
        // One core runs one thread at a time.
        assert!(call <= wall && cpu <= wall, "{case:#}");
        assert!(cpu < 500.0 || call < wall / 2.0, "{case:#}");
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
