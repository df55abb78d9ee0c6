//! A few words over the foot of the screen, or over a game's banner, with a way to undo what they tell or to open the
//! file that they name.

use std::{path::PathBuf, time::Duration};

use egui::{Align2, Area, Frame, Id, Order, Ui, vec2};

use super::launcher::is_document;
use crate::{
    classroom::Moment,
    figure::{Type, palette},
    i18n::{Message, msg, t},
    session::{Announcement, Direction, Offer},
    ui::{
        Cx,
        common::history,
        paint,
        screen::Deed,
        theme::{self, M, TARGET, rgb},
        widgets::{self, Button, Icon},
    },
};

pub(super) struct Toast {
    message: Message,
    undo: Option<Deed>,
    offer: Option<Offer>,
    saved: Option<PathBuf>,
    until: Moment,
    /// Whether it first appeared in the class view. Any other may name a pupil, or a result of theirs.
    is_for_class: Option<bool>,
}

/// The room for Undo and the cross, with the margins.
const BUTTONS: f32 = 230.0;

enum Answer {
    Undo,
    Offer,
    Open(PathBuf),
    Dismiss,
}

impl Toast {
    pub(super) fn new(message: Message, undo: Option<Deed>, now: Moment) -> Self {
        let until = now + if undo.is_some() { 15_000 } else { 5_000 };
        Self { until, message, undo, offer: None, saved: None, is_for_class: None }
    }

    pub(super) fn of_saved(file: PathBuf, now: Moment) -> Self {
        let told = Self::new(msg!("file-saved", file = file.as_path()), None, now);
        Self { saved: Some(file), until: now + 15_000, ..told }
    }

    fn has_buttons(&self) -> bool {
        self.undo.is_some() || self.saved.is_some()
    }

    pub(super) fn of(Announcement { text, change, offer }: Announcement, now: Moment) -> Self {
        let undo: Deed = Box::new(move |cx| history::retrace(cx, change, Direction::Undo));
        Self { offer, ..Self::new(text, Some(undo), now) }
    }

    /// Gives itself back while it lasts.
    pub(super) fn show(mut self, ui: &Ui, cx: &mut Cx) -> Option<Self> {
        let left = self.until - cx.session.now();
        let is_for_class = *self.is_for_class.get_or_insert(cx.class_view);
        if left <= 0 || (cx.class_view && !is_for_class) || (cx.is_locked() && self.has_buttons()) {
            return None;
        }
        ui.ctx().request_repaint_after(Duration::from_millis(left as u64));
        let area = Area::new(Id::unique("toast")).order(Order::Foreground);
        // A finger on its way to the board's last row must not land on Undo.
        let (area, room) = match widgets::toast_place(ui) {
            Some(banner) => (area.pivot(Align2::CENTER_CENTER).fixed_pos(banner.center()), banner.width() - BUTTONS),
            None => (area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -80.0)), 620.0),
        };
        let frame = Frame::new()
            .fill(rgb(palette::GOLD_SOFT))
            .stroke(theme::stroke(2.0, palette::GOLD))
            .corner_radius(M)
            .inner_margin(vec2(M, 6.0))
            .shadow(theme::SHADOW);
        // With nothing to press, it lets touches through to what lies beneath.
        let shown = area
            .interactable(self.has_buttons())
            .show(ui.ctx(), |ui| frame.show(ui, |ui| ui.horizontal(|ui| self.contents(ui, cx, room)).inner).inner);
        match (shown.inner, self) {
            (None, toast) => return Some(toast),
            (Some(Answer::Undo), Self { undo: Some(undo), .. }) => undo(cx),
            (Some(Answer::Offer), Self { offer: Some(offer), .. }) => history::take_offer(cx, &offer),
            (Some(Answer::Open(path)), _) => cx.launch(path),
            (Some(_), _) => {}
        }
        ui.ctx().request_repaint();
        None
    }

    fn contents(&self, ui: &mut Ui, cx: &Cx, room: f32) -> Option<Answer> {
        let (lang, style) = (cx.lang, Type::bold(theme::BODY));
        let room = if self.offer.is_some() || self.saved.is_some() { 400.0 } else { room.max(200.0) };
        let text = self.message.text(lang);
        let (id, rect) = ui.allocate_space(vec2((style.width(&text) + 2.0).min(room), TARGET));
        paint::caption(ui.painter(), rect, &text, style);
        widgets::announce(ui, id, rect, &text);
        if !self.has_buttons() {
            return None;
        }
        let mut buttons = Vec::new();
        if let Some(offer) = &self.offer {
            let text = offer.text.text(lang);
            let width = (style.width(&text) + 30.0).min(320.0);
            buttons.push((Button::primary(text).width(width), Answer::Offer));
        }
        if self.undo.is_some() {
            buttons.push((Button::plain(t!(lang, "undo")).icon(Icon::Undo), Answer::Undo));
        }
        if let Some(file) = &self.saved {
            if is_document(file) {
                buttons.push((Button::primary(t!(lang, "open")), Answer::Open(file.clone())));
            }
            let folder = file.parent().unwrap_or(file).to_owned();
            buttons.push((Button::plain(t!(lang, "settings-open-folder")).icon(Icon::Folder), Answer::Open(folder)));
        }
        buttons.push((Button::quiet(t!(lang, "dismiss")).only(Icon::Close), Answer::Dismiss));
        buttons
            .into_iter()
            .fold(None, |chosen, (button, answer)| if button.clicked(ui) { Some(answer) } else { chosen })
    }
}
