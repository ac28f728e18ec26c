//! Whether an input is legal, by the problem's constraints and then by its validator.

use crate::constraints::Violation;
use crate::error::{Error, Exit, Result};
use crate::grade::{Grader, RunningTool, Tool, ToolEnding};
use crate::problem::Problem;
use crate::text::{Content, Guarded, cut, lossless};

const REASON_BYTES: usize = 400;

/// What a validator made of an input, unless it accepted it.
pub struct Objection<'a> {
    validator: &'a Tool,
    pub ending: ToolEnding,
    fault: String,
    /// It may quote the input.
    said: String,
}

impl<'a> Objection<'a> {
    pub fn of(validator: &mut RunningTool<'a>, input: &Content) -> Result<Option<Self>> {
        let run = validator.run(input)?;
        let printed = format!("{}\n{}", lossless(&run.output), run.log);
        // A stack trace ends with its cause.
        let said =
            printed.lines().rfind(|line| !line.trim().is_empty() && !line.starts_with("note:"));
        let said = cut(said.unwrap_or_default(), REASON_BYTES);
        let objection =
            Objection { validator: validator.tool, ending: run.ending, fault: run.fault, said };
        Ok((run.ending != ToolEnding::Succeeded).then_some(objection))
    }

    /// A crash says nothing about the input, and is an error.
    pub fn violation(self) -> Result<Violation> {
        let Objection { validator, ending, fault, said } = self;
        let broken = format!("the validator `{}`", validator.name);
        // A cancelled run has not shown the input to be legal either.
        if matches!(ending, ToolEnding::Refused | ToolEnding::Cancelled) {
            return Ok(Violation { broken, detail: if said.is_empty() { fault } else { said } });
        }
        let message = format!("{broken} crashed: {fault}\n{said}");
        let remedy =
            "mend the validator; it refuses an input by an exit code or a failed assertion";
        let error = Error::input(message.trim_end(), remedy).in_file(&validator.path);
        Err(Error { exit: Exit::JudgeFailed, ..error })
    }
}

/// Why each input is illegal, if it is, in words that may be shown. The validator may crash on one.
pub fn violations<'a>(
    grader: &Grader,
    problem: &Problem,
    inputs: impl IntoIterator<Item = &'a Guarded<Content>>,
) -> Result<Vec<Result<Option<Violation>>>> {
    let tool = Tool::build(grader, problem.validator.as_deref())?;
    let mut validator = tool.as_ref().map(Tool::start);
    let check = |guarded: &Guarded<Content>| {
        let input = guarded.peek_never_show();
        let shown =
            |words: String| guarded.guard(words).shown(grader.reveal).cloned().unwrap_or_default();
        let call = problem.signature().zip(input.as_text());
        let read = call.and_then(|(signature, text)| signature.read_input(text).ok());
        if let Some(violation) = read.and_then(|(values, _)| problem.constraints.violation(&values))
        {
            return Ok(Some(Violation { detail: shown(violation.detail), ..violation }));
        }
        let Some(validator) = &mut validator else { return Ok(None) };
        let Some(objection) = Objection::of(validator, input)? else { return Ok(None) };
        Objection { said: shown(objection.said), ..objection }.violation().map(Some)
    };
    Ok(inputs.into_iter().map(check).collect())
}
