//! Choosing a file. The system's dialog fails silently on some desktops, so a typed path is always offered too.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use egui::Ui;

use crate::{
    base::{Wake, tidy},
    i18n::{Message, msg, t},
    ui::{
        Cx, Task,
        screen::FilePurpose,
        widgets::{self, Button, Tone},
    },
};

/// Nobody cancels a dialog faster than this, so one that closes sooner never appeared.
const HUMAN_DELAY: Duration = Duration::from_millis(1200);

pub(super) struct FileDialog {
    purpose: FilePurpose,
    typed: String,
    /// The system's dialog: the path, and whether it appeared.
    system: Option<Task<(Option<PathBuf>, bool)>>,
    writing: Option<Task<Result<PathBuf, Message>>>,
    /// The existing file that the user has been warned about.
    to_replace: Option<PathBuf>,
    error: Option<Message>,
}

pub(super) enum Outcome {
    Waiting,
    Closed,
    Chosen(PathBuf),
    Saved(PathBuf),
}

impl FileDialog {
    pub(super) fn new(purpose: FilePurpose) -> Self {
        let name = match &purpose {
            FilePurpose::Open(_) | FilePurpose::DataFolder => String::new(),
            FilePurpose::Save { name, extension, .. } => format!("{}.{extension}", file_name(name)),
        };
        let folders = directories::UserDirs::new();
        let folder = folders
            .as_ref()
            .map(|folders| folders.document_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir()));
        let typed = folder.unwrap_or(Path::new("")).join(name).display().to_string();
        Self { purpose, typed, system: None, writing: None, to_replace: None, error: None }
    }

    pub(super) fn is_for_opening(&self) -> bool {
        matches!(self.purpose, FilePurpose::Open(_))
    }

    pub(super) fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    fn is_for_folder(&self) -> bool {
        matches!(self.purpose, FilePurpose::DataFolder)
    }

    pub(super) fn ask_system(&mut self, dialog: rfd::FileDialog, wake: &Wake) {
        let (path, is_for_opening, is_for_folder) =
            (PathBuf::from(&self.typed), self.is_for_opening(), self.is_for_folder());
        let dialog = match self.purpose {
            FilePurpose::Open(extensions) => {
                let patterns: Vec<String> = extensions.iter().map(|extension| in_any_case(extension)).collect();
                dialog.add_filter(extensions.join(", "), &patterns)
            }
            FilePurpose::Save { extension, .. } => dialog.add_filter(extension, &[extension]),
            FilePurpose::DataFolder => dialog,
        };
        self.system = Some(Task::spawn(wake, move || {
            let start = Instant::now();
            let chosen = match (is_for_opening, path.parent(), path.file_name()) {
                _ if is_for_folder => dialog.pick_folder(),
                (false, Some(folder), Some(name)) => {
                    dialog.set_directory(folder).set_file_name(name.to_string_lossy()).save_file()
                }
                _ => dialog.pick_file(),
            };
            (chosen, start.elapsed() > HUMAN_DELAY)
        }));
    }

    pub(super) fn show(&mut self, ui: &Ui, cx: &mut Cx) -> Outcome {
        match Task::finish(&mut self.writing) {
            Some(Ok(path)) => return Outcome::Saved(std::path::absolute(&path).unwrap_or(path)),
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
        match Task::finish(&mut self.system) {
            Some((Some(path), _)) => {
                // The system's dialog has already asked about replacing this very file.
                (self.typed, self.to_replace) = (path.display().to_string(), Some(path.clone()));
                return self.accept(cx, path);
            }
            Some((None, true)) => return Outcome::Closed,
            _ => {}
        }
        let lang = cx.lang;
        let (title, verb) = match (&self.purpose, &self.to_replace) {
            (FilePurpose::Open(_), _) => (t!(lang, "file-open-title"), t!(lang, "open")),
            (FilePurpose::DataFolder, _) => (t!(lang, "save-elsewhere"), t!(lang, "save-elsewhere-here")),
            (_, None) => (t!(lang, "file-save-title"), t!(lang, "save")),
            (_, Some(_)) => (t!(lang, "file-save-title"), t!(lang, "file-replace")),
        };
        let (mut accepted, mut cancelled) = (false, false);
        let dismissed = widgets::dialog(ui, "file", &title, 640.0, |ui| {
            let (note, label) = match self.system {
                _ if self.is_for_folder() => (t!(lang, "save-elsewhere-text"), t!(lang, "save-elsewhere-folder")),
                Some(_) => (t!(lang, "file-choose-or-type"), t!(lang, "file-path")),
                None => (t!(lang, "file-type"), t!(lang, "file-path")),
            };
            widgets::note(ui, &note);
            let field = widgets::text_field(ui, &label, &mut self.typed, "");
            accepted = widgets::entered(&field);
            widgets::focus_first(&field);
            if field.changed() {
                // Typing takes over from the system's dialog.
                (self.system, self.to_replace, self.error) = (None, None, None);
            }
            match &self.error {
                Some(error) => widgets::notice(ui, Tone::Bad, &error.text(lang)),
                None if self.to_replace.is_some() && self.writing.is_none() => {
                    widgets::notice(ui, Tone::Warning, &t!(lang, "file-exists"))
                }
                None => {}
            }
            widgets::actions(ui, |ui| {
                accepted |= Button::primary(verb).enabled(self.writing.is_none()).clicked(ui);
                cancelled = Button::plain(t!(lang, "cancel")).enabled(self.writing.is_none()).clicked(ui);
            });
        });
        // Closing it while it writes would hide a failure.
        if (dismissed || cancelled) && self.writing.is_none() {
            Outcome::Closed
        } else if accepted && self.writing.is_none() {
            // Windows' "Copy as path" adds the quotes.
            self.accept(cx, PathBuf::from(self.typed.trim().trim_matches('"')))
        } else {
            Outcome::Waiting
        }
    }

    fn save_elsewhere(&mut self, cx: &mut Cx, folder: &Path) -> Outcome {
        self.to_replace = None;
        // A path that is not whole would put the year's data wherever the program happened to start.
        let moved =
            if folder.is_absolute() { cx.session.save_elsewhere(folder) } else { Err(msg!("folder-not-whole")) };
        if let Err(error) = moved {
            self.error = Some(error);
            return Outcome::Waiting;
        }
        cx.toast(msg!("folder-in-use-now", folder = cx.session.folder().path()));
        Outcome::Closed
    }

    fn accept(&mut self, cx: &mut Cx, mut path: PathBuf) -> Outcome {
        let (extension, save) = match &self.purpose {
            FilePurpose::Open(_) => return Outcome::Chosen(path),
            FilePurpose::DataFolder => return self.save_elsewhere(cx, &path),
            FilePurpose::Save { extension, save, .. } => (extension, save),
        };
        if !path.is_dir() && path.extension().is_none_or(|given| !given.eq_ignore_ascii_case(extension)) {
            path.add_extension(extension);
        }
        self.error = None;
        if path.is_file() && self.to_replace.as_ref() != Some(&path) {
            self.to_replace = Some(path);
        } else {
            let (save, chore) = (save.clone(), cx.session.begin_chore());
            self.writing = Some(Task::spawn(cx.wake, move || {
                let _until_written = chore;
                save(&path).map(|()| path)
            }));
        }
        Outcome::Waiting
    }
}

