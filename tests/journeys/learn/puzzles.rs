use super::Journey;
use crate::{
    base::Lang,
    bot::squares::puzzle::Puzzle,
    classroom::Feat,
    game::{
        Point,
        squares::{Act, PuzzleLevel},
    },
    i18n::{Message, msg, puzzles},
};

impl Journey {
    /// Presses a button that draws a puzzle of the level, and gives that puzzle.
    fn draw_puzzle(&mut self, button: Message, level: PuzzleLevel, seed: u64) -> Puzzle {
        let puzzle = Puzzle::generate(level, self.next_seed(seed));
        self.click(button);
        puzzle
    }

    fn open_level(&mut self, level: PuzzleLevel) -> Puzzle {
        let kind = puzzles::kind_name(level.kind);
        self.draw_puzzle(msg!("riddle-level-of", kind = kind, grade = level.grade(), stars = 0), level, 1)
    }

    fn solve(&mut self, puzzle: &Puzzle) {
        let answer = *puzzle.answers().last().unwrap();
        let mut dots = match answer {
            Act::Stroke(a, b) => vec![a, b],
            Act::Claim(corners) => corners.into(),
            _ => panic!("{answer:?}"),
        };
        dots.retain(|dot| !puzzle.given().contains(dot));
        self.tap_dots(&Point::write_list(&dots));
        self.expect(puzzles::verdict(puzzle, answer).unwrap().1);
        self.settle();
    }

    fn stars(&mut self, level: PuzzleLevel) -> u8 {
        self.session().album().stars_of(Feat::SquaresPuzzle(level))
    }
}

#[test]
fn every_level_is_solved_and_its_star_outlives_the_app() {
    let mut journey = Journey::learning(Lang::Ca, msg!("riddle-title"));
    for level in PuzzleLevel::all() {
        let puzzle = journey.open_level(level);
        journey.solve(&puzzle);
        assert!(journey.sees(msg!("stars-of", earned = 1, most = 3)), "{level:?}");
        journey.click(msg!("back"));
    }
    let mut journey = journey.restart(60);
    journey.click(msg!("home-learn"));
    journey.click(msg!("album-title"));
    assert!(journey.sees(msg!("stars-of", earned = 16, most = 87)));
}

#[test]
fn a_hint_or_a_second_miss_costs_the_star_and_three_stars_lead_on() {
    let (mut journey, level) = (Journey::learning(Lang::Es, msg!("riddle-title")), PuzzleLevel::at(0));
    let mut puzzle = journey.open_level(level);
    for (seed, (hints, misses, stars)) in (2..).zip([(1, 0, 0), (0, 2, 0), (0, 1, 1), (0, 0, 2), (0, 0, 3)]) {
        for _ in 0..hints {
            journey.click(msg!("hint-ask"));
            assert!(journey.sees(puzzles::hint(&puzzle)));
        }
        for _ in 0..misses {
            journey.tap_dots("b1-c3-b5-a3");
            journey.expect(msg!("shape-rhombus"));
            journey.click(msg!("learn-retry"));
        }
        journey.solve(&puzzle);
        assert_eq!(journey.stars(level), stars);
        if stars < 3 {
            puzzle = journey.draw_puzzle(msg!("puzzle-another"), level, seed);
        }
    }
    journey.click(msg!("riddle-next-level"));
    assert!(journey.sees(msg!("riddle-side-task")));
}

#[test]
fn a_missing_sticker_is_fetched_and_a_new_album_can_be_undone() {
    let mut journey = Journey::learning(Lang::En, msg!("album-title"));
    journey.click(msg!("sticker-name-missing", area = 10));
    let puzzle = Puzzle::of_area(10, journey.next_seed(1)).unwrap();
    journey.click(msg!("sticker-find"));
    journey.solve(&puzzle);
    assert!(journey.sees(msg!("sticker-new")));
    journey.click(msg!("album-back"));
    assert!(journey.sees("4 × 1½ + 4 = 10"));
    journey.click(msg!("album-again"));
    assert!(journey.sees(msg!("sticker-name-missing", area = 10)));
    journey.click(msg!("undo"));
    assert!(journey.sees(msg!("sticker-name", area = 10)));
}
