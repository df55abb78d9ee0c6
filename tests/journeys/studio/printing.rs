//! The print screen.

use super::Journey;
use crate::{base::Lang, documents::deck, i18n::msg};

#[test]
fn every_printable_is_previewed_and_saved() {
    let mut journey = Journey::start(Lang::Es);
    journey.click(msg!("home-print"));
    journey.click(msg!("print-backs"));
    journey.expect(msg!("print-page", page = 1, pages = deck::classic().card_count().div_ceil(9) * 2));
    journey.click(msg!("print-next-page"));
    journey.expect(msg!("print-page", page = 2, pages = 8));
    let kinds = [
        msg!("print-kit"),
        msg!("print-grids"),
        msg!("print-rules"),
        msg!("print-slips"),
        msg!("print-codes"),
        msg!("print-quixo"),
    ];
    for (index, kind) in kinds.into_iter().enumerate() {
        journey.click(kind.clone());
        journey.expect(msg!("print-preview", title = kind));
        journey.settle();
        journey.click(msg!("print-save"));
        assert!(journey.save_as(&format!("{index}.pdf")).starts_with(b"%PDF"));
        journey.click(msg!("dismiss"));
    }
}

#[test]
fn only_the_objectives_or_chosen_cards_are_printed() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("home-print"));
    journey.expect(msg!("print-page", page = 1, pages = 4));
    journey.click(msg!("print-only-objectives"));
    journey.expect(msg!("print-page", page = 1, pages = 2));
    journey.click(msg!("print-choose-cards"));
    journey.expect(msg!("print-nothing"));
    journey.click("Bloqueig ×4");
    journey.click("Dues mides ×2");
    journey.expect(msg!("print-chosen", n = 6));
    journey.click(msg!("done"));
    journey.expect(msg!("print-page", page = 1, pages = 1));
    journey.pick_option(msg!("setup-deck"), "Pitàgores");
    journey.expect(msg!("print-page", page = 1, pages = deck::built_in()[3].card_count().div_ceil(9)));
}

#[test]
fn a_deck_with_answers_has_a_key_and_a_saved_file_can_be_opened() {
    let mut journey = Journey::start(Lang::Es);
    journey.click(msg!("home-print"));
    assert!(!journey.sees(msg!("print-answers")));
    journey.pick_option(msg!("setup-deck"), "Pitágoras");
    journey.expect(msg!("print-answers-apart"));
    journey.click(msg!("print-answers"));
    journey.expect(msg!("print-preview", title = msg!("print-answers")));
    journey.settle();
    journey.click(msg!("print-save"));
    assert!(journey.save_as("soluciones.pdf").starts_with(b"%PDF"));
    journey.click(msg!("open"));
    // A journey has no desktop, so the file that was asked for is named in the refusal.
    journey.expect(msg!("saved-no-program", file = journey.path("soluciones.pdf").as_path()));

    journey.go_home();
    journey.click(msg!("settings"));
    journey.click(msg!("settings-open-folder"));
    let folder = journey.session().folder().path().to_owned();
    journey.expect(msg!("saved-no-program", file = folder.as_path()));
}
