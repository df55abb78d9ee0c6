//! A teacher with a class, from the list to the gradebook.

mod lists;
mod mishaps;

use std::{collections::HashMap, fs};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};

use super::Journey;
use crate::{
    base::Lang,
    classroom::{Round, Side},
    game::GameKind,
    i18n::{Message, game_name, msg},
};

fn names(count: usize) -> Vec<String> {
    (0..count)
        .map(|number| format!("Àlex {}", char::from(b'A' + number as u8 % 26).to_string().repeat(1 + number / 26)))
        .collect()
}

fn with_class(lang: Lang, names: &[String]) -> Journey {
    let mut journey = Journey::start(lang);
    journey.click(msg!("home-classes"));
    journey.click(msg!("class-new"));
    journey.type_into(msg!("import-names"), &names.join("\n"));
    journey.click(msg!("import-check"));
    journey.expect(msg!("import-columns"));
    journey.type_into(msg!("class-name"), "1r A");
    journey.click(msg!("import-save", count = names.len()));
    journey.wait(6);
    journey
}

impl Journey {
    fn last_round(&mut self) -> Round {
        self.session().all_lessons()[0].rounds.last().unwrap().clone()
    }

    fn names_of(&mut self, side: &Side) -> Vec<String> {
        let class = self.session().sorted_classes()[0].clone();
        side.pupils.iter().map(|&id| class.pupil(id).unwrap().name.clone()).collect()
    }

    /// The pupils of each side of the last round, in order.
    fn sides(&mut self) -> Vec<Vec<String>> {
        self.last_round().tables.iter().flat_map(|table| &table.sides).map(|side| self.names_of(side)).collect()
    }

    fn draw(&mut self, from: Message) {
        self.click(from);
        self.click(msg!("round-draw"));
    }

    /// All in one frame, as on a slow laptop.
    pub(super) fn keys(&mut self, keys: &str) {
        self.queue_keys(keys);
        self.settle();
    }

    pub(super) fn queue_keys(&mut self, keys: &str) {
        let stroke = |key| {
            let event =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
            vec![event(true), event(false)]
        };
        let events = keys.chars().flat_map(|c| match c {
            '\n' => stroke(Key::Enter),
            '\t' => stroke(Key::Tab),
            _ => vec![Event::Text(c.into())],
        });
        self.harness.input_mut().events.extend(events);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)] {
            self.harness.event(event);
            self.settle();
        }
    }
}

#[test]
fn three_rounds_for_27_with_a_latecomer_a_leaver_a_correction_and_a_restart() {
    for lang in [Lang::Ca, Lang::Es] {
        let names = names(27);
        let (late, leaver) = (names[3].as_str(), names[20].as_str());
        // Rounds, points and score in Squares, then points in Quixo.
        let mut expected: HashMap<String, [u32; 4]> = HashMap::new();
        let mut note = |sides: Vec<Vec<String>>, gain: &dyn Fn(usize) -> [u32; 4]| {
            for (side, name) in
                sides.into_iter().enumerate().flat_map(|(at, side)| side.into_iter().map(move |name| (at, name)))
            {
                expected.entry(name).or_default().iter_mut().zip(gain(side)).for_each(|(total, gain)| *total += gain);
            }
        };
        let mut journey = with_class(lang, &names);
        journey.click(late);
        journey.draw(msg!("round-new"));
        journey.click(msg!("round-start"));
        let before = journey.sides();
        journey.click(late);
        journey.click(msg!("offer-table", table = 13));
        journey.click(msg!("dismiss"));
        let first = journey.sides();
        assert_eq!(first.iter().zip(&before).filter(|(now, before)| now != before).count(), 1);
        journey.wait(600);
        journey.keys(&"12\t5\n".repeat(13));
        journey.expect(msg!("results-count", entered = 13, all = 13));
        journey.click(msg!("results-cell", table = 1, names = first[0].join(" + "), value = "12"));
        journey.keys("0");
        let gains = [[1, 1, 0, 0], [1, 3, 5, 0], [1, 3, 12, 0], [1, 1, 5, 0]];
        note(first, &|side| gains[if side < 2 { side } else { 2 + side % 2 }]);

        journey.draw(msg!("round-next"));
        journey.click(msg!("round-start"));
        journey.wait(100);
        let second = journey.sides();
        let mut journey = journey.restart(20);
        journey.click(msg!("timer-go-on"));
        journey.expect(msg!("timer-left", time = "8:00"));
        assert_eq!(journey.sides(), second);
        (0..2).for_each(|_| journey.click(msg!("timer-end")));
        journey.keys(&"7 7 ".repeat(13));
        note(second, &|_| [1, 2, 7, 0]);
        journey.click(msg!("round-tables"));
        journey.click(leaver);
        journey.click(msg!("seat-has-gone"));

        journey.click(msg!("round-enter"));
        journey.click(msg!("round-next"));
        journey.click(game_name(GameKind::Quixo));
        journey.click(msg!("round-draw"));
        journey.click(msg!("round-start"));
        journey.click(msg!("round-enter"));
        journey.keys(&format!("e2{}", "1".repeat(11)));
        note(journey.sides(), &|side| [0, 0, 0, *[2, 2, 1, 3].get(side).unwrap_or(&[3, 1][side % 2])]);

        journey.click(msg!("back"));
        journey.click(msg!("home-classes"));
        journey.click("1r A");
        [msg!("standings"), msg!("export"), msg!("export-save")].into_iter().for_each(|control| journey.click(control));
        let csv = String::from_utf8(journey.save_as("points.csv")).unwrap();
        let rows: Vec<Vec<&str>> = csv.lines().skip(1).map(|line| line.split(';').collect()).collect();
        assert_eq!(rows.len(), 27);
        for row in rows {
            let wanted = expected[row[0]].map(|total| total.to_string());
            let quixo = if row[0] == leaver { "" } else { &wanted[3] };
            assert_eq!([row[7], row[8], row[10], row[5]], [&wanted[0], &wanted[1], &wanted[2], quixo], "{}", row[0]);
        }
    }
}

