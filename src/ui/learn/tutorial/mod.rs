//! Tutorials that are played, not read: one small task at a time on the real board.

mod exercise;
mod quixo;
mod squares;
mod squares_steps;

use egui::{Rect, Ui, vec2};

use self::exercise::{Attempt, Exercise};
use super::stars::{self, Stars};
use crate::{
    base::Lang,
    classroom::Feat,
    figure::{Type, palette, rules},
    game::GameKind,
    i18n::{self, t},
    ui::{
        Cx, Screen, Sound,
        common::stage::{self, Mood, Stage},
        paint,
        route::{PlayRoute, Route},
        theme::{BODY, HEADING, M, TARGET, rgb, stroke},
        widgets::{self, Button, Icon},
    },
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    NotDone,
    Helped,
    /// Done without "Show me". Only these count for stars.
    Alone,
}

struct Tutorial {
    /// It was opened from the game's set-up, which is waiting beneath it.
    is_over_setup: bool,
    kind: GameKind,
    step: usize,
    /// None past the last step.
    exercise: Option<Box<dyn Exercise>>,
    attempt: Attempt,
    /// By step: "Show me" holds until the step has been done with it.
    with_help: Vec<bool>,
    /// By step.
    marks: Vec<Mark>,
    best: Stars,
}

pub(super) fn screen(kind: GameKind, is_over_setup: bool) -> Box<dyn Screen> {
    let steps = (0..).map_while(|step| exercise(kind, step)).count();
    let (exercise, marks) = (exercise(kind, 0), vec![Mark::NotDone; steps]);
    Box::new(Tutorial {
        is_over_setup,
        kind,
        step: 0,
        exercise,
        attempt: Attempt::Open,
        with_help: vec![false; steps],
        marks,
        best: Stars::default(),
    })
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

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (_, rect) = ui.allocate_space(vec2(stars::ROW_WIDTH, TARGET));
        let earned = cx.session.album().stars_of(Feat::Tutorial(self.kind));
        self.best.show_row(ui, cx, rect, earned);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (_, strip) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        let (lang, mut stage) = (cx.lang, Stage::new(ui));
        let wanted = if let Some(exercise) = &mut self.exercise {
            let foot = stage.bottom(56.0);
            let attempt = exercise.show(ui, cx, &mut stage, !self.attempt.is_over(), self.with_help[self.step]);
            self.attempt = attempt.inspect(|_| ui.ctx().request_repaint()).unwrap_or(self.attempt);
            say(ui, lang, &mut stage, exercise.as_ref(), self.attempt);
            if attempt == Some(Attempt::Done) {
                self.mark(cx);
            }
            widgets::region(ui, "next", foot, |ui| self.button(ui, lang))
        } else {
            self.finish(ui, cx, &mut stage)
        };
        if let Some(step) = wanted.or(self.progress(ui, lang, strip)) {
            if self.attempt == Attempt::Done {
                self.with_help[self.step] = false;
            }
            (self.step, self.exercise, self.attempt) = (step, exercise(self.kind, step), Attempt::Open);
            ui.ctx().request_repaint();
        }
    }
}

impl Tutorial {
    fn done_alone(&self) -> usize {
        self.marks.iter().filter(|&&mark| mark == Mark::Alone).count()
    }

    /// One for each third of the steps.
    fn stars(&self) -> u8 {
        (usize::from(Feat::STARS) * self.done_alone() / self.marks.len()) as u8
    }

    fn mark(&mut self, cx: &mut Cx) {
        self.marks[self.step] =
            self.marks[self.step].max(if self.with_help[self.step] { Mark::Helped } else { Mark::Alone });
        cx.session.award(Feat::Tutorial(self.kind), self.stars());
        cx.game_sound(Sound::square());
    }

    /// Gives the step to start.
    fn button(&mut self, ui: &mut Ui, lang: Lang) -> Option<usize> {
        let (button, step) = match self.attempt {
            Attempt::Done => (Button::primary(t!(lang, "replay-next")).icon(Icon::Next), Some(self.step + 1)),
            Attempt::Missed => (Button::primary(t!(lang, "learn-retry")).icon(Icon::Undo), Some(self.step)),
            _ => (Button::plain(t!(lang, "tutorial-help")).icon(Icon::Bulb), None),
        };
        let clicked = button.large().width(ui.available_width()).clicked(ui);
        self.with_help[self.step] |= clicked && step.is_none();
        if clicked { step } else { None }
    }

