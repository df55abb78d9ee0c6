//! The projector's own window, and the choice of its monitor.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use egui::{CentralPanel, Frame, Key, Ui, ViewportBuilder, ViewportId};

use crate::{
    base::Lang,
    figure::palette,
    i18n::t,
    session::Session,
    ui::{Cx, Desktop, Monitor, SecondWindow, theme::rgb, widgets},
};

#[derive(Clone, Debug, PartialEq, Hash)]
enum Place {
    /// It fills the monitor with this ID.
    Monitor(String),
    /// An ordinary window, to move by hand.
    Window,
}

#[derive(Default)]
pub(super) struct ProjectorWindow {
    /// The window itself clears it, when it is closed from there.
    is_open: Arc<AtomicBool>,
    chosen: Option<Place>,
}

impl ProjectorWindow {
    pub(super) fn is_open(&self) -> bool {
        self.is_open.load(Relaxed)
    }

    /// The teacher's choice while it is there, or else a monitor that the teacher is not working on.
    fn place(&self, monitors: &[Monitor]) -> Place {
        match &self.chosen {
            Some(Place::Window) => Place::Window,
            Some(Place::Monitor(id)) if monitors.iter().any(|monitor| monitor.id == *id) => Place::Monitor(id.clone()),
            _ if monitors.len() < 2 => Place::Window,
            _ => {
                let other = monitors.iter().rfind(|monitor| !monitor.has_main_window);
                other.map_or(Place::Window, |monitor| Place::Monitor(monitor.id.clone()))
            }
        }
    }

    /// Its part of the projector's dialog.
    pub(super) fn form(&mut self, ui: &mut Ui, lang: Lang, monitors: &[Monitor]) {
        // Nothing tells the window that a projector has been plugged in.
        ui.ctx().request_repaint_after(Duration::from_secs(1));
        let (mut is_open, mut place) = (self.is_open(), self.place(monitors));
        let mut changed =
            widgets::toggle(ui, &mut is_open, &t!(lang, "projector-window"), &t!(lang, "projector-window-text"));
        if monitors.len() < 2 {
            widgets::note(ui, &t!(lang, "projector-one-monitor"));
        } else {
            widgets::label(ui, &t!(lang, "projector-where"));
            let option = |(number, monitor): (usize, &Monitor)| {
                let (name, [width, height]) = (t!(lang, "projector-monitor", number = number), monitor.pixels);
                let detail =
                    if monitor.has_main_window { t!(lang, "projector-this-one") } else { format!("{width}×{height}") };
                (Place::Monitor(monitor.id.clone()), format!("{name} · {detail}"))
            };
            let options = (1..).zip(monitors).map(option).chain([(Place::Window, t!(lang, "projector-loose"))]);
            changed |= widgets::choice(ui, &mut place, options);
        }
        if changed {
            self.is_open.store(is_open, Relaxed);
            self.chosen = (is_open || monitors.len() > 1).then_some(place);
        }
    }

    /// `None` while it is closed. It closes with its monitor, or the system would move it over the teacher's window.
    fn builder(&mut self, lang: Lang, monitors: &[Monitor]) -> Option<ViewportBuilder> {
        let title = format!("{} · {}", t!(lang, "projector"), t!(lang, "app-name"));
        let window = ViewportBuilder::default().with_title(title).with_app_id("tauler");
        let Some(Place::Monitor(id)) = &self.chosen else { return Some(window.with_inner_size([640.0, 400.0])) };
        let index = monitors.iter().find(|monitor| monitor.id == *id).map(|monitor| monitor.index);
        self.is_open.fetch_and(index.is_some(), Relaxed);
        // No size: egui would apply it after filling the monitor, which on Windows shrinks the window to a corner.
        index.map(|index| window.with_monitor(index))
    }

