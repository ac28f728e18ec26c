//! What a package says of a submission, where that is more than one verdict.

use crate::verdict::Verdict;

#[derive(Clone, Debug, Default)]
pub struct Expectation {
    /// Every case must get one of these; empty permits all.
    pub permitted: Vec<Verdict>,
    /// For each list, some case must get one of its verdicts.
    pub required: Vec<Vec<Verdict>>,
    /// It must earn some points, but not all.
    pub is_partial: bool,
    /// Its running time goes into an inferred time limit.
    pub sets_time_limit: bool,
}
