//! The system calls that commands may not make.

use crate::sandbox::system::during;
use libc::c_long;
use seccompiler::SeccompCmpOp::{self, Eq, Gt, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
    sock_filter,
};
use std::collections::BTreeMap;
use std::io;

pub type Filter = BpfProgram;

/// An argument's index, how it is compared, and with what.
type Condition = (u8, SeccompCmpOp, u64);
/// A call, and the conditions that must all hold. With none, every use of it matches.
type Rule = (c_long, Vec<Condition>);

pub const NAMESPACE_FLAGS: i32 = libc::CLONE_NEWUSER
    | libc::CLONE_NEWNS
    | libc::CLONE_NEWPID
    | libc::CLONE_NEWNET
    | libc::CLONE_NEWIPC
    | libc::CLONE_NEWUTS
    | libc::CLONE_NEWCGROUP;

/// Calls from this number on (io_uring, `clone3`, the new mount and attribute calls, x32, and
/// whatever kernels add later) get ENOSYS, on which every runtime falls back to an older one.
const FIRST_RECENT_CALL: u32 = 424;

const DENIED: [c_long; 42] = [
    // The network, and local sockets.
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_bind,
    // Other processes.
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_kcmp,
    libc::SYS_migrate_pages,
    libc::SYS_move_pages,
    libc::SYS_ioprio_set,
    // Memory that no process is charged for, and state that would outlive a case.
    libc::SYS_memfd_create,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // Ways out, and the kernel's widest doors.
    libc::SYS_unshare,
    libc::SYS_setns,
    libc::SYS_open_by_handle_at,
    libc::SYS_inotify_add_watch,
    libc::SYS_fanotify_init,
    libc::SYS_bpf,
    libc::SYS_perf_event_open,
    libc::SYS_userfaultfd,
    libc::SYS_syslog,
];

/// Calls that may only be aimed at the caller, which pid 0 stands for.
const SELF_ONLY: [c_long; 5] = [
    libc::SYS_prlimit64,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setattr,
];

/// Landlock does not cover these changes to a file.
const METADATA: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_truncate,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

const REFUSE: SeccompAction = SeccompAction::Errno(libc::EPERM as u32);

pub fn for_namespaces() -> io::Result<Filter> {
    combine([(common_rules(), REFUSE), (impossible_allocations(), SeccompAction::KillProcess)])
}

pub fn for_landlock() -> io::Result<Filter> {
    let mut rules = common_rules();
    rules.extend(always(METADATA));
    // Before Landlock's third version, opening a file for reading could still empty it.
    let truncating = MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
    rules.push((libc::SYS_openat, vec![(2, truncating.clone(), libc::O_TRUNC as u64)]));
    #[cfg(target_arch = "x86_64")]
    rules.push((libc::SYS_open, vec![(1, truncating, libc::O_TRUNC as u64)]));
    // Its other modes take disk space past the file size limit.
    rules.push((libc::SYS_fallocate, vec![(1, Ne, 0)]));
    // These seem to succeed, but every process stays in the group that is killed at the end.
    let pretended = always(&[libc::SYS_setsid, libc::SYS_setpgid]).collect();
    combine([
        (rules, REFUSE),
        (pretended, SeccompAction::Errno(0)),
        (impossible_allocations(), SeccompAction::KillProcess),
    ])
}

/// For kernels whose Landlock lets signals out. The caller leads its process group.
pub fn signals_to_self_only() -> io::Result<Filter> {
    const F_SETOWN_EX: u64 = 15;
    const FIOSETOWN: u64 = 0x8901;
    const SIOCSPGRP: u64 = 0x8902;
    let own = u64::from(std::process::id());
    let own_group = u64::from(std::process::id().wrapping_neg());
    let to_threads =
        [libc::SYS_tkill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo];
    let mut rules: Vec<Rule> = to_threads.map(|call| (call, vec![(0, Ne, own)])).into();
    rules.push((libc::SYS_kill, vec![(0, Ne, own), (0, Ne, own_group), (0, Ne, 0)]));
    rules.extend(
        [libc::F_SETOWN as u64, F_SETOWN_EX].map(|set| (libc::SYS_fcntl, vec![(1, Eq, set)])),
    );
    rules.extend([FIOSETOWN, SIOCSPGRP].map(|set| (libc::SYS_ioctl, vec![(1, Eq, set)])));
    combine([(rules, REFUSE)])
}

