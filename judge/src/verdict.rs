//! The verdicts.

use serde::{Deserialize, Serialize};
use std::fmt;

#[allow(clippy::upper_case_acronyms)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    OLE,
    RE,
    CE,
    /// The judge or a checker failed.
    JE,
    /// Not graded; the message says why.
    SKIP,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::AC | Verdict::SKIP)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{self:?}"))
    }
}
