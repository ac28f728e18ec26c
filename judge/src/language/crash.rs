//! Tells a referee's crash from its rejection.
//!
//! Runtimes exit with 1 or 2 on an uncaught error, and testlib rejects with the same codes. What a
//! referee prints may quote the solution, so words alone prove nothing.

use regex_lite::Regex;

/// How a language's uncaught errors come to be known. Most end with another code by themselves.
#[derive(Default)]
pub struct CrashMarks {
    /// With this variable and value, an uncaught error ends the program in some other way.
    pub variable: Option<(&'static str, &'static str)>,
    /// Goes before the command's last word, to the same end.
    pub launcher: Option<&'static str>,
    /// For a script that runs without the judge's runtime: a pattern for its interpreter's report.
    /// It holds `{file}`, the script's path in the cache, which no solution knows.
    pub sign: Option<&'static str>,
}

/// The judge's own runtimes exit with this variable's value.
pub const CRASH_CODE: (&str, &str) = ("JUDGE_CRASH_CODE", "70");

/// A shell goes on after its other complaints.
const SHELL_SIGN: &str = r"{file}: (line )?\d+: [Ss]yntax error";

pub fn shows_in(errors: &str, file: &str, signs: impl Iterator<Item = &'static str>) -> bool {
    let is_shown = |sign: &str| {
        let pattern = sign.replace("{file}", &regex_lite::escape(file));
        Regex::new(&pattern).is_ok_and(|sign| sign.is_match(errors))
    };
    errors.contains(file) && signs.chain([SHELL_SIGN]).any(is_shown)
}
