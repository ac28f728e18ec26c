//! A package's submissions, and what their folders and `submissions.yaml` expect of them.

use super::metadata::Metadata;
use super::package::{Gaps, entries};
use super::yaml::Table;
use crate::error::{Result, shown_path};
use crate::import::found::Search;
use crate::problem::{Expectation, Solution};
use crate::text::composed;
use crate::verdict::Verdict::{self, AC, MLE, OLE, RE, TLE, WA};
use regex_lite::Regex;
use std::path::Path;

const DESCRIPTIVE: [&str; 2] = ["authors", "model_solution"];

/// `permitted` and `required`, in the format's own names for verdicts.
#[derive(Clone, Default)]
struct Demand {
    permitted: Option<Vec<Verdict>>,
    required: Option<Vec<Verdict>>,
}

fn verdicts<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Vec<Verdict>> {
    let own = |name| match name {
        "AC" => Some(&[AC][..]),
        "WA" => Some(&[WA, OLE][..]),
        "TLE" => Some(&[TLE][..]),
        // The format has no verdicts of their own for memory and output.
        "RTE" => Some(&[RE, MLE, OLE][..]),
        _ => None,
    };
    Some(names.into_iter().map(own).collect::<Option<Vec<_>>>()?.concat())
}

fn default_demand(folder: &str, is_strict: bool) -> Option<Demand> {
    let (permitted, required) = match folder {
        "accepted" => ("AC", ""),
        "partially_accepted" => ("", ""),
        "rejected" => ("", "WA TLE RTE"),
        "wrong_answer" => ("AC WA", "WA"),
        "time_limit_exceeded" => ("AC TLE", "TLE"),
        "run_time_error" => ("AC RTE", "RTE"),
        "brute_force" => ("AC TLE RTE", "TLE RTE"),
        _ => return None,
    };
    let list = |names: &str| verdicts(names.split_whitespace()).filter(|all| !all.is_empty());
    // Earlier tools stop at the first failure, so packages never vouched for the later cases.
    let permitted = list(permitted).filter(|_| is_strict || required.is_empty());
    Some(Demand { permitted, required: list(required) })
}

/// Those that set the time limit come first. Sources beside `problem.yaml` are the user's own.
pub fn read(
    package: &Path,
    metadata: &Metadata,
    search: &Search,
    gaps: &mut Gaps,
) -> Result<Vec<Solution>> {
    let top = package.join("submissions");
    let demands = read_demands(&top.join("submissions.yaml"), gaps)?;
    let mut solutions = Vec::new();
    for folder in entries(&top).iter().filter(|path| path.is_dir()) {
        let kind = composed(folder.file_name().unwrap_or_default());
        let mut usual = default_demand(&kind, metadata.is_strict);
        if let Some((_, _, own)) = demands.iter().find(|(glob, ..)| *glob == kind) {
            let Demand { permitted, required } = usual.unwrap_or_default();
            usual = Some(Demand {
                permitted: own.permitted.clone().or(permitted),
                required: own.required.clone().or(required),
            });
        }
        for path in entries(folder) {
            let mut solution =
                if path.is_dir() { Solution::of_folder(&path)? } else { Solution::at(&path) };
            solution.name = format!("{kind}/{}", composed(path.file_name().unwrap_or_default()));
            solution.path = shown_path(&path);
            let further = demands
                .iter()
                .filter(|(glob, pattern, _)| *glob != kind && pattern.is_match(&solution.name));
            let all: Vec<&Demand> =
                usual.iter().chain(further.map(|(.., demand)| demand)).collect();
            solution.skip = match all.is_empty() {
                true => Some(format!(
                    "`{kind}` is not a folder of the format, so no verdict is expected"
                )),
                false => unsupported(&solution, metadata),
            };
            expect(&mut solution, &all, &kind, metadata);
            solutions.push(solution);
        }
    }
    solutions.sort_by_key(|solution| {
        !solution.expectation.as_ref().is_some_and(|own| own.sets_time_limit)
    });
    let own = Solution::all_in(package)?.into_iter();
    solutions.extend(own.filter(|solution| search.languages.of(solution).is_some()));
    Ok(solutions)
}

fn unsupported(solution: &Solution, metadata: &Metadata) -> Option<String> {
    let code = solution.bytes().unwrap_or_default();
    let first_line = String::from_utf8_lossy(code.split(|byte| *byte == b'\n').next()?);
    if first_line.starts_with("#!") && first_line.contains("python2") {
        return Some("Python 2 is not supported".into());
    }
    metadata.has_constants_in(solution).then(|| "a package's constants are not supported".into())
}

fn expect(solution: &mut Solution, demands: &[&Demand], kind: &str, metadata: &Metadata) {
    let permits = |verdict: &Verdict| {
        demands
            .iter()
            .all(|demand| demand.permitted.as_ref().is_none_or(|own| own.contains(verdict)))
    };
    let required: Vec<Vec<Verdict>> =
        demands.iter().filter_map(|own| own.required.clone()).collect();
    let is_partial = kind == "partially_accepted";
    let usual = if is_partial { WA } else { AC };
    solution.expected = required.iter().flatten().copied().find(permits).unwrap_or(usual);
    solution.expectation = Some(Expectation {
        permitted: [AC, WA, TLE, MLE, OLE, RE].into_iter().filter(permits).collect(),
        required,
        is_partial,
        sets_time_limit: if metadata.is_strict { !permits(&TLE) } else { kind == "accepted" },
    });
}

/// Each glob, as it is written and as a pattern.
fn read_demands(file: &Path, gaps: &mut Gaps) -> Result<Vec<(String, Regex, Demand)>> {
    let mut top = Table::read(file)?;
    let mut demands = Vec::new();
    for glob in top.keys() {
        let mut table = top.table(&glob)?;
        let mut list = |key| {
            let Some(names) = table.words(key)? else { return Ok(None) };
            let unknown = || {
                table.error(
                    key,
                    format!("`{key}` holds an unknown verdict"),
                    "use AC, WA, TLE or RTE",
                )
            };
            verdicts(names.iter().map(String::as_str)).map(Some).ok_or_else(unknown)
        };
        let demand = Demand { permitted: list("permitted")?, required: list("required")? };
        gaps.unused.extend(table.leftovers(&DESCRIPTIVE));
        let pattern = pattern_of(&glob)
            .ok_or_else(|| top.error(&glob, "this glob cannot be read", "close its braces"))?;
        demands.push((glob, pattern, demand));
    }
    Ok(demands)
}

/// It matches a path, and everything under it.
fn pattern_of(glob: &str) -> Option<Regex> {
    let parts = glob.chars().map(|letter| match letter {
        '*' => "[^/]*".to_owned(),
        '{' => "(?:".to_owned(),
        ',' if glob.contains('{') => "|".to_owned(),
        '}' => ")".to_owned(),
        other => regex_lite::escape(other.encode_utf8(&mut [0; 4])),
    });
    Regex::new(&format!("^(?:{})(?:/|$)", parts.collect::<String>())).ok()
}
