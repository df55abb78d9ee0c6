//! Carrying out what a device asks. Its seat follows from the device alone.

use std::sync::Arc;

use super::{
    ask::{Ask, Denial},
    view::{Activity, DeviceView, State},
};
use crate::{
    base::Id,
    game::{self, Seat},
    session::{Session, computer::Hint},
    table::{Actor, Command, Refusal, Undo, View},
};

impl Session {
    /// `step` is that of the view on which the act was made. A denial changes nothing.
    pub(crate) fn device_act(&mut self, device: Id, step: u64, text: &str) -> Result<(), Denial> {
        let view = self.device_view(device)?.view;
        if step != view.step {
            return Err(Refusal::Stale.into());
        }
        let ask = match (Ask::read(text.trim(), view.game.as_ref().map(|game| game.spec.kind())), &view.game) {
            (Some(ask), _) => ask,
            (None, Some(_)) => return Err(Refusal::Rules(game::Refusal::Unreadable).into()),
            (None, None) => return Err(Denial::NotPlaying),
        };
        self.require_saving()?;
        match ask {
            _ if (ask.is_navigation() || matches!(ask, Ask::Seen(_))) && !view.offers.contains(&ask) => {
                return Err(Refusal::NotAllowed.into());
            }
            Ask::Invite(pupil) => self.invite(device, pupil),
            Ask::Table(number) => self.go_to_table(device, number),
            _ if ask.is_navigation() || view.activity != Activity::Game => self.act_in_pastime(device, &view, ask)?,
            _ => self.act_in_game(device, &view, ask)?,
        }
        self.devices.stale_tables.extend(self.devices.hosting().device(device).and_then(|device| device.table));
        self.follow_devices();
        Ok(())
    }

    fn act_in_game(&mut self, device: Id, view: &DeviceView, ask: Ask) -> Result<(), Denial> {
        let at = self.game_of(device).ok_or(Denial::NotPlaying)?;
        if let Ask::Seen(seat) = ask {
            return Ok(self.see_objective(at, seat)?);
        }
        let game = view.playable()?;
        let seat = view.seat_for(game, ask, |seat| self.view(at, Some(seat)));
        match (ask, self.hint(at, seat)) {
            (Ask::Hint, None | Some(Hint::Failed)) | (Ask::Tell, Some(Hint::Nudge(_))) => {
                self.ask_hint(at, seat, game.step)?
            }
            // A hint moves no step on, so its repeat is told apart here.
            (Ask::Hint, Some(_)) | (Ask::Tell, Some(Hint::Acts(..))) => {}
            _ => _ = self.command(at, Actor::Seat(seat), game.step, ask.command().ok_or(Refusal::NotAllowed)?)?,
        }
        Ok(())
    }

    fn invite(&mut self, device: Id, pupil: Id) {
        self.devices.edit(|hosting| {
            hosting.release(|id| id == pupil);
            if let Some(host) = hosting.devices.iter_mut().find(|each| each.id == device) {
                host.pupils.push(pupil);
            }
        });
    }

    fn go_to_table(&mut self, device: Id, number: u32) {
        let round = self.hosted_round().and_then(|at| self.round(at));
        let table = round.iter().flat_map(|round| &round.tables).find(|table| table.number == number);
        self.devices.edit(|hosting| {
            if let Some(moved) = hosting.devices.iter_mut().find(|each| each.id == device) {
                moved.table = table.map(|table| table.id);
            }
        });
    }
}

impl Ask {
    /// It is no part of a game, and is open only when the view offers it.
    fn is_navigation(self) -> bool {
        matches!(self, Self::Invite(_) | Self::Table(_) | Self::Review | Self::Puzzles | Self::Rematch | Self::Back)
    }

    pub(super) fn command(self) -> Option<Command> {
        match self {
            Self::Play(act) => Some(Command::Play(act)),
            Self::Decline => Some(Command::Decline),
            Self::Seen(_) => Some(Command::SeeObjective),
            Self::Undo => Some(Command::Undo),
            Self::ShowCard => Some(Command::ShowCard),
            Self::TakeChallenge => Some(Command::TakeChallenge),
            Self::PutCardBack => Some(Command::PutCardBack),
            _ => None,
        }
    }
}

impl DeviceView {
    pub(super) fn playable(&self) -> Result<&View, Denial> {
        match (self.state, &self.game) {
            (State::Playing, Some(game)) => Ok(game),
            (State::Paused, _) => Err(Refusal::Paused.into()),
            (State::Over, _) => Err(Refusal::Over.into()),
            (State::Waiting(_) | State::Playing, _) => Err(Denial::NotPlaying),
        }
    }

    /// Which of the device's seats an act comes from. The table then judges whether it is that seat's to make.
    pub(super) fn seat_for(&self, game: &View, ask: Ask, view_of: impl Fn(Seat) -> Option<Arc<View>>) -> Seat {
        let mine = self.my_seats();
        let wanted = match (ask, game.undo) {
            (Ask::Undo, Undo::Seat(seat)) | (Ask::Seen(seat), _) => Some(seat),
            (Ask::Play(act), _) => {
                mine.iter().copied().find(|&seat| view_of(seat).is_some_and(|view| view.legal.contains(&act)))
            }
            _ => None,
        };
        let mut seats = [wanted, game.to_play, game.viewer].into_iter().flatten();
        // No table has the last seat, so it is refused.
        seats.find(|seat| mine.contains(seat)).unwrap_or(Seat::MAX)
    }
}
