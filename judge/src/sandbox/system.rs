//! System calls whose errors name the operation.

use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};
use std::{fmt, io};

/// Names the operation in an error, since "permission denied" alone helps nobody.
pub fn during<T>(
    operation: impl fmt::Display,
    result: Result<T, impl Into<io::Error>>,
) -> io::Result<T> {
    result.map_err(|error| {
        let error = error.into();
        io::Error::new(error.kind(), format!("{operation}: {error}"))
    })
}

/// Turns a raw system call's result into an error that names it.
pub fn checked(operation: &str, result: libc::c_long) -> io::Result<libc::c_long> {
    during(operation, if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) })
}

/// Returns the child in the parent, and `None` in the child.
pub fn fork() -> io::Result<Option<Pid>> {
    // SAFETY: the launcher has one thread, so the child may do anything that it could.
    checked("fork", unsafe { libc::fork() }.into()).map(|pid| Pid::from_raw(pid as i32))
}

pub fn set_limit(resource: Resource, wanted: u64) -> io::Result<()> {
    let limit = Some(wanted.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)));
    during("setrlimit", setrlimit(resource, Rlimit { current: limit, maximum: limit }))
}
