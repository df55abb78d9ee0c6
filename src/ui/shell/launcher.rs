//! Handing a file or a folder to the program that the system has for it.

use std::{
    io,
    path::{Path, PathBuf},
};

use egui::Ui;

use crate::{
    base::Wake,
    i18n::msg,
    ui::{Cx, Task},
};

/// It waits a moment to see whether the program starts, so it works off the UI thread.
#[derive(Default)]
pub(super) struct Launcher(Option<Task<(PathBuf, io::Result<()>)>>);

impl Launcher {
    /// With no desktop, as in tests, there is no program for anything.
    pub(super) fn launch(&mut self, wake: &Wake, path: PathBuf, has_desktop: bool) {
        self.0 = Some(Task::spawn(wake, move || {
            let outcome = if has_desktop { open::that_detached(&path) } else { Err(io::ErrorKind::Unsupported.into()) };
            (path, outcome)
        }));
    }

    pub(super) fn report(&mut self, ui: &Ui, cx: &mut Cx) {
        if let Some((path, Err(_))) = Task::finish(&mut self.0) {
            ui.ctx().copy_text(path.display().to_string());
            cx.toast(msg!("saved-no-program", file = path.as_path()));
        }
    }
}

/// Whether other programs read it. Tauler's own files are saved to be kept or sent, so only their folder is offered.
pub(super) fn is_document(file: &Path) -> bool {
    file.extension().is_some_and(|given| ["pdf", "xlsx", "csv"].iter().any(|known| given.eq_ignore_ascii_case(known)))
}
