//! The freshly started executable that forks the supervisor and waits for it.

use super::platform;
use super::protocol::{self, Opening};
use super::supervisor::Supervisor;
use super::system::during;
use rustix::process::WaitOptions;
use std::io;
use std::os::unix::net::UnixStream;
use std::process::ExitCode;

/// Must be called before any thread is started. The socket to the judge is standard input.
pub fn launcher_main() -> ExitCode {
    platform::close_inherited_descriptors();
    // Above the descriptors that commands get.
    let Ok(socket) = rustix::io::fcntl_dupfd_cloexec(rustix::stdio::stdin(), 10) else {
        return ExitCode::FAILURE;
    };
    let socket = UnixStream::from(socket);
    match launch(&socket) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = protocol::send(&socket, &Err::<(), _>(error.to_string()), &[]);
            ExitCode::FAILURE
        }
    }
}

fn launch(socket: &UnixStream) -> io::Result<()> {
    // Away from the terminal, Ctrl-C ends the judge alone and the supervisor lives to clean up.
    during("setsid", rustix::process::setsid())?;
    super::spawn::reserve_descriptors()?;
    let (opening, _): (Opening, _) = protocol::receive(socket)?;
    match platform::fork_supervisor(opening.level)? {
        Some(supervisor) => {
            rustix::process::waitpid(Some(supervisor), WaitOptions::empty())?;
        }
        None => {
            let supervisor = Supervisor::new(socket, opening)?;
            protocol::send(socket, &Ok::<(), String>(()), &[])?;
            supervisor.serve();
        }
    }
    Ok(())
}
