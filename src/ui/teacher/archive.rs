//! Putting last year's classes away, and bringing them back.

use egui::{Ui, vec2};

use crate::{
    base::Id,
    classroom::Class,
    figure::palette,
    i18n::{msg, t},
    ui::{
        Cx,
        common::words,
        route::{Route, TeacherRoute},
        theme::M,
        widgets::{self, Button, Icon, Tone, parts},
    },
};

pub(super) fn archive(cx: &mut Cx, class: &Class) {
    let id = class.id;
    cx.session.archive_class(id);
    cx.toast_with_undo(msg!("class-archived", name = &class.name), move |cx| cx.session.bring_back_class(id));
}

/// In a new school year, offers to archive the classes that have done nothing in it.
pub(super) fn offer(ui: &mut Ui, cx: &mut Cx) {
    let mut old = cx.session.sorted_classes();
    old.retain(|class| cx.session.is_from_an_earlier_year(class));
    if old.is_empty() {
        return;
    }
    let names = words::some_names(old.iter().map(|class| class.name.as_str()));
    let text = t!(cx.lang, "classes-old", count = old.len(), names = names);
    if parts::notice_with(ui, Tone::Info, &text, Button::plain(t!(cx.lang, "class-archive")).icon(Icon::Folder)) {
        let ids: Vec<Id> = old.iter().map(|class| class.id).collect();
        ids.iter().for_each(|&class| cx.session.archive_class(class));
        cx.toast_with_undo(msg!("classes-old-archived", count = ids.len()), move |cx| {
            ids.into_iter().for_each(|class| cx.session.bring_back_class(class));
        });
    }
}

/// On an archived class's own screen.
pub(super) fn notice(ui: &mut Ui, cx: &mut Cx, class: &Class) {
    let button = Button::plain(t!(cx.lang, "class-unarchive")).icon(Icon::Undo);
    if class.is_archived && parts::notice_with(ui, Tone::Info, &t!(cx.lang, "class-is-archived"), button) {
        cx.session.bring_back_class(class.id);
    }
}

/// The archived classes, folded away until they are asked for.
pub(super) fn list(ui: &mut Ui, cx: &mut Cx, is_open: &mut bool) {
    let (lang, classes) = (cx.lang, cx.session.archived_classes());
    if classes.is_empty() {
        return;
    }
    *is_open ^= Button::quiet(t!(lang, "classes-archived", count = classes.len())).icon(Icon::Folder).clicked(ui);
    parts::rows(ui, 60.0, if *is_open { classes.len() } else { 0 }, |ui, index, rect| {
        let (class, year) = &classes[index];
        parts::plate(ui.painter(), rect, palette::PAPER, palette::LINE);
        widgets::region(ui, class.id, rect.shrink2(vec2(M, 8.0)), |ui| {
            widgets::actions(ui, |ui| {
                let button = |text: String| Button::plain(&text).named(format!("{text}: {} ({year})", class.name));
                if button(t!(lang, "class-unarchive")).icon(Icon::Undo).clicked(ui) {
                    cx.session.bring_back_class(class.id);
                }
                if button(t!(lang, "open")).clicked(ui) {
                    cx.open(Route::Teacher(TeacherRoute::Class(class.id)));
                }
                let year = t!(lang, "school-year", year = year.to_string());
                parts::two_lines(ui.painter(), ui.available_rect_before_wrap(), &class.name, &year);
            });
        });
    });
}
