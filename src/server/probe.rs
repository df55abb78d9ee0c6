//! The check that the teacher runs: the server loads its own page from each of its own addresses.

use std::{io, time::Duration};

use super::client::Connection;
use crate::{
    documents::cause,
    i18n::{Message, msg},
    session::devices::{Address, AddressKind},
};

const PATIENCE: Duration = Duration::from_secs(3);

/// It blocks. The public address is left out, since calling it would leave the school's network.
pub(super) fn probe(addresses: Vec<Address>) -> Vec<(Address, Result<(), Message>)> {
    let load = |address: &Address| {
        Connection::open(address.typed().parse().map_err(io::Error::other)?, PATIENCE)?.call("GET /", &[], b"")
    };
    let answer = |address: Address| {
        let outcome = match load(&address) {
            Ok(page) if page.status == 200 && page.header("tauler-now").is_some() => Ok(()),
            Ok(_) => Err(msg!("device-check-other-answer")),
            Err(error) => Err(msg!("device-check-no-answer", cause = cause(&error))),
        };
        (address, outcome)
    };
    addresses.into_iter().filter(|address| address.kind != AddressKind::Public).map(answer).collect()
}
