//! `deck check` and `deck playtest`.

use super::Command;

pub(super) const COMMANDS: &[Command] = &[];
