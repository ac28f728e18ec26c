//! Groups of cases, and the points that they are worth.

use super::case::Case;
use super::rules::CaseRules;
use super::units;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// Programmers scores this group apart from the other cases, which it calls accuracy.
pub const EFFICIENCY: &str = "efficiency";
const ACCURACY: &str = "accuracy";
const FULL_MARKS: f64 = 100.0;

/// A `[groups.NAME]` table.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct GroupSettings {
    /// For passing every case of the group.
    pub points: Option<f64>,
    pub points_per_case: Option<f64>,
    pub time_limit: units::Quantity,
    /// What `time_limit` says.
    #[serde(skip)]
    pub time: Option<Duration>,
}

#[derive(Clone, Debug)]
pub struct Group {
    pub name: String,
    pub cases: BTreeSet<String>,
    /// What one accepted case is worth.
    pub worth: f64,
    /// The group scores as its worst case does, instead of their sum.
    pub takes_least: bool,
    /// It scores nothing unless these cases are accepted.
    pub needs: BTreeSet<String>,
}

impl Group {
    pub fn total(&self) -> f64 {
        if self.takes_least { self.worth } else { self.worth * self.cases.len() as f64 }
    }
}

/// Whether a case lies in this subfolder of `visible/` or `hidden/`, at any depth.
pub fn is_in_group(case: &str, group: &str) -> bool {
    let inside = case.split_once('/').and_then(|(_, rest)| rest.strip_prefix(group));
    inside.is_some_and(|rest| rest.starts_with('/'))
}

/// The innermost of the named groups that holds the case.
fn innermost<'a>(case: &str, names: impl Iterator<Item = &'a String>) -> Option<&'a String> {
    names.filter(|name| is_in_group(case, name)).max_by_key(|name| name.len())
}

pub fn time_limits(
    settings: &BTreeMap<String, GroupSettings>,
    cases: &[Case],
) -> BTreeMap<String, CaseRules> {
    let timed = || settings.keys().filter(|name| settings[*name].time.is_some());
    let limited = cases.iter().filter_map(|case| {
        let time = settings[innermost(&case.name, timed())?].time;
        Some((case.name.clone(), CaseRules { time, ..CaseRules::default() }))
    });
    limited.collect()
}

/// None, if the problem has neither points nor an efficiency group.
pub fn scored(settings: &BTreeMap<String, GroupSettings>, cases: &[Case]) -> Vec<Group> {
    let points = |name: &String| settings[name].points.or(settings[name].points_per_case);
    let paid = || settings.keys().filter(|name| points(name).is_some());
    let members = |wanted: &dyn Fn(&Case) -> bool| -> BTreeSet<String> {
        cases.iter().filter(|case| wanted(case)).map(|case| case.name.clone()).collect()
    };
    let group = |name: &str, cases, worth, takes_least| Group {
        name: name.to_owned(),
        cases,
        worth,
        takes_least,
        needs: BTreeSet::new(),
    };
    let declared = paid().map(|name| {
        let cases = members(&|case| innermost(&case.name, paid()) == Some(name));
        group(name, cases, points(name).unwrap_or(0.0), settings[name].points.is_some())
    });
    let mut groups: Vec<Group> = declared.filter(|group| !group.cases.is_empty()).collect();
    groups.sort_by(|a, b| crate::text::natural_order(&a.name, &b.name));
    let is_efficiency = |case: &Case| is_in_group(&case.name, EFFICIENCY);
    let has_two_parts = cases.iter().any(is_efficiency);
    if groups.is_empty() && !has_two_parts {
        return groups;
    }

    // The other cases share what is left. Examples beside subtasks are worth nothing.
    let shares = |case: &Case| {
        innermost(&case.name, paid()).is_none() && (case.is_hidden() || has_two_parts)
    };
    let left = FULL_MARKS - groups.iter().map(Group::total).sum::<f64>();
    let worth = left.max(0.0) / members(&shares).len().max(1) as f64;
    let name = if has_two_parts { ACCURACY } else { "other" };
    let accuracy = members(&|case| shares(case) && !is_efficiency(case));
    groups.insert(0, group(name, accuracy, worth, false));
    let efficiency = members(&|case| shares(case) && is_efficiency(case));
    groups.push(group(EFFICIENCY, efficiency, worth, false));
    groups.retain(|group| !group.cases.is_empty());
    groups
}
