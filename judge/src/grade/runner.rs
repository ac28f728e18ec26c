//! Runs one program on one case after another, and gives each its verdict.

use super::log::{DriverReport, take_counts};
use super::result::SHOWN_BYTES;
use super::{CaseResult, Details, answer};
use crate::check::{Captured, DEFAULT_TOLERANCE, Difference, Spool, compare_text};
use crate::host::Host;
use crate::language::Program;
use crate::problem::{Case, Problem, Signature, format_bytes, format_duration};
use crate::sandbox::{
    Breach, Ending, Excerpt, Facts, Launch, MAX_PROCESSES, Sandbox, Setup, Sinks, input_file,
    signal_name,
};
use crate::text::{Blob, Content, cut, lossless};
use crate::verdict::Verdict;
use std::io::{self, Read};
use std::time::Duration;

/// An answer this much longer than the stored one is wrong without being parsed.
const ANSWER_SLACK: (u64, u64) = (16, 16 << 20);

pub struct Runner<'a> {
    host: &'a Host,
    problem: &'a Problem,
    program: &'a Program,
    sandbox: Option<Sandbox>,
}

/// One run. Its `result` still holds a hidden case's details.
pub struct Attempt {
    pub result: CaseResult,
    /// From `produce` alone: the whole answer, in the form that a case stores it in.
    pub produced: Option<String>,
}

/// Everything that a run left.
struct Run<'a> {
    facts: Facts,
    launch: Launch,
    output_limit: u64,
    output: Captured<'a>,
    errors: String,
    channel: Captured<'a>,
}

#[derive(Default)]
struct Ruling {
    /// The verdict and the message, unless it is AC.
    failure: Option<(Verdict, Option<String>)>,
    difference: Option<Difference>,
    produced: Option<String>,
}

impl Ruling {
    fn failed(verdict: Verdict, message: impl Into<String>) -> Ruling {
        Ruling { failure: Some((verdict, Some(message.into()))), ..Ruling::default() }
    }

    fn compared(
        difference: Option<Difference>,
        hint: impl FnOnce() -> Option<&'static str>,
    ) -> Ruling {
        let failure = difference.is_some().then(|| (Verdict::WA, hint().map(str::to_owned)));
        Ruling { failure, difference, produced: None }
    }

    fn produced(answer: String) -> Ruling {
        Ruling { produced: Some(answer), ..Ruling::default() }
    }
}

impl<'a> Runner<'a> {
    pub fn new(host: &'a Host, problem: &'a Problem, program: &'a Program) -> Self {
        Runner { host, problem, program, sandbox: None }
    }

    pub fn judge(&mut self, case: &Case) -> CaseResult {
        let result = self.attempt(&case.input, Some(&case.answer)).result;
        CaseResult { name: case.name.clone(), hidden: case.hidden, ..result }
    }

    /// Runs an input that has no answer yet. AC then means that the program gave one.
    pub fn produce(&mut self, input: &Content) -> Attempt {
        self.attempt(input, None)
    }

    fn attempt(&mut self, input: &Content, answer: Option<&Content>) -> Attempt {
        self.try_attempt(input, answer).unwrap_or_else(|error| {
            // The next case gets a new one.
            self.sandbox = None;
            let result = CaseResult {
                name: String::new(),
                hidden: false,
                verdict: Verdict::JE,
                cpu_ms: 0.0,
                wall_ms: 0.0,
                call_ms: None,
                memory_kib: 0,
                message: Some(format!("the judge failed: {error}")),
                details: Some(Details::default()),
            };
            Attempt { result, produced: None }
        })
    }

