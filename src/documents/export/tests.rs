use calamine::{Data, Reader, Xlsx};

use super::*;
use crate::classroom::{Round, tests::*};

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
    Export { class: Arc::new(class), lessons, format, by, lang: Lang::Es }
}

fn lines(format: Format, by: By) -> Vec<String> {
    String::from_utf8(export(format, by).bytes().unwrap())
        .unwrap()
        .split_terminator("\r\n")
        .map(str::to_owned)
        .collect()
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
    assert_eq!(lines[3], "Zoe;;;;1;1;1;1;2,5;2,5;7;1,75");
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
    assert_eq!(export(Format::Moodle, By::Pupil).unmatched().len(), 2);
}

#[test]
fn a_workbook_has_both_sheets_and_typed_cells() {
    let mut workbook = Xlsx::new(std::io::Cursor::new(export(Format::Xlsx, By::Pupil).bytes().unwrap())).unwrap();
    let [(_, pupils), (_, rounds)] = &workbook.worksheets()[..] else { panic!("two sheets") };
    assert_eq!([&pupils[(1, 0)], &pupils[(2, 1)]], [&Data::String("=1+1".into()), &Data::String("007".into())]);
    assert_eq!([&pupils[(1, 5)], &pupils[(2, 8)]], [&Data::Empty, &Data::Float(2.5)]);
    assert!(matches!(rounds[(1, 4)], Data::DateTime(_)));
}
