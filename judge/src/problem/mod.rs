//! Problems, their cases and their solutions, as a workspace's files describe them.

mod api;
mod api_keys;
mod bundled;
mod call_case;
mod call_keys;
mod case;
mod cases;
mod definition;
mod expectation;
mod feed;
mod formula;
mod groups;
mod load;
mod manifest;
mod multi_file;
mod pair;
mod parameter;
mod placed;
mod referee;
mod rules;
mod signature;
mod signature_text;
mod solution;
mod store;
mod units;
mod workspace;

pub use api::{Api, ApiFunction};
pub use bundled::write_bundled;
pub use case::Case;
pub use cases::load_pairs;
pub use definition::{Kind, Limits, Problem};
pub use expectation::Expectation;
pub use feed::{Fed, Supply};
pub use formula::Formula;
pub use groups::{EFFICIENCY, Group, is_in_group};
pub use manifest::signature_in;
#[cfg(feature = "server")]
pub use pair::is_half_written;
pub use parameter::{Method, Parameter, listed};
pub use referee::{CHECK_FUNCTION, Convention, Referee};
pub use rules::{CaseRules, Compare, Spacing, TextRules, TimeInference, Tolerance};
pub use signature::{AnswerFrom, Form, Identity, Signature};
pub use solution::{Calling, Grid, Solution, Source, Style, select};
pub use store::{CaseStore, fingerprint, write_cases};
pub use units::{format_bytes, format_duration, parse_bytes, parse_duration};
pub use workspace::Workspace;