    fn try_attempt(&mut self, input: &Content, answer: Option<&Content>) -> io::Result<Attempt> {
        let nothing = Blob::Memory((&[]).into());
        let (input, stored) = (input.open()?, answer.map(Content::open).transpose()?);
        let temporary = self.host.cache.temporary();
        let spools = [stored.as_ref().unwrap_or(&nothing), &nothing]
            .map(|answer| Spool::new(answer, &temporary));
        let run = self.execute(&input, stored.as_ref().map_or(0, Blob::len), spools)?;

        let longest = stored
            .as_ref()
            .map_or(run.output_limit, |answer| answer.len() * ANSWER_SLACK.0 + ANSWER_SLACK.1);
        let has_ended_well = run.facts.breach.is_none() && run.facts.ending == Ending::Exited(0);
        let channel =
            run.channel.slice(0, if has_ended_well { longest } else { SHOWN_BYTES as u64 })?;
        let report = if self.problem.signature.is_some() {
            DriverReport::parse(&channel)
        } else {
            DriverReport::Silent
        };
        let ruling = match (self.rule_on_ending(&run, &report), &self.problem.signature) {
            (Some(ruling), _) => ruling,
            (None, Some(signature)) => {
                self.rule_on_value(signature, &run, &report, stored.as_ref(), longest)?
            }
            (None, None) => self.rule_on_text(&run.output, stored.is_some())?,
        };

        let (errors, counts) = take_counts(&run.errors);
        let printed = shown(run.output.len(), |offset, length| run.output.slice(offset, length))?;
        let (output, mut log, call_ms) = match report {
            DriverReport::Returned { nanoseconds, value } => (
                lossless(&value[..value.len().min(4 * SHOWN_BYTES)]),
                printed,
                Some(nanoseconds as f64 / 1e6),
            ),
            DriverReport::Failed(reason) => (String::new(), printed + &lossless(reason), None),
            DriverReport::Silent if self.program.is_called => (String::new(), printed, None),
            DriverReport::Silent => (printed, String::new(), None),
        };
        if !log.is_empty() && !log.ends_with('\n') && !errors.is_empty() {
            log.push('\n');
        }
        let details = Details {
            counts,
            input: shown(input.len(), |offset, length| input.slice(offset, length))?,
            answer: shown(run.output.answer.len(), |offset, length| {
                run.output.answer.slice(offset, length)
            })?,
            output: cut(&output, SHOWN_BYTES),
            log: cut(&(log + &self.program.tidy(errors)), SHOWN_BYTES),
            difference: ruling.difference,
        };
        let (verdict, message) = match ruling.failure {
            Some((Verdict::WA, _))
                if self.problem.has_other_answers
                    && matches!(report, DriverReport::Returned { .. }) =>
            {
                (
                    Verdict::SKIP,
                    Some("several answers are valid, and this is not the example's".to_owned()),
                )
            }
            failure => failure.unwrap_or((Verdict::AC, None)),
        };
        let milliseconds = |duration: Duration| duration.as_micros() as f64 / 1e3;
        let result = CaseResult {
            name: String::new(),
            hidden: false,
            verdict,
            cpu_ms: milliseconds(run.facts.cpu),
            wall_ms: milliseconds(run.facts.wall),
            call_ms,
            memory_kib: run.facts.memory / 1024,
            message,
            details: Some(details),
        };
        Ok(Attempt { result, produced: ruling.produced })
    }

    fn execute<'b>(
        &mut self,
        input: &Blob,
        answer_bytes: u64,
        spools: [Spool<'b>; 2],
    ) -> io::Result<Run<'b>> {
        let (program, limits) = (self.program, self.problem.limits);
        let sandbox = match &mut self.sandbox {
            Some(sandbox) => sandbox,
            none => none.insert(
                self.host.open(Setup {
                    readable: program.readable.clone(),
                    endless_devices: true,
                    memory: limits.memory,
                    environment: [("JUDGE_CHANNEL".into(), "/dev/fd/3".into())]
                        .into_iter()
                        .chain(program.environment.clone())
                        .collect(),
                    ..Setup::default()
                })?,
            ),
        };
        let cpu = limits.time.mul_f64(program.time_multiplier);
        let wall = cpu + cpu.max(Duration::from_secs(1)).min(Duration::from_secs(3));
        let launch = Launch { command: program.command.clone(), warm: program.is_warm, cpu, wall };

