//! Custom objectives: met and narrowly missed in play, their reach, and their drawings.

use std::sync::Arc;

use rand::{RngExt, seq::IndexedRandom};

use super::{
    tests::{random_act, random_spec},
    *,
};
use crate::{
    base::{Random, seeded},
    game::{Point, SquaresSpec},
};

/// Whether the first player meets the card by drawing these squares in order, while the rival only stalls.
fn is_met_by_building(card: &Objective, squares: &str) -> bool {
    let grid = Grid::of(5);
    let deck = Arc::new(Deck { objectives: vec![card.clone()], ..Deck::classic() });
    let mut game = SquaresSpec::suggested_by(deck).start(2, &Deal::of(&[], &[0; 3]));
    let mut idle_steps = (0..grid.steps().len()).filter(|&step| grid.squares_on(step).is_empty());
    for corners in squares.split(' ') {
        let square = grid.square_with(Point::parse_list(corners).unwrap()).unwrap();
        for &step in &grid.square(square).steps {
            if !game.position().sheet.is_drawn(step) {
                for (a, b) in [step, idle_steps.next().unwrap()].map(|step| grid.steps()[step]) {
                    game.play(Act::Stroke(a, b)).and_then(|()| game.play(Act::EndTurn)).unwrap();
                }
            }
        }
    }
    game.position().entries(0).any(|entry| matches!(entry.event, Event::Met { .. }))
}

#[test]
fn each_kind_of_card_is_met_and_narrowly_missed() {
    use {Areas::*, Condition::*, Relation::*};
    let one = |areas| Objective::new(Own(1), Filter { areas, ..Filter::default() });
    let any = |condition| Objective::new(condition, Filter::default());
    let corner = Objective::new(Own(1), Filter { place: Place::Corner, ..Filter::default() });
    let cases = [
        (one(Area(5)), "b1-d2-c4-a3", "a1-c1-c3-a3"),
        (one(SideRoot(10)), "b1-e2-d5-a4", "a1-d1-d4-a4"),
        (one(IrrationalSide), "b1-c2-b3-a2", "a1-c1-c3-a3"),
        (one(Perimeter(8)), "a1-c1-c3-a3", "c1-e3-c5-a3"),
        (one(Between(5, 9)), "a1-d1-d4-a4", "a1-c1-c3-a3 b1-e2-d5-a4"),
        (one(Between(5, 9)), "b1-d2-c4-a3", "a1-c1-c3-a3"),
        (any(Pair(Ratio(2, 1))), "d4-e4-e5-d5 b1-c2-b3-a2", "d4-e4-e5-d5 a1-c1-c3-a3"),
        (any(Pair(Ratio(1, 1))), "a1-b1-b2-a2 d4-e4-e5-d5", "a1-c1-c3-a3 b1-d2-c4-a3"),
        (any(TotalArea(12)), "c1-e3-c5-a3 a1-c1-c3-a3", "b1-e2-d5-a4 a1-b1-b2-a2"),
        (any(AreaSum), "d4-e4-e5-d5 a1-c1-c3-a3 b1-d2-c4-a3", "b1-c2-b3-a2 a1-c1-c3-a3 b1-d2-c4-a3"),
        (any(Pair(SharedSide)), "a1-c1-c3-a3 c1-e1-e3-c3", "a1-c1-c3-a3 c2-e2-e4-c4"),
        (any(Pair(Nested)), "a1-c1-c3-a3 b1-c2-b3-a2", "a1-c1-c3-a3 c1-d2-c3-b2"),
        (corner, "a1-b1-b2-a2", "b1-c1-c2-b2 b1-c2-b3-a2"),
        (any(Own(3)), "a1-b1-b2-a2 d4-e4-e5-d5 d1-e1-e2-d2", "a1-b1-b2-a2 d4-e4-e5-d5"),
    ];
    for (card, met, missed) in cases {
        assert!(is_met_by_building(&card, met) && !is_met_by_building(&card, missed), "{card:?}");
    }
}

