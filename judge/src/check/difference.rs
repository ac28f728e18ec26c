//! How a wrong output is pointed out.

use serde::{Deserialize, Serialize};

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
