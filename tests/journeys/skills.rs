//! A teacher with no devices, from a check on paper to the gradebook and the next school year.

use egui::{Key, OutputCommand};

use super::Journey;
use crate::{
    base::Lang,
    classroom::skills::{Answers, Grasp, Skill},
    i18n::{Message, msg, skills},
    session::devices::Opener,
};

/// In order of family name, the sample class starts with Benali, Bosch, Camps, Castro and Costa.
fn with_sample_class(lang: Lang) -> Journey {
    let mut journey = Journey::start(lang);
    journey.click(msg!("home-classes"));
    journey.click(msg!("sample-class"));
    journey
}

/// Omar has all right, Aina misses 3 and 5, Berta is passed over, Leo misses 5 and Nil has all right.
fn with_results(lang: Lang) -> Journey {
    let mut journey = with_sample_class(lang);
    journey.click(msg!("quick-check"));
    journey.keys("0\n35\n-5\n0");
    journey.click(msg!("done"));
    journey
}

fn cell(name: &str, skill: Skill, grasp: Option<Grasp>) -> Message {
    msg!("skills-cell", name = name, skill = skills::name(skill), grasp = skills::grasp(grasp))
}

impl Journey {
    fn copy_column(&mut self) -> Vec<String> {
        self.control(&msg!("marks-copy")).click_accesskit();
        self.harness.step();
        let commands = &self.harness.output().platform_output.commands;
        let copied =
            commands.iter().find_map(|it| if let OutputCommand::CopyText(text) = it { Some(text) } else { None });
        let lines = copied.unwrap().lines().map(str::to_owned).collect();
        self.wait(6);
        lines
    }
}

#[test]
fn a_whole_class_is_typed_with_no_pointer_and_neither_a_forgotten_enter_nor_a_key_too_many_shifts_it() {
    let mut journey = with_sample_class(Lang::Es);
    journey.click(msg!("quick-check"));
    journey.click(msg!("check-print"));
    journey.expect(msg!("print-page", page = 1, pages = 15));
    journey.click(msg!("back"));
    journey.keys(&("024\n".repeat(12) + "024024\n1\n0"));
    let mut journey = journey.restart(60);
    let class = journey.session().sorted_classes()[0].clone();
    let typed: Vec<_> = class.markbook.checks[0].results.iter().map(|marked| marked.right).collect();
    assert_eq!(typed, [[true; 5], [true, false, true, false, true]].repeat(14));
}

#[test]
fn a_check_is_offered_for_devices_only_while_they_are_open_and_their_results_arrive() {
    let mut journey = with_sample_class(Lang::Ca);
    journey.click(msg!("quick-check"));
    assert!(!journey.sees(msg!("page-check-on")));
    let session = journey.session();
    let class = session.sorted_classes()[0].clone();
    let (pupil, check) = (class.pupils[0].id, class.markbook.checks[0].id);
    session.open_devices(class.id, Opener::Teacher);
    let token = session.join(&session.lesson_code().unwrap(), &[pupil]).unwrap();
    let device = session.greet(token).unwrap();
    journey.wait(1);
    journey.click(msg!("page-check-on"));
    journey.session().device_hand_in(device, check, pupil, Answers::default()).unwrap();
    journey.expect(msg!("results-count", entered = 1, all = 28));
    journey.click(msg!("page-check-off"));
    assert!(journey.session().pupils_check(class.id, pupil).is_none());
}

#[test]
fn the_grid_tells_no_evidence_from_failure_and_projects_the_commonest_mistake_with_no_name() {
    let mut journey = with_results(Lang::Ca);
    journey.click(msg!("tab-skills"));
    assert!(journey.sees(cell("Omar Benali", Skill::Slanted, Some(Grasp::Secure))));
    journey.click(cell("Berta Camps", Skill::Slanted, None));
    journey.expect(msg!("cell-none"));
    journey.press(Key::Escape);
    journey.click(cell("Aina Bosch", Skill::Slanted, Some(Grasp::NotYet)));
    journey.expect(msg!("cell-wrong"));
    journey.click(msg!("done"));
    journey.expect(msg!("mistake-count", pupils = 2, all = 4));
    journey.click(msg!("mistake-project"));
    journey.expect(msg!("mistake-ask-area"));
    journey.click(msg!("mistake-settle"));
    assert!(journey.sees("L’àrea és") && !journey.sees("Aina") && !journey.sees(msg!("grasp-not-yet")));
}

