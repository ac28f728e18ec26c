//! LeetCode has `github.com/emirpasic/gods` installed, and imports its packages by name. The
//! runtime stands in for the most used ones, in both of the library's versions.

use super::source::Source;
use crate::error::Error;
use crate::language::scan;

const MODULE: &str = "github.com/emirpasic/gods/";
const OFFERED: [&str; 6] =
    ["arraystack", "priorityqueue", "redblacktree", "treemap", "treeset", "utils"];
const NOT_OFFERED: &str = "arraylist arrayqueue avltree binaryheap btree circularbuffer \
    doublylinkedlist hashbidimap hashmap hashset linkedhashmap linkedhashset linkedlistqueue \
    linkedliststack singlylinkedlist treebidimap";

/// What the offered packages have in the real library, and not all of the stand-ins do.
const RARE_MEMBERS: &str = "All Any Comparator Difference Each Find FromJSON Index Int16Comparator \
    Int8Comparator Intersection Iterator Map MarshalJSON NextTo Parent PrevTo Select Sort String \
    TimeComparator ToJSON ToString UInt16Comparator UInt8Comparator Union UnmarshalJSON";

/// The runtime's package for an import path.
pub fn stand_in(path: &str) -> Option<String> {
    let rest = path.strip_prefix(MODULE)?;
    let name = rest.rsplit('/').next().filter(|name| OFFERED.contains(name))?;
    Some(own_path(name, rest.starts_with("v2/")))
}

fn own_path(name: &str, is_generic: bool) -> String {
    format!("judge/gods/v{}/{name}", 1 + u8::from(is_generic))
}

/// The packages that the code seems to use, each with its path. Type arguments mean version 2.
pub fn implicit<'a>(source: &'a Source) -> impl Iterator<Item = (&'static str, String)> + 'a {
    OFFERED.into_iter().filter(|name| is_used(source, name)).map(|name| {
        let has_types =
            |member: &str| member[scan::first_identifier(member).len()..].starts_with('[');
        (name, own_path(name, source.selections(name).any(has_types)))
    })
}

/// A variable of a package's name is unlikely to have a constructor or a comparator.
fn is_used(source: &Source, name: &str) -> bool {
    let mut members = source.selections(name).map(scan::first_identifier);
    members.any(|member| member.starts_with("New") || member.ends_with("Comparator"))
}

/// Why the code cannot be built, if it uses one of the other packages.
pub fn lacking(source: &Source) -> Option<Error> {
    let (declared, imports) = (source.declared_names(), source.imports());
    let imported = imports.iter().filter(|import| {
        import.path.starts_with(MODULE)
            && stand_in(import.path).is_none()
            && source.selects_from(import.name())
    });
    let implied = NOT_OFFERED.split_whitespace().filter(|name| {
        let is_imported = imports.iter().any(|import| import.name() == *name);
        !is_imported && !declared.contains(name) && is_used(source, name)
    });
    let name =
        imported.filter_map(|import| import.path.rsplit('/').next()).chain(implied).next()?;
    let lack = format!(
        "it needs `{name}` from LeetCode's gods library, of which the judge has only {}",
        OFFERED.join(", ")
    );
    Some(Error::input(lack, "use those or Go's own containers"))
}

/// The same, if the compiler missed a member that only the real library has.
pub fn excuse(refusal: &str) -> Option<Error> {
    let missed = pattern!(
        r#"(?m)(?:undefined: (\w+)\.|\(type \S*?(\w+)"?\.\w.* has no field or method )(\w+)"#
    );
    missed.captures_iter(refusal).find_map(|found| {
        let (package, member) = (found.get(1).or(found.get(2))?.as_str(), &found[3]);
        (OFFERED.contains(&package) && scan::has_word(RARE_MEMBERS, member)).then(|| {
            let lack = format!("it needs `{member}` of `{package}` from LeetCode's gods library, which the judge's stand-in lacks");
            Error::input(lack, "do without it")
        })
    })
}
