use rand::seq::IndexedRandom;

use super::*;
use crate::{base::seeded, game::Point};

fn after(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.play(text.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn perft_matches_the_published_counts() {
    let published = [
        (3, [20, 356, 6_332, 99_648, 1_572_096]),
        (4, [32, 952, 28_312, 778_744, 21_428_048]),
        (5, [44, 1_836, 76_596, 3_018_100, 118_928_388]),
    ];
    for (size, counts) in published {
        let start = Position::start(Setup { size, ..Setup::default() });
        assert_eq!([1, 2, 3, 4, 5].map(|depth| start.perft(depth)), counts);
    }
}

#[test]
fn a_push_slides_the_cubes_between_the_end_and_the_gap() {
    let game = after("..../..../..../OX.O:X".parse().unwrap(), "c1-a1");
    assert_eq!(game.position().board.to_string(), "..../..../..../XOXO");
}

#[test]
fn making_both_lines_loses() {
    let game = after("XO./XO./O..:X".parse().unwrap(), "c1-a1");
    assert!(game.position().board.has_line(Symbol::X));
    assert_eq!(game.ending(), Some(Ending::Line(Symbol::O)));
}

#[test]
fn the_third_occurrence_is_a_draw() {
    let start = "O..../...../...../...../X....:X".parse().unwrap();
    let lap = "a1-e1 a5-e5 e1-a1 e5-a5";
    assert_eq!(after(start, lap).ending(), None);
    assert_eq!(after(start, &format!("{lap} {lap}")).ending(), Some(Ending::Repetition));
}

#[test]
fn a_dot_keeps_a_cube_for_the_seat_it_faces() {
    let game = after(Position::start(Setup { players: 4, ..Setup::default() }), "a1-e1:S a5-e5:W");
    assert_eq!(game.position().can_take(Point::new(4, 0)), Err(Illegal::PartnersCube));
    assert_eq!(game.position().check("a2-e2:W".parse().unwrap()), Err(Illegal::DotFacesRival));
}

#[test]
fn what_is_offered_is_exactly_what_is_accepted() {
    for seed in 0..24_u8 {
        let mut random = seeded(seed.into());
        let setup = Setup { size: 3 + seed % 3, players: 2 + seed % 2 * 2, dots: seed % 4 == 1 };
        let points = Point::all(setup.size + 1);
        let dots = [None].into_iter().chain((0..4).map(|seat| Some(Compass::of_seat(seat))));
        let mut candidates = vec![Move::Pass];
        for from in points.clone() {
            for to in points.clone() {
                candidates.extend(dots.clone().map(|dot| Move::Push { from, to, dot }));
            }
        }
        let mut game = Game::new(Position::start(setup));
        while let Some(&next) = game.legal_moves().choose(&mut random) {
            let offered = game.legal_moves();
            for candidate in &candidates {
                assert_eq!(game.position().check(*candidate).is_ok(), offered.contains(candidate), "{candidate}");
            }
            assert_eq!(next.to_string().parse(), Ok(next));
            game.play(Act::Move(next)).unwrap();
        }
        assert_eq!(game.play(Act::TimeUp), Err(Illegal::GameOver));
    }
}
