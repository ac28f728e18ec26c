//! The flags of the format's default output validator.

use crate::problem::{Spacing, TextRules, Tolerance};

pub const FLAGS: &str = "use case_sensitive, space_change_sensitive, or a float_tolerance, float_absolute_tolerance or float_relative_tolerance with its number";

/// The error is the flag that cannot be read.
pub fn rules(flags: &[String]) -> Result<TextRules, &str> {
    let mut rules = TextRules { ignores_case: true, ..TextRules::default() };
    let (mut absolute, mut relative) = (None, None);
    let mut flags = flags.iter().map(String::as_str);
    while let Some(flag) = flags.next() {
        let mut bound = || {
            let bound = flags.next().and_then(|number| number.parse::<f64>().ok());
            bound.filter(|bound| (0.0..f64::INFINITY).contains(bound)).ok_or(flag)
        };
        match flag {
            "case_sensitive" => rules.ignores_case = false,
            "space_change_sensitive" => rules.spacing = Spacing::Exact,
            "float_absolute_tolerance" => absolute = Some(bound()?),
            "float_relative_tolerance" => relative = Some(bound()?),
            "float_tolerance" => {
                absolute = Some(bound()?);
                relative = absolute;
            }
            _ => return Err(flag),
        }
    }
    rules.tolerance = absolute.or(relative).map(|_| Tolerance::Bounds {
        absolute: absolute.unwrap_or(0.0),
        relative: relative.unwrap_or(0.0),
    });
    Ok(rules)
}
