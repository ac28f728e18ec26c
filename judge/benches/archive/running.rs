//! The command line, the archives' folders, and running the judge on them.

use clap::Parser;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::thread;
use walkdir::WalkDir;

pub const STATEMENTS: [&str; 2] = ["README_EN.md", "README.md"];

#[derive(Parser)]
pub struct Args {
    /// The archive, or for --search several of one site
    pub folders: Vec<PathBuf>,
    /// Only this language; may be repeated
    #[arg(long = "language")]
    pub languages: Vec<String>,
    /// In the other languages than Python, the problems whose numbers this divides
    #[arg(long, default_value_t = 10)]
    pub every: usize,
    /// Measure how pages are read, and how often `stress` accuses accepted code
    #[arg(long)]
    pub search: bool,
    /// Search for the bugs in DebugBench's `benchmark` folder, on the archive's pages
    #[arg(long, value_name = "FOLDER")]
    pub planted: Option<PathBuf>,
    /// Search for the timeouts of the solutions in tests/fixtures/slow
    #[arg(long)]
    pub slow: bool,
    /// Search the even-numbered problems, which are for development, and list each result
    #[arg(long)]
    pub even: bool,
    /// For each search of an archive's problem
    #[arg(long, default_value = "5s")]
    pub budget: String,
    /// Another build to measure, such as an older release
    #[arg(long, default_value = env!("CARGO_BIN_EXE_judge"))]
    judge: PathBuf,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// One solution's entry in a report.
pub struct Graded {
    pub path: PathBuf,
    pub verdict: String,
    pub message: String,
}

/// The folders that have a statement and no problems below them.
pub fn problems_under(root: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(root.canonicalize().expect("the folder exists"))
        .sort_by_file_name()
        .into_iter()
        .flatten();
    let mut folders: Vec<PathBuf> = walk.map(|entry| entry.into_path()).collect();
    folders.retain(|folder| STATEMENTS.iter().any(|name| folder.join(name).is_file()));
    let next = folders.iter().skip(1).map(Some).chain([None]);
    let leaves =
        folders.iter().zip(next).filter(|(own, next)| !next.is_some_and(|it| it.starts_with(own)));
    leaves.map(|(folder, _)| folder.clone()).collect()
}

pub fn number(folder: &Path) -> Option<usize> {
    folder
        .file_name()?
        .to_str()?
        .split(|letter: char| !letter.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

pub fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole}, {:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

/// The results, in any order, with one worker on each core.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (queue, workers) =
        (Mutex::new(items.iter()), thread::available_parallelism().map_or(1, usize::from));
    let drain =
        || Vec::from_iter(std::iter::from_fn(|| queue.lock().expect("no panic").next()).map(&work));
    thread::scope(|scope| {
        let running = Vec::from_iter((0..workers).map(|_| scope.spawn(drain)));
        running.into_iter().flat_map(|worker| worker.join().expect("no panic")).collect()
    })
}

impl Args {
    pub fn json(&self, folder: &Path, words: &[&str], paths: &[&Path]) -> Value {
        let mut command = Command::new(&self.judge);
        let output = command.current_dir(folder).args(words).args(paths).arg("--json").output();
        serde_json::from_slice(&output.expect("the judge starts").stdout).unwrap_or_default()
    }

    pub fn grade(&self, folder: &Path, words: &[&str], paths: &[&Path]) -> Vec<Graded> {
        let report = self.json(folder, words, paths);
        let results = report["results"].as_array().into_iter().flatten();
        let graded = results.map(|result| {
            let text = |field: &str| result[field].as_str().unwrap_or_default().to_owned();
            let message = text("message").lines().next().unwrap_or_default().to_owned();
            Graded { path: folder.join(text("path")), verdict: text("verdict"), message }
        });
        graded.collect()
    }

    /// Makes the folder's page the problem `p`. As under `test`, a translation serves where the
    /// first statement does not.
    pub fn make_problem(&self, root: &Path, folder: &Path) -> bool {
        let mut statements = STATEMENTS.iter().map(|name| folder.join(name));
        statements.any(|page| self.json(root, &["new", "p", "--from"], &[&page])["ok"] == true)
    }
}
