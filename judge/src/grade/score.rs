//! Points, for a problem whose groups are worth some.

use super::case_result::{CaseResult, Credit};
use crate::problem::Group;
use crate::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Score {
    pub points: f64,
    pub total: f64,
    pub groups: Vec<GroupScore>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GroupScore {
    pub name: String,
    pub points: f64,
    pub total: f64,
}

/// Thirds of 100 must add up to 100.
fn rounded(points: f64) -> f64 {
    (points * 1e6).round() / 1e6 + 0.0
}

impl Score {
    /// A case that did not run earns nothing.
    pub fn of(groups: &[Group], cases: &[CaseResult]) -> Score {
        let accepted = cases.iter().filter(|case| case.verdict == Verdict::AC);
        let accepted: HashMap<&str, Option<Credit>> =
            accepted.map(|case| (case.name.as_str(), case.credit)).collect();
        let earned = |group: &Group| {
            let each = group.cases.iter().map(|name| match accepted.get(name.as_str()) {
                None => 0.0,
                Some(None) => group.worth,
                Some(Some(Credit::Share(share))) => group.worth * share,
                Some(Some(Credit::Points(points))) => *points,
            });
            match group.needs.iter().all(|name| accepted.contains_key(name.as_str())) {
                true if group.takes_least => each.reduce(f64::min).unwrap_or(0.0),
                true => each.sum(),
                false => 0.0,
            }
        };
        let parts = groups.iter().map(|group| GroupScore {
            name: group.name.clone(),
            points: rounded(earned(group)),
            total: rounded(group.total()),
        });
        Score {
            points: rounded(groups.iter().map(earned).sum()),
            total: rounded(groups.iter().map(Group::total).sum()),
            groups: parts.collect(),
        }
    }
}
