//! Four corners being checked as a game checks a claim: first the sides, and then the angles.

use egui::{Rect, Ui, vec2};

use crate::{
    base::Lang,
    figure::{
        claim::{self, Progress},
        dots::Dots,
        palette,
    },
    game::{
        Point, Seat,
        squares::{HouseRules, Position, Quadrilateral},
    },
    i18n::{Message, msg, t},
    ui::{
        Cx,
        common::{shape::test, stage},
        paint,
        theme::M,
    },
};

pub(super) const TESTS_HEIGHT: f32 = 92.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Check {
    pub(super) corners: [Point; 4],
    /// Whether the pupil was right, which is what it sounds like.
    pub(super) is_right: bool,
    /// On egui's clock.
    since: f64,
    progress: Progress,
}

impl Check {
    pub(super) fn begin(ui: &Ui, corners: [Point; 4], is_right: bool) -> Self {
        ui.ctx().request_repaint();
        Self { corners, is_right, since: ui.input(|input| input.time), progress: Progress::after(0.0) }
    }

    pub(super) fn done(corners: [Point; 4]) -> Self {
        Self { corners, is_right: true, since: 0.0, progress: Progress::DONE }
    }

    pub(super) fn is_done(&self) -> bool {
        self.progress == Progress::DONE
    }

    /// Moves it on. True in the frame in which it comes to its verdict.
    pub(super) fn tick(&mut self, ui: &Ui, cx: &mut Cx) -> bool {
        if self.is_done() {
            return false;
        }
        let before = self.progress;
        self.progress = Progress::after(cx.progress(ui, self.since, Progress::SECONDS.into()) * Progress::SECONDS);
        cx.sound_check(before, self.progress, self.is_right);
        self.is_done()
    }

    /// What is being asked of the figure now.
    pub(super) fn question(&self) -> (Message, Message) {
        (msg!("check-title"), if self.progress.angles == 0.0 { msg!("check-sides") } else { msg!("check-angles") })
    }

    /// Over the paper, with the dots. `winner` is whoever gets the square.
    pub(super) fn draw(&self, ui: &Ui, dots: Dots, position: &Position, winner: Option<Seat>) {
        paint::sketch(ui.painter(), |figure| claim::draw(figure, dots, position, self.corners, winner, self.progress));
    }

    /// On blank paper, where any square will do.
    pub(super) fn draw_alone(&self, ui: &Ui, dots: Dots) {
        let blank = Position::start(dots.grid, HouseRules::default(), 2);
        self.draw(ui, dots, &blank, dots.grid.square_with(self.corners).and(Some(0)));
    }

    /// The two tests of a square, each waiting, ticked or crossed.
    pub(super) fn tests(&self, ui: &Ui, lang: Lang, rect: Rect) {
        stage::plate(ui, rect, palette::PAPER, palette::LINE);
        let (above, below) = rect.shrink2(vec2(M, 6.0)).split_top_bottom_at_fraction(0.5);
        let (shape, Progress { sides, angles }) = (Quadrilateral::of(self.corners), self.progress);
        test(ui, lang, above, &t!(lang, "shape-test-sides"), (sides == 4.0).then(|| shape.has_equal_sides()));
        test(ui, lang, below, &t!(lang, "shape-test-angles"), (angles == 4.0).then(|| shape.has_right_angles()));
    }
}
