//! An HTTP client that sends exactly the headers that it is given.

use serde_json::Value;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    headers: Vec<(String, String)>,
    pub body: String,
}

/// Sends a request, and reads the reply's head. HTTP/1.0 ends a body by closing the connection.
pub fn open(
    address: &str,
    request: &str,
    headers: &[(String, String)],
    body: &[u8],
) -> io::Result<(Response, BufReader<TcpStream>)> {
    let mut head = format!("{request} HTTP/1.0\r\nContent-Length: {}\r\n", body.len());
    if !headers.iter().any(|(name, _)| name == "Host") {
        head += &format!("Host: {address}\r\n");
    }
    head.extend(headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
    let mut stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(super::PATIENCE))?;
    stream.write_all(&[head.as_bytes(), b"\r\n", body].concat())?;

    let mut reader = BufReader::new(stream);
    let lines = reader.by_ref().lines().map_while(Result::ok);
    let mut lines = lines.take_while(|line| !line.is_empty());
    let status = lines.next().and_then(|line| line.split(' ').nth(1)?.parse().ok());
    let header = |line: String| line.split_once(": ").map(|(a, b)| (a.to_owned(), b.to_owned()));
    let headers = lines.filter_map(header).collect();
    let status = status.ok_or(io::ErrorKind::UnexpectedEof)?;
    Ok((Response { status, headers, body: String::new() }, reader))
}

/// `request` is a method and a path.
pub fn send(
    address: &str,
    request: &str,
    headers: &[(String, String)],
    body: &[u8],
) -> io::Result<Response> {
    let (mut response, mut reader) = open(address, request, headers, body)?;
    reader.read_to_string(&mut response.body).map(|_| response)
}

/// Each server-sent event's name and data, as they come.
pub fn events(stream: impl BufRead) -> impl Iterator<Item = (String, Value)> {
    let mut name = String::new();
    stream.lines().map_while(Result::ok).filter_map(move |line| {
        line.strip_prefix("event: ").into_iter().for_each(|event| name = event.to_owned());
        Some((name.clone(), serde_json::from_str(line.strip_prefix("data: ")?).ok()?))
    })
}

impl Response {
    /// Empty if it is absent.
    pub fn header(&self, name: &str) -> &str {
        self.headers.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn expect(self, status: u16) -> Response {
        assert_eq!(self.status, status, "{self:?}");
        self
    }
}
