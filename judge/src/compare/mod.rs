//! Compares solutions of one problem: their answers, their times, and how those grow.

mod agreement;
mod curve;
mod growth;
mod logarithm;
mod ranking;
mod result;
mod sampler;
mod scale;
mod settings;
mod statistics;
mod stopwatch;
mod sweep;
mod warnings;
mod winners;

use crate::grade::{Built, Details, Event, Grader, Job, Report, SolutionResult};
use crate::language::Manner;
use crate::problem::SiteRules;
use crate::text::Guarded;
use crate::verdict::Verdict;
use ranking::Series;
use sampler::{Contestant, Sample};
use std::collections::BTreeMap;

pub use agreement::Disagreement;
pub use curve::{Curve, Point, TIME_PRECISION};
pub use growth::{Fit, Growth, fit, rough_power};
pub use ranking::Standing;
pub use result::{Comparison, Entry};
pub use scale::Scale;
pub use settings::{Measure, Observer, Settings};
pub use statistics::{Interval, LEAST_SAMPLES, RISK, TIE_MARGIN};
pub use sweep::Inputs;
pub use winners::{Change, Resource};

/// Of one solution, by case. Answers are compared on hidden cases too.
type CaseDetails = Vec<Guarded<Details>>;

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
    let (mut results, mut details) = grade(grader, jobs, observe);
    // Grading has run the sanitizers, and they would only use up the time for timing.
    let manner = Manner::under(SiteRules { sanitizes: false, ..grader.rules_of(problem) });
    let program = |(job, result): (&Job, &SolutionResult)| {
        (!result.cases.is_empty())
            .then(|| Built::new(grader, problem, &job.solution, manner).ok())
            .flatten()
    };
    let programs: Vec<Option<Built>> = jobs.iter().zip(&results).map(program).collect();
    let timing = time(grader, jobs, &programs, (&mut results, &mut details), settings, observe);
    let measure = timing.measure;

    let differences = agreement::disagreements(problem, &results, &details);
    let is_unbuilt =
        |result: &SolutionResult| result.cases.is_empty() && result.verdict.is_failure();
    let agree = differences.is_empty()
        && !results.iter().any(is_unbuilt)
        && results.iter().any(|result| result.verdict != Verdict::SKIP);
    let built = programs.iter().zip(&timing.series);
    let built = built.filter_map(|(program, series)| Some((program.as_ref()?, series.is_right)));
    let built: Vec<(&Built, bool)> = built.collect();
    let scale = (settings.scale && !built.is_empty())
        .then(|| scale::measure(grader, problem, &built, (measure, settings), observe));
    let (scale, errors) = match scale.transpose() {
        Ok(scale) => (scale, Vec::new()),
        Err(error) => (None, vec![error]),
    };
    let mut warnings = timing.warnings;
    warnings.extend(scale.as_ref().and_then(|scale| warnings::short_of(scale, settings.up_to?)));
    let report = Report::new(grader.host.likely_level(), is_bundled, results, errors);
    let parts = report
        .results
        .into_iter()
        .zip(&details)
        .zip(&timing.rounds)
        .zip(ranking::rank(&timing.series));
    let solutions: Vec<Entry> = parts
        .map(|(((result, details), rounds), rank)| {
            Entry::new(result, (details, grader.reveal), rounds, rank)
        })
        .collect();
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
        warnings,
        errors: report.errors,
        exit: report.exit,
    }
}

fn grade(
    grader: &Grader,
    jobs: &[Job],
    observe: Observer,
) -> (Vec<SolutionResult>, Vec<CaseDetails>) {
    let (mut done, all) = (0.0, (jobs.len() * jobs[0].problem.cases.len()) as f64);
    let mut details = vec![BTreeMap::new(); jobs.len()];
    let results = grader.grade(jobs, &mut |event| {
        if let Event::Case(job, case, judged) = event {
            details[job].insert(case, judged.details.clone());
            done += 1.0;
        }
        observe("building and grading", done / all);
    });
    (results, details.into_iter().map(|cases| cases.into_values().collect()).collect())
}

/// Times the solutions that finished every case. A failure on a repeat goes into `results`.
fn time(
    grader: &Grader,
    jobs: &[Job],
    programs: &[Option<Built>],
    (results, details): (&mut [SolutionResult], &mut [CaseDetails]),
    settings: &Settings,
    observe: Observer,
) -> Timing {
    let problem = &*jobs[0].problem;
    let finished = results.iter().flat_map(|result| &result.cases);
    let has_calls =
        finished.filter(|case| sampler::has_finished(case)).all(|case| case.call_ms.is_some());
    let measure =
        if has_calls && problem.signature().is_some() { Measure::Call } else { Measure::Cpu };

    let enter = |(index, program): (usize, &'_ Option<Built>)| -> Option<usize> {
        (program.is_some() && results[index].cases.iter().all(sampler::has_finished))
            .then_some(index)
    };
    let entered: Vec<usize> = programs.iter().enumerate().filter_map(enter).collect();
    let mut contestants: Vec<Contestant> = entered
        .iter()
        .filter_map(|index| Some((programs[*index].as_ref()?, &results[*index].cases)))
        .map(|(program, graded)| Contestant::new(program, graded))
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
        timing.warnings.extend(warnings::debug_prints(result, &details[index]));
        timing.warnings.extend(warnings::lapse(result, &contestant));
        if let Some((case, repeat)) = contestant.lapse {
            let mut cases = std::mem::take(&mut result.cases);
            (cases[case], details[index][case]) = (repeat.shown(grader.reveal), repeat.details);
            *result = result.regraded(&jobs[index], cases);
        } else {
            timing.series[index] = contestant.series(measure);
            timing.rounds[index] = contestant.rounds;
        }
    }
    timing
}
