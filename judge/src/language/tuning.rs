//! The settings that shape a verdict and suit any machine. A server sends its own with each job.

use super::config::Words;
use super::prepare::Languages;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each language's flags and time multiplier.
#[derive(Serialize, Deserialize)]
pub struct Tuning(BTreeMap<String, (Option<Vec<String>>, Option<f64>)>);

impl Languages {
    pub fn tuning(&self) -> Tuning {
        let tunings = self.known.iter().map(|known| {
            let flags = known.settings.flags.as_ref().map(Words::to_vec);
            (known.name.clone(), (flags, known.settings.time_multiplier))
        });
        Tuning(tunings.collect())
    }

    /// These toolchains, with another machine's tuning.
    pub fn tuned(&self, tuning: &Tuning) -> Languages {
        let mut tuned = self.clone();
        for known in &mut tuned.known {
            if let Some((flags, time_multiplier)) = tuning.0.get(&known.name) {
                known.settings.flags = flags.clone().map(Words::List);
                known.settings.time_multiplier = *time_multiplier;
            }
        }
        tuned
    }
}
