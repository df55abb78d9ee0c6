use std::sync::Arc;

use calamine::{Data, Reader, Xlsx};

use super::*;
use crate::{
    base::{Lang, seeded},
    classroom::{
        Lesson, NameOrder, Pupil, Round, Span,
        skills::{Check, ClassSkills, Mark, Scale},
        tests::*,
    },
};

/// Squares for three, one of whom scores zero; then Quixo that the first misses; then Squares with no result yet.
fn export(format: Format, by: By) -> Export {
    let mut class = class_of(0);
    class.pupils = ["=1+1", "Àlex; \"Leo\"", "Zoe"].map(Pupil::new).into();
    class.pupils[1].school_id = Some("007".into());
    let ids = ids(&class);
    let mut rounds = vec![
        round_of(squares_plan(), &ids, 3),
        Round { absent: vec![ids[0]], ..round_of(quixo_plan(), &ids[1..], 2) },
        round_of(squares_plan(), &ids, 3),
    ];
    score(&mut rounds[0].tables[0], &[0, 7, 7]);
    score(&mut rounds[1].tables[0], &[1, 0]);
    let lessons = vec![Arc::new(Lesson { rounds, ..Lesson::new(class.id, DAY) })];
    let (skills, term) = (ClassSkills::default(), class.markbook.term_of(DAY));
    Export {
        class: Arc::new(class),
        lessons,
        skills,
        term,
        format,
        by,
        key: None,
        order: NameOrder::Given,
        lang: Lang::Es,
    }
}

/// Less the names' parts and what follows them, which `whole_lines` has.
fn lines_of(export: &Export) -> Vec<String> {
    let headers = export.sheet().headers;
    let first = headers.iter().position(|header| *header == learning::name_headers(export)[0]).unwrap();
    let separator = if export.format == Format::Excel { ';' } else { ',' };
    let cut = |line: String| line.rsplitn(headers.len() - first + 1, separator).last().unwrap().to_owned();
    whole_lines(export).into_iter().map(cut).collect()
}

fn whole_lines(export: &Export) -> Vec<String> {
    let text = String::from_utf8(export.bytes().unwrap()).unwrap();
    let lines: Vec<String> = text.split_terminator("\r\n").map(str::to_owned).collect();
    assert_eq!(lines.len(), export.sheet().len + 1);
    lines
}

fn lines(format: Format, by: By) -> Vec<String> {
    lines_of(&export(format, by))
}

#[test]
fn plain_by_pupil_tells_zero_from_no_result() {
    assert_eq!(
        lines(Format::Plain, By::Pupil),
        [
            "name,id,email,group,quixo_rounds,quixo_points,quixo_mean_points,\
         squares_rounds,squares_points,squares_mean_points,squares_score,mean_points",
            "'=1+1,,,,0,,,1,1,1,0,1",
            "\"Àlex; \"\"Leo\"\"\",007,,,1,3,3,1,2.5,2.5,7,2.75",
            "Zoe,,,,1,1,1,1,2.5,2.5,7,1.75",
        ]
    );
}

