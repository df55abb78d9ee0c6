use super::*;
use crate::{
    base::Localized,
    documents::deck,
    figure::{Shape, Type, Weight, Xy, xy},
    game::squares::{Action, ActionCard, Effect},
};

/// Every text of a page with its anchor.
fn texts(page: &Figure) -> impl Iterator<Item = (&str, Xy, Type)> {
    page.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { at, text, style } => Some((text.as_str(), *at, *style)),
        _ => None,
    })
}

fn wordy_deck() -> Arc<Deck> {
    let mut deck = Deck::clone(&deck::built_in()[2]);
    let words = |count: usize| Localized::only(Lang::Ca, "Paral·lelogram d’àrea √5 i més ".repeat(count));
    deck.name = words(9);
    deck.objectives.extend(deck::built_in()[3].objectives.clone());
    for (index, card) in deck.objectives.iter_mut().enumerate() {
        (card.title, card.text) = (words(1 + index % 5), words(1 + index * index / 4));
    }
    deck.own_actions = deck.own_actions.iter().cycle().take(40).cloned().collect();
    for (index, card) in deck.own_actions.iter_mut().enumerate() {
        (card.title, card.text) = (words(1 + index % 5), words(1 + index));
        card.answer = words(index * index);
    }
    deck.objectives[0].title = Localized::only(Lang::Ca, "W".repeat(90));
    Arc::new(deck)
}

fn everything(deck: &Arc<Deck>) -> Vec<Printable> {
    let spec = SquaresSpec::suggested_by(deck.clone());
    let name =
        |n: usize| ["Laia Puig Serra", "Ștefan Ionescu", "Maria del Mar Fernández de la Vega i Gal·lí, Pol Ros"][n % 3];
    let ranked = |n: usize| Ranked { rank: n + 1, name: name(n).into(), points: 40.5 - n as f64 };
    let all_rules = HouseRules { find: false, head_start: true, long: true, spot: true, useful: true, by_length: true };
    vec![
        Printable::Cards { deck: deck.clone(), grid: deck.grid, backs: true },
        Printable::Answers(deck.clone()),
        Printable::Grids { size: 10, layout: GridLayout::Large },
        Printable::Grids { size: 4, layout: GridLayout::Small },
        Printable::Kit(spec.clone()),
        Printable::Rules(GameKind::Quixo, all_rules),
        Printable::Rules(GameKind::Squares, all_rules),
        Printable::Slips { game: GameKind::Squares, sides: 6 },
        Printable::Slips { game: GameKind::Quixo, sides: 2 },
        Printable::Quixo,
        Printable::Seating {
            about: "1r B".into(),
            tables: (0..14).map(|n| (n as u32 + 1, vec![name(n).into(), name(n + 1).into()])).collect(),
        },
        Printable::Standings { about: "1r B".into(), rows: (0..38).map(ranked).collect() },
        Printable::Codes { spec, teams: vec![name(0).into(), name(2).into()] },
    ]
}

#[test]
fn no_text_leaves_the_page_or_runs_into_another() {
    for (deck, lang) in [deck::classic(), wordy_deck()].iter().flat_map(|deck| Lang::ALL.map(|lang| (deck, lang))) {
        for printable in everything(deck) {
            for page in printable.pages(lang) {
                let boxes = texts(&page).map(|(text, at, style)| {
                    let start = at - xy(style.width(text) * style.align.share(), style.size * 0.7);
                    (text, start, start + xy(style.width(text), style.size * 0.8))
                });
                let boxes: Vec<_> = boxes.collect();
                for (index, &(text, min, max)) in boxes.iter().enumerate() {
                    assert!(
                        min.x.min(min.y) > 20.0 && max.x < page.size.x - 20.0 && max.y < page.size.y - 20.0,
                        "{text}"
                    );
                    let meets = |(_, low, high): &&(&str, Xy, Xy)| {
                        low.x < max.x && min.x < high.x && low.y < max.y && min.y < high.y
                    };
                    assert_eq!(boxes[..index].iter().find(meets), None, "{text} in {}", printable.title(lang));
                }
            }
        }
    }
}

