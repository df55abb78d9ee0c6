use std::{collections::BTreeSet, sync::Arc};

use chrono::NaiveDate;
use rand::seq::SliceRandom;

use super::{marks::Band, *};
use crate::{
    base::seeded,
    classroom::{Lesson, Plan, Round, Side, Span, tests::*},
    game::{
        Act, Point, Record, Spec, SquaresSpec,
        squares::{self, Deal, Deck, HouseRules, Kind, Quadrilateral, Seen},
    },
};

fn versions(seeds: u64) -> impl Iterator<Item = Questions> {
    (0..seeds).flat_map(|seed| Questions::versions(&mut seeded(seed)))
}

fn day(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

fn squared(a: Point, b: Point) -> i32 {
    i32::from(a.x - b.x).pow(2) + i32::from(a.y - b.y).pow(2)
}

/// Apart from the rules' geometry: four dots are a square if their six distances are four of s and two of 2s.
fn square_area(dots: [Point; 4]) -> Option<i32> {
    let mut all: Vec<i32> = (0..4).flat_map(|a| (0..a).map(move |b| squared(dots[a], dots[b]))).collect();
    all.sort_unstable();
    let side = all[0];
    (side > 0 && all == [side, side, side, side, 2 * side, 2 * side]).then_some(side)
}

fn sets(squares: impl IntoIterator<Item = [Point; 4]>) -> BTreeSet<BTreeSet<Point>> {
    squares.into_iter().map(BTreeSet::from).collect()
}

#[test]
fn every_two_dots_that_complete_a_square_are_accepted_and_no_others_and_the_key_shows_just_those() {
    for (questions, skill) in versions(6).flat_map(|it| [(it.clone(), Skill::Diagonal), (it, Skill::Slanted)]) {
        let ([a, b], times) = if skill == Skill::Diagonal { (questions.diagonal, 2) } else { (questions.side, 1) };
        let (dots, mut accepted) = (Point::all(Questions::grid(skill).size()), Vec::new());
        for (c, d) in dots.clone().flat_map(|c| dots.clone().map(move |d| (c, d))) {
            let is_right = square_area([a, b, c, d]).is_some_and(|area| times * area == squared(a, b));
            for added in [vec![c, d], vec![d, a, c, b]] {
                let answers = Answers { from_diagonal: added.clone(), from_side: added, ..Answers::default() };
                assert_eq!(questions.is_right(skill, &answers), is_right, "{questions:?} {c} {d}");
            }
            accepted.extend(is_right.then_some([a, b, c, d]));
        }
        assert_eq!(sets(accepted), sets(questions.key(skill)));
        assert!(questions.key(skill).iter().all(|&[a, b, ..]| Skill::of_side(a, b) == Some(skill)));
    }
}

#[test]
fn the_drawing_has_just_the_squares_of_its_key_and_all_must_be_marked() {
    let mut random = seeded(1);
    for questions in versions(40) {
        let is_drawn = |a: Point, dx, dy| {
            questions.drawing.iter().any(|step| BTreeSet::from(*step) == [a, a.offset(dx, dy)].into())
        };
        let is_whole = |&(at, side): &(Point, i8)| {
            (0..side).all(|i| {
                [0, side].iter().all(|&far| is_drawn(at.offset(i, far), 1, 0) && is_drawn(at.offset(far, i), 0, 1))
            })
        };
        let drawn = Point::all(5).flat_map(|at| (1..5).map(move |side| (at, side))).filter(is_whole);
        let mut squares: Vec<_> =
            drawn.map(|(at, side)| [at, at.offset(side, 0), at.offset(0, side), at.offset(side, side)]).collect();
        assert!(questions.drawing.iter().all(|&[a, b]| squared(a, b) == 1));
        assert_eq!(sets(squares.clone()), sets(questions.key(Skill::Upright)));
        assert!(squares.len() >= 3 && squares.iter().filter(|&&it| square_area(it) > Some(1)).count() >= 2);

        let is_right = |squares: &[[Point; 4]]| {
            questions.is_right(Skill::Upright, &Answers { squares: squares.into(), ..Answers::default() })
        };
        squares.shuffle(&mut random);
        squares.iter_mut().for_each(|corners| corners.shuffle(&mut random));
        assert!(is_right(&squares) && is_right(&[&squares[..], &squares[..1]].concat()));
        assert!((0..squares.len()).all(|gap| !is_right(&[&squares[..gap], &squares[gap + 1..]].concat())));
        let mut others = Questions::grid(Skill::Upright)
            .squares()
            .iter()
            .filter(|it| !sets(squares.clone()).contains(&it.corners.into()));
        assert!(others.all(|other| !is_right(&[&squares[..], &[other.corners]].concat())));
    }
}

#[test]
fn one_choice_of_figures_and_one_area_are_right() {
    for questions in versions(40) {
        for bits in 0..64 {
            let picked: BTreeSet<usize> = (0..6).filter(|index| bits >> index & 1 == 1).collect();
            let is_right =
                (0..6).all(|index| picked.contains(&index) == square_area(questions.figures[index]).is_some());
            assert_eq!(questions.is_right(Skill::NotSquare, &Answers { picked, ..Answers::default() }), is_right);
        }
        let kinds = questions.figures.map(|figure| Quadrilateral::of(figure).kind);
        assert!([Kind::Square, Kind::Rhombus, Kind::Rectangle].iter().all(|kind| kinds.contains(kind)));
        for area in 0..60 {
            let answers = Answers { area: Some(area), ..Answers::default() };
            assert_eq!(questions.is_right(Skill::Area, &answers), square_area(questions.measured) == Some(area as i32));
        }
        assert!(Skill::ALL.iter().all(|&skill| !questions.is_right(skill, &Answers::default())));
    }
}

#[test]
fn versions_differ_in_every_question_and_no_guess_is_right_half_the_time() {
    for seed in 0..40 {
        let all = Questions::versions(&mut seeded(seed));
        let count = |answer: &dyn Fn(&Questions) -> String| all.iter().map(answer).collect::<BTreeSet<_>>().len();
        assert!((0..5).all(|at| count(&|it| it.notation()[at].clone()) == Questions::VERSIONS));
        assert_eq!([count(&|it| it.area().to_string()), count(&|it| format!("{:?}", it.square_figures()))], [4, 4]);
        assert!(all.iter().all(|it| Questions::read(it.notation().each_ref().map(String::as_str)).as_ref() == Ok(it)));
    }
    for skill in Skill::ALL {
        let answer = |it: Questions| match skill {
            Skill::NotSquare => format!("{:?}", it.square_figures()),
            Skill::Area => it.area().to_string(),
            _ => format!("{:?}", it.key(skill)),
        };
        let mut answers: Vec<String> = versions(40).map(answer).collect();
        answers.sort();
        assert!(answers.chunk_by(|a, b| a == b).all(|same| 4 * same.len() < answers.len()), "{skill:?}");
    }
}

#[test]
fn a_grasp_weighs_the_latest_of_three_attempts_double() {
    let of = |latest_first: &[f64]| Grasp::of(latest_first.iter().copied());
    assert_eq!([of(&[]), of(&[1.0]), of(&[0.0])], [None, Some(Grasp::Secure), Some(Grasp::NotYet)]);
    assert_eq!([of(&[1.0, 0.0]), of(&[0.0, 1.0, 1.0]), of(&[1.0, 0.0, 0.0])], [Some(Grasp::Sometimes); 3]);
    assert_eq!([of(&[1.0, 1.0, 0.0, 0.0, 0.0]), of(&[2.0 / 3.0, 2.0 / 3.0, 1.0])], [Some(Grasp::Secure); 2]);
    assert_eq!(of(&[0.0, 0.0, 1.0, 1.0]), Some(Grasp::NotYet));
}

fn finding() -> Spec {
    let deck = Deck { actions: Default::default(), objectives: Vec::new(), ..Deck::classic() };
    let rules = HouseRules { find: true, ..HouseRules::default() };
    Spec::Squares(SquaresSpec { rules, ..SquaresSpec::suggested_by(Arc::new(deck)) })
}

/// The second seat completes a diamond. `hint` takes a hint for the seat to play, and `undo` takes back one act.
fn game(then: &str) -> Record {
    let (spec, mut record) = (finding(), Record::dealt(2, Deal::default()));
    for word in "b1-c2 end c2-b3 end b3-a2 end a2-b1".split(' ').chain(then.split(' ')) {
        let mut play = record.replay(&spec).unwrap();
        match word {
            "hint" => record.note_help(play.seat().unwrap()),
            "undo" => record.rewind(record.acts.split(' ').count() - 1),
            act => record
                .play(&spec, &mut play, Act::Squares(act.parse::<squares::Act>().unwrap()), &mut seeded(1))
                .unwrap(),
        }
    }
    record
}

fn seen(record: &Record) -> Vec<Vec<Seen>> {
    record.sightings(&finding()).unwrap().iter().map(|seat| seat.iter().map(|it| it.seen).collect()).collect()
}

#[test]
fn a_game_shows_only_what_a_seat_did_before_its_first_hint_and_undo_launders_none() {
    use Seen::{Found, Missed, Mistaken};
    assert_eq!(seen(&game("claim:b1-c2-b3-a2 stop")), [vec![], vec![Found]]);
    assert_eq!(seen(&game("end a5-b5 claim:b1-c2-b3-a2 stop")), [vec![Found], vec![Missed]]);
    assert_eq!(seen(&game("claim:a1-c1-c2-a2 stop")), [vec![], vec![Mistaken]]);
    assert_eq!(seen(&game("claim:d4-e4-e5-d5 stop")), [vec![], vec![]]);
    assert_eq!(seen(&game("claim:b1-c2-b3-a2 hint stop")), [vec![], vec![Found]]);
    assert_eq!(seen(&game("hint claim:b1-c2-b3-a2 stop")), [vec![], vec![]]);
    assert_eq!(seen(&game("end a5-b5 end d5-e5 hint undo undo undo undo claim:b1-c2-b3-a2 stop")), [vec![], vec![]]);

    // Format 1 froze nothing, and only counted hints.
    let old = Record { sightings: Vec::new(), ..game("claim:b1-c2-b3-a2 stop") };
    assert_eq!(seen(&old), [vec![], vec![Found]]);
    assert_eq!(seen(&Record { hints: vec![0, 1], ..old }), [vec![], vec![]]);
}

#[test]
fn a_teams_game_is_the_teams_until_a_pupil_shows_the_skill_alone_and_paper_shows_nothing() {
    let mut class = class_of(5);
    let ids = ids(&class);
    let sides = [&ids[..1], &ids[1..3], &ids[3..4], &ids[4..]].map(|pupils| Side::of(pupils.into()));
    let mut round = Round::new(Plan::new(finding()), sides.chunks(2).map(Vec::from).collect());
    round.tables[0].game = Some(game("claim:b1-c2-b3-a2 stop"));
    score(&mut round.tables[1], &[30, 0]);
    let lessons = [Arc::new(Lesson { rounds: vec![round], ..Lesson::new(class.id, DAY) })];
    let read = |class: &_, pupil: usize| {
        let skills = ClassSkills::of(class, &lessons, Span::Everything);
        let reading = skills.reading(ids[pupil], Skill::Diagonal);
        (reading.grasp(), reading.is_teams(), skills.found(ids[pupil]).len())
    };
    assert_eq!(
        [0, 1, 3].map(|pupil| read(&class, pupil)),
        [(None, false, 0), (Some(Grasp::Secure), true, 0), (None, false, 0)]
    );

    let mut check = Check::new(DAY, &ids, &mut seeded(1));
    [(1, [false; 5]), (2, [true, true, true, false, true])]
        .into_iter()
        .for_each(|(at, right)| check.enter(ids[at], Some(right)));
    class.markbook.checks.push(check);
    assert_eq!(read(&class, 1), (Some(Grasp::NotYet), false, 0));
    let mistake = ClassSkills::of(&class, &lessons, Span::Everything).commonest_mistake(&class).unwrap();
    assert_eq!((mistake.skill, mistake.pupils, mistake.example.shape().kind), (Skill::NotSquare, 2, Kind::Rhombus));
}

#[test]
fn marks_fall_in_their_bands_and_are_read_as_teachers_type_them() {
    let bands = |scale, cuts, marks: &[u8]| {
        marks
            .iter()
            .map(|&it| Grading { scale, cuts }.on_scale(Mark::Tenths(it)).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let (edges, usual) = ([0, 49, 50, 59, 60, 69, 70, 89, 90, 100], Grading::default().cuts);
    assert_eq!(bands(Scale::Spain, [1, 2, 3], &edges), "IN IN SU SU BI BI NT NT SB SB");
    assert_eq!(bands(Scale::Catalonia, usual, &edges), "NA NA AS AS AS AS AN AN AE AE");
    assert_eq!(bands(Scale::Catalonia, [45, 65, 85], &[44, 45, 65, 85]), "NA AS AN AE");
    assert_eq!(bands(Scale::Ten, usual, &[0, 75, 100]), "0.0 7.5 10.0");
    assert_eq!(["7,5", " 7.50", "7'5"].map(Mark::read), [Some(Mark::Tenths(75)); 3]);
    assert_eq!(
        ["an", "10", "7,"].map(Mark::read),
        [Mark::Band(Band::An), Mark::Tenths(100), Mark::Tenths(70)].map(Some)
    );
    assert_eq!(["", "10,1", "75", "7,25", "-1", "300", "x"].map(Mark::read), [None; 7]);
}

#[test]
fn a_mark_is_suggested_from_its_own_terms_checks_and_a_missed_check_is_no_zero() {
    let (mut book, pupil) = (Markbook::default(), crate::base::Id::fresh());
    for (date, right) in [
        ("2026-08-31", Some(0)),
        ("2026-09-01", Some(5)),
        ("2026-10-01", None),
        ("2026-11-02", Some(3)),
        ("2026-12-31", Some(3)),
        ("2027-01-01", Some(1)),
    ] {
        let mut check = Check::new(day(date), &[pupil], &mut seeded(1));
        check.enter(pupil, right.map(|right| std::array::from_fn(|at| at < right)));
        book.checks.push(check);
    }
    let suggested = |book: &Markbook| SchoolYear(2026).terms().map(|term| book.term_mark(pupil, term).mean);
    assert_eq!(suggested(&book), [Some(73), Some(20), None]);
    book.set_dates(TermDates::new(SchoolYear(2026), [day("2026-12-01"), day("2027-03-15")]).unwrap());
    assert_eq!(suggested(&book), [Some(80), Some(40), None]);
    assert_eq!(book.days(book.term_of(day("2027-07-01"))), [day("2027-03-15"), day("2027-08-31")]);
    assert_eq!(TermDates::new(SchoolYear(2026), [day("2027-03-15"), day("2026-12-01")]), None);
}
