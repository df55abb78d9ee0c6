//! How strong each level is, and how fair a head start.

use std::ops::Range;

use super::{
    Benchmark,
    computer::{classic, play_quixo, quixo_move},
    rivals,
};
use crate::{
    base::{Lang, Random, seeded},
    bot::{self, Job, squares::best_turn},
    documents::deck,
    game::{
        Level, SquaresSpec, quixo,
        squares::{HouseRules, View},
    },
};

pub(super) const ALL: &[Benchmark] = &[
    Benchmark { name: "match-quixo-levels", run: || ladder(&Level::ALL[..4], quixo_game), slow: true },
    Benchmark { name: "match-quixo-expert", run: || ladder(&Level::ALL[3..], quixo_game), slow: true },
    Benchmark { name: "match-quixo-newcomer", run: || against_newcomer(quixo_game), slow: true },
    Benchmark { name: "match-squares-levels", run: || ladder(&Level::ALL[..4], squares_game), slow: true },
    Benchmark { name: "match-squares-expert", run: || ladder(&Level::ALL[3..], squares_game), slow: true },
    Benchmark { name: "match-squares-careful", run: against_careful, slow: true },
    Benchmark { name: "match-squares-newcomer", run: || against_newcomer(squares_game), slow: true },
    Benchmark { name: "match-find-newcomer", run: || against_newcomer(finding_game), slow: true },
    Benchmark { name: "series-squares-expert", run: long_series, slow: true },
    Benchmark { name: "series-head-start", run: head_start, slow: true },
];

const MATCH_SEEDS: Range<u64> = 0..50;
const NEWCOMER_SEEDS: Range<u64> = 5000..5300;
/// Enough games to bring the standard error of a share under one point.
const SERIES_SEEDS: Range<u64> = 1000..2000;
const HEAD_START_GAMES: u32 = 4000;
const HEAD_START_SEED: u64 = 7000;
/// A game of Quixo that lasts this many moves is a draw.
const MOST_MOVES: usize = 200;

#[derive(Clone, Copy, Debug)]
enum Player {
    Computer(Level),
    /// Plays only Squares.
    Careful,
    Newcomer,
}

/// Gives each seat's score.
type Contest = fn([Player; 2], &mut Random) -> [u32; 2];

fn quixo_game(players: [Player; 2], random: &mut Random) -> [u32; 2] {
    let game = play_quixo(quixo::Setup::default(), MOST_MOVES, |game| match players[game.position().seat] {
        Player::Computer(level) => quixo_move(game, level, random),
        Player::Newcomer => rivals::newcomer_move(game, random),
        Player::Careful => None,
    });
    [0, 1].map(|seat| u32::from(game.position().winner() == Some(quixo::Symbol::of_seat(seat))))
}

fn squares_game(players: [Player; 2], random: &mut Random) -> [u32; 2] {
    play_squares(&classic(), players, random)
}

fn finding_game(players: [Player; 2], random: &mut Random) -> [u32; 2] {
    play_squares(
        &SquaresSpec { rules: HouseRules { find: true, ..HouseRules::default() }, ..classic() },
        players,
        random,
    )
}

fn play_squares(spec: &SquaresSpec, players: [Player; 2], random: &mut Random) -> [u32; 2] {
    let turn = |view: &View<'_>, random: &mut Random| match players[view.position.turn.seat] {
        Player::Computer(level) => best_turn(view, level, &Job::default(), random),
        Player::Careful => rivals::careful_turn(view, random),
        Player::Newcomer => rivals::newcomer_turn(view, random),
    };
    let end = bot::play_with(spec, 2, random, turn).1.expect("the players' turns are legal");
    [0, 1].map(|seat| end.score(seat))
}

fn ladder(levels: &[Level], contest: Contest) {
    for pair in levels.windows(2) {
        play_match(Player::Computer(pair[1]), Player::Computer(pair[0]), MATCH_SEEDS, contest);
    }
}

fn against_newcomer(contest: Contest) {
    for level in [Level::Beginner, Level::Easy] {
        play_match(Player::Newcomer, Player::Computer(level), NEWCOMER_SEEDS, contest);
    }
}

fn against_careful() {
    play_match(Player::Computer(Level::Hard), Player::Careful, MATCH_SEEDS, squares_game);
}

fn long_series() {
    play_match(Player::Computer(Level::Expert), Player::Computer(Level::Hard), SERIES_SEEDS, squares_game);
}

/// Each seed is played from both sides.
fn play_match(player: Player, rival: Player, seeds: Range<u64>, contest: Contest) {
    let (mut results, mut points) = ([0; 3], [0; 2]);
    for (seed, seat) in seeds.flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let mut players = [rival; 2];
        players[seat] = player;
        let scores = contest(players, &mut seeded(seed));
        results[(scores[seat].cmp(&scores[1 - seat]) as i8 + 1) as usize] += 1;
        points = [points[0] + scores[seat], points[1] + scores[1 - seat]];
    }
    let ([lost, drawn, won], [own, theirs]) = (results, points);
    let share = f64::from(2 * won + drawn) * 50.0 / f64::from(won + drawn + lost);
    println!(
        "  {player:?} against {rival:?}: {share:.1}% ({won} won, {drawn} drawn, {lost} lost; points {own} to {theirs})"
    );
}

/// The playtest of each deck that has a head start, with it and without.
fn head_start() {
    for deck in deck::built_in().iter().filter(|deck| deck.rules.head_start) {
        for head_start in [true, false] {
            let spec = SquaresSpec {
                rules: HouseRules { head_start, ..deck.rules },
                ..SquaresSpec::suggested_by(deck.clone())
            };
            let report = bot::playtest(&spec, 2, HEAD_START_GAMES, HEAD_START_SEED, &Job::default());
            let report = report.expect("a built-in deck can be played");
            let closed = |area| f64::from(report.games_with_area[&area]) * 100.0 / f64::from(HEAD_START_GAMES);
            let (name, first) = (deck.name.get(Lang::En), report.first_player_wins().unwrap_or(0.0) * 100.0);
            let [five, ten] = [5, 10].map(closed);
            println!(
                "  {name}, head start {head_start}: area 5 in {five:.1}%, area 10 in {ten:.1}%; first player {first:.1}%"
            );
        }
    }
}
