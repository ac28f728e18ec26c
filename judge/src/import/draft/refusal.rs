//! Why a statement gives no problem that can be judged soundly.

use crate::error::Error;
use crate::import::statement::Statement;
use crate::notation;

pub enum Refusal {
    NoExamples,
    Unreadable(notation::Error),
    /// The site does something that the examples do not show.
    Unsound(String),
}

pub fn unsound<T>(reason: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::Unsound(reason.into()))
}

impl From<notation::Error> for Refusal {
    fn from(error: notation::Error) -> Refusal {
        Refusal::Unreadable(error)
    }
}

impl Refusal {
    /// As `judge new` says it. `judge test` gives the same message as the reason for a SKIP.
    pub fn into_error(self, statement: &Statement) -> Error {
        match self {
            Refusal::NoExamples => {
                let remedy = "copy the page with its examples: `Input:` and `Output:` labels, a table \
                    under `입출력 예`, or `Sample Input` blocks; without --from, `judge new` writes a skeleton";
                statement.about(Error::input("no example was found in the statement", remedy))
            }
            Refusal::Unreadable(error) => statement.locate(error),
            Refusal::Unsound(reason) => {
                let remedy = "mend the page, or write problem.toml yourself: `judge new` without \
                    --from starts one, and docs/kinds.md has its keys";
                statement.about(Error::input(reason, remedy))
            }
        }
    }
}
