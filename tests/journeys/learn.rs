//! The learning screens.

mod figures;
mod positions;
mod puzzles;
mod reviews;
mod tutorials;

use super::Journey;
use crate::{
    base::Lang,
    game::{
        Point,
        quixo::{Move, Position},
    },
    i18n::{Message, msg},
};

impl Journey {
    fn learning(lang: Lang, way: Message) -> Self {
        let mut journey = Self::start(lang);
        journey.click(msg!("home-learn"));
        journey.click(way);
        journey
    }

    /// The seed of the next puzzle or figure, so that the test can know it.
    fn next_seed(&mut self, seed: u64) -> u64 {
        self.session().set_seed(seed);
        let next = self.session().draw_seed();
        self.session().set_seed(seed);
        next
    }

    /// The name that the board gives a cube, with the letter of its face.
    fn cube(&self, texts: &[String], place: Point) -> (String, char) {
        let named = |(face, letter)| {
            let name = msg!("board-cube", place = place.to_string(), face = face).text(self.lang);
            Some((texts.iter().find(|text| text.starts_with(&name))?.clone(), letter))
        };
        [("blank", '.'), ("X", 'X'), ("O", 'O')].into_iter().find_map(named).unwrap()
    }

    fn touch_cube(&mut self, place: &str) {
        let (name, _) = self.cube(&self.texts(), place.parse().unwrap());
        self.click(name.as_str());
    }

    fn push_cube(&mut self, played: &str) {
        let Ok(Move::Push { from, to, .. }) = played.parse() else { panic!("not a push: {played}") };
        self.touch_cube(&from.to_string());
        self.click(msg!("board-gate", end = to.to_string()));
    }

    /// The board as a pupil sees it, with crosses to move.
    fn read_board(&self, size: i8) -> Position {
        let texts = self.texts();
        let row = |y| (0..size).map(|x| self.cube(&texts, Point::new(x, y)).1).collect::<String>();
        format!("{}:X", (0..size).rev().map(row).collect::<Vec<_>>().join("/")).parse().unwrap()
    }
}
