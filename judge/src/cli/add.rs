//! `judge add`.

use super::options::Options;
use crate::error::{Exit, Result, shown_path};
use crate::import::paste::{Paste, Vetted, Vetter, read_cases};
use crate::problem::{Case, Problem};
use crate::report::style::one_line;
use crate::report::table::{self, Align::Left, cell};
use crate::report::{self, Format};
use crate::stress::violations;
use crate::text::{Content, Guarded, Reveal, plural};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use unicode_width::UnicodeWidthChar;

const MOST_ROWS: usize = 20;
const INPUT_WIDTH: usize = 56;
const ANSWER_WIDTH: usize = 28;

#[derive(clap::Args)]
pub struct Args {
    /// The problem to add cases to
    problem: String,
    /// One example or many, as the site shows them [default: standard input]
    file: Option<PathBuf>,
    /// Store them as hidden cases
    #[arg(long)]
    hidden: bool,
    /// Add cases that break the constraints or contradict the reference solution
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, options: &Options) -> Result<Exit> {
    let format = options.format_among(&[])?;
    let (workspace, grader) = options.open()?;
    workspace.writable_root()?;
    let mut problem = workspace.manifest(&args.problem)?;
    let unsound = problem.load_cases(grader.reveal).len();
    let paste = read_paste(args.file.as_deref().unwrap_or(Path::new("-")))?;
    let (page, mut pasted) = read_cases(&problem, paste)?;
    let (hidden, force) = (args.hidden, args.force);
    let inputs: Vec<_> =
        pasted.iter().map(|case| Guarded::new(Content::Text(case.input.clone()), hidden)).collect();
    for (case, violation) in pasted.iter_mut().zip(violations(&grader, &problem, &inputs)?) {
        let violation = violation.map_err(|error| page.place(error, case.offset))?;
        case.violation = violation.map(|violation| violation.to_string());
    }
    let vetter =
        Vetter { workspace: &workspace, grader: &grader, problem: &problem, hidden, force };
    let mut vetted = vetter.add(&page, pasted)?;
    vetted.warnings.extend((unsound > 0).then(|| {
        format!("{} cannot be read; `judge check` says why", plural(unsound, "older case"))
    }));
    if format == Format::Json {
        let fields = serde_json::json!({
            "problem": problem.name,
            "added": vetted.cases.iter().map(|case| &case.name).collect::<Vec<_>>(),
            "from_reference": vetted.completed,
            "duplicates": vetted.duplicates,
            "warnings": vetted.warnings,
        });
        report::print_json(true, &fields);
    } else {
        report::print(&summary(&problem, &vetted, grader.reveal));
        vetted.warnings.iter().for_each(|warning| report::print_warning(warning));
    }
    Ok(Exit::Success)
}

/// Says what it is waiting for, where a person is typing.
pub fn read_paste(path: &Path) -> Result<Paste> {
    if path == Path::new("-") && std::io::stdin().is_terminal() {
        report::print_note("Paste the text, and then press Ctrl-D on an empty line.");
    }
    Paste::read(path)
}

fn summary(problem: &Problem, vetted: &Vetted, reveal: Reveal) -> String {
    let mut text = match vetted.cases.len() {
        0 => "Added nothing.\n".to_owned(),
        count => format!(
            "Added {} to {}\n{}",
            plural(count, "case"),
            one_line(&shown_path(&problem.folder)),
            case_table(&vetted.cases, reveal)
        ),
    };
    if !vetted.completed.is_empty() {
        let name = one_line(problem.reference.as_deref().unwrap_or_default());
        let cases = listed(&vetted.completed);
        text += &format!("The reference solution `{name}` supplied the answer of {cases}.\n");
    }
    if !vetted.duplicates.is_empty() {
        let (count, cases) =
            (plural(vetted.duplicates.len(), "duplicate"), listed(&vetted.duplicates));
        text += &format!("Skipped {count}, already there as {cases}.\n");
    }
    text
}

fn listed(names: &[String]) -> String {
    let more = if names.len() > MOST_ROWS { ", …" } else { "" };
    one_line(&names[..names.len().min(MOST_ROWS)].join(", ")) + more
}

/// A line for each new case, so that a misreading shows at once.
pub fn case_table(cases: &[Case], reveal: Reveal) -> String {
    if cases.iter().all(|case| case.input.shown(reveal).is_none()) {
        let names: Vec<String> = cases.iter().map(|case| case.name.clone()).collect();
        return if cases.is_empty() { String::new() } else { format!("  {}\n", listed(&names)) };
    }
    let rows = cases.iter().take(MOST_ROWS).map(|case| {
        let input = brief(case.input.shown(reveal), INPUT_WIDTH);
        let answer = brief(case.answer.shown(reveal), ANSWER_WIDTH);
        vec![cell(&case.name), cell(input), cell(answer)]
    });
    let mut lines = table::lines(&[("case", Left), ("input", Left), ("answer", Left)], rows);
    lines
        .extend((cases.len() > MOST_ROWS).then(|| format!("and {} more", cases.len() - MOST_ROWS)));
    lines.iter().fold("\n".to_owned(), |text, line| text + "  " + line + "\n")
}

fn brief(content: Option<&Content>, width: usize) -> String {
    let Some(Content::Text(text)) = content else { return String::new() };
    let (mut shown, mut used) = (String::new(), 0);
    for letter in text.trim_end().chars() {
        if used >= width {
            return shown + "…";
        } else if letter == '\n' {
            (shown, used) = (shown + " ⏎ ", used + 3);
        } else {
            shown.push(letter);
            used += letter.width().unwrap_or(1);
        }
    }
    shown
}
