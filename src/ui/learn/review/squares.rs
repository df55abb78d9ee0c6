//! The squares that each player could have closed, one chance at a time.

use egui::{Ui, vec2};

use crate::{
    base::Lang,
    bot::review::Miss,
    figure::{Type, palette},
    game::{GameKind, Seat, squares::Position},
    i18n::{self, t},
    table::{Replay, View},
    ui::{
        Cx, Screen, Task, board,
        common::stage::{self, Mood, Stage},
        paint,
        route::{LearnRoute, Route},
        theme::{BODY, HEADING, S},
        widgets::{self, Button, Icon},
    },
};

struct Review {
    replay: Replay,
    view: View,
    task: Option<Task<Vec<Miss>>>,
    /// By seat, and then in the order of play.
    misses: Vec<Miss>,
    shown: usize,
    /// The paper at the miss that is shown, or else at the end.
    position: Position,
}

pub(super) fn screen(cx: &Cx, replay: Replay, view: &View, end: &Position) -> Box<dyn Screen> {
    let copy = replay.clone();
    let task = Some(Task::spawn(cx.wake, move || copy.missed_squares()));
    Box::new(Review { replay, view: view.clone(), task, misses: Vec::new(), shown: 0, position: end.clone() })
}

impl Review {
    fn go_to(&mut self, index: usize) {
        let Some(miss) = self.misses.get(index) else { return };
        if let Some(paper) = self.replay.after(miss.acts).paper() {
            // The last stroke's glow would compete with the stroke that was missed.
            (self.shown, self.position) = (index, Position { last_stroke: None, ..paper.position.clone() });
        }
    }

    fn draw(&self, ui: &Ui, stage: &Stage) {
        let dots = board::draw_paper(ui, stage.board, &self.position);
        paint::sketch(ui.painter(), |figure| {
            if let Some(miss) = self.misses.get(self.shown) {
                for &square in &miss.squares {
                    dots.draw_square(figure, dots.grid.square(square).corners, palette::PLUM);
                }
                if let Some((a, b)) = miss.stroke {
                    figure.line(&[dots.at(a), dots.at(b)], palette::GOLD.pen(dots.ink() * 3.0));
                    figure.dashed(dots.at(a), dots.at(b), palette::INK.pen(dots.ink() * 1.2));
                }
            }
            dots.draw_dots(figure, palette::INK);
        });
    }

    fn words(&self, lang: Lang, miss: &Miss) -> String {
        let worth = |&square| self.position.grid().square(square).points(self.position.rules.by_length);
        let (count, points) = (miss.squares.len(), miss.squares.iter().map(worth).sum::<u32>());
        let name = self.view.name(lang, miss.seat);
        match miss.stroke.map(|(a, b)| format!("{a}–{b}")) {
            Some(stroke) => t!(lang, "review-miss", name = name, stroke = stroke, count = count, points = points),
            None => t!(lang, "review-unclaimed", name = name, count = count, points = points),
        }
    }

    /// A player with the number of squares missed. True when it is touched.
    fn player(&self, ui: &mut Ui, lang: Lang, seat: Seat) -> bool {
        let count: usize = self.misses.iter().filter(|miss| miss.seat == seat).map(|miss| miss.squares.len()).sum();
        let (name, missed) = (self.view.name(lang, seat), t!(lang, "review-missed", count = count));
        let size = vec2(ui.available_width(), 58.0);
        let row = widgets::pressable(ui, size, &format!("{name}: {missed}"), |ui, response| {
            let (rect, colour) = (response.rect, palette::seat(seat));
            if self.misses.get(self.shown).is_some_and(|miss| miss.seat == seat) {
                stage::plate(ui, rect, colour.mixed(palette::WHITE, 0.86), colour);
            } else {
                stage::plate(ui, rect, palette::PAPER, palette::LINE);
            }
            paint::sketch(ui.painter(), |figure| {
                figure.badge(seat, paint::place(rect.left_center() + vec2(30.0, 0.0)), 18.0)
            });
            let words = rect.shrink2(vec2(S, 3.0)).with_min_x(rect.min.x + 58.0);
            let (above, below) = words.split_top_bottom_at_fraction(0.55);
            paint::caption(ui.painter(), above, &name, Type::bold(HEADING - 1.0));
            paint::caption(ui.painter(), below, &missed, Type::regular(BODY).coloured(palette::MUTED));
        });
        row.clicked()
    }
}

impl Screen for Review {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "review-of", game = i18n::game_name(GameKind::Squares))
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(misses) = Task::finish(&mut self.task) {
            self.misses = misses;
            self.misses.sort_by_key(|miss| miss.seat);
            self.go_to(0);
        }
        let (lang, mut stage) = (cx.lang, Stage::new(ui));
        self.draw(ui, &stage);
        let Some(miss) = self.misses.get(self.shown) else {
            let (mood, title, text) = match self.task {
                Some(_) => (Mood::Task, t!(lang, "hint-thinking"), String::new()),
                None => (Mood::Good, t!(lang, "review-none"), t!(lang, "review-none-text")),
            };
            return stage::speech(ui, "review", stage.top(200.0), mood, &title, &text);
        };
        let previous = Button::plain(t!(lang, "replay-previous")).icon(Icon::Back).enabled(self.shown > 0);
        let next =
            Button::primary(t!(lang, "replay-next")).icon(Icon::Next).enabled(self.shown + 1 < self.misses.len());
        let mut wanted = match stage.buttons(ui, [previous, next]) {
            [true, _] => self.shown.checked_sub(1),
            [_, is_next] => is_next.then_some(self.shown + 1),
        };
        if stage.buttons(ui, [Button::plain(t!(lang, "inspect-square")).icon(Icon::Search)])[0] {
            let grid = self.position.grid();
            miss.squares.last().into_iter().for_each(|&square| {
                cx.open(Route::Learn(LearnRoute::Shape {
                    grid,
                    rules: self.position.rules,
                    corners: grid.square(square).corners,
                }));
            });
        }
        let title = t!(lang, "review-chance", turn = miss.turn, number = self.shown + 1, count = self.misses.len());
        let words = stage.top((stage.column.height() * 0.45).min(220.0));
        stage::speech(ui, "review", words, Mood::Seat(miss.seat), &title, &self.words(lang, miss));
        widgets::region(ui, "players", stage.column, |ui| {
            widgets::scroll(ui, "list", |ui| {
                for seat in (0..self.view.players.len()).filter(|&seat| self.player(ui, lang, seat)) {
                    wanted = self.misses.iter().position(|miss| miss.seat == seat);
                }
            });
        });
        if let Some(index) = wanted {
            self.go_to(index);
            ui.ctx().request_repaint();
        }
    }
}
