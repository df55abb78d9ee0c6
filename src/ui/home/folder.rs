//! What has happened in the data folder: results to choose between, and what was merged.

use egui::Ui;

use super::choice;
use crate::{
    i18n::t,
    ui::{
        Cx, Screen,
        theme::M,
        widgets::{self, Tone},
    },
};

/// More come into view as these are settled.
const MOST_SHOWN: usize = 30;

pub(super) fn screen() -> Box<dyn Screen> {
    Box::new(Folder)
}

struct Folder;

impl Screen for Folder {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "folder-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        cx.session.mark_news_read();
        let (lang, disputes) = (cx.lang, cx.session.disputes());
        widgets::page(ui, 920.0, |ui| {
            if disputes.is_empty() {
                widgets::notice(ui, Tone::Good, &t!(lang, "disputes-none"));
            } else {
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
