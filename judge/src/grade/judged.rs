//! A case's result while it still holds what may be hidden.

use super::case_result::{CaseResult, Details};
use crate::problem::Case;
use crate::text::{Guarded, Reveal};
use crate::verdict::Verdict;

pub struct Judged {
    /// Without its details.
    result: CaseResult,
    pub details: Guarded<Details>,
    /// In place of the message, where the case is sealed.
    pub(super) sealed_message: Option<String>,
}

impl Judged {
    pub(super) fn new(case: &Case, mut result: CaseResult) -> Judged {
        (result.name, result.hidden) = (case.name.clone(), case.is_hidden());
        let sealed_message = match result.verdict {
            Verdict::RE => Some("it crashed".to_owned()),
            Verdict::WA => None,
            _ => result.message.clone(),
        };
        let details = case.input.guard(result.details.take().unwrap_or_default());
        Judged { result, details, sealed_message }
    }

    pub fn shown(&self, reveal: Reveal) -> CaseResult {
        let details = self.details.shown(reveal).cloned();
        let mut result = CaseResult { details, ..self.result.clone() };
        if self.details.is_sealed(reveal) {
            result.message.clone_from(&self.sealed_message);
        }
        result.with_stop()
    }
}

// The build fails once a guarded type gets one of these traits: `_` then has two answers.
const _: () = {
    trait Opaque<Way> {
        fn proof() {}
    }
    impl<T> Opaque<()> for T {}
    impl<T: std::fmt::Display> Opaque<u8> for T {}
    impl<T: serde::Serialize> Opaque<u16> for T {}
    impl<T: std::ops::Deref> Opaque<u32> for T {}
    let _ = <Guarded<String> as Opaque<_>>::proof;
    let _ = <Guarded<Details> as Opaque<_>>::proof;
    let _ = <Guarded<crate::text::Content> as Opaque<_>>::proof;
    let _ = <Case as Opaque<_>>::proof;
    let _ = <Judged as Opaque<_>>::proof;
};
