//! What the reader is not sure of, each with the other reading one tap away.

use egui::{Frame, Ui, Vec2};

use super::preview::{Change, Preview};
use crate::{
    base::Lang,
    classroom::{Alike, Class},
    figure::palette,
    i18n::t,
    ui::{
        common::words,
        theme::{RADIUS, S, rgb},
        widgets::{self, Button, Icon, Tone},
    },
};

pub(super) fn show(ui: &mut Ui, lang: Lang, preview: &Preview, class: Option<&Class>, changes: &mut Vec<Change>) {
    if let Some(refusal) = &preview.refusal {
        widgets::notice(ui, Tone::Bad, &refusal.text(lang));
    }
    for doubt in preview.list().doubts() {
        let text = doubt.question.text(lang);
        let Some(answers) = &doubt.answers else {
            widgets::notice(ui, Tone::Warning, &text);
            continue;
        };
        if question(ui, &text, answers.each_ref().map(|answer| answer.text(lang)), doubt.is_overturned) {
            changes.push(Change::Overturn(doubt.topic));
        }
    }
    let Some(class) = class else { return };
    // A class that was typed with short names has a question for each pupil.
    let apart: Vec<Alike> =
        preview.enrolment.alike.iter().copied().filter(|&alike| !preview.enrolment.is_same(alike)).collect();
    if apart.len() > 2 && Button::plain(t!(lang, "answer-all-same", count = apart.len())).icon(Icon::Check).clicked(ui)
    {
        changes.extend(apart.into_iter().map(|alike| Change::Same(alike, true)));
    }
    for &alike in &preview.enrolment.alike {
        let (listed, is_same) = (&preview.enrolment.listed[alike.row].0.name, preview.enrolment.is_same(alike));
        let text = t!(lang, "doubt-alike", listed = listed, known = words::name(class, alike.pupil));
        if question(ui, &text, [t!(lang, "answer-same-pupil"), t!(lang, "answer-two-pupils")], !is_same) {
            changes.push(Change::Same(alike, !is_same));
        }
    }
}

/// True when the answer that was not chosen is pressed.
fn question(ui: &mut Ui, text: &str, answers: [String; 2], mut is_second: bool) -> bool {
    let card = Frame::new().fill(rgb(palette::GOLD_SOFT)).corner_radius(RADIUS).inner_margin(10.0);
    let contents = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            let (_, mark) = ui.allocate_space(Vec2::splat(22.0));
            Icon::Warning.paint(ui.painter(), mark.center(), 20.0, palette::INK);
            let words_and_answers = ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = S;
                widgets::body(ui, text);
                widgets::choice(ui, &mut is_second, [false, true].into_iter().zip(answers))
            });
            words_and_answers.inner
        })
    };
    card.show(ui, contents).inner.inner
}
