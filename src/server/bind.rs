//! Where to listen.

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use tokio::net::{TcpListener, TcpSocket};

use crate::{
    documents::cause,
    i18n::{Message, msg},
    session::devices::Network,
};

/// A whole school may connect in the same second.
const BACKLOG: u32 = 1_024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bind {
    address: IpAddr,
    /// None for the usual port, and 0 for any that is free.
    port: Option<u16>,
}

impl Bind {
    pub(crate) const LOOPBACK: Self = Self { address: IpAddr::V4(Ipv4Addr::LOCALHOST), port: Some(0) };
    const EVERYWHERE: Self = Self { address: IpAddr::V4(Ipv4Addr::UNSPECIFIED), port: None };

    /// Every interface, unless `TAULER_BIND` says otherwise.
    pub(crate) fn for_app() -> Result<Self, Message> {
        const NAME: &str = "TAULER_BIND";
        std::env::var_os(NAME).map_or(Ok(Self::EVERYWHERE), |text| Self::read(NAME, &text.to_string_lossy()))
    }

    /// `ADDRESS` or `ADDRESS:PORT`. `source` names the flag or the variable, for the message.
    pub(crate) fn read(source: &str, text: &str) -> Result<Self, Message> {
        let numeric = text.strip_prefix("localhost").map_or(text.to_owned(), |port| format!("127.0.0.1{port}"));
        match (numeric.parse::<SocketAddr>(), numeric.parse()) {
            (Ok(socket), _) => Ok(Self { address: socket.ip(), port: Some(socket.port()) }),
            (_, Ok(address)) => Ok(Self { address, port: None }),
            _ => Err(msg!("device-bad-bind", source = source, value = text)),
        }
    }

    /// `last` is where devices that have joined will look, and comes first unless a port was named.
    pub(super) fn listen(self, last: Option<u16>) -> Result<TcpListener, Message> {
        let ports: Vec<u16> = match self.port {
            None => last.into_iter().chain(Network::PORTS).collect(),
            Some(0) => last.into_iter().chain([0]).collect(),
            Some(port) => vec![port],
        };
        let mut failure = msg!("device-port-in-use", port = ports[0].to_string());
        for port in ports {
            let address = SocketAddr::new(self.address, port);
            match listen_at(address) {
                Ok(listener) => return Ok(listener),
                Err(error) if error.kind() == ErrorKind::AddrInUse => {}
                Err(error) => {
                    failure = msg!("device-cannot-listen", address = address.to_string(), cause = cause(&error))
                }
            }
        }
        Err(failure)
    }
}

fn listen_at(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must not wait for its old connections to expire. On Windows this would let two programs share a port.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
