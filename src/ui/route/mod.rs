//! Where a screen may lead, as plain data. Each area of screens has its enum, which its own `mod.rs` resolves.

mod home;
mod learn;
mod play;
mod print;
mod projector;
mod studio;
mod teacher;

pub(super) use self::{
    home::HomeRoute,
    learn::LearnRoute,
    play::PlayRoute,
    print::PrintRoute,
    projector::{CloseUp, Scene},
    studio::StudioRoute,
    teacher::{Period, TeacherRoute},
};
use crate::classroom::{GameRef, RoundRef, TimerRef};

#[derive(Clone)]
pub(super) enum Route {
    Home(HomeRoute),
    Learn(LearnRoute),
    Play(PlayRoute),
    Print(PrintRoute),
    Studio(StudioRoute),
    Teacher(TeacherRoute),
}

impl Route {
    /// The screen to which a timer belongs.
    pub(super) fn of_timer(at: TimerRef) -> Self {
        match at {
            TimerRef::Alone => Self::Home(HomeRoute::Timer),
            TimerRef::Game(id) => Self::Play(PlayRoute::Game(GameRef::Loose(id))),
            TimerRef::Round { lesson, round } => Self::Teacher(TeacherRoute::Round(RoundRef { lesson, round })),
        }
    }
}
