//! A term's marks, in the order of a gradebook.

use std::sync::Arc;

use egui::{Align, Layout, Ui, vec2};

use super::{
    comment::CommentDraft,
    family,
    marks_row::{self, MarkFields},
    names::FamilyNames,
    scales::ScaleForms,
};
use crate::{
    classroom::{
        Class, NameOrder, Pupil, Span,
        skills::{Skill, Term},
    },
    documents::export::{Column, gradebook_column},
    i18n::{in_order, msg, skills, t},
    ui::{
        Cx,
        route::{Period, Route, TeacherRoute},
        theme::TARGET,
        widgets::{self, Button, Icon, Tone, parts},
    },
};

#[derive(Default)]
pub(in crate::ui::teacher) struct Marks {
    /// The current term until another is chosen.
    term: Option<Term>,
    column: Column,
    fields: MarkFields,
    comment: Option<CommentDraft>,
    forms: ScaleForms,
    names: FamilyNames,
}

impl Marks {
    fn term(&self, cx: &Cx, class: &Class) -> Term {
        self.term.unwrap_or_else(|| cx.session.current_term(class))
    }

    pub(in crate::ui::teacher) fn actions(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Class) {
        let (lang, term) = (cx.lang, self.term(cx, class));
        if Button::primary(t!(lang, "marks-copy")).icon(Icon::Copy).large().clicked(ui) {
            let skills = cx.session.skills(class, Span::of_term(&class.markbook, term));
            ui.ctx().copy_text(gradebook_column(lang, class, term, &skills, self.column));
            let pupils = in_order(lang, NameOrder::Family, class.current());
            let name = |at: Option<&&Pupil>| at.map(|pupil| pupil.name.clone()).unwrap_or_default();
            cx.toast(msg!(
                "marks-copied",
                count = pupils.len(),
                first = name(pupils.first()),
                last = name(pupils.last())
            ));
        }
        let columns = [(Column::Mark, t!(lang, "column-mark")), (Column::Comment, t!(lang, "column-comment"))];
        let of_skills = Skill::ALL.map(|skill| (Column::Skill(skill), skills::name(skill).text(lang)));
        widgets::dropdown(ui, &t!(lang, "marks-column"), 180.0, &mut self.column, columns.into_iter().chain(of_skills));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if Button::plain(t!(lang, "export")).icon(Icon::Export).clicked(ui) {
                cx.open(Route::Teacher(TeacherRoute::Export { class: class.id, period: Period::Term(term) }));
            }
            family::class_button(ui, cx, class, term);
        });
    }

    pub(in crate::ui::teacher) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Arc<Class>) {
        let (lang, mut term) = (cx.lang, self.term(cx, class));
        ui.horizontal_wrapped(|ui| {
            let mut terms = cx.session.terms_in_use(class);
            terms.extend(cx.session.current_term(class).year.terms());
            terms.sort_unstable();
            terms.dedup();
            let options = terms.into_iter().map(|term| (term, skills::term(term).text(lang)));
            if widgets::dropdown(ui, &t!(lang, "column-term"), 250.0, &mut term, options) {
                (self.term, self.fields) = (Some(term), MarkFields::default());
            }
            self.forms.buttons(ui, cx, class, term);
        });
        let pupils = in_order(lang, NameOrder::Family, class.current());
        let marks: Vec<_> = pupils.iter().map(|pupil| class.markbook.term_mark(pupil.id, term)).collect();
        self.names.notice(ui, cx, class);
        let scale = class.markbook.grading.scale;
        let strays = marks.iter().filter(|mark| mark.own.is_some_and(|own| !scale.has(own))).count();
        if strays > 0 {
            widgets::notice(ui, Tone::Warning, &t!(lang, "marks-other-scale", count = strays));
        }
        let has_checks = marks.iter().any(|mark| mark.checks > 0);
        widgets::note(ui, &if has_checks { t!(lang, "marks-rule") } else { t!(lang, "marks-no-checks") });
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), 20.0));
        marks_row::header(ui, lang, top, scale);
        parts::rows(ui, TARGET + 4.0, pupils.len(), |ui, index, rect| {
            let row = marks_row::Row {
                class,
                term,
                pupil: pupils[index],
                mark: &marks[index],
                next: pupils.get(index + 1).map(|pupil| pupil.id),
            };
            if row.show(ui, cx, rect, &mut self.fields) {
                self.comment = Some(CommentDraft::of(cx, class, term, row.pupil.id));
            }
        });
        CommentDraft::show(&mut self.comment, ui, cx, class, &pupils);
        self.forms.dialogs(ui, cx, class, term);
    }
}
