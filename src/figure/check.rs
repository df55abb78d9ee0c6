//! The questions of a check, their solutions, and the figures that pupils found or missed.

use super::{Area, Colour, Figure, Pen, Type, dots::Dots, palette, quadrilateral, xy};
use crate::{
    classroom::skills::{Answers, Example, Questions, Skill},
    game::{
        Point,
        squares::{Grid, Kind, Quadrilateral},
    },
    i18n::skills::figure_letter,
};

const SIDE: f32 = 100.0;

/// An empty figure, and where a question's dots lie in it.
pub(crate) fn paper(grid: &'static Grid) -> (Figure, Dots) {
    let figure = Figure::new(SIDE, SIDE);
    let dots = Dots::new(grid, figure.area(), 0.3);
    (figure, dots)
}

fn draw_dots(figure: &mut Figure, dots: Dots) {
    for dot in Point::all(dots.grid.size()) {
        figure.disc(dots.at(dot), 1.25, palette::MUTED);
    }
}

fn draw_path(figure: &mut Figure, dots: Dots, path: &[Point], pen: Pen) {
    figure.line(&path.iter().map(|&dot| dots.at(dot)).collect::<Vec<_>>(), pen);
}

/// Any four dots, joined in order round their figure.
fn draw_outline(figure: &mut Figure, dots: Dots, corners: [Point; 4], colour: Colour, fill: f32) {
    let Quadrilateral { kind, corners: [a, b, c, d] } = Quadrilateral::of(corners);
    if kind < Kind::Concave {
        figure.polygon([a, b, c, d].map(|dot| dots.at(dot)), colour.faded(fill), Pen::NONE);
    }
    draw_path(figure, dots, &[a, b, c, d, a], colour.pen(2.0));
}

/// Three to a row, in the room of six, each with its label at its upper left.
fn six(parts: impl IntoIterator<Item = (String, Figure)>) -> Figure {
    let pitch = xy(SIDE + 26.0, SIDE + 8.0);
    let mut figure = Figure::new(3.0 * pitch.x, 2.0 * pitch.y);
    for (index, (label, part)) in parts.into_iter().take(6).enumerate() {
        let corner = xy((index % 3) as f32 * pitch.x, (index / 3) as f32 * pitch.y);
        figure.rect(Area { min: corner, size: pitch }.shrink(1.5), 7.0, Colour::NONE, palette::LINE.pen(1.2));
        figure.label(corner + xy(13.0, 14.0), label, Type::bold(19.0).centred());
        figure.place(&part, Area { min: corner + xy(22.0, 4.0), size: xy(SIDE, SIDE) });
    }
    figure
}

/// One figure on its dots.
pub(crate) fn outline(grid: &'static Grid, corners: [Point; 4], colour: Colour) -> Figure {
    let (mut figure, dots) = paper(grid);
    draw_dots(&mut figure, dots);
    draw_outline(&mut figure, dots, corners, colour, 0.14);
    figure
}

/// As the pupil gets it.
pub(crate) fn question(questions: &Questions, skill: Skill) -> Figure {
    let grid = Questions::grid(skill);
    let (mut figure, dots) = paper(grid);
    match skill {
        Skill::Upright => {
            // Thin enough for a pencil's tracing to show beside it.
            questions.drawing.iter().for_each(|step| draw_path(&mut figure, dots, step, palette::INK.pen(1.1)));
        }
        Skill::Diagonal | Skill::Slanted => {
            let ends =
                if skill == Skill::Diagonal { questions.diagonal } else { questions.side }.map(|dot| dots.at(dot));
            if skill == Skill::Diagonal {
                figure.dashed(ends[0], ends[1], palette::INK.pen(1.4));
            } else {
                figure.line(&ends, palette::INK.pen(2.0));
            }
            draw_dots(&mut figure, dots);
            ends.into_iter().for_each(|end| figure.disc(end, 2.6, palette::INK));
            return figure;
        }
        Skill::NotSquare => {
            let part = |(index, corners)| (figure_letter(index).into(), outline(grid, corners, palette::INK));
            return six(questions.figures.into_iter().enumerate().map(part));
        }
        Skill::Area => {
            let last = grid.size() as i8 - 1;
            for (at, pen) in (0..=last).map(|at| (at, palette::EDGE.pen(0.35))) {
                figure.segment(dots.at(Point::new(at, 0)), dots.at(Point::new(at, last)), pen);
                figure.segment(dots.at(Point::new(0, at)), dots.at(Point::new(last, at)), pen);
            }
            draw_outline(&mut figure, dots, questions.measured, palette::INK, 0.14);
        }
    }
    draw_dots(&mut figure, dots);
    figure
}

