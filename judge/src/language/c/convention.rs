//! Tells a C function's arguments from the parameters that only carry lengths.
//!
//! | Site | An array | Its rows | A returned array |
//! |---|---|---|---|
//! | LeetCode | `numsSize` | `gridSize`, `gridColSize` | `returnSize`, `returnColumnSizes` |
//! | Programmers | `nums_len` | `grid_rows`, `grid_cols` | nothing |
//!
//! Parameters may be renamed, so where the names say nothing, their order and types decide.

use super::types::TYPES;
use crate::language::native::definitions::Parameter;
use crate::language::native::types::Aliases;
use crate::language::outline::Declared;
use crate::text::fold_name;
use crate::value::Type;

const ROWS: [&str; 8] = ["size", "len", "length", "rows", "rowlen", "rowsize", "row", "count"];
const COLUMNS: [&str; 7] =
    ["colsize", "colsizes", "cols", "collen", "col", "columnsize", "columnsizes"];

/// A type, as levels of array around items.
#[derive(Clone)]
pub struct Shape {
    /// The type under every `*` and `[]`.
    pub base: String,
    pub pointers: usize,
    /// What stands in the last brackets of `int a[][2]`, whose rows lie one after another.
    pub width: Option<String>,
    /// The last pointer is a string's or a node's, and so belongs to the item.
    pub item_is_pointer: bool,
}

/// What a parameter is for. A number is the index of an argument.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Argument(usize),
    Rows(usize),
    /// A pointer to each row's length.
    Columns(usize),
    /// The one length of every row.
    Width(usize),
    ReturnedRows,
    ReturnedColumns,
}

pub struct Convention<'a> {
    /// Each parameter's, in order.
    pub roles: Vec<(Role, Shape)>,
    pub names: Vec<&'a str>,
    pub arguments: Vec<(&'a Parameter, Shape)>,
    pub returns: Shape,
}

impl Shape {
    fn of(written: &str, aliases: &Aliases) -> Shape {
        let written = aliases.expand(written);
        let (head, brackets) = written.split_at(written.find('[').unwrap_or(written.len()));
        let is_kept = |word: &&str| !["", "const", "restrict", "volatile"].contains(word);
        let base = head.split(['*', ' ']).filter(is_kept).collect::<Vec<_>>().join(" ");
        let pointers = head.matches('*').count() + brackets.matches('[').count();
        let width = brackets.split('[').nth(2).map(|width| width.trim_end_matches(']').to_owned());
        let is_plain = TYPES.read(&base).is_some_and(|kind| kind != Type::Char);
        Shape {
            item_is_pointer: pointers > 0 && !is_plain && width.is_none(),
            base,
            pointers,
            width,
        }
    }

    pub fn depth(&self) -> usize {
        self.pointers - usize::from(self.item_is_pointer)
    }

    pub fn is_text(&self) -> bool {
        self.base == "char"
    }

    fn is_integer(&self, pointers: usize) -> bool {
        self.pointers == pointers && matches!(TYPES.read(&self.base), Some(Type::Int | Type::Long))
    }

    /// A `char*` that has a length of its own is a row of characters, not a string.
    fn give_lengths(&mut self, levels: usize) {
        self.item_is_pointer &= !(self.is_text() && self.pointers == levels);
    }

    pub fn declare(&self, name: &str, written: &str) -> Declared {
        let item =
            TYPES.read(&format!("{}{}", self.base, if self.item_is_pointer { "*" } else { "" }));
        let item = item.filter(|item| *item != Type::Void || self.pointers == 0);
        let kind = item.map(|item| (0..self.depth().min(16)).fold(item, |kind, _| kind.array()));
        Declared { name: name.to_owned(), written: written.to_owned(), kind }
    }
}

impl<'a> Convention<'a> {
    pub fn of(parameters: &'a [Parameter], returns: &str, aliases: &Aliases) -> Self {
        let mut returns = Shape::of(returns, aliases);
        let mut shapes: Vec<_> =
            parameters.iter().map(|own| Shape::of(&own.written, aliases)).collect();
        let names: Vec<_> = parameters.iter().map(|own| fold_name(&own.name)).collect();
        // Until the end, a role's number is the index of the array's parameter.
        let mut roles: Vec<Option<Role>> = vec![None; parameters.len()];
        bind_returned(&mut roles, &shapes, &names, &returns);
        bind_by_name(&mut roles, &shapes, &names);
        bind_by_position(&mut roles, &shapes, &names);
        for role in roles.iter().flatten() {
            match *role {
                Role::Rows(array) => shapes[array].give_lengths(1),
                Role::Columns(array) | Role::Width(array) => shapes[array].give_lengths(2),
                Role::ReturnedRows => returns.give_lengths(1),
                Role::ReturnedColumns => returns.give_lengths(2),
                Role::Argument(_) => {}
            }
        }
        let number = |index: usize| roles[..index].iter().filter(|role| role.is_none()).count();
        let numbered = roles.iter().enumerate().map(|(index, role)| match *role {
            None => Role::Argument(number(index)),
            Some(Role::Rows(array)) => Role::Rows(number(array)),
            Some(Role::Columns(array)) => Role::Columns(number(array)),
            Some(Role::Width(array)) => Role::Width(number(array)),
            Some(other) => other,
        });
        let arguments = (0..roles.len()).filter(|index| roles[*index].is_none());
        Convention {
            arguments: arguments.map(|index| (&parameters[index], shapes[index].clone())).collect(),
            names: parameters.iter().map(|own| own.name.as_str()).collect(),
            roles: numbered.zip(shapes).collect(),
            returns,
        }
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.iter().any(|(own, _)| *own == role)
    }