#[test]
fn each_back_lies_behind_a_card_of_its_own_pile() {
    let mut deck = Deck::clone(&deck::classic());
    deck.actions.clear();
    // A text is centred on its card, as the mark is on the back.
    let text = Localized::only(Lang::Ca, "Ara");
    deck.own_actions = vec![ActionCard { text, copies: 4, ..ActionCard::new(Effect::Again) }];
    deck.objectives.truncate(1);
    (deck.objectives[0].copies, deck.objectives[0].text) = (1, Localized::only(Lang::Ca, "Gira"));
    let pages = Printable::Cards { deck: Arc::new(deck), grid: 5, backs: true }.pages(Lang::En);
    let [front, back] = &pages[..] else { panic!("{} pages", pages.len()) };
    for (title, mark, count) in [("Ara", "!", 4), ("Gira", "?", 1)] {
        let places = |page, wanted| texts(page).filter(|text| text.0 == wanted).map(|text| text.1).collect::<Vec<_>>();
        let (faces, backs) = (places(front, title), places(back, mark));
        assert_eq!((faces.len(), backs.len()), (count, count));
        for (face, behind) in faces.iter().zip(backs) {
            assert!((face.x + behind.x - front.size.x).abs() < 0.1 && (100.0..130.0).contains(&(face.y - behind.y)));
        }
    }
}

#[test]
fn a_kit_has_its_head_start_drawn_and_its_own_action_cards_without_their_answers() {
    let spec = SquaresSpec::suggested_by(deck::built_in()[2].clone());
    let pages = Printable::Kit(spec.clone()).pages(Lang::En);
    let words: String = pages.iter().flat_map(texts).map(|(text, ..)| format!("{text} ")).collect();
    for card in &spec.deck.own_actions {
        assert!(words.contains(card.text.get(Lang::En)), "{}", card.id);
        assert!(card.answer.is_empty() || !words.contains(card.answer.get(Lang::En)));
    }
    let plain = SquaresSpec { rules: HouseRules { head_start: false, ..spec.rules }, ..spec };
    let marks = |page: &Figure| page.shapes.len() - texts(page).count();
    assert!(marks(&pages[0]) > marks(&Printable::Kit(plain).pages(Lang::En)[0]));
}

#[test]
fn answers_are_on_the_key_and_on_no_other_page() {
    let mut deck = Deck::clone(&deck::classic());
    let answer = |n| Localized::only(Lang::Ca, format!("secret-{n}."));
    let challenge = |n| ActionCard { answer: answer(n), ..ActionCard::new(Effect::Challenge { points: 1 }) };
    deck.own_actions = (0..40).map(challenge).collect();
    deck.own_actions[0].copies = 0;
    for printable in everything(&Arc::new(deck)) {
        let pages = printable.pages(Lang::Es);
        let shown = pages.iter().flat_map(texts).filter(|(text, ..)| text.contains("secret-")).count();
        assert_eq!(shown, if matches!(printable, Printable::Answers(_)) { 39 } else { 0 });
    }
    let refusal = Document::of(Lang::En, &[Printable::Answers(deck::classic())]).err();
    assert_eq!(refusal, Some(msg!("print-no-answers")));
}

#[test]
fn the_die_table_keeps_the_decks_odds() {
    let shares = |copies: &[u32]| {
        let deck = Deck { actions: Action::ALL.into_iter().zip(copies.iter().copied()).collect(), ..Deck::classic() };
        let (throws, table) = kit::die_table(&SquaresSpec::suggested_by(Arc::new(deck)));
        assert!(table.windows(2).all(|pair| pair[0].1.end == pair[1].1.start));
        (throws, table.iter().map(|(_, range)| range.len()).collect::<Vec<_>>())
    };
    assert_eq!(shares(&[4; 6]), (6, vec![1; 6]));
    assert_eq!(shares(&[4, 0, 2]), (6, vec![4, 2]));
    assert_eq!(shares(&[1, 3]), (36, vec![9, 27]));
    assert_eq!(shares(&[400, 1, 1, 1, 1, 1, 1]), (36, vec![30, 1, 1, 1, 1, 1, 1]));
    assert!(shares(&[0]).1.is_empty());
}

