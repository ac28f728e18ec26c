//! Packages that the sites have installed, and this machine may not.

use super::outline::SYNTAX;
use crate::error::Error;
use crate::language::scan;
use crate::language::toolchain::Toolchain;
use std::path::Path;

const ON_THE_SITES: [&str; 4] = ["numpy", "pandas", "scipy", "sortedcontainers"];
/// LeetCode imports these from `sortedcontainers`.
const SORTED: [&str; 4] = ["SortedDict", "SortedKeyList", "SortedList", "SortedSet"];

/// What to install, if the code is sure to need one that is absent.
pub fn lacking(code: &str, toolchain: &Toolchain) -> Option<Error> {
    let masked = scan::mask(code, &SYNTAX);
    // An indented import may be in a `try`, or never be reached.
    let imports = |package: &str| {
        masked.lines().any(|line| match line.split_once(' ') {
            Some(("from", source)) => scan::first_identifier(source) == package,
            Some(("import", list)) => {
                list.split(',').any(|one| scan::first_identifier(one) == package)
            }
            _ => false,
        })
    };
    let is_implicit = |name: &&str| {
        let is_defined = |start: usize| {
            ["class", "def", "as", "import"].contains(&scan::last_identifier(&masked[..start]))
                || masked[..start].ends_with('\n') && !masked[start + name.len()..].starts_with('(')
        };
        let is_called = |start: usize| masked[start + name.len()..].starts_with('(');
        scan::find_word(&masked, name).any(is_called)
            && !scan::find_word(&masked, name).any(is_defined)
    };
    let is_needed = |package: &&str| {
        imports(package) || *package == "sortedcontainers" && SORTED.iter().any(is_implicit)
    };
    let folders = || toolchain.facts["packages"].lines().map(Path::new);
    let is_absent = |package: &&str| !folders().any(|folder| folder.join(package).exists());
    let package = ON_THE_SITES.into_iter().filter(is_needed).find(is_absent)?;
    let python = &toolchain.facts["command"];
    let lack = format!("it needs `{package}`");
    Some(Error::input(lack, format!("install it with `{python} -m pip install {package}`")))
}
