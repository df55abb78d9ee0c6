//! The wrapping of every stored file: its format version, its kind, and then its data.

use std::path::Path;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    base::Id,
    i18n::{Message, msg},
};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u32,
    kind: String,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    format: u32,
}

/// Why a stored file cannot be used.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flaw {
    /// A later release wrote it.
    Newer,
    /// The message names the file and the cause.
    Damaged(Message),
}

impl Flaw {
    pub(crate) fn message(self, path: &Path) -> Message {
        match self {
            Self::Newer => msg!("file-newer", file = path),
            Self::Damaged(message) => message,
        }
    }
}

/// Something that the data folder keeps, one to a file.
pub(crate) trait Stored: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Names both the folder and the kind of file.
    const KIND: &'static str;
    const EXTENSION: &'static str = "json";

    fn id(&self) -> Id;

    /// Checks what the types alone cannot, so that no stored value can crash a screen.
    fn is_valid(&self) -> bool {
        true
    }

    fn encode(&self) -> std::io::Result<Vec<u8>> {
        Ok(serde_json::to_vec(&Envelope { format: FORMAT, kind: Self::KIND.to_owned(), data: self })?)
    }

    /// `path` is only for the message.
    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
        // A text editor may have added a BOM, or saved it as UTF-16.
        let text = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0);
        let bytes = text.as_ref().map_or(bytes, |text| text.as_bytes());
        match serde_json::from_slice::<Envelope<Self>>(bytes) {
            Ok(Envelope { format: FORMAT, kind, data }) if kind == Self::KIND && data.is_valid() => Ok(data),
            _ if serde_json::from_slice::<Version>(bytes).is_ok_and(|version| version.format > FORMAT) => {
                Err(Flaw::Newer)
            }
            Err(error) if error.is_eof() => Err(Flaw::Damaged(msg!("file-cut-short", file = path))),
            _ => Err(Flaw::Damaged(msg!("file-damaged", file = path))),
        }
    }
}
