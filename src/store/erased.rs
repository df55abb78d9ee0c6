//! What is kept of a pupil or a class that was erased, so that no copy or backup brings them back.

use crate::base::Id;

/// IDs, and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Erased {
    pub(crate) class: Id,
    /// None for the whole class.
    pub(crate) pupil: Option<Id>,
}
