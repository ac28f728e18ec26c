//! `judge check`.

use super::options::Options;
use crate::error::{Error, Exit, Result};
use crate::report::{self, Format, Progress, audit};
use crate::stress::{self, Audit};
use serde_json::json;

#[derive(clap::Args)]
pub struct Args {
    /// The problems to check [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
}

pub fn run(args: &Args, options: &Options) -> Result<Exit> {
    let format = options.format_among(&[])?;
    let (workspace, grader) = options.open()?;
    let names =
        if args.problems.is_empty() { workspace.problem_names()? } else { args.problems.clone() };
    if names.is_empty() {
        return Err(Error::input("there are no problems to check", "make one with `judge new`"));
    }
    let (mut audits, mut errors) = (Vec::new(), Vec::new());
    let progress = Progress::new(names.len() as u64);
    for name in &names {
        progress.describe(name);
        match workspace.manifest(name) {
            Ok(problem) => {
                let audit = stress::audit(&grader, &workspace, problem, options.visible);
                if format == Format::Text {
                    progress.suspend(|| report::print(&audit::text(&audit)));
                }
                audits.push(audit);
            }
            Err(error) => errors.push(error),
        }
        progress.advance(1);
    }
    drop(progress);
    let exits = audits.iter().map(Audit::exit).chain(errors.iter().map(|error| error.exit));
    let exit = exits.max().unwrap_or(Exit::Success);
    if format == Format::Json {
        let fields = json!({"bundled": workspace.is_bundled, "problems": audits, "errors": errors});
        report::print_json(exit == Exit::Success, &fields);
    } else if workspace.is_bundled {
        report::print_note(report::stress::BUNDLED);
    }
    errors.iter().for_each(report::print_error);
    Ok(exit)
}
