//! The moments at which the game stands still: a claim being checked, and an objective being shown.
//! The table has already moved on, so each keeps a view of its own.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::faces::Faces;
use crate::{
    base::Lang,
    figure::{
        Area, Type, Xy,
        claim::{self, Progress},
        dots::Dots,
        palette, position, xy,
    },
    game::{
        Point,
        squares::{CardId, Entry, Event, Kind, Position, Quadrilateral},
    },
    i18n::{self, Headline, t},
    table::{Board, Paper, Task, View},
    ui::{
        Cx, Sound,
        common::{shape::test, stage::plate},
        paint,
        theme::{BODY, M, S},
        widgets,
    },
};

/// After the verdict on a right claim.
const CHEER_SECONDS: f64 = 1.7;
/// For what nobody is there to put away: the computer's objective, and all that onlookers see.
const READING_SECONDS: f64 = 5.0;

pub(in crate::ui) struct Moment {
    pub(in crate::ui) view: Arc<View>,
    entry: Entry,
    /// When it came on, on egui's clock.
    since: Option<f64>,
    progress: Progress,
}

impl Moment {
    /// Those of the acts that led from `before` to `now`. None after an undo, or turns that went by unwatched, when
    /// whatever is on show is out of date too.
    pub(in crate::ui) fn between(before: &View, now: &View) -> Option<Vec<Self>> {
        let (old, new) = (&before.paper()?.position, &now.paper()?.position);
        let follows =
            now.acts >= before.acts && new.ledger.len() >= old.ledger.len() && new.turn.number <= old.turn.number + 1;
        follows.then(|| (old.ledger.len()..new.ledger.len()).filter_map(|index| Self::of(before, now, index)).collect())
    }

    /// For the entry at `index` of `now`'s ledger, if it deserves one. `before` is the view before the act.
    fn of(before: &View, now: &View, index: usize) -> Option<Self> {
        let position = &now.paper()?.position;
        let entry = position.ledger[index].clone();
        let (entries, progress) = match &entry.event {
            Event::Closed(square) if position.rules.gives(position.grid().square(*square)) => return None,
            Event::Closed(_) | Event::WrongClaim(_) => (index, Progress::after(0.0)),
            // A judged card has just been on show, for its ruling.
            Event::Met { squares, .. } if !squares.is_empty() => (index + 1, Progress::DONE),
            _ => return None,
        };
        let mut view =
            View { step: now.step, task: Task::Wait, legal: Vec::new(), to_play: Some(entry.seat), ..before.clone() };
        if let Board::Squares(paper) = &mut view.board {
            paper.mover_task = Task::Wait;
            let (shown, later) = position.ledger.split_at(entries);
            (paper.position.sheet, paper.position.ledger) = (position.sheet.clone(), shown.into());
            (paper.position.last_stroke, paper.position.notice) = (position.last_stroke, position.notice);
            for entry in later {
                if let Event::Closed(square) = entry.event {
                    paper.position.sheet.set_owner(square, None);
                }
            }
        }
        Some(Self { view: Arc::new(view), entry, since: None, progress })
    }

    fn claim(&self, position: &Position) -> Option<[Point; 4]> {
        match self.entry.event {
            Event::Closed(square) => Some(position.grid().square(square).corners),
            Event::WrongClaim(corners) => Some(corners),
            _ => None,
        }
    }

    fn is_right(&self) -> bool {
        !matches!(self.entry.event, Event::WrongClaim(_))
    }

    /// Whether its own player is to put it away, having read it.
    pub(in crate::ui) fn waits(&self) -> bool {
        !matches!(self.entry.event, Event::Closed(_)) && self.view.players[self.entry.seat].computer.is_none()
    }

    /// Moves it on, with its sounds. True once it has run its course.
    pub(in crate::ui) fn tick(&mut self, ui: &Ui, cx: &mut Cx) -> bool {
        if self.since.is_none() && matches!(self.entry.event, Event::Met { .. }) {
            cx.game_sound(Sound::objective());
        }
        let (before, has_run) = (self.progress, self.advance(ui, cx));
        if before != Progress::DONE {
            cx.sound_check(before, self.progress, self.is_right());
        }
        has_run && !self.waits()
    }

    /// Moves it on in silence. True once there has been time to take it in.
    pub(super) fn advance(&mut self, ui: &Ui, cx: &Cx) -> bool {
        let now = ui.input(|input| input.time);
        let (since, check) = (*self.since.get_or_insert(now), f64::from(Progress::SECONDS));
        if self.progress != Progress::DONE {
            self.progress = Progress::after(cx.progress(ui, since, check) * Progress::SECONDS);
            if self.progress == Progress::DONE {
                self.score();
            }
        }
        let seconds = match self.entry.event {
            Event::Met { .. } => READING_SECONDS,
            Event::WrongClaim(_) => check + READING_SECONDS,
            _ => check + CHEER_SECONDS,
        };
        let left = since + seconds - now;
        if left > 0.0 {
            ui.ctx().request_repaint_after_secs(left as f32);
        }
        left <= 0.0
    }

    /// A claim's points reach the score and the tray with its verdict.
    fn score(&mut self) {
        if let Board::Squares(paper) = &mut Arc::make_mut(&mut self.view).board {
            paper.position.ledger.push(self.entry.clone());
        }
    }

    /// Jumps to the verdict. True if it was there already.
    pub(in crate::ui) fn hurry(&mut self) -> bool {
        self.since = self.since.map(|since| since - f64::from(Progress::SECONDS));
        self.progress == Progress::DONE
    }