#[test]
fn excel_has_a_bom_semicolons_decimal_commas_and_the_apps_language() {
    let lines = lines(Format::Excel, By::Pupil);
    assert!(lines[0].starts_with("\u{feff}Nombre;ID;"));
    assert_eq!(lines[3], r#"Zoe;;;;1;1;1;1;"2,5";"2,5";7;"1,75""#);
}

#[test]
fn excel_has_no_comma_outside_quotes_for_libreoffice_to_split_at() {
    for by in [By::Pupil, By::Round] {
        let mut export = export(Format::Excel, by);
        Arc::make_mut(&mut export.class).pupils[2].group = Some("1r A, 1r B".into());
        for line in whole_lines(&export) {
            assert!(line.split('"').step_by(2).all(|unquoted| !unquoted.contains(',')), "{line}");
        }
    }
}

#[test]
fn a_missed_round_shifts_no_column() {
    let lines = lines(Format::Plain, By::Round);
    let rivals = "\"Àlex; \"\"Leo\"\" / Zoe\"";
    assert_eq!(lines[1], format!("'=1+1,,,,2026-10-05,1,squares,1,,{rivals},played,loss,0,1,7,7"));
    assert_eq!(lines[4], "'=1+1,,,,2026-10-05,2,quixo,,,,absent,,,,,");
    assert_eq!(lines[7], format!("'=1+1,,,,2026-10-05,3,squares,1,,{rivals},not_entered,,,,,"));
    assert!(lines.len() == 10 && lines.iter().all(|line| line.matches(',').count() == 15));
}

#[test]
fn moodle_lists_those_it_can_match_and_names_the_rest() {
    let lines = lines(Format::Moodle, By::Pupil);
    assert_eq!(lines, ["id,name,quixo_mean_points,squares_mean_points", "007,\"Àlex; \"\"Leo\"\"\",3,2.5"]);
    assert_eq!(export(Format::Moodle, By::Pupil).matching().unwrap().left_out().count(), 2);
}

/// Pupils A, B, C… with these emails and IDs.
fn for_moodle(keys: &[(&str, &str)], key: Option<Key>) -> Export {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let pupil = |(name, (email, id)): (char, &(&str, &str))| Pupil {
        email: given(email),
        school_id: given(id),
        ..Pupil::new(&name.to_string())
    };
    let mut export = Export { key, lessons: Vec::new(), ..export(Format::Moodle, By::Pupil) };
    Arc::make_mut(&mut export.class).pupils = ('A'..).zip(keys).map(pupil).collect();
    export
}

#[test]
fn moodle_gets_one_key_that_every_row_has_to_itself() {
    let mixed = [("a@x.cat", ""), ("", "2"), ("c@x.cat", "3"), ("C@x.cat", "4"), ("e@x.cat", "-5")];
    let left_out = |export: &Export| {
        let Matching { lacking, sharing, .. } = export.matching().unwrap();
        [lacking, sharing].map(|pupils| pupils.iter().map(|pupil| pupil.name.as_str()).collect::<String>())
    };
    let by_id = for_moodle(&mixed, None);
    assert_eq!(lines_of(&by_id), ["id,name,quixo_mean_points,squares_mean_points", "2,B,,", "3,C,,", "4,D,,"]);
    assert_eq!(left_out(&by_id), ["AE", ""]);
    let by_email = for_moodle(&mixed, Some(Key::Email));
    assert_eq!(lines_of(&by_email)[1..], ["a@x.cat,A,,", "e@x.cat,E,,"]);
    assert_eq!(left_out(&by_email), ["B", "CD"]);
}

#[test]
fn moodle_gets_both_keys_only_when_either_would_do() {
    let whole = [("a@x.cat", "1"), ("b@x.cat", "2")];
    assert_eq!(lines_of(&for_moodle(&whole, None))[1], "a@x.cat,1,A,,");
    assert_eq!(lines_of(&for_moodle(&whole, Some(Key::Id)))[1], "1,a@x.cat,A,,");
    assert_eq!(lines_of(&for_moodle(&[("", "")], None)), ["email,name,quixo_mean_points,squares_mean_points"]);
}

#[test]
fn a_workbook_clips_a_text_that_no_cell_could_hold() {
    let mut export = export(Format::Xlsx, By::Pupil);
    Arc::make_mut(&mut export.class).pupils[2].name = format!("Z{}", "é".repeat(40_000));
    let mut workbook = Xlsx::new(std::io::Cursor::new(export.bytes().unwrap())).unwrap();
    assert_eq!(workbook.worksheets()[0].1[(3, 0)].to_string().len(), 32_767);
}

#[test]
fn a_workbook_has_both_sheets_and_typed_cells() {
    let mut workbook = Xlsx::new(std::io::Cursor::new(export(Format::Xlsx, By::Pupil).bytes().unwrap())).unwrap();
    let [(_, pupils), (_, rounds)] = &workbook.worksheets()[..] else { panic!("two sheets") };
    assert_eq!([&pupils[(1, 0)], &pupils[(2, 1)]], [&Data::String("=1+1".into()), &Data::String("007".into())]);
    assert_eq!([&pupils[(1, 5)], &pupils[(2, 8)]], [&Data::Empty, &Data::Float(2.5)]);
    assert!(matches!(rounds[(1, 4)], Data::DateTime(_)));
}

/// Zoe Abad has one check and a mark of the teacher's; Àlex Vila has two checks; the third has nothing, and has left.
fn with_marks(format: Format) -> Export {
    let mut export = Export { lessons: Vec::new(), order: NameOrder::Family, ..export(format, By::Pupil) };
    let class = Arc::make_mut(&mut export.class);
    class.pupils = ["Àlex Vila", "Zoe Abad", "Pol Mas", "Ot Pi"].map(Pupil::new).into();
    for (number, pupil) in class.pupils.iter_mut().enumerate() {
        pupil.split_name(1);
        (pupil.school_id, pupil.has_left) = (Some(number.to_string()), number == 3);
    }
    let ids = ids(class);
    let mut checks = [1, 2].map(|seed| Check::new(DAY, &ids, &mut seeded(seed)));
    checks[0].enter(ids[0], Some([true, true, false, false, true]));
    checks[1].enter(ids[0], Some([true, true, true, false, true]));
    checks[1].enter(ids[1], Some([false; 5]));
    class.markbook.checks = checks.into();
    class.markbook.set_mark(ids[1], export.term, Mark::read("4,5"));
    class.markbook.set_comment(ids[1], export.term, "=Millora".into());
    Export { skills: ClassSkills::of(class, &[], Span::Everything), ..export }
}

#[test]
fn the_names_parts_skills_and_marks_follow_the_older_columns() {
    let added = "given_name,family_name,skill_upright,skill_diagonal,skill_slanted,skill_not_square,skill_area,\
                 school_year,term,checks,suggested_mark,mark,comment";
    for format in [Format::Plain, Format::Moodle] {
        let export = with_marks(format);
        let new = whole_lines(&export)
            .into_iter()
            .zip(lines_of(&export))
            .map(|(whole, old)| whole[old.len() + 1..].to_owned());
        assert_eq!(
            new.collect::<Vec<_>>(),
            [
                added,
                "Zoe,Abad,not_yet,not_yet,not_yet,not_yet,not_yet,2026–27,1,1,0,4.5,'=Millora",
                "Pol,Mas,,,,,,2026–27,1,0,,,",
                "Àlex,Vila,secure,secure,sometimes,not_yet,secure,2026–27,1,2,7,7,",
            ]
        );
    }
    assert!(whole_lines(&export(Format::Plain, By::Round))[0].ends_with("rival_2_score,given_name,family_name"));
    assert!(whole_lines(&with_marks(Format::Excel))[1].ends_with("Todavía no;2026–27;1;1;0;\"4,5\";'=Millora"));
}

#[test]
fn a_gradebooks_column_keeps_an_empty_line_for_a_pupil_with_no_mark() {
    let Export { mut class, skills, term, .. } = with_marks(Format::Plain);
    assert_eq!(gradebook_column(Lang::Ca, &class, term, &skills, Column::Mark), "4,5\r\n\r\n7\r\n");
    assert_eq!(gradebook_column(Lang::Ca, &class, term, &skills, Column::Comment), "'=Millora\r\n\r\n\r\n");
    Arc::make_mut(&mut class).markbook.grading.scale = Scale::Spain;
    assert_eq!(gradebook_column(Lang::Ca, &class, term, &skills, Column::Mark), "IN\r\n\r\nNT\r\n");
}