pub fn install(filter: &Filter) -> io::Result<()> {
    during(
        "installing the seccomp filter",
        seccompiler::apply_filter(filter).map_err(io::Error::other),
    )
}

fn always(calls: &[c_long]) -> impl Iterator<Item = Rule> {
    calls.iter().map(|call| (*call, Vec::new()))
}

fn common_rules() -> Vec<Rule> {
    let mut rules: Vec<Rule> = always(&DENIED).collect();
    rules.extend(SELF_ONLY.map(|call| (call, vec![(0, Ne, 0)])));
    rules.extend([0, 1].map(|argument| (libc::SYS_setpriority, vec![(argument, Ne, 0)])));
    // One end of a datagram pair can send to any socket on the machine. SOCK_RAW makes one too.
    rules.push((libc::SYS_socketpair, vec![(1, MaskedEq(0xe), libc::SOCK_DGRAM as u64)]));
    let namespaces = (0..31).map(|bit| 1 << bit).filter(|flag| flag & NAMESPACE_FLAGS as u64 != 0);
    rules.extend(namespaces.map(|flag| (libc::SYS_clone, vec![(0, MaskedEq(flag), flag)])));
    rules
}

/// Asking for more than the machine has would fail, and the crash that follows would hide why.
/// Runtimes that only reserve address space ask for it unwritable or with MAP_NORESERVE.
fn impossible_allocations() -> Vec<Rule> {
    let machine = rustix::system::sysinfo();
    let bytes = (machine.totalram + machine.totalswap) as u64 * u64::from(machine.mem_unit);
    let writable = (2, MaskedEq(libc::PROT_WRITE as u64), libc::PROT_WRITE as u64);
    let committed = (3, MaskedEq(libc::MAP_NORESERVE as u64), 0);
    vec![(libc::SYS_mmap, vec![(1, Gt, bytes), writable, committed])]
}

/// One program that tries each set of rules in turn, since each installation has a cost.
fn combine<const N: usize>(parts: [(Vec<Rule>, SeccompAction); N]) -> io::Result<Filter> {
    const RETURN: u32 = libc::BPF_RET | libc::BPF_K;
    let step = |code: u32, k, jt, jf| sock_filter { code: code as u16, jt, jf, k };
    let load = |offset| step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, offset, 0, 0);
    let architecture = match std::env::consts::ARCH {
        "x86_64" => 0xc000_003e,
        "aarch64" => 0xc000_00b7,
        _ => 0xc000_00f3,
    };
    let mut program = vec![
        load(4),
        step(libc::BPF_JMP | libc::BPF_JEQ | libc::BPF_K, architecture, 0, 2),
        load(0),
        step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, FIRST_RECENT_CALL, 0, 1),
        step(RETURN, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0, 0),
    ];
    for (rules, action) in parts {
        let part = compile(rules, action).map_err(io::Error::other)?;
        let last = part.len() - 1;
        program.extend(part.into_iter().enumerate().map(|(index, instruction)| {
            let allows =
                u32::from(instruction.code) == RETURN && instruction.k == libc::SECCOMP_RET_ALLOW;
            let to_next_part = step(libc::BPF_JMP | libc::BPF_JA, (last - index) as u32, 0, 0);
            if allows { to_next_part } else { instruction }
        }));
    }
    program.push(step(RETURN, libc::SECCOMP_RET_ALLOW, 0, 0));
    Ok(program)
}

fn compile(rules: Vec<Rule>, action: SeccompAction) -> Result<Filter, seccompiler::BackendError> {
    let mut by_call: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    for (call, conditions) in rules {
        let alternatives = by_call.entry(call).or_default();
        let conditions = conditions.into_iter().map(|(index, operator, value)| {
            // Only a length is wide. The kernel ignores the upper half of the others.
            let width =
                if operator == Gt { SeccompCmpArgLen::Qword } else { SeccompCmpArgLen::Dword };
            SeccompCondition::new(index, width, operator, value)
        });
        let conditions = conditions.collect::<Result<Vec<_>, _>>()?;
        if !conditions.is_empty() {
            alternatives.push(SeccompRule::new(conditions)?);
        }
    }
    let architecture = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(by_call, SeccompAction::Allow, action, architecture)?.try_into()
}
