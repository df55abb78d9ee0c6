//! `quixo best`, `quixo solve` and `squares best`.

use std::time::Duration;

use serde_json::json;

use super::{
    call::Call,
    command::{Command, Operands},
    flag::Flag,
    quixo::{self, POSITION},
    reply::{Failure, Reply},
    squares,
};
use crate::{
    base::{Lang, Random, seeded},
    bot::{
        self, Job,
        quixo::{Outcome, Solution},
    },
    game::{
        Level,
        quixo::{Position, Setup},
        squares::Act,
    },
    i18n::{Message, msg, t},
};

const LEVEL: Flag = Flag::with_value("--level", "beginner|easy|medium|hard|expert", || msg!("help-level")).required();
const SEED: Flag = Flag::with_value("--seed", "S", || msg!("help-seed"));
const MS: Flag = Flag::with_value("--ms", "MS", || msg!("help-ms"));
const SIZE: Flag = Flag::with_value("--size", "3|4", || msg!("help-solve-size"));
const THREADS: Flag = Flag::with_value("--threads", "T", || msg!("help-threads"));

const BOT: &[Flag] = &[LEVEL, SEED, MS];

pub(super) const COMMANDS: &[Command<Reply>] = &[
    Command {
        words: &["quixo", "best"],
        about: || msg!("help-quixo-best"),
        flags: &[BOT, quixo::SET_UP],
        operands: quixo::MOVES,
        run: quixo_best,
    },
    Command {
        words: &["quixo", "solve"],
        about: || msg!("help-quixo-solve"),
        flags: &[&[SIZE, POSITION, THREADS]],
        operands: Operands::None,
        run: quixo_solve,
    },
    Command {
        words: &["squares", "best"],
        about: || msg!("help-squares-best"),
        flags: &[BOT, squares::SET_UP, squares::HOUSE_RULES],
        operands: squares::TURNS,
        run: squares_best,
    },
];

const LEVELS: [(&str, Level); 5] = [
    ("beginner", Level::Beginner),
    ("easy", Level::Easy),
    ("medium", Level::Medium),
    ("hard", Level::Hard),
    ("expert", Level::Expert),
];
const LONGEST_SEARCH_MS: u64 = 3_600_000;

/// Reads the BOT flags.
fn player(call: &Call) -> Result<(Level, Job, Random), Message> {
    let level = LEVEL.needed(call.choice(LEVEL, &LEVELS)?)?;
    let seed = call.number(SEED, 0..=u64::MAX)?.unwrap_or(0);
    let time = call.number(MS, 0..=LONGEST_SEARCH_MS)?.map(Duration::from_millis);
    Ok((level, time.map_or_else(Job::default, Job::lasting), seeded(seed)))
}

fn game_over(lang: Lang) -> Failure {
    Failure::Refused(json!({ "why": t!(lang, "illegal-game-over") }))
}

fn quixo_best(call: &Call) -> Reply {
    let (lang, (level, job, mut random)) = (call.lang, player(call)?);
    let game = quixo::played(call)?;
    let decision = bot::quixo::best_move(&game, level, &job, &mut random).ok_or_else(|| game_over(lang))?;
    Ok(json!({ "move": decision.played.to_string(), "depth": decision.depth, "nodes": decision.nodes }))
}

fn quixo_solve(call: &Call) -> Reply {
    let size = call.number(SIZE, Solution::SIZES)?;
    let threads = call.number(THREADS, 1..=256)?.unwrap_or_else(Solution::all_cores);
    let position: Position = match call.text(POSITION) {
        Some(text) => text.parse().map_err(|_| msg!("cli-bad-position", value = &text))?,
        None => Position::start(Setup { size: SIZE.needed(size)?, ..Setup::default() }),
    };
    if !Solution::SIZES.contains(&position.setup.size) {
        return Err(msg!("cli-too-big-to-solve").into());
    }
    let solution = Solution::new(position.setup.size, threads);
    let (outcome, plies) = match solution.outcome(&position) {
        Outcome::Win(plies) => ("win", Some(plies)),
        Outcome::Loss(plies) => ("loss", Some(plies)),
        Outcome::Draw => ("draw", None),
    };
    let Solution { wins, losses, draws, .. } = solution;
    Ok(json!({ "outcome": outcome, "plies": plies, "wins": wins, "losses": losses, "draws": draws }))
}

fn squares_best(call: &Call) -> Reply {
    let (lang, (level, job, mut random)) = (call.lang, player(call)?);
    let game = squares::played(call)?;
    let acts = bot::squares::best_turn(&game.view(Some(game.position().turn.seat)), level, &job, &mut random);
    let [parts @ .., Act::EndTurn] = &acts[..] else { return Err(game_over(lang)) };
    Ok(json!({ "turn": parts.iter().map(Act::to_string).collect::<Vec<_>>().join(",") }))
}
