//! How often `judge compare` is right about close contests, and how long it takes.
//!
//! `cargo bench -p judge --bench compare [-- WORD]` runs the trials whose names hold the word. It
//! fails if one misses its target.

#[path = "../tests/support/mod.rs"]
mod support;

use serde_json::Value;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use support::Workspace;

const RUNS: usize = 20;
const LADDERS: [&str; 4] = ["bfs", "bfs-bidirectional", "dfs", "dfs-memo"];
const LADDERS_TARGET: Duration = Duration::from_secs(5);

struct Trial {
    name: &'static str,
    problem: &'static str,
    extension: &'static str,
    /// The second does as much work as the first, or more.
    sources: [String; 2],
    is_tie: bool,
}

/// A chain of multiplications, which no compiler shortens.
fn spin(steps: u32) -> String {
    format!(
        "fn solution(n: i64) -> i64 {{
            let mut state = n as u64;
            for _ in 0..std::hint::black_box({steps}u32) {{
                state = (state ^ state >> 29).wrapping_mul(0x9e3779b97f4a7c15);
            }}
            std::hint::black_box(state);
            n
        }}"
    )
}

fn trials(workspace: &Workspace) -> Vec<Trial> {
    let bfs = workspace.read("solutions/word-ladder/bfs.rs");
    let repeated = |times: u32| {
        bfs.replace("fn solution(", "fn search(")
            + &format!(
                "fn solution(begin: String, target: String, words: Vec<String>) -> i32 {{
                    let once = |_| search(begin.clone(), target.clone(), words.clone());
                    (0..{times}).map(once).map(std::hint::black_box).fold(0, i32::max)
                }}"
            )
    };
    let counting = workspace.read("solutions/word-ladder/dfs.rs");
    let uncounted = counting.replace("judge_runtime::tick();", "");
    let python = |steps: u32| format!("def solution(n):\n    sum(range({steps}))\n    return n\n");
    let program = |steps| spin(steps) + "fn main() { println!(\"{}\", solution(7)); }";
    let trials = [
        ("bfs against a copy", "word-ladder", "rs", [bfs.clone(), bfs.clone()], true),
        ("a microsecond against a copy", "spin", "rs", [spin(500), spin(500)], true),
        ("Python against a copy", "spin", "py", [python(50_000), python(50_000)], true),
        ("dfs against itself with counting", "word-ladder", "rs", [uncounted, counting], true),
        ("10 searches against 20% more", "word-ladder", "rs", [repeated(10), repeated(12)], false),
        ("a microsecond against 20% more", "spin", "rs", [spin(500), spin(600)], false),
        ("Python against 20% more", "spin", "py", [python(50_000), python(60_000)], false),
        ("a program against 20% more", "print", "rs", [5_000_000, 6_000_000].map(program), false),
    ];
    let trial = |(name, problem, extension, sources, is_tie)| Trial {
        name,
        problem,
        extension,
        sources,
        is_tie,
    };
    trials.into_iter().map(trial).collect()
}

/// Returns whether it met its target.
fn contest(workspace: &Workspace, trial: &Trial) -> bool {
    let files = ["first", "second"].map(|stem| format!("{stem}.{}", trial.extension));
    workspace.write(&files[0], &trial.sources[0]).write(&files[1], &trial.sources[1]);
    let (mut right, mut noisy, mut ratios, started) = (0, 0, Vec::new(), Instant::now());
    for run in 0..RUNS {
        let (seed, first) = (run.to_string(), run % 2);
        let (code, report) = workspace.json(&[
            "compare",
            trial.problem,
            &files[first],
            &files[1 - first],
            "--seed",
            &seed,
        ]);
        assert_eq!(code, 0, "{report:#}");
        let entry = |place: usize| &report["solutions"][place];
        let winner = if trial.is_tie { &Value::Null } else { &entry(first)["solution"] };
        right += usize::from(report["fastest"] == *winner);
        noisy += usize::from(report["noisy"] == true);
        let ratio = |place| entry(place)["ratio"]["median"].as_f64().unwrap();
        ratios.push(ratio(1 - first) / ratio(first));
    }
    ratios.sort_by(f64::total_cmp);
    let (outcome, target) = if trial.is_tie { ("a tie", 18) } else { ("the right winner", 19) };
    println!(
        "{}: {outcome} in {right} of {RUNS} (target {target}); ratio {:.3}; {noisy} noisy; {:.1?} a run",
        trial.name,
        ratios[RUNS / 2],
        started.elapsed() / RUNS as u32
    );
    right >= target
}

fn four_ladders(workspace: &Workspace) -> bool {
    let once = || {
        let started = Instant::now();
        assert_eq!(workspace.judge(&[&["compare", "word-ladder"], &LADDERS[..]].concat()).code, 0);
        started.elapsed()
    };
    // The first run builds them.
    once();
    let slowest = (0..5).map(|_| once()).max().unwrap();
    println!("four ladders: {slowest:.2?} in the slowest of 5 runs (target {LADDERS_TARGET:?})");
    slowest < LADDERS_TARGET
}

fn main() -> ExitCode {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let workspace = Workspace::bundled();
    workspace.add_problem("spin", "signature = \"solution(n: long) -> long\"", &[("n = 7", "7")]);
    workspace.add_problem("print", "", &[("", "7")]);
    let mut is_met = !"four ladders".contains(&word) || four_ladders(&workspace);
    for trial in trials(&workspace).iter().filter(|trial| trial.name.contains(&word)) {
        if trial.extension != "py" || support::has_language("python") {
            is_met &= contest(&workspace, trial);
        }
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
