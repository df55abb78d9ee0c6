//! Games that outlive a kill, a failed save and a damaged file.

use super::*;

#[test]
fn one_click_resumes_a_turn_and_its_timer_after_a_kill() {
    let mut journey = Journey::dealt(Lang::Es, classic(), &[Action::Double], &[]);
    journey.wait(60);
    journey.tap_dots("a1-b1");
    let mut journey = journey.restart(30);
    journey.click(msg!("timer-go-on"));
    journey.expect(msg!("turn-second-stroke", name = team(0)));
    journey.expect(msg!("timer-left", time = "8:30"));

    journey.wait(30);
    let mut journey = journey.restart(3600);
    journey.expect(msg!("timer-overdue-text", time = "8:00"));
    journey.click(msg!("timer-go-on"));
    journey.wait(10);
    journey.expect(msg!("timer-left", time = "7:50"));
}

#[test]
fn a_failed_save_stays_on_screen_and_a_damaged_file_does_not_stop_the_app() {
    let mut journey = Journey::start(Lang::En);
    let games = journey.path("data").join("games");
    std::fs::write(&games, "").unwrap();
    journey.click(msg!("game-quixo"));
    journey.click(msg!("play"));
    journey.expect("Tauler keeps trying");
    std::fs::remove_file(&games).unwrap();
    journey.until("the save works", |journey| !journey.sees("Tauler keeps trying"));

    std::fs::write(games.join("broken.json"), "{").unwrap();
    let mut journey = journey.restart(1);
    journey.expect("broken.json");
    journey.click(msg!("timer-go-on"));
    journey.push_cubes("a1-e1");
    assert_eq!(std::fs::read(games.join("broken.json")).unwrap(), b"{");
}
