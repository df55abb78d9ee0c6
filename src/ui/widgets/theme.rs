//! Fonts, sizes and egui's own style. The colours are in `figure::palette`.

use std::sync::{Arc, LazyLock};

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Shadow, Stroke, TextStyle, Vec2,
    vec2,
};

use crate::figure::{Colour, Weight, palette};

/// The spacing scale.
pub(in crate::ui) const S: f32 = 8.0;
pub(in crate::ui) const M: f32 = 16.0;
pub(in crate::ui) const L: f32 = 24.0;
/// The least height and width of anything that is touched.
pub(in crate::ui) const TARGET: f32 = 44.0;
pub(in crate::ui) const RADIUS: f32 = 12.0;

pub(in crate::ui) const SMALL: f32 = 15.0;
pub(in crate::ui) const BODY: f32 = 17.0;
pub(in crate::ui) const HEADING: f32 = 21.0;
pub(in crate::ui) const TITLE: f32 = 26.0;

/// Screens are laid out for this much room, and magnified on anything larger.
const DESIGN_SIZE: Vec2 = vec2(1024.0, 740.0);

pub(in crate::ui) const SHADOW: Shadow =
    Shadow { offset: [0, 3], blur: 10, spread: 0, color: Color32::from_rgba_premultiplied(22, 14, 4, 30) };

pub(in crate::ui) fn rgb(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub(in crate::ui) fn stroke(width: f32, colour: Colour) -> Stroke {
    Stroke::new(width, rgb(colour))
}

fn family(weight: Weight) -> FontFamily {
    static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));
    if weight == Weight::Bold { BOLD.clone() } else { FontFamily::Proportional }
}

pub(in crate::ui) fn font(size: f32, weight: Weight) -> FontId {
    FontId::new(size, family(weight))
}

/// Must come before the first frame.
pub(crate) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for weight in [Weight::Regular, Weight::Bold] {
        let name = format!("Nunito {weight:?}");
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(weight.font_file())));
        fonts.families.insert(family(weight), [name].into_iter().chain(fallbacks.clone()).collect());
    }
    ctx.set_fonts(fonts);
    ctx.add_plugin(SmallAtlas);
    ctx.add_plugin(super::slips::Slips::default());
    ctx.set_theme(egui::Theme::Light);
    ctx.all_styles_mut(restyle);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A finger on a whiteboard slides and lingers, and a long touch must not become a right click.
        options.input_options.max_click_dist = 24.0;
        options.input_options.max_click_duration = 3600.0;
    });
}

/// egui makes its glyph atlas as wide as the driver allows, which can take a hundred megabytes.
struct SmallAtlas;

impl egui::Plugin for SmallAtlas {
    fn debug_name(&self) -> &'static str {
        "small atlas"
    }

    fn input_hook(&mut self, _ctx: &Context, input: &mut egui::RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }
}

fn restyle(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Small, font(SMALL, Weight::Regular)),
        (TextStyle::Body, font(BODY, Weight::Regular)),
        (TextStyle::Monospace, font(BODY, Weight::Regular)),
        (TextStyle::Button, font(BODY, Weight::Bold)),
        (TextStyle::Heading, font(HEADING, Weight::Bold)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(S, S);
    spacing.button_padding = vec2(14.0, 10.0);
    spacing.interact_size = vec2(TARGET, TARGET);
    spacing.combo_height = 420.0;
    spacing.scroll =
        egui::style::ScrollStyle { bar_width: 10.0, foreground_color: false, ..egui::style::ScrollStyle::solid() };

    let mut visuals = egui::Visuals::light();
    visuals.weak_text_color = Some(rgb(palette::MUTED));
    visuals.panel_fill = rgb(palette::TABLE);
    visuals.window_fill = rgb(palette::PAPER);
    visuals.extreme_bg_color = rgb(palette::SAND);
    visuals.text_edit_bg_color = Some(Color32::WHITE);
    visuals.faint_bg_color = rgb(palette::SAND.faded(0.5));
    visuals.window_stroke = stroke(1.0, palette::LINE);
    visuals.menu_corner_radius = RADIUS.into();
    visuals.popup_shadow = SHADOW;
    visuals.selection.bg_fill = rgb(palette::PRIMARY_SOFT.mixed(palette::PRIMARY, 0.12));
    visuals.selection.stroke = stroke(2.5, palette::PRIMARY);
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    // A blinking caret would keep an idle laptop repainting.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = stroke(2.0, palette::INK);
    let widgets = &mut visuals.widgets;
    for (state, fill, outline) in [
        (&mut widgets.noninteractive, palette::PAPER, stroke(1.0, palette::LINE)),
        (&mut widgets.inactive, palette::WHITE, stroke(1.5, palette::EDGE)),
        (&mut widgets.hovered, palette::PRIMARY_SOFT, stroke(1.5, palette::PRIMARY)),
        (&mut widgets.active, palette::PRIMARY_SOFT, stroke(2.5, palette::PRIMARY)),
        (&mut widgets.open, palette::WHITE, stroke(2.5, palette::PRIMARY)),
    ] {
        *state = egui::style::WidgetVisuals {
            // This one colours a scroll bar's handle.
            bg_fill: rgb(palette::EDGE),
            weak_bg_fill: rgb(fill),
            bg_stroke: outline,
            corner_radius: CornerRadius::same(10),
            fg_stroke: stroke(2.0, palette::INK),
            expansion: 0.0,
        };
    }
    style.visuals = visuals;
}

/// Magnifies everything with the window, times the teacher's text size.
pub(in crate::ui) fn fit_zoom(ctx: &Context, text_size: u32) {
    let room = ctx.content_rect().size() * ctx.zoom_factor();
    let to_fill = (room / DESIGN_SIZE).min_elem().max(1.0);
    // Whatever is asked for, no screen gets less room than it can be laid out in.
    let most = (room / vec2(840.0, 580.0)).min_elem();
    let zoom = ((to_fill * text_size as f32 / 100.0).min(most).max(0.5) * 20.0 + 0.1).floor() / 20.0;
    if (zoom - ctx.zoom_factor()).abs() > 0.01 {
        ctx.set_zoom_factor(zoom);
    }
}
