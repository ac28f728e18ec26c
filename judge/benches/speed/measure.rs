//! Times commands against each other, and sets up what they run.

use crate::support::{self, Workspace};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

pub type Trial<'a> = &'a mut dyn FnMut();

/// Median seconds. The trials take turns, so that drift hits all alike, and a first round that
/// warms the caches is dropped.
pub fn race<const N: usize>(rounds: usize, mut trials: [Trial; N]) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for round in 0..=rounds {
        for (trial, times) in trials.iter_mut().zip(&mut times) {
            let started = Instant::now();
            trial();
            times.extend((round > 0).then(|| started.elapsed().as_secs_f64()));
        }
    }
    times.map(median)
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn row(work: &str, own: f64, other: f64, baseline: &str) {
    let (own_ms, other_ms, ratio) = (own * 1e3, other * 1e3, own / other);
    println!("  {work:<34}{own_ms:>9.1} ms {ratio:>7.3}× {baseline} ({other_ms:.1} ms)");
}

/// A trial that ends otherwise has measured the wrong thing.
#[track_caller]
pub fn run(command: &mut Command, code: i32) {
    // Cargo's library path would slow every program that the sandbox does not clear it for.
    let command = command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null()).stderr(Stdio::null());
    assert_eq!(command.status().unwrap().code(), Some(code), "{command:?}");
}

/// As bare as the sandbox's environment: a variable such as `NODE_EXTRA_CA_CERTS` can double a
/// baseline's time.
pub fn shell(workspace: &Workspace, line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.env_clear().envs(std::env::vars_os().filter(|(name, _)| name == "PATH"));
    command.args(["-c", line]).current_dir(workspace.root());
    command
}

/// The peak of a command's largest process in MB, by GNU `time`.
pub fn peak_megabytes(command: &Command) -> f64 {
    let report = tempfile::NamedTempFile::new().unwrap();
    let mut timed = Command::new("/usr/bin/time");
    timed
        .args(["-f", "%M", "-o"])
        .arg(report.path())
        .arg(command.get_program())
        .args(command.get_args());
    timed.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    timed.current_dir(command.get_current_dir().unwrap()).output().expect("GNU time is installed");
    let text = std::fs::read_to_string(report.path()).unwrap();
    text.lines().last().unwrap().parse::<f64>().unwrap() / 1024.0
}

/// The peak of the command's own process in MB, without the compilers that it starts.
pub fn own_peak_megabytes(command: &mut Command) -> f64 {
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut kibibytes = 0.0;
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        kibibytes = peak.map_or(kibibytes, |peak| peak.trim().parse().unwrap());
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    kibibytes / 1024.0
}

pub fn compile(workspace: &Workspace, name: &str, code: &str) -> PathBuf {
    workspace.write(&format!("{name}.c"), code);
    run(&mut shell(workspace, &format!("cc -O2 {name}.c -o {name}")), 0);
    workspace.path(name)
}

pub const ADD_IN_C: &str = r#"#include <stdio.h>
int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b); }"#;

/// The stdin/stdout problem `p`, to add two numbers.
pub fn sums(count: usize) -> Workspace {
    let cases: Vec<_> = (0..count).map(|n| (format!("{n} 7\n"), format!("{}\n", n + 7))).collect();
    let cases: Vec<_> =
        cases.iter().map(|(input, answer)| (input.as_str(), answer.as_str())).collect();
    Workspace::with_problem("", &cases)
}

/// `oj test` on `p`, without the check for updates that it makes over the network at each start.
pub fn oj(workspace: &Workspace, program: &str) -> Option<Command> {
    const MAIN: &str = "import onlinejudge_command.update_checking as updates
updates.run = lambda: True
from onlinejudge_command.main import main
main()";
    if !support::has_program("oj") {
        return None;
    }
    let path = std::env::var_os("PATH")?;
    let launcher = std::env::split_paths(&path)
        .find_map(|folder| std::fs::read_to_string(folder.join("oj")).ok())?;
    let mut command = Command::new(launcher.lines().next()?.strip_prefix("#!")?);
    command
        .args(["-c", MAIN, "test", "-c", program, "-d", "cases/p/visible"])
        .current_dir(workspace.root());
    Some(command)
}
