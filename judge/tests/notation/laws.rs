//! What must hold for any text. The fuzz target checks the same.

use crate::notation::{self, parse_answer, parse_example, parse_input, parse_value};

/// Nothing panics, every error has a place, and what is read can be written and read again.
pub fn hold_for(text: &str) {
    let is_placed =
        |error: notation::Error| assert!(text.is_char_boundary(error.offset), "{text:?}");
    parse_example(text).map(drop).unwrap_or_else(is_placed);
    parse_answer(text, true).map(drop).unwrap_or_else(is_placed);
    if let Ok(value) = parse_value(text) {
        let written = value.to_string();
        assert_eq!(parse_value(&written).unwrap().to_string(), written, "{text:?}");
    }
    let names = ["a", "b"];
    let canonical = |text: &str| {
        let arguments = parse_input(text, &names)?.arguments.into_iter();
        Ok(notation::format_input(names, &arguments.map(|own| own.value).collect::<Vec<_>>()))
    };
    match canonical(text) {
        Ok(written) => assert_eq!(canonical(&written), Ok(written.clone()), "{text:?}"),
        Err(error) => is_placed(error),
    }
}
