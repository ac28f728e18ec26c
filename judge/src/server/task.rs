//! Grades one submission or run. The server and the workers both come here.

use super::catalog::Loaded;
use super::log;
use crate::error::{Error, Result};
use crate::grade::{Built, CaseResult, Event, Grader, Job, Oracle, SolutionResult};
use crate::language::{Languages, Unready};
use crate::problem::{Case, Problem, Solution, Source};
use crate::text::{Content, clean};
use crate::verdict::Verdict;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

const NO_ANSWER: &str = "there is no answer to compare with";

#[derive(Serialize, Deserialize)]
pub struct Task {
    /// A run is graded on the visible cases and `inputs`; a submission on every case.
    pub is_run: bool,
    pub problem: String,
    pub language: String,
    pub source: String,
    pub inputs: Vec<Input>,
}

/// A case of the user's own. `checked` brings it into the form that a `Case` has.
#[derive(Serialize, Deserialize)]
pub struct Input {
    pub input: String,
    pub answer: Option<String>,
}

type Observer<'a> = &'a mut (dyn FnMut(&CaseResult) + Send);

fn case_name(index: usize) -> String {
    format!("custom/{}", index + 1)
}

impl Input {
    pub fn checked(&self, index: usize, problem: &Problem) -> Result<Input> {
        let input = self.input.replace("\r\n", "\n");
        let answer = self.answer.as_ref().filter(|answer| !answer.trim().is_empty());
        let answer = answer.map(|answer| answer.replace("\r\n", "\n"));
        let Some(signature) = problem.signature() else {
            let clean = |text| String::from_utf8_lossy(&clean(text)).into_owned();
            return Ok(Input { input: clean(input), answer: answer.map(clean) });
        };
        let file = |extension| Path::new(&case_name(index)).with_extension(extension);
        let located = |extension, text: &str, error| Error::notation(&file(extension), text, error);
        let in_input = |error| located("in", &input, error);
        let (arguments, pasted) = signature.read_input(&input).map_err(in_input)?;
        let answer = match answer {
            Some(text) => {
                Some(signature.read_answer(&text).map_err(|why| located("out", &text, why)))
            }
            None => pasted.map(|pasted| signature.conform_answer(pasted).map_err(in_input)),
        };
        let answer = answer.transpose()?.map(|answer| answer.value.to_string());
        // The reference solution's answer to an illegal input means nothing.
        if let (None, Some(violation)) = (&answer, problem.constraints.violation(&arguments)) {
            let message = format!("this input breaks {}: {}", violation.broken, violation.detail);
            let error = Error::input(message, "mend it, or give its answer yourself");
            return Err(error.in_file(&file("in")));
        }
        Ok(Input { input: signature.format_input(&arguments), answer })
    }
}

impl Task {
    pub fn needs_reference(&self) -> bool {
        self.inputs.iter().any(|input| input.answer.is_none())
    }

    /// None if the grader was cancelled.
    pub fn grade(
        &self,
        grader: &Grader,
        problem: &Loaded,
        reference: Option<&Solution>,
        observe: Observer,
    ) -> Option<SolutionResult> {
        let Some(solution) = self.solution(&grader.languages) else {
            return Some(self.failed("its language is no longer known".to_owned()));
        };
        let result = catch_unwind(AssertUnwindSafe(|| match self.is_run {
            true => self.run(grader, problem.visible.clone(), solution, reference, observe),
            false => {
                let job = Job { problem: Arc::clone(&problem.whole), solution, is_partial: false };
                grade_job(grader, &job, observe)
            }
        }));
        let result = result.unwrap_or_else(|_| Some(self.failed("the judge crashed".to_owned())));
        result.filter(|_| !grader.host.cancel.is_cancelled())
    }

    /// A JE.
    pub fn failed(&self, message: String) -> SolutionResult {
        let problem = Arc::new(Problem::new(&self.problem, Path::new("")));
        let solution = Solution::new("solution", Source::Memory(Vec::new()));
        let job = Job { problem, solution, is_partial: false };
        SolutionResult::unready(&job, self.language.clone(), Unready::Broken(message))
    }

