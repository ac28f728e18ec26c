//! Conversions between values and the types that solutions declare.

use crate::value::Value;
use std::collections::{BTreeSet, HashSet, VecDeque};

/// The error describes the part of the value that does not fit.
pub trait FromValue: Sized {
    fn from_value(value: Value) -> Result<Self, String>;
}

pub trait ToValue {
    fn to_value(&self) -> Value;
}

pub fn misfit<T>(value: Value) -> Result<T, String> {
    Err(match value {
        Value::Int(_) | Value::BigInt(_) | Value::Float(_) => value.to_string(),
        _ => value.kind().to_owned(),
    })
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl FromValue for $integer {
            #[inline]
            fn from_value(value: Value) -> Result<Self, String> {
                let fitted = match &value {
                    Value::Int(int) => Self::try_from(*int).ok(),
                    Value::BigInt(digits) => digits.parse().ok(),
                    Value::Float(float) => Value::whole(*float).and_then(|whole| Self::from_value(whole).ok()),
                    _ => None,
                };
                fitted.map_or_else(|| misfit(value), Ok)
            }
        }

        impl ToValue for $integer {
            fn to_value(&self) -> Value {
                i64::try_from(*self).map_or_else(|_| Value::BigInt(self.to_string()), Value::Int)
            }
        }
    )*};
}
integers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);

macro_rules! floats {
    ($($float:ty),*) => {$(
        impl FromValue for $float {
            fn from_value(value: Value) -> Result<Self, String> {
                value.as_f64().map_or_else(|| misfit(value), |float| Ok(float as $float))
            }
        }

        impl ToValue for $float {
            fn to_value(&self) -> Value {
                Value::Float(f64::from(*self))
            }
        }
    )*};
}
floats!(f32, f64);

impl FromValue for Value {
    fn from_value(value: Value) -> Result<Self, String> {
        Ok(value)
    }
}

impl FromValue for bool {
    fn from_value(value: Value) -> Result<Self, String> {
        match value {
            Value::Bool(flag) => Ok(flag),
            other => misfit(other),
        }
    }
}

impl FromValue for char {
    fn from_value(value: Value) -> Result<Self, String> {
        match &value {
            Value::Str(text) => text.parse().or_else(|_| misfit(value)),
            _ => misfit(value),
        }
    }
}

/// A row of characters is a string too.
impl FromValue for String {
    fn from_value(value: Value) -> Result<Self, String> {
        match value {
            Value::Str(text) => Ok(text),
            Value::List(cells) => cells.into_iter().map(char::from_value).collect(),
            other => misfit(other),
        }
    }
}

/// A string is a row of characters too.
impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: Value) -> Result<Self, String> {
        let values = into_items(value)?;
        let mut items = Vec::with_capacity(values.len());
        for value in values {
            items.push(T::from_value(value)?);
        }
        Ok(items)
    }
}

fn into_items(value: Value) -> Result<Vec<Value>, String> {
    match value {
        Value::List(items) => Ok(items),
        Value::Str(text) => Ok(text.chars().map(|letter| Value::Str(letter.into())).collect()),
        other => misfit(other),
    }
}

/// Borrowed parameters are leaked: the process ends after one case.
macro_rules! borrowed {
    ($([$($generic:ident)?] $reference:ty = $owner:ty),*) => {$(
        impl<$($generic: FromValue)?> FromValue for $reference {
            fn from_value(value: Value) -> Result<Self, String> {
                let leaked: &'static mut $owner = Box::leak(Box::new(<$owner>::from_value(value)?));
                Ok(leaked)
            }
        }
    )*};
}
borrowed!([] &'static str = String, [T] &'static [T] = Vec<T>, [T] &'static mut [T] = Vec<T>);
borrowed!([T] &'static T = T, [T] &'static mut T = T);

impl ToValue for Value {
    fn to_value(&self) -> Value {
        self.clone()
    }
}

impl ToValue for () {
    fn to_value(&self) -> Value {
        Value::Null
    }
}

impl ToValue for bool {
    fn to_value(&self) -> Value {
        Value::Bool(*self)
    }
}

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl ToValue for $text {
            fn to_value(&self) -> Value {
                Value::Str(self.to_string())
            }
        }
    )*};
}
texts!(char, str, String);

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        (**self).to_value()
    }
}

impl<T: ToValue + ?Sized> ToValue for &mut T {
    fn to_value(&self) -> Value {
        (**self).to_value()
    }
}

macro_rules! collections {
    ($($collection:ty),*) => {$(
        impl<T: ToValue> ToValue for $collection {
            fn to_value(&self) -> Value {
                Value::List(self.iter().map(T::to_value).collect())
            }
        }
    )*};
}
collections!([T], Vec<T>, VecDeque<T>, HashSet<T>, BTreeSet<T>);

impl<T: ToValue, const N: usize> ToValue for [T; N] {
    fn to_value(&self) -> Value {
        self[..].to_value()
    }
}

impl<A: ToValue, B: ToValue> ToValue for (A, B) {
    fn to_value(&self) -> Value {
        Value::List(vec![self.0.to_value(), self.1.to_value()])
    }
}
