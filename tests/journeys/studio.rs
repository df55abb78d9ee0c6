//! The deck studio and the print screen.

mod actions;
mod printing;

use std::{fs, sync::Arc};

use egui::{Key, Modifiers};

use super::{Journey, driver::Words};
use crate::{
    base::Lang,
    game::{
        Spec,
        squares::{Areas, Condition, Deck, Filter, Place, Relation, Tilt},
    },
    i18n::{Message, cards, msg},
};

impl Journey {
    fn in_new_deck(lang: Lang) -> Self {
        let mut journey = Self::start(lang);
        journey.click(msg!("home-decks"));
        journey.click(msg!("studio-new-deck"));
        journey
    }

    fn own_decks(&mut self) -> Vec<Arc<Deck>> {
        self.session().all_decks()[crate::documents::deck::built_in().len()..].to_vec()
    }

    /// Picks from a list that drops down.
    fn pick_option(&mut self, list: Message, option: impl Words) {
        self.click(list);
        self.click(option);
    }

    /// Adds a card to the open deck through the choices of its sentence.
    fn write_card(&mut self, condition: Condition, filter: Filter) {
        self.click(msg!("studio-add-card"));
        let (verb, mut numbers) = match condition {
            Condition::Own(count) => (msg!("verb-own"), vec![(msg!("sentence-count"), count)]),
            Condition::CloseAtOnce(count) => (msg!("verb-at-once"), vec![(msg!("sentence-count"), count)]),
            Condition::TotalArea(total) => (msg!("verb-total"), vec![(msg!("sentence-total"), total)]),
            Condition::Pair(_) => (msg!("verb-pair"), Vec::new()),
            Condition::Lead => (msg!("verb-lead"), Vec::new()),
            Condition::AreaSum => (msg!("verb-sum"), Vec::new()),
            Condition::Judged => return self.pick_option(msg!("sentence-verb"), msg!("verb-judged")),
        };
        self.pick_option(msg!("sentence-verb"), verb);
        let measure = |value| vec![(msg!("sentence-measure"), value)];
        let (size, measures) = match filter.areas {
            Areas::Any => (msg!("size-any"), Vec::new()),
            Areas::Area(area) => (msg!("size-area"), measure(area)),
            Areas::Between(low, high) => {
                (msg!("size-between"), vec![(msg!("sentence-low"), low), (msg!("sentence-high"), high)])
            }
            Areas::Side(side) => (msg!("size-side"), measure(side)),
            Areas::SideRoot(area) => (msg!("size-root"), measure(area)),
            Areas::Perimeter(perimeter) => (msg!("size-perimeter"), measure(perimeter)),
            Areas::IrrationalSide => (msg!("card-irrational"), Vec::new()),
        };
        self.pick_option(msg!("sentence-size"), size);
        numbers.extend(measures);
        for (field, number) in numbers {
            self.type_into(field, &number.to_string());
        }
        if filter.tilt != Tilt::Either {
            let count = if matches!(condition, Condition::Own(1) | Condition::CloseAtOnce(1)) { 1 } else { 2 };
            self.pick_option(msg!("sentence-tilt"), cards::tilt_words(filter.tilt, count));
        }
        if let Some(place) = cards::place_words(filter.place) {
            self.pick_option(msg!("sentence-place"), place);
        }
        if let Condition::Pair(relation) = condition {
            self.pick_option(msg!("sentence-relation"), cards::relation_words(relation));
        }
    }
}

fn sized(areas: Areas) -> Filter {
    Filter { areas, ..Filter::default() }
}

#[test]
fn a_deck_played_from_the_studio_has_hidden_squares_like_any_new_game() {
    let mut journey = Journey::in_new_deck(Lang::Ca);
    for area in [1, 2, 4] {
        journey.write_card(Condition::Own(1), sized(Areas::Area(area)));
    }
    journey.click(msg!("studio-play"));
    journey.click(msg!("play"));
    let spec = &journey.session().loose_games()[0].plan.spec;
    assert!(matches!(spec, Spec::Squares(spec) if spec.rules.find && !spec.deck.rules.find));
}

