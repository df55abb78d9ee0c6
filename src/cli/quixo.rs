//! `quixo replay` and `quixo perft`.

use serde_json::json;

use super::{Call, Failure, Reply, call::required};
use crate::{
    game::{
        Refusal,
        quixo::{Act, Board, Ending, Game, Position, Setup},
    },
    i18n::{Message, msg},
};

/// Takes the set-up flags.
pub(super) fn start(call: &mut Call) -> Result<Position, Message> {
    let size = call.number("--size", Board::SIZES)?.unwrap_or(5);
    let players = call.choice("--players", &[("2", 2), ("4", 4)])?.unwrap_or(2);
    let dots = !call.flag("--no-dots");
    match call.text("--position")? {
        None => Ok(Position::start(Setup { size, players, dots })),
        Some(_) if players != 2 => Err(msg!("cli-position-needs-two")),
        Some(text) => text.parse().map_err(|_| msg!("cli-bad-position", value = &text)),
    }
}

/// Takes the set-up flags and plays the moves. The command's own flags must be taken first.
pub(super) fn played(mut call: Call) -> Result<Game, Failure> {
    let (lang, mut game) = (call.lang, Game::new(start(&mut call)?));
    for (index, text) in call.operands(usize::MAX)?.iter().enumerate() {
        let played = text.to_string_lossy().parse().map_err(|_| Refusal::Unreadable);
        played
            .and_then(|played| game.play(Act::Move(played)).map_err(Refusal::Quixo))
            .map_err(|refusal| Failure::illegal(lang, index, refusal))?;
    }
    Ok(game)
}

pub(super) fn replay(call: Call) -> Reply {
    let game = played(call)?;
    let result = game.ending().map(|ending| match ending {
        Ending::Line(symbol) => symbol.to_string(),
        Ending::Repetition | Ending::Time => "draw".to_owned(),
    });
    Ok(json!({ "board": game.position().board.to_string(), "result": result, "legal": game.legal_moves().len() }))
}

pub(super) fn perft(mut call: Call) -> Reply {
    let start = start(&mut call)?;
    let depth = required("--depth", call.number("--depth", 0..=start.perft_limit())?)?;
    call.operands(0)?;
    Ok(json!({ "nodes": start.perft(depth) }))
}
