//! Tutorials that are played, not read: one small task at a time on the real board.

mod exercise;
mod quixo;
mod squares;

use egui::{Rect, Ui, vec2};

use self::exercise::{Attempt, Exercise, Script};
use crate::{
    base::Lang,
    figure::{Type, palette, rules},
    game::GameKind,
    i18n::{self, t},
    ui::{
        Cx, Screen,
        common::stage::{self, Mood, Stage},
        paint,
        route::{PlayRoute, Route},
        theme::{BODY, TARGET, rgb, stroke},
        widgets::{self, Button, Icon},
    },
};

struct Tutorial {
    /// It was opened from the game's set-up, which is waiting beneath it.
    is_over_setup: bool,
    kind: GameKind,
    step: usize,
    /// None past the last step.
    exercise: Option<Box<dyn Exercise>>,
    attempt: Attempt,
    with_help: bool,
    /// By step.
    done: Vec<bool>,
}

pub(super) fn screen(kind: GameKind, is_over_setup: bool) -> Box<dyn Screen> {
    let steps = (0..).map_while(|step| exercise(kind, step)).count();
    let (exercise, done) = (exercise(kind, 0), vec![false; steps]);
    Box::new(Tutorial { is_over_setup, kind, step: 0, exercise, attempt: Attempt::Open, with_help: false, done })
}

fn exercise(kind: GameKind, step: usize) -> Option<Box<dyn Exercise>> {
    match kind {
        GameKind::Quixo => quixo::exercise(step),
        GameKind::Squares => squares::exercise(step),
    }
}

impl Screen for Tutorial {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "tutorial-of", game = i18n::game_name(self.kind))
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, mut stage) = (cx.lang, Stage::new(ui));
        let dots = stage.top(TARGET);
        let mut wanted = None;
        if let Some(exercise) = &mut self.exercise {
            let foot = stage.bottom(56.0);
            let attempt = exercise.show(ui, cx, &mut stage, !self.attempt.is_over(), self.with_help);
            self.attempt = attempt.inspect(|_| ui.ctx().request_repaint()).unwrap_or(self.attempt);
            self.done[self.step] |= self.attempt == Attempt::Done;
            say(ui, lang, &mut stage, exercise.script(), self.attempt);
            wanted = widgets::region(ui, "next", foot, |ui| self.button(ui, lang));
        } else {
            self.finish(ui, cx, &mut stage);
        }
        if let Some(step) = wanted.or(self.progress(ui, lang, dots)) {
            self.with_help &= step == self.step;
            (self.step, self.exercise, self.attempt) = (step, exercise(self.kind, step), Attempt::Open);
            ui.ctx().request_repaint();
        }
    }
}

impl Tutorial {
    /// Gives the step to start.
    fn button(&mut self, ui: &mut Ui, lang: Lang) -> Option<usize> {
        let (button, step) = match self.attempt {
            Attempt::Done => (Button::primary(t!(lang, "replay-next")).icon(Icon::Next), Some(self.step + 1)),
            Attempt::Missed => (Button::primary(t!(lang, "learn-retry")).icon(Icon::Undo), Some(self.step)),
            _ => (Button::plain(t!(lang, "tutorial-help")).icon(Icon::Bulb), None),
        };
        let clicked = button.large().width(ui.available_width()).clicked(ui);
        self.with_help |= clicked && step.is_none();
        if clicked { step } else { None }
    }

    /// A dot for each step. Gives the one that is touched.
    fn progress(&self, ui: &mut Ui, lang: Lang, rect: Rect) -> Option<usize> {
        let size = vec2(rect.width() / self.done.len() as f32, rect.height());
        let mut touched = None;
        for (step, &is_done) in self.done.iter().enumerate() {
            let cell = Rect::from_min_size(rect.min + vec2(size.x * step as f32, 0.0), size);
            let (fill, edge) = match (is_done, step == self.step) {
                (true, is_now) => (palette::PRIMARY, if is_now { palette::GOLD } else { palette::PRIMARY }),
                (false, true) => (palette::GOLD, palette::INK),
                (false, false) => (palette::PAPER, palette::LINE),
            };
            let name = t!(lang, "replay-step", step = step + 1, steps = self.done.len());
            let paint = |ui: &Ui, _: &_| {
                ui.painter().circle(cell.center(), 16.0, rgb(fill), stroke(2.5, edge));
                if is_done {
                    Icon::Check.paint(ui.painter(), cell.center(), 18.0, palette::WHITE);
                } else {
                    paint::caption(ui.painter(), cell, &(step + 1).to_string(), Type::bold(BODY).centred());
                }
            };
            if widgets::region(ui, ("step", step), cell, |ui| widgets::pressable(ui, size, &name, paint)).clicked() {
                touched = Some(step);
            }
        }
        touched
    }

    fn finish(&self, ui: &mut Ui, cx: &mut Cx, stage: &mut Stage) {
        let (cover, text) = match self.kind {
            GameKind::Quixo => (rules::quixo_cover(), t!(cx.lang, "tutorial-quixo-end")),
            GameKind::Squares => (rules::squares_cover(), t!(cx.lang, "tutorial-squares-end")),
        };
        paint::fitted(ui.painter(), &cover, stage.board);
        if stage.main_button(ui, Button::primary(t!(cx.lang, "tutorial-play")).icon(Icon::Play)) {
            cx.back();
            if !self.is_over_setup {
                cx.open(Route::Play(PlayRoute::SetUp(self.kind)));
            }
        }
        stage::speech(ui, "task", stage.top_share(0.5), Mood::Good, &t!(cx.lang, "tutorial-end"), &text);
        let (centre, radius) = (stage.column.center(), (stage.column.width() / 5.5).min(stage.column.height() / 2.4));
        paint::sketch(ui.painter(), |figure| {
            for (place, size) in [(-1.75, 0.66), (0.0, 1.0), (1.75, 0.66)] {
                figure.star(paint::place(centre + vec2(place, 1.0 - size) * radius), radius * size, palette::GOLD);
            }
        });
    }
}

fn say(ui: &Ui, lang: Lang, stage: &mut Stage, script: &Script, attempt: Attempt) {
    let reply = match attempt {
        Attempt::Open => None,
        Attempt::Refused(why) => Some((Mood::Oops, t!(lang, "learn-not-allowed"), i18n::refusal(why).text(lang))),
        Attempt::Missed => Some((Mood::Oops, t!(lang, "learn-almost"), script.tip.text(lang))),
        Attempt::Done => Some((Mood::Good, t!(lang, "learn-well-done"), script.praise.text(lang))),
    };
    // Under a card on a small screen there is room for one thing at a time.
    let has_room = stage.column.height() > 330.0;
    if has_room || reply.is_none() {
        let rect = if has_room { stage.top_share(0.52) } else { stage.column };
        stage::speech(ui, "task", rect, Mood::Task, &script.title.text(lang), &script.task.text(lang));
    }
    if let Some((mood, title, text)) = reply {
        stage::speech(ui, "reply", stage.column, mood, &title, &text);
    }
}
