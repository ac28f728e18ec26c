//! The shares of an archive's solutions that are AC, and whether every path gives the same verdict.
//!
//! `cargo bench -p judge --bench archive -- FOLDER`. It fails if the paths disagree, or if an
//! altered answer is accepted.

use clap::Parser;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{fs, thread};
use walkdir::WalkDir;

/// The language that is graded whole, and through every path.
const WHOLE: &str = "python";
const OTHERS: [&str; 6] = ["javascript", "c", "cpp", "java", "go", "rust"];
const STATEMENTS: [&str; 2] = ["README_EN.md", "README.md"];
const TRIES: usize = 20;
const ALTERED: usize = 200;

#[derive(Parser)]
struct Args {
    /// The archive. Without one, nothing is measured
    folder: Option<PathBuf>,
    /// Only this language; may be repeated
    #[arg(long = "language")]
    languages: Vec<String>,
    /// In the other languages than Python, the problems whose numbers this divides
    #[arg(long, default_value_t = 10)]
    every: usize,
    /// Another build to measure, such as an older release
    #[arg(long, default_value = env!("CARGO_BIN_EXE_judge"))]
    judge: PathBuf,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// One solution's entry in a report.
struct Graded {
    path: PathBuf,
    verdict: String,
    message: String,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let Some(root) = &args.folder else {
        println!("name an archive's folder to measure it");
        return ExitCode::SUCCESS;
    };
    let problems = problems_under(&root.canonicalize().expect("the folder exists"));
    let is_wanted = |language: &str| {
        args.languages.is_empty() || args.languages.iter().any(|it| it == language)
    };
    let mut is_sound = true;
    if is_wanted(WHOLE) {
        let tested = args.test(WHOLE, &problems);
        is_sound = args.compare_paths(&tested);
    }
    let sampled = problems
        .iter()
        .zip(1..)
        .filter(|(folder, place)| number(folder).unwrap_or(*place).is_multiple_of(args.every));
    let sampled: Vec<PathBuf> = sampled.map(|(folder, _)| folder.clone()).collect();
    for language in OTHERS.into_iter().filter(|language| is_wanted(language)) {
        args.test(language, &sampled);
    }
    if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The folders that have a statement and no problems below them.
fn problems_under(root: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(root).sort_by_file_name().into_iter().flatten();
    let mut folders: Vec<PathBuf> = walk.map(|entry| entry.into_path()).collect();
    folders.retain(|folder| STATEMENTS.iter().any(|name| folder.join(name).is_file()));
    let next = folders.iter().skip(1).map(Some).chain([None]);
    let leaves =
        folders.iter().zip(next).filter(|(own, next)| !next.is_some_and(|it| it.starts_with(own)));
    leaves.map(|(folder, _)| folder.clone()).collect()
}

fn number(folder: &Path) -> Option<usize> {
    folder
        .file_name()?
        .to_str()?
        .split(|letter: char| !letter.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole}, {:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

impl Args {
    fn json(&self, folder: &Path, words: &[&str], paths: &[&Path]) -> Value {
        let mut command = Command::new(&self.judge);
        let output = command.current_dir(folder).args(words).args(paths).arg("--json").output();
        serde_json::from_slice(&output.expect("the judge starts").stdout).unwrap_or_default()
    }

    fn grade(&self, folder: &Path, words: &[&str], paths: &[&Path]) -> Vec<Graded> {
        let report = self.json(folder, words, paths);
        let results = report["results"].as_array().into_iter().flatten();
        let graded = results.map(|result| {
            let text = |field: &str| result[field].as_str().unwrap_or_default().to_owned();
            let message = text("message").lines().next().unwrap_or_default().to_owned();
            Graded { path: folder.join(text("path")), verdict: text("verdict"), message }
        });
        graded.collect()
    }

    fn test(&self, language: &str, problems: &[PathBuf]) -> Vec<Graded> {
        let empty = tempfile::tempdir().expect("a temporary folder");
        let problems: Vec<&Path> = problems.iter().map(PathBuf::as_path).collect();
        let batches = problems.chunks(500);
        let tested = batches
            .flat_map(|batch| self.grade(empty.path(), &["test", "--language", language], batch));
        let is_query = |own: &Graded| own.message == "the problem is about database tables";
        let tested: Vec<Graded> = tested.filter(|own| !is_query(own)).collect();
        let others: Vec<&Graded> = tested.iter().filter(|own| own.verdict != "AC").collect();
        println!("{language}: AC {}", share(tested.len() - others.len(), tested.len()));
        for Graded { path, verdict, message } in others {
            println!("  {verdict} {}: {message}", path.display());
        }
        tested
    }

    fn test_again(&self, root: &Path, solution: &Graded) -> Option<String> {
        let again = self.grade(root, &["test", "--language", WHOLE], &[solution.path.parent()?]);
        again.into_iter().find(|own| own.path == solution.path).map(|own| own.verdict)
    }

    /// Makes each page a problem with `new`, submits its solutions, and alters some stored answers.
    fn compare_paths(&self, tested: &[Graded]) -> bool {
        let mut pages: BTreeMap<&Path, Vec<&Graded>> = BTreeMap::new();
        for graded in tested {
            pages.entry(graded.path.parent().expect("a folder")).or_default().push(graded);
        }
        let mut pages: Vec<_> = pages.into_iter().collect();
        pages.shuffle(&mut rand_chacha::ChaCha8Rng::seed_from_u64(1));
        let workers = thread::available_parallelism().map_or(1, usize::from);
        let tallies: Vec<Tally> = thread::scope(|scope| {
            let parts = pages.chunks(pages.len().div_ceil(workers).max(1));
            let running =
                parts.map(|part| scope.spawn(move || self.tally(part, ALTERED.div_ceil(workers))));
            running.collect::<Vec<_>>().into_iter().map(|it| it.join().expect("no panic")).collect()
        });
        let differing: usize = tallies.iter().map(|tally| tally.differing).sum();
        println!(
            "pages with one verdict by both paths: {}",
            share(pages.len() - differing, pages.len())
        );
        let mut altered: BTreeMap<String, usize> = BTreeMap::new();
        for verdict in tallies.into_iter().flat_map(|tally| tally.altered) {
            *altered.entry(verdict).or_default() += 1;
        }
        println!("verdicts against altered answers: {altered:?}");
        differing == 0 && !altered.contains_key("AC")
    }

    fn tally(&self, pages: &[(&Path, Vec<&Graded>)], most_altered: usize) -> Tally {
        let mut tally = Tally::default();
        for (folder, tested) in pages {
            let workspace = tempfile::tempdir().expect("a temporary folder");
            let root = workspace.path();
            // As under `test`, a translation serves where the first statement does not.
            let mut statements = STATEMENTS.iter().map(|name| folder.join(name));
            let is_made = statements
                .any(|page| self.json(root, &["new", "p", "--from"], &[&page])["ok"] == true);
            let submit = |solution: &Graded| match is_made {
                true => self
                    .grade(root, &["submit", "-j", "1", "p"], &[&solution.path])
                    .pop()
                    .map(|it| it.verdict),
                false => Some("SKIP".to_owned()),
            };
            let submitted = tested.iter().map(|own| {
                let verdict = submit(own).unwrap_or_default();
                // A solution that draws random numbers has no one verdict by either path.
                let agrees_once = |_| {
                    submit(own).as_ref() == Some(&own.verdict)
                        || self.test_again(root, own).as_ref() == Some(&verdict)
                };
                if verdict != own.verdict && (0..TRIES).any(agrees_once) {
                    println!("  varies from run to run: {}", own.path.display());
                    return (own, own.verdict.clone());
                }
                (own, verdict)
            });
            let differing: Vec<_> =
                submitted.filter(|(own, verdict)| own.verdict != *verdict).collect();
            for (own, verdict) in &differing {
                println!("  {} by test, {verdict} by new: {}", own.verdict, own.path.display());
            }
            tally.differing += usize::from(!differing.is_empty());
            let is_sample = differing.is_empty()
                && tested[0].verdict == "AC"
                && tally.altered.len() < most_altered;
            if is_sample && alter(&root.join("cases/p/visible/1.out")) {
                let verdict = submit(tested[0]).unwrap_or_default();
                if verdict == "AC" {
                    println!("  AC against an altered answer: {}", tested[0].path.display());
                }
                tally.altered.push(verdict);
            }
        }
        tally
    }
}

#[derive(Default)]
struct Tally {
    /// How many pages have a solution whose verdicts differ.
    differing: usize,
    /// The verdicts of right solutions against wrong answers.
    altered: Vec<String>,
}

/// Changes the last number, truth or text of an answer. Returns whether it has one.
fn alter(path: &Path) -> bool {
    fn change(value: &mut Value) -> bool {
        *value = match &mut *value {
            Value::Array(items) => return items.iter_mut().rev().any(change),
            Value::Bool(truth) => (!*truth).into(),
            Value::Number(number) => match number.as_i64() {
                Some(whole) => (whole ^ 1).into(),
                None => number.as_f64().map(|real| 2.0 * real.abs() + 1.0).into(),
            },
            Value::String(text) => if text == "x" { "y" } else { "x" }.into(),
            Value::Null | Value::Object(_) => return false,
        };
        true
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    let mut answer = serde_json::from_str(&text).unwrap_or_default();
    change(&mut answer) && fs::write(path, answer.to_string()).is_ok()
}