#[test]
fn pupils_are_paired_by_hand_with_taps_and_drags_and_a_sliding_tap_still_counts() {
    let names = names(4);
    let mut journey = with_class(Lang::En, &names);
    journey.click(msg!("round-new"));
    journey.click(msg!("method-hand"));
    journey.click(msg!("round-draw"));
    let at = |journey: &Journey, pupil: usize| journey.control(&names[pupil].as_str()).rect().center();
    journey.drag(at(&journey, 0), at(&journey, 0) + vec2(10.0, 4.0));
    journey.click(names[1].as_str());
    journey.drag(at(&journey, 2), at(&journey, 3));
    journey.drag(at(&journey, 0), at(&journey, 3));
    assert_eq!(journey.sides().concat(), [1, 3, 0, 2].map(|pupil| names[pupil].clone()));
    journey.click(msg!("round-remove"));
    assert!(journey.session().all_lessons()[0].rounds.is_empty());
    journey.click(msg!("undo"));
    assert_eq!(journey.sides().len(), 4);
}

#[test]
fn the_class_view_hides_a_broken_keep_apart_rule_and_who_is_last() {
    let names = names(2);
    let mut journey = with_class(Lang::Ca, &names);
    journey.click(msg!("tab-pupils"));
    journey.click(names[0].as_str());
    journey.click(msg!("pupil-apart-add"));
    journey.click(names[1].as_str());
    journey.click(msg!("save"));
    journey.click(msg!("tab-today"));
    journey.draw(msg!("round-new"));
    let rule = msg!("seat-rule-broken", a = &names[0], b = &names[1], table = 1);
    assert!(journey.sees(rule.clone()));
    journey.click(msg!("projector-show"));
    assert!(!journey.sees(rule) && journey.sees(names[0].as_str()));
    journey.press(Key::F9);
    journey.click(msg!("results-count", entered = 0, all = 1));
    journey.keys("9 2");
    journey.press(Key::F9);
    journey.click(msg!("scene-podium"));
    let sides = journey.sides();
    assert!(journey.sees(sides[0][0].as_str()) && !journey.sees(sides[1][0].as_str()));
}

#[test]
fn a_table_on_the_screen_sends_its_own_result_and_one_only_glanced_at_does_not() {
    let mut journey = with_class(Lang::Es, &names(4));
    journey.click(msg!("round-new"));
    journey.click(game_name(GameKind::Quixo));
    journey.click(msg!("round-draw"));
    journey.click(msg!("round-start"));
    let on_screen = |table: u32| msg!("table-action", action = msg!("table-on-screen"), table = table);
    [on_screen(1), msg!("back"), on_screen(2)].into_iter().for_each(|control| journey.click(control));
    journey.push_cubes("a1-e1");
    journey.wait(600);
    let round = journey.last_round();
    assert_eq!(round.tables.iter().map(|table| table.score(0)).collect::<Vec<_>>(), [None, Some(0)]);
}

