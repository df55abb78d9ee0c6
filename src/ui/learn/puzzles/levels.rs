//! The levels of the Squares puzzles: a path for each kind, with the stars earned along it.

use egui::{Rect, StrokeKind, Ui, vec2};

use crate::{
    bot::squares::puzzle::{Puzzle, Verdict},
    classroom::Feat,
    figure::{Colour, Figure, Type, dots::Dots, palette},
    game::squares::{PuzzleKind, PuzzleLevel},
    i18n::{puzzles::kind_name, t},
    ui::{
        Cx, Screen,
        learn::stars,
        paint,
        route::{LearnRoute, Route},
        theme::{BODY, HEADING, L, M, S, rgb, stroke},
        widgets::{self, Icon},
    },
};

struct Levels(Vec<(PuzzleLevel, Figure)>);

pub(in crate::ui::learn) fn screen() -> Box<dyn Screen> {
    Box::new(Levels(PuzzleLevel::all().map(|level| (level, picture(level))).collect()))
}

fn colour(kind: PuzzleKind) -> Colour {
    match kind {
        PuzzleKind::Hidden => palette::PLUM,
        PuzzleKind::Side => palette::seat(0),
        PuzzleKind::Diagonal => palette::PRIMARY,
        PuzzleKind::Stroke => palette::seat(1),
    }
}

/// A puzzle of the level, with its answer.
pub(in crate::ui::learn) fn picture(level: PuzzleLevel) -> Figure {
    let (puzzle, mut figure) = (Puzzle::generate(level, 2), Figure::new(100.0, 100.0));
    let (dots, colour) = (Dots::new(puzzle.grid(), figure.area(), 0.35), colour(level.kind));
    figure.rect(figure.area(), 8.0, palette::WHITE, palette::LINE.pen(1.0));
    dots.draw_sheet(&mut figure, &puzzle.position.sheet);
    if let Some(Ok(Verdict::Right(squares))) = puzzle.answers().first().map(|&answer| puzzle.judge(answer)) {
        for square in squares {
            dots.draw_square(&mut figure, dots.grid.square(square).corners, colour);
        }
    }
    if let [a, b] = *puzzle.given() {
        figure.line(&[dots.at(a), dots.at(b)], palette::INK.pen(3.4));
    }
    dots.draw_dots(&mut figure, palette::INK);
    figure
}

impl Screen for Levels {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "riddle-title")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, album) = (cx.lang, cx.session.album());
        let stars = |level| album.stars_of(Feat::SquaresPuzzle(level));
        let next = PuzzleLevel::all().find(|&level| stars(level) < Feat::STARS);
        let height = ((ui.available_height() - L) / 4.0 - S).max(120.0);
        widgets::page(ui, 1180.0, |ui| {
            for kind in PuzzleKind::ALL {
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
                let (head, path) = row.split_left_right_at_x(row.min.x + 170.0);
                let (name, colour) = (kind_name(kind).text(lang), colour(kind));
                ui.painter().rect_filled(row, L, rgb(colour.mixed(palette::PAPER, 0.84)));
                ui.painter().rect_filled(head, L, rgb(colour));
                let words = Type::bold(HEADING + 3.0).coloured(palette::WHITE).centred();
                paint::caption(ui.painter(), head.shrink(M), &name, words);
                let pitch = path.width() / 4.0;
                let ends = [path.left_center(), path.right_center() - vec2(pitch / 2.0, 0.0)];
                ui.painter().line_segment(ends, stroke(8.0, colour));
                for (place, (level, picture)) in self.0.iter().filter(|(level, _)| level.kind == kind).enumerate() {
                    let centre = path.left_center() + vec2(pitch * (place as f32 + 0.5), 0.0);
                    let rect = Rect::from_center_size(centre, vec2(pitch - L, height - 2.0 * S - 4.0));
                    let label = t!(lang, "riddle-level-of", kind = &name, grade = level.grade(), stars = stars(*level));
                    let grade = t!(lang, "riddle-level", grade = level.grade());
                    let paint = |painter: &egui::Painter, inside: Rect| {
                        tile(painter, inside, picture, &grade, stars(*level), next == Some(*level));
                    };
                    if widgets::region(ui, &label, rect, |ui| widgets::tile(ui, rect.size(), &label, paint)).clicked() {
                        cx.open(Route::Learn(LearnRoute::SquaresPuzzle(*level)));
                    }
                }
            }
        });
    }
}

fn tile(painter: &egui::Painter, inside: Rect, picture: &Figure, name: &str, earned: u8, is_next: bool) {
    let whole = inside.expand(12.0);
    if earned == Feat::STARS {
        painter.rect(whole, M, rgb(palette::GOLD_SOFT), stroke(2.5, palette::GOLD), StrokeKind::Inside);
    }
    let (above, below) = inside.expand(3.0).split_top_bottom_at_y(inside.max.y - 26.0);
    let (left, right) = above.split_left_right_at_x(above.min.x + above.height().min(above.width() * 0.6));
    paint::fitted(painter, picture, left);
    let (words, button) =
        right.with_min_x(right.min.x + 4.0).split_top_bottom_at_fraction(if is_next { 0.45 } else { 1.0 });
    paint::caption(painter, words, name, Type::bold(BODY).centred());
    paint::sketch(painter, |figure| stars::three(figure, paint::place(below.center() + vec2(0.0, 3.0)), 15.0, earned));
    if is_next {
        painter.rect_stroke(whole, M, stroke(4.0, palette::PRIMARY), StrokeKind::Outside);
        painter.circle_filled(button.center(), 20.0, rgb(palette::PRIMARY));
        Icon::Play.paint(painter, button.center(), 20.0, palette::WHITE);
    }
}
