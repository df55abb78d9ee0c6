//! The lesson that this computer has opened to devices.

use serde::{Deserialize, Serialize};

use super::{fields::each, record::Record};
use crate::{base::Id, store::hosting};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hosting {
    id: Id,
    public_address: Option<String>,
    port: Option<u16>,
    lesson: Option<Id>,
    code: Option<u32>,
    is_for_script: bool,
    is_joining_closed: bool,
    is_held: bool,
    devices: Vec<Device>,
    venues: Vec<(Id, Venue)>,
    stranded: Vec<Id>,
    friendlies: Vec<Friendly>,
}

impl From<hosting::Hosting> for Hosting {
    fn from(hosting: hosting::Hosting) -> Self {
        Self {
            id: hosting.id,
            public_address: hosting.public_address,
            port: hosting.port,
            lesson: hosting.lesson,
            code: hosting.code,
            is_for_script: hosting.is_for_script,
            is_joining_closed: hosting.is_joining_closed,
            is_held: hosting.is_held,
            devices: each(hosting.devices),
            venues: hosting.venues.into_iter().map(|(table, venue)| (table, venue.into())).collect(),
            stranded: hosting.stranded,
            friendlies: each(hosting.friendlies),
        }
    }
}

impl From<Hosting> for hosting::Hosting {
    fn from(hosting: Hosting) -> Self {
        Self {
            id: hosting.id,
            public_address: hosting.public_address,
            port: hosting.port,
            lesson: hosting.lesson,
            code: hosting.code,
            is_for_script: hosting.is_for_script,
            is_joining_closed: hosting.is_joining_closed,
            is_held: hosting.is_held,
            devices: each(hosting.devices),
            venues: hosting.venues.into_iter().map(|(table, venue)| (table, venue.into())).collect(),
            stranded: hosting.stranded,
            friendlies: each(hosting.friendlies),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Device {
    id: Id,
    token: Token,
    pupils: Vec<Id>,
    table: Option<Id>,
}

impl From<hosting::Device> for Device {
    fn from(hosting::Device { id, token, pupils, table }: hosting::Device) -> Self {
        Self { id, token: Token(token), pupils, table }
    }
}

impl From<Device> for hosting::Device {
    fn from(Device { id, token: Token(token), pupils, table }: Device) -> Self {
        Self { id, token, pupils, table }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Token(hosting::Token);

impl From<Token> for String {
    fn from(Token(token): Token) -> Self {
        token.reveal()
    }
}

impl TryFrom<String> for Token {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Venue {
    Devices,
    Laptop,
    Paper,
}

impl From<hosting::Venue> for Venue {
    fn from(venue: hosting::Venue) -> Self {
        match venue {
            hosting::Venue::Devices => Self::Devices,
            hosting::Venue::Laptop => Self::Laptop,
            hosting::Venue::Paper => Self::Paper,
        }
    }
}

impl From<Venue> for hosting::Venue {
    fn from(venue: Venue) -> Self {
        match venue {
            Venue::Devices => Self::Devices,
            Venue::Laptop => Self::Laptop,
            Venue::Paper => Self::Paper,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Friendly {
    table: Id,
    first: usize,
    record: Record,
    #[serde(default)]
    wins: Vec<u32>,
}

impl From<hosting::Friendly> for Friendly {
    fn from(hosting::Friendly { table, first, record, wins }: hosting::Friendly) -> Self {
        Self { table, first, record: record.into(), wins }
    }
}

impl From<Friendly> for hosting::Friendly {
    fn from(Friendly { table, first, record, wins }: Friendly) -> Self {
        Self { table, first, record: record.into(), wins }
    }
}
