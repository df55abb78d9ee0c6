//! The check on paper: half a page for each pupil, and a page with the key.

use super::page::{self, BODY, FRAME, RULE, TINT, cells, cut_left, cut_top};
use crate::{
    base::Lang,
    classroom::{
        Class, NameOrder,
        skills::{Check, Questions, Skill},
    },
    figure::{Area, Colour, Figure, Pen, Type, check, palette, xy},
    i18n::{self, in_order, skills, t},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CheckSheets {
    /// The class and the date.
    about: String,
    versions: Vec<Questions>,
    /// Each with its version. An empty name is left for the pupil to write.
    sheets: Vec<(String, usize)>,
}

impl CheckSheets {
    /// In the order in which their results are typed. An odd half page is a spare, in the version of a newcomer.
    pub(crate) fn named(lang: Lang, class: &Class, check: &Check) -> Self {
        let pupils = in_order(lang, NameOrder::Family, class.current());
        let mut sheets: Vec<_> = pupils.iter().map(|pupil| (pupil.name.clone(), check.version_of(pupil.id))).collect();
        sheets.resize(sheets.len().next_multiple_of(2), (String::new(), 0));
        let about = format!("{} · {}", class.name, i18n::date(lang, check.date));
        Self { about, versions: check.versions.clone(), sheets }
    }

    /// One of each version, to photocopy.
    pub(crate) fn blank(versions: Vec<Questions>) -> Self {
        let sheets = (0..versions.len()).map(|version| (String::new(), version)).collect();
        Self { about: String::new(), versions, sheets }
    }

    pub(super) fn pages(&self, lang: Lang) -> Vec<Figure> {
        let halves = self.sheets.chunks(2).map(|sheets| {
            let mut page = page::blank();
            for ((name, version), half) in sheets.iter().zip(cells(page.area(), 1, 2, 0.0)) {
                self.draw_sheet(
                    &mut page,
                    lang,
                    name,
                    *version,
                    Area::around(half.centre(), half.size - xy(64.0, 48.0)),
                );
            }
            let middle = page.size.y / 2.0;
            page.dashed(xy(20.0, middle), xy(page.size.x - 20.0, middle), palette::MUTED.pen(0.9));
            page
        });
        halves.chain([self.key(lang)]).collect()
    }

    fn draw_sheet(&self, page: &mut Figure, lang: Lang, name: &str, version: usize, area: Area) {
        let (head, body) = cut_top(area, 34.0);
        let (who, rest) = cut_left(cut_top(head, 28.0).0, 300.0);
        if name.is_empty() {
            page::blank_field(page, cut_top(who, 22.0).0, &t!(lang, "print-name"));
        } else {
            page.caption(who, name, Type::bold(16.0));
        }
        let (about, letter) = cut_left(rest, rest.size.x - 34.0);
        let title = format!("{}\n{}", t!(lang, "quick-check"), self.about);
        page.caption(cut_left(about, 8.0).1, title.trim(), page::right(Type::regular(9.0).coloured(palette::MUTED)));
        draw_letter(page, Area::around(letter.centre() + xy(4.0, 0.0), xy(26.0, 26.0)), version);

        let (above, below) = cut_top(body, body.size.y / 2.0);
        let thirds: Vec<Area> = cells(cut_top(above, above.size.y - 5.0).0, 3, 1, 5.0).collect();
        let (wide, last) = cut_left(below, 2.0 * thirds[0].size.x + 5.0);
        let boxes = thirds.iter().copied().chain([wide, cut_left(last, 5.0).1]);
        for (skill, frame) in Skill::ALL.into_iter().zip(boxes) {
            draw_question(page, lang, &self.versions[version], skill, frame);
        }
    }

    fn key(&self, lang: Lang) -> Figure {
        let mut page = page::headed(&t!(lang, "check-key"), &self.about);
        let used = page.paragraph(cut_top(BODY, 44.0).0, &t!(lang, "check-key-text"), Type::regular(10.0));
        let (head, table) = cut_top(cut_top(BODY, used + 8.0).1, 30.0);
        let columns = |row: Area| {
            let mut rest = cut_left(row, 32.0).1;
            [168.0, 100.0, 100.0, 65.0, 50.0].map(|width| {
                let column;
                (column, rest) = cut_left(rest, width);
                column
            })
        };
        for (skill, column) in Skill::ALL.into_iter().zip(columns(head)) {
            let title = format!("{}. {}", skill.number(), skills::name(skill).text(lang));
            page.caption(column.shrink(2.0), &title, Type::bold(9.5).centred());
        }
        for (version, (questions, row)) in
            self.versions.iter().zip(cells(table, 1, self.versions.len(), 0.0)).enumerate()
        {
            page.segment(row.min, row.min + xy(row.size.x, 0.0), FRAME);
            draw_letter(&mut page, Area::around(row.min + xy(14.0, row.size.y / 2.0), xy(26.0, 26.0)), version);
            for (skill, cell) in Skill::ALL.into_iter().zip(columns(row)) {
                let (cell, words) = (cell.shrink(4.0), skills::key(questions, skill).text(lang));
                if matches!(skill, Skill::NotSquare | Skill::Area) {
                    page.caption(cell, &words, Type::bold(16.0).centred());
                    continue;
                }
                let (picture, caption) = cut_top(cell, cell.size.y - 30.0);
                page.place(
                    &check::solution(questions, skill, None),
                    picture.shrink(if skill == Skill::Upright { 0.0 } else { 5.0 }),
                );
                page.paragraph(caption, &words, Type::bold(10.5).centred());
            }
        }
        page
    }
}

fn draw_letter(page: &mut Figure, area: Area, version: usize) {
    page.rect(area, 6.0, TINT, FRAME);
    page.label(area.centre(), Check::letter(version), Type::bold(16.0).centred());
}

fn draw_question(page: &mut Figure, lang: Lang, questions: &Questions, skill: Skill, frame: Area) {
    page.rect(frame, 7.0, Colour::NONE, RULE);
    let (number, words) = cut_left(cut_top(frame.shrink(5.0), 36.0).0, 21.0);
    page.circle(number.min + xy(8.5, 8.5), 8.5, palette::INK, Pen::NONE);
    page.label(
        number.min + xy(8.5, 8.5),
        skill.number().to_string(),
        Type::bold(11.0).coloured(palette::WHITE).centred(),
    );
    let used = page.paragraph(words, &skills::question(skill).text(lang), Type::regular(9.0));
    let mut room = cut_top(frame.shrink(5.0), used.max(17.0) + 1.0).1;
    if matches!(skill, Skill::Upright | Skill::Area) {
        let side;
        (room, side) = cut_left(room, room.size.x - 38.0);
        let answer = Area::new(side.min.x + 5.0, side.min.y + side.size.y - 34.0, 32.0, 28.0);
        let label = if skill == Skill::Area { t!(lang, "skill-area") } else { t!(lang, "check-how-many") };
        page.caption(Area::new(side.min.x + 2.0, answer.min.y - 13.0, 38.0, 12.0), &label, Type::bold(8.5).centred());
        page.rect(answer, 4.0, Colour::NONE, FRAME);
    }
    page.place(&check::question(questions, skill), room);
}
