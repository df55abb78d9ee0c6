//! Writing a pupil's comment, with their skills in sight.

use egui::{Ui, vec2};

use super::sign;
use crate::{
    base::{Id, tidy},
    classroom::{
        Class, Pupil, Span,
        skills::{Markbook, Reading, Skill, Term},
    },
    figure::Type,
    i18n::{skills, t},
    ui::{
        Cx,
        common::words,
        paint,
        theme::{SMALL, TARGET},
        widgets::{self, Button, Icon, Tone, parts},
    },
};

pub(super) struct CommentDraft {
    pupil: Id,
    term: Term,
    text: String,
    readings: [Reading; 5],
}

impl CommentDraft {
    pub(super) fn of(cx: &Cx, class: &Class, term: Term, pupil: Id) -> Self {
        let skills = cx.session.skills(class, Span::of_term(&class.markbook, term));
        let readings = Skill::ALL.map(|skill| skills.reading(pupil, skill).clone());
        Self { pupil, term, text: class.markbook.term_mark(pupil, term).comment, readings }
    }

    /// The dialog, if there is a draft. It can go on down `pupils`.
    pub(super) fn show(open: &mut Option<Self>, ui: &Ui, cx: &mut Cx, class: &Class, pupils: &[&Pupil]) {
        let (Some(draft), lang) = (open.as_mut(), cx.lang) else { return };
        let next = pupils.iter().skip_while(|pupil| pupil.id != draft.pupil).nth(1);
        let (mut is_saved, mut goes_on, mut is_cancelled) = (false, false, false);
        let is_dismissed = widgets::dialog(ui, "comment", words::name(class, draft.pupil), 720.0, |ui| {
            draft.show_skills(ui, cx);
            let (name, hint) = (t!(lang, "column-comment"), t!(lang, "comment-hint"));
            widgets::focus_first(&widgets::text_area(ui, &name, &mut draft.text, &hint, 5));
            let text = tidy(&draft.text);
            let fits = text.chars().count() <= Markbook::LONGEST_COMMENT;
            if !fits {
                widgets::notice(ui, Tone::Bad, &t!(lang, "comment-too-long", limit = Markbook::LONGEST_COMMENT));
            }
            if let Some(classmate) = class.named_in(&text, draft.pupil) {
                widgets::notice(ui, Tone::Warning, &t!(lang, "comment-names-classmate", name = &classmate.name));
            }
            widgets::actions(ui, |ui| {
                is_saved = Button::primary(t!(lang, "save")).enabled(fits).clicked(ui);
                goes_on = Button::plain(t!(lang, "comment-next"))
                    .icon(Icon::Next)
                    .enabled(fits && next.is_some())
                    .clicked(ui);
                is_cancelled = Button::plain(t!(lang, "cancel")).clicked(ui);
            });
        });
        if is_saved || goes_on {
            cx.session.set_comment(class.id, draft.pupil, draft.term, &draft.text);
        }
        if goes_on {
            *open = next.map(|pupil| Self::of(cx, class, draft.term, pupil.id));
            ui.memory_mut(|memory| memory.stop_text_input());
        } else if is_saved || is_cancelled || is_dismissed {
            *open = None;
        }
    }

    fn show_skills(&self, ui: &mut Ui, cx: &Cx) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        for ((skill, reading), room) in Skill::ALL.into_iter().zip(&self.readings).zip(parts::split(row, [1.0; 5])) {
            let (name, (picture, words)) =
                (skills::name(skill).text(cx.lang), room.split_left_right_at_x(room.min.x + 40.0));
            sign::paint_reading(ui.painter(), picture, reading);
            paint::caption(ui.painter(), words, &name, Type::bold(SMALL));
            widgets::describe(ui, &name, room, &format!("{name}: {}", sign::words(cx.lang, reading)));
        }
    }
}
