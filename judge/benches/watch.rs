//! How long after a save `--watch` has its verdict. It fails if any takes over 200 ms.
//!
//! The solution is a shell script, so that no compiler's time is in the figure.

#[path = "../tests/support/mod.rs"]
mod support;

use std::process::ExitCode;
use std::time::{Duration, Instant};
use support::Workspace;
use support::running::Running;

const SAVES: usize = 20;
const TARGET: Duration = Duration::from_millis(200);

fn main() -> ExitCode {
    let workspace = Workspace::with_problem("time-limit = \"60s\"", &[("", "1")]);
    workspace.write("a.sh", "#!/bin/sh\necho 1\n");
    let judge = Running::start(workspace.command(&["submit", "p", "a.sh", "--watch", "--json"]));
    judge.stdout.wait_for(|_| true);
    let save = |code: &str, file: &str| {
        workspace.write(file, format!("#!/bin/sh\n{code}\n"));
        std::fs::rename(workspace.path(file), workspace.path("a.sh")).unwrap();
    };
    let ways = [
        ("in place", "a.sh", false),
        ("by renaming", "a.sh.tmp", false),
        ("during a stale run", "a.sh", true),
    ];
    let mut is_met = true;
    for (name, file, is_busy) in ways {
        let delay = |number: usize| {
            if is_busy {
                save("sleep 30", file);
                std::thread::sleep(TARGET);
            }
            let (mark, started) = (format!("save-{number}-{name}"), Instant::now());
            save(&format!("echo {mark}"), file);
            judge.stdout.wait_for(|line| line.contains(&mark));
            started.elapsed()
        };
        let mut delays: Vec<Duration> = (0..SAVES).map(delay).collect();
        delays.sort();
        let (median, slowest) = (delays[SAVES / 2], delays[SAVES - 1]);
        println!("saved {name}: median {median:.0?}, slowest {slowest:.0?} (target {TARGET:?})");
        is_met &= slowest < TARGET;
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
