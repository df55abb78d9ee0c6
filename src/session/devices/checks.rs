//! The check on devices. Each pupil on a device answers their own version, whatever their table is doing.

use super::ask::Denial;
use crate::{
    base::Id,
    classroom::skills::{Answers, Check},
    session::Session,
    table::Refusal,
};

impl Session {
    pub(crate) fn is_open_to_devices(&self, class: Id) -> bool {
        self.hosted_lesson().is_some_and(|lesson| lesson.class == class)
    }

    pub(crate) fn is_check_on_devices(&self, class: Id, check: &Check) -> bool {
        self.is_open_to_devices(class) && check.is_on_devices && check.date == self.today()
    }

    /// Puts a check on the devices, or none. "Eyes on me" would hide it, so that ends, with the clock left paused.
    pub(crate) fn show_check(&mut self, class: Id, check: Option<Id>) {
        if check.is_some() {
            self.devices.edit(|hosting| hosting.is_held = false);
        }
        self.put_check_on_devices(class, check);
    }

    /// Marks and saves the answers of one of the device's own pupils. The first result holds.
    pub(crate) fn device_hand_in(&mut self, device: Id, check: Id, pupil: Id, answers: Answers) -> Result<(), Denial> {
        if self.device_view(device)?.view.pupils.iter().all(|held| held.id != pupil) {
            return Err(Refusal::NotAllowed.into());
        }
        let class = self.hosted_lesson().ok_or(Denial::UnknownDevice)?.class;
        self.require_saving()?;
        self.hand_in_check(class, check, pupil, answers).map_err(Denial::Check)?;
        self.follow_devices();
        Ok(())
    }
}
