//! The code, the list of names, and which device holds which.

use super::ask::Denial;
use crate::{
    base::Id,
    i18n::compare_names,
    session::Session,
    store::{Device, Token},
};

/// A name on the list that the code opens.
pub(crate) struct Listed {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) is_taken: bool,
}

impl Session {
    /// Absent pupils are on it like any other, so that a latecomer can join and nobody learns who is away.
    pub(crate) fn class_list(&self, code: &str) -> Result<Vec<Listed>, Denial> {
        self.admit(code)?;
        let hosting = self.devices.hosting();
        let listed = |id| Listed { id, name: self.devices.name(id), is_taken: hosting.device_of(id).is_some() };
        Ok(self.hosted_pupils().into_iter().map(listed).collect())
    }

    /// In the order of their short names.
    pub(super) fn hosted_pupils(&self) -> Vec<Id> {
        let class = self.hosted_lesson().and_then(|lesson| self.classes.get(lesson.class));
        let mut pupils: Vec<Id> = class.iter().flat_map(|class| class.current()).map(|pupil| pupil.id).collect();
        let (lang, name) = (self.lang(), |id| self.devices.names.get(&id).map_or("", String::as_str));
        pupils.sort_by(|&a, &b| compare_names(lang, name(a), name(b)));
        pupils
    }

    fn admit(&self, code: &str) -> Result<(), Denial> {
        let typed: String = code.split_whitespace().collect();
        match self.lesson_code() {
            Some(code) if code == typed && self.devices.hosting().is_joining_closed => Err(Denial::JoiningClosed),
            Some(code) if code == typed => Ok(()),
            _ => Err(Denial::WrongCode),
        }
    }

    /// Gives all the names to a new device, or none.
    pub(crate) fn join(&mut self, code: &str, wanted: &[Id]) -> Result<Token, Denial> {
        self.admit(code)?;
        let class = self.hosted_lesson().and_then(|lesson| self.classes.get(lesson.class)).ok_or(Denial::WrongCode)?;
        let (hosting, mut pupils) = (self.devices.hosting(), Vec::new());
        for &pupil in wanted {
            if class.pupil(pupil).is_none_or(|pupil| pupil.has_left) {
                return Err(Denial::UnknownPupil);
            } else if hosting.device_of(pupil).is_some() {
                return Err(Denial::Taken(self.devices.name(pupil)));
            } else if !pupils.contains(&pupil) {
                pupils.push(pupil);
            }
        }
        if pupils.is_empty() {
            return Err(Denial::NoPupils);
        }
        self.require_saving()?;
        let device = Device { id: Id::fresh(), token: Token::fresh(), pupils, table: None };
        let token = device.token;
        self.devices.edit(|hosting| hosting.devices.push(device));
        self.follow_devices();
        // Or its name would show as out of touch until its first poll.
        self.greet(token)?;
        Ok(token)
    }

    /// Takes back a join whose token could not be saved, and so was never sent.
    pub(crate) fn cancel_join(&mut self, token: Token) {
        self.devices.edit(|hosting| hosting.devices.retain(|device| device.token != token));
        self.follow_devices();
    }

    pub(super) fn require_saving(&self) -> Result<(), Denial> {
        if self.folder().failure().is_some() { Err(Denial::CannotSave) } else { Ok(()) }
    }

    /// The device that has this token, which from now on counts as connected.
    pub(crate) fn greet(&mut self, token: Token) -> Result<Id, Denial> {
        let hosting = self.devices.hosting();
        let device = hosting.devices.iter().find(|device| device.token == token).ok_or(Denial::UnknownDevice)?;
        let guest = self.devices.guests.get_mut(&device.id).ok_or(Denial::UnknownDevice)?;
        guest.heard = Some(self.now);
        if guest.follow_line(self.now) {
            (self.wake)();
        }
        Ok(device.id)
    }

    /// Frees a name, for a pupil who has changed device or whose name another took. The seat and the game stay.
    pub(crate) fn release_name(&mut self, pupil: Id) {
        self.release_minding_games(pupil);
        self.follow_devices();
    }

    /// While it is closed the code opens nothing. Devices that have joined go on.
    pub(crate) fn allow_joining(&mut self, is_allowed: bool) {
        self.devices.edit(|hosting| hosting.is_joining_closed = !is_allowed);
        self.follow_devices();
    }
}
