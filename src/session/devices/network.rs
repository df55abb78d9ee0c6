//! What the server reports of itself, for the teacher's screens.

use std::{collections::BTreeSet, net::IpAddr, ops::RangeInclusive};

use crate::i18n::Message;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Network {
    /// Nobody has asked it to listen, or it is about to.
    #[default]
    Closed,
    Listening(Listening),
    Failed(Message),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listening {
    pub(crate) port: u16,
    /// Best first. Empty when the computer is on no network that pupils could share.
    pub(crate) addresses: Vec<Address>,
    /// A VPN is on, which may keep pupils out. Its address is never among those shown.
    pub(crate) has_vpn: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    /// With its scheme and no final slash: `http://192.168.1.23:4711`.
    pub(crate) url: String,
    pub(crate) kind: AddressKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AddressKind {
    /// The one that the teacher has set.
    Public,
    Wireless,
    Wired,
    /// Only this computer can reach it.
    Loopback,
}

/// The check before a lesson. A computer always gets through its own firewall, so only a visitor proves anything.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Check {
    pub(crate) is_running: bool,
    /// Each of the computer's own addresses, with why the page did not load from it.
    pub(crate) answers: Vec<(Address, Result<(), Message>)>,
    /// The other machines that have sent a request since the server began to listen. A proxy counts as one.
    pub(crate) visitors: BTreeSet<IpAddr>,
}

impl Network {
    /// What the school's firewall is asked to let through. The first, or the next if another program has it.
    pub(crate) const PORTS: RangeInclusive<u16> = 4711..=4720;
}

impl Address {
    /// What a pupil types: browsers supply `http://`.
    pub(crate) fn typed(&self) -> &str {
        self.url.strip_prefix("http://").unwrap_or(&self.url)
    }

    /// The rows of a QR code, dark as true, with no margin. The page reads the lesson's code after the `#`.
    pub(crate) fn qr_code(&self, code: Option<&str>) -> Option<Vec<Vec<bool>>> {
        let link = code.map_or_else(|| format!("{}/", self.url), |code| format!("{}/#{code}", self.url));
        let symbol = qrcode::QrCode::new(link).ok()?;
        let modules: Vec<bool> = symbol.to_colors().into_iter().map(|colour| colour == qrcode::Color::Dark).collect();
        Some(modules.chunks(modules.len().isqrt()).map(<[bool]>::to_vec).collect())
    }
}
