//! What C and C++ share: their compilers, their syntax, and a runtime that is written in C.

mod compiler;
mod definitions;
mod messages;
mod source;
mod types;

pub use compiler::{Compiler, Dialect, is_gcc, probe};
pub use definitions::{Definition, Parameter, Unit};
pub use messages::{DRIVER_FILE, GUARD_FILE, tidy};
pub use source::Source;
pub use types::{Aliases, scalar_kind};

/// The site's node types, each with the header that defines it.
const NODES: [(&str, &str); 2] = [("ListNode", "list_node"), ("TreeNode", "tree_node")];

/// Includes each node type that the code uses and does not define.
pub fn include_nodes(source: &Source, unit: &Unit, dialect: &Dialect) -> String {
    let is_missing = |node: &str| {
        source.mentions(node)
            && !unit.classes.iter().any(|class| class == node)
            && !Aliases::of(source).renames(node)
    };
    let missing = NODES.iter().filter(|(node, _)| is_missing(node));
    missing
        .map(|(_, header)| format!("#include <{}/{header}.{}>\n", dialect.folder, dialect.header))
        .collect()
}

/// Says where the next line is from, as messages and stack traces should show it.
pub fn line_mark(line: usize, file: &str) -> String {
    format!("\n#line {line} \"{file}\"\n")
}
