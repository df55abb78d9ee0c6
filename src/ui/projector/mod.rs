//! What the class sees: in a second window, or over the main one when the projector only mirrors.

mod mistake;
mod scenes;
mod window;

use egui::{Key, Ui, vec2};

use self::{scenes::Stage, window::ProjectorWindow};
use crate::{
    base::{Id, Lang},
    i18n::t,
    ui::{
        Cx, Desktop,
        common::clock,
        route::Scene,
        theme::{M, S},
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
    window: ProjectorWindow,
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
        let is_on = self.is_class_view || self.window.is_open();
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
                let size = vec2(clock::CONTROLS_WIDTH, ui.available_height());
                match &mut self.scene {
                    Scene::Pick => self.pick_button(ui, cx),
                    Scene::Mistake { is_settled, .. } => {
                        *is_settled |= Button::primary(t!(cx.lang, "mistake-settle")).enabled(!*is_settled).clicked(ui);
                    }
                    _ => {
                        _ = ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
                            clock::controls(ui, cx, stage.timer, true)
                        })
                    }
                }
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| self.choose_scene(ui, cx));
            });
        });
        clock::follow_space(ui, cx, stage.timer);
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
        self.is_class_view |= !self.window.is_open();
    }

    /// Called in every frame: the key, dialogs and the second window.
    pub(super) fn update(&mut self, ui: &mut Ui, cx: &mut Cx, desktop: Option<&dyn Desktop>) {
        if ui.input(|input| input.key_pressed(Key::F9)) {
            (self.is_class_view, self.is_choosing) = (!self.is_class_view, false);
            ui.ctx().request_repaint();
        }
        if self.is_choosing {
            self.is_choosing &=
                !widgets::dialog(ui, "projector", &t!(cx.lang, "projector"), 600.0, |ui| self.form(ui, cx, desktop));
        }
        let (scene, picked) = (self.scene, self.picked);
        self.window.keep(ui, cx, desktop, move |ui, cx| {
            Stage::of(cx.session, scene).show(ui, cx, ui.max_rect(), scene, picked)
        });
    }

    fn form(&mut self, ui: &mut Ui, cx: &mut Cx, desktop: Option<&dyn Desktop>) {
        let lang = cx.lang;
        widgets::label(ui, &t!(lang, "projector-scene"));
        ui.horizontal_wrapped(|ui| self.choose_scene(ui, cx));
        self.is_choosing &=
            !widgets::toggle(ui, &mut self.is_class_view, &t!(lang, "class-view"), &t!(lang, "class-view-text"));
        self.window.form(ui, lang, &desktop.map(Desktop::monitors).unwrap_or_default());
        widgets::actions(ui, |ui| {
            self.is_choosing &= !Button::primary(t!(lang, "done")).clicked(ui);
            if self.scene == Scene::Pick && self.window.is_open() {
                self.pick_button(ui, cx);
            }
        });
    }
}
