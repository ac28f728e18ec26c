//! A scoring problem's groups. An error names the feature that keeps the score from being known.

use super::data::{Folders, Settings, parent};
use super::metadata::Metadata;
use crate::problem::{Case, Group};
use std::collections::BTreeSet;

type Outcome<T> = Result<T, &'static str>;

const SECRET: &str = "secret";

pub fn groups(folders: &Folders, cases: &[Case], metadata: &Metadata) -> Outcome<Vec<Group>> {
    let secret = folders.get(SECRET).ok_or("scoring without secret data")?;
    let uses_graders = metadata.is_legacy
        || folders.values().any(|own| own.accept_score.is_some() || !own.grader_flags.is_empty());
    match uses_graders {
        true if metadata.validator_scores => Err("a legacy validator's own scores"),
        true => by_graders(folders, secret, cases),
        false => by_aggregation(folders, secret, cases),
    }
}

fn cases_under(folder: &str, cases: &[Case]) -> BTreeSet<String> {
    let is_inside =
        |name: &&String| name.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'));
    cases.iter().map(|case| &case.name).filter(is_inside).cloned().collect()
}

fn by_aggregation(folders: &Folders, secret: &Settings, cases: &[Case]) -> Outcome<Vec<Group>> {
    let group = |name: &str, own: &Settings, defaults: [&str; 2]| {
        let most: f64 = own
            .max_score
            .as_deref()
            .unwrap_or(defaults[0])
            .parse()
            .map_err(|_| "an unbounded score")?;
        let members = cases_under(name, cases);
        let required = own.require_pass.iter().chain(&secret.require_pass);
        let needs = required.flat_map(|other| cases_under(other, cases)).collect();
        let (worth, takes_least) = match own.aggregation.as_deref().unwrap_or(defaults[1]) {
            "sum" => (most / members.len() as f64, false),
            "min" | "pass-fail" => (most, true),
            _ => return Err("this `score_aggregation`"),
        };
        Ok(Group { name: name.to_owned(), cases: members, worth, takes_least, needs })
    };
    let subgroups: Vec<_> =
        folders.iter().filter(|(name, own)| own.is_group && parent(name) == SECRET).collect();
    match secret.aggregation.as_deref() {
        _ if subgroups.is_empty() => Ok(vec![group(SECRET, secret, ["100", "sum"])?]),
        Some("pass-fail") => Ok(vec![group(SECRET, secret, ["100", "pass-fail"])?]),
        None | Some("sum") => {
            subgroups.iter().map(|(name, own)| group(name, own, ["", "pass-fail"])).collect()
        }
        Some(_) => Err("the least of several groups' scores"),
    }
}

fn by_graders(folders: &Folders, secret: &Settings, cases: &[Case]) -> Outcome<Vec<Group>> {
    if folders.values().any(|own| own.has_own_grading) {
        return Err("a custom grader or `reject_score`");
    }
    let root = folders.get("").ok_or("scoring without data")?;
    let has_subgroups = folders.keys().any(|name| parent(name) == SECRET);
    let counts_samples = !has_flag(root, "ignore_sample") && folders.contains_key("sample");
    let is_leaf = |name: &str| match has_subgroups {
        _ if name == "sample" => counts_samples,
        true => parent(name) == SECRET,
        false => name == SECRET,
    };
    let is_flat =
        cases.iter().all(|case| is_leaf(parent(&case.name)) || parent(&case.name) == "sample");
    let is_summed =
        (!has_subgroups || mode(secret) == "sum") && (!counts_samples || mode(root) == "sum");
    if !is_flat || !is_summed {
        return Err("nested groups, or groups whose scores are not summed");
    }
    let mut shared_needs = needs(SECRET, secret, cases)?;
    if counts_samples && !forgives(root) {
        shared_needs = cases.iter().map(|case| case.name.clone()).collect();
    }
    let leaves = folders.iter().filter(|(name, _)| is_leaf(name));
    let groups = leaves.map(|(name, own)| {
        let (members, each) = (cases_under(name, cases), own.accept_score.unwrap_or(1.0));
        let (worth, takes_least) = match mode(own) {
            "sum" => (each, false),
            "avg" => (each / members.len() as f64, false),
            "min" => (each, true),
            _ => return Err("the grader flag `max`"),
        };
        let needs = needs(name, own, cases)?.union(&shared_needs).cloned().collect();
        Ok(Group { name: name.clone(), cases: members, worth, takes_least, needs })
    });
    groups.collect()
}

fn has_flag(settings: &Settings, flag: &str) -> bool {
    settings.grader_flags.iter().any(|own| own == flag)
}

fn mode(settings: &Settings) -> &str {
    let mut flags = settings.grader_flags.iter().map(String::as_str);
    flags.rfind(|flag| ["sum", "avg", "min", "max"].contains(flag)).unwrap_or("sum")
}

fn forgives(settings: &Settings) -> bool {
    has_flag(settings, "always_accept") || has_flag(settings, "accept_if_any_accepted")
}

/// A rejected group scores nothing, and one failure rejects it unless its grader forgives that.
fn needs(name: &str, settings: &Settings, cases: &[Case]) -> Outcome<BTreeSet<String>> {
    match forgives(settings) {
        false => Ok(cases_under(name, cases)),
        true if settings.continues || mode(settings) == "min" => Ok(BTreeSet::new()),
        true => Err("scores that `on_reject: break` cuts short"),
    }
}
