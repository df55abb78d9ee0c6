//! A teacher's own action cards, hidden drawings, and what the playtest says of them.

use std::fs;

use super::{Journey, sized};
use crate::{
    base::Lang,
    game::squares::{Action, Areas, Condition, Effect, Filter, Tilt},
    i18n::{Message, action_name, cards, msg},
};

impl Journey {
    fn write_action(&mut self, effect: Message) {
        self.click(msg!("studio-add-card"));
        self.pick_option(msg!("sentence-effect"), effect);
    }

    fn shared_deck(&mut self, name: &str) -> String {
        self.click(msg!("studio-export"));
        let text = String::from_utf8(self.save_as(name)).unwrap();
        self.click(msg!("dismiss"));
        text
    }
}

#[test]
fn every_effect_is_written_under_the_teachers_words_and_survives_a_restart() {
    let mut journey = Journey::in_new_deck(Lang::Ca);
    journey.click(msg!("studio-actions"));
    journey.click(msg!("studio-add-card"));
    journey.expect(msg!("check-no-question"));
    journey.type_into(msg!("studio-question"), "Quant fa 6²?");
    journey.type_into(msg!("studio-answer"), "Trenta-sis");
    journey.type_into(msg!("studio-points"), "2");
    assert!(journey.texts().contains(&"Repte. Quant fa 6²?".to_owned()), "the card has the question and no more");

    journey.expect("1. Quant fa 6²?");

    journey.write_action(msg!("effect-bonus"));
    journey.pick_option(msg!("sentence-tilt"), cards::tilt_words(Tilt::Tilted, 1));
    journey.type_into(msg!("studio-points"), "3");
    journey.expect("Si tanques un quadrat girat en aquest torn, guanyes 3 punts més.");
    journey.pick_option(msg!("sentence-size"), msg!("size-area"));
    journey.type_into(msg!("sentence-measure"), "13");
    journey.click(msg!("studio-use-grid", size = 6));
    let filter = Filter { tilt: Tilt::Tilted, ..sized(Areas::Area(13)) };
    let mut wanted = vec![Effect::Challenge { points: 2 }, Effect::Bonus { points: 3, filter }];
    for action in Action::ALL.into_iter().filter(|&action| action != Action::Bonus) {
        journey.write_action(action_name(action));
        journey.type_into(msg!("studio-title"), action.id());
        wanted.push(action.effect());
    }
    let deck = journey.restart(1).own_decks().remove(0);
    assert_eq!(deck.own_actions.iter().map(|card| card.effect).collect::<Vec<_>>(), wanted);
    let words = (deck.own_actions[0].answer.get(Lang::Es), deck.own_actions[7].title.get(Lang::Es));
    assert_eq!((deck.grid, words), (6, ("Trenta-sis", "again")));
}

#[test]
fn a_classic_card_is_counted_reworded_duplicated_and_deleted_and_undo_returns_to_it() {
    let mut journey = Journey::in_new_deck(Lang::En);
    journey.click(msg!("studio-actions"));
    journey.click("3. Erase");
    journey.type_into(msg!("studio-copies"), "6");
    journey.click(msg!("studio-make-own"));
    journey.type_into(msg!("studio-text"), "Rub one out!");
    journey.expect("The game does this: ");
    let deck = journey.own_decks().remove(0);
    assert_eq!((deck.copies(Action::Erase.into()), deck.own_actions[0].copies), (0, 6));
    journey.click(msg!("studio-duplicate-card"));
    let deck = journey.own_decks().remove(0);
    assert_ne!(deck.own_actions[0].id, deck.own_actions[1].id);
    journey.click(msg!("studio-delete-card"));
    journey.click(msg!("studio-delete-card"));
    journey.expect(msg!("studio-classic-note"));
    journey.click(msg!("studio-deck"));
    journey.click(msg!("undo"));
    journey.expect("Erase. Rub one out!");
}

#[test]
fn a_deck_is_format_1_until_it_uses_something_new_and_then_the_studio_says_so() {
    let mut journey = Journey::in_new_deck(Lang::Es);
    journey.write_card(Condition::Own(1), sized(Areas::Area(16)));
    assert!(journey.shared_deck("antes.ron").contains("format: 1") && !journey.sees("versiones anteriores"));
    journey.click(msg!("studio-hide-drawing"));
    journey.expect(msg!("studio-needs-release", things = msg!("novelty-hidden-drawing")));
    let hidden = journey.shared_deck("después.ron");
    assert!(hidden.contains("format: 2") && hidden.contains("hide_drawing: true"));
    journey.click(msg!("undo"));
    journey.click(msg!("studio-actions"));
    journey.click(msg!("studio-add-card"));
    journey.expect(msg!("studio-needs-release", things = msg!("novelty-own-actions")));
    journey.click(msg!("studio-delete-card"));
    assert!(journey.shared_deck("otra vez.ron").contains("format: 1"));
}

#[test]
fn action_cards_come_from_pasted_cells_and_from_a_file_with_answers() {
    let mut journey = Journey::in_new_deck(Lang::Ca);
    let path = journey.path("reptes.csv");
    fs::write(&path, b"T\xedtol;Pregunta;Resposta;Efecte\r\n\xc0rea;Quant fa 5\xb2?;25;\r\nEl mur;;;Bloqueig\r\n")
        .unwrap();
    journey.drop_file(&path);
    journey.expect("Àrea. Quant fa 5²?. Resposta: 25");
    journey.click(msg!("rows-as-objectives"));
    journey.expect(msg!("rows-answers-dropped"));
    journey.click(msg!("rows-as-actions"));
    journey.click(msg!("rows-add", n = 2));
    journey.click(msg!("studio-from-sheet"));
    journey.type_into(msg!("rows-paste"), "Quant fa 7²?\t49\t2\t3");
    journey.click(msg!("rows-add", n = 1));
    let deck = journey.own_decks().remove(0);
    let cards: Vec<_> =
        deck.own_actions.iter().map(|card| (card.effect, card.answer.get(Lang::Ca), card.copies)).collect();
    let challenge = |points| Effect::Challenge { points };
    assert_eq!(cards, [(challenge(1), "25", 1), (Effect::Block, "", 1), (challenge(2), "49", 3)]);
    assert!(deck.objectives.is_empty());
}

#[test]
fn a_playtest_tells_what_to_change_in_an_idle_card_and_why_another_was_left_out() {
    let mut journey = Journey::start(Lang::En);
    let (path, fields) = (
        journey.path("deck.ron"),
        r#"grid: 4, actions: {double: 6}, own_actions: [
        (title: "Huge", effect: Bonus(filter: (areas: Area(9)))),
        (title: "Ask", text: "Why?", effect: Challenge()),
    ]"#,
    );
    fs::write(&path, format!("(format: 2, {fields})")).unwrap();
    journey.drop_file(&path);
    journey.wait(6);
    journey.click(msg!("studio-playtest"));
    journey.expect(msg!("playtest-faulty", cards = "“Huge”"));
    journey.expect(format!("“Huge”: {}", msg!("advice-idle-filter").text(Lang::En)).as_str());
    journey.expect("Double stroke: ");
    journey.click(format!("Ask: {}", msg!("left-out-judged").text(Lang::En)).as_str());
    journey.expect("Ask. Why?");
}
