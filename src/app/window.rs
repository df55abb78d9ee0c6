//! The eframe window around the shell: repainting, keeping the screen awake, and closing.

use std::{cell::Cell, rc::Rc};

use egui::{Context, ViewportBuilder, ViewportCommand};

use super::{awake::Awake, bell, desktop};
use crate::{cli, session::SharedSession, ui::Shell};

pub(super) fn options(renderer: eframe::Renderer) -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default();
    // No position is remembered, so the window can never come back on a projector that has gone.
    let viewport = ViewportBuilder::default()
        .with_title("Tauler")
        .with_app_id("tauler")
        .with_icon(icon)
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([640.0, 480.0])
        .with_clamp_size_to_monitor_size(true)
        .with_maximized(true);
    eframe::NativeOptions { viewport, renderer, persist_window: false, ..Default::default() }
}

pub(super) struct Window<'a> {
    shell: Shell,
    session: &'a SharedSession,
    has_painted: &'a mut bool,
    awake: Option<Awake>,
    /// The teacher has chosen to leave although a save is failing, or devices are connected.
    is_leaving: Rc<Cell<bool>>,
}

impl<'a> Window<'a> {
    pub(super) fn new(shell: Shell, session: &'a SharedSession, has_painted: &'a mut bool) -> Self {
        Self { shell, session, has_painted, awake: None, is_leaving: Rc::default() }
    }
}

impl eframe::App for Window<'_> {
    /// This also runs while the window is minimised.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.follow_timers(ctx);

        if ctx.input(|input| input.viewport().close_requested()) && !self.is_leaving.get() {
            let (is_leaving, window) = (self.is_leaving.clone(), ctx.clone());
            let leave = move || {
                is_leaving.set(true);
                window.send_viewport_cmd(ViewportCommand::Close);
            };
            if !self.shell.may_close(&self.session.lock(), leave) {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        if !*self.has_painted && ui.ctx().cumulative_frame_nr() > 0 {
            *self.has_painted = true;
            // Some window managers ignore the request while the window is still hidden.
            ui.ctx().send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        // The session is free again before eframe paints, which may wait for the display.
        self.shell.show(ui, &mut self.session.lock());
        self.shell.take_sounds().into_iter().for_each(bell::play);
        // A click in this frame may have started a timer.
        self.follow_timers(ui.ctx());
    }

    /// Cmd-Q comes straight here, with no request to close, and the process then ends without dropping anything.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        let mut session = self.session.lock();
        if let Err(failure) = session.finish() {
            cli::complain(&failure, session.lang());
        }
    }
}

impl Window<'_> {
    fn follow_timers(&mut self, ctx: &Context) {
        let session = self.session.lock();
        let is_needed = session.next_digit().is_some() || session.has_connected_devices();
        self.awake = is_needed.then(|| self.awake.take().unwrap_or_else(Awake::start));
        desktop::follow_timers(ctx, &session);
    }
}
