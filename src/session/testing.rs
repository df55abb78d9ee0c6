//! Ways for tests to look into a session, and to set a scene.

use std::sync::Arc;

use super::Session;
use crate::{
    classroom::{GameRef, Lesson},
    game::{Act, Play, Record},
    table::{Actor, Command, Event, Refusal},
};

impl Session {
    pub(crate) fn all_lessons(&self) -> &[Arc<Lesson>] {
        self.lessons.all()
    }

    pub(crate) fn record(&self, at: GameRef) -> Record {
        self.stored_game(at).unwrap().1
    }

    /// The whole game, secrets and all.
    pub(crate) fn play_of(&self, at: GameRef) -> Play {
        self.record(at).replay(&self.plan_of(at).unwrap().spec).unwrap()
    }

    /// Puts a known deal, or a whole game, in the place of a stored one.
    pub(crate) fn replace_record(&mut self, at: GameRef, record: Record) {
        self.save_record(at, record);
        self.refresh_tables();
    }

    /// Sends a command on the table's present step.
    pub(crate) fn send(&mut self, at: GameRef, actor: Actor, command: Command) -> Result<Vec<Event>, Refusal> {
        self.command(at, actor, self.view(at, None).unwrap().step, command)
    }

    /// Plays for the person whose turn it is.
    pub(crate) fn play(&mut self, at: GameRef, act: Act) -> Result<Vec<Event>, Refusal> {
        let seat = self.view(at, None).unwrap().to_play.ok_or(Refusal::Over)?;
        self.send(at, Actor::Seat(seat), Command::Play(act))
    }
}
