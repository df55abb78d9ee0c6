//! The pupils of a class, and the form that changes one.

use egui::{Response, Ui, vec2};

use super::skills::names::{FamilyNames, choose_order};
use crate::{
    base::{Id, Lang, tidy},
    classroom::{Class, Field, NameOrder, Pupil},
    figure::palette,
    i18n::{in_order, msg, t},
    ui::{
        Cx,
        common::words,
        route::{Route, TeacherRoute},
        theme::S,
        widgets::{self, Button, Icon, Tone, parts},
    },
};

#[derive(Default)]
pub(super) struct Pupils {
    draft: Option<Draft>,
    names: FamilyNames,
}

struct Draft {
    pupil: Id,
    /// Name, ID, email and group.
    fields: [String; 4],
    /// The given name and the family names.
    parts: [String; 2],
    apart: Vec<Id>,
    has_left: bool,
}

impl Pupils {
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Class) {
        let lang = cx.lang;
        ui.horizontal(|ui| {
            choose_order(ui, cx, class);
            widgets::note(ui, &t!(lang, "pupils-text"));
        });
        let order = class.name_order;
        if order == NameOrder::Family {
            self.names.notice(ui, cx, class);
        }
        let mut pupils = in_order(lang, order, class.pupils.iter());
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
                parts::two_lines(painter, room, &pupil.listed_name(order), &details);
                Icon::Pencil.paint(painter, rect.right_center() - vec2(10.0, 0.0), 18.0, palette::MUTED);
            });
            if tile.clicked() {
                self.draft = Some(Draft::of(class, pupil));
            }
        });
        if self.draft.as_mut().is_some_and(|draft| draft.show(ui, cx, class)) {
            self.draft = None;
        }
    }
}

fn kept_from(class: &Class, pupil: Id) -> Vec<Id> {
    class.apart.iter().filter(|pair| pair.contains(&pupil)).flatten().copied().filter(|&id| id != pupil).collect()
}

fn row(ui: &mut Ui, shares: [f32; 2], [(a, first), (b, second)]: [(String, &mut String); 2]) -> [Response; 2] {
    widgets::columns(ui, shares, |[left, right]| {
        [widgets::text_field(left, &a, first, ""), widgets::text_field(right, &b, second, "")]
    })
}

impl Draft {
    fn of(class: &Class, pupil: &Pupil) -> Self {
        let Pupil { id, name, given_name, family_name, school_id, email, group, has_left } = pupil.clone();
        let fields = [Some(name), school_id, email, group].map(Option::unwrap_or_default);
        Self {
            pupil: id,
            fields,
            parts: [given_name, family_name].map(Option::unwrap_or_default),
            apart: kept_from(class, id),
            has_left,
        }
    }

    /// True when it closes.
    fn show(&mut self, ui: &Ui, cx: &mut Cx, class: &Class) -> bool {
        let (lang, pupil, mut is_done) = (cx.lang, self.pupil, false);
        let dismissed = widgets::dialog(ui, "pupil", words::name(class, pupil), 700.0, |ui| {
            let is_entered = self.text_fields(ui, lang);
            let mut fields = [Field::Name, Field::Id, Field::Email, Field::Group].into_iter().zip(&self.fields);
            let is_within_limits = fields.all(|(field, text)| parts::within_limit(ui, lang, field, text));
            let has_one_part = tidy(&self.parts[0]).is_empty() != tidy(&self.parts[1]).is_empty();
            if has_one_part {
                widgets::notice(ui, Tone::Warning, &t!(lang, "names-both"));
            }
            self.apart_form(ui, cx, class);
            widgets::toggle(ui, &mut self.has_left, &t!(lang, "pupil-has-left"), &t!(lang, "pupil-has-left-text"));
            widgets::actions(ui, |ui| {
                let is_ready = is_within_limits && !has_one_part && !tidy(&self.fields[0]).is_empty();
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

    /// The name and its parts always agree: typing the parts rewrites the name, and another name has other parts.
    /// True when Enter is pressed.
    fn text_fields(&mut self, ui: &mut Ui, lang: Lang) -> bool {
        let ([name, id, email, group], [given, family]) = (&mut self.fields, &mut self.parts);
        let [whole, school_id] = row(ui, [2.0, 1.0], [(t!(lang, "column-name"), name), (t!(lang, "column-id"), id)]);
        let parts =
            row(ui, [1.0, 1.0], [(t!(lang, "column-given-name"), given), (t!(lang, "column-family-name"), family)]);
        let others = row(ui, [2.0, 1.0], [(t!(lang, "column-email"), email), (t!(lang, "column-group"), group)]);
        let joined = tidy(&format!("{given} {family}"));
        if parts.iter().any(Response::changed) && !tidy(given).is_empty() && !tidy(family).is_empty() {
            *name = joined;
        } else if whole.changed() && tidy(name) != joined {
            self.parts = Default::default();
        }
        [whole, school_id].iter().chain(&parts).chain(&others).any(widgets::entered)
    }

    fn apart_form(&mut self, ui: &mut Ui, cx: &Cx, class: &Class) {
        widgets::label(ui, &t!(cx.lang, "pupil-apart"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = S;
            let others = class.current().filter(|other| other.id != self.pupil && !self.apart.contains(&other.id));
            let options = in_order(cx.lang, class.name_order, others)
                .into_iter()
                .map(|other| (Some(other.id), other.name.clone()));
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
        let filled = |text: &String| Some(tidy(text)).filter(|text| !text.is_empty());
        let [name, school_id, email, group] = self.fields.each_ref().map(filled);
        let [given_name, family_name] = self.parts.each_ref().map(filled);
        if let (Some(known), Some(name)) = (class.pupil(self.pupil), name) {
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
