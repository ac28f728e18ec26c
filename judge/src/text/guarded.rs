//! Data that may belong to a hidden case, and so cannot be printed or serialised as it is.

use std::fmt;

/// How much may be said of a hidden case.
#[derive(Clone, Copy, PartialEq)]
pub struct Reveal(Extent);

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Verdict,
    Diagnosis,
    Data,
}

impl Reveal {
    /// How it failed, but none of its data.
    pub const NO: Reveal = Reveal(Extent::Diagnosis);
    /// For those who cannot read its files. A solution could spell the input out in an exit code,
    /// a line's number or a count, so they get none of those.
    pub const STRICT: Reveal = Reveal(Extent::Verdict);

    pub fn from_flag(is_given: bool) -> Reveal {
        if is_given { Reveal(Extent::Data) } else { Reveal::NO }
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
        (!self.is_hidden || reveal.0 == Extent::Data).then_some(&self.value)
    }

    /// Whether even what a solution did with the data must go unsaid.
    pub fn is_sealed(&self, reveal: Reveal) -> bool {
        self.is_hidden && reveal == Reveal::STRICT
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