#[test]
fn every_kind_of_card_is_made_from_plain_choices_and_survives_a_restart() {
    use {Areas::*, Condition::*, Relation::*};
    let any = Filter::default();
    let wanted = [
        (Own(1), sized(Area(5))),
        (Own(1), sized(SideRoot(10))),
        (Own(1), sized(IrrationalSide)),
        (Own(1), sized(Perimeter(8))),
        (Own(1), sized(Between(5, 9))),
        (Pair(Ratio(2, 1)), any),
        (Pair(Ratio(1, 1)), any),
        (TotalArea(12), any),
        (AreaSum, any),
        (Pair(SharedSide), any),
        (Pair(Nested), any),
        (Own(1), Filter { place: Place::Corner, ..any }),
        (Own(3), any),
        (CloseAtOnce(3), sized(Side(1))),
        (Lead, Filter { tilt: Tilt::Tilted, ..any }),
        (Judged, any),
    ];
    let mut journey = Journey::in_new_deck(Lang::Ca);
    journey.type_into(msg!("studio-name"), "Unitat 3");
    for (condition, filter) in wanted {
        journey.write_card(condition, filter);
    }
    journey.type_into(msg!("studio-text"), "Explica per qu");
    let mut journey = journey.restart(1);
    let deck = journey.own_decks().remove(0);
    assert_eq!(deck.objectives.iter().map(|card| (card.condition, card.filter)).collect::<Vec<_>>(), wanted);
    assert_eq!((deck.name.get(Lang::Es), deck.objectives[15].text.get(Lang::Ca)), ("Unitat 3", "Explica per qu"));
}

#[test]
fn checks_follow_the_typing_and_undo_takes_it_back() {
    let mut journey = Journey::in_new_deck(Lang::Es);
    journey.write_card(Condition::Own(1), sized(Areas::Area(3)));
    journey.expect("Ninguna rejilla tiene un cuadrado de área 3.");
    journey.expect("Construye un cuadrado de área 3.");
    journey.type_into(msg!("sentence-measure"), "13");
    journey.click(msg!("studio-use-grid", size = 6));
    journey.expect(msg!("studio-can-be-met", size = 6));
    journey.expect(msg!("check-too-few", n = 1, players = 2));
    journey.type_into(msg!("studio-text"), &"Un texto muy largo. ".repeat(20));
    journey.harness.event(egui::Event::Text("Y más.".into()));
    journey.expect(msg!("check-too-long"));
    journey.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    journey.settle();
    assert!(journey.own_decks()[0].objectives[0].text.is_empty(), "what was typed in one go is undone in one go");
    journey.click(msg!("studio-delete-card"));
    journey.click(msg!("undo"));
    journey.click(msg!("undo"));
    journey.expect(msg!("check-needs-grid", size = 6));
    journey.click(msg!("studio-redo"));
    assert_eq!(journey.own_decks()[0].grid, 6);
}

#[test]
fn a_built_in_deck_is_edited_as_a_copy_passed_on_deleted_and_brought_back() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("home-decks"));
    journey.click("Clàssica");
    assert!(journey.own_decks().is_empty());
    journey.type_into(msg!("studio-points"), "7");
    journey.click("Español");
    journey.click(msg!("studio-reword"));
    assert_eq!(journey.own_decks()[0].objectives[0].text.exact(Lang::Es), "Construye un cuadrado girado.");
    journey.control(&msg!("studio-written-text")).scroll_to_me();
    journey.settle();
    journey.click(msg!("studio-written-text"));
    assert!(journey.own_decks()[0].objectives[0].text.is_empty());
    let copy = journey.own_decks().remove(0);
    assert_eq!((copy.objectives[0].points, journey.session().all_decks()[0].objectives[0].points), (7, 1));
    journey.click(msg!("studio-export"));
    let exported = String::from_utf8(journey.save_as("baralla.ron")).unwrap();
    assert!(journey.sees(msg!("settings-open-folder")) && !journey.texts().contains(&msg!("open").text(Lang::Ca)));
    journey.click(msg!("back"));
    journey.click(msg!("studio-delete-deck", name = &copy.name));
    assert!(journey.own_decks().is_empty());
    journey.click(msg!("undo"));
    assert_eq!(journey.own_decks(), std::slice::from_ref(&copy));

    let mut colleague = Journey::start(Lang::Es);
    let (path, line) = (colleague.path("recibida.ron"), exported.lines().position(|line| line.contains("points: 7")));
    fs::write(&path, exported.replace("points: 7", "points: siete")).unwrap();
    colleague.drop_file(&path);
    colleague.expect(format!("recibida.ron», línea {}: aquí va un número", line.unwrap() + 1).as_str());
    assert!(colleague.own_decks().is_empty());
    fs::write(&path, exported).unwrap();
    colleague.drop_file(&path);
    assert_eq!(colleague.own_decks()[0].objectives, copy.objectives);
    colleague.expect(msg!("studio-imported", name = &copy.name));
    colleague.drop_file(&path);
    colleague.expect(msg!("studio-known", name = &copy.name));
    assert_eq!(colleague.own_decks().len(), 1);
}

