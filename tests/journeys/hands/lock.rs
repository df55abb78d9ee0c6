//! Pupils at the laptop.

use egui::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use super::*;
use crate::{
    classroom::Plan,
    table::{Actor, Command, Refusal},
    ui::Shell,
};

fn may_close(journey: &mut Journey) -> bool {
    Shell::new(std::sync::Arc::new(|| ()), None).may_close(journey.session(), || ())
}

fn buttons(journey: &Journey) -> Vec<String> {
    let nodes = journey.harness.query_all_by(|node| node.role() == Role::Button && !node.is_disabled());
    nodes.filter_map(|node| node.accesskit_node().label()).collect()
}

fn locked(pin: &str) -> Journey {
    let mut journey = in_round(GameKind::Quixo, 4);
    journey.sit_at(1);
    journey.click(msg!("lock"));
    journey.keys(pin);
    journey.click(msg!("lock-close"));
    assert!(journey.session().is_locked());
    journey
}

fn try_pin(journey: &mut Journey, pin: &str) {
    journey.type_into(msg!("lock-pin"), pin);
    journey.click(msg!("lock-open"));
}

#[test]
fn pupils_play_their_game_and_nothing_else() {
    let mut journey = locked("");
    journey.push_cubes("e1-a1 e5-a5");
    let before = journey.the_round();
    let game = journey.session().on_screen().unwrap();
    for control in [msg!("back"), msg!("timer-pause"), msg!("timer-add"), msg!("timer-end"), msg!("projector")] {
        assert!(!journey.texts().contains(&control.text(Lang::Ca)), "{control:?}");
    }
    let list = journey.path("list.csv");
    std::fs::write(&list, "Ot Pi\nEva Sol\n").unwrap();
    journey.drop_file(&list);
    journey.harness.key_press_modifiers(Modifiers::ALT, Key::ArrowLeft);
    journey.shortcut(Key::Z);
    journey.press(Key::F9);
    assert!(!may_close(&mut journey));
    journey.session().timer_act(game.timer(), TimerAct::EndNow);
    assert_eq!(journey.session().send(game, Actor::Teacher, Command::Undo), Err(Refusal::NotAllowed));
    assert_eq!(journey.the_round(), before);

    journey.push_cubes(X_WINS.splitn(3, ' ').last().unwrap());
    assert_eq!(journey.results()[0], [1, 0]);
    // Whatever the finished game offers leads nowhere.
    for name in buttons(&journey).into_iter().filter(|name| *name != msg!("lock-is-on").text(Lang::Ca)) {
        if buttons(&journey).contains(&name) {
            journey.click(name.as_str());
        }
        assert!(journey.session().on_screen() == Some(game) && !journey.sees(msg!("are-you-sure")), "{name}");
    }
    assert_eq!(journey.results()[0], [1, 0]);

    journey.click(msg!("lock-is-on"));
    journey.click(msg!("lock-open"));
    journey.click(msg!("back"));
    assert!(journey.sees(msg!("round-tables")) && may_close(&mut journey));
}

#[test]
fn a_pin_opens_the_lock_and_guessing_is_slowed() {
    let mut journey = locked("2468");
    journey.click(msg!("lock-is-on"));
    for guess in ["", "0000", "1234", "1111", "246", "2468"] {
        try_pin(&mut journey, guess);
        assert!(journey.session().is_locked());
    }
    assert!(journey.sees(msg!("lock-too-many")));
    journey.wait(30);
    try_pin(&mut journey, "2468");
    assert!(!journey.session().is_locked());

    // The next lock offers the same PIN, without showing it.
    journey.click(msg!("lock"));
    assert!(!journey.sees("2468"));
    journey.click(msg!("lock-close"));
    assert_eq!(journey.session().pupils_lock().pin(), "2468");
}

#[test]
fn a_forgotten_pin_gives_way_to_a_wait_in_plain_sight_or_to_a_restart() {
    let mut journey = locked("2468");
    let ask = |journey: &mut Journey| {
        journey.click(msg!("lock-is-on"));
        journey.click(msg!("lock-forgotten"));
        journey.wait(119);
    };
    ask(&mut journey);
    journey.click(msg!("cancel"));
    ask(&mut journey);
    assert!(journey.session().is_locked());
    journey.wait(1);
    assert!(!journey.session().is_locked() && journey.session().problems()[0].key == "lock-opened-unseen");

    assert!(!locked("2468").restart(0).session().is_locked());
}

#[test]
fn hints_and_a_players_own_undo_still_work() {
    let mut journey = Journey::start(Lang::Ca);
    let class = journey.session().add_class(class_of(4));
    journey.session().draw_round(class, Plan { hints: true, ..quixo_plan() }).unwrap();
    journey.settle();
    journey.click(msg!("timer-go-on"));
    journey.sit_at(1);
    [msg!("lock"), msg!("lock-close")].into_iter().for_each(|control| journey.click(control));
    journey.push_cubes("e1-a1 e5-a5");
    journey.click(msg!("undo"));
    journey.click(msg!("hint-ask"));
    let game = journey.the_round().tables.remove(0).game.unwrap();
    assert!(journey.session().is_locked());
    assert_eq!((game.acts.as_str(), game.hints), ("e1-a1", vec![0, 1]));
}
