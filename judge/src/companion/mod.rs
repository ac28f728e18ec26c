//! Receives problems from the Competitive Companion browser extension.

mod posted;
mod request;

use crate::error::{Error, Result};
use parking_lot::Mutex;
use request::Refusal;
use std::io::{self, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::path::Path;
use std::time::Duration;

pub use posted::Received;

/// The extension posts to each of these without being set up, so any free one will do.
pub const USUAL_PORTS: [u16; 4] = [27121, 10043, 10045, 10042];
/// For each address. A browser opens connections that it never uses, so one would not do.
const CONNECTIONS: usize = 8;

pub struct Listener {
    sockets: Vec<TcpListener>,
    pub port: u16,
}

impl Listener {
    /// Takes the first of the ports that is free, on loopback only. For 0 the system chooses.
    pub fn bind(ports: &[u16]) -> Result<Listener> {
        let mut failures = Vec::new();
        for port in ports {
            match Listener::bind_both(*port) {
                Ok(listener) => return Ok(listener),
                Err(error) => failures.push(format!("{port}: {error}")),
            }
        }
        Err(Error::input(
            format!("cannot listen on port {}", failures.join("; ")),
            "choose another with --port, and add it to the extension's custom ports",
        ))
    }

    /// `localhost` may mean either address, and a machine may lack the second.
    fn bind_both(port: u16) -> io::Result<Listener> {
        let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let bound = first.local_addr()?.port();
        match TcpListener::bind((Ipv6Addr::LOCALHOST, bound)) {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse && port != 0 => Err(error),
            second => {
                Ok(Listener { sockets: [first].into_iter().chain(second).collect(), port: bound })
            }
        }
    }

    /// Creates each posted problem under a workspace's root, until the process ends.
    pub fn serve(&self, root: &Path, tell: &(dyn Fn(&Result<Received>) + Sync)) {
        let one_at_a_time = Mutex::new(());
        let answer = |stream: &TcpStream| {
            let Some(body) = request::read(stream).transpose() else { return Ok(()) };
            let turn = one_at_a_time.lock();
            let outcome = body.and_then(|body| posted::receive(root, &body));
            let (status, text) = match &outcome {
                Ok(received) => ("200 OK", received.problem.clone()),
                Err(refusal) => (refusal.status, refusal.error.message.clone()),
            };
            tell(&outcome.map_err(|Refusal { error, .. }| error));
            drop(turn);
            reply(stream, status, &text)
        };
        std::thread::scope(|scope| {
            for socket in self.sockets.iter().flat_map(|socket| [socket; CONNECTIONS]) {
                scope.spawn(|| {
                    for stream in socket.incoming() {
                        match stream {
                            // A sender that has gone away is its own affair.
                            Ok(stream) => drop(answer(&stream)),
                            Err(_) => std::thread::sleep(Duration::from_millis(100)),
                        }
                    }
                });
            }
        });
    }
}

/// No reply has CORS headers, so a browser lets no page read it, or pass its preflight.
fn reply(mut stream: &TcpStream, status: &str, text: &str) -> io::Result<()> {
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\n\
         X-Content-Type-Options: nosniff\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        text.len() + 1
    );
    stream.write_all(format!("{head}{text}\n").as_bytes())?;
    request::drain(stream)
}

#[cfg(test)]
mod tests {
    use super::Listener;

    #[test]
    fn a_taken_port_gives_way_to_the_next_and_all_are_on_loopback() {
        let first = Listener::bind(&[0]).unwrap();
        assert!(Listener::bind(&[first.port]).is_err());
        let second = Listener::bind(&[first.port, 0]).unwrap();
        assert_ne!(second.port, first.port);
        assert!(
            second.sockets.iter().all(|socket| socket.local_addr().unwrap().ip().is_loopback())
        );
    }
}
