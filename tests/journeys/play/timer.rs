//! The timer, in a game and alone.

use super::*;

#[test]
fn time_lets_the_turn_finish_and_a_minute_more_reopens_the_game() {
    let mut journey = Journey::dealt(Lang::Ca, without_actions(), &[], &[]);
    journey.tap_dots("d1-e1 d5-e5");
    journey.wait(700);
    assert_eq!(journey.signals, [Signal::LastMinute, Signal::Ring]);
    journey.expect(msg!("last-turn"));
    journey.tap_dots("a1-b1");
    journey.expect(msg!("result-draw"));
    journey.click(msg!("timer-add"));
    journey.expect(msg!("turn-stroke", name = team(1)));
}

#[test]
fn the_timer_runs_alone_and_rings_behind_another_screen() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("timer"));
    journey.click(msg!("fewer", name = msg!("minutes")));
    journey.click(msg!("timer-start"));
    journey.wait(30);
    journey.click(msg!("timer-pause"));
    journey.wait(100);
    journey.click(msg!("timer-add"));
    journey.click(msg!("timer-resume"));
    journey.expect(msg!("timer-left", time = "9:30"));
    journey.click(msg!("back"));
    journey.wait(600);
    assert_eq!(journey.signals, [Signal::LastMinute, Signal::Ring]);
}

#[test]
fn a_huge_timer_keeps_the_glyph_atlas_small() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("timer"));
    journey.click(msg!("timer-start"));
    for _ in 0..12 {
        journey.harness.input_mut().max_texture_side = Some(16_384);
        let later = journey.session().now() + 1000;
        journey.session().advance(later);
        journey.harness.step();
        let [width, height] = journey.harness.ctx.fonts(|fonts| fonts.font_image_resolution());
        assert!(width * height <= 2048 * 2048 && width <= 2048);
    }
}
