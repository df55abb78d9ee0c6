use std::fs;

use super::*;
use crate::game::squares::{Action, Areas, CardId, Condition, Filter, Objective, Place, Relation, Tilt};

const SAMPLE: &str = r#"// Per a 1r d’ESO (format: 9)
(
    format: 1,
    name: "Àrees",
    actions: { block: 2 },
    objectives: [
        (
            title: (ca: "Cinc", es: "Cinco"),
            points: 2,
            condition: Own(1),
            filter: (areas: Area(5)),
        ),
        (id: "card-1", text: r"Per què (((?", condition: Judged, copies: 3),
    ],
)
"#;

pub(super) fn read_bytes(bytes: &[u8]) -> Result<Deck, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("deck.ron");
    fs::write(&path, bytes).unwrap();
    read(&path).map_err(|message| message.text(Lang::En))
}

#[test]
fn the_classic_file_holds_the_cards_that_the_rules_are_tested_with() {
    let mut deck = Deck::clone(&classic());
    (deck.name, deck.about, deck.rules) = Default::default();
    deck.objectives.iter_mut().for_each(|card| (card.title, card.text) = Default::default());
    assert_eq!(deck, Deck::classic());
}

#[test]
fn built_in_decks_are_sound_in_three_languages_and_survive_a_round_trip() {
    for deck in built_in() {
        assert_eq!(check(deck, 6), [], "{:?}", deck.name);
        assert!(deck.has_effect(Action::Double.effect()) && (deck.rules.find != deck.rules.spot));
        let cards = deck.objectives.iter().flat_map(|card| [&card.title, &card.text]);
        let actions = deck.own_actions.iter().flat_map(|card| [&card.title, &card.text, &card.answer]);
        for words in cards.chain(actions).filter(|words| !words.is_empty()).chain([&deck.name, &deck.about]) {
            assert!(deck.rules.by_length || !format!("{words:?}").contains('√'), "only Pythagoras teaches roots");
            assert!(Lang::ALL.iter().all(|&lang| !words.exact(lang).is_empty()), "{words:?}");
        }
        assert_eq!(text::parse(&text::write(deck).unwrap()).as_ref(), Ok(&**deck));
    }
}

#[test]
fn a_hand_written_deck_opens_however_it_was_saved() {
    let deck = read_bytes(SAMPLE.as_bytes()).unwrap();
    assert_eq!((deck.name.get(Lang::En), deck.grid, deck.card_count()), ("Àrees", 5, 6));
    assert_eq!([0, 1].map(|index| deck.objectives[index].id.as_str()), ["card-2", "card-1"]);
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let ansi = encoding_rs::WINDOWS_1252.encode(SAMPLE).0.into_owned();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows.replace(' ', "\u{a0}").into(), ansi] {
        assert_eq!(read_bytes(&bytes).as_ref(), Ok(&deck));
    }
}

#[test]
fn a_mistake_is_named_with_its_file_line_and_cause() {
    let deep = format!("points: {}", "(".repeat(40));
    let cases = [
        ("points: 2,", "points: 2", "line 9: “,” is missing"),
        ("points: 2", "point: 2", "line 9: there is no “point”"),
        ("points: 2", "points: -2", "line 9: this number is negative"),
        ("points: 2", "points: \"2\"", "line 9: a whole number"),
        ("points: 2", "points: 2.5", "line 9: a whole number"),
        ("points: 2", "points: 100", "line 7: a card may be worth at most 99"),
        ("points: 2", "id: \"card-1\"", "line 13: another card already has the ID"),
        ("points: 2", &deep, "line 9: brackets nest more than 32"),
        ("Own(1)", "Have(1)", "line 10: there is no “Have”. The choices here are: Own,"),
        ("condition: Own(1),", "", "line 12: the field “condition” is missing"),
        ("es: \"Cinco\"", "fr: \"Cinq\"", "line 8: there is no “fr”"),
        ("\"Àrees\"", "“Àrees”", "line 4: a text in straight quotes"),
        ("\"Àrees\"", "\"Àrees", "line 4: a text has no closing quote"),
        ("block: 2", "block: 2, block: 3", "line 5: “block” is given twice"),
        ("copies: 3", "copies: 498", "line 13: the deck passes the limit of 500"),
        ("copies: 3", "copies: 4294967295", "line 13: the deck passes the limit of 500"),
        ("format: 1,", "format: 1, grid: 261,", "line 3: the grid must have 4 to 10"),
        ("format: 1,", "format: 3, <anything>", "newer"),
        ("    ],\n)\n", "", "line 13: the file ends too soon"),
        (SAMPLE, "Laia;Pol", "line 1: this does not look like a Tauler deck"),
        (SAMPLE, "", "line 1: the file is empty"),
    ];
    let messages = cases.map(|(from, to, why)| (read_bytes(SAMPLE.replace(from, to).as_bytes()).unwrap_err(), why));
    let wrong: Vec<_> =
        messages.iter().filter(|(text, why)| !text.contains(why) || !text.contains("deck.ron")).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(read_bytes(&vec![b' '; (1 << 20) + 1]).unwrap_err().contains("1 MiB"));
}

#[test]
fn a_file_cut_anywhere_is_refused_without_a_panic() {
    for (end, _) in SAMPLE.trim_end().char_indices() {
        assert!(text::parse(&SAMPLE[..end]).is_err(), "{end}");
    }
}

#[test]
fn checks_say_what_is_wrong_with_a_card() {
    let of = |areas| Filter { areas, ..Filter::default() };
    let cases = [
        (Condition::Own(1), of(Areas::Area(3)), "No square of area 3 fits any grid."),
        (Condition::Own(1), Filter { tilt: Tilt::Upright, ..of(Areas::Area(5)) }, "No upright square of area 5"),
        (Condition::Own(1), of(Areas::Area(13)), "This needs a 6×6 grid."),
        (Condition::Own(1), of(Areas::Area(16)), "Only one such square exists, and a rival may take it."),
        (Condition::Own(2), of(Areas::SideRoot(10)), "Only 2 such squares exist and all are needed"),
        (Condition::Own(1), of(Areas::Between(9, 5)), "put the smaller number first"),
        (Condition::Pair(Relation::Ratio(3, 1)), of(Areas::Any), "cannot be met on any grid"),
        (Condition::CloseAtOnce(3), of(Areas::Area(1)), "second stroke"),
        (Condition::Lead, Filter { place: Place::Central, ..of(Areas::Area(4)) }, "left out"),
        (Condition::Judged, of(Areas::Any), "Write what must be done"),
    ];
    let mut deck = Deck::classic();
    deck.actions.remove(&Action::Double);
    for (condition, filter, why) in cases {
        deck.objectives[0] = Objective::new(condition, filter);
        let problems = check(&deck, 2);
        assert!(
            matches!(&problems[..], [one] if one.card == Some(CardId::Objective(0)) && one.why.text(Lang::En).contains(why)),
            "{why}"
        );
    }
    deck.objectives[0].text = Localized::only(Lang::En, "Short.");
    *deck.objectives[0].text.slot(Lang::Es) = "Un texto muy largo. ".repeat(20);
    *deck.objectives[0].text.slot(Lang::Ca) = "Curt.".into();
    assert!(check(&deck, 2)[0].why.text(Lang::En).contains("Spanish text is too long"));
    deck.objectives.truncate(2);
    assert!(check(&deck, 4)[0].why.text(Lang::En).contains("only 3 objectives"));
}
