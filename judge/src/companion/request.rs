//! Reads one HTTP request within limits, and refuses any that a web page could have sent.
//!
//! A page's request carries its `Origin`, which no script can change. Without the browser's leave
//! it cannot be JSON either, and a page whose name was pointed at this machine shows in `Host`.

use crate::error::Error;
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const HEAD_BYTES: usize = 32 << 10;
const MOST_HEADERS: usize = 100;
const BODY_BYTES: u64 = 32 << 20;
const WHOLE_REQUEST: Duration = Duration::from_secs(10);
const LINGER: Duration = Duration::from_secs(1);
const EXTENSION_ORIGINS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];
const OWN_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

pub struct Refusal {
    pub status: &'static str,
    pub error: Error,
}

impl Refusal {
    pub fn new(status: &'static str, why: impl std::fmt::Display) -> Refusal {
        let remedy = "send problems with the Competitive Companion extension's button";
        Refusal { status, error: Error::input(format!("refused a request: {why}"), remedy) }
    }

    pub fn bad(why: impl std::fmt::Display) -> Refusal {
        Refusal::new("400 Bad Request", why)
    }
}

/// A stream that gives up at a deadline, however slowly its bytes trickle in.
struct Timed<'a>(&'a TcpStream, Instant);

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.1.checked_duration_since(Instant::now()).ok_or(io::ErrorKind::TimedOut)?;
        self.0.set_read_timeout(Some(left))?;
        self.0.read(buffer)
    }
}

/// The body, or `None` if nothing was sent.
pub fn read(mut stream: &TcpStream) -> Result<Option<Vec<u8>>, Refusal> {
    let mut timed = Timed(stream, Instant::now() + WHOLE_REQUEST);
    let cut_short = || Refusal::bad("it was cut short, or took too long");
    let (mut head, mut filled) = (vec![0; HEAD_BYTES], 0);
    loop {
        match timed.read(&mut head[filled..]).unwrap_or(0) {
            0 if filled == 0 => return Ok(None),
            0 => return Err(cut_short()),
            more => filled += more,
        }
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        let end = match request.parse(&head[..filled]).map_err(Refusal::bad)? {
            httparse::Status::Complete(end) => end,
            httparse::Status::Partial if filled < HEAD_BYTES => continue,
            httparse::Status::Partial => return Err(Refusal::bad("its headers are too long")),
        };
        let length = admit(&request)?;
        if values(&request, "expect").any(|value| value == "100-continue") {
            stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").map_err(|_| cut_short())?;
        }
        let mut body = Vec::new();
        let read = head[end..filled].chain(timed).take(length).read_to_end(&mut body);
        return if read.is_ok_and(|read| read as u64 == length) {
            Ok(Some(body))
        } else {
            Err(cut_short())
        };
    }
}

/// Closing a connection that has unread bytes would destroy the reply.
pub fn drain(stream: &TcpStream) -> io::Result<()> {
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut Timed(stream, Instant::now() + LINGER), &mut io::sink()).map(drop)
}

/// In lower case.
fn values(request: &httparse::Request, name: &str) -> impl Iterator<Item = String> {
    let headers =
        request.headers.iter().filter(move |header| header.name.eq_ignore_ascii_case(name));
    headers.map(|header| String::from_utf8_lossy(header.value).trim().to_ascii_lowercase())
}

/// The body's length.
fn admit(request: &httparse::Request) -> Result<u64, Refusal> {
    let is_page = |origin: &String| !EXTENSION_ORIGINS.iter().any(|own| origin.starts_with(own));
    let is_foreign = |host: &String| {
        let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
        !OWN_HOSTS.contains(&name.map_or(host, |(name, _)| name))
    };
    let page = values(request, "origin").find(is_page).or(values(request, "host").find(is_foreign));
    let is_json = |kind: String| kind.split(';').next().map(str::trim) == Some("application/json");
    let length = values(request, "content-length").next().and_then(|length| length.parse().ok());
    let (status, why) = match (page, length) {
        (Some(page), _) => ("403 Forbidden", format!("it came from a web page ({page:.80})")),
        _ if request.method != Some("POST") => ("405 Method Not Allowed", "it is no POST".into()),
        _ if !values(request, "content-type").next().is_some_and(is_json) => {
            ("415 Unsupported Media Type", "its Content-Type is not application/json".into())
        }
        (_, None) => ("411 Length Required", "it has no Content-Length".into()),
        (_, Some(length @ ..=BODY_BYTES)) => return Ok(length),
        _ => ("413 Content Too Large", format!("it is larger than {} MB", BODY_BYTES >> 20)),
    };
    Err(Refusal::new(status, why))
}
