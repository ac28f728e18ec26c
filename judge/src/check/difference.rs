//! What makes two answers differ.

use serde::{Deserialize, Serialize};

/// Applies where the answer holds floats and the manifest names no tolerance.
pub const DEFAULT_TOLERANCE: f64 = 1e-5;

/// The first difference, with what stands around it: the whole texts may be far too long to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    /// Such as `at [2][0]` or `on line 7`; empty where the values differ as a whole.
    pub place: String,
    pub expected: String,
    pub actual: String,
}

impl Difference {
    /// Spells out the spaces that would pass for plain ones, such as the no-break space.
    pub fn new(place: String, expected: &str, actual: &str) -> Difference {
        let spell = |letter: char| match letter.is_whitespace() && !letter.is_ascii() {
            true => letter.escape_unicode().to_string(),
            false => letter.to_string(),
        };
        let [expected, actual] = [expected, actual].map(|text| text.chars().map(spell).collect());
        Difference { place, expected, actual }
    }
}

/// Whether two numbers agree within an absolute or a relative tolerance.
pub fn is_close(expected: f64, actual: f64, tolerance: f64) -> bool {
    if !expected.is_finite() || !actual.is_finite() {
        return expected == actual || expected.is_nan() && actual.is_nan();
    }
    // A difference of exactly the tolerance, in decimal, may round to just above it.
    let rounding = if tolerance > 0.0 { f64::EPSILON } else { 0.0 };
    (expected - actual).abs() <= (tolerance + rounding) * expected.abs().max(1.0)
}
