//! The pupils of a class, and the form that changes one.

use egui::{Ui, vec2};

use crate::{
    base::{Id, tidy},
    classroom::{Class, Field, Pupil},
    figure::palette,
    i18n::{msg, t},
    ui::{
        Cx,
        common::words,
        route::{Route, TeacherRoute},
        theme::S,
        widgets::{self, Button, Icon, parts},
    },
};

#[derive(Default)]
pub(super) struct Pupils {
    draft: Option<Draft>,
}

struct Draft {
    pupil: Id,
    /// Name, ID, email and group.
    fields: [String; 4],
    apart: Vec<Id>,
    has_left: bool,
}

impl Pupils {
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Class) {
        let lang = cx.lang;
        widgets::note(ui, &t!(lang, "pupils-text"));
        let mut pupils = words::sorted(lang, class.pupils.iter());
        pupils.sort_by_key(|pupil| pupil.has_left);
        parts::grid(ui, vec2(310.0, 66.0), pupils.len(), |ui, index, cell| {
            let pupil = pupils[index];
            let tile = widgets::tile(ui, cell.size(), &pupil.name, |painter, rect| {
                let apart = kept_from(class, pupil.id).into_iter().map(|other| words::short_name(class, other));
                let details = match words::some_names(apart) {
                    _ if pupil.has_left => t!(lang, "pupil-has-left"),
                    names if !names.is_empty() => t!(lang, "pupil-apart-from", names = names),
                    _ => words::some_names([&pupil.group, &pupil.school_id].into_iter().flatten().map(String::as_str)),
                };
                parts::avatar(painter, rect.left_center() + vec2(19.0, 0.0), 19.0, &pupil.name);
                let room = rect.expand2(vec2(0.0, 4.0)).with_min_x(rect.min.x + 48.0).with_max_x(rect.max.x - 28.0);
                parts::two_lines(painter, room, &pupil.name, &details);
                Icon::Pencil.paint(painter, rect.right_center() - vec2(10.0, 0.0), 18.0, palette::MUTED);
            });
            if tile.clicked() {
                self.draft = Some(Draft::of(class, pupil));
            }
        });
        self.draft.take_if(|draft| draft.show(ui, cx, class));
    }
}

fn kept_from(class: &Class, pupil: Id) -> Vec<Id> {
    class.apart.iter().filter(|pair| pair.contains(&pupil)).flatten().copied().filter(|&id| id != pupil).collect()
}

impl Draft {
    fn of(class: &Class, pupil: &Pupil) -> Self {
        let Pupil { id, name, school_id, email, group, has_left, .. } = pupil.clone();
        let fields = [Some(name), school_id, email, group].map(Option::unwrap_or_default);
        Self { pupil: id, fields, apart: kept_from(class, id), has_left }
    }

    /// True when it closes.
    fn show(&mut self, ui: &Ui, cx: &mut Cx, class: &Class) -> bool {
        let (lang, pupil, mut is_done) = (cx.lang, self.pupil, false);
        let dismissed = widgets::dialog(ui, "pupil", words::name(class, pupil), 700.0, |ui| {
            let [name, id, email, group] = &mut self.fields;
            let is_entered = widgets::columns(ui, [2.0, 1.0], |[left, right]| {
                let name = widgets::text_field(left, &t!(lang, "column-name"), name, "");
                let id = widgets::text_field(right, &t!(lang, "column-id"), id, "");
                let email = widgets::text_field(left, &t!(lang, "column-email"), email, "");
                [name, id, email, widgets::text_field(right, &t!(lang, "column-group"), group, "")]
                    .iter()
                    .any(widgets::entered)
            });
            let mut fields = [Field::Name, Field::Id, Field::Email, Field::Group].into_iter().zip(&self.fields);
            let is_within_limits = fields.all(|(field, text)| parts::within_limit(ui, lang, field, text));
            self.apart_form(ui, cx, class);
            widgets::toggle(ui, &mut self.has_left, &t!(lang, "pupil-has-left"), &t!(lang, "pupil-has-left-text"));
            widgets::actions(ui, |ui| {
                let is_ready = is_within_limits && !tidy(&self.fields[0]).is_empty();
                let is_saved =
                    Button::primary(t!(lang, "save")).enabled(is_ready).clicked(ui) || (is_entered && is_ready);
                is_done = Button::plain(t!(lang, "cancel")).clicked(ui);
                let wants_progress =
                    Button::quiet(t!(lang, "progress")).icon(Icon::Chart).enabled(is_ready).clicked(ui);
                if is_saved || wants_progress {
                    self.save(cx, class);
                    is_done = true;
                }
                if wants_progress {
                    cx.open(Route::Teacher(TeacherRoute::Progress { class: class.id, pupil }));
                }
                if Button::quiet(t!(lang, "erase-for-good")).icon(Icon::Bin).clicked(ui) {
                    let (question, class) = (msg!("pupil-erase-text", name = words::name(class, pupil)), class.id);
                    cx.confirm(question, msg!("erase-for-good"), move |cx| cx.session.erase_pupil(class, pupil));
                    is_done = true;
                }
            });
        });
        is_done || dismissed
    }

    fn apart_form(&mut self, ui: &mut Ui, cx: &Cx, class: &Class) {
        widgets::label(ui, &t!(cx.lang, "pupil-apart"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = S;
            let others = class.current().filter(|other| other.id != self.pupil && !self.apart.contains(&other.id));
            let options = words::sorted(cx.lang, others).into_iter().map(|other| (Some(other.id), other.name.clone()));
            let mut chosen = None;
            widgets::dropdown(ui, &t!(cx.lang, "pupil-apart-add"), 240.0, &mut chosen, options);
            self.apart.extend(chosen);
            self.apart.retain(|&other| {
                let name = words::name(class, other);
                !Button::plain(name).icon(Icon::Close).named(t!(cx.lang, "pupil-apart-remove", name = name)).clicked(ui)
            });
        });
    }

    fn save(&self, cx: &mut Cx, class: &Class) {
        let [name, school_id, email, group] =
            self.fields.each_ref().map(|text| Some(tidy(text)).filter(|text| !text.is_empty()));
        if let (Some(known), Some(name)) = (class.pupil(self.pupil), name) {
            // The parts of another name would be wrong ones.
            let parts = (known.given_name.clone(), known.family_name.clone());
            let (given_name, family_name) = if name == known.name { parts } else { (None, None) };
            let pupil = Pupil {
                name,
                given_name,
                family_name,
                school_id,
                email,
                group,
                has_left: self.has_left,
                ..known.clone()
            };
            cx.session.update_pupil(class.id, pupil, &self.apart);
        }
    }
}
