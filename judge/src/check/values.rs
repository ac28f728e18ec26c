//! Compares answers as values.

use super::difference::{DEFAULT_TOLERANCE, Difference, is_close};
use crate::problem::Compare;
use crate::value::Value;
use std::cmp::Ordering;

/// How many items a difference shows on each side of itself.
const CONTEXT: usize = 5;
/// How many characters of one item or string it shows.
const WIDTH: usize = 60;
/// Pairing items by search takes cubic time, so longer lists rely on sorting alone.
const MOST_PAIRED: usize = 500;

/// The first difference, or `None` if `actual` is right.
pub fn compare_values(
    mut expected: Value,
    mut actual: Value,
    compare: Compare,
    tolerance: Option<f64>,
) -> Option<Difference> {
    let free_levels = match compare {
        Compare::Exact => 0,
        Compare::Unordered => 1,
        Compare::UnorderedDeep => usize::MAX,
    };
    sort(&mut expected, free_levels);
    sort(&mut actual, free_levels);
    let rules = Rules { tolerance };
    (!rules.agree(&expected, &actual, free_levels)).then(|| {
        let mut difference = rules.locate(&expected, &actual, free_levels, String::new());
        if free_levels > 0 && !difference.place.is_empty() {
            difference.place += ", both sorted";
        }
        difference
    })
}

struct Rules {
    tolerance: Option<f64>,
}

impl Rules {
    fn agree(&self, expected: &Value, actual: &Value, free_levels: usize) -> bool {
        let (Value::List(expected), Value::List(actual)) = (expected, actual) else {
            return self.scalars_agree(expected, actual);
        };
        let inner = |wanted: &Value, given: &Value| {
            self.agree(wanted, given, free_levels.saturating_sub(1))
        };
        // Sorting can put nearly equal floats in different orders on the two sides.
        let may_pair =
            || free_levels > 0 && expected.len() <= MOST_PAIRED && expected.iter().any(holds_float);
        expected.len() == actual.len()
            && (expected.iter().zip(actual).all(|(wanted, given)| inner(wanted, given))
                || may_pair() && can_pair(expected.len(), |i, j| inner(&expected[i], &actual[j])))
    }

    fn scalars_agree(&self, expected: &Value, actual: &Value) -> bool {
        let close = |tolerance| match (expected.as_f64(), actual.as_f64()) {
            (Some(wanted), Some(given)) => is_close(wanted, given, tolerance),
            _ => false,
        };
        match (expected, actual, self.tolerance) {
            (Value::Float(_), _, tolerance) => close(tolerance.unwrap_or(DEFAULT_TOLERANCE)),
            (_, Value::Float(_), Some(tolerance)) if tolerance > 0.0 => close(tolerance),
            (_, Value::Float(given), _) => Value::whole(*given).as_ref() == Some(expected),
            _ => expected == actual,
        }
    }

    fn locate(
        &self,
        expected: &Value,
        actual: &Value,
        free_levels: usize,
        path: String,
    ) -> Difference {
        let inner_levels = free_levels.saturating_sub(1);
        match (expected, actual) {
            (Value::List(wanted), Value::List(given)) => {
                let index = wanted
                    .iter()
                    .zip(given)
                    .take_while(|(a, b)| self.agree(a, b, inner_levels))
                    .count();
                let path = format!("{path}[{index}]");
                match (wanted.get(index), given.get(index)) {
                    (Some(a), Some(b)) if a.kind() == b.kind() && (is_long(a) || is_long(b)) => {
                        self.locate(a, b, inner_levels, path)
                    }
                    _ => difference(path, list_window(wanted, index), list_window(given, index)),
                }
            }
            (Value::Str(wanted), Value::Str(given)) if is_long(expected) || is_long(actual) => {
                let index = wanted.chars().zip(given.chars()).take_while(|(a, b)| a == b).count();
                difference(
                    format!("{path}[{index}]"),
                    text_window(wanted, index),
                    text_window(given, index),
                )
            }
            _ => difference(path, brief(expected), brief(actual)),
        }
    }
}

