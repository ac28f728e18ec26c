//! Decides whether an output is the answer.

mod difference;
mod excerpt;
mod spool;
mod tokens;
mod values;

pub use difference::Difference;
pub use spool::{Captured, Spool};
pub use tokens::compare_text;
pub use values::compare_values;

/// Applies where the answer holds floats and the manifest names no tolerance.
pub const DEFAULT_TOLERANCE: f64 = 1e-5;

/// Whether two numbers agree within an absolute or a relative tolerance.
pub fn is_close(expected: f64, actual: f64, tolerance: f64) -> bool {
    if !expected.is_finite() || !actual.is_finite() {
        return expected == actual || expected.is_nan() && actual.is_nan();
    }
    // A difference of exactly the tolerance, in decimal, may round to just above it.
    let rounding = if tolerance > 0.0 { f64::EPSILON } else { 0.0 };
    (expected - actual).abs() <= (tolerance + rounding) * expected.abs().max(1.0)
}
