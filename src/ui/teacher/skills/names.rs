//! Telling given names from family names by hand, with one touch for each pupil.

use egui::Ui;

use crate::{
    base::Id,
    classroom::{Class, NameOrder, Pupil},
    i18n::{in_order, t},
    ui::{
        Cx,
        theme::S,
        widgets::{self, Button, Tone, parts},
    },
};

#[derive(Default)]
pub(in crate::ui::teacher) struct FamilyNames {
    /// While the dialog is open: those who lacked the parts, each with the word at which the family names start.
    draft: Option<Vec<(Id, Option<usize>)>>,
}

/// A name of one word has nothing to tell apart.
fn lacks_parts(pupil: &&Pupil) -> bool {
    pupil.family_name.is_none() && pupil.name.contains(' ')
}

impl FamilyNames {
    /// Says that some pupils cannot be put in order of family name, and offers the way to mend that.
    pub(in crate::ui::teacher) fn notice(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Class) {
        let (lang, count) = (cx.lang, class.current().filter(lacks_parts).count());
        let text = t!(lang, "names-lacking", count = count);
        if count > 0 && parts::notice_with(ui, Tone::Warning, &text, Button::plain(t!(lang, "names-tell"))) {
            let pupils = in_order(lang, NameOrder::Given, class.current().filter(lacks_parts));
            self.draft = Some(pupils.iter().map(|pupil| (pupil.id, None)).collect());
        }
        let (Some(draft), mut is_done) = (&mut self.draft, false) else { return };
        let is_dismissed = widgets::dialog(ui, "names", &t!(lang, "names-tell"), 760.0, |ui| {
            widgets::body(ui, &t!(lang, "names-text"));
            let height = ui.ctx().content_rect().height() - 290.0;
            egui::ScrollArea::vertical().id_salt("names").max_height(height).auto_shrink([false, true]).show(
                ui,
                |ui| {
                    ui.spacing_mut().item_spacing.y = S;
                    for (pupil, start) in draft.iter_mut().filter_map(|(id, start)| Some((class.pupil(*id)?, start))) {
                        ui.push_id(pupil.id, |ui| ui.horizontal_wrapped(|ui| words_of(ui, pupil, start)));
                    }
                },
            );
            widgets::actions(ui, |ui| {
                if Button::primary(t!(lang, "save")).clicked(ui) {
                    let chosen: Vec<(Id, usize)> = draft.iter().filter_map(|&(id, start)| Some((id, start?))).collect();
                    cx.session.split_names(class.id, &chosen);
                    is_done = true;
                }
                is_done |= Button::plain(t!(lang, "cancel")).clicked(ui);
            });
        });
        if is_done || is_dismissed {
            self.draft = None;
        }
    }
}

fn words_of(ui: &mut Ui, pupil: &Pupil, start: &mut Option<usize>) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for (index, word) in pupil.name.split(' ').enumerate() {
        if index == 0 {
            ui.add_sized([150.0, 44.0], |ui: &mut Ui| widgets::body(ui, word));
            continue;
        }
        let button = Button::plain(word).named(format!("{word}: {}", pupil.name));
        if button.selected(start.is_some_and(|start| start <= index)).clicked(ui) {
            *start = (*start != Some(index)).then_some(index);
        }
    }
}

/// The order of every list of pupils that is not a gradebook's.
pub(in crate::ui::teacher) fn choose_order(ui: &mut Ui, cx: &mut Cx, class: &Class) {
    let mut order = class.name_order;
    let options = [(NameOrder::Given, t!(cx.lang, "order-given")), (NameOrder::Family, t!(cx.lang, "order-family"))];
    if widgets::dropdown(ui, &t!(cx.lang, "order"), 180.0, &mut order, options) {
        cx.session.set_name_order(class.id, order);
    }
}
