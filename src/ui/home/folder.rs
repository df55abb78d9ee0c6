//! What has happened in the data folder: a save that is failing, results to choose between, and what was merged.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::choice;
use crate::{
    i18n::{Message, msg, t},
    ui::{
        Cx, Screen, Task,
        theme::M,
        widgets::{self, Button, Icon, Tone},
    },
};

/// More come into view as these are settled.
const MOST_SHOWN: usize = 30;

pub(super) fn screen() -> Box<dyn Screen> {
    let folders = directories::UserDirs::new();
    let usual = folders.as_ref().map(|folders| folders.document_dir().unwrap_or(folders.home_dir()));
    let typed = usual.unwrap_or(Path::new("")).join("tauler-data").display().to_string();
    Box::new(Folder { typed, browsing: None, error: None })
}

struct Folder {
    /// Where to save instead.
    typed: String,
    browsing: Option<Task<Option<PathBuf>>>,
    error: Option<Message>,
}

impl Screen for Folder {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "folder-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        cx.session.mark_news_read();
        let (lang, disputes) = (cx.lang, cx.session.disputes());
        widgets::page(ui, 920.0, |ui| {
            if cx.session.folder().failure().is_some() {
                widgets::panel(ui, |ui| self.elsewhere(ui, cx));
            } else if disputes.is_empty() {
                widgets::notice(ui, Tone::Good, &t!(lang, "folder-in-use-now", folder = cx.session.folder().path()));
                widgets::note(ui, &t!(lang, "disputes-none"));
            }
            if !disputes.is_empty() {
                widgets::heading(ui, &t!(lang, "disputes-title"));
                widgets::note(ui, &t!(lang, "disputes-text"));
            }
            for dispute in disputes.iter().take(MOST_SHOWN) {
                ui.push_id((dispute.at.round, dispute.others[0].id), |ui| choice::show(ui, cx, dispute));
            }
            if !cx.session.notices().is_empty() {
                ui.add_space(M / 2.0);
                widgets::panel(ui, |ui| {
                    widgets::heading(ui, &t!(lang, "folder-news-title"));
                    for notice in cx.session.notices().iter().rev().take(MOST_SHOWN) {
                        widgets::body(ui, &notice.text(lang));
                    }
                    if let Some(count @ 1..) = cx.session.notices().len().checked_sub(MOST_SHOWN) {
                        widgets::note(ui, &t!(lang, "folder-news-more", count = count));
                    }
                });
            }
        });
    }
}

impl Folder {
    fn elsewhere(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(Some(chosen)) = Task::finish(&mut self.browsing) {
            (self.typed, self.error) = (chosen.display().to_string(), None);
        }
        let lang = cx.lang;
        widgets::heading(ui, &t!(lang, "save-elsewhere"));
        widgets::body(ui, &t!(lang, "save-elsewhere-text"));
        let field = widgets::text_field(ui, &t!(lang, "save-elsewhere-folder"), &mut self.typed, "");
        let mut is_accepted = widgets::entered(&field);
        if field.changed() {
            self.error = None;
        }
        if let Some(error) = &self.error {
            widgets::notice(ui, Tone::Bad, &error.text(lang));
        }
        // Windows' "Copy as path" adds the quotes.
        let folder = PathBuf::from(self.typed.trim().trim_matches('"'));
        let is_named = !folder.as_os_str().is_empty();
        widgets::actions(ui, |ui| {
            is_accepted |= Button::primary(t!(lang, "save-elsewhere-here")).enabled(is_named).clicked(ui);
            let browse = Button::plain(t!(lang, "save-elsewhere-browse")).icon(Icon::Folder);
            if browse.enabled(self.browsing.is_none()).clicked(ui) && !cfg!(test) {
                self.browsing = Some(Task::spawn(cx.wake, || rfd::FileDialog::new().pick_folder()));
            }
        });
        if is_accepted && is_named {
            match cx.session.save_elsewhere(&folder) {
                Ok(()) => cx.toast(msg!("folder-in-use-now", folder = cx.session.folder().path())),
                Err(error) => self.error = Some(error),
            }
        }
    }
}
