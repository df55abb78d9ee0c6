//! What the class sees: in a second window, or over the main one when the projector only mirrors.

mod live;
mod mistake;
mod scenes;
mod window;

use egui::{Key, Ui, vec2};

use self::{scenes::Stage, window::ProjectorWindow};
use crate::{
    base::Id,
    classroom::{RoundRef, TimerAct},
    figure::Type,
    i18n::t,
    session::Session,
    ui::{
        Cx, Desktop,
        common::clock,
        route::{CloseUp, Scene},
        theme::{BODY, M, S},
        watch::live::hold,
        widgets::{self, Button, Icon},
    },
};

fn scene_options(cx: &Cx) -> Vec<(Scene, String)> {
    let (lang, mut options) = (cx.lang, Vec::new());
    if cx.session.hosted_lesson().is_some() {
        options.extend([(Scene::Join, t!(lang, "scene-join")), (Scene::Wall, t!(lang, "wall"))]);
    }
    options.extend([
        (Scene::Tables, t!(lang, "round-tables")),
        (Scene::Timer, t!(lang, "scene-timer")),
        (Scene::Board, t!(lang, "scene-board")),
        (Scene::Podium, t!(lang, "scene-podium")),
        (Scene::Pick, t!(lang, "scene-pick")),
    ]);
    options
}

/// None of it is stored, so the app never reopens on a projector that has been unplugged.
#[derive(Default)]
pub(super) struct Projector {
    is_class_view: bool,
    window: ProjectorWindow,
    scene: Scene,
    picked: Option<Id>,
    is_choosing: bool,
    /// The round on devices, while it waits for its clock.
    waiting: Option<RoundRef>,
}

impl Projector {
    pub(super) fn is_class_view(&self) -> bool {
        self.is_class_view
    }

    /// Its one button in the top bar.
    pub(super) fn button(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_on = self.is_class_view || self.window.is_open();
        let name = t!(cx.lang, "projector");
        self.is_choosing |=
            Button::quiet(&name).captioned(Icon::Projector, name).width(70.0).selected(is_on).clicked(ui);
    }

    /// Fills the main window, top bar included, in place of a screen that the class may not see.
    pub(super) fn show_class_view(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (mut stage, room) = (Stage::of(cx.session, self.scene), ui.available_rect_before_wrap());
        stage.is_touchable = true;
        let (scene, bar) = room.split_top_bottom_at_y(room.max.y - 56.0);
        let next = stage.show(ui, cx, scene, self.scene, self.picked);
        if std::mem::replace(&mut self.scene, next) != next {
            ui.ctx().request_repaint();
        }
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
                    Scene::Join | Scene::Wall if self.waiting.is_some() => {
                        if Button::primary(t!(cx.lang, "round-start")).icon(Icon::Play).clicked(ui) {
                            cx.session.timer_act(stage.timer, TimerAct::Start);
                        }
                    }
                    _ => {
                        _ = ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
                            clock::controls(ui, cx, stage.timer, true)
                        })
                    }
                }
                if let Some(hosted) = &stage.hosted {
                    hold::button(ui, cx, hosted.is_held, hold::Size::Icon);
                }
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| self.choose_scene(ui, cx));
            });
        });
        clock::follow_space(ui, cx, stage.timer);
        clock::ask_if_overdue(ui, cx, stage.timer);
        self.is_class_view &= !ui.input(|input| input.key_pressed(Key::Escape));
    }

    fn choose_scene(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let options = scene_options(cx);
        let width = |name: &str| Type::bold(BODY).width(name) + 20.0;
        let room = ui.available_width() - ui.spacing().item_spacing.x * options.len() as f32;
        // In the class view's bar they all share one row, however narrow.
        let squeeze = (room / options.iter().map(|(_, name)| width(name)).sum::<f32>()).min(1.0);
        let squeeze = if ui.layout().main_wrap { 1.0 } else { squeeze };
        for (scene, name) in options {
            if Button::plain(&name).width(width(&name) * squeeze).selected(scene == self.scene).clicked(ui) {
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

    /// If the class is looking at that table, it follows the teacher through its steps.
    pub(super) fn steer(&mut self, close_up: CloseUp) {
        if matches!(self.scene, Scene::Table(shown) if shown.game == close_up.game) {
            self.scene = Scene::Table(close_up);
        }
    }

    /// The code gives way to the wall when the round starts, and a scene of devices goes when they do.
    fn follow_devices(&mut self, session: &Session) {
        let (lesson, at) = (session.hosted_lesson(), session.hosted_round());
        let round = lesson.as_ref().zip(at).and_then(|(lesson, at)| lesson.round(at.round));
        let is_waiting = round.is_some_and(|round| round.is_fresh() && !round.tables.is_empty());
        let waited = std::mem::replace(&mut self.waiting, if is_waiting { at } else { None });
        self.scene = match self.scene {
            Scene::Join | Scene::Wall | Scene::Table(_) if lesson.is_none() => Scene::Tables,
            Scene::Join if waited == at && round.is_some_and(|round| round.timer.is_running()) => Scene::Wall,
            Scene::Table(shown) if at.is_none_or(|at| at.timer() != shown.game.timer()) => Scene::Wall,
            scene => scene,
        };
    }

    /// Called in every frame: the key, dialogs and the second window.
    pub(super) fn update(&mut self, ui: &mut Ui, cx: &mut Cx, desktop: Option<&dyn Desktop>) {
        if ui.input(|input| input.key_pressed(Key::F9)) {
            (self.is_class_view, self.is_choosing) = (!self.is_class_view, false);
            ui.ctx().request_repaint();
        }
        if self.is_choosing {
            self.is_choosing &=
                !widgets::dialog(ui, "projector", &t!(cx.lang, "projector"), 680.0, |ui| self.form(ui, cx, desktop));
        }
        let before = (self.scene, self.waiting);
        self.follow_devices(cx.session);
        if before != (self.scene, self.waiting) {
            ui.ctx().request_repaint();
        }
        let (scene, picked) = (self.scene, self.picked);
        self.window.keep(ui, cx, desktop, move |ui, cx| {
            Stage::of(cx.session, scene).show(ui, cx, ui.max_rect(), scene, picked);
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
