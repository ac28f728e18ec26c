//! `judge compare`.

use super::chosen::chosen;
use super::grading::Plan;
use super::options::{CallingArgs, Options};
use crate::compare::{Settings, compare};
use crate::error::{Error, Exit, Result, shown_path};
use crate::problem::parse_duration;
use crate::report::compare::{PAGE_START, page, print_comparison, with_progress};
use crate::report::{Format, print_error, print_note};
use crate::text::write_over;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    problem: String,
    /// Names in the workspace, files or folders [default: all of the problem's solutions]
    #[arg(value_name = "SOLUTION")]
    solutions: Vec<String>,
    /// Also grow the input, and say who wins in time and in memory at the largest size
    #[arg(long)]
    scale: bool,
    /// With --scale, grow to this size, even past the constraints' bound
    #[arg(long, value_name = "N", requires = "scale")]
    up_to: Option<usize>,
    /// Also write the report as one page with plots
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The longest that timing may take [default: 3s, and up to 30s for slow solutions]
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    budget: Option<Duration>,
    /// Decides the order of the runs, and the inputs of --scale
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    calling: CallingArgs,
}

pub fn run(args: &Args, options: &Options) -> Result<Exit> {
    let format = options.format_among(&[Format::Csv, Format::Markdown])?;
    args.html.as_deref().map(check_page_path).transpose()?;
    let (workspace, grader) = options.open()?;
    let problem = workspace.manifest(&args.problem)?;
    let solutions = chosen(&workspace, &problem, &args.solutions, &args.calling.calling())?;
    if solutions.is_empty() {
        let remedy = format!("put some in solutions/{}/, or name their files", problem.name);
        return Err(Error::input(format!("`{}` has no solutions", problem.name), remedy));
    }
    let mut plan = Plan::default();
    plan.load_and_add(problem, solutions, options);
    if let Some(last) = plan.errors.pop() {
        plan.errors.iter().for_each(print_error);
        return Err(last);
    }
    let settings =
        Settings { budget: args.budget, seed: args.seed, scale: args.scale, up_to: args.up_to };
    let mut comparison = with_progress(|observe| {
        compare(&grader, &plan.jobs, workspace.is_bundled, &settings, observe)
    });
    let written = args.html.as_deref().map(|path| {
        write_page(path, &page(&comparison, options.verbose)).map(|()| shown_path(path))
    });
    let written = written.and_then(|written| written.map_err(|error| comparison.fail(error)).ok());
    print_comparison(&comparison, format, options.verbose);
    written.iter().for_each(|path| print_note(&format!("wrote {path}")));
    Ok(comparison.exit)
}

/// Only a page, or an empty file, may be replaced: `--html bfs.rs` is a slip.
fn check_page_path(path: &Path) -> Result<()> {
    let Ok(present) = path.metadata() else { return Ok(()) };
    let is_page = || {
        let mut start = [0; PAGE_START.len()];
        let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
        read.is_ok() && start == PAGE_START.as_bytes()
    };
    if present.is_file() && (present.len() == 0 || is_page()) {
        return Ok(());
    }
    let remedy = "give --html another name; only an earlier comparison is replaced";
    Err(Error::input("something else already has this name", remedy).in_file(path))
}

fn write_page(path: &Path, page: &str) -> Result<()> {
    check_page_path(path)?;
    write_over(path, page.as_bytes())
}
