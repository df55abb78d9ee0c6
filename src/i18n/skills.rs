//! Skills, checks, marks and terms in words.

use super::{Message, msg};
use crate::{
    base::Lang,
    classroom::skills::{Grasp, Mark, Questions, Skill, Term},
    game::{Point, squares::Quadrilateral},
};

/// Short enough to head a column.
pub(crate) fn name(skill: Skill) -> Message {
    match skill {
        Skill::Upright => msg!("skill-upright"),
        Skill::Diagonal => msg!("skill-diagonal"),
        Skill::Slanted => msg!("skill-slanted"),
        Skill::NotSquare => msg!("skill-not-square"),
        Skill::Area => msg!("skill-area"),
    }
}

/// What the pupil does, for somebody who has never seen the game.
pub(crate) fn in_plain_words(skill: Skill) -> Message {
    match skill {
        Skill::Upright => msg!("skill-upright-plain"),
        Skill::Diagonal => msg!("skill-diagonal-plain"),
        Skill::Slanted => msg!("skill-slanted-plain"),
        Skill::NotSquare => msg!("skill-not-square-plain"),
        Skill::Area => msg!("skill-area-plain"),
    }
}

pub(crate) fn grasp(grasp: Option<Grasp>) -> Message {
    match grasp {
        None => msg!("grasp-none"),
        Some(Grasp::NotYet) => msg!("grasp-not-yet"),
        Some(Grasp::Sometimes) => msg!("grasp-sometimes"),
        Some(Grasp::Secure) => msg!("grasp-secure"),
    }
}

/// Small letters, since capitals name the versions.
pub(crate) fn figure_letter(index: usize) -> char {
    char::from(b'a' + (index % 26) as u8)
}

/// A question as it is put on paper.
pub(crate) fn question(skill: Skill) -> Message {
    match skill {
        Skill::Upright => msg!("check-upright"),
        Skill::Diagonal => msg!("check-diagonal"),
        Skill::Slanted => msg!("check-slanted"),
        Skill::NotSquare => msg!("check-not-square"),
        Skill::Area => msg!("check-area"),
    }
}

fn square_letters(questions: &Questions) -> String {
    questions.square_figures().into_iter().map(|index| figure_letter(index).into()).collect::<Vec<String>>().join(", ")
}

/// The answer in a word or two, to go with its drawing.
pub(crate) fn key(questions: &Questions, skill: Skill) -> Message {
    let count = questions.key(skill).len();
    match skill {
        Skill::Upright => msg!("key-squares", count = count),
        Skill::Diagonal | Skill::Slanted => msg!("key-any", count = count),
        Skill::NotSquare => msg!("key-figures", figures = square_letters(questions)),
        Skill::Area => msg!("key-area", area = questions.area()),
    }
}

/// Why the key is right, for the pupil.
pub(crate) fn why(questions: &Questions, skill: Skill) -> Message {
    match skill {
        Skill::Upright => msg!("why-upright", count = questions.key(skill).len()),
        Skill::Diagonal => msg!("why-diagonal"),
        Skill::Slanted => {
            let (across, up) = questions.side[0].vector_to(questions.side[1]);
            msg!("why-slanted", across = across.abs(), up = up.abs())
        }
        Skill::NotSquare => msg!("why-not-square", figures = square_letters(questions)),
        Skill::Area => why_area(questions.measured),
    }
}

pub(crate) fn why_area(square: [Point; 4]) -> Message {
    let [a, b, ..] = Quadrilateral::of(square).corners;
    let (across, up) = a.vector_to(b);
    let (side, triangles) = (across.abs() + up.abs(), 2 * (across * up).abs());
    msg!("why-area", side = side, outer = side * side, triangles = triangles, area = side * side - triangles)
}

pub(crate) fn term(term: Term) -> Message {
    msg!("term-of-year", number = term.number, year = term.year.to_string())
}

/// With the language's own decimal separator.
pub(crate) fn mark(lang: Lang, mark: Mark) -> String {
    if lang == Lang::En { mark.to_string() } else { mark.to_string().replace('.', ",") }
}