#[test]
fn marks_are_suggested_overwritten_copied_in_order_and_hidden_from_the_class() {
    let mut journey = with_results(Lang::Ca);
    journey.click(msg!("tab-marks"));
    assert_eq!(journey.copy_column()[..6], ["10", "6", "", "8", "10", ""]);
    journey.type_into("Nota: Aina Bosch", "6,5");
    journey.press(Key::Enter);
    journey.keys("4\n");
    journey.keys("85\n");
    journey.expect(msg!("marks-unreadable", text = "85", name = "Leo Castro"));
    assert_eq!(journey.copy_column()[..4], ["10", "6,5", "4", "8"]);

    journey.click(msg!("scale"));
    journey.click(msg!("scale-catalonia"));
    journey.click("AE: Leo Castro");
    journey.click(msg!("scale-cuts"));
    journey.type_into(msg!("scale-from", band = "AN"), "6,5");
    journey.click(msg!("save"));
    assert_eq!(journey.copy_column()[..4], ["AE", "AN", "NA", "AE"]);

    journey.click("Comentari: Omar Benali");
    journey.type_into(msg!("column-comment"), "Ajuda molt l’Aina.");
    journey.expect(msg!("comment-names-classmate", name = "Aina Bosch"));
    journey.click(msg!("save"));
    journey.press(Key::F9);
    assert!(!journey.sees("Omar") && !journey.sees("AE"));
    journey.press(Key::F9);
    journey.click(msg!("family-sheets"));
    journey.expect(msg!("print-page", page = 1, pages = 28));
    journey.click(msg!("back"));
    journey.click(msg!("export"));
    journey.click(msg!("export-save"));
    let csv = String::from_utf8(journey.save_as("notes.csv")).unwrap();
    assert!(csv.contains("Omar;Benali;Ho domina;") && csv.contains(";1;1;AE;AE;Ajuda molt l’Aina."), "{csv}");
}

#[test]
fn in_september_the_old_class_is_archived_and_its_name_is_free_for_a_list_whose_names_are_split_by_hand() {
    let mut journey = with_results(Lang::Es).restart(340 * 86_400);
    let name = msg!("sample-class").text(Lang::Es);
    journey.click(msg!("home-classes"));
    journey.click(msg!("class-archive"));
    journey.click(msg!("undo"));
    journey.expect(msg!("classes-old", count = 1, names = &name));

    journey.click(msg!("class-new"));
    journey.type_into(msg!("import-names"), "Ana Zamora\nJosé Luis Abad Ruiz");
    journey.click(msg!("import-check"));
    journey.expect(msg!("import-columns"));
    journey.type_into(msg!("class-name"), &name);
    journey.click(msg!("import-save", count = 2));
    journey.wait(6);
    journey.click(msg!("tab-marks"));
    journey.click(msg!("names-tell"));
    journey.click("Abad: José Luis Abad Ruiz");
    journey.click(msg!("save"));
    let [class] = &journey.session().sorted_classes()[..] else { panic!("one class") };
    let parts: Vec<_> = class.pupils.iter().map(|pupil| pupil.family_name.as_deref()).collect();
    assert_eq!((&class.name, parts), (&name, vec![None, Some("Abad Ruiz")]));

    journey.click(msg!("back"));
    journey.click(msg!("classes-archived", count = 1));
    journey.click(format!("{}: {name} (2026–27)", msg!("open").text(Lang::Es)).as_str());
    journey.click(msg!("tab-skills"));
    assert!(journey.sees(cell("Omar Benali", Skill::Area, Some(Grasp::Secure))));
}

#[test]
fn two_pupils_with_no_class_save_their_scores_at_the_end_and_from_the_saved_games() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("game-quixo"));
    journey.click(msg!("play"));
    assert!(!journey.sees(msg!("games-save-csv")));
    journey.push_cubes("e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1");
    journey.click(msg!("games-save-csv"));
    let csv = String::from_utf8(journey.save_as("one.csv")).unwrap();
    let rows: Vec<&str> = csv.lines().collect();
    assert!(rows.len() == 3 && rows[1].ends_with(";;Victòria;3") && rows[2].ends_with(";;Derrota;1"), "{csv}");
    journey.go_home();
    journey.click(msg!("saved-games"));
    journey.click(msg!("games-save-csv"));
    assert_eq!(journey.save_as("all.csv"), csv.as_bytes());
}

#[test]
fn keys_leave_a_devices_result_alone_and_whatever_replaces_a_result_can_be_undone() {
    let mut journey = with_sample_class(Lang::En);
    journey.click(msg!("quick-check"));
    let class = journey.session().sorted_classes()[0].clone();
    let omar = class.pupils.iter().find(|pupil| pupil.name == "Omar Benali").unwrap().id;
    let check = class.markbook.checks[0].id;
    journey.session().put_check_on_devices(class.id, Some(check));
    journey.session().hand_in_check(class.id, check, omar, Answers::default()).unwrap();
    let results = |journey: &mut Journey| {
        let mut results = journey.session().class(class.id).unwrap().markbook.checks[0].results.clone();
        results.sort_by_key(|marked| marked.pupil);
        results
    };
    let handed_in = results(&mut journey);
    journey.press(Key::Backspace);
    journey.keys("03");
    journey.expect(msg!("check-from-device"));
    assert_eq!(results(&mut journey), handed_in);

    journey.keys("-35\n2\n");
    assert!(!journey.sees(msg!("check-result-changed", name = "Aina Bosch")));
    let whole = results(&mut journey);
    journey.press(Key::ArrowUp);
    journey.press(Key::ArrowUp);
    journey.keys("14\n");
    journey.expect(msg!("check-result-changed", name = "Aina Bosch"));
    journey.press(Key::Backspace);
    journey.expect(msg!("check-results-changed", count = 2));
    journey.click(msg!("undo"));
    assert_eq!(results(&mut journey), whole);

    journey.click(format!("{}: Omar Benali", msg!("results-erase").text(Lang::En)).as_str());
    journey.expect(msg!("check-result-erased", name = "Omar Benali"));
    journey.click(msg!("undo"));
    assert_eq!(results(&mut journey), whole);
}
