//! The app's main job from end to end: a class, a card of one's own, a round of each game, and the export.

use super::Journey;
use crate::{
    base::Lang,
    classroom::Signal,
    i18n::{self, msg},
};

fn choose_players(journey: &mut Journey, pupils: [&str; 2]) {
    journey.click(msg!("setup-counts-for"));
    journey.click(msg!("setup-class", class = "1r A"));
    for (seat, pupil) in pupils.into_iter().enumerate() {
        journey.click(msg!("setup-pupils-of", name = msg!("player-team", seat = seat)));
        journey.click(pupil);
        journey.click(msg!("done"));
    }
}

fn teach(lang: Lang) -> Journey {
    let mut journey = Journey::start(lang);
    journey.click(msg!("home-classes"));
    journey.click(msg!("class-new"));
    journey.type_into(msg!("import-names"), "Puig Serra, Laia\nVidal, Àlex\nRoca, Gal·la\n");
    journey.click(msg!("import-check"));
    journey.expect(msg!("import-columns"));
    journey.type_into(msg!("class-name"), "1r A");
    journey.click(msg!("import-save", count = 3));
    journey.go_home();

    journey.click(msg!("home-decks"));
    journey.click(msg!("studio-new-deck"));
    journey.click(msg!("studio-add-card"));
    journey.type_into(msg!("studio-title"), "El primer");
    journey.type_into(msg!("studio-text"), "Tanca un quadrat.");
    journey.type_into(msg!("studio-points"), "5");
    journey.type_into(msg!("studio-copies"), "3");
    journey.go_home();

    let deck = journey.session().all_decks().pop().unwrap();
    journey.click(msg!("game-squares"));
    choose_players(&mut journey, ["Laia Puig Serra", "Àlex Vidal"]);
    journey.click(deck.name.get(lang));
    journey.click(msg!("setup-more"));
    journey.click(msg!("setup-choose-cards"));
    for action in deck.actions.iter().flat_map(|(&action, &n)| vec![i18n::action_name(action); n as usize]) {
        journey.click(msg!("fewer", name = action));
    }
    journey.click(msg!("done"));
    journey.click(msg!("play"));
    journey.click(msg!("deal-skip"));
    journey.tap_dots("b1-c2 c2-b3 b3-a2 a2-b1 b1-c2-b3-a2");
    journey.expect("El primer. Tanca un quadrat.");
    journey.click(msg!("met-draw"));
    journey.click(msg!("objective-later"));
    journey.wait(600);
    journey.tap_dots("e4-e5");
    journey.expect(msg!("result-win", names = "Àlex Vidal"));
    journey.go_home();

    journey.click(msg!("game-quixo"));
    choose_players(&mut journey, ["Laia Puig Serra", "Àlex Vidal"]);
    journey.click(msg!("play"));
    journey.push_cubes("a1-e1 a5-e5");
    journey.wait(600);
    journey.expect(msg!("result-draw"));
    journey.click(msg!("rematch"));
    journey.push_cubes("e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1");
    journey.expect(msg!("result-win", names = "Àlex Vidal"));
    journey.go_home();
    journey
}

#[test]
fn a_class_plays_both_games_with_the_teachers_card_and_the_export_adds_up() {
    for lang in [Lang::Ca, Lang::Es] {
        let mut journey = teach(lang);
        assert_eq!(journey.signals.iter().filter(|&&signal| signal == Signal::Ring).count(), 2);
        journey.click(msg!("home-classes"));
        journey.click("1r A");
        journey.click(msg!("standings"));
        journey.click(msg!("export"));

        journey.click(msg!("export-save"));
        let excel = String::from_utf8(journey.save_as("excel.csv")).unwrap();
        assert!(excel.starts_with('\u{feff}'));
        // Rounds, points and mean in Quixo; the same and the score in Squares; the mean of all; the name's
        // parts; the skills, of which Àlex has shown one by claiming a diamond; and no mark, since none was checked.
        let secure = msg!("grasp-secure").text(lang);
        let rows: Vec<&str> = excel.split_terminator("\r\n").skip(1).collect();
        assert_eq!(
            rows,
            [
                format!(r#"Àlex Vidal;;;;2;5;"2,5";1;3;3;7;"2,67";Àlex;Vidal;;{secure};;;;2026–27;1;0;;;"#).as_str(),
                "Gal·la Roca;;;;0;;;0;;;;;Gal·la;Roca;;;;;;2026–27;1;0;;;",
                r#"Laia Puig Serra;;;;2;3;"1,5";1;1;1;0;"1,33";Laia;Puig Serra;;;;;;2026–27;1;0;;;"#
            ]
        );

        journey.click(msg!("format-plain"));
        journey.click(msg!("export-save"));
        let plain = String::from_utf8(journey.save_as("plain.csv")).unwrap();
        assert_eq!(
            plain.lines().nth(1),
            Some("Àlex Vidal,,,,2,5,2.5,1,3,3,7,2.67,Àlex,Vidal,,secure,,,,2026–27,1,0,,,")
        );

        journey.click(msg!("format-moodle"));
        let names = "Àlex Vidal, Gal·la Roca, Laia Puig Serra";
        assert!(journey.sees(msg!("moodle-lacking-email", names = names)) && journey.sees(msg!("moodle-step-email")));
        journey.click(msg!("moodle-by-id"));
        assert!(journey.sees(msg!("moodle-lacking-id", names = names)) && journey.sees(msg!("moodle-step-id")));
        journey.click(msg!("export-save"));
        let moodle = String::from_utf8(journey.save_as("moodle.csv")).unwrap();
        assert!(moodle.starts_with("id,name,quixo_mean_points,squares_mean_points,") && moodle.lines().count() == 1);
    }
}