#[test]
fn a_teams_sheet_has_its_own_codes_only() {
    let (deck, teams) = (deck::classic(), vec!["A".into(), "B".into()]);
    let pages = Printable::Codes { spec: SquaresSpec::suggested_by(deck.clone()), teams }.pages(Lang::Ca);
    assert_eq!(pages.len(), 2);
    for (seat, page) in pages.iter().enumerate() {
        let mut printed: Vec<u32> = texts(page).filter_map(|text| text.0.parse().ok()).collect();
        let mut codes = deck.codes(seat).concat();
        printed.sort_unstable();
        codes.sort_unstable();
        assert_eq!(printed, codes);
    }
}

#[test]
fn our_own_words_need_no_other_font_and_a_missing_letter_is_reported() {
    for (deck, lang) in deck::built_in().iter().zip(Lang::ALL.into_iter().cycle()) {
        let pages: Vec<Figure> = everything(deck).iter().flat_map(|printable| printable.pages(lang)).collect();
        assert_eq!(fonts::Fonts::for_pages(&pages, fontdb::Database::new).missing, Vec::<char>::new());
    }
    let pages = Printable::Seating { about: String::new(), tables: vec![(1, vec!["李 Wei".into()])] }.pages(Lang::Ca);
    let fonts = fonts::Fonts::for_pages(&pages, fontdb::Database::new);
    assert_eq!((&fonts.missing[..], fonts.runs("李 Wei", Weight::Bold)[0].text.as_str()), (&['李'][..], "? Wei"));
}

#[test]
fn a_right_to_left_name_is_one_run_in_its_place() {
    let fonts = fonts::Fonts::for_pages(&[], fontdb::Database::new);
    let runs: Vec<_> =
        fonts.runs("1. محمد علي i Pol", Weight::Regular).into_iter().map(|run| (run.text, run.right_to_left)).collect();
    assert_eq!(runs, [("1. ".into(), false), ("محمد علي".into(), true), (" i Pol".into(), false)]);
}

fn words_of(printable: &Printable) -> String {
    printable.pages(Lang::En).iter().flat_map(texts).map(|(text, ..)| format!("{text} ")).collect()
}

#[test]
fn the_rules_say_what_a_square_is_and_how_it_is_won_in_this_game() {
    let plain = HouseRules::default();
    let ways = ["stays hidden", "No square is given", "Whoever draws"];
    for (rules, way) in
        [plain.for_new_game(), HouseRules { spot: true, find: true, ..plain }, plain].into_iter().zip(ways)
    {
        let words = words_of(&Printable::Rules(GameKind::Squares, rules));
        assert!(ways.iter().all(|each| words.contains(each) == (*each == way)), "{words}");
        for line in ["four equal sides and four right angles", "Not every tilted figure", "their own colour"] {
            assert!(words.contains(line), "{line}");
        }
    }
    assert!(words_of(&Printable::Rules(GameKind::Quixo, plain)).contains("blank cubes early"));
}

#[test]
fn a_tables_sheet_has_names_totals_and_a_throw_for_each_objective() {
    for deck in deck::built_in().iter() {
        let words = words_of(&Printable::Kit(SquaresSpec::suggested_by(deck.clone())));
        assert!(words.contains("Table "));
        assert_eq!(["Name ", "Colour "].map(|label| words.matches(label).count()), [6; 2]);
        assert!(words.matches("Total ").count() >= 6);
    }
    let card = &deck::classic().objectives[0];
    for (cards, throws) in [(5, 5), (6, 6), (7, 36), (40, 36)] {
        let ranges = kit::objective_throws(&vec![card; cards]);
        assert!(ranges.iter().take(36).all(|range| !range.is_empty()) && ranges.len() == cards);
        assert_eq!(ranges.into_iter().flatten().collect::<Vec<_>>(), Vec::from_iter(0..throws));
    }
}
