//! The ways to the sheets for families.

use egui::Ui;

use crate::{
    classroom::{Class, NameOrder, Pupil, skills::Term},
    i18n::{in_order, t},
    ui::{
        Cx,
        route::{PrintRoute, Route},
        widgets::{Button, Icon},
    },
};

pub(in crate::ui::teacher) fn preview(cx: &mut Cx, class: &Class, term: Term, pupils: &[&Pupil]) {
    cx.open(Route::Print(PrintRoute::Preview(cx.session.family_sheets(class, term, pupils))));
}

pub(super) fn class_button(ui: &mut Ui, cx: &mut Cx, class: &Class, term: Term) {
    if Button::plain(t!(cx.lang, "family-sheets")).icon(Icon::Printer).clicked(ui) {
        preview(cx, class, term, &in_order(cx.lang, NameOrder::Family, class.current()));
    }
}
