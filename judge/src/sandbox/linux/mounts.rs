//! The private file system of the `namespaces` level.

use crate::sandbox::exposure::Exposure;
use crate::sandbox::folder;
use crate::sandbox::launch::Setup;
use crate::sandbox::system::{checked, during};
use rustix::fs::{Mode, OFlags};
use rustix::mount::{self, MountFlags, MountPropagationFlags, UnmountFlags};
use std::ffi::CString;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::symlink;
use std::path::Path;
use std::{fs, io};

const STREAM_LINKS: [(&str, &str); 4] = [
    ("/dev/fd", "/proc/self/fd"),
    ("/dev/stdin", "/proc/self/fd/0"),
    ("/dev/stdout", "/proc/self/fd/1"),
    ("/dev/stderr", "/proc/self/fd/2"),
];
const PLAIN: MountFlags = MountFlags::NOSUID.union(MountFlags::NODEV);

/// Replaces the root with one that holds only what `setup` exposes, each at its usual path.
pub fn enter_private_root(setup: &Setup) -> io::Result<()> {
    let private = MountPropagationFlags::PRIVATE | MountPropagationFlags::REC;
    during("making mounts private", mount::mount_change("/", private))?;

    // Opened first, because the new root covers /tmp, where some of them may be.
    let exposure = Exposure::of(setup);
    let readable = exposure.paths.iter().map(|path| Source::open(path));
    let readable = readable.collect::<io::Result<Vec<_>>>()?;
    let writable = setup.work_folder.as_deref().map(Source::open).transpose()?;
    during("mounting the root", mount::mount("root", "/tmp", "tmpfs", PLAIN, c"mode=755"))?;
    rustix::process::chdir("/tmp")?;

    for source in readable.iter().chain(&writable) {
        source.make_mount_point()?;
    }
    let links = exposure.links.iter().map(|(link, target)| (link.as_path(), target.as_path()));
    for (link, target) in
        links.chain(STREAM_LINKS.map(|(link, target)| (link.as_ref(), target.as_ref())))
    {
        make_parent(link)?;
        // Fails only where the name already leads to the same place.
        let _ = symlink(target, inside(link));
    }
    fs::create_dir("proc")?;
    fs::create_dir_all(inside(Scratch::PATH.as_ref()))?;

    readable.iter().try_for_each(Source::bind)?;
    during("making the root read-only", make_read_only(&readable))?;
    writable.iter().try_for_each(Source::bind)?;
    let sealed = PLAIN | MountFlags::NOEXEC | MountFlags::RDONLY;
    during("mounting /proc", mount::mount("proc", "proc", "proc", sealed, None))?;

    during("pivot_root", rustix::process::pivot_root(".", "."))?;
    during("leaving the old root", mount::unmount(".", UnmountFlags::DETACH))?;
    Ok(rustix::process::chdir("/")?)
}

struct Source<'a> {
    path: &'a Path,
    fd: OwnedFd,
}

impl<'a> Source<'a> {
    fn open(path: &'a Path) -> io::Result<Self> {
        let fd = rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty());
        Ok(Source { path, fd: during(format_args!("opening {}", path.display()), fd)? })
    }

    fn make_mount_point(&self) -> io::Result<()> {
        if rustix::fs::fstat(&self.fd)?.st_mode & libc::S_IFMT == libc::S_IFDIR {
            return fs::create_dir_all(inside(self.path));
        }
        make_parent(self.path)?;
        fs::File::create(inside(self.path)).map(drop)
    }

    fn bind(&self) -> io::Result<()> {
        let source = format!("/proc/self/fd/{}", self.fd.as_raw_fd());
        let bound = mount::mount_bind_recursive(source, inside(self.path));
        during(format_args!("mounting {}", self.path.display()), bound)
    }
}

/// An absolute path, relative to the root being built.
fn inside(path: &Path) -> &Path {
    path.strip_prefix("/").unwrap_or(path)
}

fn make_parent(path: &Path) -> io::Result<()> {
    inside(path).parent().map_or(Ok(()), fs::create_dir_all)
}

fn make_read_only(sources: &[Source]) -> io::Result<()> {
    let attributes = libc::mount_attr {
        attr_set: libc::MOUNT_ATTR_RDONLY | libc::MOUNT_ATTR_NOSUID,
        attr_clr: 0,
        propagation: 0,
        userns_fd: 0,
    };
    let size = size_of_val(&attributes);
    // SAFETY: the path and the attributes outlive the call, and `size` is theirs.
    let result = unsafe {
        let (here, recursive) = (c".".as_ptr(), libc::AT_RECURSIVE);
        libc::syscall(libc::SYS_mount_setattr, libc::AT_FDCWD, here, recursive, &attributes, size)
    };
    if checked("mount_setattr", result).is_ok() {
        return Ok(());
    }
    // Before Linux 5.12, one mount at a time, repeating the flags that it may not lose.
    for path in sources.iter().map(|source| inside(source.path)).chain([Path::new(".")]) {
        let locked = MountFlags::from_bits_retain(rustix::fs::statvfs(path)?.f_flag.bits() as u32)
            & (PLAIN | MountFlags::NOEXEC);
        mount::mount_remount(path, MountFlags::BIND | MountFlags::RDONLY | locked, c"")?;
    }
    Ok(())
}

/// A scratch folder in memory. Most commands leave it untouched, and then it is kept.
pub struct Scratch {
    memory: u64,
    untouched: Fingerprint,
}

type Fingerprint = (u64, u32, [i128; 2]);

impl Scratch {
    pub const PATH: &'static str = "/judge-scratch";

    pub fn mount(memory: u64) -> io::Result<Scratch> {
        // Larger than the limit, so that a command is caught passing it before a write fails.
        let (size, entries) = (memory * 2, folder::MAX_ENTRIES);
        let options = CString::new(format!("mode=700,size={size},nr_inodes={entries}"))?;
        let flags = PLAIN | MountFlags::NOATIME;
        during("mounting scratch", mount::mount("scratch", Self::PATH, "tmpfs", flags, &*options))?;
        Ok(Scratch { memory, untouched: Self::fingerprint()? })
    }

    fn fingerprint() -> io::Result<Fingerprint> {
        let stat = rustix::fs::stat(Self::PATH)?;
        let changed = [stat.st_ctime.into(), stat.st_ctime_nsec.into()];
        Ok((rustix::fs::statvfs(Self::PATH)?.f_ffree, stat.st_mode, changed))
    }

    pub fn bytes(&self) -> u64 {
        rustix::fs::statvfs(Self::PATH)
            .map_or(0, |used| (used.f_blocks - used.f_bfree) * used.f_frsize)
    }

    pub fn clear(&mut self) -> io::Result<()> {
        if Self::fingerprint()? != self.untouched {
            during("unmounting scratch", mount::unmount(Self::PATH, UnmountFlags::DETACH))?;
            *self = Scratch::mount(self.memory)?;
        }
        Ok(())
    }
}
