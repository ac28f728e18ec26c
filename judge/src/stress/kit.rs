//! Everything that a problem offers for making its inputs.

use super::calls::{self, Design, MOST_ATOMS, Space, is_opaque};
use super::input::Input;
use super::legality::Examiners;
use crate::constraints::{Constraints, Hints, Rule, Test, assume};
use crate::error::{Error, Result};
use crate::grade::{Grader, Tool};
use crate::problem::{InputFormat, Problem};
use crate::text::{Content, Reveal, read_text};
use crate::value::Value;
use serde::{Deserialize, Serialize};

/// A larger example is too slow to mutate.
const LARGEST_EXAMPLE: u64 = 1 << 20;
/// Habits are looked for in this many examples, the smallest first, and then checked on all.
const MOST_TELLING: usize = 20;

pub struct Kit {
    /// With the `input-format` that its samples fit, if it declares none.
    pub problem: Problem,
    /// The declared ones, and after them the assumed.
    pub(super) constraints: Constraints,
    /// The visible cases' inputs. A hidden case would show through what is made from it.
    pub(super) examples: Vec<Input>,
    /// A problem whose inputs are values has one of these two.
    pub(super) space: Option<Space>,
    pub(super) design: Option<Design>,
    pub(super) examiners: Examiners,
    pub(super) generator: Option<Tool>,
    guessed_format: Vec<String>,
}

/// How far the made inputs can be trusted.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Caveats {
    pub legality: Legality,
    /// The page's lines that they may break.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unchecked: Vec<String>,
    /// What they keep to although the page does not say so.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assumed: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Legality {
    Declared,
    Partial,
    #[default]
    Unknown,
}

impl Kit {
    /// The problem's cases must be loaded.
    pub fn new(grader: &Grader, problem: &Problem) -> Result<Kit> {
        refuse_unmakeable(problem)?;
        let mut samples = Vec::new();
        for case in &problem.cases {
            let Some((input, answer)) =
                case.input.shown(Reveal::NO).zip(case.answer.shown(Reveal::NO))
            else {
                continue;
            };
            let read = |content| read(content).map_err(|error| Error::file(&problem.folder, error));
            samples.extend(read(input)?.zip(Some(read(answer)?.unwrap_or_default())));
        }
        let mut problem = problem.clone();
        let guessed_format = guess_format(&mut problem, &samples);
        let answered = samples.into_iter().filter_map(|(input, answer)| {
            let answer = crate::notation::parse_value(answer.trim()).unwrap_or(Value::Null);
            Some((Input::read(&problem, input).ok()?, answer))
        });
        let (examples, answers): (Vec<Input>, Vec<Value>) = answered.unzip();
        let values: Vec<_> = examples.iter().map(|input| input.arguments.clone()).collect();
        let constraints = with_assumptions(&problem, &values, &answers);
        let design = constraints.scope.is_design().then(|| Design::new(&constraints, &values));
        let has_space = design.is_none() && problem.fields().is_some();
        let kit = Kit {
            space: has_space.then(|| calls::space(&problem, &constraints, &values)),
            examiners: Examiners::build(grader, &problem)?,
            generator: Tool::build(grader, problem.generator.as_deref())?,
            problem,
            constraints,
            examples,
            design,
            guessed_format,
        };
        kit.refusal().map_or(Ok(kit), Err)
    }

    fn refusal(&self) -> Option<Error> {
        let name = &self.problem.name;
        let (message, remedy) = if self.generator.is_some() {
            return None;
        } else if self.examples.is_empty() && !self.can_invent() {
            let remedy = "add a visible case, or `constraints` or a `generator` to problem.toml";
            (format!("`{name}` has nothing to make inputs from"), remedy)
        } else if self.space.as_ref().is_some_and(Space::is_too_large) {
            let message = format!(
                "every legal input of `{name}` is too large to make: the judge stops at about {MOST_ATOMS} values"
            );
            (message, "allow shorter lengths in `constraints`, or name a `generator`")
        } else {
            return None;
        };
        Some(Error::input(message, remedy).in_file(&self.problem.folder))
    }

    /// Whether the constraints alone can make an input.
    pub(super) fn can_invent(&self) -> bool {
        let is_described = self.problem.assumed.iter().flatten().next().is_some()
            || self.problem.input_format.is_some();
        self.design.is_some()
            || self.space.is_some() && (is_described || !self.problem.constraints.is_empty())
    }

    /// Whether a changed input can be trusted. A generator may keep promises that no constraint
    /// states, and only a validator or a predicate can tell whether a change has broken one.
    pub(super) fn can_change(&self) -> bool {
        self.generator.is_none() || self.examiners.are_present()
    }

