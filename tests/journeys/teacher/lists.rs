//! The preview of a class list: its questions, what it leaves out, and its limits.

use std::fs;

use super::{Journey, with_class};
use crate::{base::Lang, i18n::msg};

fn previewing(lang: Lang, text: &str) -> Journey {
    let mut journey = Journey::start(lang);
    journey.click(msg!("home-classes"));
    journey.click(msg!("class-new"));
    let file = journey.path("list.csv");
    fs::write(&file, text).unwrap();
    journey.drop_file(&file);
    journey
}

fn saved(journey: &mut Journey) -> Vec<String> {
    journey.session().sorted_classes()[0].pupils.iter().map(|pupil| pupil.name.clone()).collect()
}

#[test]
fn a_doubt_is_answered_with_one_tap_and_that_reading_is_saved() {
    let mut journey = previewing(Lang::Ca, "Llista de classe\nPuig Serra;Laia\nRoca;Ot\nVila Mas;Eva\nTotal;3");
    journey.expect(msg!("import-summary", new = 3, known = 0, out = 2));
    journey.expect(msg!("left-out-note"));
    journey.expect(msg!("doubt-name-order", example = "Puig Serra Laia"));
    journey.click(msg!("answer-family-first"));
    journey.click(msg!("import-save", count = 3));
    assert_eq!(saved(&mut journey), ["Laia Puig Serra", "Ot Roca", "Eva Vila Mas"]);
}

#[test]
fn family_names_on_the_line_above_are_saved_as_family_names() {
    let text = "Puig Serra\nLaia\nRoca\nOt\nVila Mas\nEva\nSoler\nPau";
    let mut journey = previewing(Lang::En, text);
    journey.expect(msg!("doubt-stacked", count = 2, examples = "Puig Serra; Laia"));
    journey.click(msg!("answer-one-pupil"));
    journey.expect(msg!("import-save", count = 8));
    journey.click(msg!("answer-one-pupil-in-all"));
    journey.click(msg!("answer-family-first"));
    journey.click(msg!("import-save", count = 4));
    assert_eq!(saved(&mut journey), ["Laia Puig Serra", "Ot Roca", "Eva Vila Mas", "Pau Soler"]);
    assert_eq!(journey.session().sorted_classes()[0].pupils[0].family_name.as_deref(), Some("Puig Serra"));
}

#[test]
fn a_second_list_beside_the_first_can_be_left_out_and_put_back() {
    let mut journey = previewing(Lang::Es, "Alumno;Alumno\nLaia Puig;Eva Sol\nOt Roca;Pau Mas");
    journey.expect(msg!("import-save", count = 4));
    journey.click(msg!("answer-leave-out"));
    journey.expect(msg!("import-save", count = 2));
    journey.click(msg!("answer-put-in"));
    journey.click(msg!("import-save", count = 4));
    assert_eq!(saved(&mut journey), ["Laia Puig", "Ot Roca", "Eva Sol", "Pau Mas"]);
}

#[test]
fn a_name_that_is_nearly_a_known_one_is_asked_about() {
    for (answer, wanted) in [
        (msg!("answer-same-pupil"), &["Anna Bosch Vidal", "Ot Pi"][..]),
        (msg!("answer-two-pupils"), &["Anna Bosch i Vidal", "Ot Pi", "Anna Bosch Vidal"]),
    ] {
        let mut journey = with_class(Lang::En, &["Anna Bosch i Vidal".into(), "Ot Pi".into()]);
        let file = journey.path("list.txt");
        fs::write(&file, "Bosch Vidal, Anna\nPi, Ot").unwrap();
        journey.drop_file(&file);
        journey.expect(msg!("doubt-alike", listed = "Anna Bosch Vidal", known = "Anna Bosch i Vidal"));
        journey.click(answer);
        journey.click(msg!("import-save", count = 2));
        assert_eq!(saved(&mut journey), wanted);
    }
}

#[test]
fn what_is_too_long_is_not_saved_and_the_limit_is_told() {
    let mut journey = previewing(Lang::En, &format!("Name\nLaia Puig\n{}\nOt Roca", "a".repeat(40_000)));
    journey.expect(msg!("left-out-too-long"));
    journey.type_into(msg!("class-name"), &"b".repeat(101));
    journey.expect(msg!("limit-name", limit = 100));
    journey.type_into(msg!("class-name"), "1r A");
    journey.click(msg!("import-save", count = 2));
    assert_eq!(saved(&mut journey), ["Laia Puig", "Ot Roca"]);
}

#[test]
fn a_class_of_first_names_takes_its_full_names_with_one_tap() {
    let mut journey = with_class(Lang::Ca, &["Laia".into(), "Ot".into(), "Eva".into()]);
    let file = journey.path("list.txt");
    fs::write(&file, "Puig, Laia\nRoca, Ot\nSol, Eva").unwrap();
    journey.drop_file(&file);
    journey.expect(msg!("import-summary", new = 3, known = 0, out = 0));
    journey.click(msg!("answer-all-same", count = 3));
    journey.expect(msg!("import-summary", new = 0, known = 3, out = 0));
    journey.click(msg!("import-save", count = 3));
    assert_eq!(saved(&mut journey), ["Laia Puig", "Ot Roca", "Eva Sol"]);
}
