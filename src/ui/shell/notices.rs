//! The strip under the top bar: a failing save, problems, and news of the data folder.

use egui::{Align, Frame, Layout, Margin, Panel, Ui};

use crate::{
    figure::palette,
    i18n::{Message, msg, t},
    ui::{
        Cx,
        route::{HomeRoute, Route},
        theme::{M, rgb},
        widgets::{self, Button, Icon, Tone},
    },
};

/// A failed save stays until it works; the rest stay until they are dismissed, one at a time.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx) {
    let (lang, failure) = (cx.lang, cx.session.folder().failure());
    // They are the teacher's to read and dismiss.
    let problem = if cx.is_locked() { None } else { cx.session.problems().first().cloned() };
    let has_news = cx.session.has_unread_news() && !cx.is_locked() && !cx.class_view;
    if failure.is_none() && problem.is_none() && !has_news {
        return;
    }
    let dismiss = || Button::plain(t!(lang, "dismiss")).only(Icon::Close);
    let frame = Frame::new().fill(rgb(palette::TABLE)).inner_margin(Margin::symmetric(M as i8, 4));
    Panel::top("problems").resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
        if let Some(failure) = failure {
            row(ui, cx, Tone::Bad, &msg!("save-failing", problem = failure), |ui, cx| {
                if !cx.is_locked() && Button::plain(t!(lang, "save-elsewhere")).icon(Icon::Folder).clicked(ui) {
                    cx.choose_data_folder();
                }
            });
        }
        if let Some(problem) = problem {
            row(ui, cx, Tone::Bad, &problem, |ui, cx| {
                if dismiss().clicked(ui) {
                    cx.session.dismiss(&problem);
                }
            });
        } else if has_news {
            let (tone, news, button) = match cx.session.disputes().len() {
                0 => (Tone::Good, msg!("folder-news"), t!(lang, "folder-news-see")),
                count => (Tone::Warning, msg!("disputes-waiting", count = count), t!(lang, "disputes-choose")),
            };
            row(ui, cx, tone, &news, |ui, cx| {
                if dismiss().clicked(ui) {
                    cx.session.mark_news_read();
                }
                if Button::plain(button).clicked(ui) {
                    cx.open(Route::Home(HomeRoute::Folder));
                }
            });
        }
    });
}

/// A notice with buttons at its end, added from right to left.
fn row(ui: &mut Ui, cx: &mut Cx, tone: Tone, message: &Message, buttons: impl FnOnce(&mut Ui, &mut Cx)) {
    ui.horizontal_top(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            buttons(ui, cx);
            ui.with_layout(Layout::top_down(Align::Min), |ui| widgets::notice(ui, tone, &message.text(cx.lang)));
        });
    });
}
