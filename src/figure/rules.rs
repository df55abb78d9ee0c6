//! The rules of each game in a few illustrated sections, for the screen and for paper.

use super::{
    Area, Figure, Type, card,
    cubes::{self, Look},
    dots, palette, quadrilateral, xy,
};
use crate::{
    base::Lang,
    game::{
        Point,
        quixo::{self, Board, Compass, Cube, Symbol},
        squares::{Effect, HouseRules, Quadrilateral},
    },
    i18n::t,
};

pub(crate) struct Section {
    pub(crate) title: String,
    pub(crate) text: String,
    /// What the usual rule sheets leave open, and how this app reads it. To be shown marked as such.
    pub(crate) ours: Option<String>,
    pub(crate) picture: Figure,
}

fn section(title: String, text: String, ours: Option<String>, picture: Figure) -> Section {
    Section { title, text, ours, picture }
}

fn board(rows: &str) -> Board {
    format!("{rows}:X").parse::<quixo::Position>().map_or(Board::blank(5), |position| position.board)
}

/// A game in progress, to stand for Quixo.
pub(crate) fn quixo_cover() -> Figure {
    let board = board("O..OX/.O.X./..XO./.X.O./X.O..");
    cubes::scene(&board, |point| Some(if point.x == point.y { Look::Lit } else { Look::Plain })).0
}

/// A game in progress, to stand for Squares.
pub(crate) fn squares_cover() -> Figure {
    dots::scene(
        5,
        &[("b1-d2-c4-a3", 0), ("c3-e3-e5-c5", 1), ("d1-e1-e2-d2", 1), ("a4-b4-b5-a5", 2)],
        &["e2-e3", "a1-b1"],
    )
    .0
}

pub(crate) fn quixo(lang: Lang) -> Vec<Section> {
    let middle = board("X..O./...../.O.../...../.XO.X");
    let position = quixo::Position { board: middle, ..quixo::Position::start(quixo::Setup::default()) };
    let take =
        cubes::scene(&middle, |point| Some(if position.can_take(point).is_ok() { Look::Lit } else { Look::Dim })).0;

    let from = Point::new(1, 0);
    let (mut push, tray) = cubes::scene(&middle, |point| (point != from).then_some(Look::Plain));
    middle.ends(from).for_each(|to| tray.draw_gate(&mut push, from, to, palette::GOLD));

    let mut dotted = Board::blank(3);
    for (seat, point) in [(1, 0), (0, 1), (1, 2), (2, 1)].into_iter().enumerate() {
        dotted.set(
            Point::new(point.0, point.1),
            Some(Cube { symbol: Symbol::of_seat(seat), dot: Some(Compass::of_seat(seat)) }),
        );
    }
    let four = cubes::scene(&dotted, |_| Some(Look::Plain)).0;

    let outnumbered = board(".OO.X/O...O/X.O../O..X./X.OO.");
    let is_blank = |point: Point| point.edges(5) > 0 && outnumbered.at(point).is_none();
    let tip = cubes::scene(&outnumbered, |point| Some(if is_blank(point) { Look::Lit } else { Look::Plain })).0;

    vec![
        section(t!(lang, "rules-take"), t!(lang, "rules-take-text"), Some(t!(lang, "rules-take-ours")), take),
        section(t!(lang, "rules-push"), t!(lang, "rules-push-text"), None, push),
        section(t!(lang, "rules-line"), t!(lang, "rules-line-text"), Some(t!(lang, "rules-line-ours")), quixo_cover()),
        section(t!(lang, "rules-tip"), t!(lang, "rules-tip-text"), None, tip),
        section(t!(lang, "rules-four"), t!(lang, "rules-four-text"), Some(t!(lang, "rules-four-ours")), four),
    ]
}

/// A tilted square that passes both tests, beside a rhombus that does not.
fn square_and_rhombus() -> Figure {
    let (mut figure, dots) = dots::scene(6, &[], &[]);
    for corners in ["b3-d4-c6-a5", "e1-f3-e5-d3"].into_iter().filter_map(|corners| Point::parse_list(corners).ok()) {
        let shape = Quadrilateral::of(corners);
        quadrilateral::draw(&mut figure, dots, &shape);
        let (centre, is_square) = (dots.at(corners[0]).towards(dots.at(corners[2]), 0.5), shape.has_right_angles());
        let (at, pen) = (|x, y| centre + xy(x, y), palette::WHITE.pen(1.8));
        figure.disc(centre, 7.0, if is_square { palette::PRIMARY } else { palette::DANGER });
        if is_square {
            figure.line(&[at(-3.4, 0.2), at(-1.0, 2.8), at(3.4, -2.6)], pen);
        } else {
            figure.symbol(0, centre, 4.0, palette::WHITE);
        }
    }
    figure
}

