//! One search, on a problem that `judge new` made and nobody edited.

use crate::running::{Args, number, problems_under, share};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The report of `judge stress`.
pub struct Searched(pub Value);

impl Searched {
    pub fn has_found(&self) -> bool {
        self.0["found"].is_object()
    }

    pub fn is_refused(&self) -> bool {
        self.0["tried"].is_null()
    }

    pub fn line(&self) -> String {
        let short = |value: &Value| value.to_string().chars().take(160).collect::<String>();
        let [verdict, input, answer, output] =
            ["verdict", "input", "answer", "output"].map(|key| short(&self.0["found"][key]));
        match () {
            () if self.is_refused() => format!("refused: {}", self.0["errors"][0]["message"]),
            () if self.has_found() => {
                format!("{verdict} {} {input} {answer} {output}", self.0["legality"])
            }
            () => format!("nothing in {} inputs; {} unjudged", self.0["tried"], self.0["unjudged"]),
        }
    }
}

/// Prints a share beside its target, and returns whether it meets that.
pub fn report(
    what: &str,
    (part, whole): (usize, usize),
    target: std::ops::RangeInclusive<f64>,
) -> bool {
    let is_met = whole > 0 && target.contains(&(100.0 * part as f64 / whole as f64));
    let outcome = if is_met { "met" } else { "MISSED" };
    println!(
        "{what}: {}; the target, {}% to {}%, is {outcome}",
        share(part, whole),
        target.start(),
        target.end()
    );
    is_met
}

impl Args {
    /// The folders of each problem in the half that is asked for, by its number.
    pub fn half(&self, roots: &[PathBuf]) -> BTreeMap<usize, Vec<(usize, PathBuf)>> {
        let mut problems: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        for (archive, root) in roots.iter().enumerate() {
            for folder in problems_under(root) {
                if let Some(number) =
                    number(&folder).filter(|own| own.is_multiple_of(2) == self.even)
                {
                    problems.entry(number).or_default().push((archive, folder));
                }
            }
        }
        problems
    }

    pub fn passes_examples(&self, root: &Path, solution: &Path) -> bool {
        self.grade(root, &["submit", "-j", "1", "p"], &[solution])
            .first()
            .is_some_and(|own| own.verdict == "AC")
    }

    pub fn stress(
        &self,
        root: &Path,
        budget: &str,
        solution: &Path,
        against: Option<&Path>,
    ) -> Searched {
        let against = against.into_iter().flat_map(|reference| [Path::new("--against"), reference]);
        let paths: Vec<&Path> = [solution].into_iter().chain(against).collect();
        Searched(self.json(root, &["stress", "--seed", "1", "--budget", budget, "p"], &paths))
    }
}
