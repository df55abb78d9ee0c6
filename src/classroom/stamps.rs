//! When the parts of a class or a lesson last changed, which tells an old copy of it from a new one.

use std::collections::BTreeMap;

use super::timer::Moment;
use crate::base::Id;

/// Only the store writes and reads these.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stamps {
    /// By a hash that names the part. One that is missing has not changed since it was made.
    pub(crate) changed: BTreeMap<Id, Moment>,
    /// The scores that a table has had, each with when it was last corrected or taken back.
    pub(crate) replaced: BTreeMap<(Id, Vec<u32>), Moment>,
}