#[test]
fn cards_come_from_pasted_cells_and_from_a_file() {
    let mut journey = Journey::in_new_deck(Lang::Ca);
    journey.click(msg!("studio-from-sheet"));
    journey.type_into(msg!("rows-paste"), "Rombe\tExplica-ho\tdos");
    journey.expect("«dos» com a punts");
    journey.type_into(msg!("rows-paste"), "Rombe\tExplica-ho\t2\t3\nEstel\tDibuixa’l");
    journey.click(msg!("rows-add", n = 2));
    let path = journey.path("reptes.csv");
    fs::write(&path, b"T\xedtol;Text\r\n\xc0rea;Calcula-la\r\n").unwrap();
    journey.drop_file(&path);
    journey.expect("Àrea. Calcula-la");
    journey.click(msg!("rows-add", n = 1));
    let deck = journey.own_decks().remove(0);
    let cards: Vec<_> =
        deck.objectives.iter().map(|card| (card.title.get(Lang::Ca), card.points, card.copies)).collect();
    assert_eq!(cards, [("Rombe", 2, 3), ("Estel", 1, 1), ("Àrea", 1, 1)]);
}

#[test]
fn a_playtest_points_out_a_hopeless_card() {
    let mut journey = Journey::in_new_deck(Lang::En);
    journey.write_card(Condition::Own(45), Filter::default());
    journey.type_into(msg!("studio-copies"), "3");
    journey.click(msg!("studio-playtest"));
    journey.expect(msg!("playtest-hopeless"));
    journey.click("45 squares: 0%, –. Nearly impossible");
    journey.type_into(msg!("sentence-count"), "4");
    journey.click(msg!("studio-playtest"));
    journey.expect("4 squares: ");
    assert!(!journey.sees(msg!("playtest-hopeless")));
    journey.click("3");
    journey.expect(msg!("playtest-stale"));
    journey.click(msg!("playtest-start", games = 300));
    journey.until("the second playtest", |journey| journey.sees(msg!("playtest-start", games = 300)));
    assert!(!journey.sees(msg!("playtest-stale")));
}

#[test]
fn a_new_deck_that_is_left_untouched_is_not_kept() {
    let mut journey = Journey::in_new_deck(Lang::Ca);
    journey.click(msg!("back"));
    assert!(journey.own_decks().is_empty());
}

#[test]
fn a_deck_left_with_no_name_can_be_found_in_every_list() {
    let mut journey = Journey::start(Lang::Ca);
    let id = journey.session().new_deck();
    let nameless = Deck { name: Default::default(), ..Deck::clone(&journey.session().deck(id).unwrap()) };
    journey.session().save_deck(nameless).unwrap();
    let name = msg!("deck-new-name").text(Lang::Ca);
    journey.click(msg!("game-squares"));
    journey.click(name.as_str());
    journey.go_home();
    journey.click(msg!("home-print"));
    journey.pick_option(msg!("setup-deck"), name.as_str());
    journey.go_home();
    journey.click(msg!("home-decks"));
    journey.expect(msg!("studio-delete-deck", name = name));
}
