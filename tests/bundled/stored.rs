//! The files under `cases/`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::problems::{ALL, LADDER, PATHS, Problem, SEARCH, SEARCH_II, sorted};

struct Case {
    path: PathBuf,
    args: Vec<Value>,
    answer: Value,
}

/// The problem's cases in the plain `name = JSON` form. Reading the other notations takes the
/// judge's parser, which these tests stay independent of, so such cases are passed over.
fn cases(problem: &Problem) -> Vec<Case> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut cases = Vec::new();
    for path in inputs(&root.join("cases").join(problem.name)) {
        match read(problem, &path) {
            Some((args, answer)) => cases.push(Case { path, args, answer }),
            None => println!("passed over {}: not plain `name = JSON`", path.display()),
        }
    }
    cases
}

pub fn inputs(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(inputs(&path));
        } else if path.extension().is_some_and(|e| e.eq_ignore_ascii_case("in")) {
            found.push(path);
        }
    }
    found.sort();
    found
}

pub fn read(problem: &Problem, path: &Path) -> Option<(Vec<Value>, Value)> {
    let input = fs::read_to_string(path).ok()?;
    if input.lines().count() != problem.parameters.len() {
        return None;
    }
    let args = (input.lines().zip(problem.parameters))
        .map(|(line, name)| {
            serde_json::from_str(line.strip_prefix(name)?.strip_prefix(" = ")?).ok()
        })
        .collect::<Option<_>>()?;
    let answer = ["out", "ans"]
        .iter()
        .find_map(|extension| fs::read(path.with_extension(extension)).ok())?;
    Some((args, sorted(serde_json::from_slice(&answer).ok()?)))
}

/// `bundled` is the number of cases that ship, so that passing over any of them is a failure.
fn confirm_answers(problem: &Problem, bundled: usize) {
    let mut confirmed = 0;
    for case in cases(problem) {
        let path = case.path.display();
        match (problem.naive)(&case.args) {
            Some(answer) => {
                // `4.0` is the answer `4` to the judge, but not to `Value`'s equality.
                let same_number = answer.is_number() && answer.as_f64() == case.answer.as_f64();
                let stored = &case.answer;
                assert!(
                    answer == *stored || same_number,
                    "{path}: stored {stored}, naive {answer}"
                );
                confirmed += 1;
            }
            None => println!("passed over {path}: the naive algorithm cannot answer it"),
        }
    }
    assert!(confirmed >= bundled, "confirmed {confirmed} of {bundled} cases");
}

#[test]
fn word_ladder_answers_are_right() {
    confirm_answers(&LADDER, 30);
}

#[test]
fn word_search_answers_are_right() {
    confirm_answers(&SEARCH, 26);
}

#[test]
fn word_search_paths_answers_are_right() {
    confirm_answers(&PATHS, 21);
}

#[test]
fn word_search_ii_answers_are_right() {
    confirm_answers(&SEARCH_II, 19);
}

#[test]
fn each_wrong_solution_fails_some_cases_and_passes_others() {
    for problem in &ALL {
        let mut cases = cases(problem);
        // Smallest first, so that the search ends before any added case that is meant to be slow.
        cases.sort_by_key(|case| problem.input(&case.args).len());
        for solution in problem.wrong {
            let passes =
                |case: &Case| solution.run(&problem.input(&case.args)).answer == case.answer;
            let name = solution.name;
            assert!(!cases.iter().all(passes), "no case catches {name}");
            assert!(cases.iter().any(passes), "{name} is never right");
        }
    }
}
