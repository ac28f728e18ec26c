//! Tells apart the problems and solutions of one name in a report. Other names stay as they are.

use crate::grade::Job;
use crate::problem::Problem;
use crate::text::composed;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub fn tell_apart(jobs: &mut [Job]) {
    rename_problems(jobs);
    rename_solutions(jobs);
}

/// They go by as many of their last folders as it takes: `abc100/a` and `abc101/a`.
fn rename_problems(jobs: &mut [Job]) {
    let mut folders: HashMap<String, HashSet<PathBuf>> = HashMap::new();
    for Job { problem, .. } in jobs.iter() {
        folders.entry(problem.name.clone()).or_default().insert(problem.folder.clone());
    }
    folders.retain(|_, folders| folders.len() > 1);
    let depths: HashMap<_, _> =
        folders.into_iter().map(|(name, folders)| (name, telling_depth(&folders))).collect();
    for sharers in jobs.chunk_by_mut(|a, b| Arc::ptr_eq(&a.problem, &b.problem)) {
        let problem = &*sharers[0].problem;
        let Some(depth) = depths.get(&problem.name) else { continue };
        let name = composed(ending(&problem.folder, *depth));
        let renamed = Arc::new(Problem { name, ..problem.clone() });
        sharers.iter_mut().for_each(|job| job.problem = Arc::clone(&renamed));
    }
}

fn telling_depth(folders: &HashSet<PathBuf>) -> usize {
    let is_enough = |depth: &usize| {
        let endings: HashSet<_> = folders.iter().map(|folder| ending(folder, *depth)).collect();
        endings.len() == folders.len()
    };
    (2..).find(is_enough).expect("the whole paths differ")
}

fn ending(folder: &Path, depth: usize) -> PathBuf {
    folder.iter().skip(folder.iter().count().saturating_sub(depth)).collect()
}

/// Files of one name from different folders go by their paths.
fn rename_solutions(jobs: &mut [Job]) {
    let name = |job: &Job| (job.problem.name.clone(), job.solution.name.clone());
    let mut uses = HashMap::new();
    jobs.iter().for_each(|job| *uses.entry(name(job)).or_insert(0) += 1);
    for job in jobs.iter_mut().filter(|job| uses[&name(job)] > 1) {
        job.solution.name = job.solution.path.clone();
    }
}
