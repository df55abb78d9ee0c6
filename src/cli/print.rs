//! `print`.

use serde_json::json;

use super::{
    call::Call,
    command::{Command, Operands},
    decks::{self, DECK, GRID},
    flag::Flag,
    reply::{Failure, Reply},
    squares::{HOUSE_RULES, house_rules},
};
use crate::{
    documents::{
        print::{Document, GridLayout, Printable},
        write_file,
    },
    game::{
        GameKind, SquaresSpec,
        squares::{self, Grid},
    },
    i18n::{msg, t},
};

const OUT: Flag = Flag::with_value("--out", "FILE.pdf", || msg!("help-print-out")).required();
const PLAYERS: Flag = Flag::with_value("--players", "N", || msg!("help-print-players"));
const BACKS: Flag = Flag::switch("--backs", || msg!("help-backs"));

pub(super) const COMMANDS: &[Command<Reply>] = &[Command {
    words: &["print"],
    about: || msg!("help-print"),
    flags: &[&[OUT, DECK, GRID, PLAYERS, BACKS], HOUSE_RULES],
    operands: Operands::One("KIND", || msg!("help-print-kind")),
    run,
}];

fn run(call: &Call) -> Reply {
    let (lang, out) = (call.lang, OUT.needed(call.path(OUT))?);
    let mut spec = SquaresSpec::suggested_by(decks::chosen(call)?);
    spec.grid = call.number(GRID, Grid::SIZES)?.unwrap_or(spec.grid);
    spec.rules = house_rules(call, spec.rules);
    let (players, backs) = (call.number(PLAYERS, squares::PLAYERS)?, call.has(BACKS));
    let kinds = "cards, grids, rules, slips, quixo, codes";
    let kind = call.operands.first().ok_or_else(|| msg!("cli-missing", what = kinds))?;
    let games = [GameKind::Squares, GameKind::Quixo];
    let grids = [GridLayout::Large, GridLayout::Small].map(|layout| Printable::Grids { size: spec.grid, layout });
    let printables = match kind.to_string_lossy().as_ref() {
        "cards" => vec![Printable::Cards { deck: spec.deck, grid: spec.grid, backs }],
        "grids" => [Printable::Kit(spec)].into_iter().chain(grids).collect(),
        "rules" => games.map(|game| Printable::Rules(game, spec.rules)).into(),
        "slips" => games.map(|game| Printable::Slips { game, sides: players.unwrap_or(4) }).into(),
        "quixo" => vec![Printable::Quixo],
        "codes" => {
            let teams = (0..players.unwrap_or(2)).map(|seat| t!(lang, "player-team", seat = seat));
            vec![Printable::Codes { spec, teams: teams.collect() }]
        }
        other => return Err(msg!("cli-not-a-choice", flag = "print", choices = kinds, value = other).into()),
    };
    let Document { pages, pdf, warning } =
        Document::of(lang, &printables).map_err(|why| Failure::refused(&why, lang))?;
    write_file(&out, &pdf)?;
    let warning = warning.map(|warning| warning.text(lang));
    Ok(json!({ "file": out.to_string_lossy(), "pages": pages.len(), "warning": warning }))
}
