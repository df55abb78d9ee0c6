//! The columns that say who has learned, and one of them alone for a gradebook.

use super::{grid::Cell, request::Export};
use crate::{
    base::Lang,
    classroom::{
        Class, NameOrder, Pupil,
        skills::{ClassSkills, Grasp, Mark, Reading, Skill, Term},
    },
    i18n::{Message, in_order, msg, skills},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Column {
    #[default]
    Mark,
    Comment,
    Skill(Skill),
}

pub(super) fn name_headers(export: &Export) -> [String; 2] {
    [export.word("given_name", msg!("column-given-name")), export.word("family_name", msg!("column-family-name"))]
}

pub(super) fn name_parts(pupil: &Pupil) -> [Cell; 2] {
    [pupil.given_name.as_ref(), pupil.family_name.as_ref()].map(Cell::text)
}

pub(super) fn headers(export: &Export) -> Vec<String> {
    let of_skills = Skill::ALL.map(|skill| {
        let fixed = match skill {
            Skill::Upright => "skill_upright",
            Skill::Diagonal => "skill_diagonal",
            Skill::Slanted => "skill_slanted",
            Skill::NotSquare => "skill_not_square",
            Skill::Area => "skill_area",
        };
        (fixed, skills::name(skill))
    });
    let of_term = [
        ("school_year", msg!("column-school-year")),
        ("term", msg!("column-term")),
        ("checks", msg!("column-checks")),
        ("suggested_mark", msg!("column-suggested")),
        ("mark", msg!("column-mark")),
        ("comment", msg!("column-comment")),
    ];
    let columns = of_skills.into_iter().chain(of_term).map(|(fixed, words)| export.word(fixed, words));
    name_headers(export).into_iter().chain(columns).collect()
}

pub(super) fn cells(export: &Export, pupil: &Pupil) -> impl Iterator<Item = Cell> + use<> {
    let (term, mark) = (export.term, export.class.markbook.term_mark(pupil.id, export.term));
    let grasp = |skill| {
        Cell::text(grasp(export.skills.reading(pupil.id, skill)).map(|(fixed, words)| export.word(&fixed, words)))
    };
    let of_term = [
        Cell::Text(term.year.to_string()),
        Cell::Number(term.number.into()),
        Cell::Number(mark.checks as f64),
        mark_cell(mark.suggested),
        mark_cell(mark.mark()),
        Cell::text(Some(mark.comment)),
    ];
    name_parts(pupil).into_iter().chain(Skill::ALL.map(grasp)).chain(of_term)
}

/// For scripts and in words. No evidence is an empty cell, like every other thing that is not known.
fn grasp(reading: &Reading) -> Option<(String, Message)> {
    let fixed = match reading.grasp()? {
        Grasp::NotYet => "not_yet",
        Grasp::Sometimes => "sometimes",
        Grasp::Secure => "secure",
    };
    let words = skills::grasp(reading.grasp());
    Some(if reading.is_teams() {
        (format!("team_{fixed}"), msg!("grasp-in-team", grasp = words))
    } else {
        (fixed.to_owned(), words)
    })
}

fn mark_cell(mark: Option<Mark>) -> Cell {
    match mark {
        None => Cell::Empty,
        Some(Mark::Tenths(tenths)) => Cell::Number(f64::from(tenths) / 10.0),
        Some(Mark::Band(band)) => Cell::Text(band.to_string()),
    }
}

/// A line for each current pupil, by family name and with no header. One with no value keeps an empty line, so that
/// nobody gets a classmate's mark.
pub(crate) fn gradebook_column(lang: Lang, class: &Class, term: Term, skills: &ClassSkills, column: Column) -> String {
    let line = |pupil: &Pupil| {
        let cell = match column {
            Column::Mark => mark_cell(class.markbook.term_mark(pupil.id, term).mark()),
            Column::Comment => Cell::text(Some(class.markbook.term_mark(pupil.id, term).comment)),
            Column::Skill(skill) => {
                Cell::text(grasp(skills.reading(pupil.id, skill)).map(|(_, words)| words.text(lang)))
            }
        };
        let text = cell.guarded(lang != Lang::En);
        // A spreadsheet reads an opening quote as the start of a cell of many lines.
        if text.starts_with('"') { format!("\"{}\"\r\n", text.replace('"', "\"\"")) } else { text + "\r\n" }
    };
    in_order(lang, NameOrder::Family, class.current()).into_iter().map(line).collect()
}
