//! A folder that holds a statement beside solutions, as BaekjoonHub and doocs/leetcode keep them.
//!
//! The statement gives the examples, and each solution's code gives its own signature. Whatever
//! cannot be judged soundly becomes the reason for a SKIP.

mod entry;
pub mod signature;

use super::statement::Statement;
use super::statement::types::Calls;
use super::{Imported, Search};
use crate::error::Result;
use crate::language::{Language, Languages, Outline, marked_region, text_of};
use crate::notation;
use crate::problem::{Problem, Signature, Solution, Style};
use crate::text::composed;
use std::cell::LazyCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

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

/// The sites are this generous, and solutions that fill large tables first rely on it.
const TIME_LIMIT: Duration = Duration::from_secs(10);
const MEMORY_LIMIT: u64 = 1 << 30;

/// A solution's text, and what it defines.
#[derive(Default)]
pub struct Code {
    text: String,
    pub outline: Outline,
    /// Its declared types are only comments, and may be wrong.
    pub is_dynamic: bool,
}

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
    // A translation is read only where the first statement fails.
    let statements: Vec<_> =
        paths.iter().map(|path| LazyCell::new(|| Statement::load(path))).collect();
    if has_problems_below && !Statement::load(first).is_ok_and(|page| !page.examples.is_empty()) {
        return None;
    }
    let siblings = LazyCell::new(|| {
        all.iter().filter_map(|solution| Code::of(solution, search.languages)).collect::<Vec<_>>()
    });
    let is_query = all.iter().any(|solution| solution.extension().as_deref() == Some("sql"));
    let wanted = all.iter().filter(|solution| (search.is_wanted)(solution));
    let imported = wanted.map(|solution| {
        let mut solution = solution.clone();
        let code = Code::of(&solution, search.languages);
        let mut attempts = statements.iter().map(|statement| {
            let statement = statement.as_ref().map_err(|error| error.message.clone())?;
            import(folder, statement, code.as_ref(), &|| &siblings[..])
        });
        let outcome = match unsupported(&solution, search.languages, is_query) {
            Some(reason) => Err(reason),
            None => attempts
                .next()
                .unwrap_or_else(|| Err(String::new()))
                .or_else(|reason| attempts.find_map(std::result::Result::ok).ok_or(reason)),
        };
        let problem = match outcome {
            Ok((problem, entry)) => {
                solution.calling.style = entry.as_ref().map(|_| Style::Function);
                solution.calling.entry = entry;
                problem
            }
            Err(reason) => {
                solution.skip = Some(reason);
                blank_problem(folder)
            }
        };
        Imported { problem, solutions: vec![solution] }
    });
    Some(Ok(imported.collect()))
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

fn blank_problem(folder: &Path) -> Problem {
    let mut problem = Problem::new(&composed(folder.file_name().unwrap_or_default()), folder);
    (problem.limits.time, problem.limits.memory) = (TIME_LIMIT, MEMORY_LIMIT);
    problem
}

/// The problem as this code poses it, and the entry to call.
fn import<'a>(
    folder: &Path,
    statement: &Statement,
    code: Option<&Code>,
    siblings: &dyn Fn() -> &'a [Code],
) -> std::result::Result<(Problem, Option<String>), Unsound> {
    let unreadable = |error: notation::Error| unreadable(statement, error);
    if statement.examples.is_empty() {
        return Err("the statement has no examples".into());
    }
    let mut problem = Problem { title: statement.title.clone(), ..blank_problem(folder) };
    let mut entry = None;
    let is_program =
        code.is_none_or(|code| code.outline.is_program || code.outline.functions.is_empty());
    if statement.is_stdio() && is_program {
        problem.cases = statement.samples().map_err(unreadable)?;
    } else {
        let code = code.ok_or("the judge cannot call a function in this language")?;
        if code.relies_on_an_api() {
            return Err("it calls an API that the site defines, and the examples do not".into());
        }
        let mut calls = Calls::of(statement).map_err(unreadable)?;
        let signature = match calls.design_class().map(str::to_owned) {
            Some(class) => {
                signature::drop_null_arguments(code, &class, &mut calls);
                signature::check_design(code, &class, &calls, siblings)?;
                Signature::design(&class, Vec::new())
            }
            None => {
                let function = entry::choose(code, &calls, siblings)?;
                entry = function
                    .map(|function| format!("{}:{}", function.name, function.line(&code.text)));
                signature::of_function(statement, &mut calls, code, function, siblings)?
            }
        };
        problem.cases = calls.cases(statement, &signature).map_err(unreadable)?;
        problem.kind = signature.into();
    }
    statement.apply_wording(&mut problem);
    Ok((problem, entry))
}

fn unreadable(statement: &Statement, error: notation::Error) -> Unsound {
    let error = statement.locate(error);
    let file = error.file.as_deref().unwrap_or_default().rsplit('/').next().unwrap_or_default();
    format!("an example cannot be used: {file}:{}: {}", error.line.unwrap_or(1), error.message)
}

impl Code {
    fn of(solution: &Solution, languages: &Languages) -> Option<Code> {
        let language = languages.of(solution)?.built_in?;
        let text = marked_region(text_of(solution.bytes().ok()?.into_owned()));
        Some(Code::new(language, text))
    }

    /// LeetCode's starter code says so in a comment.
    fn relies_on_an_api(&self) -> bool {
        let says = pattern!(
            r"(?i)API is (already )?defined|which is already defined for you|declaration of \w+ API"
        );
        let mut lines =
            self.text.lines().filter(|line| line.contains("API") || line.contains("already"));
        lines.any(|line| says.is_match(line))
    }

    pub fn new(language: &dyn Language, text: String) -> Code {
        let is_dynamic = language.profile().is_dynamic;
        Code { outline: language.outline(&text), text, is_dynamic }
    }
}
