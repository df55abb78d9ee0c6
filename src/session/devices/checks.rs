//! The check on devices. Each pupil on a device answers their own version, whatever their table is doing.

use super::ask::Denial;
use crate::{base::Id, classroom::skills::Answers, session::Session, table::Refusal};

impl Session {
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