fn random_card(random: &mut Random) -> Objective {
    use {Areas::*, Condition::*, Relation::*};
    let [m, n, area] = [5, 7, 14].map(|end| random.random_range(0..end));
    let areas =
        [Any, Any, Any, Area(area), Between(m, area), Side(m), SideRoot(area), Perimeter(2 * n), IrrationalSide];
    let relation = *[DifferentAreas, Ratio(m, n), Touching, SharedSide, Nested].choose(random).unwrap();
    let conditions = [Own(n), CloseAtOnce(n), Pair(relation), Pair(relation), Lead, TotalArea(n * area), AreaSum];
    let filter = Filter {
        areas: *areas.choose(random).unwrap(),
        tilt: *[Tilt::Either, Tilt::Either, Tilt::Upright, Tilt::Tilted].choose(random).unwrap(),
        place: *[Place::Anywhere, Place::Anywhere, Place::Central, Place::Border, Place::Corner]
            .choose(random)
            .unwrap(),
    };
    Objective::new(*conditions.choose(random).unwrap(), filter)
}

#[test]
fn no_game_meets_a_card_that_is_called_impossible() {
    for seed in 0..40 {
        let random = &mut seeded(seed);
        let spec = random_spec(random);
        let cards = (0..300).map(|_| random_card(random));
        let impossible: Vec<_> = cards.filter(|card| !card.can_be_met(Grid::of(spec.grid), spec.rules, true)).collect();
        assert!(!impossible.is_empty());
        let actions = [Action::Double, Action::Swap, Action::Double].repeat(100);
        let mut game = spec.start(2, &Deal::of(&actions, &[]));
        while game.position().ending.is_none() {
            for card in &impossible {
                assert_eq!(card.condition.met_by(card.filter, game.position().holdings()), None, "{card:?}");
            }
            game.play(random_act(game.position(), random)).unwrap();
        }
    }
}

#[test]
fn closing_at_once_reaches_as_far_as_the_strokes_and_rules_allow() {
    let most = |rules, double| {
        let card = |n| Objective::new(Condition::CloseAtOnce(n), Filter { areas: Areas::Area(1), ..Filter::default() });
        (1..30).filter(|&n| card(n).can_be_met(Grid::of(5), rules, double)).count()
    };
    let plain = HouseRules::default();
    let (long, spot) = (HouseRules { long: true, ..plain }, HouseRules { spot: true, ..plain });
    assert_eq!([most(plain, false), most(plain, true), most(long, false), most(long, true)], [2, 4, 8, 16]);
    assert_eq!(most(spot, false), 16);
    assert_eq!(most(HouseRules { find: true, ..plain }, false), 2, "1×1 squares are never left to claim");
    assert_eq!([4, 5].map(|size| Deck::classic().objectives[3].suits(Grid::of(size), plain)), [false, true]);
}

#[test]
fn every_card_that_can_be_met_has_a_drawing_that_meets_it() {
    let random = &mut seeded(1);
    for _ in 0..1500 {
        let (card, grid) = (random_card(random), Grid::of(random.random_range(Grid::SIZES)));
        let example = card.example(grid);
        let possible = card.can_be_met(grid, HouseRules { spot: true, ..HouseRules::default() }, true);
        assert_eq!(example.is_some(), possible, "{card:?} on {grid:?}");
        let Some(squares) = example else { continue };
        let mut sheet = Sheet::blank(grid);
        squares.iter().for_each(|&square| sheet.set_owner(square, Some(0)));
        assert_eq!(sheet.owned().count(), squares.len(), "no square is drawn twice");
        let holdings = Holdings { sheet: &sheet, seat: 0, closed: &squares, swapped: None };
        assert!(card.condition.met_by(card.filter, holdings).is_some(), "{card:?} on {grid:?}");
    }
}
