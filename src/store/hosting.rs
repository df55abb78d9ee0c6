//! What lets pupils' devices go on after a restart. Each computer has a file of its own, which no backup holds.

use std::{fmt, hash::Hasher, str::FromStr};

use crate::{base::Id, game::Record};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hosting {
    /// That of the computer, so that a synced or copied folder opens no port on another one.
    pub(crate) id: Id,
    /// Where the school's own proxy or tunnel offers this computer.
    pub(crate) public_address: Option<String>,
    /// The one last listened on, where devices will look again.
    pub(crate) port: Option<u16>,
    /// The lesson last opened to devices.
    pub(crate) lesson: Option<Id>,
    /// None once that lesson is closed.
    pub(crate) code: Option<u32>,
    /// `serve` opened it, so no teacher has asked the app to listen.
    pub(crate) is_for_script: bool,
    pub(crate) is_joining_closed: bool,
    /// "Eyes on me".
    pub(crate) is_held: bool,
    pub(crate) devices: Vec<Device>,
    /// By table, where the teacher has chosen.
    pub(crate) venues: Vec<(Id, Venue)>,
    /// The tables to which the bell gives no result: a rival had no device to reply on, or the devices were shut out.
    pub(crate) stranded: Vec<Id>,
    pub(crate) friendlies: Vec<Friendly>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Device {
    pub(crate) id: Id,
    pub(crate) token: Token,
    pub(crate) pupils: Vec<Id>,
    /// The table at which it stands. Its pupils may have seats at several.
    pub(crate) table: Option<Id>,
}

/// Where a table plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Venue {
    Devices,
    Laptop,
    Paper,
}

/// A table's rematch, which does not count.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Friendly {
    pub(crate) table: Id,
    /// The table's seat that starts.
    pub(crate) first: usize,
    pub(crate) record: Record,
    /// By the table's seat, the rematches won before this one.
    pub(crate) wins: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Token(u128);

impl Token {
    /// From the system's randomness, whatever seed the games have.
    pub(crate) fn fresh() -> Self {
        Self(rand::random())
    }

    pub(crate) fn reveal(self) -> String {
        format!("{:032x}", self.0)
    }
}

impl FromStr for Token {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u128::from_str_radix(text, 16).map(Self)
    }
}

/// A failed assertion or a crash must not write it to a log.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}

impl Hosting {
    pub(crate) fn id_of_this_computer() -> Id {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(gethostname::gethostname().as_encoded_bytes());
        Id::fixed(hasher.finish())
    }

    pub(crate) fn device(&self, id: Id) -> Option<&Device> {
        self.devices.iter().find(|device| device.id == id)
    }

    pub(crate) fn device_of(&self, pupil: Id) -> Option<&Device> {
        self.devices.iter().find(|device| device.pupils.contains(&pupil))
    }

    pub(crate) fn chosen_venue(&self, table: Id) -> Option<Venue> {
        self.venues.iter().find(|(id, _)| *id == table).map(|(_, venue)| *venue)
    }

    /// Takes names off their devices. A device that is left with none loses its token.
    pub(crate) fn release(&mut self, is_released: impl Fn(Id) -> bool) {
        for device in &mut self.devices {
            device.pupils.retain(|&pupil| !is_released(pupil));
        }
        self.devices.retain(|device| !device.pupils.is_empty());
    }
}
