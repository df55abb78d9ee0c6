use super::Journey;
use crate::{
    base::Lang,
    bot::squares::puzzle::figure_to_name,
    classroom::Feat,
    game::squares::{Grid, Kind, Quadrilateral},
    i18n::msg,
};

impl Journey {
    fn say_whether_square(&mut self, is_square: bool) {
        assert!(!self.sees(msg!("shape-test-sides")), "it tells before it asks");
        self.click(if is_square { msg!("shape-yes") } else { msg!("shape-no") });
        let angles = msg!("shape-test-angles").text(self.lang) + ":";
        self.expect(angles.as_str());
        self.settle();
    }
}

#[test]
fn four_dots_are_asked_about_and_then_named_and_measured() {
    let mut journey = Journey::learning(Lang::En, msg!("shape-title"));
    journey.tap_dots("b1-d2-c4-a3");
    journey.say_whether_square(true);
    for fact in ["Well seen!", "It is a square!", "Side: between 2 and 3", "Area: 5", "Score: 2"] {
        assert!(journey.sees(fact), "{fact}");
    }
    assert!(!journey.sees("√"));
    journey.click(msg!("shape-triangle"));
    assert!(["1×1 + 2×2 = 5", "Side: √5", "Perimeter: 4√5", "times itself"].into_iter().all(|fact| journey.sees(fact)));
    for (dots, facts) in [
        ("a1-c3-c1-a3", ["Side: 2", "Perimeter: 8", "Score: 2"]),
        ("b1-b5-a3-c3", ["It is a rhombus", "4 equal sides: yes", "4 right angles: no"]),
        ("a1-c1-c2-a2", ["It is a rectangle", "4 equal sides: no", "That one fooled you!"]),
        ("a1-e1-c3-b2", ["Not a quadrilateral", "4 equal sides: no", "4 right angles: no"]),
    ] {
        journey.tap_dots(dots);
        journey.say_whether_square(true);
        assert!(facts.into_iter().all(|fact| journey.sees(fact)), "{dots}: {:?}", journey.texts());
    }
}

#[test]
fn only_right_answers_in_a_row_earn_a_star() {
    let mut journey = Journey::learning(Lang::Ca, msg!("shape-title"));
    journey.say_whether_square(true);
    for (seed, (is_right, stars)) in (2..).zip([(false, 0), (true, 0), (true, 0), (true, 0), (true, 1)]) {
        let dealt = figure_to_name(journey.next_seed(seed));
        journey.click(msg!("shape-another"));
        journey.say_whether_square((Quadrilateral::of(dealt).kind == Kind::Square) == is_right);
        assert_eq!(journey.session().album().stars_of(Feat::Naming), stars);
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
    journey.say_whether_square(false);
    assert!(journey.sees(msg!("shape-kite")), "{:?}", journey.texts());
}

#[test]
fn the_class_finds_every_square_before_it_is_told_how_many_there_are() {
    let mut journey = Journey::learning(Lang::En, msg!("hunt-title"));
    journey.tap_dots("b1-c2-b3-a2");
    assert!(journey.sees("1 found") && journey.sees("Area 2: 1"));
    assert!(!["50", "49", "of 9", "Area 5"].into_iter().any(|secret| journey.sees(secret)));
    journey.tap_dots("a2-b1-b3-c2");
    assert!(journey.sees(msg!("hunt-again")));
    journey.tap_dots("a1-c1-c2-a2");
    assert!(journey.sees(msg!("shape-rectangle")) && journey.sees("1 found"));
    journey.click(msg!("hunt-restart"));
    assert!(journey.sees("0 found"));
    journey.click(msg!("undo"));
    journey.click(msg!("back"));
    journey.click(msg!("hunt-title"));
    assert!(journey.sees("1 found"));

    journey.click(msg!("fewer", name = msg!("setup-grid")));
    for (tilted, verdict, stars) in [(false, "stand on a corner", 1), (true, "14 upright and 6 tilted", 3)] {
        for square in Grid::of(4).squares().iter().filter(|square| square.tilted == tilted) {
            journey.tap_dots(&square.corners.map(|corner| corner.to_string()).join("-"));
        }
        assert!(!journey.sees(verdict));
        journey.click(msg!("hunt-done"));
        assert!(journey.sees(verdict) && journey.sees("Area 4: 4, which is all"));
        assert_eq!(journey.session().album().stars_of(Feat::Hunt), stars);
    }
}
