use rand::seq::IndexedRandom;

use super::{
    bitboard::{Rules, State},
    puzzle::{Puzzle, best_defence, still_wins, winning_moves},
    review::turning_point,
    search::{Search, proven},
    *,
};
use crate::{
    base::seeded,
    bot::{Job, bits},
    game::{
        Level,
        quixo::{Act, Ending, Game, Move, Position, Setup, Symbol},
    },
};

fn setups() -> impl Iterator<Item = Setup> {
    (3..=5).flat_map(|size| [(2, true), (4, true), (4, false)].map(|(players, dots)| Setup { size, players, dots }))
}

/// Every unfinished position of some random games.
fn positions(setup: Setup, games: u64) -> Vec<Position> {
    let game = |seed| {
        let mut random = seeded(seed);
        let next =
            move |position: &Position| position.moves().choose(&mut random).map(|&played| position.after(played));
        std::iter::successors(Some(Position::start(setup)), next).take(200)
    };
    (0..games).flat_map(game).filter(|position| position.winner().is_none()).collect()
}

/// Minimax on the plain rules.
fn plain(position: &Position, depth: u8) -> Outcome {
    match position.winner() {
        Some(winner) if winner == position.symbol() => Outcome::Win(0),
        Some(_) => Outcome::Loss(0),
        None if depth == 0 => Outcome::Draw,
        None => {
            let outcomes =
                position.moves().into_iter().map(|played| plain(&position.after(played), depth - 1).for_mover());
            outcomes.max_by_key(|outcome| outcome.score()).unwrap()
        }
    }
}

fn searched(position: &Position, depth: u8) -> Outcome {
    let score = Search::new(position, depth, &Job::default()).deepen(&mut position.moves(), depth, u64::MAX).0;
    proven(score).unwrap_or(Outcome::Draw)
}

fn play_out(setup: Setup, levels: [Level; 2], seed: u64) -> Game {
    let (mut game, random) = (Game::new(Position::start(setup)), &mut seeded(seed));
    while let Some(decision) = best_move(&game, levels[game.position().seat % 2], &Job::default(), random) {
        let next = game.position().after(decision.played);
        if game.positions().contains(&next) && levels[game.position().seat % 2] == Level::Hard {
            let mut fresh = game.legal_moves().into_iter().map(|played| game.position().after(played));
            assert!(
                fresh.all(|other| game.positions().contains(&other) || matches!(plain(&other, 3), Outcome::Win(_)))
            );
        }
        game.play(Act::Move(decision.played)).unwrap();
    }
    game
}

#[test]
fn bitboards_agree_with_the_plain_rules() {
    fn check<const DOTS: bool>(position: &Position) {
        let (rules, state) = (Rules::of(position.setup.size), State::of(position));
        let mut pushes: Vec<usize> =
            position.moves().iter().map(|&played| usize::from(rules.id(played) % 64)).collect();
        pushes.dedup();
        assert_eq!(bits(rules.open::<DOTS>(state)).collect::<Vec<_>>(), pushes);
        for played in position.moves() {
            let (next, fast) = (position.after(played), rules.after::<DOTS>(state, rules.id(played)));
            assert_eq!(fast, State::of(&next));
            assert_eq!(rules.tally(fast.mine()).has_line(), next.board.has_line(next.symbol()));
            assert_eq!(rules.tally(fast.theirs()).has_line(), next.board.has_line(position.symbol()));
        }
    }
    for setup in setups() {
        positions(setup, 6).iter().for_each(if setup.uses_dots() { check::<true> } else { check::<false> });
    }
}

#[test]
fn the_search_proves_what_plain_minimax_does() {
    for setup in setups() {
        for position in positions(setup, 2).iter().rev().step_by(2).take(3) {
            assert_eq!(searched(position, 3), plain(position, 3), "{position:?}");
        }
    }
}

#[test]
fn the_solver_and_the_search_agree_on_the_smallest_board() {
    let setup = Setup { size: 3, ..Setup::default() };
    let solution = Solution::new(3, 3);
    assert_eq!((solution.wins, solution.losses, solution.draws), (12_748, 6_935, 0));
    assert_eq!(solution.outcome(&Position::start(setup)), Outcome::Win(7));
    for position in positions(setup, 30) {
        assert_eq!(solution.outcome(&position), searched(&position, 12), "{position:?}");
    }
}

