//! The `namespaces` level. The supervisor is process 1 of its own namespaces: commands cannot
//! signal it, and the kernel kills them all if it dies.

use super::mounts::{self, Scratch};
use super::seccomp;
use crate::sandbox::launch::Setup;
use crate::sandbox::system::{checked, during};
use rustix::process::{DumpableBehavior, Gid, Pid, Signal, Uid, getegid, geteuid};
use rustix::thread::{self, CapabilitySet, CapabilitySets};
use std::fs;
use std::io::{self, Read, Write};

/// The user and group that commands run as, where the judge can choose.
const NOBODY: u32 = 65534;

pub fn fork() -> io::Result<Option<Pid>> {
    let (mut mapped, mut announce) = io::pipe()?;
    let flags = seccomp::NAMESPACE_FLAGS & !libc::CLONE_NEWCGROUP | libc::SIGCHLD;
    // SAFETY: with no stack and no CLONE_VM this is `fork`, and the launcher has one thread.
    let pid =
        checked("making namespaces", unsafe { libc::syscall(libc::SYS_clone, flags, 0, 0, 0, 0) })?;
    let Some(supervisor) = Pid::from_raw(pid as i32) else {
        drop(announce);
        mapped.read_exact(&mut [0])?;
        return Ok(None);
    };
    if let Err(error) = map_users(pid) {
        let _ = rustix::process::kill_process(supervisor, Signal::KILL);
        return Err(error);
    }
    announce.write_all(b"!")?;
    Ok(Some(supervisor))
}

/// Root maps every user, so that it can mount what it owns and then really become nobody: the
/// kernel does not limit root's processes. Anyone else can only map themselves.
fn map_users(pid: libc::c_long) -> io::Result<()> {
    let write = |file: &str, text: &str| {
        during(format_args!("writing {file}"), fs::write(format!("/proc/{pid}/{file}"), text))
    };
    let (user, group) = (geteuid(), getegid());
    for everyone in ["0 0 4294967295", "0 0 65536"] {
        if user.is_root() && write("uid_map", everyone).is_ok() {
            return write("gid_map", everyone);
        }
    }
    write("setgroups", "deny")?;
    write("uid_map", &format!("{NOBODY} {} 1", user.as_raw()))?;
    write("gid_map", &format!("{NOBODY} {} 1", group.as_raw()))
}

pub fn enter(setup: &Setup) -> io::Result<Scratch> {
    mounts::enter_private_root(setup)?;
    during("sethostname", rustix::system::sethostname(b"judge"))?;
    if geteuid().is_root() {
        during("dropping root", become_nobody(setup.work_folder.as_deref()))?;
    }
    // The supervisor keeps only what renewing the scratch folder takes; `exec` drops that too.
    let kept = CapabilitySet::SYS_ADMIN;
    let sets =
        CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() };
    during("dropping capabilities", thread::set_capabilities(None, sets))?;
    rustix::process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    let scratch = Scratch::mount(setup.memory)?;
    seccomp::install(&seccomp::for_namespaces()?)?;
    Ok(scratch)
}

/// Changes user while keeping the permitted capabilities, and takes `folders` along.
pub fn become_nobody<'a>(folders: impl IntoIterator<Item = &'a std::path::Path>) -> io::Result<()> {
    let (user, group) = (Uid::from_raw(NOBODY), Gid::from_raw(NOBODY));
    // A build may write into the subfolders that its files came in.
    let entries = folders.into_iter().flat_map(walkdir::WalkDir::new).flatten();
    for folder in entries.filter(|entry| entry.file_type().is_dir()) {
        std::os::unix::fs::lchown(folder.path(), Some(NOBODY), Some(NOBODY))?;
    }
    thread::set_keep_capabilities(true)?;
    // Refused where groups are fixed by an outer user namespace.
    let _ = thread::set_thread_groups(&[]);
    thread::set_thread_res_gid(group, group, group)?;
    Ok(thread::set_thread_res_uid(user, user, user)?)
}
