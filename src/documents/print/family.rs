//! A page for a pupil's family. It is built from that pupil's own evidence, so it can name no classmate.

use super::page::{self, BODY, FRAME, RULE, TINT, cells, cut_left, cut_top, rows};
use crate::{
    base::Lang,
    classroom::{
        Class, Pupil,
        skills::{ClassSkills, Example, Grasp, Skill, Term},
    },
    figure::{Area, Colour, Figure, Pen, Type, check, palette, xy},
    game::squares::Grid,
    i18n::{side_length, skills, t},
};

const MOST_SQUARES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FamilySheet {
    name: String,
    class: String,
    term: Term,
    /// By skill, each with whether it was shown only in a team.
    grasps: [(Option<Grasp>, bool); 5],
    found: Vec<Example>,
    comment: String,
}

impl FamilySheet {
    pub(crate) fn of(class: &Class, pupil: &Pupil, term: Term, skills: &ClassSkills) -> Self {
        let readings = Skill::ALL.map(|skill| skills.reading(pupil.id, skill));
        Self {
            name: pupil.name.clone(),
            class: class.name.clone(),
            term,
            grasps: readings.map(|reading| (reading.grasp(), reading.is_teams())),
            found: skills.found(pupil.id).into_iter().take(MOST_SQUARES).collect(),
            comment: class.markbook.term_mark(pupil.id, term).comment,
        }
    }

    pub(super) fn page(&self, lang: Lang) -> Figure {
        let about = format!("{}\n{}", self.class, skills::term(self.term).text(lang));
        let mut page = page::headed(&t!(lang, "family-title"), &about);
        let (name, rest) = cut_top(BODY, 34.0);
        page.caption(name, &self.name, Type::bold(22.0).coloured(palette::PRIMARY));
        let (intro, rest) = cut_top(rest, 52.0);
        page.paragraph(intro, &t!(lang, "family-intro"), Type::regular(11.5));
        let (list, mut rest) = cut_top(rest, 5.0 * 50.0);
        for (skill, row) in Skill::ALL.into_iter().zip(rows(list, 50.0)) {
            self.draw_skill(&mut page, lang, skill, row);
        }
        page::underline(&mut page, list, RULE);
        if !self.found.is_empty() {
            let room;
            (room, rest) = cut_top(cut_top(rest, 16.0).1, 150.0);
            let room = page::subheading(&mut page, room, &t!(lang, "family-found"), "");
            for (example, cell) in self.found.iter().zip(cells(room, MOST_SQUARES, 1, 12.0)) {
                let (picture, words) = cut_top(cell, cell.size.x);
                page.place(
                    &check::outline(Grid::of(example.grid), example.corners, palette::PRIMARY),
                    picture.shrink(5.0),
                );
                page.rect(picture, 6.0, Colour::NONE, RULE);
                let area = example.shape().squared_sides()[0];
                let size = t!(lang, "family-size", side = side_length(area), area = area);
                page.paragraph(cut_top(words, 3.0).1, &size, Type::regular(9.5).centred());
            }
        }
        let room = page::subheading(&mut page, cut_top(rest, 12.0).1, &t!(lang, "family-comment"), "");
        let frame = cut_top(room, room.size.y.min(170.0)).0;
        page.rect(frame, 8.0, Colour::NONE, FRAME);
        page.paragraph(frame.shrink(10.0), &self.comment, Type::regular(11.5));
        page
    }

    fn draw_skill(&self, page: &mut Figure, lang: Lang, skill: Skill, row: Area) {
        page.segment(row.min, row.min + xy(row.size.x, 0.0), RULE);
        let (sign, rest) = cut_left(row, 50.0);
        page.place(&check::emblem(skill), sign.shrink(8.0));
        let (words, verdict) = cut_left(rest, rest.size.x - 200.0);
        page.caption(words.shrink(4.0), &skills::in_plain_words(skill).text(lang), Type::regular(12.0));
        let (grasp, is_teams) = self.grasps[skill as usize];
        let (steps, words) = cut_left(verdict, 62.0);
        let Some(grasp) = grasp else {
            // No empty steps either, which would look like a failure.
            let quiet = Type::regular(10.5).coloured(palette::MUTED);
            return page.caption(words.shrink(2.0), &t!(lang, "family-no-evidence"), quiet);
        };
        for step in 0..3_u8 {
            let is_reached = step <= grasp as u8;
            let (fill, pen) = if is_reached { (palette::PRIMARY, Pen::NONE) } else { (TINT, RULE) };
            page.circle(steps.min + xy(14.0 + 17.0 * f32::from(step), steps.size.y / 2.0), 6.5, fill, pen);
        }
        let text = match grasp {
            Grasp::NotYet => t!(lang, "family-not-yet"),
            Grasp::Sometimes => t!(lang, "family-sometimes"),
            Grasp::Secure => t!(lang, "family-secure"),
        };
        let text = if is_teams { t!(lang, "grasp-in-team", grasp = text) } else { text };
        page.caption(words.shrink(2.0), &text, Type::bold(12.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::seeded,
        classroom::{
            Span,
            skills::{Check, Markbook},
            tests::*,
        },
        figure::Shape,
    };

    #[test]
    fn a_sheet_has_the_longest_comment_whole_and_nothing_of_a_classmate() {
        let mut class = class_of(2);
        let (ids, term) = (ids(&class), class.markbook.term_of(DAY));
        let check = class.markbook.checks.push_mut(Check::new(DAY, &ids, &mut seeded(1)));
        check.enter(ids[0], Some([true; 5]));
        class.markbook.set_comment(ids[0], term, "Molt bé! ".repeat(Markbook::LONGEST_COMMENT / 9));
        let skills = ClassSkills::of(&class, &[], Span::Everything);
        let [first, second] = [0, 1].map(|at| {
            let page = FamilySheet::of(&class, &class.pupils[at], term, &skills).page(Lang::En);
            let words = |shape| if let Shape::Text { text, .. } = shape { Some(text + " ") } else { None };
            page.shapes.into_iter().filter_map(words).collect::<String>()
        });
        assert!(first.contains("Pupil 1") && first.contains("Side √") && !first.contains("Pupil 2"));
        assert_eq!(first.matches("Molt bé!").count(), Markbook::LONGEST_COMMENT / 9);
        assert!(!second.contains("Pupil 1") && !second.contains("Molt") && !second.contains("Still learning"));
    }
}
