//! Arithmetic that is exact for integers, as a bound like `2^63 - 1` needs.

use crate::value::Value;
use std::cmp::Ordering;
use std::fmt;

/// An integer becomes a float only when it overflows, or is divided with a remainder.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    Int(i128),
    Float(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Rounded down.
    Quotient,
    /// Of the left side alone.
    Factorial,
    Remainder,
    Power,
    Min,
    Max,
}

impl Number {
    pub fn of(value: &Value) -> Option<Number> {
        match value {
            Value::Int(int) => Some(Number::Int(i128::from(*int))),
            Value::BigInt(digits) => {
                digits.parse().map(Number::Int).ok().or(value.as_f64().map(Number::Float))
            }
            _ => value.as_f64().map(Number::Float),
        }
    }

    pub fn to_value(self) -> Value {
        match self {
            Number::Int(int) => {
                i64::try_from(int).map_or_else(|_| Value::BigInt(int.to_string()), Value::Int)
            }
            Number::Float(float) => Value::Float(float),
        }
    }

    pub fn as_f64(self) -> f64 {
        match self {
            Number::Int(int) => int as f64,
            Number::Float(float) => float,
        }
    }

    /// An integer, unless it is too large for one.
    pub fn rounded(self, round: fn(f64) -> f64) -> Number {
        match self {
            Number::Float(float) if float.abs() < 1e38 => Number::Int(round(float) as i128),
            other => other,
        }
    }
}

impl Operator {
    pub fn apply(self, left: Number, right: Number) -> Number {
        let exact = match (left, right) {
            (Number::Int(left), Number::Int(right)) => self.on_integers(left, right),
            _ => None,
        };
        let (a, b) = (left.as_f64(), right.as_f64());
        exact.map(Number::Int).unwrap_or_else(|| match self {
            Operator::Add => Number::Float(a + b),
            Operator::Subtract => Number::Float(a - b),
            // An open end of an interval is infinite, and nothing times that is still nothing.
            Operator::Multiply if a == 0.0 || b == 0.0 => Number::Int(0),
            Operator::Multiply => Number::Float(a * b),
            Operator::Divide => Number::Float(a / b),
            Operator::Quotient => Number::Float(a / b).rounded(f64::floor),
            Operator::Factorial => Number::Float(f64::INFINITY),
            Operator::Remainder => Number::Float(a.rem_euclid(b)),
            Operator::Power => Number::Float(a.powf(b)),
            Operator::Min if right < left => right,
            Operator::Max if right > left => right,
            Operator::Min | Operator::Max => left,
        })
    }

    fn on_integers(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide => (left.checked_rem(right)? == 0).then(|| left / right),
            Operator::Quotient => left.checked_div_euclid(right).filter(|_| right > 0),
            Operator::Factorial => (1..=left).try_fold(1, i128::checked_mul),
            Operator::Remainder => left.checked_rem_euclid(right),
            Operator::Power => left.checked_pow(u32::try_from(right).ok()?),
            Operator::Min | Operator::Max => None,
        }
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Number) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Number) -> Option<Ordering> {
        match (self, other) {
            (Number::Int(left), Number::Int(right)) => Some(left.cmp(right)),
            _ => self.as_f64().partial_cmp(&other.as_f64()),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_value().fmt(out)
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Operator::Add => "+",
            Operator::Subtract => "-",
            Operator::Multiply => "*",
            Operator::Divide | Operator::Quotient => "/",
            Operator::Factorial => "!",
            Operator::Remainder => "%",
            Operator::Power => "^",
            Operator::Min => "min",
            Operator::Max => "max",
        })
    }
}
