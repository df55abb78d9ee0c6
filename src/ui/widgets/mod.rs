//! The few controls that every screen is built from. Each has a label, a focus ring and a 44-point target.

mod button;
mod icon;
mod input;
mod layout;
pub(super) mod paint;
pub(super) mod parts;
mod slips;
mod text;
pub(super) mod theme;

pub(super) use button::{Button, pressable, tile};
pub(super) use icon::Icon;
pub(super) use input::{
    bare_field, choice, dropdown, entered, focus_first, hold_touches, stepper, text_area, text_field, toggle,
};
pub(super) use layout::{
    actions, columns, dialog, footer, page, panel, picture, region, scroll, set_toast_place, set_visit, sheet,
    toast_place, toggle_full_screen,
};
pub(super) use slips::take_quick_clicks;
pub(super) use text::{Tone, announce, body, describe, heading, label, note, notice};
