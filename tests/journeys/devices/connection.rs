//! The check before a lesson, and what a teacher is told when nobody arrives.

use super::*;
use crate::session::devices::Opener;

fn on_its_screen(lang: Lang) -> Journey {
    let mut journey = Journey::start(lang);
    journey.click(msg!("settings"));
    journey.click(msg!("connection-title"));
    journey
}

#[test]
fn the_check_listens_only_when_asked_and_only_a_visitor_proves_it() {
    let mut journey = on_its_screen(Lang::Ca);
    assert!(!journey.session().should_listen(Opener::Teacher));
    journey.click(msg!("connection-check"));
    assert!(journey.session().should_listen(Opener::Teacher) && journey.sees(msg!("connection-checking")));
    journey.session().note_network(Network::Listening(Listening { has_vpn: true, ..listening() }));
    journey.session().note_check(vec![(listening().addresses.remove(0), Ok(()))]);
    journey.settle();
    assert!(journey.sees(ADDRESS) && journey.sees(msg!("connection-answers")) && journey.sees(msg!("connection-vpn")));
    assert!(journey.sees(msg!("connection-no-visitor")));
    journey.session().note_visitor([192, 0, 2, 40].into());
    journey.expect(msg!("connection-visitors", count = 1));

    journey.session().note_check(vec![(listening().addresses.remove(0), Err(msg!("device-check-other-answer")))]);
    journey.expect(msg!("device-check-other-answer"));
    assert!(!journey.sees(msg!("connection-answers")));
    journey.click(msg!("back"));
    assert!(!journey.session().should_listen(Opener::Teacher));
}

#[test]
fn a_public_address_is_checked_kept_and_taken_away() {
    let mut journey = on_its_screen(Lang::Es);
    for (typed, kept) in
        [("escola.example/tauler", None), ("HTTPS://Tauler.example/", Some("https://tauler.example")), (" ", None)]
    {
        journey.type_into(msg!("public-address"), typed);
        journey.click(msg!("save"));
        assert_eq!(journey.session().public_address().as_deref(), kept);
        assert_eq!(journey.sees(msg!("device-bad-address")), typed.starts_with("escola"));
        journey.wait(6);
    }
}

#[test]
fn after_a_minute_with_nobody_the_advice_leads_to_the_note_for_the_coordinator() {
    let mut journey = opened(Lang::Ca, quixo());
    assert!(!journey.sees(msg!("join-nobody")));
    journey.wait(61);
    assert!(journey.sees(msg!("join-nobody")));
    journey.click(msg!("join-trouble"));
    assert!(journey.sees(msg!("advice-firewall")));
    journey.click(msg!("it-note"));
    journey.expect(msg!("print-preview", title = msg!("it-note")));
    journey.settle();
    journey.click(msg!("print-save"));
    assert!(journey.save_as("note.pdf").starts_with(b"%PDF"));

    journey.click(msg!("back"));
    journey.click(msg!("back"));
    journey.session().note_visitor([192, 0, 2, 40].into());
    journey.expect(msg!("join-only-visitors"));
    assert!(journey.session().should_listen(Opener::Teacher), "leaving the check does not close the lesson");
}

#[test]
fn no_address_is_shown_without_a_network_or_a_port() {
    let mut journey = opened(Lang::Es, quixo());
    let failure = msg!("device-port-in-use", port = "4711");
    let cases = [
        (Network::Listening(Listening { addresses: Vec::new(), ..listening() }), msg!("join-no-network")),
        (Network::Failed(failure.clone()), failure),
    ];
    for (network, why) in cases {
        journey.session().note_network(network);
        journey.expect(why);
        assert!(!journey.sees(msg!("join-qr")));
    }
}

#[test]
fn the_advice_and_the_note_can_be_reached_from_the_class_view() {
    let mut journey = opened(Lang::Es, quixo());
    for name in [msg!("projector-show"), msg!("join-trouble"), msg!("it-note")] {
        journey.click(name);
    }
    assert!(journey.save_as("note.pdf").starts_with(b"%PDF"));
    journey.click(msg!("back"));
    assert!(journey.sees(msg!("class-view-leave")) && journey.sees(ADDRESS));
}
