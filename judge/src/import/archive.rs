//! A folder that holds a statement beside solutions, as BaekjoonHub and doocs/leetcode keep them.
//!
//! The statement becomes a problem as it does for `judge new`. Whatever cannot be judged soundly
//! becomes the reason for a SKIP.

use super::draft::{Code, Draft, Refusal};
use super::found::{Imported, Search};
use super::statement::Statement;
use crate::error::Result;
use crate::language::{Function, Languages, marked_region, text_of};
use crate::problem::{Case, Problem, Solution, Style};
use crate::text::{composed, natural_order, read_text};
use std::cell::LazyCell;
use std::fs;
use std::path::{Path, PathBuf};

/// In order of preference, in lower case.
const STATEMENTS: [&str; 10] = [
    "readme_en.md",
    "readme.md",
    "statement.md",
    "problem.md",
    "question.md",
    "readme.html",
    "statement.html",
    "problem.html",
    "statement.txt",
    "problem.txt",
];
const PICTURES: [&str; 5] = ["gif", "jpeg", "svg", "webp", "ico"];

/// Why a solution cannot be judged.
type Unsound = String;

/// A README over other problems' folders is a statement only if it has examples.
pub fn read(
    folder: &Path,
    search: &Search,
    has_problems_below: bool,
) -> Option<Result<Vec<Imported>>> {
    let paths = statement_paths(folder);
    let first = paths.first()?;
    let mut all = match Solution::all_in(folder) {
        Ok(all) => all,
        Err(error) => return Some(Err(error)),
    };
    all.retain(|solution| !solution.extension().is_some_and(|own| PICTURES.contains(&&*own)));
    if all.is_empty() {
        return None;
    }
    if has_problems_below && !Statement::load(first).is_ok_and(|page| !page.examples.is_empty()) {
        return None;
    }
    let name = composed(folder.file_name().unwrap_or_default());
    let code = LazyCell::new(|| {
        all.iter().filter_map(|solution| code_of(solution, search.languages)).collect::<Vec<_>>()
    });
    let mut solutions: Vec<Solution> =
        all.iter().filter(|it| (search.is_wanted)(it)).cloned().collect();
    let is_query = all.iter().any(|solution| solution.extension().as_deref() == Some("sql"));
    for solution in &mut solutions {
        solution.skip = unsupported(solution, search.languages, is_query);
    }
    let is_needed = solutions.iter().any(|solution| solution.skip.is_none());
    let problem = is_needed.then(|| problem_of(&name, folder, &paths, &|| &code[..]));
    for solution in solutions.iter_mut().filter(|solution| solution.skip.is_none()) {
        solution.skip = match &problem {
            Some(Ok(problem)) if problem.signature().is_some() => {
                call(solution, search.languages).err()
            }
            Some(Err(reason)) => Some(reason.clone()),
            _ => None,
        };
    }
    let problem = problem.and_then(|it| it.ok()).unwrap_or_else(|| Problem::new(&name, folder));
    Some(Ok(vec![Imported { problem, solutions }]))
}

/// A translation is read only where the first statement's examples cannot be.
fn problem_of<'a>(
    name: &str,
    folder: &Path,
    paths: &[PathBuf],
    solutions: &dyn Fn() -> &'a [Code],
) -> std::result::Result<Problem, Unsound> {
    let mut first_reason = None;
    for path in paths {
        let statement = match Statement::load(path) {
            Ok(statement) => statement,
            Err(error) => {
                first_reason.get_or_insert(error.message);
                continue;
            }
        };
        let refusal = match Draft::of_statement(name, folder, &statement, solutions) {
            Ok(draft) => return Ok(draft.problem),
            Err(Refusal::Unsound(reason)) => return Err(first_reason.unwrap_or(reason)),
            Err(Refusal::NoExamples) if let samples @ [_, ..] = &saved_samples(folder)[..] => {
                let mut problem =
                    Draft::of_samples(name, folder, statement.limits(), samples.to_vec()).problem;
                statement.apply_wording(&mut problem);
                return Ok(problem);
            }
            Err(refusal) => refusal,
        };
        let error = refusal.into_error(&statement);
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let place = error.line.map(|line| format!("an example cannot be used: {file}:{line}: "));
        first_reason.get_or_insert(place.unwrap_or_default() + &error.message);
    }
    Err(first_reason.unwrap_or_default())
}

/// BaekjoonHub may keep the samples as `input1.txt` and `output1.txt`.
fn saved_samples(folder: &Path) -> Vec<Case> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.map(|entry| composed(entry.file_name())).collect();
    names.retain(|name| pattern!(r"^input_?\d*\.txt$").is_match(name));
    names.sort_by(|a, b| natural_order(a, b));
    let pairs = names.iter().filter_map(|name| {
        let [input, output] =
            [name, &name.replacen("in", "out", 1)].map(|it| read_text(&folder.join(it)));
        input.ok().zip(output.ok())
    });
    pairs.zip(1..).map(|((input, output), number)| Case::example(number, input, output)).collect()
}

/// Has a solution called, since no file from a site can read the judge's own form of input.
fn call(solution: &mut Solution, languages: &Languages) -> std::result::Result<(), Unsound> {
    let code =
        code_of(solution, languages).ok_or("the judge cannot call a function in this language")?;
    let outline = &code.outline;
    let built_in = pattern!("^(Array|Date|Function|Number|Object|String)$");
    let is_extension = |own: &Function| own.owner.as_ref().is_some_and(|it| built_in.is_match(it));
    if outline.functions.is_empty() && outline.is_program {
        return Err("it is a whole program, and the examples are a function's arguments".into());
    } else if !outline.functions.iter().all(is_extension) {
        solution.calling.style = Some(Style::Function);
    } else if !outline.functions.is_empty() {
        return Err(
            "it extends a built-in class, and the examples do not say how to call it".into()
        );
    }
    Ok(())
}

fn statement_paths(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let ranked = entries.filter_map(|entry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let rank = STATEMENTS.iter().position(|known| *known == name)?;
        Some((rank, entry.path())).filter(|(_, path)| path.is_file())
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort();
    ranked.into_iter().map(|(_, path)| path).collect()
}

fn unsupported(solution: &Solution, languages: &Languages, is_query: bool) -> Option<Unsound> {
    match (languages.of(solution), solution.extension().as_deref()) {
        (_, Some("sql")) => Some("it is an SQL query, and the judge has no database".into()),
        _ if is_query => Some("the problem is about database tables".into()),
        (Some(_), _) => None,
        (None, Some("sh")) => {
            Some("it is a shell script, which the site runs on files of its own".into())
        }
        (None, Some(extension)) => {
            Some(format!("the judge does not know the language of `.{extension}` files"))
        }
        (None, None) => Some("the file has no extension to tell its language by".into()),
    }
}

fn code_of(solution: &Solution, languages: &Languages) -> Option<Code> {
    let text = marked_region(text_of(solution.bytes().ok()?.into_owned()));
    Some(Code::new(languages.of(solution)?.built_in?, text))
}