/// How a complete square comes to be somebody's, and what that leaves open.
fn closing(lang: Lang, rules: HouseRules) -> (String, String) {
    let (how, ours) = if rules.spot {
        (t!(lang, "rules-close-spot"), t!(lang, "rules-claim-ours"))
    } else if rules.find {
        (t!(lang, "rules-close-find"), t!(lang, "rules-claim-ours"))
    } else {
        (t!(lang, "rules-close-given"), t!(lang, "rules-given-ours"))
    };
    (format!("{how} {}", t!(lang, "rules-colour")), ours)
}

pub(crate) fn squares(lang: Lang, rules: HouseRules) -> Vec<Section> {
    let strokes = dots::scene(4, &[], &["a1-b1", "a2-b3", "c1-d3", "b4-d3"]).0;
    let (how, ours) = closing(lang, rules);
    let closed = dots::scene(4, &[("b1-d2-c4-a3", 0), ("b2-c2-c3-b3", 1)], &[]).0;

    let (mut points, place) = dots::scene(5, &[("a1-c1-c3-a3", 0), ("d3-e4-d5-c4", 1)], &[]);
    for (dot, sum) in [(Point::new(1, 1), "2"), (Point::new(3, 3), "1+1")] {
        points.rect(
            Area::around(place.at(dot), xy(8.0 + 4.0 * sum.len() as f32, 12.0)),
            6.0,
            palette::GOLD,
            super::Pen::NONE,
        );
        points.label(place.at(dot), sum, Type::bold(9.0).centred());
    }

    let worth = if rules.by_length { t!(lang, "print-points-by-length") } else { t!(lang, "rules-points-text") };

    let mut secret = Figure::new(100.0, 100.0);
    secret.place(&card::back(lang, card::Pile::Objectives, card::Format::Tall, "?"), secret.area());
    let mut action = Figure::new(100.0, 100.0);
    action.rect(Area::new(14.0, 1.0, 72.0, 98.0), 7.0, palette::WHITE, palette::PRIMARY.pen(2.0));
    action.place(&card::effect_drawing(Effect::Double), Area::new(17.0, 0.0, 66.0, 100.0));

    let mut sections = vec![
        section(
            t!(lang, "rules-stroke"),
            t!(lang, "rules-stroke-text"),
            (!rules.long).then(|| t!(lang, "rules-stroke-ours")),
            strokes,
        ),
        section(t!(lang, "rules-square"), t!(lang, "rules-square-text"), None, square_and_rhombus()),
        section(t!(lang, "rules-close"), how, Some(ours), closed),
        section(t!(lang, "rules-points"), worth, (!rules.by_length).then(|| t!(lang, "rules-points-ours")), points),
        section(t!(lang, "rules-action"), t!(lang, "rules-action-text"), Some(t!(lang, "rules-action-ours")), action),
        section(t!(lang, "rules-secret"), t!(lang, "rules-secret-text"), Some(t!(lang, "rules-secret-ours")), secret),
        section(t!(lang, "rules-end"), t!(lang, "rules-end-text"), Some(t!(lang, "rules-end-ours")), squares_cover()),
    ];
    // Claims have been explained with closing.
    let chosen: Vec<String> = house_rules(lang, HouseRules { find: false, spot: false, ..rules })
        .into_iter()
        .filter(|rule| rule.is_on)
        .map(|rule| format!("{}. {}", rule.name, rule.text))
        .collect();
    if !chosen.is_empty() {
        sections.push(section(
            t!(lang, "rules-house"),
            chosen.join("\n"),
            None,
            dots::scene(4, &[], if rules.long { &["a1-d1", "a1-d4", "a2-a4"] } else { &["b1-d2", "a2-b4", "c4-d4"] }).0,
        ));
    }
    sections
}

pub(crate) struct HouseRule {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) is_on: bool,
}

/// In the order of [`HouseRules::switches`].
pub(crate) fn house_rules(lang: Lang, rules: HouseRules) -> [HouseRule; 6] {
    [
        (t!(lang, "rule-find"), t!(lang, "rule-find-text"), rules.counts_hidden()),
        (t!(lang, "rule-head-start"), t!(lang, "rule-head-start-text"), rules.head_start),
        (t!(lang, "rule-long"), t!(lang, "rule-long-text"), rules.long),
        (t!(lang, "rule-spot"), t!(lang, "rule-spot-text"), rules.spot),
        (t!(lang, "rule-useful"), t!(lang, "rule-useful-text"), rules.useful),
        (t!(lang, "rule-by-length"), t!(lang, "rule-by-length-text"), rules.by_length),
    ]
    .map(|(name, text, is_on)| HouseRule { name, text, is_on })
}
