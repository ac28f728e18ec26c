//! Finds the case files in a problem's folder, and pairs each input with its answer.

use super::case::Case;
use super::definition::Problem;
use super::pair::is_half_written;
use super::signature::Signature;
use crate::error::{Error, Result, shown_path};
use crate::notation;
use crate::text::{
    Content, Guarded, MAX_FILE_BYTES, Reveal, check_size, composed, is_stray, natural_order,
    read_text,
};
use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

#[derive(Default)]
struct Pair {
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

pub fn load(problem: &Problem, reveal: Reveal) -> (Vec<Case>, Vec<Error>) {
    let mut errors = Vec::new();
    let mut pairs = find_pairs(&problem.folder, &["out", "ans"], &mut errors);
    pairs.retain(|name, pair| {
        let is_misplaced = top_folder(name).is_some_and(|top| top != "visible" && top != "hidden");
        if let (true, Some(path)) = (is_misplaced, pair.inputs.iter().chain(&pair.answers).next()) {
            let message = "this case is in neither `visible/` nor `hidden/`";
            errors.push(Error::input(message, "move its folder into one of them").in_file(path));
        }
        !is_misplaced
    });
    read_pairs(pairs, problem, reveal, errors)
}

/// The cases of another tool's folder, each named by its path from there.
pub fn load_pairs(folder: &Path, answers: &[&str], problem: &Problem) -> (Vec<Case>, Vec<Error>) {
    let mut errors = Vec::new();
    let pairs = find_pairs(folder, answers, &mut errors);
    read_pairs(pairs, problem, Reveal::NO, errors)
}

fn read_pairs(
    pairs: BTreeMap<String, Pair>,
    problem: &Problem,
    reveal: Reveal,
    mut errors: Vec<Error>,
) -> (Vec<Case>, Vec<Error>) {
    let mut pairs: Vec<_> = pairs.into_iter().collect();
    pairs.sort_by(|(a, _), (b, _)| {
        is_hidden(a).cmp(&is_hidden(b)).then_with(|| natural_order(a, b))
    });
    let loaded = pairs.into_iter().map(|(name, pair)| load_case(name, pair, problem, reveal));
    let cases = loaded.filter_map(|case| case.map_err(|error| errors.push(error)).ok()).collect();
    (cases, errors)
}

fn top_folder(name: &str) -> Option<String> {
    name.split_once('/').map(|(top, _)| top.to_ascii_lowercase())
}

pub fn is_hidden(name: &str) -> bool {
    name.get(..7).is_some_and(|start| start.eq_ignore_ascii_case("hidden/"))
}

fn find_pairs(folder: &Path, answers: &[&str], errors: &mut Vec<Error>) -> BTreeMap<String, Pair> {
    let mut pairs: BTreeMap<String, Pair> = BTreeMap::new();
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    for entry in walk.filter_entry(|entry| !is_stray(&entry.file_name().to_string_lossy())) {
        let entry = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry,
            Err(error) => {
                // Emacs marks an open file with a link that leads nowhere.
                let path = error.path().unwrap_or(folder);
                if !path.file_name().is_some_and(|name| is_stray(&name.to_string_lossy())) {
                    let cause = error
                        .io_error()
                        .map_or("the links form a loop".into(), |io| io.to_string());
                    errors.push(Error::file(path, cause));
                }
                continue;
            }
        };
        let path = entry.path();
        let relative = composed(path.strip_prefix(folder).unwrap_or(path));
        // Notepad adds `.txt` to whatever name it is given.
        let relative = relative.strip_suffix(".txt").unwrap_or(&relative);
        let Some((name, extension)) = relative.rsplit_once('.') else { continue };
        let is_input = match extension.to_ascii_lowercase().as_str() {
            "in" => true,
            other if answers.contains(&other) => false,
            _ => continue,
        };
        if !entry.file_type().is_file() {
            errors.push(
                Error::input("this is not a regular file", "replace it with one").in_file(path),
            );
        } else {
            let pair = pairs.entry(name.to_owned()).or_default();
            if is_input { &mut pair.inputs } else { &mut pair.answers }.push(path.to_owned());
        }
    }
    pairs.retain(|_, pair| {
        !(pair.inputs.is_empty() && pair.answers.iter().all(|path| is_half_written(path)))
    });
    pairs
}

fn load_case(name: String, pair: Pair, problem: &Problem, reveal: Reveal) -> Result<Case> {
    let hidden = is_hidden(&name);
    let lacking = |present: &Path, what: &str, extension: &str| {
        let remedy =
            format!("add {}, or delete this file", shown_path(&present.with_extension(extension)));
        Error::input(format!("this case has no {what}"), remedy).at(present, "", 0)
    };
    let (input, answer) = match (&pair.inputs[..], &pair.answers[..]) {
        ([input], [answer]) => (input, answer),
        ([first, second, ..], _) | (_, [first, second, ..]) => {
            let message = format!("{} is part of the same case", shown_path(second));
            return Err(Error::input(message, "keep one of the two").in_file(first));
        }
        ([input], []) if problem.interactor().is_some() => {
            return Ok(Case::new(
                name,
                hidden,
                readable_later(input)?,
                Content::Text(String::new()),
            ));
        }
        ([input], []) => return Err(lacking(input, "answer", "out")),
        ([], answers) => return Err(lacking(&answers[0], "input", "in")),
    };
    let (input, answer) = match problem.signature() {
        Some(signature) => read_call(input, answer, signature, (hidden, reveal))?,
        None => (readable_later(input)?, readable_later(answer)?),
    };
    Ok(Case::new(name, hidden, input, answer))
}

fn readable_later(path: &Path) -> Result<Content> {
    let metadata = File::open(path).and_then(|file| file.metadata());
    check_size(path, metadata.map_err(|error| Error::file(path, error))?.len(), MAX_FILE_BYTES)?;
    Ok(Content::File(path.to_owned()))
}

fn read_call(
    input_path: &Path,
    answer_path: &Path,
    signature: &Signature,
    (is_hidden, reveal): (bool, Reveal),
) -> Result<(Content, Content)> {
    // The parser quotes what it cannot read.
    let unreadable = |path: &Path, text: &str, error: notation::Error| {
        let remedy = format!("--reveal says why; the signature is `{signature}`");
        let withheld = Error::input("this hidden case cannot be read here", remedy);
        let withheld = withheld.at(path, text, error.offset);
        let told = Guarded::new(Error::notation(path, text, error), is_hidden);
        told.shown(reveal).cloned().unwrap_or(withheld)
    };
    let input_text = read_text(input_path)?;
    let in_input = |error| unreadable(input_path, &input_text, error);
    let (arguments, pasted_answer) = signature.read_input(&input_text).map_err(in_input)?;
    let input = signature.format_input(&arguments);
    drop(arguments);

    let answer_text = read_text(answer_path)?;
    let answer = signature.read_answer(&answer_text);
    let answer =
        answer.map_err(|error| unreadable(answer_path, &answer_text, error))?.value.to_string();
    if let Some(pasted) = pasted_answer {
        let offset = pasted.offset;
        if !signature.conform_answer(pasted).is_ok_and(|pasted| pasted.value.to_string() == answer)
        {
            let message = format!(
                "this is not an argument, and not the answer in {}",
                shown_path(answer_path)
            );
            let remedy = format!("remove it or make the two agree; the signature is `{signature}`");
            return Err(Error::input(message, remedy).at(input_path, &input_text, offset));
        }
    }
    Ok((Content::Text(input), Content::Text(answer)))
}
