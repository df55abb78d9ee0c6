//! On a Wayland desktop the window goes through X11 where it can, since winit gets no dropped files from Wayland.

use std::{
    collections::HashMap,
    thread,
    time::{Duration, Instant},
};

use egui::{Context, RawInput, ViewportId};
use winit::platform::x11::EventLoopBuilderExtX11;

const FRAME: Duration = Duration::from_micros(16_667);

/// winit can be started only once, so X11 must answer before it is chosen.
pub(super) fn is_there() -> bool {
    let is_wayland =
        ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().filter_map(std::env::var_os).any(|name| !name.is_empty());
    is_wayland && x11rb::connect(None).is_ok()
}

/// Add [`FramePace`] to the window too.
pub(super) fn chosen(mut options: eframe::NativeOptions) -> eframe::NativeOptions {
    options.event_loop_builder = Some(Box::new(|builder| _ = builder.with_x11()));
    // Xwayland gives a hidden window one refresh a second, and waiting for it would stall the projector's too.
    options.glow_options.vsync = false;
    options
}

/// Holds each window to sixty frames a second, in place of the display. It has the start of each one's last frame.
#[derive(Default)]
pub(super) struct FramePace(HashMap<ViewportId, Instant>);

impl egui::Plugin for FramePace {
    fn debug_name(&self) -> &'static str {
        "frame pace"
    }

    fn input_hook(&mut self, _context: &Context, input: &mut RawInput) {
        if let Some(last) = self.0.get(&input.viewport_id) {
            thread::sleep(FRAME.saturating_sub(last.elapsed()));
        }
        self.0.insert(input.viewport_id, Instant::now());
    }
}