        let lacks_newline = input
            .slice(input.len().saturating_sub(1), 1)?
            .first()
            .is_some_and(|last| *last != b'\n');
        let input =
            input_file(input.reader(0).chain(if lacks_newline { &b"\n"[..] } else { b"" }))?;
        let ([mut output, mut channel], mut errors) = (spools, Excerpt::default());
        let output_limit = limits.output_for(answer_bytes);
        let sinks = Sinks {
            output: &mut output,
            error: &mut errors,
            channel: &mut channel,
            limit: output_limit,
        };
        let facts = sandbox.run(&launch, &input, sinks, &self.host.cancel)?;
        let errors = lossless(&errors.into_bytes());
        Ok(Run {
            facts,
            launch,
            output_limit,
            output: output.finish()?,
            errors,
            channel: channel.finish()?,
        })
    }

    /// The verdict, if the way the program ended settles it.
    fn rule_on_ending(&self, run: &Run, report: &DriverReport) -> Option<Ruling> {
        let memory = format_bytes(self.problem.limits.memory);
        let (verdict, message) = match (run.facts.breach, run.facts.ending, report) {
            (Some(Breach::Cpu), ..) => (
                Verdict::TLE,
                format!("CPU time ran out (limit {})", format_duration(run.launch.cpu)),
            ),
            (Some(Breach::Wall), ..) => (
                Verdict::TLE,
                format!(
                    "wall time ran out (limit {}); it was sleeping or blocked",
                    format_duration(run.launch.wall)
                ),
            ),
            (Some(Breach::Memory), ..) => {
                (Verdict::MLE, format!("it needed more than {memory} of memory"))
            }
            (Some(Breach::Output), ..) => {
                (Verdict::OLE, format!("it printed more than {}", format_bytes(run.output_limit)))
            }
            (Some(Breach::Processes), ..) => {
                (Verdict::RE, format!("it started more than {MAX_PROCESSES} processes"))
            }
            (Some(Breach::Cancelled), ..) => (Verdict::SKIP, "the run was cancelled".to_owned()),
            (None, _, DriverReport::Failed(_)) => {
                (Verdict::RE, "an argument or the answer does not fit the function".to_owned())
            }
            (None, Ending::Exited(0), DriverReport::Silent) if self.program.is_called => {
                (Verdict::RE, "it exited with code 0 before the function returned".to_owned())
            }
            (None, Ending::Exited(0), _) => return None,
            _ if self.program.says_out_of_memory(&run.errors) => {
                (Verdict::MLE, format!("its runtime ran out of memory (limit {memory})"))
            }
            (None, Ending::Exited(code), _) => (Verdict::RE, format!("it exited with code {code}")),
            (None, Ending::Signaled(signal), _) => {
                (Verdict::RE, format!("it was killed by {}", signal_name(signal)))
            }
        };
        Some(Ruling::failed(verdict, message))
    }

    fn rule_on_text(&self, output: &Captured, has_answer: bool) -> io::Result<Ruling> {
        if !has_answer {
            return Ok(match String::from_utf8(output.slice(0, u64::MAX)?) {
                Ok(text) => Ruling::produced(text),
                Err(_) => Ruling::failed(Verdict::WA, "the output is not UTF-8 text"),
            });
        }
        let Problem { compare, tolerance, .. } = *self.problem;
        Ok(Ruling::compared(compare_text(output, compare, tolerance)?, || {
            let is_near = tolerance.is_none()
                && matches!(compare_text(output, compare, Some(DEFAULT_TOLERANCE)), Ok(None));
            is_near.then_some("the numbers are nearly right; if the problem allows that, set `tolerance` in problem.toml")
        }))
    }

    fn rule_on_value(
        &self,
        signature: &Signature,
        run: &Run,
        report: &DriverReport,
        answer: Option<&Blob>,
        longest: u64,
    ) -> io::Result<Ruling> {
        let is_printed = !matches!(report, DriverReport::Returned { .. });
        if if is_printed { &run.output } else { &run.channel }.len() > longest {
            return Ok(Ruling::failed(
                Verdict::WA,
                "the answer is far longer than the expected one",
            ));
        }
        let printed = run.output.slice(run.output.len().saturating_sub(longest), longest)?;
        let given =
            if let DriverReport::Returned { value, .. } = report { value } else { &printed[..] };
        let answer = answer.map(|answer| answer.slice(0, u64::MAX)).transpose()?;
        if answer.as_deref() == Some(given.trim_ascii_end())
            && !matches!(signature.answer_from, crate::problem::AnswerFrom::Prefix(_))
        {
            return Ok(Ruling::default());
        }
        let readings = answer::readings(signature, given, is_printed);
        Ok(match (readings.first(), answer) {
            (None, _) if !is_printed => Ruling::failed(
                Verdict::WA,
                "what it returned is not a value that an answer can hold",
            ),
            (None, _) if given.trim_ascii().is_empty() => {
                Ruling::failed(Verdict::WA, "it printed no answer")
            }
            (None, _) => Ruling::failed(
                Verdict::WA,
                "the output is not one value; debug prints belong on standard error",
            ),
            (Some(value), None) => Ruling::produced(value.to_string()),
            (Some(_), Some(answer))
                if answer::is_in_doubt(self.problem, signature, &answer, &readings) =>
            {
                let message = "only the order differs from the example's, and the statement does not say whether it matters";
                Ruling::failed(Verdict::SKIP, message)
            }
            (Some(_), Some(answer)) => Ruling::compared(
                answer::compare(self.problem, signature, &answer, readings),
                || {
                    let only_printed = !is_printed
                        && (answer::was_printed(self.problem, signature, &answer, &printed)
                            || given == b"null" && !printed.is_empty());
                    only_printed
                        .then_some("it printed its answer instead of returning it; use `return`")
                },
            ),
        })
    }
}

/// The start and the end of a text that may be far too long to read whole.
fn shown(length: u64, slice: impl Fn(u64, u64) -> io::Result<Vec<u8>>) -> io::Result<String> {
    let part = SHOWN_BYTES as u64;
    let bytes = if length <= 2 * part {
        slice(0, length)?
    } else {
        [slice(0, part)?, slice(length - part, part)?].concat()
    };
    Ok(cut(&lossless(&bytes), SHOWN_BYTES))
}
