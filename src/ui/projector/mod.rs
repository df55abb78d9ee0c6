//! What the class sees: in a second window, or over the main one when the projector only mirrors.

mod scenes;

use egui::{CentralPanel, Frame, Key, Ui, ViewportBuilder, ViewportId, vec2};

use self::scenes::Stage;
use crate::{
    base::{Id, Lang},
    figure::palette,
    i18n::t,
    ui::{
        Cx,
        common::clock,
        route::Scene,
        theme::{M, S, rgb},
        widgets::{self, Button, Icon},
    },
};

fn scene_options(lang: Lang) -> [(Scene, String); 5] {
    [
        (Scene::Tables, t!(lang, "round-tables")),
        (Scene::Timer, t!(lang, "scene-timer")),
        (Scene::Board, t!(lang, "scene-board")),
        (Scene::Podium, t!(lang, "scene-podium")),
        (Scene::Pick, t!(lang, "scene-pick")),
    ]
}

/// None of it is stored, so the app never reopens on a projector that has been unplugged.
#[derive(Default)]
pub(super) struct Projector {
    is_class_view: bool,
    /// The monitor of the second window, while it is open.
    monitor: Option<usize>,
    scene: Scene,
    picked: Option<Id>,
    is_choosing: bool,
}

impl Projector {
    pub(super) fn is_class_view(&self) -> bool {
        self.is_class_view
    }

    /// Its one icon button in the top bar.
    pub(super) fn button(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_on = self.is_class_view || self.monitor.is_some();
        self.is_choosing |= Button::quiet(t!(cx.lang, "projector")).only(Icon::Screen).selected(is_on).clicked(ui);
    }

    /// Fills the main window, top bar included, in place of a screen that the class may not see.
    pub(super) fn show_class_view(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (stage, room) = (Stage::of(cx.session, self.scene), ui.available_rect_before_wrap());
        let (scene, bar) = room.split_top_bottom_at_y(room.max.y - 56.0);
        stage.show(ui, cx, scene, self.scene, self.picked);
        widgets::region(ui, "bar", bar.shrink2(vec2(M, 4.0)), |ui| {
            widgets::actions(ui, |ui| {
                ui.spacing_mut().item_spacing.x = S / 2.0;
                self.is_class_view &= !Button::plain(t!(cx.lang, "class-view-leave")).only(Icon::Close).clicked(ui);
                ui.add_space(S);
                let size = vec2(3.0 * 48.0, ui.available_height());
                match self.scene {
                    Scene::Pick => self.pick_button(ui, cx),
                    _ => {
                        _ = ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
                            clock::controls(ui, cx, stage.timer, true)
                        })
                    }
                }
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| self.choose_scene(ui, cx));
            });
        });
        clock::ask_if_overdue(ui, cx, stage.timer);
        self.is_class_view &= !ui.input(|input| input.key_pressed(Key::Escape));
    }

    fn choose_scene(&mut self, ui: &mut Ui, cx: &mut Cx) {
        for (scene, name) in scene_options(cx.lang) {
            if Button::plain(name).selected(scene == self.scene).clicked(ui) {
                self.set_scene(cx, scene);
            }
        }
    }

    fn pick_button(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if Button::primary(t!(cx.lang, "pick-again")).icon(Icon::Shuffle).clicked(ui) {
            self.set_scene(cx, Scene::Pick);
        }
    }

    fn set_scene(&mut self, cx: &mut Cx, scene: Scene) {
        self.scene = scene;
        if scene == Scene::Pick {
            self.picked = cx.session.settings().class.and_then(|class| cx.session.pick_pupil(class));
        }
    }

    /// Puts a scene before the class, wherever the class is looking.
    pub(super) fn present(&mut self, cx: &mut Cx, scene: Scene) {
        self.set_scene(cx, scene);
        self.is_class_view |= self.monitor.is_none();
    }

    /// Called in every frame: the key, dialogs and the second window.
    pub(super) fn update(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if ui.input(|input| input.key_pressed(Key::F9)) {
            (self.is_class_view, self.is_choosing) = (!self.is_class_view, false);
            ui.ctx().request_repaint();
        }
        if self.is_choosing {
            self.is_choosing &=
                !widgets::dialog(ui, "projector", &t!(cx.lang, "projector"), 600.0, |ui| self.form(ui, cx));
        }
        self.second_window(ui, cx);
    }

    fn form(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        widgets::label(ui, &t!(lang, "projector-scene"));
        ui.horizontal_wrapped(|ui| self.choose_scene(ui, cx));
        self.is_choosing &=
            !widgets::toggle(ui, &mut self.is_class_view, &t!(lang, "class-view"), &t!(lang, "class-view-text"));
        let mut is_open = self.monitor.is_some();
        widgets::toggle(ui, &mut is_open, &t!(lang, "projector-window"), &t!(lang, "projector-window-text"));
        self.monitor = is_open.then(|| self.monitor.unwrap_or(1));
        if let Some(monitor) = &mut self.monitor {
            widgets::choice(
                ui,
                monitor,
                (0..3_usize).map(|index| (index, t!(lang, "projector-monitor", number = index + 1))),
            );
        }
        widgets::actions(ui, |ui| {
            self.is_choosing &= !Button::primary(t!(lang, "done")).clicked(ui);
            if self.scene == Scene::Pick && is_open {
                self.pick_button(ui, cx);
            }
        });
    }

    /// On a monitor that is not there, it opens as an ordinary window.
    fn second_window(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(monitor) = self.monitor else { return };
        let title = format!("{} · {}", t!(cx.lang, "projector"), t!(cx.lang, "app-name"));
        let window = ViewportBuilder::default().with_title(title).with_inner_size([640.0, 400.0]).with_monitor(monitor);
        let is_closed = ui.ctx().show_viewport_immediate(ViewportId::from_hash_of("projector"), window, |ui, _| {
            let cx =
                &mut Cx { session: cx.session, lang: cx.lang, wake: cx.wake, class_view: true, requests: cx.requests };
            CentralPanel::no_frame().frame(Frame::new().fill(rgb(palette::TABLE))).show(ui, |ui| {
                Stage::of(cx.session, self.scene).show(ui, cx, ui.max_rect(), self.scene, self.picked);
            });
            if ui.input(|input| input.key_pressed(Key::F11)) {
                widgets::toggle_full_screen(ui);
            }
            ui.input(|input| input.viewport().close_requested() || input.key_pressed(Key::Escape))
        });
        if is_closed {
            self.monitor = None;
        }
    }
}
