//! The check: a pupil's five questions, or once they are handed in, how each went and why.

use serde_json::{Value, json};

use super::{board::lattice, drawing::drawing};
use crate::{
    base::Lang,
    classroom::skills::{Marked, Questions, Skill},
    figure::{check, palette},
    game::Point,
    i18n::{skills, t},
    session::devices::{DeviceView, Holder},
};

pub(super) fn check(view: &DeviceView, lang: Lang) -> Option<Value> {
    let id = view.pupils.iter().find_map(|pupil| pupil.check.as_ref())?.check;
    let sheet = |pupil: &Holder| {
        let open = pupil.check.as_ref()?;
        let questions = || Skill::ALL.map(|skill| question(&open.questions, skill, lang));
        Some(json!({
            "pupil": pupil.id,
            "name": pupil.name,
            "questions": open.marked.is_none().then(questions),
            "result": open.marked.as_ref().map(|marked| result(&open.questions, marked, lang)),
        }))
    };
    Some(json!({ "id": id, "sheets": view.pupils.iter().filter_map(sheet).collect::<Value>() }))
}

/// Only what the paper sheet shows: the key follows from nothing here but the pupil's own geometry.
fn question(questions: &Questions, skill: Skill, lang: Lang) -> Value {
    let grid = Questions::grid(skill);
    let (kind, task, how) = match skill {
        Skill::Upright => ("squares", t!(lang, "page-check-upright"), t!(lang, "page-check-squares-how")),
        Skill::Diagonal | Skill::Slanted => {
            ("corners", skills::question(skill).text(lang), t!(lang, "page-check-corners-how"))
        }
        Skill::NotSquare => ("figures", t!(lang, "page-check-not-square"), t!(lang, "page-check-figures-how")),
        Skill::Area => ("number", skills::question(skill).text(lang), String::new()),
    };
    let lines: Vec<&[Point]> = match skill {
        Skill::Upright => questions.drawing.iter().map(|step| &step[..]).collect(),
        Skill::Diagonal => vec![&questions.diagonal],
        Skill::Slanted => vec![&questions.side],
        Skill::NotSquare => questions.figures.iter().map(|corners| &corners[..]).collect(),
        Skill::Area => vec![&questions.measured],
    };
    let figures = match skill {
        Skill::NotSquare => {
            questions.figures.map(|corners| drawing(&check::outline(grid, corners, palette::INK))).to_vec()
        }
        _ => vec![drawing(&check::question(questions, skill))],
    };
    json!({
        "kind": kind,
        "task": task,
        "how": how,
        "figures": figures,
        "lattice": lattice(check::paper(grid).1),
        "lines": lines.into_iter().map(Point::write_list).collect::<Value>(),
    })
}

fn result(questions: &Questions, marked: &Marked, lang: Lang) -> Value {
    let mark = |skill: Skill| {
        let is_right = marked.right[skill as usize];
        let answered = marked.answers.as_ref().and_then(|answers| answers.area);
        let slip = if skill == Skill::Area && !is_right { answered } else { None };
        json!({
            "is_right": is_right,
            "title": skills::name(skill).text(lang),
            "verdict": match slip {
                Some(area) => t!(lang, "page-check-you-said", answer = area),
                None if is_right => t!(lang, "page-check-right"),
                None => t!(lang, "page-check-wrong"),
            },
            "why": skills::why(questions, skill).text(lang),
            "figure": drawing(&check::solution(questions, skill, marked.answers.as_ref())),
        })
    };
    json!({ "title": t!(lang, "page-check-result", count = marked.count()), "marks": Skill::ALL.map(mark) })
}
