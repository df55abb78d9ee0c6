//! `roster`, `demo` and `export`.

use super::Command;

pub(super) const COMMANDS: &[Command] = &[];
