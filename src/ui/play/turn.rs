//! What passes between the game's screen and its parts.

use crate::{
    classroom::GameRef,
    game::Act,
    table::{Actor, Command, Refusal, View},
};

/// What one part of the screen needs to know and may ask for in a frame.
pub(super) struct Turn<'a> {
    pub(super) at: GameRef,
    /// The view of the person who has the laptop.
    pub(super) game: &'a View,
    /// By seat, the games won in a run of rematches. Empty in a first game.
    pub(super) wins: Vec<u32>,
    /// The acts that a hint points out.
    pub(super) advice: Vec<Act>,
    /// The frame's first command, or why a gesture made none.
    pub(super) asked: Option<Result<(Actor, Command), Refusal>>,
}

impl Turn<'_> {
    pub(super) fn ask(&mut self, actor: Actor, command: Command) {
        self.asked.get_or_insert(Ok((actor, command)));
    }

    /// For the person who has the laptop.
    pub(super) fn send(&mut self, command: Command) {
        if let Some(seat) = self.game.viewer {
            self.ask(Actor::Seat(seat), command);
        }
    }

    /// What a gesture on the board came to, if anything.
    pub(super) fn play(&mut self, gesture: Option<Result<Act, crate::game::Refusal>>) {
        match gesture {
            Some(Ok(act)) => self.send(Command::Play(act)),
            Some(Err(refusal)) => _ = self.asked.get_or_insert(Err(refusal.into())),
            None => {}
        }
    }
}
