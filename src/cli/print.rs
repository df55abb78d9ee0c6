//! `print`.

use std::sync::Arc;

use serde_json::json;

use super::{
    call::Call,
    command::{Command, Operands},
    decks::{self, DECK, GRID},
    export::{CLASS, TERM, YEAR, choose_class, choose_span, open_folder},
    flag::Flag,
    reply::{Failure, Reply},
    squares::{HOUSE_RULES, house_rules},
};
use crate::{
    base::seeded,
    classroom::{NameOrder, skills::Questions},
    documents::{
        print::{CheckSheets, Document, GridLayout, Printable},
        write_file,
    },
    game::{
        GameKind, SquaresSpec,
        squares::{self, CardId, Deck, Grid},
    },
    i18n::{Message, in_order, msg, t},
    store::Access,
};

const OUT: Flag = Flag::with_value("--out", "FILE.pdf", || msg!("help-print-out")).required();
const PLAYERS: Flag = Flag::with_value("--players", "N", || msg!("help-print-players"));
const BACKS: Flag = Flag::switch("--backs", || msg!("help-backs"));
const ONLY: Flag = Flag::with_value("--only", "ID,…", || msg!("help-print-only"));
const SEED: Flag = Flag::with_value("--seed", "S", || msg!("help-check-seed"));
const DATA_DIR: Flag = Flag::with_value("--data-dir", "DIR", || msg!("help-print-data-dir"));

pub(super) const COMMANDS: &[Command<Reply>] = &[Command {
    words: &["print"],
    about: || msg!("help-print"),
    flags: &[&[OUT, DECK, GRID, PLAYERS, BACKS, ONLY, SEED, DATA_DIR, CLASS, YEAR, TERM], HOUSE_RULES],
    operands: Operands::One("KIND", || msg!("help-print-kind")),
    run,
}];

fn run(call: &Call) -> Reply {
    let (lang, out) = (call.lang, OUT.needed(call.path(OUT))?);
    let mut spec = SquaresSpec::suggested_by(decks::chosen(call)?);
    spec.grid = call.number(GRID, Grid::SIZES)?.unwrap_or(spec.grid);
    spec.rules = house_rules(call, spec.rules);
    let (players, backs) = (call.number(PLAYERS, squares::PLAYERS)?, call.has(BACKS));
    let kinds = "cards, answers, grids, rules, slips, quixo, codes, check, family";
    let kind = call.operands.first().ok_or_else(|| msg!("cli-missing", what = kinds))?;
    let games = [GameKind::Squares, GameKind::Quixo];
    let grids = [GridLayout::Large, GridLayout::Small].map(|layout| Printable::Grids { size: spec.grid, layout });
    let printables = match kind.to_string_lossy().as_ref() {
        "cards" => vec![Printable::Cards { deck: chosen_cards(call, &spec.deck)?, grid: spec.grid, backs }],
        "answers" => vec![Printable::Answers(chosen_cards(call, &spec.deck)?)],
        "grids" => [Printable::Kit(spec)].into_iter().chain(grids).collect(),
        "rules" => games.map(|game| Printable::Rules(game, spec.rules)).into(),
        "slips" => games.map(|game| Printable::Slips { game, sides: players.unwrap_or(4) }).into(),
        "quixo" => vec![Printable::Quixo],
        "codes" => {
            let teams = (0..players.unwrap_or(2)).map(|seat| t!(lang, "player-team", seat = seat));
            vec![Printable::Codes { spec, teams: teams.collect() }]
        }
        "check" => vec![check(call)?],
        "family" => vec![family_sheets(call)?],
        other => return Err(msg!("cli-not-a-choice", flag = "print", choices = kinds, value = other).into()),
    };
    let Document { pages, pdf, warning } =
        Document::of(lang, &printables).map_err(|why| Failure::refused(&why, lang))?;
    write_file(&out, &pdf)?;
    let warning = warning.map(|warning| warning.text(lang));
    Ok(json!({ "file": out.to_string_lossy(), "pages": pages.len(), "warning": warning }))
}

/// The deck with only the piles and the cards that are named, if any is.
fn chosen_cards(call: &Call, deck: &Deck) -> Result<Arc<Deck>, Message> {
    let pile = |card| if matches!(card, CardId::Action(_)) { "actions" } else { "objectives" };
    let names = ["actions", "objectives"].into_iter().chain(deck.card_ids().map(|card| deck.id_of(card)));
    let named = call.choices(ONLY, &names.map(|name| (name, name)).collect::<Vec<_>>())?;
    let is_kept = |card| named.is_empty() || named.contains(&pile(card)) || named.contains(&deck.id_of(card));
    Ok(Arc::new(deck.with_only(is_kept)))
}

/// With a class it is the class's current check, which is saved so that its results can be typed in the app.
fn check(call: &Call) -> Result<Printable, Message> {
    let seed = call.number(SEED, 0..=u64::MAX)?.unwrap_or_else(rand::random);
    if call.path(DATA_DIR).is_none() && call.text(CLASS).is_none() {
        return Ok(Printable::Check(CheckSheets::blank(Questions::versions(&mut seeded(seed)))));
    }
    let mut session = open_folder(&DATA_DIR.needed(call.path(DATA_DIR))?, Access::Write(Arc::new(|| ())))?;
    session.set_seed(seed);
    let class = choose_class(&session, call.text(CLASS).as_deref())?.id;
    let (check, class) = (session.current_check(class), session.class(class));
    session.folder().flush()?;
    let sheets =
        class.zip(check).and_then(|(class, id)| Some(CheckSheets::named(call.lang, &class, class.markbook.check(id)?)));
    sheets.map(Printable::Check).ok_or(msg!("print-nothing"))
}

fn family_sheets(call: &Call) -> Result<Printable, Message> {
    let session = open_folder(&DATA_DIR.needed(call.path(DATA_DIR))?, Access::ReadOnly)?;
    let class = choose_class(&session, call.text(CLASS).as_deref())?;
    let term = session.family_term(&class, choose_span(call, &session, &class)?);
    Ok(session.family_sheets(&class, term, &in_order(call.lang, NameOrder::Family, class.current())))
}
