use serde::{Deserialize, Serialize};

use crate::game::Level;

/// Whoever has a seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    /// May be empty, and then the seat's own name stands in, in whatever language the app has.
    pub(crate) name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) computer: Option<Level>,
}
