//! `judge stress`.

use super::options::{CallingArgs, Options};
use crate::error::{Exit, Result};
use crate::grade::{Built, Oracle};
use crate::problem::{CaseStore, Problem, Solution, Workspace, parse_duration};
use crate::report::stress::{Search, status};
use crate::report::{self, Format, Progress};
use crate::stress::{Failure, Kit, Stop, TIME_MARGIN, search};
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    problem: String,
    /// A solution's name in the workspace, or its path
    solution: String,
    /// Repeat an earlier search [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to search and shrink
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = parse_duration)]
    budget: Duration,
    /// Keep what is found as a visible case
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    calling: CallingArgs,
}

/// A problem with its cases, or the first thing that is wrong with them.
pub fn load(workspace: &Workspace, name: &str, options: &Options) -> Result<Problem> {
    workspace.problem(name, options.reveal()).map_err(|mut errors| errors.swap_remove(0))
}

pub fn run(args: &Args, options: &Options) -> Result<Exit> {
    let format = options.format_among(&[])?;
    let (workspace, grader) = options.open()?;
    if args.save {
        workspace.writable_root()?;
    }
    let problem = load(&workspace, &args.problem, options)?;
    let solution = Solution {
        calling: args.calling.calling(),
        ..workspace.solution(&problem, &args.solution)?
    };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);

    let progress = Progress::new(args.budget.as_secs().max(1));
    progress.describe("building");
    let kit = Kit::new(&grader, &problem)?;
    let reference = Oracle::build(&grader, &workspace, &problem)?;
    let solution = Built::solution(&grader, &problem, &solution)?.with_time_scaled(TIME_MARGIN);
    let stop = Stop::after(args.budget).enforced(&grader.host.cancel);
    let findings = search(&kit, [&reference, &solution], seed, &stop, &mut |now| {
        progress.reach(stop.elapsed().as_secs());
        progress.describe(&status(&now));
    })?;
    drop(progress);

    // A failure to save must not lose what was found.
    let kept = findings.failure.as_ref().filter(|_| args.save);
    let saved = kept.map(|failure| save(&problem, failure)).transpose();
    let summary = Search {
        names: [&reference.name, &solution.name],
        findings: &findings,
        stop: &stop,
        seed,
        knows_legality: kit.knows_legality(),
        saved: saved.clone().unwrap_or_default(),
    };
    match format {
        Format::Json => report::print_json(findings.failure.is_none(), &summary.json()),
        _ => report::print(&summary.text()),
    }
    if workspace.is_bundled {
        report::print_note(report::stress::BUNDLED);
    }
    let exit = if findings.failure.is_some() { Exit::Found } else { Exit::Success };
    Ok(saved.inspect_err(report::print_error).map_or_else(|error| error.exit, |_| exit))
}

/// Returns the case's name, and whether it is new.
fn save(problem: &Problem, failure: &Failure) -> Result<(String, bool)> {
    let mut store = CaseStore::open(problem, "visible/stress-")?;
    if let Some(earlier) = store.find(&failure.input) {
        return Ok((earlier.name.clone(), false));
    }
    let name = store.add(failure.input.clone(), failure.answer.clone()).name.clone();
    store.save().map(|_| (name, true))
}
