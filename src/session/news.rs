//! What the session knows of its data folder, beside what is stored there.

use std::sync::mpsc;

use crate::{i18n::Message, store::Trail};

#[derive(Default)]
pub(super) struct FolderNews {
    /// What has been merged or saved again, oldest first.
    pub(super) notices: Vec<Message>,
    /// The teacher has yet to see them, or a new dispute.
    pub(super) is_unread: bool,
    /// Only the app with a window keeps one.
    pub(super) trail: Option<Trail>,
    /// One for each file that is being written outside the folder.
    pub(super) chores: Vec<mpsc::Receiver<()>>,
}
