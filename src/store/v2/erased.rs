//! The IDs of a pupil or a class that was erased.

use serde::{Deserialize, Serialize};

use super::fields::is_default;
use crate::{base::Id, store::erased};

#[derive(Serialize, Deserialize)]
pub(crate) struct Erased {
    class: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pupil: Option<Id>,
}

impl From<erased::Erased> for Erased {
    fn from(erased: erased::Erased) -> Self {
        let erased::Erased { class, pupil } = erased;
        Self { class, pupil }
    }
}

impl From<Erased> for erased::Erased {
    fn from(erased: Erased) -> Self {
        let Erased { class, pupil } = erased;
        Self { class, pupil }
    }
}
