//! The wrapping of every stored file: its format version, its kind, and then its data.

use std::{io, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    base::Id,
    i18n::{Message, msg},
};

/// The format that the app writes.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u32,
    kind: String,
    data: T,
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
pub(crate) trait Stored: Clone + PartialEq + Send + Sync + 'static {
    /// Names both the folder and the kind of file.
    const KIND: &'static str;
    const EXTENSION: &'static str = "json";

    fn id(&self) -> Id;

    /// Checks what the types alone cannot, so that no stored value can crash a screen.
    fn is_valid(&self) -> bool {
        true
    }

    fn encode(&self) -> io::Result<Vec<u8>>;

    /// `path` is only for the message.
    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw>;
}

/// Writes a working value as its stored type `V2`.
pub(super) fn encode<T: Stored, V2: From<T> + Serialize>(item: &T) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Envelope { format: FORMAT, kind: T::KIND.to_owned(), data: V2::from(item.clone()) })?)
}

/// Reads the stored type of the file's format, and migrates it through each later one to the working value.
pub(super) fn decode<T, V1, V2>(bytes: &[u8], path: &Path) -> Result<T, Flaw>
where
    T: Stored + From<V2>,
    V1: DeserializeOwned,
    V2: DeserializeOwned + From<V1>,
{
    let damaged = || Flaw::Damaged(msg!("file-damaged", file = path));
    let unreadable = |error: serde_json::Error| {
        if error.is_eof() { Flaw::Damaged(msg!("file-cut-short", file = path)) } else { damaged() }
    };
    // A text editor may have added a BOM, or saved it as UTF-16.
    let text = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0);
    let bytes = text.as_ref().map_or(bytes, |text| text.as_bytes());
    let (kind, data) = match version(bytes).map_err(unreadable)? {
        0 => return Err(damaged()),
        1 => open::<V1>(bytes).map(|file| (file.kind, V2::from(file.data))).map_err(unreadable)?,
        FORMAT => open::<V2>(bytes).map(|file| (file.kind, file.data)).map_err(unreadable)?,
        _ => return Err(Flaw::Newer),
    };
    let item = T::from(data);
    if kind == T::KIND && item.is_valid() { Ok(item) } else { Err(damaged()) }
}

fn open<V: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<Envelope<V>> {
    // Checking the text once is quicker than string by string. If it is not UTF-8, the parser says where it breaks.
    str::from_utf8(bytes).map_or_else(|_| serde_json::from_slice(bytes), serde_json::from_str)
}

/// The app writes the version first, so only a file that something else has laid out is read twice.
fn version(bytes: &[u8]) -> serde_json::Result<u32> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    match bytes.strip_prefix(br#"{"format":"#) {
        Some([digit @ b'0'..=b'9', b',', ..]) => Ok((digit - b'0').into()),
        _ => serde_json::from_slice(bytes).map(|Version { format }| format),
    }
}