/// The key. With a pupil's answers, what was wrong or left out is in red, and crossed where colour is not enough.
pub(crate) fn solution(questions: &Questions, skill: Skill, answers: Option<&Answers>) -> Figure {
    let (grid, key) = (Questions::grid(skill), questions.key(skill));
    let colour = |is_right| if is_right { palette::PRIMARY } else { palette::DANGER };
    match skill {
        Skill::Upright => squares_one_by_one(questions, answers),
        Skill::NotSquare => six(questions.figures.into_iter().enumerate().map(|(index, corners)| {
            let is_square = key.contains(&corners);
            let mut part = outline(grid, corners, if is_square { palette::PRIMARY } else { palette::EDGE });
            if answers.is_some_and(|answers| answers.picked.contains(&index) != is_square) {
                part.rect(part.area(), 8.0, Colour::NONE, colour(false).pen(3.0));
            }
            (figure_letter(index).into(), part)
        })),
        Skill::Diagonal | Skill::Slanted => {
            let (mut figure, dots) = paper(grid);
            let (given, added) = if skill == Skill::Diagonal {
                (questions.diagonal, answers.map_or(&[][..], |answers| &answers.from_diagonal))
            } else {
                (questions.side, answers.map_or(&[][..], |answers| &answers.from_side))
            };
            // Of two right squares, a pupil is shown the one nearer to their own.
            let nearest = key.iter().max_by_key(|square| added.iter().filter(|dot| square.contains(dot)).count());
            let shown: Vec<_> = key.iter().filter(|&square| answers.is_none() || Some(square) == nearest).collect();
            shown.iter().for_each(|&&square| draw_outline(&mut figure, dots, square, colour(true), 0.16));
            figure.place(&question(questions, skill), figure.area());
            for dot in added.iter().filter(|dot| !given.contains(dot)) {
                draw_answer(&mut figure, dots, *dot, shown.iter().any(|square| square.contains(dot)));
            }
            figure
        }
        Skill::Area => {
            let (mut figure, dots) = paper(grid);
            draw_frame(&mut figure, dots, questions.measured);
            figure.place(&question(questions, skill), figure.area());
            draw_area(&mut figure, dots, questions.measured);
            figure
        }
    }
}

/// The drawing once for each square, since overlapping ones cannot be told apart in one picture.
fn squares_one_by_one(questions: &Questions, answers: Option<&Answers>) -> Figure {
    let (key, marked) = (questions.key(Skill::Upright), answers.map_or(&[][..], |answers| &answers.squares));
    let is_in =
        |list: &[[Point; 4]], square: &[Point; 4]| list.iter().any(|it| square.iter().all(|dot| it.contains(dot)));
    let part = |corners, colour| {
        let (mut figure, dots) = paper(Questions::grid(Skill::Upright));
        figure.place(&question(questions, Skill::Upright), figure.area());
        draw_outline(&mut figure, dots, corners, colour, 0.28);
        figure
    };
    let squares = (1..).zip(&key).map(|(number, square)| {
        let mut part = part(*square, palette::PRIMARY);
        if answers.is_some() && !is_in(marked, square) {
            part.rect(part.area(), 8.0, Colour::NONE, palette::DANGER.pen(3.0));
        }
        (format!("{number}"), part)
    });
    let strays = marked.iter().filter(|square| !is_in(&key, square));
    six(squares.chain(strays.map(|&corners| ("×".to_owned(), part(corners, palette::DANGER)))))
}