#[test]
fn importing_again_saves_what_the_preview_showed_and_a_bad_file_changes_nothing() {
    let mut journey = with_class(Lang::En, &["Ot Pi".into(), "Eva Sol".into(), "Pau Mas".into()]);
    let (file, before) = (journey.path("list.csv"), journey.session().sorted_classes()[0].clone());
    fs::write(&file, "%PDF-1.7").unwrap();
    journey.drop_file(&file);
    journey.expect(msg!("sheet-pdf"));
    journey.click(msg!("cancel"));
    assert_eq!(journey.session().sorted_classes()[0], before);

    fs::write(&file, "Alumno/a;Clave;Estado\nPi, Ot;007;\nRoca, Ana;008;\nSol, Eva;009;Baja").unwrap();
    journey.drop_file(&file);
    journey.expect(msg!("import-summary", new = 1, known = 2, out = 0));
    journey.click(msg!("import-column", number = 2));
    journey.click(msg!("column-id"));
    journey.click(msg!("import-drop-status", status = "Baja"));
    journey.click(msg!("import-missing"));
    journey.click(msg!("import-save", count = 2));
    let class = journey.session().sorted_classes()[0].clone();
    let current: Vec<_> = class.current().map(|pupil| (pupil.name.as_str(), pupil.school_id.as_deref())).collect();
    assert_eq!(current, [("Ot Pi", Some("007")), ("Ana Roca", Some("008"))]);
    assert_eq!((class.pupils[0].id, class.pupils.len()), (before.pupils[0].id, 4));
}

#[test]
fn a_tap_names_the_quixo_winner_and_the_projector_never_reopens_by_itself() {
    let mut journey = with_class(Lang::En, &names(2));
    [msg!("round-new"), game_name(GameKind::Quixo), msg!("round-draw"), msg!("results-count", entered = 0, all = 1)]
        .into_iter()
        .for_each(|control| journey.click(control));
    let cell = msg!("results-cell", table = 1, names = &journey.sides()[1][0], value = msg!("status-not-entered"));
    let spot = journey.control(&cell).rect().right_center() - vec2(20.0, 0.0);
    journey.drag(spot, spot);
    assert_eq!(journey.last_round().tables[0].entered, [Some(0), Some(1)]);

    let table = msg!("scene-table", table = 1, names = "");
    journey.click(msg!("projector"));
    journey.click(msg!("projector-window"));
    journey.expect(table.clone());
    assert!(!journey.restart(60).sees(table));
}

#[test]
fn a_screen_opens_at_its_top_wherever_the_last_one_was_scrolled_to() {
    let mut journey = with_class(Lang::En, &names(60));
    let top = journey.control(&msg!("tab-today")).rect();
    journey.click("Àlex ZZ");
    assert_ne!(journey.control(&msg!("tab-today")).rect(), top);
    journey.click(msg!("back"));
    journey.click("1r A");
    assert_eq!(journey.control(&msg!("tab-today")).rect(), top);
}

#[test]
fn every_form_can_be_cancelled() {
    let mut journey = with_class(Lang::En, &names(3));
    let before = journey.session().backup();
    journey.click(msg!("round-new"));
    journey.click(msg!("plan-save"));
    (0..2).for_each(|_| journey.click(msg!("cancel")));
    journey.click(msg!("tab-pupils"));
    for form in [msg!("class-rename"), msg!("class-erase"), msg!("pupils-add")] {
        journey.click(form);
        journey.click(msg!("cancel"));
    }
    journey.click("Àlex A");
    journey.type_into(msg!("column-name"), "Other");
    journey.click(msg!("cancel"));
    assert_eq!(journey.session().backup(), before);
}

#[test]
fn a_backup_takes_a_class_and_a_lesson_plan_to_another_laptop() {
    let mut old = with_class(Lang::Ca, &names(3));
    old.click(msg!("round-new"));
    old.click(msg!("odd-third"));
    old.control(&msg!("plan-save")).scroll_to_me();
    old.settle();
    old.click(msg!("plan-save"));
    old.type_into(msg!("column-name"), "Divendres");
    old.press(Key::Enter);
    (0..2).for_each(|_| old.click(msg!("back")));
    old.click(msg!("backup-save"));
    old.save_as("all.tauler");

    let mut new = Journey::start(Lang::Ca);
    new.drop_file(&old.path("all.tauler"));
    new.expect("1r A");
    new.click("1r A");
    new.click(msg!("round-new"));
    new.click(msg!("plan-use"));
    new.click("Divendres");
    new.click(msg!("round-draw"));
    assert_eq!(new.last_round().tables[0].sides.len(), 3);
}
