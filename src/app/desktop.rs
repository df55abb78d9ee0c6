//! The real windows and monitors.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use egui::{Context, UserAttentionType, ViewportCommand, ViewportId, mutex::Mutex};
use winit::monitor::MonitorHandle;

use crate::{
    session::{Session, SharedSession},
    ui::{Desktop, Monitor, SecondWindow},
};

/// The open windows, for any thread to call on. Each call names its window, since egui would otherwise take the one
/// that happens to be painting.
#[derive(Clone, Default)]
pub(super) struct Windows(Arc<Mutex<Option<Open>>>);

#[derive(Clone)]
struct Open {
    context: Context,
    second: Option<ViewportId>,
}

impl Windows {
    pub(super) fn set(&self, context: &Context, second: Option<ViewportId>) {
        *self.0.lock() = Some(Open { context: context.clone(), second });
    }

    pub(super) fn repaint(&self) {
        // Held throughout, so that a window that has just closed is not asked for.
        if let Some(Open { context, second }) = &*self.0.lock() {
            [ViewportId::ROOT].into_iter().chain(*second).for_each(|window| context.request_repaint_of(window));
        }
    }

    pub(super) fn ask_for_attention(&self) {
        if let Some(Open { context, .. }) = &*self.0.lock() {
            let command = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
            context.send_viewport_cmd_to(ViewportId::ROOT, command);
        }
    }
}

/// Has the window that is painting paint again when a timer's digits change.
pub(super) fn follow_timers(context: &Context, session: &Session) {
    if let Some(delay) = session.next_digit() {
        // egui wakes a frame's length early, which would take a second frame to show the new digit.
        let early = Duration::from_secs_f32(context.input(|input| input.predicted_dt).clamp(0.0, 0.1));
        context.request_repaint_after(Duration::from_millis(delay + 5) + early);
    }
}

pub(super) struct RealDesktop {
    pub(super) context: Context,
    /// Weak, since the window closes only once nobody holds it.
    pub(super) main: Weak<winit::window::Window>,
    pub(super) windows: Windows,
    pub(super) session: SharedSession,
}

impl Desktop for RealDesktop {
    fn monitors(&self) -> Vec<Monitor> {
        let Some(main) = self.main.upgrade() else { return Vec::new() };
        let all: Vec<MonitorHandle> = main.available_monitors().collect();
        let main_corner = main.current_monitor().map(|monitor| monitor.position());
        let monitor = |(index, handle): (usize, &MonitorHandle)| {
            let (earlier, corner) = (&all[..index], handle.position());
            // On X11 a mirror is listed apart, and on Wayland winit lists each monitor twice.
            if earlier.iter().any(|other| other.position() == corner) {
                return None;
            }
            // On macOS, monitors of one model have one name.
            let namesakes = earlier.iter().filter(|other| other.name() == handle.name()).count();
            Some(Monitor {
                id: format!("{} {namesakes}", handle.name().unwrap_or_default()),
                index,
                pixels: handle.size().into(),
                has_main_window: main_corner == Some(corner),
            })
        };
        all.iter().enumerate().filter_map(monitor).collect()
    }

    fn file_dialog(&self) -> rfd::FileDialog {
        match self.main.upgrade() {
            Some(main) => rfd::FileDialog::new().set_parent(&*main),
            None => rfd::FileDialog::new(),
        }
    }

    /// A deferred viewport: an immediate one paints only within the main window's frame, so it would freeze while that
    /// is hidden, and would wait for the display with the session locked.
    fn keep_second_window(&self, window: Option<SecondWindow>) {
        self.windows.set(&self.context, window.as_ref().map(|window| window.id));
        let Some(SecondWindow { id, builder, show }) = window else { return };
        let session = self.session.clone();
        self.context.show_viewport_deferred(id, builder, move |ui, _| {
            let mut session = session.lock();
            show(ui, &mut session);
            follow_timers(ui.ctx(), &session);
        });
        // The teacher may have changed what it shows.
        self.context.request_repaint_of(id);
    }
}