fn draw_answer(figure: &mut Figure, dots: Dots, dot: Point, is_right: bool) {
    let at = dots.at(dot);
    if is_right {
        return figure.disc(at, 3.2, palette::PRIMARY);
    }
    for arm in [xy(3.2, 3.2), xy(3.2, -3.2)] {
        figure.line(&[at - arm, at + arm], palette::DANGER.pen(1.8));
    }
}

/// The four triangles that make a tilted square up to an upright one.
fn draw_frame(figure: &mut Figure, dots: Dots, corners: [Point; 4]) {
    let corners = Quadrilateral::of(corners).corners;
    for (from, to) in (0..4).map(|at| (corners[at], corners[(at + 1) % 4])) {
        // The corners go anticlockwise, so the outside is on the right.
        let (across, up) = from.vector_to(to);
        let foot = if across * up > 0 { Point::new(to.x, from.y) } else { Point::new(from.x, to.y) };
        figure.polygon([from, foot, to].map(|dot| dots.at(dot)), palette::GOLD.faded(0.6), Pen::NONE);
    }
}

fn draw_area(figure: &mut Figure, dots: Dots, corners: [Point; 4]) {
    let shape = Quadrilateral::of(corners);
    let centre = dots.at(shape.corners[0]).towards(dots.at(shape.corners[2]), 0.5);
    figure.circle(centre, dots.pitch * 0.62, palette::WHITE, palette::PRIMARY.pen(dots.pitch * 0.06));
    figure.label(centre, shape.squared_sides()[0].to_string(), Type::bold(dots.pitch * 0.72).centred());
}

/// A figure for the class to discuss: at first plain, and then with the marks that settle it.
pub(crate) fn discussed(skill: Skill, example: &Example, is_settled: bool) -> Figure {
    let (grid, shape) = (Grid::of(example.grid), example.shape());
    let mut figure = Figure::new(4.0 * SIDE, 4.0 * SIDE);
    let dots = Dots::new(grid, figure.area(), 0.8);
    figure.rect(figure.area().shrink(1.0), 18.0, palette::WHITE, palette::LINE.pen(2.0));
    if is_settled && skill == Skill::Area {
        draw_frame(&mut figure, dots, shape.corners);
    }
    dots.draw_dots(&mut figure, palette::EDGE);
    match (is_settled, skill) {
        (false, _) | (true, Skill::Area) => dots.draw_square(&mut figure, shape.corners, palette::INK),
        (true, _) => {
            quadrilateral::draw(&mut figure, dots, &shape);
            quadrilateral::draw_lengths(&mut figure, dots, &shape);
        }
    }
    if is_settled && skill == Skill::Area {
        draw_area(&mut figure, dots, shape.corners);
    }
    figure
}

/// A small sign for a skill.
pub(crate) fn emblem(skill: Skill) -> Figure {
    let (mut figure, dots) = paper(Grid::of(5));
    let corners = match skill {
        Skill::Upright => [(0, 0), (4, 0), (4, 4), (0, 4)],
        Skill::Diagonal => [(2, 0), (4, 2), (2, 4), (0, 2)],
        Skill::Slanted | Skill::Area => [(1, 0), (4, 1), (3, 4), (0, 3)],
        Skill::NotSquare => [(2, 1), (4, 2), (2, 3), (0, 2)],
    };
    let corners = corners.map(|(x, y)| Point::new(x, y));
    let (colour, fill) = match skill {
        Skill::Upright | Skill::Diagonal | Skill::Slanted => (palette::PRIMARY, palette::PRIMARY.faded(0.2)),
        Skill::NotSquare => (palette::PLUM, palette::PLUM.faded(0.2)),
        Skill::Area => (palette::INK, palette::GOLD),
    };
    figure.polygon(corners.map(|dot| dots.at(dot)), fill, colour.pen(7.0));
    if skill == Skill::Area {
        figure.label(figure.area().centre(), "?", Type::bold(52.0).centred());
    }
    figure
}
