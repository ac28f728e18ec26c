//! Clauses joined by `if`, `or` and `and`. The last two also occur within a clause, so a text is
//! divided only where it cannot be read whole.

use super::parser::{Parsed, Parser};
use crate::constraints::path::Path;
use crate::constraints::rule::Test;
use std::ops::Range;

/// From the loosest to the tightest.
const JOINTS: [&[&str]; 3] = [&[" if ", " for all ", " for "], &[" or "], &[" and "]];
/// Every way to divide a text may be tried, so it may have no more joints than this.
const MOST_JOINTS: usize = 8;

impl Parser<'_, '_> {
    pub(super) fn clauses(&mut self, start: usize) -> Parsed<Vec<Test>> {
        let whole = start..self.text.len();
        let joints = (0..JOINTS.len()).map(|level| self.joints(level, &whole).len());
        let level = if joints.sum::<usize>() > MOST_JOINTS { JOINTS.len() } else { 0 };
        self.joined(whole, level)
    }

    fn joints(&self, level: usize, within: &Range<usize>) -> Vec<Range<usize>> {
        let text = &self.text[within.clone()];
        let places = JOINTS[level].iter().flat_map(|joint| text.match_indices(joint));
        places.map(|(at, joint)| within.start + at..within.start + at + joint.len()).collect()
    }

    /// The error is that of the part which was understood farthest.
    fn joined(&mut self, range: Range<usize>, level: usize) -> Parsed<Vec<Test>> {
        let known = self.shared.aliases.len();
        let read = match level == JOINTS.len() {
            true => self.within(range.clone(), Self::clause),
            false => self.joined(range.clone(), level + 1),
        };
        let Err(mut error) = read else { return read };
        self.shared.aliases.truncate(known);
        for joint in if level < JOINTS.len() { self.joints(level, &range) } else { Vec::new() } {
            let left = self.joined(range.start..joint.start, level + 1);
            let sides = left.and_then(|left| Ok((left, self.joined(joint.end..range.end, level)?)));
            match sides {
                Ok((left, right)) if level == 0 => {
                    return Ok(left.into_iter().map(|test| when(right.clone(), test)).collect());
                }
                Ok((left, right)) if level == 1 => return Ok(vec![Test::Any(vec![left, right])]),
                Ok((left, right)) => return Ok([left, right].concat()),
                Err(later) if later.offset > error.offset => error = later,
                Err(_) => {}
            }
            self.shared.aliases.truncate(known);
        }
        Err(error)
    }

    fn clause(&mut self) -> Parsed<Vec<Test>> {
        self.computed.clear();
        let tests = if let Some(tests) = self.node_count()?.or(self.attempt(Self::of_tuple)) {
            tests
        } else {
            let names_leaves = self.quantifier();
            let subjects = self.operands()?;
            match self.relation() {
                Some(relation) => self.chain(subjects, relation)?,
                None => self.phrase(subjects, names_leaves)?,
            }
        };
        if !self.is_at_end() {
            return Err(self.expected("its end"));
        }
        Ok(tests.into_iter().map(|test| self.at_computed_indices(test)).collect())
    }

    /// `a[k] == 0` is `a[i] == 0 if i == k`.
    fn at_computed_indices(&self, test: Test) -> Test {
        let used: Vec<usize> = test.paths().into_iter().flat_map(Path::variables).collect();
        let conditions = self.computed.iter().filter(|(variable, _)| used.contains(variable));
        when(conditions.map(|(_, condition)| condition.clone()).collect(), test)
    }
}

fn when(condition: Vec<Test>, then: Test) -> Test {
    if condition.is_empty() { then } else { Test::When { condition, then: Box::new(then) } }
}