fn difference(path: String, expected: String, actual: String) -> Difference {
    let place = if path.is_empty() { path } else { format!("at {path}") };
    Difference::new(place, &expected, &actual)
}

fn holds_float(value: &Value) -> bool {
    matches!(value, Value::Float(_))
        || value.as_list().is_some_and(|items| items.iter().any(holds_float))
}

/// Whether each of `count` items can be given a partner of its own that `fits` it.
fn can_pair(count: usize, fits: impl Fn(usize, usize) -> bool) -> bool {
    fn place(
        item: usize,
        options: &[Vec<usize>],
        owners: &mut [Option<usize>],
        tried: &mut [bool],
    ) -> bool {
        options[item].iter().any(|&partner| {
            let is_free = !std::mem::replace(&mut tried[partner], true)
                && owners[partner].is_none_or(|owner| place(owner, options, owners, tried));
            if is_free {
                owners[partner] = Some(item);
            }
            is_free
        })
    }
    let options: Vec<Vec<usize>> =
        (0..count).map(|i| (0..count).filter(|j| fits(i, *j)).collect()).collect();
    let mut owners = vec![None; count];
    (0..count).all(|item| place(item, &options, &mut owners, &mut vec![false; count]))
}

fn sort(value: &mut Value, levels: usize) {
    if let (Value::List(items), 1..) = (value, levels) {
        items.iter_mut().for_each(|item| sort(item, levels - 1));
        items.sort_unstable_by(order);
    }
}

/// A total order in which `1` and `1.0` tie.
fn order(left: &Value, right: &Value) -> Ordering {
    let digits = |number: &Value| match number {
        Value::Float(float) => Value::whole(*float).map(|whole| whole.to_string()),
        _ => Some(number.to_string()),
    };
    match (left, right) {
        (Value::Int(a), Value::Int(b)) if a == b => Ordering::Equal,
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        (Value::Str(a), Value::Str(b)) => a.cmp(b),
        (Value::List(a), Value::List(b)) => {
            let unequal = a.iter().zip(b).map(|(a, b)| order(a, b)).find(|order| order.is_ne());
            unequal.unwrap_or(a.len().cmp(&b.len()))
        }
        _ => match (left.as_f64(), right.as_f64()) {
            // Adding zero turns -0.0 into 0.0. Large integers that share a float differ in digits.
            (Some(a), Some(b)) => (a + 0.0).total_cmp(&(b + 0.0)).then_with(|| {
                if a.abs() < 1e15 { Ordering::Equal } else { digits(left).cmp(&digits(right)) }
            }),
            (a, b) => (a.is_none(), left.kind()).cmp(&(b.is_none(), right.kind())),
        },
    }
}

fn is_long(value: &Value) -> bool {
    value.to_string().chars().nth(WIDTH).is_some()
}

fn brief(value: &Value) -> String {
    let text = value.to_string();
    text.char_indices().nth(WIDTH).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

fn list_window(items: &[Value], index: usize) -> String {
    let (start, end) = (index.saturating_sub(CONTEXT), items.len().min(index + CONTEXT + 1));
    let shown: Vec<String> = items[start..end].iter().map(brief).collect();
    let (before, after) =
        (if start > 0 { "…," } else { "" }, if end < items.len() { ",…" } else { "" });
    format!("[{before}{}{after}]", shown.join(","))
}

fn text_window(text: &str, index: usize) -> String {
    let start = index.saturating_sub(WIDTH / 2);
    let shown = Value::Str(text.chars().skip(start).take(WIDTH).collect());
    let more = text.chars().nth(start + WIDTH).is_some();
    format!("{}{shown}{}", if start > 0 { "…" } else { "" }, if more { "…" } else { "" })
}
