//! `quixo best`, `quixo solve` and `squares best`.

use super::Command;

pub(super) const COMMANDS: &[Command] = &[];
