//! `print`.

use serde_json::json;

use super::{Call, Command, Failure, Reply, call::required, decks};
use crate::{
    documents::{
        print::{Document, GridLayout, Printable},
        write_file,
    },
    game::{
        GameKind, SquaresSpec,
        squares::{Grid, PLAYERS},
    },
    i18n::{msg, t},
};

pub(super) const COMMANDS: &[Command] = &[Command {
    words: &["print"],
    usage: "cards|grids|rules|slips|quixo|codes [--deck FILE] [--grid N] [--players N] [--backs]\n        \
            [--long] [--spot] [--useful] [--by-length] --out FILE.pdf",
    run,
}];

fn run(mut call: Call) -> Reply {
    let (lang, out) = (call.lang, required("--out", call.path("--out")?)?);
    let mut spec = SquaresSpec::suggested_by(decks::chosen(&mut call)?);
    spec.grid = call.number("--grid", Grid::SIZES)?.unwrap_or(spec.grid);
    spec.rules.long |= call.flag("--long");
    spec.rules.spot |= call.flag("--spot");
    spec.rules.useful |= call.flag("--useful");
    spec.rules.by_length |= call.flag("--by-length");
    let (players, backs) = (call.number("--players", PLAYERS)?, call.flag("--backs"));
    let kinds = "cards, grids, rules, slips, quixo, codes";
    let kind = required(kinds, call.operands(1)?.pop())?;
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
        Document::of(lang, &printables).map_err(|why| Failure::Refused(json!({ "why": why.text(lang) })))?;
    write_file(&out, &pdf)?;
    let warning = warning.map(|warning| warning.text(lang));
    Ok(json!({ "file": out.to_string_lossy(), "pages": pages.len(), "warning": warning }))
}
