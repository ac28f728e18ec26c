//! How soon `judge stress` finds the bundled faults, and that it finds none in right solutions.
//!
//! `cargo bench -p judge --bench stress [-- WORD]` runs the rows whose names hold the word, with
//! five seeds each and one search on each of two cores. It fails if one misses its target.

#[path = "../tests/support/mod.rs"]
mod support;
#[path = "../tests/stress/targets.rs"]
mod targets;

use serde_json::Value;
use std::process::ExitCode;
use std::sync::Mutex;
use targets::{BOARDS, LADDERS, Pitfalls, items, without_hidden_cases};

const SEEDS: [&str; 5] = ["1", "2", "3", "4", "5"];
const WORKERS: usize = 2;
const UNCOUNTED: &str = "uncounted.py";

#[derive(Clone, Copy)]
enum Target {
    Wrong(&'static Pitfalls),
    Slow,
    Right,
}

struct Row {
    problem: String,
    solution: String,
    target: Target,
}

/// A search's report, and whether it met its row's target.
type Outcome = (Value, bool);

fn rows() -> Vec<Row> {
    let row = |problem: &str, solution: &str, target| Row {
        problem: problem.to_owned(),
        solution: solution.to_owned(),
        target,
    };
    let mut rows = vec![row("word-ladder", "dfs", Target::Slow)];
    if support::has_language("python") {
        rows.extend(["dfs.py", UNCOUNTED].map(|name| row("word-ladder", name, Target::Slow)));
    }
    for all in [&BOARDS, &LADDERS] {
        rows.extend(all.solutions.iter().map(|name| row(all.problem, name, Target::Wrong(all))));
    }
    // This builds every solution too.
    let (_, graded) = support::Workspace::empty().json(&["run"]);
    for result in graded["results"].as_array().unwrap() {
        let [problem, name] = ["problem", "solution"].map(|key| result[key].as_str().unwrap());
        let is_listed = rows.iter().any(|row| row.problem == problem && row.solution == name);
        if result["verdict"] == "AC" && !is_listed {
            rows.push(row(problem, name, Target::Right));
        }
    }
    rows
}

impl Row {
    fn name(&self) -> String {
        let kind = match self.target {
            Target::Wrong(_) => "wrong",
            Target::Slow => "slow",
            Target::Right => "right",
        };
        format!("{kind} {} {}", self.problem, self.solution)
    }

    fn search(&self, seed: &str) -> Outcome {
        let workspace = without_hidden_cases();
        // As people write it: with no counts, and a quick way out when the target is not listed.
        let counting = workspace.read("solutions/word-ladder/dfs.py");
        let lines = counting.lines().filter(|line| !line.contains("judge:count"));
        let shortcut = "    if target not in words:\n        return 0\n    search(begin";
        workspace.write(
            UNCOUNTED,
            Vec::from_iter(lines).join("\n").replace("    search(begin", shortcut),
        );

        let (problem, solution) = (&*self.problem, &*self.solution);
        let budget = match self.target {
            // A right solution is searched for as long as any known fault may take to show.
            Target::Wrong(_) | Target::Right => "10s",
            Target::Slow => "60s",
        };
        let flags = ["--seed", seed, "--budget", budget, "--save"];
        let (code, report) = workspace.json(&[&["stress", problem, solution], &flags[..]].concat());
        let found = &report["found"];
        let recurs = || {
            let (_, replay) = workspace.json(&["run", problem, "-s", solution]);
            replay["results"][0]["verdict"] == found["verdict"]
                && workspace.judge(&["check", problem, "--visible"]).code == 0
        };
        let is_met = match self.target {
            Target::Wrong(all) => {
                found["verdict"] == "WA" && (all.size)(found) <= all.largest && recurs()
            }
            Target::Right => code == 0,
            Target::Slow => found["verdict"] == "TLE" && recurs(),
        };
        (report, is_met)
    }

    fn summary(&self, outcomes: &[Outcome]) -> String {
        let met = outcomes.iter().filter(|(_, is_met)| *is_met).count();
        let finds =
            || outcomes.iter().map(|(report, _)| &report["found"]).filter(|it| !it.is_null());
        let latest =
            finds().filter_map(|found| found["after_ms"].as_f64()).fold(0.0, f64::max) / 1e3;
        let shrunk = |size: fn(&Value) -> usize| {
            let sizes: Vec<usize> = finds().map(size).collect();
            format!("found within {latest:.2} s; shrunk to {sizes:?}")
        };
        let detail = match self.target {
            Target::Wrong(all) => shrunk(all.size),
            Target::Slow => shrunk(|found| items(found, "words").len()),
            Target::Right => {
                let tried: u64 =
                    outcomes.iter().filter_map(|(report, _)| report["tried"].as_u64()).sum();
                format!("{tried} inputs; {} finds", finds().count())
            }
        };
        format!("{}: met in {met} of {}; {detail}", self.name(), outcomes.len())
    }
}

fn main() -> ExitCode {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let rows = Mutex::new(rows().into_iter().filter(|row| row.name().contains(&word)));
    let work = || {
        let mut is_met = true;
        while let Some(row) = { rows.lock().unwrap().next() } {
            let outcomes = SEEDS.map(|seed| row.search(seed));
            println!("{}", row.summary(&outcomes));
            for (report, _) in outcomes.iter().filter(|(_, is_met)| !is_met) {
                println!("  missed: {report}");
                is_met = false;
            }
        }
        is_met
    };
    let met = std::thread::scope(|scope| {
        [(); WORKERS].map(|()| scope.spawn(work)).map(|worker| worker.join().unwrap())
    });
    if met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
