//! `quixo replay` and `quixo perft`.

use serde_json::json;

use super::{
    call::Call,
    command::{Command, Operands},
    flag::Flag,
    reply::{Failure, Reply},
};
use crate::{
    game::{
        Refusal,
        quixo::{Act, Board, Ending, Game, Position, Setup},
    },
    i18n::{Message, msg},
};

const SIZE: Flag = Flag::with_value("--size", "3|4|5", || msg!("help-size"));
const PLAYERS: Flag = Flag::with_value("--players", "2|4", || msg!("help-quixo-players"));
const NO_DOTS: Flag = Flag::switch("--no-dots", || msg!("help-no-dots"));
pub(super) const POSITION: Flag = Flag::with_value("--position", "P", || msg!("help-position"));
const DEPTH: Flag = Flag::with_value("--depth", "D", || msg!("help-depth")).required();

pub(super) const SET_UP: &[Flag] = &[SIZE, PLAYERS, NO_DOTS, POSITION];
pub(super) const MOVES: Operands = Operands::Many("MOVE", || msg!("help-moves"));

pub(super) const COMMANDS: &[Command<Reply>] = &[
    Command {
        words: &["quixo", "replay"],
        about: || msg!("help-quixo-replay"),
        flags: &[SET_UP],
        operands: MOVES,
        run: replay,
    },
    Command {
        words: &["quixo", "perft"],
        about: || msg!("help-quixo-perft"),
        flags: &[&[DEPTH], SET_UP],
        operands: Operands::None,
        run: perft,
    },
];

/// Reads the set-up flags.
fn start(call: &Call) -> Result<Position, Message> {
    let size = call.number(SIZE, Board::SIZES)?.unwrap_or(5);
    let players = call.choice(PLAYERS, &[("2", 2), ("4", 4)])?.unwrap_or(2);
    let dots = !call.has(NO_DOTS);
    match call.text(POSITION) {
        None => Ok(Position::start(Setup { size, players, dots })),
        Some(_) if players != 2 => Err(msg!("cli-position-needs-two")),
        Some(text) => text.parse().map_err(|_| msg!("cli-bad-position", value = &text)),
    }
}

/// Reads the set-up flags and plays the moves.
pub(super) fn played(call: &Call) -> Result<Game, Failure> {
    let (lang, mut game) = (call.lang, Game::new(start(call)?));
    for (index, text) in call.operands.iter().enumerate() {
        let played = text.to_string_lossy().parse().map_err(|_| Refusal::Unreadable);
        played
            .and_then(|played| game.play(Act::Move(played)).map_err(Refusal::Quixo))
            .map_err(|refusal| Failure::illegal(lang, index, refusal))?;
    }
    Ok(game)
}

fn replay(call: &Call) -> Reply {
    let game = played(call)?;
    let result = game.ending().map(|ending| match ending {
        Ending::Line(symbol) => symbol.to_string(),
        Ending::Repetition | Ending::Time => "draw".to_owned(),
    });
    Ok(json!({ "board": game.position().board.to_string(), "result": result, "legal": game.legal_moves().len() }))
}

fn perft(call: &Call) -> Reply {
    let start = start(call)?;
    let depth = DEPTH.needed(call.number(DEPTH, 0..=start.perft_limit())?)?;
    Ok(json!({ "nodes": start.perft(depth) }))
}
