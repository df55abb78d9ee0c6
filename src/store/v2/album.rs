//! Stars by feat, and the areas of the squares that have been found.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::classroom;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Album {
    edition: u32,
    stars: BTreeMap<String, u8>,
    stickers: BTreeSet<u32>,
}

impl From<classroom::Album> for Album {
    fn from(classroom::Album { edition, stars, stickers }: classroom::Album) -> Self {
        Self { edition, stars, stickers }
    }
}

impl From<Album> for classroom::Album {
    fn from(Album { edition, stars, stickers }: Album) -> Self {
        Self { edition, stars, stickers }
    }
}
