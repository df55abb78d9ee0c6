//! The squares that each player could have closed, one chance at a time, and each as a question first.

use egui::{Ui, vec2};

use crate::{
    base::Lang,
    bot::{
        review::Miss,
        squares::puzzle::{Goal, Puzzle},
    },
    figure::{Type, palette},
    game::{
        GameKind, Seat,
        squares::{Position, Sheet},
    },
    i18n::{self, t},
    table::{Replay, View},
    ui::{
        Cx, Screen, Task, board,
        common::stage::{self, Mood, Stage},
        learn::solving::Solving,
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
    /// The miss as a question, until the pupils ask to be told.
    solving: Option<Solving>,
    /// The paper before the first turn, which has any head start.
    start: Sheet,
}

pub(super) fn screen(cx: &Cx, replay: Replay, view: &View, end: &Position) -> Box<dyn Screen> {
    let copy = replay.clone();
    let task = Some(Task::spawn(cx.wake, move || copy.missed_squares()));
    let start = replay.after(0).paper().map_or(Sheet::blank(end.grid()), |paper| paper.position.sheet.clone());
    Box::new(Review {
        replay,
        view: view.clone(),
        task,
        misses: Vec::new(),
        shown: 0,
        position: end.clone(),
        solving: None,
        start,
    })
}

impl Review {
    fn go_to(&mut self, index: usize) {
        let Some(miss) = self.misses.get(index) else { return };
        if let Some(paper) = self.replay.after(miss.acts).paper() {
            // The last stroke's glow would compete with the stroke that was missed.
            (self.shown, self.position) = (index, Position { last_stroke: None, ..paper.position.clone() });
            let goal = miss.stroke.map_or(Goal::Hidden, |(a, b)| Goal::Points(self.position.worth(a, b)));
            self.solving = Some(Solving::new(Puzzle { goal, position: self.position.clone() }));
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
        let mut sentences = vec![match miss.stroke.map(|(a, b)| format!("{a}–{b}")) {
            Some(stroke) => t!(lang, "review-miss", name = name, stroke = stroke, count = count, points = points),
            None => t!(lang, "review-unclaimed", name = name, count = count, points = points),
        }];
        if let [square] = miss.squares[..] {
            if self.start.missing(square) < self.start.grid().square(square).steps.len() {
                sentences.push(t!(lang, "review-head-start"));
            }
            if let Some(owner) = self.view.paper().and_then(|paper| paper.position.sheet.owner(square)) {
                sentences.push(t!(lang, "review-went-to", name = self.view.name(lang, owner)));
            }
        }
        sentences.join(" ")
    }

    /// The question, what there is to say of an answer, or what was missed.
    fn speech(&self, lang: Lang, miss: &Miss) -> (Mood, String, String) {
        let title = t!(lang, "review-chance", turn = miss.turn, number = self.shown + 1, count = self.misses.len());
        let Some(solving) = &self.solving else { return (Mood::Seat(miss.seat), title, self.words(lang, miss)) };
        if solving.won().is_some_and(|won| won.iter().any(|square| miss.squares.contains(square))) {
            return (Mood::Good, t!(lang, "shape-right"), self.words(lang, miss));
        }
        let name = self.view.name(lang, miss.seat);
        match (solving.remark(), solving.puzzle.goal) {
            (Some((mood, title, text)), _) => (mood, title.text(lang), text.text(lang)),
            (None, Goal::Points(points)) => {
                (Mood::Seat(miss.seat), title, t!(lang, "review-ask-stroke", name = name, points = points))
            }
            (None, _) => (Mood::Seat(miss.seat), title, t!(lang, "review-ask-hidden", name = name)),
        }
    }

    /// Under the question, a way to be told; under the answer, a closer look.
    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx, stage: &mut Stage, miss: &Miss) {
        let lang = cx.lang;
        let tell = Button::plain(t!(lang, "review-tell")).icon(Icon::Bulb);
        let (retry, is_told) = match self.solving.as_ref().map(|solving| solving.won().map(<[_]>::is_empty)) {
            Some(None) => (false, stage.buttons(ui, [tell])[0]),
            Some(Some(true)) => stage.buttons(ui, [Button::plain(t!(lang, "learn-retry")), tell]).into(),
            None | Some(Some(false)) => {
                if stage.buttons(ui, [Button::plain(t!(lang, "inspect-square")).icon(Icon::Search)])[0]
                    && let Some(&square) = miss.squares.last()
                {
                    let (grid, rules) = (self.position.grid(), self.position.rules);
                    cx.open(Route::Learn(LearnRoute::Shape { grid, rules, corners: grid.square(square).corners }));
                }
                return;
            }
        };
        if is_told {
            self.solving = None;
        } else if let (Some(solving), true) = (&mut self.solving, retry) {
            solving.retry();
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
        match &mut self.solving {
            Some(solving) => _ = solving.show(ui, cx, stage.board),
            None => self.draw(ui, &stage),
        }
        let Some(miss) = self.misses.get(self.shown).cloned() else {
            let (mood, title, text) = match self.task {
                Some(_) => (Mood::Task, t!(lang, "hint-thinking"), String::new()),
                None => (Mood::Good, t!(lang, "review-none"), t!(lang, "review-none-text")),
            };
            return stage::speech(ui, "review", stage.top(200.0), mood, &title, &text);
        };
        let previous = Button::plain(t!(lang, "replay-previous")).icon(Icon::Back).enabled(self.shown > 0);
        let next =
            Button::primary(t!(lang, "replay-next")).icon(Icon::Next).enabled(self.shown + 1 < self.misses.len());
        let mut wanted = match stage.buttons(ui, [previous.repeatable(), next.repeatable()]) {
            [true, _] => self.shown.checked_sub(1),
            [_, is_next] => is_next.then_some(self.shown + 1),
        };
        self.buttons(ui, cx, &mut stage, &miss);
        let (mood, title, text) = self.speech(lang, &miss);
        stage::speech(ui, "review", stage.top((stage.column.height() * 0.5).min(290.0)), mood, &title, &text);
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
