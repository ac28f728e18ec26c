//! Data that may belong to a hidden case, and so cannot be printed or serialised as it is.

use std::fmt;

/// Whether the user asked to see hidden cases' data.
#[derive(Clone, Copy)]
pub struct Reveal(bool);

impl Reveal {
    pub const NO: Reveal = Reveal(false);

    pub fn from_flag(is_given: bool) -> Reveal {
        Reveal(is_given)
    }
}

#[derive(Clone)]
pub struct Guarded<T> {
    value: T,
    is_hidden: bool,
}

impl<T> Guarded<T> {
    pub fn new(value: T, is_hidden: bool) -> Self {
        Guarded { value, is_hidden }
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// The data, if it may be shown.
    pub fn shown(&self, reveal: Reveal) -> Option<&T> {
        (!self.is_hidden || reveal.0).then_some(&self.value)
    }

    /// The data, to compute on. Whatever comes of it and may quote it must go through `guard`.
    pub fn peek_never_show(&self) -> &T {
        &self.value
    }

    /// Guards something that came of this data as the data itself is guarded.
    pub fn guard<U>(&self, derived: U) -> Guarded<U> {
        Guarded::new(derived, self.is_hidden)
    }
}

impl<T> fmt::Debug for Guarded<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Guarded")
    }
}
