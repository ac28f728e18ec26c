//! What `judge gen` prints.

use super::caveats;
use crate::report::style::one_line;
use crate::stress::Caveats;
use crate::text::plural;
use serde_json::{Value, json};

pub struct Generation {
    pub folder: String,
    pub asked: usize,
    pub written: Vec<String>,
    /// How many of the cases that were made were there already.
    pub present: usize,
    pub dropped: usize,
    pub seed: u64,
    pub caveats: Caveats,
}

impl Generation {
    pub fn json(&self) -> Value {
        let fields = json!({
            "written": self.written, "present": self.present, "seed": self.seed, "dropped": self.dropped,
        });
        caveats::with_fields(fields, &self.caveats)
    }

    pub fn text(&self) -> String {
        let (count, seed) = (plural(self.written.len(), "hidden case"), self.seed);
        let mut text = match &self.written[..] {
            [] => format!(
                "Wrote nothing: the cases of seed {seed} are there already. Try another --seed.\n"
            ),
            [first, rest @ ..] => {
                let last = rest.last().map_or(String::new(), |last| format!(" to {last}"));
                format!(
                    "Wrote {count} to {} with seed {seed}: {first}{last}.\n",
                    one_line(&self.folder)
                )
            }
        };
        if self.present > 0 && !self.written.is_empty() {
            text += &format!("Skipped {} that the problem has already.\n", self.present);
        }
        if self.written.len() + self.present < self.asked {
            text += &format!(
                "{} were asked for, but no more different inputs could be made.\n",
                self.asked
            );
        }
        text + &caveats::legality(&self.caveats, "The cases")
            + &caveats::limits(&self.caveats, self.dropped)
    }
}
