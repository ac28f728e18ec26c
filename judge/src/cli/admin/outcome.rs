//! What an action of `judge admin` gives.

use serde_json::Value;

/// What to print: as text, and as JSON.
pub type Outcome = (String, Value);