    fn solution(&self, languages: &Languages) -> Option<Solution> {
        let known = languages.all().iter().find(|known| known.name == self.language)?;
        let file_name = format!("solution.{}", known.extensions().next()?);
        Some(Solution::new(&file_name, Source::Memory(self.source.clone().into_bytes())))
    }

    fn run(
        &self,
        grader: &Grader,
        mut problem: Problem,
        solution: Solution,
        reference: Option<&Solution>,
        observe: Observer,
    ) -> Option<SolutionResult> {
        let visible_count = problem.cases.len();
        let mut unanswered = Vec::new();
        for (index, answer) in self.answers(grader, &problem, reference).into_iter().enumerate() {
            let input = self.inputs[index].input.clone();
            match answer {
                Ok(answer) => problem.cases.push(Case::visible(case_name(index), input, answer)),
                Err(why) => unanswered.push((index, Content::Text(input), why)),
            }
        }
        let job = Job { problem: Arc::new(problem), solution, is_partial: true };
        let graded = grade_job(grader, &job, observe)?;
        if unanswered.is_empty() || graded.cases.len() < job.problem.cases.len() {
            return Some(graded);
        }
        let built = match Built::prepare(grader, &job.problem, &job.solution) {
            Ok(built) => built,
            Err(unready) => return Some(SolutionResult::unready(&job, graded.language, unready)),
        };
        let mut runner = built.runner();
        let (mut all, mut counted) = (graded.cases.clone(), graded.cases);
        for (index, input, why) in unanswered {
            let mut case = CaseResult { name: case_name(index), ..runner.produce(&input).result };
            if case.verdict == Verdict::AC {
                case.verdict = Verdict::SKIP;
                case.message = Some(why);
            } else {
                counted.push(case.clone());
            }
            observe(&case);
            all.insert(visible_count + index, case);
        }
        counted.sort_by_key(|case| all.iter().position(|other| other.name == case.name));
        let total = counted.len();
        let result = SolutionResult::graded(&job, graded.language, counted);
        Some(SolutionResult { total, cases: all, ..result })
    }

    /// For each input, the user's answer or else the reference solution's, or why there is none.
    fn answers(
        &self,
        grader: &Grader,
        problem: &Problem,
        reference: Option<&Solution>,
    ) -> Vec<std::result::Result<String, String>> {
        // A compiler's words quote the reference's code, so only the log gets the cause.
        let failed = |what: &str, cause: &str| {
            if !grader.host.cancel.is_cancelled() {
                log::warn("reference_failed", json!({"problem": problem.name, "error": cause}));
            }
            format!("{NO_ANSWER}: the reference solution {what}")
        };
        let unusable = |cause: &str| failed("cannot run; the server's log says why", cause);
        let built = match (reference, problem.reference.as_ref().filter(|_| self.needs_reference()))
        {
            (_, None) => Err(NO_ANSWER.to_owned()),
            (None, Some(name)) => Err(unusable(&format!("`{name}` is missing or unreadable"))),
            (Some(reference), _) => Built::solution(grader, problem, reference)
                .map_err(|error| unusable(&error.to_string())),
        };
        let mut oracle = built.as_ref().map(Oracle::new);
        let answer = |input: &Input| match (&input.answer, &mut oracle) {
            (Some(answer), _) => Ok(answer.clone()),
            (None, Ok(oracle)) => oracle
                .answer(&input.input)
                .map_err(|why| failed(&why.to_string(), &format!("`{}` {why}", oracle.name))),
            (None, Err(why)) => Err(why.to_string()),
        };
        self.inputs.iter().map(answer).collect()
    }
}

fn grade_job(grader: &Grader, job: &Job, observe: Observer) -> Option<SolutionResult> {
    let mut forward = |event: Event| {
        if let Event::Case(_, _, judged) = event {
            observe(&judged.shown(grader.reveal));
        }
    };
    grader.grade(std::slice::from_ref(job), &mut forward).pop()
}