    /// Called in every frame. `paint` fills the window, also between the main one's frames, and can ask nothing of
    /// the shell.
    pub(super) fn keep(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        desktop: Option<&dyn Desktop>,
        paint: impl Fn(&mut Ui, &mut Cx) + Send + Sync + 'static,
    ) {
        let monitors = || desktop.map(Desktop::monitors).unwrap_or_default();
        let builder = if self.is_open() { self.builder(cx.lang, &monitors()) } else { None };
        let (is_open, wake) = (self.is_open.clone(), cx.wake.clone());
        let show = move |ui: &mut Ui, session: &mut Session| {
            let lang = session.lang();
            let cx = &mut Cx { session, lang, wake: &wake, class_view: true, requests: &mut Vec::new() };
            CentralPanel::no_frame().frame(Frame::new().fill(rgb(palette::TABLE))).show(ui, |ui| paint(ui, cx));
            if ui.input(|input| input.key_pressed(Key::F11)) {
                widgets::toggle_full_screen(ui);
            }
            if ui.input(|input| input.viewport().close_requested() || input.key_pressed(Key::Escape)) {
                is_open.store(false, Relaxed);
                wake();
            } else if has_moved(ui) {
                // Its monitor may have gone, which the main window's next frame finds out.
                wake();
            }
        };
        // Another place takes another window, since egui cannot move one out of full screen and back.
        let id = ViewportId::from_hash_of(("projector", &self.chosen));
        match (desktop, builder) {
            (Some(desktop), builder) => {
                desktop.keep_second_window(builder.map(|builder| SecondWindow { id, builder, show: Box::new(show) }));
            }
            // With no desktop, egui draws it inside the main window.
            (None, Some(builder)) => ui.ctx().show_viewport_immediate(id, builder, |ui, _| show(ui, cx.session)),
            (None, None) => {}
        }
    }
}

fn has_moved(ui: &Ui) -> bool {
    let (key, place) = (egui::Id::unique("projector's place"), ui.input(|input| input.viewport().outer_rect));
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(key), place) != place)
}

#[cfg(test)]
mod tests {
    use egui_kittest::{Harness, kittest::Queryable};

    use super::*;

    /// The main window is on the one called "laptop".
    fn monitors(ids: &[&str]) -> Vec<Monitor> {
        let monitor = |(index, id): (usize, &&str)| Monitor {
            id: (*id).into(),
            index,
            pixels: [1280, 800],
            has_main_window: *id == "laptop",
        };
        ids.iter().enumerate().map(monitor).collect()
    }

    /// Presses these in the form, in turn.
    fn after(presses: &[&str], monitors: &[Monitor]) -> ProjectorWindow {
        let form = |ui: &mut Ui, window: &mut ProjectorWindow| window.form(ui, Lang::En, monitors);
        let builder = Harness::builder().with_context_setup(crate::ui::install_theme);
        let mut harness = builder.build_ui_state(form, ProjectorWindow::default());
        for name in presses {
            harness.get_by_label_contains(name).click();
            harness.run_steps(8);
        }
        harness.into_state()
    }

    #[test]
    fn it_opens_away_from_the_teacher_with_no_size_of_its_own() {
        for (ids, index) in [(["laptop", "hdmi"], 1), (["hdmi", "laptop"], 0)] {
            let builder = after(&["Second window"], &monitors(&ids)).builder(Lang::En, &monitors(&ids)).unwrap();
            assert_eq!((builder.monitor, builder.inner_size), (Some(index), None));
        }
        let alone = monitors(&["laptop"]);
        assert_eq!(after(&["Second window"], &alone).builder(Lang::En, &alone).unwrap().monitor, None);
    }

    #[test]
    fn the_monitor_is_chosen_before_it_opens_and_it_closes_when_that_one_goes() {
        let three = monitors(&["laptop", "hdmi", "vga"]);
        assert!(!after(&["Screen 2"], &three).is_open());
        let mut window = after(&["Screen 2", "Second window"], &three);
        assert_eq!(window.builder(Lang::En, &three).unwrap().monitor, Some(1));
        assert_eq!(window.builder(Lang::En, &monitors(&["hdmi", "vga"])).unwrap().monitor, Some(0));
        assert!(window.builder(Lang::En, &monitors(&["laptop", "vga"])).is_none() && !window.is_open());
    }
}
