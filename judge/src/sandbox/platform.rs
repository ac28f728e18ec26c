//! What differs between systems.

#[cfg(target_os = "linux")]
pub use super::linux::*;
#[cfg(not(target_os = "linux"))]
pub use super::portable::*;