    pub(in crate::ui) fn headline(&self, lang: Lang, paper: &Paper) -> Headline {
        let (name, points) = (self.view.name(lang, self.entry.seat), self.entry.points);
        let (sentence, news) = match self.entry.event {
            Event::Met { .. } if !self.waits() => {
                (t!(lang, "met-title", name = name), t!(lang, "met-by-computer", points = points))
            }
            Event::Met { .. } => (t!(lang, "met-title", name = name), t!(lang, "met-text", points = points)),
            _ if self.progress.angles == 0.0 => (t!(lang, "check-title"), t!(lang, "check-sides")),
            _ if self.progress != Progress::DONE => (t!(lang, "check-title"), t!(lang, "check-angles")),
            Event::WrongClaim(_) => (t!(lang, "wrong-claim-title"), t!(lang, "wrong-claim-cost")),
            _ => (t!(lang, "news-points", name = name, points = points), i18n::ledger::entry(lang, paper, &self.entry)),
        };
        Headline { seat: Some(self.entry.seat), sentence, news, is_hunt: false }
    }

    /// Over the paper, with the dots.
    pub(in crate::ui) fn draw(&self, ui: &Ui, cx: &Cx, dots: Dots, paper: &Paper) {
        let (seat, position) = (self.entry.seat, &paper.position);
        paint::sketch(ui.painter(), |figure| {
            if let Event::Met { squares, .. } = &self.entry.event {
                position::light(figure, dots, squares, seat);
                dots.draw_dots(figure, palette::INK);
            }
            if let Some(corners) = self.claim(position) {
                claim::draw(figure, dots, position, corners, self.is_right().then_some(seat), self.progress);
            }
            if let (Event::Closed(square), Progress::DONE, Some(since)) = (&self.entry.event, self.progress, self.since)
            {
                let grown = cx.progress(ui, since + f64::from(Progress::SECONDS) - 0.1, 0.7);
                let (centre, eased) = (dots.centre_of(dots.grid.square(*square)), 1.0 - (1.0 - grown).powi(3));
                for spark in 0..10_u8 {
                    let at = centre + Xy::heading(f32::from(spark) / 10.0) * (dots.pitch * 1.2 * eased);
                    figure.star(at, dots.pitch * 0.16 * (1.0 - grown), palette::GOLD);
                }
                figure.circle(centre, 34.0 * eased, palette::GOLD, palette::WHITE.pen(3.0));
                if grown > 0.3 {
                    let words = format!("+{}", self.entry.points);
                    figure.caption(Area::around(centre, xy(58.0, 48.0)), &words, Type::bold(34.0).centred());
                }
            }
        });
    }

    /// Beside the paper: the card that was met, or the two tests and their verdict.
    pub(in crate::ui) fn panel(&self, ui: &Ui, lang: Lang, rect: Rect, paper: &Paper, faces: &mut Faces) {
        if let Event::Met { card, .. } = self.entry.event {
            let rect = rect.with_max_y(rect.max.y.min(rect.min.y + 440.0));
            plate(ui, rect, palette::GOLD_SOFT, palette::GOLD);
            let (above, below) = rect.shrink(S + 2.0).split_top_bottom_at_y(rect.min.y + 56.0);
            paint::caption(
                ui.painter(),
                above,
                &t!(lang, "met-card"),
                Type::bold(24.0).coloured(palette::PLUM).centred(),
            );
            faces.show(ui, lang, paper, CardId::Objective(card), below);
        }
        let Some(corners) = self.claim(&paper.position) else { return };
        let (shape, Progress { sides, angles }) = (Quadrilateral::of(corners), self.progress);
        let rect = rect.with_max_y(rect.max.y.min(rect.min.y + 330.0));
        widgets::sheet(ui, rect);
        let inside = rect.shrink2(vec2(M, S));
        let height = (inside.height() * 0.21).min(58.0);
        let row =
            |index: f32| Rect::from_min_size(inside.min + vec2(0.0, height * index), vec2(inside.width(), height));
        let is_flat = shape.kind == Kind::Flat;
        test(
            ui,
            lang,
            row(0.0),
            &t!(lang, "shape-test-sides"),
            (sides == 4.0 || is_flat).then(|| shape.has_equal_sides()),
        );
        test(ui, lang, row(1.0), &t!(lang, "shape-test-angles"), (angles == 4.0).then(|| shape.has_right_angles()));
        if self.progress != Progress::DONE {
            return;
        }
        let ((title, why), colour) = if self.is_right() {
            ((t!(lang, "shape-square"), t!(lang, "shape-square-why")), palette::PRIMARY)
        } else {
            (i18n::ledger::wrong_claim(lang, &paper.position, corners), palette::PLUM)
        };
        let below = inside.with_min_y(row(2.0).max.y);
        paint::caption(ui.painter(), row(2.0), &title, Type::bold(27.0).coloured(colour));
        paint::sketch(ui.painter(), |figure| figure.paragraph(paint::area(below), &why, Type::regular(BODY + 3.0)));
        widgets::announce(ui, "verdict", row(2.0), &title);
        widgets::announce(ui, "why", below, &why);
    }

    /// The words of the button that puts it away.
    pub(in crate::ui) fn button(&self, lang: Lang, live: &View) -> String {
        let draws = matches!(self.entry.event, Event::Met { .. }) && self.waits() && !live.status.is_over();
        if draws { t!(lang, "met-draw") } else { t!(lang, "timer-go-on") }
    }
}
