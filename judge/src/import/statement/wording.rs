//! The comparison of answers that a statement's wording asks for.

use super::answer_rules as rules;
use super::document::Statement;
use super::spacing::spacing_of;
use crate::check::{DEFAULT_TOLERANCE, compare_values};
use crate::notation::parse_value;
use crate::problem::{Compare, Problem, Signature};
use crate::text::Content;
use crate::value::{Shape, Type, Value};

/// The comparison that the wording surely allows, and the one that it might.
type Order = (Compare, Option<Compare>);

impl Statement {
    /// Sets the comparison of a problem that has its signature and its cases.
    pub fn apply_wording(&self, problem: &mut Problem) {
        let Some(signature) = problem.signature().cloned() else {
            problem.answers.tolerance = self.tolerance();
            // Nothing tells whether it is lines or words that may change places.
            problem.answers.has_other_answers =
                self.says(&rules::ANY_ANSWER) || self.says(&rules::ANY_ORDER);
            if self.keeps_spacing() {
                problem.answers.spacing = spacing_of(&problem.cases);
            }
            return;
        };
        let answers = problem.cases.iter().filter_map(|case| match &case.answer {
            Content::Text(text) => parse_value(text).ok(),
            Content::File(_) => None,
        });
        let answers: Vec<Value> = answers.collect();
        let kind = signature.answer_type();
        if *kind.leaf() == Type::Float {
            problem.answers.tolerance = self.tolerance().map(|stated| stated.max(self.rounding()));
        } else if *kind == Type::Bool {
            return;
        }
        let any_order = self.saying(&rules::ANY_ORDER).next();
        let is_conditional = any_order.is_some_and(|it| rules::ORDER_ON_A_CONDITION.fits(it));
        problem.answers.has_other_answers = self.says(&rules::ANY_ANSWER)
            || self.accepts_another(&answers, any_order.is_some())
            || signature.is_design() && self.says(&rules::RANDOM)
            || is_conditional
            || any_order.is_some() && *kind == Type::String;
        let is_collection = matches!(kind, Type::Array(_) | Type::Node(Shape::List));
        (problem.answers.compare, problem.answers.doubtful_order) = match any_order {
            Some(_) if is_conditional || !is_collection => (Compare::Exact, None),
            Some(sentence) => self.free_levels(sentence, &signature, &answers),
            None => (Compare::Exact, self.unstated_order(&signature, &answers)),
        };
    }

    fn free_levels(&self, sentence: &str, signature: &Signature, answers: &[Value]) -> Order {
        let (kind, maybe_deep) = (signature.answer_type(), Some(Compare::UnorderedDeep));
        let holds_sets = self.says(&rules::SETS)
            && !self.says(&rules::SEQUENCES)
            && (*kind.leaf() == Type::String || answers.iter().all(has_sorted_rows));
        if !signature.is_design() && deepest(kind) == Compare::Unordered {
            (Compare::Unordered, None)
        } else if signature.is_design() || rules::FREE_ITEMS.fits(sentence) {
            (Compare::Exact, maybe_deep)
        } else if holds_sets && !self.says(&rules::SORTED) {
            (Compare::UnorderedDeep, None)
        } else {
            // Other rows are paths, points or permutations.
            (Compare::Unordered, maybe_deep.filter(|_| holds_sets || self.says(&rules::MAYBE_SETS)))
        }
    }

    /// What might be allowed where the answer looks like a set, and no order is mentioned.
    fn unstated_order(&self, signature: &Signature, answers: &[Value]) -> Option<Compare> {
        let kind = signature.answer_type();
        let lenient = match signature.is_design() {
            true => answers.iter().any(holds_lists).then_some(Compare::UnorderedDeep),
            false => kind.item().filter(|_| self.says(&rules::ASKS_FOR_ALL)).map(|_| deepest(kind)),
        };
        lenient.filter(|_| !self.says(&rules::NAMES_AN_ORDER))
    }

    /// "[1,3] is also accepted", where that shows more than that the order is free.
    fn accepts_another(&self, answers: &[Value], is_order_free: bool) -> bool {
        let differ = |pair: &[Value]| {
            compare_values(pair[0].clone(), pair[1].clone(), Compare::UnorderedDeep, None).is_some()
        };
        self.saying(&rules::ANOTHER_ANSWER).any(|sentence| match answers.first() {
            Some(Value::List(_)) if is_order_free => {
                let lists = pattern!(r"\[\[.*?\]\]|\[[^\[\]]*\]").find_iter(sentence);
                let others = lists.filter_map(|list| parse_value(list.as_str()).ok());
                !sentence.contains(['"', '\'']) && others.collect::<Vec<_>>().windows(2).any(differ)
            }
            // The example's explanation often names another way to reach the same number.
            first => matches!(first, Some(Value::List(_) | Value::Str(_))),
        })
    }

    fn tolerance(&self) -> Option<f64> {
        let power = pattern!(r"(?:10 ?\^? ?[{(]? ?|1e)[-−] ?(?<exponent>\d{1,2})|\b0\.0+1\b");
        let found = self.saying(&rules::TOLERANCE).find_map(|sentence| power.captures(sentence))?;
        let written = found.name("exponent").map(|exponent| format!("1e-{}", exponent.as_str()));
        written.as_deref().unwrap_or(&found[0]).parse().ok()
    }

    /// How far the examples' own answers may be from the truth, being rounded.
    fn rounding(&self) -> f64 {
        let answers = self.examples.iter().filter_map(|example| example.answer.as_ref());
        let fractions = answers.flat_map(|answer| pattern!(r"\.\d+").find_iter(&answer.text));
        let decimals = fractions.map(|fraction| fraction.len() - 1).max().unwrap_or(0);
        format!("1e-{decimals}").parse().unwrap_or(0.0f64).min(DEFAULT_TOLERANCE)
    }
}

/// The comparison that frees every level of this type. A node's items have their places.
fn deepest(kind: &Type) -> Compare {
    kind.item().and_then(Type::item).map_or(Compare::Unordered, |_| Compare::UnorderedDeep)
}

fn has_sorted_rows(answer: &Value) -> bool {
    let mut rows = answer.as_list().unwrap_or_default().iter().filter_map(Value::as_list);
    rows.all(|row| row.is_sorted_by(|a, b| a.as_f64() <= b.as_f64()))
}

fn holds_lists(answer: &Value) -> bool {
    answer.as_list().unwrap_or_default().iter().any(|item| item.as_list().is_some())
}
