//! Tells whether untyped code assigns to a parameter's `[r][c]`, and so needs rows of characters.

use crate::language::outline::Function;
use crate::language::scan::{self, closing, find_word, first_identifier, last_identifier};
use std::ops::Range;

/// How many names one grid is followed through.
const MOST_NAMES: usize = 32;
/// How far from a name its statement is read, so that one endless line stays cheap.
const REACH: usize = 400;
/// A copy has the rows of its original.
const COPYING: [&str; 4] = ["copy(", "[:]", ".slice()", "structuredClone("];
const CONVERTING: [&str; 4] = ["split", "list", "...", "from"];

pub struct Source<'a> {
    pub masked: &'a str,
    pub functions: &'a [Function],
}

/// A name for the grid, and the code in which it has that meaning.
#[derive(PartialEq)]
struct Alias<'a> {
    name: &'a str,
    scope: Range<usize>,
    is_parameter: bool,
}

impl<'a> Source<'a> {
    /// Follows the parameter through plain assignments and into the functions it is passed to.
    pub fn writes_cells(&self, function: &Function, name: &'a str) -> bool {
        let mut aliases = vec![Alias { name, scope: function.span.clone(), is_parameter: true }];
        for index in 0..MOST_NAMES {
            let Some(alias) = aliases.get(index).filter(|alias| !alias.name.is_empty()) else {
                break;
            };
            let uses = self.uses(alias);
            // Code that makes its own rows, as `board = [list(row) …]` does, expects strings.
            if uses.iter().any(|start| self.remakes_rows(alias, *start)) {
                continue;
            }
            if uses.iter().any(|start| self.assigns_cell(*start, start + alias.name.len())) {
                return true;
            }
            let found = uses.iter().flat_map(|start| {
                let place = *start..start + alias.name.len();
                self.assigned_to(&place, &alias.scope).into_iter().chain(self.passed_to(&place))
            });
            for alias in found.take(MOST_NAMES).collect::<Vec<_>>() {
                if !aliases.contains(&alias) {
                    aliases.push(alias);
                }
            }
        }
        false
    }

    /// Where the name stands, outside functions that have a parameter of their own by it.
    fn uses(&self, alias: &Alias) -> Vec<usize> {
        let hiding = self.functions.iter().filter(|function| {
            function.span.start > alias.scope.start
                && function.parameters.iter().any(|declared| declared.name == alias.name)
        });
        let hiding: Vec<_> = hiding.take(MOST_NAMES).collect();
        find_word(&self.masked[alias.scope.clone()], alias.name)
            .map(|offset| alias.scope.start + offset)
            .filter(|start| {
                !self.masked[..*start].ends_with('.') || self.masked[..*start].ends_with("..")
            })
            .filter(|start| !hiding.iter().any(|function| function.span.contains(start)))
            .collect()
    }

    fn line_before(&self, offset: usize) -> &'a str {
        let text =
            &self.masked[self.masked.floor_char_boundary(offset.saturating_sub(REACH))..offset];
        text.rsplit(['\n', ';']).next().unwrap_or(text)
    }

    fn after(&self, offset: usize) -> &'a str {
        &self.masked[offset..self.masked.floor_char_boundary(offset + REACH)]
    }

    fn remakes_rows(&self, alias: &Alias, start: usize) -> bool {
        let rest = self.after(start + alias.name.len());
        let (row, whole) = (skip_index(rest), Some(rest).filter(|_| alias.is_parameter));
        let Some(value) = row.or(whole).and_then(assigned_value) else { return false };
        let value = value.lines().next().unwrap_or_default();
        let has_any = |signs: &[&str]| signs.iter().any(|sign| value.contains(sign));
        let is_keyword_argument = self.line_before(start).trim_end().ends_with(['(', ',']);
        !is_keyword_argument && (has_any(&CONVERTING) || !has_any(&COPYING))
    }

    fn assigns_cell(&self, start: usize, end: usize) -> bool {
        let Some(rest) = skip_index(self.after(end)).and_then(skip_index) else { return false };
        if assigned_value(rest).is_some() {
            return true;
        }
        // One of several targets: `a[r][c], b = …` or `[a[r][c], b] = …`.
        let before = self.line_before(start).rsplit([':', '{']).next().unwrap_or_default();
        let others = &rest[..rest.find(['=', '\n', ';']).unwrap_or(rest.len())];
        let targets = format!("{before}@{others}");
        let targets = targets.trim();
        let is_wrapped =
            targets.starts_with(['[', '(']) && closing(targets, 0) + 1 == targets.len();
        let targets = if is_wrapped { &targets[1..targets.len() - 1] } else { targets };
        assigned_value(&rest[others.len()..]).is_some()
            && !before.contains('=')
            && scan::split_list(targets).contains(&"@")
    }

    /// The `other` of `other = grid` or `self.other = grid`.
    fn assigned_to(&self, place: &Range<usize>, scope: &Range<usize>) -> Option<Alias<'a>> {
        let rest = self.after(place.end).trim_start_matches(' ');
        let target = self.line_before(place.start).trim_end().strip_suffix('=')?.trim_end();
        let before = target.trim_end_matches(|letter| scan::is_identifier(letter) || letter == '.');
        let name = &target[before.len()..];
        let is_local = ["const", "let", "var"].contains(&last_identifier(before));
        let scope = if is_local { scope.clone() } else { 0..self.masked.len() };
        let is_whole_value = rest.is_empty() || rest.starts_with(['\n', ';']);
        (is_whole_value && !name.is_empty()).then_some(Alias { name, scope, is_parameter: false })
    }

    /// The parameter that takes the grid, if it stands alone as an argument of a call.
    fn passed_to(&self, place: &Range<usize>) -> Option<Alias<'a>> {
        let start = self.masked.floor_char_boundary(place.start.saturating_sub(REACH));
        let before = &self.masked[start..place.start];
        let mut depth = 0;
        let open = before.rfind(|letter| {
            depth += i32::from(matches!(letter, ')' | ']' | '}'));
            depth -= i32::from(matches!(letter, '(' | '[' | '{'));
            depth < 0
        })?;
        let earlier = before[open..].strip_prefix('(')?.trim_end();
        let is_alone = (earlier.is_empty() || earlier.ends_with([',', '=']))
            && self.after(place.end).trim_start().starts_with([',', ')']);
        let name = Some(last_identifier(&before[..open])).filter(|_| is_alone)?;
        let callee = self.functions.iter().rfind(|function| {
            function.name == name
                || function.is_constructor && function.owner.as_deref() == Some(name)
        })?;
        let arguments = scan::split_list(earlier);
        let parameter = match arguments.last().filter(|_| earlier.ends_with('=')) {
            Some(keyword) => {
                callee.parameters.iter().find(|declared| declared.name == first_identifier(keyword))
            }
            None => callee.parameters.get(arguments.len()),
        }?;
        Some(Alias { name: &parameter.name, scope: callee.span.clone(), is_parameter: true })
    }
}

/// What follows the `[…]` that a text starts with.
fn skip_index(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(' ');
    text.starts_with('[').then(|| text.get(closing(text, 0) + 1..))?
}

/// What follows the `=` or `+=` that a text starts with.
fn assigned_value(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t']);
    let value = text.strip_prefix('+').unwrap_or(text).strip_prefix('=')?;
    Some(value).filter(|value| !value.starts_with(['=', '>']))
}
