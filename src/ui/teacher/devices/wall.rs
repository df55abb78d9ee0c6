//! A round's tab with every table, live.

use egui::{Ui, vec2};

use crate::{
    classroom::Round,
    i18n::t,
    session::devices::{Hosted, Link},
    ui::{
        Cx,
        common::words,
        route::{Route, TeacherRoute},
        theme::{M, S},
        watch::live::wall,
        widgets::{self, Button, Tone, parts},
    },
};

/// True when the teacher goes to seat a latecomer.
pub(in crate::ui::teacher) fn show(ui: &mut Ui, cx: &mut Cx, hosted: &Hosted, round: &Round) -> bool {
    let bottom = ui.available_rect_before_wrap().max.y - M;
    // A wall wants all the width that there is.
    widgets::page(ui, f32::MAX, |ui| {
        let waiting = hosted.pupils.iter().filter(|pupil| pupil.link != Link::NoDevice && pupil.table.is_none());
        let waiting = words::some_names(waiting.map(|pupil| pupil.name.as_str()));
        let goes_to_seat = !waiting.is_empty() && !round.timer.has_ended() && {
            let text = t!(cx.lang, "wall-unseated", names = waiting);
            parts::notice_with(ui, Tone::Warning, &text, Button::plain(t!(cx.lang, "wall-seat")))
        };
        // Measured from the top of the page, so that scrolling does not change it.
        let used = ui.cursor().min.y - ui.min_rect().min.y;
        let (width, room) = (ui.available_width(), bottom - ui.clip_rect().min.y - used - S);
        let (_, rect) = ui.allocate_space(vec2(width, room.max(wall::least_height(width, hosted.tables.len()))));
        if let Some(game) = wall::show(ui, cx, rect, (hosted, round), true) {
            cx.open(Route::Teacher(TeacherRoute::LiveTable(game)));
        }
        goes_to_seat
    })
}
