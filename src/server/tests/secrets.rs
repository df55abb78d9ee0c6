use rand::seq::IndexedRandom;

use super::*;
use crate::{
    base::{Localized, seeded},
    game::{
        Play, Spec, SquaresSpec,
        squares::{Condition, Deck, Event, Filter, Objective},
    },
};

/// Every card has words of its own, and is met by any square.
fn marked_deck() -> Plan {
    let card = |number| Objective {
        id: format!("marked-{number}-id"),
        title: Localized::from_fn(|_| format!("marked-{number}-title")),
        ..Objective::new(Condition::Own(1), Filter::default())
    };
    let deck = Deck { objectives: (0..6).map(card).collect(), grid: 4, ..Deck::classic() };
    let mut spec = SquaresSpec::suggested_by(Arc::new(deck));
    spec.rules.useful = true;
    Plan::new(Spec::Squares(spec))
}

#[test]
fn no_answer_names_a_card_that_is_hidden_from_its_device_or_more_of_a_pupil() {
    let (school, random) = (School::new(marked_deck()), &mut seeded(5));
    let (tokens, shared) = (school.fill(0), school.join(&school.pupils(1)));
    let at = school.round.game(school.session().round(school.round).unwrap().tables[0].id);
    let check = |seat: usize, answer: Answer| {
        let (text, Play::Squares(game)) = (String::from_utf8(answer.body).unwrap(), school.session().play_of(at))
        else {
            panic!("not Squares");
        };
        let is_met = |card| {
            game.position()
                .ledger
                .iter()
                .any(|entry| matches!(entry.event, Event::Met { card: met, .. } if met == card))
        };
        for card in (0..6).filter(|&card| !is_met(card) && game.view(Some(seat)).objective != Some(card)) {
            assert!(!text.contains(&format!("marked-{card}-")), "{text}");
        }
        for private in [
            "Puigdom",
            "Gilabert",
            "Rocafort",
            "Vilaseca",
            "Ferrandis",
            "Quintanilla",
            "@",
            "Secret",
            &tokens[1 - seat],
        ] {
            assert!(!text.contains(private), "{text}");
        }
    };
    while school.view(&tokens[0])["state"] == "playing" {
        for (seat, token) in tokens.iter().enumerate() {
            check(seat, school.get(&format!("/api/view?seat={}&table=2", 1 - seat), &[&bearer(token)]));
            assert_eq!(refusal(&school.post("/api/peek", &[&bearer(token)], &json!({ "seat": 1 - seat }))), 403);
            if let Some(act) = school.view(token)["legal"].as_array().unwrap().choose(random) {
                check(seat, school.act(token, act.as_str().unwrap()));
            }
        }
    }
    check(0, school.act(&tokens[0], "review"));
    check(0, school.post("/api/class", &[], &json!({ "code": school.code })));

    assert!(!school.view(&shared).to_string().contains("marked"));
    let peek = |seat| {
        school.post("/api/peek", &[&bearer(&shared)], &json!({ "seat": seat })).json()["objective"]["id"].clone()
    };
    assert!(peek(0).is_string() && peek(1).is_string() && peek(0) != peek(1));
}

/// This holds whatever a view may come to hold: nothing in it can follow from what it does not depend on.
#[test]
fn a_view_is_the_same_however_the_hidden_cards_lie() {
    let school = School::new(marked_deck());
    let tokens = school.fill(0);
    let at = school.round.game(school.session().round(school.round).unwrap().tables[0].id);
    school.act(&tokens[0], "a1-b1");
    let seen = |token: &str| {
        let mut view = school.view(token);
        view["revision"].take();
        view
    };
    let mut record = school.session().record(at);
    let [first, second] = [(); 2].map(|()| {
        record.deal.objectives[1..].rotate_left(2);
        record.deal.actions[2..].reverse();
        school.session().replace_record(at, record.clone());
        [seen(&tokens[0]), seen(&tokens[1])]
    });
    assert_eq!(first[0], second[0]);
    assert_ne!(first[1], second[1]);
}
