//! A posted problem, and the folder that it becomes.

use super::request::Refusal;
use crate::error::{Error, Result};
use crate::import::draft::Draft;
use crate::import::paste::{new_folder, write_problem};
use crate::problem::{Case, parse_bytes, parse_duration};
use crate::text::{composed, escape, hyphenated, read_text};
use serde::{Deserialize, Serialize};
use std::path::Path;

const MOST_TESTS: usize = 1000;
const NAME_BYTES: usize = 80;
const LINE_LETTERS: usize = 300;
/// Problems of one title, each with a number after it.
const MOST_NAMESAKES: usize = 1000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Posted {
    name: String,
    group: Option<String>,
    url: Option<String>,
    interactive: Option<bool>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    input: Option<Stream>,
    output: Option<Stream>,
    tests: Vec<Test>,
}

#[derive(Deserialize)]
struct Stream {
    #[serde(rename = "type")]
    kind: String,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

#[derive(Serialize)]
pub struct Received {
    pub problem: String,
    /// Otherwise an earlier post made it, and it was left as it is.
    pub created: bool,
    /// How many were written.
    pub cases: usize,
    pub warnings: Vec<String>,
}

pub fn receive(root: &Path, body: &[u8]) -> std::result::Result<Received, Refusal> {
    let posted: Posted = serde_json::from_slice(body).map_err(|error| {
        Refusal::bad(format!("it is not a problem: {:.200}", error.to_string()))
    })?;
    if posted.tests.len() > MOST_TESTS {
        return Err(Refusal::bad(format!("it has more than {MOST_TESTS} tests")));
    }
    posted.store(root).map_err(|error| Refusal { status: "500 Internal Server Error", error })
}

impl Posted {
    fn store(self, root: &Path) -> Result<Received> {
        let (stem, source) = (folder_name(&self.name), self.source());
        let numbered = (2..=MOST_NAMESAKES).map(|number| format!("{stem}-{number}"));
        for name in [stem.clone()].into_iter().chain(numbered) {
            let statement = read_text(&root.join("cases").join(&name).join("statement.md"));
            if statement.is_ok_and(|statement| statement.starts_with(&source)) {
                return Ok(Received {
                    problem: name,
                    created: false,
                    cases: 0,
                    warnings: Vec::new(),
                });
            } else if let Ok(folder) = new_folder(root, &name) {
                return self.create(root, &name, &folder);
            }
        }
        Err(Error::input(format!("too many problems are named `{stem}`"), "rename or delete some"))
    }

    fn create(self, root: &Path, name: &str, folder: &Path) -> Result<Received> {
        // A limit that a manifest could not hold counts as not stated.
        let time = self.time_limit.and_then(|limit| parse_duration(&format!("{limit}ms")).ok());
        let memory = self.memory_limit.filter(|limit| *limit >= 1.0);
        let memory = memory.and_then(|limit| parse_bytes(&format!("{limit}MB")).ok());
        let lacking = [("time", time.is_none()), ("memory", memory.is_none())].into_iter();
        let warning =
            |kind| format!("it has no usable {kind} limit; check the default in problem.toml");
        let mut warnings: Vec<String> =
            lacking.filter(|(_, is_lacking)| *is_lacking).map(|(kind, _)| warning(kind)).collect();
        let (mut statement, mut samples) = (self.source(), Vec::new());
        let streams = [&self.input, &self.output].into_iter().flatten();
        if streams.into_iter().any(|stream| !["stdin", "stdout"].contains(&stream.kind.as_str())) {
            warnings.push("the site uses named files; here, use standard input and output".into());
        }
        if self.interactive == Some(true) {
            warnings.push(
                "it is interactive, so its samples are no cases and went into statement.md; \
                 write an interactor and cases for it"
                    .into(),
            );
            statement.extend((1..).zip(&self.tests).map(|(number, test)| {
                sample(&format!("Sample Input {number}"), &test.input)
                    + &sample(&format!("Sample Output {number}"), &test.output)
            }));
        } else {
            let case =
                |(number, test): (usize, Test)| Case::example(number, test.input, test.output);
            samples = (1..).zip(self.tests).map(case).collect();
            if samples.is_empty() {
                warnings.push("it came without samples; add some with `judge add`".into());
            }
        }
        let Draft { mut problem, mut notes, .. } =
            Draft::of_samples(name, folder, (time, memory), samples);
        (problem.title, notes.statement) = (Some(line(&self.name)), Some(statement));
        write_problem(root, &problem, &notes)?;
        Ok(Received { problem: problem.name, created: true, cases: problem.cases.len(), warnings })
    }

    /// The start of `statement.md`, by which a second post of the same problem is known.
    fn source(&self) -> String {
        let lines = [("Contest", &self.group), ("Source", &self.url)].into_iter();
        let lines = lines.filter_map(|(label, text)| {
            let text = line(text.as_ref()?).replace('`', "'");
            (!text.is_empty()).then(|| format!("\n{label}: `{text}`\n"))
        });
        let markup = |letter| "\\`*_[]<&".contains(letter);
        let title = line(&self.name);
        let title = title
            .chars()
            .flat_map(|letter| markup(letter).then_some('\\').into_iter().chain([letter]));
        format!("# {}\n{}", title.collect::<String>(), lines.collect::<String>())
    }
}

fn line(text: &str) -> String {
    let start: String = text.chars().take(LINE_LETTERS).collect();
    escape(&start.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}

fn sample(heading: &str, text: &str) -> String {
    let lines: String = escape(text).lines().map(|line| format!("    {line}\n")).collect();
    format!("\n## {heading}\n\n{lines}")
}

/// Letters and digits of any script, joined by hyphens: nothing that a path or a shell obeys.
fn folder_name(title: &str) -> String {
    let title = composed(title.chars().take(LINE_LETTERS).collect::<String>().to_lowercase());
    let name = hyphenated(&title);
    let name = name[..name.floor_char_boundary(NAME_BYTES)].trim_end_matches('-');
    if name.is_empty() { "problem" } else { name }.to_owned()
}