    /// Whether it returns an array and leaves one of its lengths unsaid.
    pub fn is_unsized(&self) -> bool {
        let said =
            [Role::ReturnedRows, Role::ReturnedColumns].into_iter().filter(|own| self.has(*own));
        self.returns.depth() > said.count()
    }
}

/// An array argument has its length after it, so integer pointers at the very end are outputs.
fn bind_returned(roles: &mut [Option<Role>], shapes: &[Shape], names: &[String], returns: &Shape) {
    if returns.pointers == 0 {
        return;
    }
    let is_said = |index: usize| names[index].starts_with("ret") || names[index].starts_with("res");
    for index in (0..roles.len()).rev().take(2) {
        let is_free = |role| !roles.contains(&Some(role));
        let is_columns = names[index].contains("col");
        if shapes[index].is_integer(2) && returns.pointers > 1 && is_free(Role::ReturnedColumns) {
            roles[index] = Some(Role::ReturnedColumns);
        } else if shapes[index].is_integer(1)
            && is_free(Role::ReturnedRows)
            && (is_said(index) || !is_columns && index > 0 && returns.depth() > 0)
        {
            roles[index] = Some(Role::ReturnedRows);
        } else {
            return;
        }
    }
}

fn bind_by_name(roles: &mut [Option<Role>], shapes: &[Shape], names: &[String]) {
    for array in
        (0..roles.len()).filter(|array| shapes[*array].pointers > 0 && !names[*array].is_empty())
    {
        for index in 0..roles.len() {
            let Some(suffix) = names[index].strip_prefix(&names[array]) else { continue };
            let role = if ROWS.contains(&suffix) && shapes[index].is_integer(0) {
                Role::Rows(array)
            } else if COLUMNS.contains(&suffix) && shapes[index].is_integer(1) {
                Role::Columns(array)
            } else if COLUMNS.contains(&suffix) && shapes[index].is_integer(0) {
                Role::Width(array)
            } else {
                continue;
            };
            // `char* word, int wordCount` is two arguments, and so is `char* s, int sLength`.
            let is_own_argument = shapes[array].depth() == 0 && !matches!(suffix, "size" | "len");
            if roles[array].is_none()
                && roles[index].is_none()
                && !roles.contains(&Some(role))
                && !is_own_argument
            {
                roles[index] = Some(role);
            }
        }
    }
}

fn bind_by_position(roles: &mut [Option<Role>], shapes: &[Shape], names: &[String]) {
    for array in 0..roles.len() {
        if roles[array].is_some() || shapes[array].depth() == 0 {
            continue;
        }
        let is_free = |roles: &[Option<Role>], index: usize, pointers| {
            roles.get(index) == Some(&None) && shapes[index].is_integer(pointers)
        };
        if !roles.contains(&Some(Role::Rows(array))) && is_free(roles, array + 1, 0) {
            roles[array + 1] = Some(Role::Rows(array));
        }
        let has_rows =
            shapes[array].pointers > 1 && (shapes[array].depth() > 1 || shapes[array].is_text());
        let has_columns = [Role::Columns(array), Role::Width(array)]
            .iter()
            .any(|own| roles.contains(&Some(*own)));
        let next = array + 2;
        if !has_rows || has_columns || next >= roles.len() {
            continue;
        }
        // After a list of strings, an `int*` with a length of its own is the next argument.
        let is_sure = shapes[array].depth() > 1
            || names[next].contains("col") && !roles.contains(&Some(Role::Rows(next)));
        let has_length = roles.contains(&Some(Role::Rows(next))) || is_free(roles, next + 1, 0);
        if is_free(roles, next, 1) && (is_sure || !has_length) {
            roles[next] = Some(Role::Columns(array));
        } else if is_free(roles, next, 0) && shapes[array].depth() > 1 {
            // Rows of a fixed width need none, though Programmers passes it, as a `size_t`.
            let is_width = shapes[array].width.is_none() || shapes[next].base == "size_t";
            roles[next] = is_width.then_some(Role::Width(array));
        }
    }
}
