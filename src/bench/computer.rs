use std::{
    ops::Range,
    time::{Duration, Instant},
};

use rand::seq::IndexedRandom;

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
    game::{
        Level, SquaresSpec, quixo,
        squares::{Act, HouseRules, View},
    },
};

pub(super) const ALL: &[Benchmark] = &[
    Benchmark { name: "quixo-solver", run: solver, slow: false },
    Benchmark { name: "quixo-search", run: search, slow: false },
    Benchmark { name: "quixo-puzzles", run: puzzles, slow: false },
    Benchmark { name: "squares-playtest", run: playtest, slow: false },
    Benchmark { name: "answer-times", run: answer_times, slow: true },
    Benchmark { name: "match-quixo-levels", run: || ladder(&Level::ALL[..3], quixo_game), slow: true },
    Benchmark { name: "match-quixo-expert", run: || ladder(&Level::ALL[2..], quixo_game), slow: true },
    Benchmark { name: "match-squares-levels", run: || ladder(&Level::ALL[..3], squares_game), slow: true },
    Benchmark { name: "match-squares-expert", run: || ladder(&Level::ALL[2..], squares_game), slow: true },
    Benchmark { name: "match-squares-careful", run: against_careful, slow: true },
    Benchmark { name: "series-squares-expert", run: long_series, slow: true },
];

const MATCH_SEEDS: Range<u64> = 0..50;
/// Enough games to bring the standard error of a share under one point.
const SERIES_SEEDS: Range<u64> = 1000..2000;
/// A game of Quixo that lasts this many moves is a draw.
const MOST_MOVES: usize = 200;

fn classic() -> SquaresSpec {
    SquaresSpec::suggested_by(deck::classic())
}

fn solver() {
    measure("4×4, one thread", 3, || Solution::new(4, 1));
    measure("4×4, all cores", 3, || Solution::new(4, Solution::all_cores()));
}

/// Plays until the game ends or has `moves` moves.
fn play_quixo(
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

fn quixo_move(game: &quixo::Game, level: Level, random: &mut Random) -> Option<quixo::Move> {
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
                timed(&mut slowest, || squares_turn(view, Some(level), random))
            });
            println!("  {level:?}, Squares {grid}×{grid}, long strokes {long}: slowest turn {slowest:.2?}");
        }
    }
}

/// Gives each seat's score.
type Contest = fn([Option<Level>; 2], &mut Random) -> [u32; 2];

fn quixo_game(levels: [Option<Level>; 2], random: &mut Random) -> [u32; 2] {
    let game =
        play_quixo(quixo::Setup::default(), MOST_MOVES, |game| quixo_move(game, levels[game.position().seat]?, random));
    [0, 1].map(|seat| u32::from(game.position().winner() == Some(quixo::Symbol::of_seat(seat))))
}

fn squares_game(levels: [Option<Level>; 2], random: &mut Random) -> [u32; 2] {
    let player = |view: &View<'_>, random: &mut Random| squares_turn(view, levels[view.position.turn.seat], random);
    let end = bot::play_with(&classic(), 2, random, player).1.expect("the computer's turns are legal");
    [0, 1].map(|seat| end.score(seat))
}

/// With no level, it is the careful player's.
fn squares_turn(view: &View<'_>, level: Option<Level>, random: &mut Random) -> Vec<Act> {
    level.map(|level| best_turn(view, level, &Job::default(), random)).unwrap_or_else(|| careful_turn(view, random))
}

/// On the plain rules: closes the most that it can, then leaves the least, and swaps when it may.
fn careful_turn(view: &View<'_>, random: &mut Random) -> Vec<Act> {
    let (mut position, mut acts) = (view.position.clone(), Vec::new());
    let grid = position.grid();
    while position.can_stroke() {
        let merit = |&(a, b): &_| {
            let mut sheet = position.sheet.clone();
            grid.steps_along(a, b).for_each(|step| sheet.set_drawn(step, true));
            let lacking = |steps| {
                let open =
                    (0..grid.squares().len()).filter(|&id| sheet.missing(id) == steps && sheet.owner(id).is_none());
                open.map(|id| grid.square(id).points(false) as i32).sum::<i32>()
            };
            (lacking(0), -lacking(1))
        };
        let strokes: Vec<_> = position.legal_strokes().into_iter().map(|stroke| (merit(&stroke), stroke)).collect();
        let most = strokes.iter().map(|&(merit, _)| merit).max();
        let best: Vec<_> = strokes.into_iter().filter(|&(merit, _)| Some(merit) == most).collect();
        let Some(&(_, (a, b))) = best.choose(random).filter(|((closes, _), _)| acts.is_empty() || *closes > 0) else {
            break;
        };
        position.mark(Act::Stroke(a, b));
        acts.push(Act::Stroke(a, b));
    }
    acts.extend(acts.is_empty().then_some(Act::Pass));
    acts.extend(position.legal_choices().into_iter().find(|choice| matches!(choice, Act::Swap(_))));
    acts.push(Act::EndTurn);
    acts
}

fn ladder(levels: &[Level], contest: Contest) {
    levels.windows(2).for_each(|pair| play_match(pair[1], Some(pair[0]), MATCH_SEEDS, contest));
}

fn against_careful() {
    play_match(Level::Hard, None, MATCH_SEEDS, squares_game);
}

fn long_series() {
    play_match(Level::Expert, Some(Level::Hard), SERIES_SEEDS, squares_game);
}

/// Each seed is played from both sides.
fn play_match(level: Level, rival: Option<Level>, seeds: Range<u64>, contest: Contest) {
    let (mut results, mut points) = ([0; 3], [0; 2]);
    for (seed, seat) in seeds.flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let mut levels = [rival; 2];
        levels[seat] = Some(level);
        let scores = contest(levels, &mut seeded(seed));
        results[(scores[seat].cmp(&scores[1 - seat]) as i8 + 1) as usize] += 1;
        points = [points[0] + scores[seat], points[1] + scores[1 - seat]];
    }
    let ([lost, drawn, won], [own, theirs]) = (results, points);
    let rival = rival.map_or("the careful player".to_owned(), |rival| format!("{rival:?}"));
    let share = f64::from(2 * won + drawn) * 50.0 / f64::from(won + drawn + lost);
    println!(
        "  {level:?} against {rival}: {share:.1}% ({won} won, {drawn} drawn, {lost} lost; points {own} to {theirs})"
    );
}
