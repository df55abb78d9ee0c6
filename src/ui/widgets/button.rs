//! Things to press.

use egui::{CursorIcon, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::{Icon, take_quick_clicks};
use crate::{
    figure::{Colour, Type, palette},
    ui::{
        paint,
        theme::{self, BODY, HEADING, RADIUS, S, TARGET, rgb, stroke},
    },
};

/// The height of the edge that makes a button look like a game piece.
const LIP: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Primary,
    Plain,
    Quiet,
    Danger,
}

#[must_use]
pub(in crate::ui) struct Button {
    kind: Kind,
    text: String,
    /// For screen readers, where the text alone is unclear or is not shown.
    name: Option<String>,
    icon: Option<Icon>,
    /// A small word under an icon that stands alone.
    caption: Option<String>,
    enabled: bool,
    selected: Option<bool>,
    large: bool,
    is_repeatable: bool,
    width: Option<f32>,
}

impl Button {
    fn new(kind: Kind, text: impl Into<String>) -> Self {
        Self {
            kind,
            text: text.into(),
            name: None,
            icon: None,
            caption: None,
            enabled: true,
            selected: None,
            large: false,
            is_repeatable: false,
            width: None,
        }
    }

    /// The one main button of a screen or dialog.
    pub(in crate::ui) fn primary(text: impl Into<String>) -> Self {
        Self::new(Kind::Primary, text)
    }

    pub(in crate::ui) fn plain(text: impl Into<String>) -> Self {
        Self::new(Kind::Plain, text)
    }

    /// With no outline, for bars and rows.
    pub(in crate::ui) fn quiet(text: impl Into<String>) -> Self {
        Self::new(Kind::Quiet, text)
    }

    pub(in crate::ui) fn danger(text: impl Into<String>) -> Self {
        Self::new(Kind::Danger, text)
    }

    pub(in crate::ui) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows the icon alone; the text becomes the name and the tooltip.
    pub(in crate::ui) fn only(self, icon: Icon) -> Self {
        Self { icon: Some(icon), name: self.name.or(Some(self.text)), text: String::new(), ..self }
    }

    /// As [`Self::only`], with a short word under the icon, where there is no room for the text.
    pub(in crate::ui) fn captioned(self, icon: Icon, word: String) -> Self {
        Self { caption: Some(word), ..self.only(icon) }
    }

    pub(in crate::ui) fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub(in crate::ui) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it an option that is on or off.
    pub(in crate::ui) fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub(in crate::ui) fn large(self) -> Self {
        Self { large: true, ..self }
    }

    /// Both clicks of a double click count: see [`take_quick_clicks`].
    pub(in crate::ui) fn repeatable(self) -> Self {
        Self { is_repeatable: true, ..self }
    }

