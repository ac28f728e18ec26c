//! What a problem offers a learner beside its statement.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Debug, Default)]
pub struct Study {
    pub difficulty: Option<Difficulty>,
    pub tags: Vec<String>,
    /// The name of the problem to try next.
    pub follow_up: Option<String>,
    pub wording: Wording,
    pub korean: Wording,
}

/// The texts of problem.toml, in one language.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Wording {
    pub title: Option<String>,
    pub hints: Vec<String>,
    pub follow_up_question: Option<String>,
}
