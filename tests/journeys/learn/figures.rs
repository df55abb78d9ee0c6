use super::Journey;
use crate::{base::Lang, game::squares::Grid, i18n::msg};

#[test]
fn four_dots_are_named_and_a_square_is_measured_exactly() {
    let mut journey = Journey::learning(Lang::En, msg!("shape-title"));
    for fact in ["It is a square!", "Side: √5", "Perimeter: 4√5", "Area: 5", "Points: 1 + 1 tilted"] {
        assert!(journey.sees(fact), "{fact}");
    }
    journey.click(msg!("shape-triangle"));
    assert!(journey.sees("1² + 2² = 5"));
    for (dots, facts) in [
        ("a1-c3-c1-a3", ["Side: 2", "Perimeter: 8", "Points: 2"]),
        ("b1-b5-a3-c3", ["It is a rhombus", "4 equal sides: yes", "4 right angles: no"]),
        ("a1-c1-c2-a2", ["It is a rectangle", "4 equal sides: no", "4 right angles: yes"]),
        ("a1-e1-c3-b2", ["Not a quadrilateral", "4 equal sides: no", "4 right angles: no"]),
    ] {
        journey.tap_dots(dots);
        assert!(facts.into_iter().all(|fact| journey.sees(fact)), "{dots}: {:?}", journey.texts());
    }
}

#[test]
fn a_corner_can_be_dragged() {
    let mut journey = Journey::learning(Lang::Es, msg!("shape-title"));
    journey.tap_dots("a1-b1-b2-a2");
    let [from, to] = ["b2", "c3"].map(|dot| journey.control(&msg!("board-dot", dot = dot)).rect().center());
    journey.harness.hover_at(from);
    journey.harness.drag_at(from);
    journey.harness.hover_at(to);
    journey.harness.drop_at(to);
    journey.settle();
    assert!(journey.sees(msg!("shape-kite")), "{:?}", journey.texts());
}

#[test]
fn the_class_finds_every_square_and_loses_none_by_accident() {
    let mut journey = Journey::learning(Lang::En, msg!("hunt-title"));
    journey.tap_dots("b1-c2-b3-a2");
    assert!(journey.sees("1 of 50 · 49 left") && journey.sees("Area 2: 1 of 9"));
    journey.tap_dots("a2-b1-b3-c2");
    assert!(journey.sees(msg!("hunt-again")));
    journey.tap_dots("a1-c1-c2-a2");
    assert!(journey.sees(msg!("shape-rectangle")) && journey.sees("49 left"));
    journey.click(msg!("hunt-restart"));
    assert!(journey.sees("50 left"));
    journey.click(msg!("undo"));
    journey.click(msg!("back"));
    journey.click(msg!("hunt-title"));
    assert!(journey.sees("49 left"));

    journey.click(msg!("fewer", name = msg!("setup-grid")));
    for square in Grid::of(4).squares() {
        journey.tap_dots(&square.corners.map(|corner| corner.to_string()).join("-"));
    }
    assert!(journey.sees("20 of 20") && journey.sees("14 upright and 6 tilted"));
}
