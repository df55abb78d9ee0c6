//! From one button to a class that has joined, and back.

use std::{cell::Cell, rc::Rc};

use super::*;
use crate::{
    classroom::{Class, tests::class_of},
    session::devices::{Denial, Link, Opener},
};

#[test]
fn six_clicks_lead_from_the_start_to_a_round_on_devices() {
    for lang in [Lang::Ca, Lang::Es] {
        let mut journey = Journey::start(lang);
        journey.session().sample_class();
        let clicks = Cell::new(0);
        let click = |journey: &mut Journey, name: Message| {
            journey.click(name);
            clicks.set(clicks.get() + 1);
        };
        for name in [msg!("home-classes"), msg!("sample-class"), msg!("round-new"), msg!("round-draw")] {
            click(&mut journey, name);
        }
        click(&mut journey, msg!("devices-open"));
        assert!(journey.session().should_listen(Opener::Teacher) && journey.sees(msg!("join-starting")));
        journey.session().note_network(Network::Listening(listening()));
        journey.fill(0);
        let code = journey.hosted().code;
        assert!(journey.sees(ADDRESS) && journey.sees(format!("{} {}", &code[..3], &code[3..]).as_str()));
        assert!(journey.sees(msg!("join-qr")) && journey.sees(msg!("join-count", joined = 2, all = 28)));
        click(&mut journey, msg!("round-start"));

        assert_eq!(clicks.get(), 6);
        assert!(journey.sees(tile(1, msg!("wall-playing"))) && journey.sees(tile(14, msg!("venue-paper"))));
        assert!(journey.sees(ADDRESS), "a latecomer can still read it");
    }
}

#[test]
fn without_devices_there_is_one_button_and_nothing_listens() {
    let mut journey = Journey::start(Lang::En);
    let mentions = |journey: &Journey| {
        let mut texts = journey.texts();
        texts
            .retain(|text| text.to_lowercase().contains("device") || ["Live", "Code", "Eyes on me"].contains(&&**text));
        texts
    };
    for name in [msg!("home-classes"), msg!("sample-class"), msg!("round-new"), msg!("round-draw")] {
        assert_eq!(mentions(&journey), [""; 0]);
        journey.click(name);
    }
    assert_eq!(mentions(&journey), ["Play on devices"]);
    for name in [msg!("projector-show"), msg!("class-view-leave"), msg!("round-start"), msg!("round-enter")] {
        journey.click(name);
        assert!(mentions(&journey).iter().all(|text| text == "Play on devices"));
    }
    assert!(!journey.session().should_listen(Opener::Teacher));
}

#[test]
fn a_name_is_released_joining_is_closed_and_then_the_devices_are() {
    let mut journey = opened(Lang::Ca, quixo());
    let (code, aina) = (journey.hosted().code, journey.hosted().pupils[0].id);
    let token = journey.join(&[aina]);
    journey.click("Aina: Amb connexió");
    journey.click(msg!("release"));
    assert_eq!(journey.session().greet(token), Err(Denial::UnknownDevice));
    assert!(journey.sees("Aina: No ha entrat"));

    journey.click(msg!("join-allow"));
    assert!(journey.sees(msg!("join-closed")) && !journey.sees(ADDRESS));
    assert!(matches!(journey.session().join(&code, &[aina]), Err(Denial::JoiningClosed)));
    journey.click(msg!("join-allow"));
    journey.join(&[aina]);

    journey.click(msg!("devices-close"));
    journey.click(msg!("cancel"));
    assert_eq!(journey.hosted().pupils[0].link, Link::Connected);
    journey.click(msg!("devices-close"));
    journey.click(msg!("devices-close"));
    assert!(journey.session().hosted().is_none() && journey.sees(msg!("devices-open")));
    journey.press(egui::Key::F9);
    assert!(!journey.sees(msg!("join-qr")) && !journey.sees(msg!("scene-no-round")));
}

#[test]
fn quitting_asks_first_while_a_device_is_connected_and_the_wall_is_back_after_a_restart() {
    let (mut journey, tokens) = playing(Lang::Es, quixo(), 1);
    journey.act(tokens[0][0], "a1-e1");
    let has_left = Rc::new(Cell::new(false));
    for (answer, leaves) in [(msg!("cancel"), false), (msg!("quit-anyway"), true)] {
        let flag = has_left.clone();
        assert!(!journey.may_close(move || flag.set(true)));
        assert!(journey.sees(msg!("quit-devices")));
        journey.click(answer);
        assert_eq!(has_left.get(), leaves);
    }
    let mut journey = journey.restart(5);
    assert!(journey.may_close(|| ()), "nobody is connected yet");
    journey.click(msg!("timer-go-on"));
    assert!(journey.sees(tile(1, msg!("link-away"))));
    journey.wait_with(1, &tokens[0]);
    assert!(journey.sees(tile(1, msg!("wall-playing"))));
}

#[test]
fn the_class_says_that_it_is_open_and_another_class_asks_before_it_takes_over() {
    let (mut journey, _) = playing(Lang::En, quixo(), 1);
    let first = journey.hosted().class;
    let other = journey.session().add_class(Class { name: "2B".into(), ..class_of(4) });
    journey.click(msg!("back"));
    for name in [msg!("home-classes").text(Lang::En).as_str(), "2B"] {
        journey.click(name);
    }
    assert!(journey.sees("is open to devices. Joined: 2 of 28"));
    for name in [msg!("round-new"), msg!("round-draw"), msg!("devices-open")] {
        journey.click(name);
    }
    assert_eq!(journey.hosted().class, first);
    journey.click(msg!("devices-open"));
    assert_eq!(journey.hosted().class, other);
}
