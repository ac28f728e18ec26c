//! Compares solutions of one problem: their answers, their times, and how those grow.

mod agreement;
mod growth;
mod ranking;
mod result;
mod sampler;
mod scale;
mod statistics;
mod sweep;
mod warnings;

use crate::grade::{Event, Grader, Job, Report, SolutionResult};
use crate::language::Program;
use crate::verdict::Verdict;
use ranking::{Rank, Series};
use sampler::{Contestant, Sample};
use std::time::Duration;

pub use agreement::Disagreement;
pub use growth::{Fit, Growth};
pub use ranking::Standing;
pub use result::{Comparison, Counts, Entry, Measure};
pub use scale::{Curve, Inputs, Point, Scale};
pub use statistics::{Interval, LEAST_SAMPLES, RISK, TIE_MARGIN};

pub struct Settings {
    /// For the timing, and again for the growth. Each has a default of its own.
    pub budget: Option<Duration>,
    pub seed: u64,
    pub scale: bool,
}

/// Is told what is being done, and what share of that is done.
pub type Observer<'a> = &'a (dyn Fn(&str, f64) + Sync);

/// What the rounds showed. Both lists have an item for each solution.
struct Timing {
    measure: Measure,
    rounds: Vec<Vec<Vec<Sample>>>,
    series: Vec<Series>,
    noisy: bool,
    warnings: Vec<String>,
}

/// The jobs are those of one problem, and there is at least one.
pub fn compare(
    grader: &Grader,
    jobs: &[Job],
    is_bundled: bool,
    settings: &Settings,
    observe: Observer,
) -> Comparison {
    let problem = &*jobs[0].problem;
    let mut results = grade(grader, jobs, observe);
    let program = |(job, result): (&Job, &SolutionResult)| {
        (!result.cases.is_empty()).then(|| grader.prepare(problem, &job.solution).ok()).flatten()
    };
    let programs: Vec<Option<Program>> = jobs.iter().zip(&results).map(program).collect();
    let timing = time(grader, jobs, &programs, &mut results, settings, observe);
    let measure = timing.measure;

    let differences = agreement::disagreements(problem, &results, grader.reveal);
    let is_unbuilt =
        |result: &SolutionResult| result.cases.is_empty() && result.verdict.is_failure();
    let agree = differences.is_empty()
        && !results.iter().any(is_unbuilt)
        && results.iter().any(|result| result.verdict != Verdict::SKIP);
    let built = jobs.iter().zip(&programs);
    let built: Vec<(&str, &Program)> =
        built.filter_map(|(job, program)| Some((&*job.solution.name, program.as_ref()?))).collect();
    let scale = (settings.scale && !built.is_empty())
        .then(|| scale::measure(grader, problem, &built, (measure, settings), observe));
    let (scale, errors) = match scale.transpose() {
        Ok(scale) => (scale, Vec::new()),
        Err(error) => (None, vec![error]),
    };
    let report = Report::new(grader.host.level, is_bundled, results, errors);
    let parts = report.results.into_iter().zip(&timing.rounds).zip(ranking::rank(&timing.series));
    let solutions: Vec<Entry> =
        parts.map(|((result, rounds), rank)| Entry::new(result, rounds, rank)).collect();
    let fastest = solutions.iter().find(|entry| entry.standing == Standing::Fastest);
    Comparison {
        ok: report.ok,
        problem: problem.name.clone(),
        isolation: report.isolation,
        bundled: is_bundled,
        agree,
        fastest: fastest.map(|entry| entry.solution.clone()),
        measure,
        seed: settings.seed,
        solutions,
        differences,
        scale,
        noisy: timing.noisy,
        warnings: timing.warnings,
        errors: report.errors,
        exit: report.exit,
    }
}

/// The results keep their hidden cases' details, which `Entry` and `Disagreement` leave behind.
fn grade(grader: &Grader, jobs: &[Job], observe: Observer) -> Vec<SolutionResult> {
    let (mut done, all) = (0.0, (jobs.len() * jobs[0].problem.cases.len()) as f64);
    Grader { reveal: true, ..grader.clone() }.grade(jobs, &mut |event| {
        done += f64::from(matches!(event, Event::Case(..)));
        observe("building and grading", done / all);
    })
}

/// Times the solutions that finished every case. A failure on a repeat goes into `results`.
fn time(
    grader: &Grader,
    jobs: &[Job],
    programs: &[Option<Program>],
    results: &mut [SolutionResult],
    settings: &Settings,
    observe: Observer,
) -> Timing {
    let (host, problem) = (&grader.host, &*jobs[0].problem);
    let finished = results.iter().flat_map(|result| &result.cases);
    let has_calls =
        finished.filter(|case| sampler::has_finished(case)).all(|case| case.call_ms.is_some());
    let measure =
        if has_calls && problem.signature().is_some() { Measure::Call } else { Measure::Cpu };

    let enter = |(index, program): (usize, &'_ Option<Program>)| -> Option<usize> {
        (program.is_some() && results[index].cases.iter().all(sampler::has_finished))
            .then_some(index)
    };
    let entered: Vec<usize> = programs.iter().enumerate().filter_map(enter).collect();
    let mut contestants: Vec<Contestant> = entered
        .iter()
        .filter_map(|index| Some((programs[*index].as_ref()?, &results[*index].cases)))
        .map(|(program, graded)| Contestant::new(host, problem, program, graded))
        .collect();
    sampler::sample(&mut contestants, &problem.cases, measure, settings, observe);

    let noise = warnings::noise(&contestants, measure);
    let mut timing = Timing {
        measure,
        rounds: vec![Vec::new(); jobs.len()],
        series: vec![Series { times: Vec::new(), is_right: false }; jobs.len()],
        noisy: noise.is_some(),
        warnings: noise.into_iter().chain(warnings::few_rounds(&contestants)).collect(),
    };
    for (index, contestant) in entered.into_iter().zip(contestants) {
        let result = &mut results[index];
        timing.warnings.extend(warnings::debug_prints(result));
        timing.warnings.extend(warnings::lapse(result, &contestant));
        if let Some((case, repeat)) = contestant.lapse {
            let mut cases = std::mem::take(&mut result.cases);
            cases[case] = repeat;
            *result = SolutionResult::graded(&jobs[index], result.language.clone(), cases);
        } else {
            timing.series[index] = contestant.series(measure);
            timing.rounds[index] = contestant.rounds;
        }
    }
    timing
}
