//! `print`.

use std::{fs, path::Path};

use super::{Outcome, cli};

fn print(arguments: &[&str], out: &Path) -> Outcome {
    cli(&[&["print"], arguments, &["--out", out.to_str().unwrap()]].concat())
}

#[test]
fn every_kind_is_a_pdf_with_its_font_embedded() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("fulls.pdf");
    for (kind, pages) in
        [("cards", 4), ("grids", 3), ("rules", 2), ("slips", 2), ("quixo", 3), ("codes", 2), ("check", 3)]
    {
        let outcome = print(&[kind, "--lang", "es"], &out);
        assert_eq!((outcome.status, outcome.json["pages"].as_u64()), (0, Some(pages)), "{kind}");
        let pdf = String::from_utf8_lossy(&fs::read(&out).unwrap()).into_owned();
        assert!(pdf.starts_with("%PDF") && pdf.contains("FontFile2") && outcome.json["warning"].is_null(), "{kind}");
    }
    assert_eq!(print(&["cards", "--backs"], &out).json["pages"], 8);
}

#[test]
fn a_letter_in_no_font_is_reported_and_a_bad_call_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (deck, out) = (folder.path().join("deck.ron"), folder.path().join("cards.pdf"));
    let cards = ["cards", "--deck", deck.to_str().unwrap()];
    fs::write(&deck, "(format: 1)").unwrap();
    assert_eq!([print(&cards, &out).status, print(&["posters"], &out).status], [1, 2]);
    assert!(print(&["rules"], &folder.path().join("nowhere/rules.pdf")).stderr.contains("rules.pdf"));
    assert!(!out.exists());
    // Unicode has assigned nothing in this plane.
    fs::write(&deck, "(format: 1, objectives: [(title: \"\u{50000}\", condition: Judged)])").unwrap();
    assert!(print(&cards, &out).json["warning"].as_str().unwrap().contains("U+50000"));
}

#[test]
fn only_the_named_cards_are_printed_and_answers_have_a_page_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("cartes.pdf");
    for (only, pages) in [("objectives", 2), ("actions", 3), ("block,tilted", 1)] {
        assert_eq!(print(&["cards", "--only", only], &out).json["pages"], pages, "{only}");
    }
    assert_eq!(print(&["cards", "--only", "tilde"], &out).status, 2);
    assert_eq!(print(&["answers"], &out).status, 1);
    let deck = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/decks/area.ron");
    assert_eq!(print(&["answers", "--deck", deck], &out).json["pages"], 1);
}