/// Linux's dialogs match a filter as a glob, in which `csv` would hide `LLISTA.CSV`. The others ignore case.
fn in_any_case(extension: &str) -> String {
    if cfg!(any(windows, target_os = "macos")) {
        return extension.to_owned();
    }
    extension
        .chars()
        .map(|letter| format!("[{}{}]", letter.to_ascii_lowercase(), letter.to_ascii_uppercase()))
        .collect()
}

/// A user's text as a name that every system takes for one ordinary file.
fn file_name(text: &str) -> String {
    let safe = tidy(&text.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " "));
    let name = safe[..safe.floor_char_boundary(150)].trim_matches(['.', ' ', '-']);
    let stem = name.split('.').next().unwrap_or("").to_ascii_uppercase();
    let is_device =
        matches!(stem.trim_end_matches(|c: char| c.is_ascii_digit()), "CON" | "PRN" | "AUX" | "NUL" | "COM" | "LPT");
    if name.is_empty() || is_device { tidy(&format!("Tauler {name}")) } else { name.to_owned() }
}

#[cfg(test)]
mod tests {
    #[test]
    #[cfg(target_os = "linux")]
    fn a_filter_takes_an_extension_in_any_case() {
        assert_eq!(super::in_any_case("csv"), "[cC][sS][vV]");
    }

    #[test]
    fn a_class_name_cannot_leave_the_folder_or_name_a_device() {
        for (text, name) in
            [("../1r ESO A/B: «tarda»?", "1r ESO A B «tarda»"), ("com1", "Tauler com1"), ("..", "Tauler")]
        {
            assert_eq!(super::file_name(text), name);
        }
    }
}
