//! What was understood of a pasted page, in the fields that an admin can correct.
//!
//! None of them names a file, so no correction can reach outside the problem's folder.

use crate::error::{Error, Result};
use crate::import::draft::{Bound, Draft, comparison_name, retyped};
use crate::problem::{
    Case, Compare, Difficulty, Kind, Problem, Spacing, Typed, format_bytes, format_duration,
    parse_bytes, parse_duration,
};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    title: String,
    /// Empty where programs read standard input.
    signature: String,
    time_limit: String,
    memory_limit: String,
    compare: String,
    difficulty: Option<Difficulty>,
    tags: Vec<String>,
    hints: Vec<String>,
    pub statement: String,
    examples: Vec<Example>,
    constraints: Vec<String>,
    assumed: Vec<String>,
    /// The page's lines that no constraint stands for.
    unread: Vec<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Example {
    input: String,
    answer: String,
}

impl Reading {
    pub fn of(Draft { problem, notes, .. }: &Draft) -> Reading {
        let example = |case: &Case| {
            let (input, answer) = case.example_texts();
            let [input, answer] = [input, answer].map(|text| text.unwrap_or_default().to_owned());
            Example { input, answer }
        };
        let lines = |is_read: bool| {
            let kept = notes
                .bounds
                .lines
                .iter()
                .filter(|own| matches!(own, Bound::Read { .. }) == is_read);
            kept.map(|bound| text_of(bound).clone()).collect()
        };
        Reading {
            title: problem.title.clone().unwrap_or_default(),
            signature: problem.signature().map(ToString::to_string).unwrap_or_default(),
            time_limit: format_duration(problem.limits.time),
            memory_limit: format_bytes(problem.limits.memory),
            compare: comparison_name(problem).to_owned(),
            difficulty: problem.study.difficulty,
            tags: problem.study.tags.clone(),
            hints: problem.study.wording.hints.clone(),
            statement: notes.statement.clone().unwrap_or_default(),
            examples: problem.cases.iter().map(example).collect(),
            constraints: lines(true),
            assumed: notes.bounds.assumed.clone(),
            unread: lines(false),
        }
    }

    /// An error's `file` is the field that is at fault.
    pub fn correct(self, draft: &mut Draft) -> Result<()> {
        let before = Reading::of(draft);
        let (problem, bounds) = (&mut draft.problem, &mut draft.notes.bounds);
        let at = |field: &'static str| move |error: Error| error.in_file(Path::new(field));
        problem.title = filled(&[self.title]).pop();
        problem.limits.time = parse_duration(&self.time_limit).map_err(at("time_limit"))?;
        problem.limits.memory = parse_bytes(&self.memory_limit).map_err(at("memory_limit"))?;
        (problem.study.difficulty, problem.study.tags) = (self.difficulty, filled(&self.tags));
        problem.study.wording.hints = filled(&self.hints);
        if self.compare != before.compare {
            set_comparison(problem, &self.compare).map_err(at("compare"))?;
        }
        let is_retyped = self.signature.trim() != before.signature;
        if is_retyped {
            set_signature(problem, self.signature.trim()).map_err(at("signature"))?;
            bounds.input_format.clear();
        }
        if is_retyped || self.examples != before.examples {
            problem.cases = cases(problem, self.examples)?;
        }
        bounds.assumed = filled(&self.assumed);
        revise(&mut bounds.lines, filled(&self.constraints), filled(&self.unread));
        draft.notes.statement = Some(self.statement);
        Ok(())
    }
}

fn filled(lines: &[String]) -> Vec<String> {
    lines.iter().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect()
}

fn text_of(bound: &Bound) -> &String {
    let (Bound::Read { rule: text, .. } | Bound::Unread(text)) = bound;
    text
}

/// A line that stays keeps its place, and the page's words beside it.
fn revise(lines: &mut Vec<Bound>, rules: Vec<String>, unread: Vec<String>) {
    let rules = rules.into_iter().map(|rule| Bound::Read { rule, source: None });
    let mut wanted = Vec::from_iter(rules.chain(unread.into_iter().map(Bound::Unread)));
    lines.retain(|line| {
        let is_same = |own: &Bound| {
            std::mem::discriminant(own) == std::mem::discriminant(line)
                && text_of(own) == text_of(line).trim()
        };
        wanted.iter().position(is_same).map(|position| wanted.remove(position)).is_some()
    });
    lines.append(&mut wanted);
}

fn set_signature(problem: &mut Problem, text: &str) -> Result<()> {
    let signature = if text.is_empty() { None } else { retyped(problem.signature(), text)? };
    problem.kind = signature.map_or(Kind::Stdin, Kind::from);
    Ok(())
}

fn set_comparison(problem: &mut Problem, name: &str) -> Result<()> {
    let answers = &mut problem.answers;
    (answers.compare, answers.spacing) = match name {
        "exact" => Default::default(),
        "lines" => (Compare::default(), Spacing::Lines),
        "unordered" => (Compare::Unordered, Spacing::default()),
        "unordered-deep" => (Compare::UnorderedDeep, Spacing::default()),
        _ => {
            let remedy = "use exact, lines, unordered or unordered-deep";
            return Err(Error::input("there is no such comparison", remedy));
        }
    };
    answers.doubtful_order = None;
    Ok(())
}

fn cases(problem: &Problem, examples: Vec<Example>) -> Result<Vec<Case>> {
    if examples.is_empty() {
        let error = Error::input("a problem needs an example", "add one");
        return Err(error.in_file(Path::new("examples")));
    }
    let case = |(Example { input, answer }, number)| {
        let files = ["in", "out"].map(|ending| PathBuf::from(format!("visible/{number}.{ending}")));
        let (typed, _) =
            Typed { input, answer: Some(answer) }.checked(problem, [&files[0], &files[1]])?;
        match typed.answer {
            None if problem.signature().is_some() => {
                Err(Error::input("this example has no answer", "fill it in").in_file(&files[1]))
            }
            answer => Ok(Case::example(number, typed.input, answer.unwrap_or_default())),
        }
    };
    examples.into_iter().zip(1..).map(case).collect()
}