    /// A dot for each step. Gives the one that is touched.
    fn progress(&self, ui: &mut Ui, lang: Lang, rect: Rect) -> Option<usize> {
        let steps = self.marks.len();
        let size = vec2(((rect.width() - 2.0 * M) / steps as f32).min(72.0), rect.height());
        let rect = Rect::from_center_size(rect.center(), vec2(size.x * steps as f32, size.y));
        let ends = [rect.left_center() + vec2(size.x / 2.0, 0.0), rect.right_center() - vec2(size.x / 2.0, 0.0)];
        ui.painter().line_segment(ends, stroke(4.0, palette::LINE));
        let mut touched = None;
        for (step, &mark) in self.marks.iter().enumerate() {
            let cell = Rect::from_min_size(rect.min + vec2(size.x * step as f32, 0.0), size);
            let (fill, edge) = match (mark, step == self.step) {
                (Mark::Alone, is_now) => (palette::PRIMARY, if is_now { palette::GOLD } else { palette::PRIMARY }),
                (_, true) => (palette::GOLD, palette::INK),
                (Mark::Helped, false) => (palette::PRIMARY_SOFT, palette::PRIMARY),
                (Mark::NotDone, false) => (palette::PAPER, palette::LINE),
            };
            let name = t!(lang, "replay-step", step = step + 1, steps = steps);
            let paint = |ui: &Ui, _: &_| {
                ui.painter().circle(cell.center(), 18.0, rgb(fill), stroke(2.5, edge));
                if mark == Mark::Alone {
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

    /// Gives the step to go back to.
    fn finish(&self, ui: &mut Ui, cx: &mut Cx, stage: &mut Stage) -> Option<usize> {
        let lang = cx.lang;
        let (cover, text) = match self.kind {
            GameKind::Quixo => (rules::quixo_cover(), t!(lang, "tutorial-quixo-end")),
            GameKind::Squares => (rules::squares_cover(), t!(lang, "tutorial-squares-end")),
        };
        paint::fitted(ui.painter(), &cover, stage.board);
        if stage.main_button(ui, Button::primary(t!(lang, "tutorial-play")).icon(Icon::Play)) {
            cx.back();
            if !self.is_over_setup {
                cx.open(Route::Play(PlayRoute::SetUp(self.kind)));
            }
        }
        let lacking = self.marks.iter().position(|&mark| mark != Mark::Alone);
        let goes_back =
            lacking.is_some() && stage.buttons(ui, [Button::plain(t!(lang, "tutorial-more")).icon(Icon::Undo)])[0];
        let (mood, title) = if self.marks.contains(&Mark::NotDone) {
            (Mood::Task, t!(lang, "tutorial-unfinished"))
        } else {
            (Mood::Good, t!(lang, "tutorial-end"))
        };
        stage::speech(ui, "task", stage.top_share(0.52), mood, &title, &text);
        let (foot, tally) =
            (stage.bottom(56.0), t!(lang, "tutorial-alone", done = self.done_alone(), steps = self.marks.len()));
        paint::caption(ui.painter(), foot, &tally, Type::bold(HEADING - 1.0).coloured(palette::MUTED).centred());
        widgets::describe(ui, "tally", foot, &tally);
        let radius = (stage.column.width() / 6.6).min(stage.column.height() / 2.1);
        paint::sketch(ui.painter(), |figure| {
            stars::three(figure, paint::place(stage.column.center()), radius, self.stars())
        });
        widgets::describe(ui, "stars", stage.column, &t!(lang, "stars-of", earned = self.stars(), most = Feat::STARS));
        if goes_back { lacking } else { None }
    }
}

fn say(ui: &Ui, lang: Lang, stage: &mut Stage, exercise: &dyn Exercise, attempt: Attempt) {
    let script = exercise.script();
    let reply = match (attempt, exercise.remark(lang)) {
        (Attempt::Open, remark) => remark.map(|(title, text)| (Mood::Task, title, text)),
        (Attempt::Refused(why), _) => Some((Mood::Oops, t!(lang, "learn-not-allowed"), i18n::refusal(why).text(lang))),
        (Attempt::Missed, Some((title, text))) => Some((Mood::Oops, title, text)),
        (Attempt::Missed, None) => Some((Mood::Oops, t!(lang, "learn-almost"), script.tip.text(lang))),
        (Attempt::Done, _) => Some((Mood::Good, t!(lang, "learn-well-done"), script.praise.text(lang))),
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
