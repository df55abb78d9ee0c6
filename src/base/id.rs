use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

/// A permanent identity. Names change and repeat, so they are never keys or file names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(into = "String")]
pub(crate) struct Id(u64);

impl Id {
    /// Never seeded: two runs with one seed must not collide in a data folder.
    pub(crate) fn fresh() -> Self {
        Self(rand::random())
    }

    /// For things that have the same identity on every machine, such as built-in decks.
    pub(crate) const fn fixed(number: u64) -> Self {
        Self(number)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

/// Read in place: a year's lessons hold some hundred thousand IDs.
impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Hexadecimal;
        impl de::Visitor<'_> for Hexadecimal {
            type Value = Id;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an ID")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Id, E> {
                u64::from_str_radix(text, 16).map(Id).map_err(E::custom)
            }
        }
        deserializer.deserialize_str(Hexadecimal)
    }
}
