//! Choosing the scale, where its bands begin, and the dates of the terms.

use egui::Ui;

use super::date_field;
use crate::{
    classroom::{
        Class,
        skills::{Grading, Mark, Scale, Term, TermDates},
    },
    i18n::{self, skills, t},
    ui::{
        Cx,
        widgets::{self, Button, Icon, Tone},
    },
};

/// The texts of whichever form is open.
#[derive(Default)]
pub(super) struct ScaleForms {
    cuts: Option<[String; 3]>,
    starts: Option<[String; 2]>,
}

impl ScaleForms {
    /// Adds its controls to a row.
    pub(super) fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Class, term: Term) {
        let (lang, mut grading) = (cx.lang, class.markbook.grading);
        if Button::quiet(t!(lang, "terms-dates")).only(Icon::Pencil).clicked(ui) {
            self.starts = Some(class.markbook.dates(term.year).starts().map(date_field::written));
        }
        let names = [t!(lang, "scale-ten"), t!(lang, "scale-spain"), t!(lang, "scale-catalonia")];
        if widgets::dropdown(ui, &t!(lang, "scale"), 330.0, &mut grading.scale, Scale::ALL.into_iter().zip(names)) {
            cx.session.set_grading(class.id, grading);
        }
        if grading.scale == Scale::Catalonia && Button::quiet(t!(lang, "scale-cuts")).icon(Icon::Sliders).clicked(ui) {
            self.cuts = Some(grading.cuts.map(|cut| skills::mark(lang, Mark::Tenths(cut))));
        }
    }

    pub(super) fn dialogs(&mut self, ui: &Ui, cx: &mut Cx, class: &Class, term: Term) {
        let lang = cx.lang;
        let cut_names = [1, 2, 3].map(|band| t!(lang, "scale-from", band = Scale::Catalonia.bands()[band].to_string()));
        let read_cuts = |texts: &[String; 3]| match texts.each_ref().map(|text| Mark::read(text)) {
            [Some(Mark::Tenths(a)), Some(Mark::Tenths(b)), Some(Mark::Tenths(c))] => {
                Some(Grading { cuts: [a, b, c], ..class.markbook.grading }).filter(|grading| grading.is_valid())
            }
            _ => None,
        };
        let words = [t!(lang, "scale-cuts"), t!(lang, "scale-cuts-text"), t!(lang, "scale-cuts-wrong")];
        if let Some(grading) = form(ui, cx, &mut self.cuts, words, cut_names, read_cuts) {
            cx.session.set_grading(class.id, grading);
        }

        let start_names = [t!(lang, "terms-second-starts"), t!(lang, "terms-third-starts")];
        let read_starts =
            |[a, b]: &[String; 2]| TermDates::new(term.year, [date_field::read(a)?, date_field::read(b)?]);
        let [first, last] = term.year.days().map(|day| i18n::date(lang, day));
        let words = [
            format!("{} · {}", t!(lang, "terms-dates"), term.year),
            t!(lang, "terms-text", first = &first, last = &last),
            t!(lang, "terms-wrong", first = first, last = last),
        ];
        if let Some(dates) = form(ui, cx, &mut self.starts, words, start_names, read_starts) {
            cx.session.set_term_dates(dates);
        }
    }
}

/// A dialog of short fields, if `open` has their texts. Gives what they read as, once they are saved.
fn form<const N: usize, T>(
    ui: &Ui,
    cx: &Cx,
    open: &mut Option<[String; N]>,
    [title, explanation, complaint]: [String; 3],
    names: [String; N],
    read: impl Fn(&[String; N]) -> Option<T>,
) -> Option<T> {
    let (texts, mut saved, mut is_cancelled) = (open.as_mut()?, None, false);
    let is_dismissed = widgets::dialog(ui, "scale", &title, 560.0, |ui| {
        widgets::body(ui, &explanation);
        let fields: Vec<_> = widgets::columns(ui, [1.0; N], |columns| {
            let named = columns.iter_mut().zip(&names).zip(texts.iter_mut());
            named.map(|((ui, name), text)| widgets::text_field(ui, name, text, "")).collect()
        });
        let value = read(texts);
        if value.is_none() {
            widgets::notice(ui, Tone::Warning, &complaint);
        }
        widgets::actions(ui, |ui| {
            if Button::primary(t!(cx.lang, "save")).enabled(value.is_some()).clicked(ui)
                || fields.iter().any(widgets::entered)
            {
                saved = value;
            }
            is_cancelled = Button::plain(t!(cx.lang, "cancel")).clicked(ui);
        });
    });
    if saved.is_some() || is_cancelled || is_dismissed {
        *open = None;
    }
    saved
}
