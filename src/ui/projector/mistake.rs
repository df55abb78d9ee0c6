//! The figure that caught most of the class, to be discussed. It is nobody's, and says nothing of who erred.

use egui::{Rect, Ui};

use crate::{
    base::Lang,
    classroom::skills::{Example, Skill},
    figure::{Type, check, palette},
    i18n::{shapes, skills, t},
    ui::{paint, widgets},
};

/// At first only the question, and once it `is_settled` the answer too.
pub(super) fn show(ui: &Ui, lang: Lang, rect: Rect, skill: Skill, example: &Example, is_settled: bool) {
    let unit = rect.height().min(rect.width() * 0.6);
    let (picture, words) = rect.split_left_right_at_x(rect.min.x + unit);
    paint::fitted(ui.painter(), &check::discussed(skill, example, is_settled), picture);
    let (title, text) = match (skill, is_settled) {
        (Skill::Area, false) => (t!(lang, "mistake-ask-area"), t!(lang, "mistake-ask-why")),
        (_, false) => (t!(lang, "shape-title"), t!(lang, "mistake-ask-why")),
        (Skill::Area, true) => {
            let area = example.shape().squared_sides()[0];
            (t!(lang, "mistake-area-is", area = area), skills::why_area(example.corners).text(lang))
        }
        (_, true) => {
            let (name, why) = shapes::verdict(example.shape().kind);
            (name.text(lang), why.text(lang))
        }
    };
    let words = Rect::from_center_size(words.center(), egui::vec2(words.width() - unit * 0.08, unit * 0.8));
    let (above, below) = words.split_top_bottom_at_fraction(0.45);
    paint::caption(ui.painter(), above, &title, Type::bold(unit * 0.1).coloured(palette::PRIMARY).centred());
    paint::caption(ui.painter(), below, &text, Type::regular(unit * 0.056).centred());
    widgets::announce(ui, "mistake", words, &format!("{title} {text}"));
}