#[test]
fn the_solution_of_4x4_has_the_published_figures_and_is_consistent() {
    let setup = Setup { size: 4, ..Setup::default() };
    let solution = Solution::shared(setup).unwrap();
    assert_eq!((solution.wins, solution.losses, solution.draws), (26_434_489, 15_003_736, 1_608_496));
    assert_eq!(solution.outcome(&Position::start(setup)), Outcome::Win(21));
    assert_eq!(solution.outcome(&"..OX/..../XOO./....:X".parse().unwrap()), Outcome::Loss(22));
    for position in positions(setup, 10) {
        let outcomes = position.moves().into_iter().map(|played| solution.outcome(&position.after(played)).for_mover());
        assert_eq!(outcomes.max_by_key(|outcome| outcome.score()), Some(solution.outcome(&position)));
    }
    let game = play_out(setup, [Level::Expert; 2], 0);
    assert_eq!((game.ending(), game.moves_played().len()), (Some(Ending::Line(Symbol::X)), 21));
}

#[test]
fn hard_takes_a_win_in_one_and_never_makes_the_rivals_line_by_choice() {
    for position in setups().flat_map(|setup| positions(setup, 3).into_iter().rev().take(25)) {
        let played = best_move(&Game::new(position), Level::Hard, &Job::default(), &mut seeded(0)).unwrap().played;
        assert_eq!(plain(&position.after(played), 0).for_mover(), plain(&position, 1));
    }
}

#[test]
fn games_end_in_a_line_in_every_set_up() {
    for (setup, seed) in setups().zip(0..) {
        let game = play_out(setup, [[Level::Easy, Level::Medium][seed as usize % 2], Level::Hard], seed);
        assert!(matches!(game.ending(), Some(Ending::Line(_))), "{setup:?}");
    }
}

#[test]
fn no_level_goes_back_to_an_earlier_position_needlessly() {
    // Each side can now shuffle a cube between two corners for ever.
    let mut game = Game::new("O..../...../...../...../X....:X".parse().unwrap());
    "a1-e1 a5-e5 e1-a1".split(' ').for_each(|text| game.play(text.parse().unwrap()).unwrap());
    for (seed, level) in (0..60).zip([Level::Easy, Level::Medium, Level::Hard].into_iter().cycle()) {
        let played = best_move(&game, level, &Job::default(), &mut seeded(seed)).unwrap().played;
        assert!(!game.positions().contains(&game.position().after(played)));
    }
    for seed in 0..10 {
        assert_ne!(play_out(Setup::default(), [Level::Medium; 2], seed).ending(), Some(Ending::Repetition));
    }
}

#[test]
fn seeded_puzzles_are_won_in_exactly_their_moves_against_the_best_defence() {
    for (size, moves, seed) in (3..=5).flat_map(|size| (0..9).map(move |seed| (size, 1 + seed % 3, seed))) {
        let mut position = Puzzle::generate(size, moves, seed.into()).position;
        if let Some(solution) = (size == 3).then(|| Solution::shared(position.setup)).flatten() {
            assert_eq!(solution.outcome(&position), Outcome::Win(2 * moves - 1));
        }
        for left in (0..moves).rev() {
            assert!(position.winner().is_none() && !still_wins(&position, Symbol::X, left));
            let winning = winning_moves(&position, left + 1);
            let wrong = position.moves().into_iter().find(|played| !winning.contains(played));
            assert!(wrong.is_none_or(|wrong| !still_wins(&position.after(wrong), Symbol::X, left)));
            position = position.after(winning[0]);
            assert!(still_wins(&position, Symbol::X, left));
            position = best_defence(&position).map_or(position, |reply| position.after(reply));
        }
        assert_eq!(position.winner(), Some(Symbol::X));
    }
}

#[test]
fn the_review_finds_where_a_won_game_was_lost() {
    let (small, job) = (Setup { size: 3, ..Setup::default() }, Job::default());
    assert_eq!(turning_point(&play_out(small, [Level::Expert; 2], 0), &job), None);
    let lost = |setup| play_out(setup, [Level::Easy, Level::Hard], 2);
    let point = turning_point(&lost(small), &job).unwrap();
    assert!(point.is_proven() && point.seat == 0);
    assert!(matches!((point.after_better, point.after_played), (Some(Outcome::Win(_)), Some(Outcome::Loss(_)))));

    let game = lost(Setup::default());
    let point = turning_point(&game, &job).unwrap();
    let Some(Outcome::Loss(plies)) = point.after_played else { panic!("{point:?}") };
    let after = |played: Move| searched(&game.positions()[point.index].after(played), plies - 1);
    assert_eq!((after(point.played), after(point.better)), (Outcome::Win(plies - 1), Outcome::Draw));
    assert!(!point.is_proven());
    job.cancel();
    assert_eq!(turning_point(&game, &job), None);
}
