use std::time::{Duration, Instant};

use super::{Benchmark, measure};
use crate::{
    base::{Random, seeded},
    bot::{
        self, Job,
        puzzle::Puzzle,
        quixo::{Solution, best_move},
        squares::best_turn,
    },
    documents::deck,
    game::{Level, SquaresSpec, quixo, squares::HouseRules},
};

pub(super) const ALL: &[Benchmark] = &[
    Benchmark { name: "quixo-solver", run: solver, slow: false },
    Benchmark { name: "quixo-search", run: search, slow: false },
    Benchmark { name: "quixo-puzzles", run: puzzles, slow: false },
    Benchmark { name: "squares-playtest", run: playtest, slow: false },
    Benchmark { name: "answer-times", run: answer_times, slow: true },
];

/// With no house rule.
pub(super) fn classic() -> SquaresSpec {
    SquaresSpec::suggested_by(deck::plain_classic())
}

fn solver() {
    measure("4×4, one thread", 3, || Solution::new(4, 1));
    measure("4×4, all cores", 3, || Solution::new(4, Solution::all_cores()));
}

/// Plays until the game ends or has `moves` moves.
pub(super) fn play_quixo(
    setup: quixo::Setup,
    moves: usize,
    mut player: impl FnMut(&quixo::Game) -> Option<quixo::Move>,
) -> quixo::Game {
    let mut game = quixo::Game::new(quixo::Position::start(setup));
    while game.moves_played().len() < moves
        && let Some(played) = player(&game)
    {
        game.play(quixo::Act::Move(played)).expect("the computer's moves are legal");
    }
    game
}

pub(super) fn quixo_move(game: &quixo::Game, level: Level, random: &mut Random) -> Option<quixo::Move> {
    best_move(game, level, &Job::default(), random).map(|decision| decision.played)
}

fn search() {
    for seed in 0..5 {
        let random = &mut seeded(seed);
        let game = play_quixo(quixo::Setup::default(), 14, |game| quixo_move(game, Level::Medium, random));
        let start = Instant::now();
        let Some(found) = best_move(&game, Level::Expert, &Job::lasting(Duration::from_secs(1)), random) else {
            continue;
        };
        let (board, time) = (game.position().board, start.elapsed());
        let speed = found.nodes as f64 / time.as_secs_f64() / 1e6;
        println!("  {board}: depth {} in {time:.2?}, {speed:.1} million nodes a second", found.depth);
    }
}

fn puzzles() {
    for moves in Puzzle::MOVES {
        let mut seeds = 0..;
        measure(&format!("5×5, win in {moves}"), 50, || seeds.next().map(|seed| Puzzle::generate(5, moves, seed)));
    }
}

fn playtest() {
    measure("200 games on 5×5", 3, || bot::playtest(&classic(), 2, 200, 0, &Job::default()));
}

fn answer_times() {
    fn timed<T>(slowest: &mut Duration, answer: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let answer = answer();
        *slowest = start.elapsed().max(*slowest);
        answer
    }
    for level in [Level::Hard, Level::Expert] {
        let random = &mut seeded(0);
        for (size, players) in [(4, 2), (5, 2), (5, 4)] {
            let (setup, mut slowest) = (quixo::Setup { size, players, dots: true }, Duration::ZERO);
            play_quixo(setup, 30, |game| timed(&mut slowest, || quixo_move(game, level, random)));
            println!("  {level:?}, Quixo {size}×{size} for {players}: slowest move {slowest:.2?}");
        }
        for (grid, long) in [(5, false), (10, false), (10, true)] {
            let spec = SquaresSpec { grid, rules: HouseRules { long, ..HouseRules::default() }, ..classic() };
            let mut slowest = Duration::ZERO;
            bot::play_with(&spec, 2, random, |view, random| {
                timed(&mut slowest, || best_turn(view, level, &Job::default(), random))
            });
            println!("  {level:?}, Squares {grid}×{grid}, long strokes {long}: slowest turn {slowest:.2?}");
        }
    }
}
