//! Runs one program on one case after another, and gives each its verdict.

use super::answer::{self, Given};
use super::case_result::{Attempt, CaseResult, SHOWN_BYTES};
use super::judged::Judged;
use super::log::DriverReport;
use super::observation::Observation;
use super::referee::Desk;
use super::ruling::Ruling;
use super::run::{Run, Task, USUAL_RULES};
use super::sanitizer::{Finding, Sanitizer};
use super::shortcut::Shortcut;
use super::stage::{Stage, standard_input};
use super::stream::Allowance;
use super::wire::Wire;
use super::{check_function, credit, interactive};
use crate::check::{Captured, DEFAULT_TOLERANCE, Spool, compare_text};
use crate::error::{Error, Result};
use crate::host::Host;
use crate::language::{BuiltReferee, Program};
use crate::problem::{Case, Convention, Problem, Signature, TextRules, Tolerance};
use crate::sandbox::input_file;
use crate::text::{Blob, Content, lossless};
use crate::verdict::Verdict;
use std::fs::File;
use std::io::{self, Read};
use std::time::Duration;

/// An answer this much longer than the stored one is wrong without being parsed.
const ANSWER_SLACK: (u64, u64) = (16, 16 << 20);

pub struct Runner<'a> {
    pub(super) host: &'a Host,
    pub(super) problem: &'a Problem,
    /// The problem's, unless it was inferred.
    pub time_limit: Duration,
    pub(super) stage: Stage<'a>,
    sanitizer: Option<Sanitizer<'a>>,
    /// It does nothing unless the runner is `for_searching`.
    pub shortcut: Shortcut<'a>,
    /// Each is set up when it is first needed.
    checker: Option<Desk<'a>>,
    check_function: Option<Box<Runner<'a>>>,
    interactor: Option<Desk<'a>>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(host: &'a Host, problem: &'a Problem, program: &'a Program) -> Self {
        let (time_limit, stage) =
            (problem.limits.time, Stage::new(host, program, problem.limits.memory));
        Runner {
            host,
            problem,
            time_limit,
            stage,
            sanitizer: Sanitizer::of(host, program, problem.limits.memory),
            shortcut: Shortcut::default(),
            checker: None,
            check_function: None,
            interactor: None,
        }
    }

    /// Its results are provisional, unless its `shortcut` is closed.
    pub fn for_searching(mut self) -> Self {
        if self.problem.signature().is_some() {
            let sanitized = self.sanitizer.iter().map(|own| &own.stage);
            let stages = [&self.stage].into_iter().chain(sanitized);
            self.shortcut = Shortcut::new(stages.map(Stage::twin).collect());
        }
        self
    }

    /// Says which inputs come next, so that work on them can start.
    pub fn announce<'b>(&mut self, inputs: impl Iterator<Item = &'b str>) {
        if self.shortcut.is_usable() {
            let sent =
                inputs.filter_map(|own| self.wired(&Blob::Memory(own.as_bytes().into())).ok());
            self.shortcut.announce(sent.map(|(_, bytes)| bytes).collect());
        }
    }

    /// Does some work with a process for each input.
    pub fn alone<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_closed = std::mem::replace(&mut self.shortcut.is_closed, true);
        let result = work(self);
        self.shortcut.is_closed = was_closed;
        result
    }

    /// Once the work is cancelled every run is SKIP, so a loop over many must end here.
    pub fn ensure_wanted(&self) -> Result<()> {
        match self.host.cancel.is_cancelled() {
            true => Err(Error::judge("the work was cancelled")),
            false => Ok(()),
        }
    }

    pub fn judge(&mut self, case: &Case) -> Judged {
        let attempt = case.input.peek_never_show().open().and_then(|input| {
            let answer = case.answer.peek_never_show().open()?;
            self.attempt(Task::of(self.problem, case, [&input, &answer]))
        });
        let mut result = self.or_broken(attempt).result;
        credit::weigh(&mut result, &case.name, &self.problem.groups, self.stage.program);
        Judged::new(case, result)
    }

    /// Runs an input that has no answer yet. AC then means that the program gave one.
    pub fn produce(&mut self, input: &Content) -> Attempt {
        let task = |input| self.attempt(Task { input: &input, answer: None, rules: &USUAL_RULES });
        let attempt = input.open().and_then(task);
        let Attempt { result, produced } = self.or_broken(attempt);
        Attempt { result: result.with_stop(), produced }
    }

    fn or_broken(&mut self, attempt: io::Result<Attempt>) -> Attempt {
        attempt.unwrap_or_else(|error| {
            self.stage.discard();
            (self.checker, self.interactor) = (None, None);
            Attempt {
                result: CaseResult::broken(format!("the judge failed: {error}")),
                produced: None,
            }
        })
    }

    fn attempt(&mut self, task: Task) -> io::Result<Attempt> {
        if let Some(interactor) = &self.stage.program.interactor {
            return self.converse(interactor, task)?.sum_up(self.problem, self.stage.program, task);
        }
        let (nothing, temporary) = (Blob::Memory((&[]).into()), self.host.cache.temporary());
        let patience = self.shortcut.patience(self.time_limit);
        let takes_shortcut = self.shortcut.suits(task.input.len());
        if takes_shortcut {
            let (wire, input) = self.wired(task.input)?;
            let allowance = Allowance { time: patience, output: self.problem.limits.output_for(0) };
            let (sent, output) = ((&input[..], wire.as_ref()), Spool::new(&nothing, &temporary));
            if let Some(seen) = self.shortcut.observe(sent, task.answer, allowance, output)? {
                // A checker would cost a process, to accept the very answer that it is given.
                let is_same = matches!((task.answer, seen.report.value()),
                    (Some(Blob::Memory(stored)), Some(given)) if stored[..] == *given);
                let answer =
                    task.answer.filter(|_| !is_same || self.stage.program.checker.is_none());
                return self.conclude(Task { answer, ..task }, seen);
            }
        }
        self.shortcut.rest();
        let spools =
            [task.answer.unwrap_or(&nothing), &nothing].map(|it| Spool::new(it, &temporary));
        let seen = self.observe(task, spools)?;
        let cpu = seen.ended.facts.cpu;
        let attempt = self.conclude(task, seen)?;
        self.shortcut.learn(attempt.result.verdict, cpu, patience, takes_shortcut);
        Ok(attempt)
    }

    pub(super) fn conclude(&mut self, task: Task, mut seen: Observation) -> io::Result<Attempt> {
        let ruling = match (self.rule(task, &mut seen)?, seen.doubt) {
            (Ruling { failure: None, .. }, Some(doubt)) => Ruling::failed(Verdict::SKIP, doubt),
            (ruling, _) => ruling,
        };
        let program = self.stage.program;
        Run::of(seen, ruling, program)?.sum_up(self.problem, program, task)
    }

    /// For a function: what its driver is sent, and how the answer is read back.
    fn wire(&self, input: &Blob) -> io::Result<Option<Wire<'a>>> {
        let called = self.problem.signature().zip(self.stage.program.contract.as_ref());
        called.map(|(signature, contract)| Wire::new(signature, contract, input)).transpose()
    }

    /// The same, with what the program reads.
    pub(super) fn wired_file(&self, input: &Blob) -> io::Result<(Option<Wire<'a>>, File)> {
        let wire = self.wire(input)?;
        let file = match wire.as_ref().and_then(|wire| wire.input.as_ref()) {
            Some(text) => input_file(text.as_bytes())?,
            None => standard_input(input)?,
        };
        Ok((wire, file))
    }

    /// The same, for a stream.
    pub(super) fn wired(&self, input: &Blob) -> io::Result<(Option<Wire<'a>>, Vec<u8>)> {
        let wire = self.wire(input)?;
        let mut bytes = match wire.as_ref().and_then(|wire| wire.input.as_ref()) {
            Some(text) => text.clone().into_bytes(),
            None => input.slice(0, u64::MAX)?,
        };
        bytes.extend((!bytes.is_empty() && !bytes.ends_with(b"\n")).then_some(b'\n'));
        Ok((wire, bytes))
    }

    fn observe<'b>(
        &mut self,
        task: Task,
        [mut output, mut channel]: [Spool<'b>; 2],
    ) -> io::Result<Observation<'b>> {
        let (wire, input) = self.wired_file(task.input)?;
        let time_limit = task.rules.time.unwrap_or(self.time_limit);
        let output_limit = self.problem.limits.output_for(task.answer.map_or(0, Blob::len));
        let mut plain = |time| {
            let launch = self.stage.launch(time, &[]);
            self.stage.run(launch, &input, [&mut output, &mut channel], output_limit)
        };
        let (ended, finding) = match &mut self.sanitizer {
            Some(sanitizer) => sanitizer.around(&input, time_limit, plain)?,
            None => (plain(time_limit)?, Finding::Nothing),
        };
        let (output, channel) = (output.finish()?, channel.finish()?);

        let longest = self.longest_answer(task);
        let is_overlong = if channel.len() > 0 { channel.len() } else { output.len() } > longest;
        let is_readable = !is_overlong && ended.fault(self.stage.program).is_none();
        let line = channel.slice(0, if is_readable { longest } else { SHOWN_BYTES as u64 })?;
        let mut seen = Observation { is_overlong, finding, ..Observation::new(ended, output) };
        if self.problem.signature().is_some() {
            seen.hear(line, wire.as_ref(), task.answer)?;
        }
        Ok(seen)
    }

    fn longest_answer(&self, task: Task) -> u64 {
        match task.answer.filter(|_| self.stage.program.checker.is_none()) {
            // A driver may report the input's nodes beside the answer.
            Some(answer) => (answer.len() + task.input.len()) * ANSWER_SLACK.0 + ANSWER_SLACK.1,
            None => self.problem.limits.output_for(task.answer.map_or(0, Blob::len)),
        }
    }

    fn rule(&mut self, task: Task, seen: &mut Observation) -> io::Result<Ruling> {
        let program = self.stage.program;
        let flaw = seen.flaw.take();
        Ok(match (seen.ended.fault(program), &seen.report, self.problem.signature()) {
            _ if let Finding::Unsafe { message, .. } = &seen.finding => {
                Ruling::failed(Verdict::RE, message)
            }
            (_, DriverReport::Failed(_), _) if seen.ended.facts.breach.is_none() => {
                Ruling::failed(Verdict::RE, "an argument or the answer does not fit the function")
            }
            (_, DriverReport::Exceeded(index), Some(signature))
                if let Some(excess) = signature.api.as_ref().and_then(|api| api.excess(*index)) =>
            {
                Ruling::failed(Verdict::WA, excess)
            }
            (Some((verdict, message)), ..) => Ruling::failed(verdict, message),
            (None, DriverReport::Silent | DriverReport::Exceeded(_), _)
                if program.contract.is_some() =>
            {
                Ruling::failed(Verdict::RE, "it exited with code 0 before the function returned")
            }
            (None, _, None) => self.rule_on_text(task, &seen.output)?,
            _ if seen.is_overlong => {
                Ruling::failed(Verdict::WA, "the answer is far longer than the expected one")
            }
            _ if let Some(flaw) = flaw => flaw,
            (None, report, Some(signature)) => {
                let longest = self.longest_answer(task);
                let printed =
                    seen.output.slice(seen.output.len().saturating_sub(longest), longest)?;
                let given = Given { returned: report.value(), printed: &printed };
                self.rule_on_value(signature, task, given)?
            }
        })
    }

    fn converse(&mut self, interactor: &'a BuiltReferee, task: Task) -> io::Result<Run> {
        let nothing = Blob::Memory((&[]).into());
        let (mut input, mut answer) =
            (task.input.reader(0), task.answer.unwrap_or(&nothing).reader(0));
        let desk = opened(&mut self.interactor, self.host, interactor, "interactor")?;
        let launches = [
            self.stage.launch(task.rules.time.unwrap_or(self.time_limit), &[]),
            desk.launch([&mut input, &mut answer], None, &task.rules.arguments)?,
        ];
        let limit = self.problem.limits.output_for(0);
        let mut talk =
            interactive::converse(&mut self.stage, desk, launches, limit, &self.host.cancel)?;
        if let (Verdict::AC, Some(checker)) = (talk.ruling.verdict(), &self.stage.program.checker) {
            talk.ruling = match desk.interactor_result() {
                Some(result) => self.check(checker, task, result)?,
                None => Ruling::failed(Verdict::JE, "the interactor wrote no file for the checker"),
            };
        } else if talk.ruling.verdict() == Verdict::AC && task.answer.is_none() {
            talk.ruling.produced = Some(String::new());
        }
        let (ended, ruling, transcript) = (talk.solution, talk.ruling, Some(talk.transcript));
        Ok(Run {
            ended,
            ruling,
            output: talk.printed,
            prints: String::new(),
            call_ms: None,
            transcript,
            note: None,
        })
    }

    fn check(
        &mut self,
        checker: &'a BuiltReferee,
        task: Task,
        output: impl Read,
    ) -> io::Result<Ruling> {
        let nothing = Blob::Memory((&[]).into());
        let (mut input, mut answer) =
            (task.input.reader(0), task.answer.unwrap_or(&nothing).reader(0));
        let desk = opened(&mut self.checker, self.host, checker, "checker")?;
        desk.check([&mut input, &mut answer], output, &task.rules.arguments)
    }

    fn rule_on_text(&mut self, task: Task, output: &Captured) -> io::Result<Ruling> {
        if task.answer.is_none() {
            return Ok(match String::from_utf8(output.slice(0, u64::MAX)?) {
                Ok(text) => Ruling::produced(text),
                Err(_) => Ruling::failed(Verdict::WA, "the output is not UTF-8 text"),
            });
        } else if let Some(checker) = &self.stage.program.checker {
            return self.check(checker, task, output.reader(0));
        }
        let (compare, rules) = (
            self.problem.answers.compare,
            task.rules.text.unwrap_or(self.problem.answers.text_rules()),
        );
        Ok(Ruling::compared(compare_text(output, compare, rules)?, || {
            let lenient =
                TextRules { tolerance: Some(Tolerance::Rounding(DEFAULT_TOLERANCE)), ..rules };
            let is_near = rules.tolerance.is_none()
                && matches!(compare_text(output, compare, lenient), Ok(None));
            is_near.then_some("the numbers are nearly right; if the problem allows that, set `tolerance` in problem.toml")
        }))
    }

    fn rule_on_value(
        &mut self,
        signature: &Signature,
        task: Task,
        given: Given,
    ) -> io::Result<Ruling> {
        let stored = task.answer.map(|answer| answer.slice(0, u64::MAX)).transpose()?;
        let (Some(checker), Some(stored)) = (&self.stage.program.checker, &stored) else {
            // The code may return nodes where the signature has only their notation.
            let called = self.stage.program.contract.as_ref().map_or(signature, |own| &own.called);
            let signature = &Signature { returns: called.returns.clone(), ..signature.clone() };
            return Ok(answer::rule(self.problem, signature, stored.as_deref(), given));
        };
        let output = match answer::typed(signature, given) {
            Ok(output) => output,
            Err(reason) => return Ok(Ruling::failed(Verdict::WA, reason)),
        };
        let (Convention::Function, Some(check)) = (checker.convention, checker.problem.signature())
        else {
            return self.check(checker, task, format!("{output}\n").as_bytes());
        };
        let text = lossless(&task.input.slice(0, u64::MAX)?);
        let (arguments, _) =
            signature.read_input(&text).map_err(|error| io::Error::other(error.message))?;
        let input = check_function::input(
            check,
            arguments,
            [output, answer::stored_value(signature, stored)],
        );
        let runner = self.check_function.get_or_insert_with(|| {
            Box::new(Runner::new(self.host, &checker.problem, &checker.program))
        });
        Ok(check_function::decision(runner.produce(&input)))
    }
}

fn opened<'a, 'b>(
    desk: &'b mut Option<Desk<'a>>,
    host: &'a Host,
    referee: &'a BuiltReferee,
    role: &'static str,
) -> io::Result<&'b mut Desk<'a>> {
    Ok(match desk {
        Some(desk) => desk,
        none => none.insert(Desk::open(host, referee, role)?),
    })
}