    /// What is said of `answer` is enforced only where something gives the answer.
    pub fn caveats(&self, has_answers: bool) -> Caveats {
        let declared = &self.problem.constraints;
        let mut unchecked = self.problem.unchecked.clone();
        let of_answer = declared.answer_rules.iter().filter(|_| !has_answers);
        unchecked.extend(of_answer.map(|rule| declared.statements[rule.statement].clone()));
        unchecked.dedup();
        let is_stated = if self.design.is_some() {
            !declared.call_rules.is_empty()
        } else {
            !declared.is_empty()
        };
        let legality = match () {
            () if !unchecked.is_empty() => Legality::Partial,
            () if is_stated || self.examiners.are_present() || self.generator.is_some() => {
                Legality::Declared
            }
            () => Legality::Unknown,
        };
        let capped =
            self.space.iter().flat_map(|space| &space.capped).filter(|_| self.generator.is_none());
        let mut notes: Vec<String> = capped
            .map(|size| {
                format!("{size} stays within {MOST_ATOMS}, though the constraints allow more")
            })
            .collect();
        if !self.guessed_format.is_empty() {
            notes.push(format!(
                "the samples were read as `input-format = {:?}`",
                self.guessed_format
            ));
        }
        let assumed = self.constraints.statements[declared.statements.len()..].to_vec();
        Caveats { legality, unchecked, assumed, notes }
    }

    /// Whether the page promises an answer, or calls that make sense, which only a reference can show.
    pub(super) fn needs_answers(&self) -> bool {
        let unchecked = &self.problem.unchecked;
        let is_promise = |rule: &Rule| matches!(rule.test, Test::Is(..));
        self.constraints.answer_rules.iter().any(is_promise)
            || Hints::promise_an_answer(unchecked)
            || self.design.is_some() && !unchecked.is_empty()
    }

    /// For when every attempt at an input has failed.
    pub fn barren(&self) -> Error {
        let remedy = "see with `judge check` that the constraints and the validator accept the \
            examples; if so, they are too narrow to meet by chance, and need a `generator`";
        let message = format!("no legal input of `{}` could be made", self.problem.name);
        Error::input(message, remedy).in_file(&self.problem.folder.join("problem.toml"))
    }
}

fn refuse_unmakeable(problem: &Problem) -> Result<()> {
    let mut values = problem.signature().into_iter().flat_map(|own| &own.parameters);
    let (message, remedy) = match values.find(|own| is_opaque(&own.kind)) {
        _ if problem.interactor().is_some() => {
            let message =
                format!("`{}` is interactive, so no inputs can be made for it", problem.name);
            (message, "write its cases by hand")
        }
        Some(value) if problem.generator.is_none() => {
            let message = format!("the judge cannot make a legal `{}` by itself", value.kind);
            (message, "name a `generator` in problem.toml, or write the cases by hand")
        }
        _ => return Ok(()),
    };
    Err(Error::input(message, remedy).in_file(&problem.folder))
}

/// Where a program makes or decides on the inputs, they may take any form. Returns the entries.
fn guess_format(problem: &mut Problem, samples: &[(String, String)]) -> Vec<String> {
    if problem.fields().is_some() || problem.validator.is_some() || problem.generator.is_some() {
        return Vec::new();
    }
    let inputs: Vec<&str> = samples.iter().map(|(input, _)| input.as_str()).collect();
    let (format, entries) = InputFormat::guess(&inputs).unzip();
    problem.input_format = format;
    entries.unwrap_or_default()
}

/// The declared constraints, and those of the assumptions that no visible case has disproved.
fn with_assumptions(problem: &Problem, inputs: &[Vec<Value>], answers: &[Value]) -> Constraints {
    let Some(mut fields) = problem.fields() else { return Constraints::default() };
    if problem.signature().is_some_and(|own| own.is_design()) && fields.methods.is_empty() {
        fields = calls::shown_by(fields, inputs);
    }
    let declared = Constraints::parse(&problem.constraints.statements, &fields);
    let declared = declared.unwrap_or_else(|_| problem.constraints.clone());
    let mut legal: Vec<_> =
        inputs.iter().zip(answers).filter(|it| declared.violation(it.0).is_none()).collect();
    legal.sort_by_key(|(input, _)| calls::weight(input));
    let (inputs, answers): (Vec<_>, Vec<_>) =
        legal.into_iter().map(|(a, b)| (a.clone(), b.clone())).unzip();
    let is_complete = !declared.is_empty() && problem.unchecked.is_empty();
    let assumed = match &problem.assumed {
        Some(assumed) => assumed.clone(),
        None if is_complete || problem.generator.is_some() => Vec::new(),
        None => {
            let story = read_text(&problem.folder.join("statement.md")).unwrap_or_default();
            let hints = Hints {
                unread: problem.unchecked.clone(),
                story: Hints::sentences(&story),
                read: Vec::new(),
            };
            let implied =
                problem.input_format.as_ref().map(InputFormat::implied).unwrap_or_default();
            let known = declared.extended(&implied).unwrap_or_else(|_| declared.clone());
            let telling = inputs.len().min(MOST_TELLING);
            assume(&known, (&inputs[..telling], &answers[..telling]), &hints)
        }
    };
    assumed.iter().fold(declared, |known, statement| {
        let more = known.obeyed(&[statement], &inputs);
        let allows = |more: &Constraints| {
            inputs
                .iter()
                .zip(&answers)
                .all(|(input, answer)| more.allow_answer(input, answer.clone()))
        };
        more.filter(|more| more.answer_rules.len() == known.answer_rules.len() || allows(more))
            .unwrap_or(known)
    })
}

fn read(input: &Content) -> std::io::Result<Option<String>> {
    let blob = input.open()?;
    let bytes = (blob.len() <= LARGEST_EXAMPLE).then(|| blob.slice(0, u64::MAX)).transpose()?;
    Ok(bytes.and_then(|bytes| String::from_utf8(bytes).ok()))
}