    /// Text that is too long for it shrinks.
    pub(in crate::ui) fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub(in crate::ui) fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub(in crate::ui) fn show(self, ui: &mut Ui) -> Response {
        let (size, height, padding) = if self.large { (HEADING, 56.0, 26.0) } else { (BODY, TARGET, 14.0) };
        let padding = if self.selected.is_some() { 10.0 } else { padding };
        let icon_width = self.icon.map_or(0.0, |_| size + 3.0 + if self.text.is_empty() { 0.0 } else { S });
        let text_width = Type::bold(size).width(&self.text);
        let natural = if self.text.is_empty() { height } else { (icon_width + text_width + 2.0 * padding).max(height) };
        let width = self.width.unwrap_or(natural.min(ui.max_rect().width())).max(TARGET);
        let enabled = self.enabled && ui.is_enabled();
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, height), if enabled { Sense::click() } else { Sense::hover() });
        let name = self.name.as_ref().unwrap_or(&self.text);
        response
            .widget_info(|| WidgetInfo { selected: self.selected, ..WidgetInfo::labeled(Role::Button, enabled, name) });
        if !ui.is_rect_visible(rect) && !response.gained_focus() {
            return response;
        }
        if self.is_repeatable {
            take_quick_clicks(&response);
        }

        let (fill, edge, ink) = self.colours(enabled, response.hovered());
        let is_flat = self.kind == Kind::Quiet || self.selected.is_some() || !enabled;
        let sunk = if response.is_pointer_button_down_on() { LIP } else { 0.0 };
        let face = if is_flat { rect } else { rect.with_max_y(rect.max.y - LIP).translate(vec2(0.0, sunk)) };
        if !is_flat {
            ui.painter().rect_filled(rect.with_min_y(face.min.y), RADIUS, rgb(edge));
        }
        ui.painter().rect(face, RADIUS, rgb(fill), stroke(1.5, edge), StrokeKind::Inside);
        let text_width = (text_width + 1.0).min(width - icon_width - 2.0 * S);
        let left = face.center().x - (icon_width + if self.text.is_empty() { 0.0 } else { text_width }) / 2.0;
        if let Some(icon) = self.icon {
            let lift = if self.caption.is_some() { 7.0 } else { 0.0 };
            icon.paint(ui.painter(), pos2(left + (size + 3.0) / 2.0, face.center().y - lift), size + 3.0, ink);
        }
        if let Some(word) = &self.caption {
            let room = Rect::from_center_size(face.center() + vec2(0.0, 11.0), vec2(face.width() - 2.0, 16.0));
            paint::caption(ui.painter(), room, word, Type::bold(12.5).coloured(ink).centred());
        }
        let words =
            Rect::from_min_size(pos2(left + icon_width, face.min.y + 2.0), vec2(text_width, face.height() - 4.0));
        paint::caption(ui.painter(), words, &self.text, Type::bold(size).coloured(ink).centred());
        let response = if enabled { with_focus_ring(ui, response, RADIUS) } else { response };
        if self.text.is_empty() { response.on_hover_text(name) } else { response }
    }

    /// The fill, the edge and the ink.
    fn colours(&self, enabled: bool, hovered: bool) -> (Colour, Colour, Colour) {
        let solid = |colour: Colour| {
            (
                colour.mixed(palette::WHITE, if hovered { 0.07 } else { 0.0 }),
                colour.mixed(palette::INK, 0.45),
                palette::WHITE,
            )
        };
        let faint = palette::MUTED.mixed(palette::SAND, 0.4);
        match self.kind {
            Kind::Quiet if !enabled => (Colour::NONE, Colour::NONE, faint),
            _ if !enabled => (palette::SAND, palette::LINE, faint),
            _ if self.selected == Some(true) => (palette::PRIMARY, palette::PRIMARY, palette::WHITE),
            Kind::Primary => solid(palette::PRIMARY),
            Kind::Danger => solid(palette::DANGER),
            Kind::Plain if hovered => (palette::PRIMARY_SOFT, palette::PRIMARY, palette::INK),
            Kind::Plain => (palette::WHITE, palette::EDGE, palette::INK),
            Kind::Quiet => (palette::EDGE.faded(if hovered { 0.18 } else { 0.0 }), Colour::NONE, palette::INK),
        }
    }
}

pub(super) fn with_focus_ring(ui: &Ui, response: Response, radius: f32) -> Response {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, radius, stroke(2.5, palette::INK), StrokeKind::Outside);
        ui.painter().rect_stroke(response.rect, radius, stroke(2.0, palette::GOLD), StrokeKind::Inside);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A button that its caller paints; `paint` gets the response, whose `rect` is to be filled.
pub(in crate::ui) fn pressable(ui: &mut Ui, size: Vec2, name: &str, paint: impl FnOnce(&Ui, &Response)) -> Response {
    let response = ui.allocate_response(size.max(Vec2::ZERO), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    if ui.is_rect_visible(response.rect) {
        paint(ui, &response);
    }
    with_focus_ring(ui, response, RADIUS)
}

/// A large paper button; `paint` gets the room inside it.
pub(in crate::ui) fn tile(ui: &mut Ui, size: Vec2, name: &str, paint: impl FnOnce(&egui::Painter, Rect)) -> Response {
    pressable(ui, size, name, |ui, response| {
        let is_lifted = response.hovered() && !response.is_pointer_button_down_on();
        let rect = response.rect.translate(vec2(0.0, if is_lifted { -2.0 } else { 0.0 }));
        let outline = if response.hovered() { stroke(2.0, palette::PRIMARY) } else { stroke(1.5, palette::LINE) };
        ui.painter().add(theme::SHADOW.as_shape(response.rect, theme::M));
        ui.painter().rect(rect, theme::M, rgb(palette::PAPER), outline, StrokeKind::Inside);
        paint(ui.painter(), rect.shrink(RADIUS));
    })
}
