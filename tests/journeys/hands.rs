//! A hurried teacher and curious pupils. Whatever changes or removes a result is deliberate, announced, and can be
//! undone.

mod clock;
mod days;
mod faults;
mod lock;
mod results;
mod seats;
mod slips;

use egui::{Key, Modifiers};

use super::Journey;
use crate::{
    base::Lang,
    classroom::{Class, Round, RoundRef, TimerAct, tests::*},
    game::GameKind,
    i18n::msg,
};

/// On the screen of a class whose pupils are "Pupil 1" and so on.
fn in_class(pupils: usize) -> Journey {
    let mut journey = Journey::start(Lang::Ca);
    journey.session().add_class(class_of(pupils));
    journey.click(msg!("home-classes"));
    journey.click("1r A");
    journey
}

/// On the screen of a round whose time is running.
fn in_round(kind: GameKind, pupils: usize) -> Journey {
    let mut journey = Journey::start(Lang::Ca);
    let plan = match kind {
        GameKind::Quixo => quixo_plan(),
        GameKind::Squares => squares_plan(),
    };
    let session = journey.session();
    let class = session.add_class(class_of(pupils));
    let at = session.draw_round(class, plan).unwrap();
    session.timer_act(at.timer(), TimerAct::Start);
    journey.settle();
    journey.click(msg!("timer-go-on"));
    journey
}

impl Journey {
    fn the_class(&mut self) -> Class {
        Class::clone(&self.session().sorted_classes()[0])
    }

    /// The last round of the first lesson.
    fn round_ref(&mut self) -> RoundRef {
        let lesson = &self.session().all_lessons()[0];
        RoundRef { lesson: lesson.id, round: lesson.rounds.last().unwrap().id }
    }

    fn the_round(&mut self) -> Round {
        let at = self.round_ref();
        self.session().round(at).unwrap()
    }

    /// Each table's scores, or nothing while one is missing.
    fn results(&mut self) -> Vec<Vec<u32>> {
        let tables = self.the_round().tables.into_iter();
        tables
            .map(|table| (0..table.sides.len()).filter_map(|side| Some(table.result(side)?.score)).collect())
            .collect()
    }
}

impl Journey {
    /// Puts a table of the round on the screen.
    fn sit_at(&mut self, table: u32) {
        self.click(msg!("table-action", action = msg!("table-on-screen"), table = table));
    }

    /// The stop button, and then the answer to its question.
    fn end_early(&mut self) {
        (0..2).for_each(|_| self.click(msg!("timer-end")));
    }

    fn shortcut(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    fn name_at(&mut self, table: usize, side: usize, place: usize) -> String {
        let pupil = self.the_round().tables[table].sides[side].pupils[place];
        self.the_class().pupil(pupil).unwrap().name.clone()
    }
}

const DAY_SECONDS: i64 = 24 * 60 * 60;
const X_WINS: &str = "e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1";
