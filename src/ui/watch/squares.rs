//! The count of hidden squares, on the paper.

use egui::{Rect, StrokeKind, Ui, vec2};

use crate::{
    base::Lang,
    figure::{Type, Xy, palette},
    game::squares::Position,
    i18n::t,
    table::View,
    ui::{
        paint,
        theme::{M, rgb, stroke},
        widgets,
    },
};

/// A tab on the paper's top edge while any square is hidden, and a gold frame while one is looked for.
pub(in crate::ui) fn hidden(ui: &Ui, lang: Lang, board: Rect, view: &View) {
    if let Some(paper) = view.paper() {
        hidden_tab(ui, lang, board, &paper.position, view.is_hunt());
    }
}

/// As [`hidden`], where there is no table.
pub(in crate::ui) fn hidden_tab(ui: &Ui, lang: Lang, board: Rect, position: &Position, is_hunt: bool) {
    let Some(count) = position.hidden().filter(|&count| count > 0) else { return };
    let height = board.height() * 0.056;
    if is_hunt {
        ui.painter().rect_stroke(board, M, stroke(height * 0.22, palette::GOLD), StrokeKind::Inside);
    }
    let words = match position.ending {
        Some(_) => t!(lang, "find-missed", count = count),
        None => t!(lang, "find-count", count = count),
    };
    let style = Type::bold(height * 0.54);
    let size = vec2(style.width(&words) + height * 1.7, height);
    let tab = Rect::from_center_size(board.center_top() + vec2(0.0, height * 0.28), size);
    ui.painter().rect_filled(tab, height / 2.0, rgb(palette::GOLD));
    paint::sketch(ui.painter(), |figure| {
        let centre = paint::place(tab.left_center() + vec2(height * 0.65, 0.0));
        let corners = [0.05, 0.3, 0.55, 0.8].map(|turn| centre + Xy::heading(turn) * (height * 0.42));
        figure.polygon(corners, palette::WHITE, palette::INK.pen(height * 0.05));
        figure.label(centre, "?", Type::bold(height * 0.5).centred());
        figure.label(centre + Xy::heading(0.25) * (height * 0.6), &words, style);
    });
    widgets::describe(ui, "hidden", tab, &words);
}
