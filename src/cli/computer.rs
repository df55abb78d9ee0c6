//! `quixo best`, `quixo solve` and `squares best`.

use std::time::Duration;

use serde_json::json;

use super::{Call, Command, Failure, Reply, call::required};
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

pub(super) const COMMANDS: &[Command] = &[
    Command { words: &["quixo", "best"], usage: "QUIXO BOT MOVE…", run: quixo_best },
    Command { words: &["quixo", "solve"], usage: "--size 3|4 [--position P] [--threads T]", run: quixo_solve },
    Command { words: &["squares", "best"], usage: "SQUARES BOT TURN…", run: squares_best },
];

const LEVELS: [(&str, Level); 4] =
    [("easy", Level::Easy), ("medium", Level::Medium), ("hard", Level::Hard), ("expert", Level::Expert)];
const LONGEST_SEARCH_MS: u64 = 3_600_000;

/// Takes the BOT flags.
fn player(call: &mut Call) -> Result<(Level, Job, Random), Message> {
    let level = required("--level", call.choice("--level", &LEVELS)?)?;
    let seed = call.number("--seed", 0..=u64::MAX)?.unwrap_or(0);
    let time = call.number("--ms", 0..=LONGEST_SEARCH_MS)?.map(Duration::from_millis);
    Ok((level, time.map_or_else(Job::default, Job::lasting), seeded(seed)))
}

fn game_over(lang: Lang) -> Failure {
    Failure::Refused(json!({ "why": t!(lang, "illegal-game-over") }))
}

fn quixo_best(mut call: Call) -> Reply {
    let (lang, (level, job, mut random)) = (call.lang, player(&mut call)?);
    let game = super::quixo::played(call)?;
    let decision = bot::quixo::best_move(&game, level, &job, &mut random).ok_or_else(|| game_over(lang))?;
    Ok(json!({ "move": decision.played.to_string(), "depth": decision.depth, "nodes": decision.nodes }))
}

fn quixo_solve(mut call: Call) -> Reply {
    let size = call.number("--size", Solution::SIZES)?;
    let threads = call.number("--threads", 1..=256)?.unwrap_or_else(Solution::all_cores);
    let position: Position = match call.text("--position")? {
        Some(text) => text.parse().map_err(|_| msg!("cli-bad-position", value = &text))?,
        None => Position::start(Setup { size: required("--size", size)?, ..Setup::default() }),
    };
    call.operands(0)?;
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

fn squares_best(mut call: Call) -> Reply {
    let (lang, (level, job, mut random)) = (call.lang, player(&mut call)?);
    let game = super::squares::played(call)?;
    let acts = bot::squares::best_turn(&game.view(Some(game.position().turn.seat)), level, &job, &mut random);
    let [parts @ .., Act::EndTurn] = &acts[..] else { return Err(game_over(lang)) };
    Ok(json!({ "turn": parts.iter().map(Act::to_string).collect::<Vec<_>>().join(",") }))
}
