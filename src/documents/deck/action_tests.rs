//! Format 2: a deck's own action cards, hidden drawings and the newer house rules.

use super::{tests::read_bytes, *};
use crate::game::squares::{Action, ActionCard, ActionId, Areas, CardId, Condition, Effect, Filter, Objective, Tilt};

const SAMPLE: &str = r#"(
    format: 2,
    own_actions: [
        (id: "volta", title: "Fes-lo girar", copies: 2, effect: Bonus(points: 3, filter: (tilt: Tilted))),
        (text: "Quant fa 7 × 8?", answer: " 56 ", effect: Challenge(points: 2), hide_drawing: true),
        (id: "paret", effect: Block),
    ],
)
"#;

#[test]
fn own_action_cards_are_read_and_written() {
    let deck = read_bytes(SAMPLE.as_bytes()).unwrap();
    let cards: Vec<_> = deck.own_actions.iter().map(|card| (card.id.as_str(), card.copies, card.effect)).collect();
    let bonus = Effect::Bonus { points: 3, filter: Filter { tilt: Tilt::Tilted, ..Filter::default() } };
    assert_eq!(
        cards,
        [("volta", 2, bonus), ("action-1", 1, Effect::Challenge { points: 2 }), ("paret", 1, Effect::Block)]
    );
    assert_eq!((deck.own_actions[1].answer.get(Lang::En), deck.own_actions[1].hide_drawing), ("56", true));
    assert_eq!(text::parse(&text::write(&deck).unwrap()), Ok(deck));
}

#[test]
fn a_mistake_in_an_action_card_is_named_with_its_line() {
    for (from, to, why) in [
        ("points: 3", "points: 100", "line 4: a card may be worth at most 99"),
        ("points: 3", "point: 3", "line 4: there is no “point”"),
        ("copies: 2", "copies: 499", "line 6: the deck passes the limit of 500"),
        ("\"paret\"", "\"volta\"", "line 6: another card already has the ID"),
        ("\"paret\"", "\"block\"", "line 6: “block” is the ID of a classic action card"),
        ("effect: Block", "effect: Wall", "line 6: there is no “Wall”. The choices here are: Block,"),
        (", effect: Block", "", "line 6: the field “effect” is missing"),
    ] {
        let message = read_bytes(SAMPLE.replace(from, to).as_bytes()).unwrap_err();
        assert!(message.contains(why), "{message}");
    }
    let crowded = SAMPLE.replace("(id: \"paret\", effect: Block),", &"(copies: 0, effect: Block),".repeat(499));
    assert!(read_bytes(crowded.as_bytes()).unwrap_err().contains("limit of 500"));
}

#[test]
fn only_a_deck_that_uses_something_new_is_written_as_format_2() {
    let mut old = Deck::clone(&built_in()[3]);
    (old.rules.head_start, old.own_actions) = (false, Vec::new());
    old.objectives.iter_mut().for_each(|card| card.hide_drawing = false);
    let written = text::write(&old).unwrap();
    assert!(written.contains("format: 1,"));
    // The reader of format 1 refuses any other field.
    let known = "format id name about ca es en grid rules long spot useful by_length actions block double erase force \
        bonus swap again objectives title text points copies condition filter areas tilt place";
    let outside_texts: String = written.split('"').step_by(2).collect();
    for before in outside_texts.rsplit(':').skip(1) {
        let field = before.rsplit(|c: char| c != '_' && !c.is_alphabetic()).next().unwrap();
        assert!(known.split_whitespace().any(|known| known == field), "{field}");
    }
    let novelties: [fn(&mut Deck); 4] = [
        |deck| deck.rules.find = true,
        |deck| deck.rules.head_start = true,
        |deck| deck.objectives[0].hide_drawing = true,
        |deck| deck.own_actions.push(ActionCard::new(Effect::Swap)),
    ];
    for novelty in novelties {
        let mut deck = old.clone();
        novelty(&mut deck);
        let written = text::write(&deck).unwrap();
        assert!(written.contains("format: 2,"));
        assert_eq!(text::parse(&written), Ok(deck));
    }
}

#[test]
fn checks_say_what_is_wrong_with_an_action_card() {
    let bonus =
        |points, area| Effect::Bonus { points, filter: Filter { areas: Areas::Area(area), ..Filter::default() } };
    let words = |text: &str| Localized::only(Lang::En, text);
    for (card, why, is_serious) in [
        (ActionCard::new(bonus(1, 3)), "No square of area 3 fits any grid.", true),
        (ActionCard::new(bonus(1, 13)), "This needs a 6×6 grid.", true),
        (ActionCard::new(bonus(0, 5)), "gives no points", false),
        (ActionCard::new(Effect::Challenge { points: 1 }), "Write the question", false),
        (ActionCard { answer: words("12"), ..ActionCard::new(Effect::Block) }, "Only a challenge", false),
        (ActionCard { text: words(&"Far too long. ".repeat(40)), ..ActionCard::new(Effect::Swap) }, "too long", false),
    ] {
        let problems = check(&Deck { own_actions: vec![card], ..Deck::classic() }, 2);
        let [problem] = &problems[..] else { panic!("{why}: {problems:?}") };
        assert_eq!((problem.card, problem.serious), (Some(CardId::Action(ActionId::Own(0))), is_serious));
        assert!(problem.why.text(Lang::En).contains(why), "{why}");
    }
}

#[test]
fn an_own_second_stroke_serves_an_objective_that_needs_one() {
    let mut deck = Deck::classic();
    deck.actions.remove(&Action::Double);
    deck.objectives[0] =
        Objective::new(Condition::CloseAtOnce(3), Filter { areas: Areas::Area(1), ..Filter::default() });
    assert_eq!(check(&deck, 2).len(), 1);
    deck.own_actions.push(ActionCard::new(Effect::Double));
    assert_eq!(check(&deck, 2), []);
}
