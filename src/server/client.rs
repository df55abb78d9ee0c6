//! Just enough HTTP to call this server, for the connection check, the tests and the benchmarks.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    time::Duration,
};

pub(crate) struct Connection(BufReader<TcpStream>);

#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) status: u16,
    /// With their names in lower case.
    pub(crate) headers: Vec<(String, String)>,
    pub(crate) body: Vec<u8>,
}

impl Answer {
    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(each, _)| each == name).map(|(_, value)| value.as_str())
    }

    /// Null if it is not JSON.
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }
}

impl Connection {
    pub(crate) fn open(address: SocketAddr, patience: Duration) -> io::Result<Self> {
        let stream = TcpStream::connect_timeout(&address, patience)?;
        stream.set_read_timeout(Some(patience))?;
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::new(stream)))
    }

    /// `target` is such as `GET /`, and each header a whole line. `Host` is the server's address unless it is given.
    pub(crate) fn send(&mut self, target: &str, headers: &[&str], body: &[u8]) -> io::Result<()> {
        let mut head = format!("{target} HTTP/1.1\r\nContent-Length: {}\r\n", body.len());
        if !headers.iter().any(|line| line.starts_with("Host:")) {
            head += &format!("Host: {}\r\n", self.0.get_ref().peer_addr()?);
        }
        headers.iter().for_each(|line| head += &format!("{line}\r\n"));
        self.write(&[head.as_bytes(), b"\r\n", body].concat())
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.get_mut().write_all(bytes)
    }

    pub(crate) fn receive(&mut self) -> io::Result<Answer> {
        let mut lines = Vec::new();
        for line in self.0.by_ref().lines() {
            match line? {
                line if line.is_empty() => break,
                line => lines.push(line),
            }
        }
        let (first, headers) = lines.split_first().ok_or(io::ErrorKind::UnexpectedEof)?;
        let status =
            first.split(' ').nth(1).and_then(|status| status.parse().ok()).ok_or(io::ErrorKind::InvalidData)?;
        let headers = headers.iter().filter_map(|line| line.split_once(": "));
        let headers = headers.map(|(name, value)| (name.to_ascii_lowercase(), value.to_owned())).collect();
        let mut answer = Answer { status, headers, body: Vec::new() };
        let length = answer.header("content-length").and_then(|length| length.parse().ok()).unwrap_or(0);
        if self.0.by_ref().take(length).read_to_end(&mut answer.body)? as u64 != length {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Ok(answer)
    }

    pub(crate) fn call(&mut self, target: &str, headers: &[&str], body: &[u8]) -> io::Result<Answer> {
        self.send(target, headers, body)?;
        self.receive()
    }
}
